"""What a page shows: a picture, which is a background as that page adjusts it."""

from dataclasses import dataclass, field, replace

from mkdocs_dither.config.options.backgrounds import Entry
from mkdocs_dither.config.options.declare import Choices
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import Layout, Settings
from mkdocs_dither.fields.catalog import field_named
from mkdocs_dither.media.emoji import without_emoji
from mkdocs_dither.naming import number_of
from mkdocs_dither.recipe import Composition, Recipe

LEAVE_THE_IMAGE_ALONE = ("layout", "motion")  # of the options that a page may set
IN_A_SKY = (("stars", 1.0), ("scanlines", 0.0))  # scanlines would band its highlights


def settings_in(settings: Settings, layout: Layout, composition: Composition) -> Settings:
    """Gives the settings, with the defaults of that place for whatever nobody has set."""
    defaults = IN_A_SKY if composition == "sky" else ()
    unset = tuple(choice for choice in defaults if choice[0] not in settings.chosen)
    return settings.in_layout(layout).adjusted(unset)


def _redrawing(choices: Choices) -> Choices:
    return tuple(choice for choice in choices if choice[0] not in LEAVE_THE_IMAGE_ALONE)


def _variant(choices: Choices) -> str:
    """Gives what follows a background's name in a picture's key, alike in every build."""
    return f".{number_of(repr(_redrawing(choices))):08x}" if _redrawing(choices) else ""


@dataclass(frozen=True)
class Picture:
    entry: Entry
    settings: Settings  # with the choices of the entry and of the page
    site_name: str
    variant: str = ""

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def key(self) -> str:
        return self.name + self.variant

    def recipe(
        self,
        layout: Layout,
        composition: Composition,
        on_paper: bool = False,
        has_emblem: bool = True,
    ) -> Recipe:
        entry, settings = self.entry, settings_in(self.settings, layout, composition)
        known = field_named(entry.field)
        draws_site_name = known.spells_site_name and not entry.text
        has_emblem &= composition in ("strip", "sky")
        emblem = settings.emblem if has_emblem and isinstance(settings.emblem, str) else ""
        has_paper_form = composition in known.paper_forms
        return Recipe(
            entry.field,
            seed=settings.seed or 0,
            intensity=settings.intensity,
            pattern=settings.pattern,
            stars=settings.stars,
            vignette=settings.vignette,
            text=without_emoji(self.site_name) if draws_site_name else entry.text,
            text_option="site_name" if draws_site_name else "text",
            font=entry.font,
            mask=entry.mask,
            image=entry.image,
            emblem=emblem,
            land=entry.land,
            # Other pictures have the same dots in every scheme, and are solved once.
            on_paper=on_paper and bool(entry.image or entry.mask or emblem or has_paper_form),
        )

    def adjusted(self, choices: Choices) -> "Picture":
        settings = self.settings.adjusted(_redrawing(choices))
        return replace(self, settings=settings, variant=_variant(choices))


@dataclass(frozen=True)
class PageArt:
    """What one page shows when it opens."""

    background: str  # empty on a page that opts out
    request: Request = field(default_factory=Request)

    @property
    def variant(self) -> str:
        return _variant(self.request.choices)
