"""What only MkDocs can do for a landing page: check its links."""

from typing import TYPE_CHECKING

from mkdocs.structure.pages import _RelativePathTreeprocessor

from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.navigation import with_landing
from mkdocs_dither.pipeline.plan import Plan

if TYPE_CHECKING:
    from mkdocs.config.defaults import MkDocsConfig
    from mkdocs.structure.files import File, Files


def with_checked_links(
    plan: Plan, page: BuiltPage, file: "File", files: "Files", config: "MkDocsConfig"
) -> BuiltPage:
    """Does `with_landing` by MkDocs' rules, so a broken link is logged as one in Markdown is."""
    # MkDocs has no public way to resolve one link by the site's `validation` settings.
    links = _RelativePathTreeprocessor(file, files, config)
    page = with_landing(plan, page, links.path_to_url)
    # MkDocs checks these once every page is built.
    if file.page and file.page.links_to_anchors is not None:
        for target, anchors in links.links_to_anchors.items():
            file.page.links_to_anchors.setdefault(target, {}).update(anchors)
    return page
