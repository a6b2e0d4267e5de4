"""The options of a landing page: `hero` and `features`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from mkdocs_dither.colour.scheme import SkyChoice
from mkdocs_dither.config.options import prose, values
from mkdocs_dither.config.options.declare import (
    LINK,
    WORDS,
    Kind,
    list_of,
    one_of,
    option,
    or_blank,
    plain,
    record_of,
    whole,
)
from mkdocs_dither.config.options.prose import Resolve
from mkdocs_dither.errors import DitherError

Align = Literal["center", "left"]
LEAST_HEIGHT, MOST_HEIGHT = 120, 2000  # CSS px
MOST_ACTIONS, MOST_FEATURES, MOST_TABS = 50, 12, 6
_VIDEOS = (".avi", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".ogv", ".webm", ".wmv")


# Icons and images


def is_emoji(icon: str) -> bool:
    """Tells an emoji, or any other sign, from the name of an icon or of a file."""
    return not icon.isascii() and not re.search("[A-Za-z/]", icon)


def is_image(icon: str) -> bool:
    """Tells whether an icon is a file. The names of a theme's icons have no suffix."""
    return bool(PurePosixPath(icon).suffix)


def _resolved_icon(icon: str, resolve: Resolve) -> str:
    return resolve(icon) if is_image(icon) else icon


def _read_picture(where: str, value: object) -> str:
    link = values.link(where, value)
    if urlsplit(link).path.lower().endswith(_VIDEOS):
        fix = (
            "It is a video. Use an image, which may be an animated GIF or WebP, or write "
            'your own markup: put a <video> in a block of class "dither-hero".'
        )
        raise values.refuse(where, value, fix)
    return link


_PICTURE = or_blank(plain(_read_picture, LINK.takes, type="string"), "")
_ICON = _PICTURE._replace(takes="A name, an emoji or a path")
_ICON_HELP = "An icon of the theme by its name, an emoji, or an image's path"


@dataclass(frozen=True)
class HeroImage:
    light: str = option(_PICTURE, "", "The image for a day sky; a screenshot of a light page")
    dark: str = option(_PICTURE, "", "The image for a night sky; a screenshot of a dark page")
    alt: str = option(or_blank(WORDS, ""), "", "What it shows")

    def with_links(self, resolve: Resolve) -> "HeroImage | None":
        """Returns it with addresses, or None if all its files are to be left out."""
        light = self.light and resolve(self.light)
        dark = self.dark and resolve(self.dark)
        return replace(self, light=light, dark=dark) if light or dark else None


def _read_image(where: str, value: object, base: Path) -> HeroImage:
    if not isinstance(value, Mapping):
        return HeroImage(_read_picture(where, value))
    image = _IMAGE_PAIR.read(where, value, base)
    assert isinstance(image, HeroImage)
    if not (image.light or image.dark):
        raise DitherError(f"`{where}` names no image. Give it `light`, `dark` or both.")
    return image


_IMAGE_PAIR = record_of(HeroImage, "{light: a.png, dark: b.png, alt: The dashboard}")
_IMAGE = Kind(
    _read_image, {"anyOf": [LINK.schema, _IMAGE_PAIR.schema]}, f"A path, or {_IMAGE_PAIR.takes}"
)


# Commands


class Tab(NamedTuple):
    """A tab is one item of `command` as a mapping."""

    label: str
    command: str


def _read_line(where: str, value: object) -> str:
    command = values.words(where, value)
    if len(command.splitlines()) > 1:
        fix = 'Use one line. For more, put a code block in a block of class "dither-hero".'
        raise values.refuse(where, value, fix)
    return command


def _read_command(where: str, value: object) -> str | tuple[Tab, ...]:
    if isinstance(value, list | tuple):
        fix = "Use one line in quotes, or tabs such as {pip: pip install kiln, uv: uv add kiln}."
        raise values.refuse(where, value, fix)
    if not isinstance(value, Mapping):
        return _read_line(where, value)
    tabs = []
    for label, line in value.items():
        if line is None:
            fix = f"Give the tab a command. {values.advice_on_comma(value, label)}"
            raise values.refuse(f"{where}.{label}", line, fix.strip())
        name = f"{where}.{label}"
        tabs.append(Tab(values.words(name, label), _read_line(name, line)))
    if len(tabs) > MOST_TABS:
        raise DitherError(f"`{where}` has {len(tabs)} tabs. Give it at most {MOST_TABS}.")
    return tuple(tabs)


_COMMAND = plain(
    _read_command,
    f"One line, or a mapping of up to {MOST_TABS} labels to lines",
    type=["string", "object"],
    additionalProperties={"type": "string"},
    maxProperties=MOST_TABS,
)


# Actions and features


def _read_markdown(where: str, value: object) -> str:
    return prose.read_markdown(values.words(where, value))


def _read_optional_link(where: str, value: object) -> str:
    # No value at all is refused, since that is how YAML reads a bare `#install`.
    return "" if value == "" else values.link(where, value)


_MARKDOWN = or_blank(plain(_read_markdown, "Inline Markdown", type="string"), "")
_OPTIONAL_LINK = plain(_read_optional_link, LINK.takes, type="string")


@dataclass(frozen=True)
class Action:
    text: str = option(WORDS, "", "The button's words")
    link: str = option(LINK, "", "Where it leads")
    icon: str = option(_ICON, "", _ICON_HELP)

    def with_links(self, link: Resolve, image: Resolve) -> "Action":
        return replace(self, link=link(self.link), icon=_resolved_icon(self.icon, image))


@dataclass(frozen=True)
class Feature:
    title: str = option(WORDS, "", "The card's heading")
    text: str = option(_MARKDOWN, "", "A sentence or two")
    icon: str = option(_ICON, "", _ICON_HELP)
    link: str = option(_OPTIONAL_LINK, "", "Where the card leads")

    def with_links(self, link: Resolve, image: Resolve) -> "Feature":
        return replace(
            self,
            text=prose.with_links(self.text, link, image),
            icon=_resolved_icon(self.icon, image),
            link=self.link and link(self.link),
        )


_ACTION = record_of(Action, "{text: Get started, link: guide/index.md}", "text", "link")
_FEATURE = record_of(Feature, "{icon: material/database, title: One table, text: A row.}", "title")
FEATURES = or_blank(list_of(_FEATURE, MOST_FEATURES), ())


# The hero


def _read_height(where: str, value: object) -> int | Literal["screen"]:
    if values.as_word(value) == "screen":
        return "screen"
    try:
        return values.whole(where, value, LEAST_HEIGHT, MOST_HEIGHT, "px")
    except DitherError:
        fix = f"Use a whole number of pixels from {LEAST_HEIGHT} to {MOST_HEIGHT}, or `screen`."
        raise values.refuse(where, value, fix) from None


_HEIGHT = plain(
    _read_height,
    f"{LEAST_HEIGHT} to {MOST_HEIGHT}, `screen`",
    anyOf=[whole(LEAST_HEIGHT, MOST_HEIGHT).schema, {"const": "screen"}],
)


@dataclass(frozen=True)
class Hero:
    """What `hero` asks for. A `tagline` of "" and `actions` of () ask to have none."""

    title: str | None = option(
        or_blank(WORDS, None), None, "The large text, in place of the page's heading"
    )
    tagline: str | None = option(_MARKDOWN, None, "A line under the title")
    image: HeroImage | None = option(or_blank(_IMAGE, None), None, "A logo or a screenshot")
    actions: tuple[Action, ...] | None = option(
        or_blank(list_of(_ACTION, MOST_ACTIONS), ()), None, "Buttons; the first is the primary one"
    )
    command: str | tuple[Tab, ...] | None = option(
        or_blank(_COMMAND, None), None, "A command, or tabs of them, with a button that copies it"
    )
    sky: SkyChoice = option(one_of(SkyChoice), "auto", "What stands behind the words")
    align: Align = option(one_of(Align), "center", "Where the text stands")
    height: int | Literal["screen"] | None = option(
        or_blank(_HEIGHT, None), None, "The least height, in pixels"
    )
    chosen: frozenset[str] = field(default=frozenset(), compare=False)  # the keys that were typed

    @property
    def has_content(self) -> bool:
        """Tells whether it is written out. If not, its words come from the page's opening."""
        return bool(self.title or self.tagline or self.image or self.actions)

    @property
    def commands(self) -> list[str]:
        """Lists its one command, or the command of each tab."""
        if isinstance(self.command, str):
            return [self.command]
        return [tab.command for tab in self.command or ()]

    def over(self, weaker: "Hero | Literal[False] | None") -> "Hero":
        """Returns this hero, with the keys that it does not have taken from a less specific one."""
        if not weaker:
            return self
        own = {key: getattr(self, key) for key in self.chosen}
        return replace(weaker, **own, chosen=self.chosen | weaker.chosen)

    def with_links(self, link: Resolve, image: Resolve) -> "Hero":
        """Returns it with an address for every link, and for every image and icon's file."""
        return replace(
            self,
            tagline=self.tagline and prose.with_links(self.tagline, link, image),
            image=self.image and self.image.with_links(image),
            actions=self.actions and tuple(each.with_links(link, image) for each in self.actions),
        )


def _read_hero(where: str, value: object, base: Path) -> Hero | Literal[False]:
    if isinstance(value, Mapping):
        hero = _HERO_KEYS.read(where, value, base)
        assert isinstance(hero, Hero)
        return replace(hero, chosen=frozenset(map(values.key_named, value)))
    if values.as_word(value) not in (*values.YES, *values.NO, "0", "1"):
        raise values.refuse(where, value, f"Use true, false, or a mapping such as {_EXAMPLE}.")
    return Hero() if values.flag(where, value) else False


_EXAMPLE = "{title: Tidewater, tagline: A job queue.}"
_HERO_KEYS = record_of(Hero, _EXAMPLE)
HERO = Kind(
    _read_hero, {"anyOf": [{"type": "boolean"}, _HERO_KEYS.schema]}, "true, false, a mapping"
)
