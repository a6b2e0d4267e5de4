"""Turns the links of a hero or a feature, typed as in Markdown, into addresses.

Each way in says where its generator really built each source, and reports the links that lead
nowhere as that generator would.
"""

import posixpath
from collections.abc import Callable, Container
from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import urlsplit

from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import Settings
from mkdocs_dither.html import urls
from mkdocs_dither.pipeline.built_page import BuiltPage


class Link(NamedTuple):
    """One link or image of a landing page, once it has been followed."""

    typed: str
    address: str  # as the page must write it
    source: str = ""  # the path of the source that it names, if it names one
    leads_nowhere: bool = False

    def complaint(self, page: BuiltPage) -> str:
        return (
            f"{page.name} has the link or image `{self.typed}` in its hero or features, "
            "which leads nowhere. Name a page, an anchor or a file of the site, "
            "starting from the page's own folder."
        )


@dataclass(frozen=True)
class SiteMap:
    """Where a generator built its sources."""

    # From a source's path to its place in the site, such as `guide/` or `images/logo.png`.
    place_of: Callable[[str], str | None]
    built_files: Container[str]  # by their paths in the site
    slash_starts_at_sources: bool = False  # if not, a link that begins with one is left as it is
    is_complete: bool = False  # if not, as in MkDocs, a plugin may yet write a missing file

    def follow(self, typed: str, page: BuiltPage) -> Link:
        try:
            parts = urlsplit(typed)
        except ValueError:
            return Link(typed, typed, leads_nowhere=True)
        is_from_host = typed.startswith("/") and not self.slash_starts_at_sources
        if parts.scheme or parts.netloc or is_from_host:
            return Link(typed, typed)
        if not parts.path:
            return Link(typed, typed, page.source)
        source = posixpath.join(posixpath.dirname(page.name), urls.path_in(typed))
        source = posixpath.normpath(source).lstrip("/")
        if (place := self.place_of(source)) is not None:
            path = urls.quoted(urls.relative(place, page.path))
            return Link(typed, _for_any_depth(parts._replace(path=path).geturl(), page), source)
        # As in Markdown, `../guide/` may be an address already.
        return Link(typed, _for_any_depth(typed, page), "", not self._is_built(typed, page))

    def _is_built(self, address: str, page: BuiltPage) -> bool:
        file = urls.file_at(urls.join(urls.ANYWHERE + urls.quoted(page.path), address))
        return file in self.built_files or f"{file}/index.html" in self.built_files


def with_landing(
    settings: Settings, page: BuiltPage, site_map: SiteMap
) -> tuple[BuiltPage, list[Link]]:
    """Gives a home page the site's `hero`, and any page addresses for its landing page's links.

    Also returns those links, for the caller to check. An image that is surely missing is left out.
    """
    links: list[Link] = []

    def address_of(typed: str) -> str:
        links.append(site_map.follow(typed, page))
        return links[-1].address

    def source_of_image(typed: str) -> str:
        address = address_of(typed)
        return "" if site_map.is_complete and links[-1].leads_nowhere else address

    request = page.art.request
    if page.is_home:
        request = request.over(Request(hero=settings.hero))
    hero = request.hero
    if not page.art.background or not (hero or request.features):
        return page, links
    request = replace(
        request,
        hero=hero and hero.with_links(address_of, source_of_image),
        features=tuple(
            each.with_links(address_of, source_of_image) for each in request.features or ()
        ),
    )
    return page._replace(art=replace(page.art, request=request)), list(dict.fromkeys(links))


def _for_any_depth(address: str, page: BuiltPage) -> str:
    """A page that is served at any depth, as the 404 page is, must link from the site's root."""
    return urls.join(page.root + page.path, address) if page.root else address
