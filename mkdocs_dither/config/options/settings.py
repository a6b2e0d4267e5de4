"""The site's options, each declared once."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from mkdocs_dither.colour.scheme import Overrides
from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.backgrounds import Entry, read_entries
from mkdocs_dither.config.options.colours import COLOURS
from mkdocs_dither.config.options.declare import (
    ANGLE,
    FLAG,
    FOLDER,
    STRENGTH,
    Choices,
    Kind,
    Option,
    number,
    one_of,
    option,
    options_of,
    plain,
    read_options,
    whole,
)
from mkdocs_dither.config.options.hero import HERO, Hero
from mkdocs_dither.config.options.marks import CARDS, EMBLEM, Cards
from mkdocs_dither.config.options.pages import (
    Request,
    Rule,
    placing_keys,
    read_pattern,
    read_request,
)
from mkdocs_dither.errors import DitherError, suggest
from mkdocs_dither.fields.catalog import DEFAULTS, SELF_CONTAINED
from mkdocs_dither.recipe import Pattern

Layout = Literal["frame", "closing", "wallpaper", "none"]
Rotate = Literal["page", "section", "load", "visit", "none"]
Contrast = Literal["readable", "strict", "none"]

MAX_BACKGROUNDS = 200  # entries times variations
MAX_SEED = 2**32 - 1
MAX_INTENSITY = 4
MAX_INTERVAL = 86_400  # seconds
DEFAULT_CACHE_DIR = Path(".cache/plugin/dither")


def _interval(where: str, value: object) -> float:
    if values.as_word(value) in (*values.NO, "never"):
        return 0
    seconds = values.number(where, value, 0, MAX_INTERVAL, unit="s")
    if 0 < seconds < 1:
        raise values.refuse(where, value, "Use 0 for never, or at least 1 second.")
    return seconds


def _rules(where: str, value: object) -> tuple[Rule, ...]:
    if not isinstance(value, Mapping | None):
        raise values.refuse(where, value, 'Use a mapping of patterns, such as {"api/": false}.')
    return tuple(
        Rule(str(typed), read_pattern(typed), read_request(f'pages."{typed}"', item, PAGE_OPTIONS))
        for typed, item in (value or {}).items()
    )


ENTRIES = Kind(
    lambda _, value, base: read_entries(value, base, BACKGROUND_OPTIONS),
    {"$ref": "#/definitions/entries"},
    "Up to 50 entries",
)
INTERVAL = plain(_interval, "Seconds", type="number", minimum=0, maximum=MAX_INTERVAL)
RULES = plain(_rules, "A mapping of patterns", **{"$ref": "#/definitions/rules"})


@dataclass(frozen=True)
class Settings:
    layout: Layout = option(one_of(Layout), "frame", "Where a page shows its art", "page")
    backgrounds: tuple[Entry, ...] = option(
        ENTRIES,
        tuple(Entry(name, name) for name in DEFAULTS),
        "The pictures that pages take turns with; unset, the seed orders them",
    )
    variations: int = option(whole(1, 20), 2, "Versions of each entry, as `dunes` and `dunes-2`")
    seed: int | None = option(
        whole(0, MAX_SEED), None, "Picks the compositions; unset, `site_name` does", "background"
    )
    rotate: Rotate = option(one_of(Rotate), "page", "When the background changes")
    interval: float = option(INTERVAL, 0, "Time between cross-fades; 0 is never")
    colors: Overrides = option(COLOURS, {}, "Sets the colours of the art")
    hue: float = option(
        ANGLE, 0, "Turns the dots' colours round the colour wheel", "background", "page"
    )
    intensity: float = option(
        number(0, MAX_INTENSITY), 1, "Scales the density of the dots", "background", "page"
    )
    contrast: Contrast = option(
        one_of(Contrast), "readable", "How much contrast text keeps on a wallpaper"
    )
    dot_size: int = option(whole(1, 8, "px"), 1, "A dot's side in CSS pixels", in_wallpaper=2)
    pattern: Pattern = option(
        one_of(Pattern), "blue", "How the dots are scattered", "background", in_wallpaper="noise"
    )
    grain: float = option(STRENGTH, 0, "Film grain", in_wallpaper=1)
    stars: float = option(STRENGTH, 0, "Stars; unset, a night hero has them", in_wallpaper=1)
    vignette: float = option(STRENGTH, 0, "Thins the dots toward the corners", in_wallpaper=1)
    scanlines: float = option(
        STRENGTH, 0.4, "Dims one line in three by up to 35%; unset, not in a hero", in_wallpaper=1
    )
    motion: bool = option(FLAG, False, "Animates the artwork", "background", "page")
    fps: int = option(whole(1, 60), 30, "The most frames a second of motion")
    hero: Hero | Literal[False] = option(HERO, False, "The home page's hero")
    emblem: bool | str = option(EMBLEM, False, "Puts your logo in the sky")
    cards: Cards | None = option(CARDS, None, "Gives every page a social card")
    pages: tuple[Rule, ...] = option(RULES, (), "Gives options to the pages that match a pattern")
    cache: bool = option(FLAG, True, "Keeps pictures between builds")
    cache_dir: Path = option(FOLDER, DEFAULT_CACHE_DIR, "Where they are kept")
    chosen: frozenset[str] = field(default=frozenset(), compare=False)  # those that someone set

    @property
    def names(self) -> list[str]:
        """Lists the backgrounds in the rotation."""
        return [name for entry in self.backgrounds for name in entry.names(self.variations)]

    def adjusted(self, choices: Choices) -> "Settings":
        """Returns the settings of a background or a page that sets some of them itself."""
        if not choices:
            return self
        return replace(self, **dict(choices), chosen=self.chosen.union(dict(choices)))

    def in_layout(self, layout: Layout) -> "Settings":
        """Returns the settings with that layout's defaults for whatever nobody has set."""
        if layout != "wallpaper":
            return self
        unset = {
            name: each.in_wallpaper for name, each in OPTIONS.items() if name not in self.chosen
        }
        return replace(self, **{name: value for name, value in unset.items() if value is not None})

    def request_for(self, source_path: str, front_matter: Mapping[str, object]) -> Request:
        """Returns what the page's front matter asks, over the last matching rule of `pages`."""
        matching = (rule for rule in reversed(self.pages) if rule.pattern.match_file(source_path))
        request = next((rule.request for rule in matching), Request())
        for key, value in front_matter.items():
            if str(key).lower() == "dither":
                with placing_keys(OPTIONS):
                    own = read_request(key, value, PAGE_OPTIONS)
                self.check_background(key, own.background)
                request = own.over(request)
        return request

    def check_background(self, where: str, name: str | None) -> None:
        """Refuses a name that is neither a background of the site nor a built-in field."""
        known = dict.fromkeys([*self.names, *SELF_CONTAINED])
        if name and name not in known:
            raise values.refuse(where, name, suggest(name, known))


OPTIONS = options_of(Settings)
BACKGROUND_OPTIONS: Mapping[str, Option] = options_of(Settings, "background")
PAGE_OPTIONS: Mapping[str, Option] = options_of(Settings, "page")


def read_settings(options: object, base: Path) -> Settings:
    """Reads the site's options. `base` is the folder that relative paths start from."""
    with placing_keys(OPTIONS):
        given = values.mapping("", options, ["enabled", *OPTIONS], "Use a mapping of options.")
        if "enabled" in given:  # the loader has taken it out, unless it was spelt another way
            raise DitherError("MkDocs reads `enabled` only in lower case. Write it so.")
        read = read_options("", given, OPTIONS, base, "")
    settings = Settings().adjusted(tuple(read.items()))
    names = settings.names
    if len(names) > MAX_BACKGROUNDS:
        raise DitherError(
            f"`backgrounds` and `variations` make {len(names)} backgrounds. "
            f"Lower them to make at most {MAX_BACKGROUNDS}."
        )
    name, count = Counter(names).most_common(1)[0]
    if count > 1:
        raise DitherError(
            f"`backgrounds` has {count} different backgrounds named `{name}`. "
            "Give each entry a `name` of its own."
        )
    for rule in settings.pages:
        settings.check_background(f'pages."{rule.typed}".background', rule.request.background)
    return settings
