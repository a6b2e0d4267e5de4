"""The options of a landing page: `hero` and `features`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Literal

from mkdocs_dither.colour.schemes.scheme import SkyChoice
from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.declare import (
    LINK,
    WORDS,
    Kind,
    list_of,
    one_of,
    option,
    plain,
    record_of,
    whole,
)
from mkdocs_dither.errors import DitherError

Align = Literal["center", "left"]
Resolve = Callable[[str], str]  # turns a link, typed as in Markdown, into an address
LEAST_HEIGHT, MOST_HEIGHT = 120, 2000  # CSS px
MOST_ACTIONS, MOST_FEATURES = 50, 12
# An empty `alt` is how HTML marks an image that says nothing.
_ALT = plain(lambda key, alt: "" if alt == "" else values.words(key, alt), "Text", type="string")


@dataclass(frozen=True)
class Action:
    text: str = option(WORDS, "", "The button's words")
    link: str = option(LINK, "", "Where it leads")


@dataclass(frozen=True)
class HeroImage:
    light: str = option(LINK, "", "The image for a day sky; a screenshot of a light page")
    dark: str = option(LINK, "", "The image for a night sky; a screenshot of a dark page")
    alt: str = option(_ALT, "", "What it shows")

    def with_links(self, resolve: Resolve) -> "HeroImage":
        light, dark = (link and resolve(link) for link in (self.light, self.dark))
        return replace(self, light=light, dark=dark)


@dataclass(frozen=True)
class Feature:
    title: str = option(WORDS, "", "The card's heading")
    text: str = option(WORDS, "", "A sentence or two")
    icon: str = option(LINK, "", "An icon of the theme by its name, or an image's path")
    link: str = option(LINK, "", "Where the card leads")

    @property
    def has_image(self) -> bool:
        """Tells whether its icon is a file. The names of a theme's icons have no suffix."""
        return bool(PurePosixPath(self.icon).suffix)

    def with_links(self, resolve: Resolve) -> "Feature":
        icon = resolve(self.icon) if self.has_image else self.icon
        return replace(self, icon=icon, link=self.link and resolve(self.link))


def _read_command(where: str, value: object) -> str:
    command = values.words(where, value)
    if len(command.splitlines()) > 1:
        fix = 'Use one line. For more, put a code block in a block of class "dither-hero".'
        raise values.refuse(where, value, fix)
    return command


def _read_image(where: str, value: object, base: Path) -> HeroImage:
    if not isinstance(value, Mapping):
        return HeroImage(values.link(where, value))
    image = _IMAGE_PAIR.read(where, value, base)
    assert isinstance(image, HeroImage)
    if not (image.light or image.dark):
        raise DitherError(f"`{where}` names no image. Give it `light`, `dark` or both.")
    return image


def _read_height(where: str, value: object) -> int | Literal["screen"]:
    if values.as_word(value) == "screen":
        return "screen"
    try:
        return values.whole(where, value, LEAST_HEIGHT, MOST_HEIGHT, "px")
    except DitherError:
        fix = f"Use a whole number of pixels from {LEAST_HEIGHT} to {MOST_HEIGHT}, or `screen`."
        raise values.refuse(where, value, fix) from None


_COMMAND = plain(_read_command, "One line", type="string")
_IMAGE_PAIR = record_of(HeroImage, "{light: a.png, dark: b.png, alt: The dashboard}")
_IMAGE = Kind(
    _read_image, {"anyOf": [LINK.schema, _IMAGE_PAIR.schema]}, f"A path, or {_IMAGE_PAIR.takes}"
)
_ACTION = record_of(Action, "{text: Get started, link: guide/index.md}", "text", "link")
_HEIGHT = plain(
    _read_height,
    f"{LEAST_HEIGHT} to {MOST_HEIGHT}, `screen`",
    anyOf=[whole(LEAST_HEIGHT, MOST_HEIGHT).schema, {"const": "screen"}],
)


@dataclass(frozen=True)
class Hero:
    title: str | None = option(WORDS, None, "The large text, in place of the page's heading")
    tagline: str | None = option(WORDS, None, "A line under the title")
    image: HeroImage | None = option(_IMAGE, None, "A logo or a screenshot")
    actions: tuple[Action, ...] = option(
        list_of(_ACTION, MOST_ACTIONS), (), "Buttons; the first is the primary one"
    )
    command: str | None = option(_COMMAND, None, "A command, with a button that copies it")
    sky: SkyChoice = option(one_of(SkyChoice), "auto", "What stands behind the words")
    align: Align = option(one_of(Align), "center", "Where the text stands")
    height: int | Literal["screen"] | None = option(_HEIGHT, None, "The least height, in pixels")

    @property
    def has_content(self) -> bool:
        """Tells whether it is written out. If not, its words come from the page's opening."""
        return bool(self.title or self.tagline or self.image or self.actions)

    def with_links(self, resolve: Resolve) -> "Hero":
        actions = tuple(replace(action, link=resolve(action.link)) for action in self.actions)
        return replace(self, image=self.image and self.image.with_links(resolve), actions=actions)


def _read_hero(where: str, value: object, base: Path) -> object:
    if isinstance(value, Mapping):
        return _HERO_KEYS.read(where, value, base)
    if values.as_word(value) not in (*values.YES, *values.NO, "0", "1"):
        raise values.refuse(where, value, f"Use true, false, or a mapping such as {_EXAMPLE}.")
    return values.flag(where, value) and Hero()


_EXAMPLE = "{title: Tidewater, tagline: A job queue.}"
_HERO_KEYS = record_of(Hero, _EXAMPLE)
HERO = Kind(
    _read_hero, {"anyOf": [{"type": "boolean"}, _HERO_KEYS.schema]}, "true, false, a mapping"
)
FEATURES = list_of(
    record_of(Feature, "{icon: material/database, title: One table, text: A row.}", "title"),
    MOST_FEATURES,
)
