"""Finds where rules begin and end, so that tinycss2 need only tokenise the few that matter.

Tokenising all of a theme's CSS costs ten times as much as counting its brackets.
https://drafts.csswg.org/css-syntax/#consume-block-contents
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mkdocs_dither.colour.css import limits

_COMMENT = r"/\*.*?(?:\*/|\Z)"
# Punctuation, and the four kinds of token inside which punctuation means nothing.
_LANDMARK = re.compile(
    rf"""[{{}}()\[\];]
    | {_COMMENT}
    | "(?:[^"\\\n]++|\\.)*+"? | '(?:[^'\\\n]++|\\.)*+'?
    | \\.
    | [uU](?<![\w#@-].)[rR][lL]\((?![ \t\n]*+["'])(?:[^)\\]++|\\.)*+\)?
    """,
    re.DOTALL | re.VERBOSE,
)
_PADDING = re.compile(rf"(?:[ \t\n]+|<!--|-->|{_COMMENT})*+", re.DOTALL)
_CLOSERS = {"{": "}", "(": ")", "[": "]"}


class Item(NamedTuple):
    """An item is a rule or, with no block, a declaration or a statement such as `@import`."""

    head: str
    block: str | None


def outline(text: str, *, in_style_rule: bool = False) -> Iterator[Item]:
    """Splits one level of CSS, whose newlines are already normalised."""
    awaited: list[str] = []
    start = _skip_padding(text, 0)
    opening = None  # where the current item's block opens
    for landmark in _LANDMARK.finditer(text):
        mark = landmark[0]
        if mark in _CLOSERS:
            # A custom property's value may hold braces.
            if mark == "{" and not awaited and not (in_style_rule and text.startswith("--", start)):
                opening = landmark.start()
            awaited.append(_CLOSERS[mark])
            if len(awaited) > limits.BRACKET_DEPTH:
                raise limits.LimitError(f"nests brackets more than {limits.BRACKET_DEPTH} deep")
        elif awaited:
            if mark == awaited[-1]:
                awaited.pop()
                if opening is not None and not awaited:
                    yield Item(text[start:opening], text[opening + 1 : landmark.start()])
                    start, opening = _skip_padding(text, landmark.end()), None
        # Between rules, a stray semicolon is part of the next selector, and spoils it.
        elif mark == ";" and (in_style_rule or text.startswith("@", start)):
            yield Item(text[start : landmark.start()], None)
            start = _skip_padding(text, landmark.end())
    if opening is not None:
        yield Item(text[start:opening], text[opening + 1 :])
    elif start < len(text):
        yield Item(text[start:], None)


def _skip_padding(text: str, position: int) -> int:
    padding = _PADDING.match(text, position)
    return padding.end() if padding else position
