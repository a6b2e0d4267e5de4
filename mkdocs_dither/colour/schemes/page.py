"""A parsed page: its theme, the elements whose colours matter, and their styles in any state."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from mkdocs_dither.colour.css.cascade import Candidates, Cascade
from mkdocs_dither.colour.css.document import parse_html
from mkdocs_dither.colour.css.selectors import Names, find, names_of, nodes_down_to
from mkdocs_dither.colour.css.sheets import Fetch, load_sheets
from mkdocs_dither.colour.css.style import Style
from mkdocs_dither.themes import PROBE_HREF, THEMES


class Attributes(NamedTuple):
    """All that a theme's script changes when it switches scheme."""

    html: Mapping[str, str]
    body: Mapping[str, str]


class View(NamedTuple):
    """The page in one state, under one system preference."""

    body: Style
    paragraph: Style
    link: Style
    samples: Mapping[str, Style]  # by the selectors that the theme names for its roles and header


class Page:
    def __init__(self, html: str, fetch: Fetch) -> None:
        self.root = parse_html(html)
        self.body = self.root[1]
        self.as_built = Attributes(dict(self.root.attrib), dict(self.body.attrib))
        self.theme_name = next(
            name for name, theme in THEMES.items() if find(self.root, theme.marker) is not None
        )
        self.theme = THEMES[self.theme_name]
        self.sheets = load_sheets(self.root, fetch)
        self.link = self._probe_link()
        self._parents = {child: parent for parent in self.root.iter() for child in parent}
        self._samples = {
            source: element
            for source in (*self.theme.muted, *self.theme.header)
            if not source.startswith("--") and (element := find(self.root, source)) is not None
        }

    def path_to(self, element: Element) -> list[Element]:
        """From `html` down to the element."""
        path = [element]
        while path[-1] in self._parents:
            path.append(self._parents[path[-1]])
        return path[::-1]

    def cascade(self, switch_classes: Iterable[str]) -> Cascade:
        """`switch_classes` are those that a script may yet add to `html` or `body`."""
        added = {f".{name}" for name in switch_classes}
        subjects = [e for leaf in (self.link, *self._samples.values()) for e in self.path_to(leaf)]
        names = Names(names_of(self.root.iter()) | added, names_of(subjects) | added)
        return Cascade(self.sheets, names)

    def views(self, cascade: Cascade, attributes: Attributes) -> tuple[View, View]:
        """The page with these attributes: first where the system prefers light, then dark."""
        matched: dict[Element, Candidates] = {}  # parents before children
        self._set(attributes)
        for leaf in (self.link, *self._samples.values()):
            for node in nodes_down_to(self.path_to(leaf)):
                if node.etree_element not in matched:
                    matched[node.etree_element] = cascade.candidates(node)
        self._set(self.as_built)
        return self._view(cascade, matched, False), self._view(cascade, matched, True)

    def _view(
        self, cascade: Cascade, matched: Mapping[Element, Candidates], prefers_dark: bool
    ) -> View:
        metas = (meta for meta in self.root.iter("meta") if meta.get("name") == "color-scheme")
        page_schemes = next((meta.get("content", "") for meta in metas), "")
        styles: dict[Element, Style] = {}
        for element, candidates in matched.items():
            styles[element] = Style(
                cascade,
                candidates,
                None if element is self.root else styles[self._parents[element]],
                prefers_dark=prefers_dark,
                is_link=element is self.link,
                page_schemes=page_schemes,
            )
        samples = {source: styles[element] for source, element in self._samples.items()}
        return View(styles[self.body], styles[self._parents[self.link]], styles[self.link], samples)

    def _set(self, attributes: Attributes) -> None:
        self.root.attrib, self.body.attrib = dict(attributes.html), dict(attributes.body)

    def _probe_link(self) -> Element:
        """The made-up page's link; on any other page, one planted at the end of the article."""
        for link in self.body.iterfind(".//p/a"):
            if link.get("href") == PROBE_HREF:
                return link
        found = (find(self.root, selector) for selector in self.theme.article)
        in_body = set(self.body.iter())
        article = next((element for element in found if element in in_body), None)
        if article is None:
            article = self.body
        if not self.theme.is_known:
            # An unknown theme may wrap its content further; the page's own text shows where.
            article = next(
                (e for e in article.iterfind(".//h1/..") if e.find("p") is not None), article
            )
        return SubElement(SubElement(article, "p"), "a", href=PROBE_HREF)
