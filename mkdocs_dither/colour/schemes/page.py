"""Finds a page's theme, the elements whose colours matter, and their styles in any state."""

from collections.abc import Mapping
from typing import NamedTuple

from turbohtml import Element

from mkdocs_dither.colour.css.cascade import Candidates, Cascade
from mkdocs_dither.colour.css.legacy import legacy_rules
from mkdocs_dither.colour.css.style import Style
from mkdocs_dither.colour.css.stylesheets import Fetch, load_stylesheets
from mkdocs_dither.html.elements import Tree, attributes_of
from mkdocs_dither.themes import PROBE_HREF, THEMES

_HOLDS_TEXT = ":has(> h1):has(> p)"


class Attributes(NamedTuple):
    """Holds all that a theme's script changes when it switches scheme."""

    html: Mapping[str, str]
    body: Mapping[str, str]


class PageView(NamedTuple):
    """A view is the page in one state, under one system preference."""

    body: Style
    paragraph: Style
    link: Style
    probes: Mapping[str, Style]  # by the selectors that the theme names for its roles and header


class Page:
    def __init__(self, html: str, fetch: Fetch) -> None:
        tree = Tree(html).root
        self.root, self.body = tree.select(":root, :root > :is(body, frameset)")
        self.as_built = Attributes(attributes_of(self.root), attributes_of(self.body))
        self.theme_name = next(name for name, theme in THEMES.items() if tree.select(theme.marker))
        self.theme = THEMES[self.theme_name]
        self.css = load_stylesheets(self.root, fetch)
        self.css.rules += legacy_rules(self.as_built.body)
        self.cascade = Cascade(self.css)
        self.link = self._probe_link()
        self._probes = {
            source: element
            for source in (*self.theme.muted, *self.theme.header)
            if not source.startswith("--") and (element := tree.select_one(source))
        }
        meta = tree.select_one("meta[name=color-scheme]")
        self._offered_schemes = (meta.attr("content") if meta else "") or ""

    def views(self, attributes: Attributes) -> tuple[PageView, PageView]:
        """Gives the page with these attributes, where the system prefers light and then dark."""
        matched: dict[Element, Candidates] = {}  # parents before children
        self._set(attributes)
        for leaf in (self.link, *self._probes.values()):
            matched |= self.cascade.candidates_down_to(leaf)
        self._set(self.as_built)
        return self._view(matched, False), self._view(matched, True)

    def _view(self, matched: Mapping[Element, Candidates], prefers_dark: bool) -> PageView:
        styles: dict[object, Style] = {}
        for element, candidates in matched.items():
            styles[element] = Style(
                self.cascade,
                candidates,
                styles.get(element.parent),
                prefers_dark=prefers_dark,
                is_link=element == self.link,
                page_schemes=self._offered_schemes,
            )
        probes = {source: styles[element] for source, element in self._probes.items()}
        return PageView(styles[self.body], styles[self.link.parent], styles[self.link], probes)

    def _set(self, attributes: Attributes) -> None:
        for element, own in zip((self.root, self.body), attributes, strict=True):
            element.attrs.clear()
            element.attrs.update(own)

    def _probe_link(self) -> Element:
        """Finds the made-up page's link, or plants one at the end of any other page's article."""
        if link := self.body.select_one(f'p > a[href="{PROBE_HREF}"]'):
            return link
        article = next(filter(None, map(self.body.select_one, self.theme.article)), self.body)
        # An unknown theme may wrap its content further; the page's own text shows where.
        if not self.theme.is_known and not article.matches(_HOLDS_TEXT):
            article = article.select_one(_HOLDS_TEXT) or article
        article.append(Element("p", children=[Element("a", {"href": PROBE_HREF})]))
        return article.select("a")[-1]
