"""MkDocs' pages and navigation, as the plan sees them."""

import posixpath
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.layouts.layer.tags import art_in
from mkdocs_dither.layouts.sky.view import views_in
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.navigation import art_by_source, request_of, sections_of
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.plugin.hero import with_checked_links


def built_pages(
    plan: Plan, nav: Navigation, files: Files, config: MkDocsConfig
) -> dict[str, BuiltPage]:
    """Returns the pages that have a Markdown source, by their paths under `site_dir`."""
    read = (file.page for file in files.documentation_pages(inclusion=InclusionLevel.all))
    known = {page.file.src_uri: page for page in (*read, *nav.pages) if page}
    requests = {source: _request(page, plan) for source, page in known.items()}
    planned = art_by_source(plan, sections_of(nav), requests)
    homes, pages = _home_paths(files, config), {}
    for file in files.documentation_pages(inclusion=InclusionLevel.all):
        if (page := file.page) is None:
            continue
        is_kept = page.content is None
        built = BuiltPage(
            file.dest_uri,
            planned[file.src_uri],
            file.src_uri,
            str(page.title or ""),
            has_own_template="template" in page.meta,
            is_kept=is_kept,
            kept_views=views_in(_as_built(page)) if is_kept else (),
            is_home=file.dest_uri in homes,
            section=_section_of(page),
            date=_date_of(page),
        )
        pages[file.dest_uri] = with_checked_links(plan, built, file, files, config)
    return pages


def _home_paths(files: Files, config: MkDocsConfig) -> set[str]:
    """Returns where the front page of each of the site's languages is built."""
    folders = {getattr(file, "locale_alternate_of", "") for file in files}  # static-i18n's
    root = urlsplit(config.site_url or "/").path
    alternates = config.extra.get("alternate")  # Material's language menu
    for each in alternates if isinstance(alternates, list) else ():
        if isinstance(each, Mapping):
            folders.add(urlsplit(str(each.get("link"))).path.removeprefix(root).strip("/"))
    return {posixpath.join(folder or "", "index.html") for folder in ("", *folders)}


def _section_of(page: Page) -> str:
    """Returns the title of the innermost section that holds the page, and is not named as it is."""
    titles = (str(each.title or "") for each in page.ancestors)
    return next((title for title in titles if title != page.title), "")


def _date_of(page: Page) -> str:
    """Returns the date of a post of Material's blog. Other pages have none."""
    created = getattr(getattr(getattr(page, "config", None), "date", None), "created", None)
    return f"{created:%Y-%m-%d}" if created else ""


def _request(page: Page, plan: Plan) -> Request:
    if page.content is None:
        return _standing_request(page, plan)
    return request_of(plan, page.file.src_uri, page.meta, page.markdown or "")


def _standing_request(page: Page, plan: Plan) -> Request:
    """This build skips the page: it is a draft, or --dirty leaves it as it stands.

    Only the built page tells what it needs, since plugins may have added to its front matter.
    """
    art = art_in(_as_built(page))
    return plan.keep(art) if art else Request()


def _as_built(page: Page) -> bytes:
    built = Path(page.file.abs_dest_path)
    return built.read_bytes() if built.is_file() else b""
