"""What a request may choose. The preview's address lists the choices, as `set=NAME:VALUE:PAGE`.

A choice is one of the places on offer, or a checked value of an option. None can name a file.
"""

from collections.abc import Iterable
from importlib.metadata import entry_points
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

from mkdocs_dither.colour.scheme import SkyChoice
from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.config.options.settings import MAX_SEED, OPTIONS
from mkdocs_dither.errors import suggest
from mkdocs_dither.fields.catalog import BUILT_IN, ENTRY_POINT_GROUP, SELF_CONTAINED
from mkdocs_dither.preview.draft import Draft
from mkdocs_dither.preview.editing import takes_hero, with_option, with_place, with_sky

CONTROLS = ("hue", "layout", "motion", "intensity", "pattern", "dot_size", "stars")
SEEDS = 1000  # a sheet keeps to short ones, as they end up in the user's file
INSTALLED = sorted(entry_points(group=ENTRY_POINT_GROUP).names - set(BUILT_IN))


class Choice(NamedTuple):
    name: str
    value: str
    page: str  # the path of the page that it was made on

    @classmethod
    def read(cls, text: str) -> "Choice":
        name, _, rest = text.partition(":")
        value, _, page = rest.partition(":")
        return cls(name, value, page)


class Place(NamedTuple):
    field: str
    land: str  # empty for a field that has no choice of land
    seed: int

    @classmethod
    def read(cls, text: str) -> "Place":
        """Reads it as `str` writes it."""
        kind, _, seed = text.rpartition(".")
        kinds = {f"{field}.{land}": (field, land) for field, land in _kinds()}
        if kind not in kinds:
            raise values.refuse("place", text, suggest(kind, kinds))
        return cls(*kinds[kind], values.whole("seed", seed, 0, MAX_SEED))

    def __str__(self) -> str:
        return f"{self.field}.{self.land}.{self.seed}"

    @property
    def label(self) -> str:
        return f"{self.field} · {self.land}" if self.land else self.field

    @property
    def entry(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if value != ""}


def deal(shuffle: str, count: int) -> list[Place]:
    """Gives a sheet of places. Every field is on it, before any comes a second time."""
    random = Random(shuffle)
    kinds = _kinds()
    random.shuffle(kinds)
    firsts = {field: (field, land) for field, land in kinds}.values()
    dealt = list(islice(cycle(dict.fromkeys([*firsts, *kinds])), count))
    random.shuffle(dealt)
    return [Place(field, land, random.randrange(SEEDS)) for field, land in dealt]


def with_choices(draft: Draft, choices: Iterable[Choice]) -> Draft:
    for name, value, page in choices:
        if not draft.picture_on(page):
            continue  # the page has gone, or has turned its art off, since the choice was made
        if name == "place":
            draft = with_place(draft, page, Place.read(value).entry)
        elif name == "sky":
            draft = with_sky(draft, page, values.choice(name, value, get_args(SkyChoice)))
        elif name in CONTROLS:
            draft = with_option(draft, page, name, OPTIONS[name].kind.read(name, value, Path()))
        else:
            raise values.refuse("set", name, suggest(name, ["place", "sky", *CONTROLS]))
    return draft


def controls_of(draft: Draft, path: str, has_hero: bool) -> dict[str, object]:
    """Gives the value in force of each control that applies to the page."""
    if not draft.picture_on(path):
        return {}
    settings, page = draft.in_force(path, has_hero), draft.planned(path)[1]
    controls = {name: getattr(settings, name) for name in CONTROLS}
    if takes_hero(page):
        # A block of the page's own may be a hero, with no option that asks for one.
        sky = (page.art.request.hero or Hero()).sky
        controls["sky"] = sky if has_hero else ""
    return controls


def _kinds() -> list[tuple[str, str]]:
    kinds = [(field, "") for field in INSTALLED]
    for field in SELF_CONTAINED:
        lands = BUILT_IN[field].lands
        kinds += [(field, land) for land in lands] if len(lands) > 1 else [(field, "")]
    return kinds
