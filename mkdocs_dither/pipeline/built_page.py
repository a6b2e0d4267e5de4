"""The record that every way in makes of a page."""

from typing import NamedTuple

from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.layouts.sky.view import View


class NextPage(NamedTuple):
    """The page that follows another in the navigation."""

    title: str
    path: str  # under the site's folder; a folder's address ends in a slash, as `guide/`


class BuiltPage(NamedTuple):
    """What a way in knows of a page that stands in the site's folder."""

    path: str  # under that folder, with forward slashes
    art: PageArt
    source: str = ""  # its Markdown file; empty for a page that a template alone makes
    title: str = ""
    has_own_template: bool = False
    root: str = ""  # the site's root as the page must link it, if it is served at any depth
    is_kept: bool = False  # an earlier build gave it its art, and it stays as it is
    kept_views: tuple[View, ...] = ()  # those of the hero and the panels that it was given then
    is_home: bool = False  # the front page of the site, or of one of its languages
    section: str = ""  # the title of the section of the navigation that holds it
    description: str = ""  # its own, from its front matter
    date: str = ""  # a post's, as YYYY-MM-DD
    next_page: NextPage | None = None
    is_protected: bool = False  # its text is encrypted, so none of its words may be published

    @property
    def name(self) -> str:
        return self.source or self.path

    @property
    def is_not_found(self) -> bool:
        """Tells whether it is the page that a host shows for an address that leads nowhere."""
        return self.path.removesuffix("/index.html").rpartition("/")[2] in ("404", "404.html")
