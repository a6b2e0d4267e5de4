"""What `hero` asks for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.declare import (
    TEXT,
    one_of,
    option,
    options_of,
    plain,
    read_options,
)
from mkdocs_dither.errors import DitherError

Align = Literal["center", "left"]
LEAST_HEIGHT, MOST_HEIGHT = 120, 2000  # CSS px
_ACTION_FIX = "Write each as {text: Get started, link: guide/index.md}."


class Action(NamedTuple):
    text: str
    link: str


def _read_actions(where: str, value: object) -> tuple[Action, ...]:
    if not isinstance(value, list):
        raise values.refuse(where, value, f"Use a list of buttons. {_ACTION_FIX}")
    return tuple(_read_action(f"{where}[{n}]", item) for n, item in enumerate(value))


def _read_action(where: str, value: object) -> Action:
    given = values.mapping(where, value, ("text", "link"), _ACTION_FIX)
    for key in ("text", "link"):
        if key not in given:
            raise DitherError(f"`{where}` has no `{key}`. {_ACTION_FIX}")
    return Action(
        values.text(f"{where}.text", given["text"]), _read_link(f"{where}.link", given["link"])
    )


def _read_link(where: str, value: object) -> str:
    # YAML takes a bare `#install` for a comment, and leaves the value empty.
    fix = 'Use a path or an address, as in Markdown. Put an anchor in quotes: "#install".'
    link = values.text(where, value, fix)
    try:
        urlsplit(link)
    except ValueError:
        raise values.refuse(where, value, fix) from None
    return link


def _read_height(where: str, value: object) -> int | Literal["screen"]:
    if values.as_word(value) == "screen":
        return "screen"
    try:
        return values.whole(where, value, LEAST_HEIGHT, MOST_HEIGHT, "px")
    except DitherError:
        fix = f"Use a whole number of pixels from {LEAST_HEIGHT} to {MOST_HEIGHT}, or `screen`."
        raise values.refuse(where, value, fix) from None


_LINK = plain(_read_link, "A path or an address", type="string")
_ACTIONS = plain(
    _read_actions,
    "A list of `text` and `link`",
    type="array",
    items={
        "type": "object",
        "properties": {"text": TEXT.schema, "link": _LINK.schema},
        "required": ["text", "link"],
        "additionalProperties": False,
    },
)
_HEIGHT = plain(
    _read_height,
    f"{LEAST_HEIGHT} to {MOST_HEIGHT}, `screen`",
    anyOf=[
        {"type": "integer", "minimum": LEAST_HEIGHT, "maximum": MOST_HEIGHT},
        {"const": "screen"},
    ],
)


@dataclass(frozen=True)
class Hero:
    title: str | None = option(TEXT, None, "The large text, in place of the page's heading")
    tagline: str | None = option(TEXT, None, "A line under the title")
    image: str | None = option(_LINK, None, "A logo or a picture")
    actions: tuple[Action, ...] = option(_ACTIONS, (), "Buttons; the first is the primary one")
    align: Align = option(one_of(Align), "center", "Where the text stands")
    height: int | Literal["screen"] | None = option(_HEIGHT, None, "The least height, in pixels")

    @property
    def has_content(self) -> bool:
        """False where all of it is to come from the page."""
        return bool(self.title or self.tagline or self.image or self.actions)

    def with_links(self, resolve: Callable[[str], str]) -> "Hero":
        """With the image and the links, typed as in Markdown, turned into addresses."""
        actions = tuple(action._replace(link=resolve(action.link)) for action in self.actions)
        return replace(self, image=self.image and resolve(self.image), actions=actions)


def read_hero(where: str, value: object) -> Hero | Literal[False]:
    word = values.as_word(value)
    if word in (*values.YES, *values.NO, "0", "1"):
        return values.flag(where, value) and Hero()
    fix = "Use true, false, or a mapping such as {title: Tidewater, tagline: A job queue.}."
    return Hero(**read_options(where, value, options_of(Hero), Path(), fix))


_KEYS = {
    name: {"description": declared.help, **declared.kind.schema}
    for name, declared in options_of(Hero).items()
}
HERO = plain(
    read_hero,
    "true, false, a mapping",
    anyOf=[
        {"type": "boolean"},
        {"type": "object", "properties": _KEYS, "additionalProperties": False},
    ],
)
