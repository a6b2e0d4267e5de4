"""The plugin's options. docs/options.md describes each, and schema.json mirrors them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from mkdocs_dither.errors import DitherError
from mkdocs_dither.layouts.wallpaper.palette import Contrast
from mkdocs_dither.options import values
from mkdocs_dither.options.backgrounds import MAX_SEED, Entry, read_entries
from mkdocs_dither.options.pages import MAX_INTENSITY, Rule, read_rules
from mkdocs_dither.recipe import Pattern
from mkdocs_dither.schemes.scheme import ROLES, Mode, Overrides

Rotate = Literal["page", "section", "load", "visit", "none"]

MAX_VARIATIONS = 20
MAX_BACKGROUNDS = 200  # entries times variations
DEFAULT_CACHE_DIR = ".cache/plugin/dither"


@dataclass(frozen=True)
class Settings:
    backgrounds: tuple[Entry, ...] = (Entry("dunes", "dunes"), Entry("aurora", "aurora"))
    variations: int = 2
    seed: int | None = None  # None derives it from the site's name
    rotate: Rotate = "page"
    interval: float = 0  # seconds
    colors: Overrides = field(default_factory=dict)
    hue: float = 0.0
    intensity: float = 1.0
    contrast: Contrast = "readable"
    dot_size: int = 2
    pattern: Pattern = "noise"
    grain: float = 1.0
    stars: float = 1.0
    vignette: float = 1.0
    scanlines: float = 1.0
    motion: bool = False
    fps: int = 30
    pages: tuple[Rule, ...] = ()
    cache: bool = True
    cache_dir: Path = Path(DEFAULT_CACHE_DIR)

    @property
    def names(self) -> list[str]:
        """The names of the backgrounds in the rotation."""
        return [name for entry in self.backgrounds for name in entry.names(self.variations)]


def read_settings(options: object, base: Path) -> Settings:
    """`base` is the folder that relative paths start from."""
    readers: dict[str, Callable[[str, object], object]] = {
        "backgrounds": lambda _, value: read_entries(value, base),
        "variations": partial(values.whole, low=1, high=MAX_VARIATIONS),
        "seed": partial(values.whole, low=0, high=MAX_SEED),
        "rotate": partial(values.choice, choices=get_args(Rotate)),
        "interval": _interval,
        "colors": _colours,
        "hue": values.angle,
        "intensity": partial(values.number, low=0, high=MAX_INTENSITY),
        "contrast": partial(values.choice, choices=get_args(Contrast)),
        "dot_size": partial(values.whole, low=1, high=8, unit="px"),
        "pattern": partial(values.choice, choices=get_args(Pattern)),
        "grain": values.strength,
        "stars": values.strength,
        "vignette": values.strength,
        "scanlines": values.strength,
        "motion": values.flag,
        "fps": partial(values.whole, low=1, high=60),
        "cache": values.flag,
        "cache_dir": partial(values.path, base=base),
    }
    keys = ["enabled", *readers, "pages"]
    given = values.mapping("", options, keys, "Use a mapping of options.")
    if "enabled" in given:  # MkDocs has taken it out, unless it was spelt another way
        raise DitherError("MkDocs reads `enabled` only in lower case. Write it so.")
    pages = given.pop("pages", None)
    read: dict[str, Any] = {"cache_dir": base / DEFAULT_CACHE_DIR}
    read |= {key: readers[key](key, value) for key, value in given.items()}
    names = Settings(**read).names
    _check_names(names)
    return Settings(**read, pages=() if pages is None else read_rules(pages, names))


def _check_names(names: list[str]) -> None:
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


def _interval(option: str, value: object) -> float:
    if values.as_word(value) in (*values.NO, "never"):
        return 0
    seconds = values.number(option, value, 0, 86_400, unit="s")
    if 0 < seconds < 1:
        raise values.refuse(option, value, "Use 0 for never, or at least 1 second.")
    return seconds


def _colours(option: str, value: object) -> Overrides:
    modes = get_args(Mode)
    fix = 'Use a mapping of roles, such as {primary: "#38bdf8"}.'
    roles = values.mapping(option, {} if value is None else value, (*ROLES, *modes), fix)
    overrides = {}
    for mode in modes:
        if mode in roles:
            where = f"{option}.{mode}"
            overrides[mode] = _roles(where, values.mapping(where, roles.pop(mode), ROLES, fix))
    return {"any": _roles(option, roles), **overrides}


def _roles(option: str, roles: dict[str, object]) -> dict[str, str]:
    fix = 'Use a CSS colour, and quote it if it starts with #, or YAML reads a comment: "#38bdf8".'
    return {role: values.text(f"{option}.{role}", colour, fix) for role, colour in roles.items()}
