"""Works out what a built page needs: its colours, its surfaces and its edits."""

from dataclasses import dataclass, field
from urllib.parse import quote

from mkdocs_dither.colour.schemes.scheme import Reading
from mkdocs_dither.config.options.settings import Layout
from mkdocs_dither.html.document import Document, Edit, Insert
from mkdocs_dither.layouts.catalog import LAYOUTS
from mkdocs_dither.layouts.frame.closing import closing_edit
from mkdocs_dither.layouts.frame.surfaces import CLOSING
from mkdocs_dither.layouts.layer.tags import (
    ASSETS,
    layer_tag,
    stylesheet_offset,
    stylesheet_tag,
    summary_edit,
)
from mkdocs_dither.layouts.sky.surfaces import surface_of
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache
from mkdocs_dither.pipeline.landing import landing_of
from mkdocs_dither.pipeline.location import is_full_address
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling
from mkdocs_dither.themes import THEMES, Theme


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
            Insert(stylesheet_offset(document), stylesheet_tag(f"{assets}/{stylesheet}")),
            Insert(document.body_start, layer),
            *self.edits,
        ]


def survey(
    page: BuiltPage,
    document: Document,
    reading: Reading,
    plan: Plan,
    styling: Styling,
    cache: Cache,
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

    landing = landing_of(page, document, reading, plan, styling, cache)
    result.edits += landing.edits
    result.notes += landing.notes
    surfaces = [*LAYOUTS[layout], *map(surface_of, landing.views)]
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


def _keeps_to_column(page: BuiltPage, document: Document, theme: Theme) -> bool:
    """Whether the wallpaper may trust the theme's margins where no script can measure them."""
    article = document.first_of(theme.article)
    title = document.find("h1")
    return bool(
        article and not page.has_own_template and not (title and title.start < article.start)
    )
