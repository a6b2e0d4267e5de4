"""Which pictures a site needs, and which one each page shows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.options.backgrounds import Entry
from mkdocs_dither.options.pages import Request
from mkdocs_dither.options.settings import Settings
from mkdocs_dither.recipe import Recipe

MAX_PICTURES = 400  # backgrounds, plus one for each hue or intensity that a page shows one in
VARIATION_STEP = 0x9E3779B9  # 2**32 over the golden ratio, so that near seeds share no variation
TINT = re.compile(r"([hi])(\d+(?:\.\d+)?(?:e-\d+)?)")  # reads what `_tint` writes


@dataclass(frozen=True)
class Picture:
    """A background, as the site lists it or as a page tints it."""

    name: str
    recipe: Recipe
    hue: float
    motion: bool
    tint: str = ""  # spells out the page's hue and intensity, so it is the same in every build


@dataclass(frozen=True)
class Look:
    """What one page shows when it opens."""

    background: str = ""  # empty on a page that opts out
    tint: str = ""
    pinned: bool = False
    hero: bool = False
    motion: bool | None = None  # None leaves it to the background


@dataclass(frozen=True)
class Stop:
    """A page, as the rotation sees it."""

    turn: int  # its place in the navigation, or its section's under `rotate: section`
    request: Request


class Plan:
    """Grows as pages ask for things, also across the builds of a site's several languages."""

    def __init__(self, settings: Settings, site_name: str) -> None:
        self.settings = settings
        self._site_name = site_name
        self.pictures: dict[tuple[str, str], Picture] = {}  # by name and tint
        self.moving: set[tuple[str, str]] = set()  # the pictures that some page may animate
        self.has_hero = False
        for variation in range(settings.variations):
            for entry in settings.backgrounds:
                self._add(self._picture(entry, variation))
        self.rotation = [name for name, _ in self.pictures]

    def looks(self, stops: Sequence[Stop]) -> list[Look]:
        """The looks of pages that follow each other in the navigation."""
        looks: list[Look] = []
        for index, stop in enumerate(stops):
            before = [look.background for look in looks[-1:]]
            after = [later.request.background for later in stops[index + 1 : index + 2]]
            looks.append(self.look(stop, neighbours=(*before, *after)))
        return looks

    def look(self, stop: Stop, neighbours: Sequence[str | None] = ()) -> Look:
        request = stop.request
        if request.enabled is False:
            return Look()
        name = request.background or self._rotated(stop.turn, neighbours)
        if (name, "") not in self.pictures:
            self._add(self._picture(Entry(name, name), 0))
        changes_live = self.settings.rotate in ("load", "visit") or self.settings.interval > 0
        tint = _tint(request)
        for shown in self.rotation if changes_live and not request.background else [name]:
            if (shown, tint) not in self.pictures:
                self._add(_tinted(self.pictures[shown, ""], request))
            if request.motion:
                self.moving.add((shown, tint))
        self.has_hero |= bool(request.hero)
        return Look(name, tint, bool(request.background), bool(request.hero), request.motion)

    def keep(self, look: Look) -> Request:
        """Provide for a page that an earlier build wrote, and say what it asked for then.

        Its background may have left the list since. The loader then picks any of the rotation.
        """
        tint = {letter: float(value) for letter, value in TINT.findall(look.tint)}
        pinned = look.pinned and look.background in (*self.rotation, *BUILT_IN)
        request = Request(
            enabled=bool(look.background),
            background=look.background if pinned else None,
            hue=tint.get("h"),
            intensity=tint.get("i"),
            motion=look.motion,
            hero=look.hero,
        )
        listed = look.background in self.rotation
        for turn in [self.rotation.index(look.background)] if listed else range(len(self.rotation)):
            self.look(Stop(turn, request))
        return request

    def _rotated(self, turn: int, neighbours: Sequence[str | None]) -> str:
        if self.settings.rotate in ("visit", "none"):
            return self.rotation[0]
        in_turn = [self.rotation[(turn + step) % len(self.rotation)] for step in range(3)]
        if self.settings.rotate == "section":
            return in_turn[0]
        return next((name for name in in_turn if name not in neighbours), in_turn[0])

    def _add(self, picture: Picture) -> None:
        self.pictures[picture.name, picture.tint] = picture
        if picture.motion:
            self.moving.add((picture.name, picture.tint))
        if len(self.pictures) > MAX_PICTURES:
            raise DitherError(
                f"`pages` and front matter ask for more than {MAX_PICTURES} pictures. "
                "Use fewer different values of `hue` and `intensity`."
            )

    def _picture(self, entry: Entry, variation: int) -> Picture:
        site = self.settings
        seeds = (entry.seed, site.seed, turn_of(self._site_name))
        seed = next(seed for seed in seeds if seed is not None)
        recipe = Recipe(
            entry.field,
            seed=(seed + variation * VARIATION_STEP) % 2**32,
            intensity=site.intensity if entry.intensity is None else entry.intensity,
            pattern=entry.pattern or site.pattern,
            stars=site.stars,
            vignette=site.vignette,
            text=entry.text or (self._site_name if entry.field == "type" else ""),
            font=entry.font,
            mask=entry.mask,
        )
        hue = site.hue if entry.hue is None else entry.hue
        motion = site.motion if entry.motion is None else entry.motion
        return Picture(entry.names(variation + 1)[-1], recipe, hue, motion)


def turn_of(text: str) -> int:
    """A number that is the same for the same text in every build."""
    return crc32(text.encode(errors="replace"))


def _tint(request: Request) -> str:
    parts = {"h": request.hue, "i": request.intensity}
    return "".join(f"{letter}{value:g}" for letter, value in parts.items() if value is not None)


def _tinted(picture: Picture, request: Request) -> Picture:
    if request.intensity is not None:
        picture = replace(picture, recipe=replace(picture.recipe, intensity=request.intensity))
    hue = picture.hue if request.hue is None else request.hue
    return replace(picture, hue=hue, tint=_tint(request))
