"""MkDocs' pages and navigation, as the plan sees them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import is_error_template
from mkdocs.utils.meta import YAML_RE

from mkdocs_dither.build.pages import BuiltPage
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.errors import DitherError
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.layouts.layer.tags import art_in, lands_in
from mkdocs_dither.naming import number_of
from mkdocs_dither.options.pages import Request, Rule
from mkdocs_dither.plugin.hero import resolved

OUR_KEY = re.compile(r"^dither\s*:", re.IGNORECASE | re.MULTILINE)


def built_pages(
    plan: Plan, nav: Navigation, files: Files, config: MkDocsConfig
) -> dict[str, BuiltPage]:
    """By their paths under `site_dir`."""
    planned = _art_by_source(plan, nav, files)
    pages = {}
    for file in files.documentation_pages(inclusion=InclusionLevel.all):
        if (page := file.page) is None:
            continue
        art, is_kept = planned[file.src_uri], page.content is None
        if art.request.hero:
            hero = resolved(art.request.hero, page, files, config)
            art = replace(art, request=replace(art.request, hero=hero))
        title, has_own_template = str(page.title or ""), "template" in page.meta
        lands = lands_in(_as_built(page)) if is_kept else ()
        pages[file.dest_uri] = BuiltPage(
            file.dest_uri,
            art,
            file.src_uri,
            title,
            has_own_template,
            is_kept=is_kept,
            kept_lands=lands,
        )
    return pages


def template_page(plan: Plan, name: str, config: MkDocsConfig) -> BuiltPage:
    request = plan.settings.request_for(name, {})
    if not is_error_template(name):
        return BuiltPage(name, plan.art_for(0, request))
    # It is served at any depth, and takes no part in the rotation.
    request = replace(request, background=request.background or plan.rotation[0])
    root = urlsplit(config.site_url or "/").path.rstrip("/") + "/"
    return BuiltPage(name, plan.art_for(0, request), root=root)


def _art_by_source(plan: Plan, nav: Navigation, files: Files) -> dict[str, PageArt]:
    """Each page's art, by its source path."""
    listed = _listed(nav)
    by_section = plan.settings.rotate == "section"
    requests = [
        (section if by_section else place, _request(page, plan))
        for place, (section, page) in enumerate(listed)
    ]
    paths = [page.file.src_uri for _, page in listed]
    planned = dict(zip(paths, plan.in_order(requests), strict=True))

    # A page outside the navigation, such as a blog post, joins the section nearest to its folder.
    sections = {
        folder: section
        for section, page in reversed(listed if by_section else [])
        for folder in _folders(page)
    }
    for file in files.documentation_pages(inclusion=InclusionLevel.all):
        if (page := file.page) and file.src_uri not in planned:
            position = number_of(file.src_uri)
            if by_section:
                nearest = (sections[folder] for folder in _folders(page) if folder in sections)
                position = next(nearest, number_of(file.src_uri.partition("/")[0]))
            planned[file.src_uri] = plan.art_for(position, _request(page, plan))
    return planned


def idle_rules(rules: Iterable[Rule], paths: list[str], docs_dir: Path) -> list[Rule]:
    """The rules that match none of `paths`, nor any page on disk, such as another language's."""
    idle = [rule for rule in rules if not any(map(rule.pattern.match_file, paths))]
    on_disk = [path.relative_to(docs_dir) for path in docs_dir.rglob("*.md")] if idle else []
    return [rule for rule in idle if not any(map(rule.pattern.match_file, on_disk))]


def _listed(nav: Navigation) -> list[tuple[int, Page]]:
    """The navigation's pages in order, once each, with the number of their top-level section."""

    def pages_of(item: StructureItem) -> Iterator[Page]:
        if isinstance(item, Page):
            yield item
        for child in getattr(item, "children", None) or ():
            yield from pages_of(child)

    sections = filter(None, (list(pages_of(item)) for item in nav.items))
    first_places: dict[str, tuple[int, Page]] = {}
    for number, pages in enumerate(sections):
        for page in pages:
            first_places.setdefault(page.file.src_uri, (number, page))
    return list(first_places.values())


def _folders(page: Page) -> tuple[PurePosixPath, ...]:
    """The folders under `docs_dir` that hold the page, the innermost first."""
    return tuple(PurePosixPath(page.file.src_uri).parents)[:-1]


def _request(page: Page, plan: Plan) -> Request:
    if page.content is None:
        return _standing_request(page, plan)
    try:
        _check_yaml(page.markdown or "")
        return plan.settings.request_for(page.file.src_uri, page.meta)
    except DitherError as error:
        raise DitherError(f"front matter of {page.file.src_uri}: {error}") from None


def _standing_request(page: Page, plan: Plan) -> Request:
    """This build skips the page: it is a draft, or --dirty leaves it as it stands.

    Only the built page tells what it needs, since plugins may have added to its front matter.
    """
    art = art_in(_as_built(page))
    return plan.keep(art) if art else Request()


def _as_built(page: Page) -> bytes:
    built = Path(page.file.abs_dest_path)
    return built.read_bytes() if built.is_file() else b""


def _check_yaml(markdown: str) -> None:
    """MkDocs leaves front matter that it cannot parse in the page's text, without a word."""
    block = YAML_RE.match(markdown)
    if block and OUR_KEY.search(block[1]):
        try:
            yaml.safe_load(block[1])
        except (yaml.YAMLError, ValueError) as error:  # an impossible date is a ValueError
            problem = getattr(error, "problem", None) or error
            raise DitherError(
                f"`dither` cannot be read, because the YAML is not valid: {problem}. "
                "Check its brackets, quotes and indentation."
            ) from None
