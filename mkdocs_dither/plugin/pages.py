"""MkDocs' pages and navigation, as stops on the rotation."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

import yaml
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import YAML_RE

from mkdocs_dither.build.plan import Look, Plan, Stop, turn_of
from mkdocs_dither.build.tags import look_in
from mkdocs_dither.errors import DitherError
from mkdocs_dither.options.pages import Request, Rule, read_request, request_for

OUR_KEY = re.compile(r"^dither\s*:", re.IGNORECASE | re.MULTILINE)


def page_looks(plan: Plan, nav: Navigation, files: Files) -> dict[str, Look]:
    """Each page's look, by its source path."""
    listed = _listed(nav)
    by_section = plan.settings.rotate == "section"
    stops = [
        Stop(section if by_section else place, _request(page, plan))
        for place, (section, page) in enumerate(listed)
    ]
    paths = [page.file.src_uri for _, page in listed]
    looks = dict(zip(paths, plan.looks(stops), strict=True))

    # A page outside the navigation, such as a blog post, joins the section nearest to its folder.
    sections = {
        folder: section
        for section, page in reversed(listed if by_section else [])
        for folder in _folders(page)
    }
    for file in files.documentation_pages(inclusion=InclusionLevel.all):
        if (page := file.page) and file.src_uri not in looks:
            turn = turn_of(file.src_uri)
            if by_section:
                nearest = (sections[folder] for folder in _folders(page) if folder in sections)
                turn = next(nearest, turn_of(file.src_uri.partition("/")[0]))
            looks[file.src_uri] = plan.look(Stop(turn, _request(page, plan)))
    return looks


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
    request = request_for(page.file.src_uri, plan.settings.pages)
    try:
        _check_yaml(page.markdown or "")
        for key, value in page.meta.items():
            if str(key).lower() == "dither":
                request = read_request(str(key), value, plan.rotation).over(request)
    except DitherError as error:
        raise DitherError(f"front matter of {page.file.src_uri}: {error}") from None
    return request


def _standing_request(page: Page, plan: Plan) -> Request:
    """This build skips the page: it is a draft, or --dirty leaves it as it stands.

    Only the built page tells what it needs, since plugins may have added to its front matter.
    """
    built = Path(page.file.abs_dest_path)
    look = look_in(built.read_text("utf-8", errors="replace")) if built.is_file() else None
    return plan.keep(look) if look else Request()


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
