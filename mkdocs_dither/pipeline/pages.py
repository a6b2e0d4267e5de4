"""Works out what a built page needs: its colours, its surfaces and its edits."""

from dataclasses import dataclass, replace

from mkdocs_dither.colour.scheme import PageColours
from mkdocs_dither.config.options.settings import Layout
from mkdocs_dither.html.document import Document, Edit, Insert
from mkdocs_dither.html.urls import is_full
from mkdocs_dither.layouts.catalog import LAYOUTS
from mkdocs_dither.layouts.frame.closing import closing_edit, closing_tag
from mkdocs_dither.layouts.frame.surfaces import BARE_CLOSING, CLOSING, CORNERS
from mkdocs_dither.layouts.hydrated.root import hydrated_root
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.layouts.layer.tags import (
    layer_tag,
    stylesheet_offset,
    stylesheet_tag,
    summary_edit,
)
from mkdocs_dither.layouts.sky.surfaces import surface_of
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache
from mkdocs_dither.pipeline.landing import landing_of
from mkdocs_dither.pipeline.location import mount_of
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.styling import Styling
from mkdocs_dither.themes import THEMES, Theme

_ENCRYPTED = "#mkdocs-encrypted-content"  # where mkdocs-encryptcontent-plugin puts a page's text


@dataclass
class Survey:
    """Holds all but the addresses of the assets, which are known once every page is surveyed."""

    page: BuiltPage
    colours: PageColours
    layout: Layout
    keeps_to_column: bool
    root: str  # the site's, as the page links it
    # Offsets are kept, so that the page need not be parsed again.
    summary: Insert
    stylesheet_at: int
    layer_at: int
    edits: list[Edit]
    notes: list[str]
    is_plain: bool  # it needs no styles for a hero, features or panels

    def edits_with(self, folder: str, stylesheet: str, loader: str) -> list[Edit]:
        """Gives all of the page's edits. `folder` is that of the assets, from the site's root."""
        assets = self.root + folder
        layer = layer_tag(self.page.art, self.layout, f"{assets}/{loader}", self.keeps_to_column)
        link = Insert(self.stylesheet_at, stylesheet_tag(f"{assets}/{stylesheet}"))
        return [self.summary, link, Insert(self.layer_at, layer), *self.edits]


def survey(
    page: BuiltPage,
    document: Document,
    colours: PageColours,
    plan: Plan,
    styling: Styling,
    cache: Cache,
) -> Survey:
    """Works out a page's edits, and tells the plan which surfaces the page shows."""
    notes = list(plan.front_matter_notes.get(page.source, ()))
    if document.find(_ENCRYPTED):
        if page.art.request.hero or page.art.request.features:
            notes.append(f"{page.name} has no hero or features, because it is encrypted.")
        page = _protected(page)
    art, theme = page.art, THEMES[colours.theme]
    layout = plan.settings.adjusted(art.request.choices).layout
    app = None if theme.is_known else hydrated_root(document)
    result = Survey(
        page,
        colours,
        layout,
        layout == "wallpaper" and _keeps_to_column(page, document, theme),
        _link_to_root(page, document, styling, is_app=bool(app)),
        summary_edit(document, art),
        stylesheet_offset(document),
        document.body_start,
        styling.export_removals(document, page.path),
        notes,
        # Instant navigation would swap a hero in before its stylesheet had arrived.
        not any(word in document.html for word in ("dither-", "navigation.instant")),
    )
    if app and app.tag == "body":  # React passes over what follows its own nodes, and no more
        result.stylesheet_at, result.layer_at = document.head_end, document.body_end
    if not art.background:
        return result

    if app:
        # Corners are measured for one page's text, and the next may be swapped in unseen.
        surfaces = [each for each in LAYOUTS[layout] if each is not CORNERS]
        result.notes += _declined(page, document)
    else:
        landing = landing_of(page, document, colours, plan, styling, cache)
        result.edits += landing.edits
        result.notes += landing.notes
        if landing.edits:
            result.is_plain = False
        surfaces = list(LAYOUTS[layout])
        # Nothing would stand between the hero's landscape and the closing one.
        if page.is_not_found and landing.views:
            surfaces = [each for each in surfaces if each is not CLOSING]
        for view in landing.views:
            plan.show(art, [surface_of(view)], only=view.picture)
    if CLOSING in surfaces:
        is_bare = bool(plan.settings.emblem) and _leaves_out_emblem(page, document, bool(app))
        if is_bare:
            surfaces[surfaces.index(CLOSING)] = BARE_CLOSING
            plan.show(PageArt(art.background), [CLOSING])  # its rules lay out the bare one too
        result.edits.append(
            Insert(min(app.end, document.body_end), closing_tag("app", is_bare))
            if app
            else closing_edit(document, theme, is_bare)
        )
    plan.show(art, surfaces)
    return result


def _protected(page: BuiltPage) -> BuiltPage:
    """Drops the words that come from its front matter, since we would write them in clear."""
    art = replace(page.art, request=replace(page.art.request, hero=False, features=()))
    return page._replace(art=art, description="", is_protected=True)


def _declined(page: BuiltPage, document: Document) -> list[str]:
    request = page.art.request
    if not (request.hero or request.features or document.find(".dither-hero, .dither-panel")):
        return []
    return [
        f"{page.name} has no hero, features or panels, because a script hydrates the page "
        "and would undo them. Use the generator's own."
    ]


def _leaves_out_emblem(page: BuiltPage, document: Document, is_app: bool) -> bool:
    """Tells whether the page turns the emblem off, or has a hero that may show it or the logo."""
    request = page.art.request
    has_hero = not is_app and (request.hero or document.find(".dither-hero"))
    return request.emblem is False or bool(has_hero)


def _link_to_root(page: BuiltPage, document: Document, styling: Styling, is_app: bool) -> str:
    if not document.base:
        # An application serves `a/index.html` as `a` too, where a relative link would miss.
        fixed = page.root or (is_app and mount_of(document, styling.fetch))
        return fixed or "../" * page.path.count("/")
    link = styling.location(document, page.path).link_to_root()
    # A base on another host would take a path from the host's root there too.
    return link if is_full(link) else page.root or link


def _keeps_to_column(page: BuiltPage, document: Document, theme: Theme) -> bool:
    """Tells whether the wallpaper may trust the theme's margins where no script measures them."""
    article = document.first_of(theme.article)
    title = document.find("h1")
    return bool(
        article and not page.has_own_template and not (title and title.start < article.start)
    )
