"""Gives each page its art, by its place in the navigation and by its front matter."""

import posixpath
import re
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from html import unescape
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from mkdocs.utils import is_error_template

from mkdocs_dither.config.front_matter import check_unread_front_matter
from mkdocs_dither.config.misplaced import notes_on_front_matter
from mkdocs_dither.config.options.pages import Request, Rule
from mkdocs_dither.errors import blamed_on
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.naming import number_of
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.plan import Plan

if TYPE_CHECKING:
    from mkdocs.structure import StructureItem
    from mkdocs.structure.nav import Navigation
    from mkdocs.structure.pages import Page

Sections = Mapping[str, int]  # the navigation's pages in order, with their top-level section

_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")


def sections_of(nav: "Navigation") -> Sections:
    """Numbers each source path by its section. A page that is listed twice has its first place."""

    def sources_of(item: "StructureItem") -> Iterator[str]:
        if file := getattr(item, "file", None):
            yield file.src_uri
        for child in getattr(item, "children", None) or ():
            yield from sources_of(child)

    groups = [list(sources_of(item)) for item in nav.items]
    with_pages = [sources for sources in groups if sources]  # a link to another site has none
    sections: dict[str, int] = {}
    for number, sources in enumerate(with_pages):
        for source in sources:
            sections.setdefault(source, number)
    return sections


def art_by_source(
    plan: Plan, sections: Sections, requests: Mapping[str, Request]
) -> dict[str, PageArt]:
    """Plans the art of each page in `requests`, whether or not the navigation lists it."""
    plan.sections = sections
    by_section = plan.settings.rotate == "section"
    listed = [
        (section if by_section else place, requests[source])
        for place, (source, section) in enumerate(sections.items())
    ]
    planned = dict(zip(sections, plan.in_order(listed), strict=True))

    by_folder = _first_section_in_each_folder(sections) if by_section else {}
    for source, request in requests.items():
        if source not in planned:
            position = _nearest_section(source, by_folder) if by_section else number_of(source)
            planned[source] = plan.art_for(position, request)
    return planned


def request_of(plan: Plan, source: str, meta: Mapping[str, object], markdown: str) -> Request:
    """Reads what a page asks for. `meta` and `markdown` are its source, as MkDocs splits it."""
    plan.front_matter_notes[source] = notes_on_front_matter(source, meta)
    for key, value in meta.items():
        if str(key).lower() == "dither":
            plan.front_matter[source] = value
    with blamed_on(f"front matter of {source}"):
        check_unread_front_matter(markdown)
        return plan.settings.request_for(source, meta)


def home_paths(config: Mapping[str, Any], languages: Iterable[str] = ()) -> set[str]:
    """Returns where the front page of each language is built. `languages` are known folders."""
    folders, root = {"", *languages}, urlsplit(config.get("site_url") or "/").path
    alternates = (config.get("extra") or {}).get("alternate")  # Material's language menu
    for each in alternates if isinstance(alternates, list) else ():
        if isinstance(each, Mapping):
            folders.add(urlsplit(str(each.get("link"))).path.removeprefix(root).strip("/"))
    return {posixpath.join(folder, "index.html") for folder in folders}


def built_page(page: "Page", art: PageArt, homes: Container[str]) -> BuiltPage:
    """Describes a page of MkDocs. `homes` are the paths that `home_paths` gives."""
    sections = (str(each.title or "") for each in page.ancestors)
    # Only a post of Material's blog has this.
    created = getattr(getattr(getattr(page, "config", None), "date", None), "created", None)
    return BuiltPage(
        page.file.dest_uri,
        art,
        page.file.src_uri,
        str(page.meta.get("title") or page.title or ""),
        has_own_template="template" in page.meta,
        is_home=page.file.dest_uri in homes,
        section=next((title for title in sections if title != page.title), ""),
        date=f"{created:%Y-%m-%d}" if created else "",
        description=str(page.meta.get("description") or ""),
    )


def pages_of_home(home: str, paths: Iterable[str], homes: Collection[str]) -> Iterator[str]:
    """Yields those of the built paths that a home page may lead to: its own language's."""
    folders = [each.removesuffix("index.html") for each in homes]
    for path in paths:
        innermost = max((each for each in folders if path.startswith(each)), key=len, default="")
        if path not in homes and f"{innermost}index.html" == home:
            yield path


def plain_title(title: object) -> str:
    """Gives a title's words on one line."""
    return " ".join(without_markup(str(title or "")).split())


def without_markup(title: str) -> str:
    """Gives the text of a title that MkDocs would put in a page as HTML."""
    return unescape(_TAG.sub("", title))


def template_page(plan: Plan, name: str, root: str) -> BuiltPage:
    """Describes a page with no source. `root` is the site's as an error page must link it."""
    request = plan.settings.request_for(name, {})
    if not is_error_template(name):
        return BuiltPage(name, plan.art_for(0, request))
    # It is served at any depth, and takes no part in the rotation.
    request = replace(request, background=request.background or plan.rotation[0])
    return BuiltPage(name, plan.art_for(0, request), root=root)


def notes_on_idle_rules(
    rules: Iterable[Rule], paths: Sequence[str], start: str, docs_dir: Path | None = None
) -> list[str]:
    """Names the rules that match none of `paths`, nor a page on disk, as another language's is."""
    idle = [rule for rule in rules if not any(map(rule.pattern.match_file, paths))]
    if idle and docs_dir:
        on_disk = [path.relative_to(docs_dir) for path in docs_dir.rglob("*.md")]
        idle = [rule for rule in idle if not any(map(rule.pattern.match_file, on_disk))]
    return [f'`pages."{rule.typed}"` matches no page. Paths start inside {start}.' for rule in idle]


def _first_section_in_each_folder(sections: Sections) -> dict[PurePosixPath, int]:
    by_folder: dict[PurePosixPath, int] = {}
    for source, section in sections.items():
        for folder in _folders(source):
            by_folder.setdefault(folder, section)
    return by_folder


def _nearest_section(source: str, by_folder: Mapping[PurePosixPath, int]) -> int:
    """Places a page outside the navigation, such as a blog post, with the pages near its folder."""
    for folder in _folders(source):
        if folder in by_folder:
            return by_folder[folder]
    return number_of(source.partition("/")[0])


def _folders(source: str) -> tuple[PurePosixPath, ...]:
    """Returns the folders under `docs_dir` that hold the page, the innermost first."""
    return tuple(PurePosixPath(source).parents)[:-1]
