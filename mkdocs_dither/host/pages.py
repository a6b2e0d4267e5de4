"""MkDocs' pages and navigation, as stops on the rotation."""

from collections.abc import Iterator, Mapping

from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data

from mkdocs_dither.errors import DitherError
from mkdocs_dither.options.pages import Request, read_request, request_for
from mkdocs_dither.options.settings import Settings
from mkdocs_dither.site.plan import Look, Plan, Stop, turn_of


def page_looks(plan: Plan, nav: Navigation, files: Files) -> dict[str, Look]:
    """Each page's look, by its source path."""
    settings = plan.settings
    listed = list(_listed(nav))
    by_section = settings.rotate == "section"
    stops = [
        Stop(section if by_section else place, _request(page, settings))
        for place, (section, page) in enumerate(listed)
    ]
    paths = [page.file.src_uri for _, page in listed]
    looks = dict(zip(paths, plan.looks(stops), strict=True))

    # A page outside the navigation, such as a blog post, joins the section that shares its folder.
    sections = {_folder(page): section for section, page in reversed(listed)}
    for file in files.documentation_pages(inclusion=InclusionLevel.all):
        if (page := file.page) and file.src_uri not in looks:
            turn = sections.get(_folder(page), turn_of(_folder(page)))
            turn = turn if by_section else turn_of(file.src_uri)
            looks[file.src_uri] = plan.look(Stop(turn, _request(page, settings)))
    return looks


def _listed(nav: Navigation) -> Iterator[tuple[int, Page]]:
    """The navigation's pages in order, each with the number of its top-level section."""

    def pages_of(item: StructureItem) -> Iterator[Page]:
        if isinstance(item, Page):
            yield item
        for child in getattr(item, "children", None) or ():
            yield from pages_of(child)

    sections = filter(None, (list(pages_of(item)) for item in nav.items))
    return ((number, page) for number, pages in enumerate(sections) for page in pages)


def _folder(page: Page) -> str:
    return page.file.src_uri.partition("/")[0]


def _request(page: Page, settings: Settings) -> Request:
    request = request_for(page.file.src_uri, settings.pages)
    meta: Mapping[str, object] = page.meta
    if page.markdown is None and page.file.abs_src_path:
        meta = get_data(page.file.content_string)[1]  # --dirty skips it, yet it needs its picture
    if "dither" not in meta:
        return request
    try:
        return read_request("dither", meta["dither"], settings.names).over(request)
    except DitherError as error:
        raise DitherError(f"front matter of {page.file.src_uri}: {error}") from None
