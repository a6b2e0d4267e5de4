"""Works out what a built page needs: its colours, its surfaces and its edits."""

from dataclasses import dataclass, field
from fnmatch import fnmatch
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from mkdocs_dither.build.location import is_full_address
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.build.styling import Styling
from mkdocs_dither.errors import blamed_on
from mkdocs_dither.layouts.catalog import LAYOUTS
from mkdocs_dither.layouts.frame.closing import closing_edit
from mkdocs_dither.layouts.frame.surfaces import CLOSING
from mkdocs_dither.layouts.hero.panel import panel_edits, panels_of
from mkdocs_dither.layouts.hero.surface import LANDS
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.layouts.layer.tags import ASSETS, layer_tag, stylesheet_tag, summary_edit
from mkdocs_dither.markup.document import Document, Edit, Insert
from mkdocs_dither.options.settings import Layout
from mkdocs_dither.schemes.scheme import Reading
from mkdocs_dither.themes import THEMES, Theme

if TYPE_CHECKING:
    from mkdocs_dither.layouts.hero.edits import MadeHero, NoHero


class BuiltPage(NamedTuple):
    """What a way in knows of a page that stands in the site's folder."""

    path: str  # under that folder, with forward slashes
    art: PageArt
    source: str = ""  # its Markdown file; empty for a page that a template alone makes
    title: str = ""
    has_own_template: bool = False
    root: str = ""  # the site's root as the page must link it, if it is served at any depth
    is_kept: bool = False  # an earlier build gave it its art, and it stays as it is
    kept_lands: tuple[str, ...] = ()  # the sizes of land that it was given then

    @property
    def name(self) -> str:
        return self.source or self.path


@dataclass
class Survey:
    """All but the addresses of the assets, which are known only once every page is surveyed."""

    page: BuiltPage
    reading: Reading
    layout: Layout
    keeps_to_column: bool
    root: str  # the site's, as the page links it
    edits: list[Edit] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def all_edits(self, document: Document, stylesheet: str, loader: str) -> list[Edit]:
        page = self.page
        assets = self.root + quote(ASSETS)
        layer = layer_tag(page.art, self.layout, f"{assets}/{loader}", self.keeps_to_column)
        return [
            summary_edit(document, page.art),
            Insert(document.head_end, stylesheet_tag(f"{assets}/{stylesheet}")),
            Insert(document.body_start, layer),
            *self.edits,
        ]


def survey(
    page: BuiltPage, document: Document, reading: Reading, plan: Plan, styling: Styling
) -> Survey:
    """Also tells the plan which surfaces the page shows."""
    art, theme = page.art, THEMES[reading.theme]
    layout = plan.settings.adjusted(art.request.choices).layout
    in_column = layout == "wallpaper" and _keeps_to_column(page, document, theme)
    result = Survey(page, reading, layout, in_column, _link_to_root(page, document, styling))
    result.edits += styling.leftovers(document, page.path)
    result.notes += plan.front_matter_notes.get(page.source, ())
    if not art.background:
        return result

    surfaces = list(LAYOUTS[layout])
    if page.is_kept:
        surfaces += (land for size, land in LANDS.items() if size in page.kept_lands)
    elif art.request.hero:
        from mkdocs_dither.layouts.hero.edits import NoHero  # few pages need all that it loads

        made = _hero(page, document, reading, styling, plan.project.name)
        if isinstance(made, NoHero):
            result.notes.append(f"{page.name} has no hero, because {made.reason}.")
        else:
            result.edits += made.edits
            surfaces.append(LANDS[made.land])
    if panels := panels_of(document, theme.article[0]):
        with blamed_on(f"a `dither-panel` of {page.name}"):
            for name in filter(None, (panel.background for panel in panels)):
                plan.provide(name, "data-background")
        result.edits += panel_edits(panels)
        surfaces += (LANDS[panel.land] for panel in panels)
    if CLOSING in surfaces:
        result.edits.append(closing_edit(document, theme))
    plan.show(art, surfaces)
    return result


def _link_to_root(page: BuiltPage, document: Document, styling: Styling) -> str:
    if not document.base:
        return page.root or "../" * page.path.count("/")
    link = styling.location(document, page.path).link_to_root()
    # A base on another host would take a path from the host's root there too.
    return link if is_full_address(link) else page.root or link


def _hero(
    page: BuiltPage, document: Document, reading: Reading, styling: Styling, site_name: str
) -> "MadeHero | NoHero":
    from mkdocs_dither.layouts.hero.edits import NoHero, hero_edits

    if not page.source:
        return NoHero("it has no Markdown source")
    assert page.art.request.hero
    stock = THEMES[reading.theme].stylesheets
    own = [
        text
        for path, text in styling.texts(document, page.path).items()
        if not any(fnmatch(path, pattern) for pattern in stock)
    ]
    return hero_edits(document, page.art.request.hero, reading.theme, page.title, own, site_name)


def _keeps_to_column(page: BuiltPage, document: Document, theme: Theme) -> bool:
    """Whether the wallpaper may trust the theme's margins where no script can measure them."""
    article = document.first_of(theme.article)
    title = document.find("h1")
    return bool(
        article and not page.has_own_template and not (title and title.start < article.start)
    )
