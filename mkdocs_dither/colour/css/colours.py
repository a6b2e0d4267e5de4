"""Evaluates colour values. ColorAide reads, converts and mixes those that hold only numbers.

https://drafts.csswg.org/css-color-5/
"""

import math
import operator
from collections.abc import Mapping
from typing import NamedTuple

from coloraide import Color

from mkdocs_dither.colour.css.calc import quantity
from mkdocs_dither.colour.css.tokens import (
    Token,
    function_name,
    keyword,
    serialise,
    significant,
    split_commas,
    tokenise,
)


class Context(NamedTuple):
    """Holds what a colour may take from its element."""

    dark: bool = False  # the used `color-scheme`
    current: Color = Color("srgb", [0, 0, 0])


_ALIASES = {"rgba": "rgb", "hsla": "hsl", "xyz": "xyz-d65"}
# CSS's number for each channel of a relative colour, over ColorAide's.
_SCALES = {"rgb": (255, 255, 255), "hsl": (1, 100, 100), "hwb": (1, 100, 100)}
_MOST_LIGHTNESS = {"lab": 100, "lch": 100, "oklab": 1, "oklch": 1}
_RGB_SPACES = {"srgb", "srgb-linear", "display-p3", "a98-rgb", "prophoto-rgb", "rec2020"}
_XYZ_SPACES = {"xyz-d50", "xyz-d65"}
_POLAR_SPACES = {"hsl", "hwb", "lch", "oklch"}
_MIXING_SPACES = _RGB_SPACES | _XYZ_SPACES | _POLAR_SPACES | {"lab", "oklab"}
_HUE_ARCS = {"shorter", "longer", "increasing", "decreasing"}
_HUGE = 1e6  # stands in for infinity, which no conversion survives

# Chromium's values: light, then dark.
_SYSTEM = {
    "canvas": ("#fff", "#121212"),
    "canvastext": ("#000", "#fff"),
    "linktext": ("#00e", "#9e9eff"),
    "visitedtext": ("#551a8b", "#d0adf0"),
    "graytext": ("#808080", "#808080"),
    "field": ("#fff", "#3b3b3b"),
    "fieldtext": ("#000", "#fff"),
    "buttonface": ("#efefef", "#6b6b6b"),
    "buttontext": ("#000", "#fff"),
}


def parse_colour(tokens: list[Token], context: Context) -> Color | None:
    """Gives the colour that a value without var() stands for, or None if it is not one."""
    try:
        (token,) = significant(tokens)
        colour = _colour(token, context)
        return (
            colour if all(map(math.isfinite, colour.convert("srgb").coords(nans=False))) else None
        )
    except (ValueError, ArithmeticError):
        return None


def system_colour(name: str, dark: bool) -> Color:
    on_light, on_dark = _SYSTEM[name]
    return Color(on_dark if dark else on_light)


def _colour(token: Token, context: Context) -> Color:
    word, name = keyword(token), function_name(token)
    if token.type == "hash" and token.value.isalnum():
        return Color(f"#{token.value}")
    if word == "currentcolor":
        return context.current
    if word in _SYSTEM:
        return system_colour(word, context.dark)
    if word.isalpha():
        return Color(word)
    if not name:
        raise ValueError("not a colour")

    parts = [significant(part) for part in split_commas(token.arguments)]
    if name == "light-dark":
        ((light,), (dark,)) = parts
        on_light, on_dark = _colour(light, context), _colour(dark, context)  # both must be valid
        return on_dark if context.dark else on_light
    if name == "contrast-color":
        ((ground,),) = parts
        return max(Color("white"), Color("black"), key=_colour(ground, context).contrast)
    if name == "color-mix":
        return _mix(parts, context)
    return _function(_ALIASES.get(name, name), parts, context)


def _function(name: str, parts: list[list[Token]], context: Context) -> Color:
    """Works out the maths and the relative channels, which leaves a form that ColorAide reads."""
    channels: dict[str, float] = {}
    match parts:
        case [[first, origin, *rest]] if keyword(first) == "from" and rest:
            channels = _channels_of(_colour(origin, context), name, keyword(rest[0]))
            parts = [rest if "/" in rest else [*rest, *tokenise("/alpha")]]
    text = ",".join(" ".join(_literal(token, channels) for token in part) for part in parts)
    colour = Color(f"{name}({text})")
    # A browser clamps these as it reads them, and so before any mixing.
    if len(parts) > 1 or (name == "rgb" and not channels):
        return colour.clip()
    if name in _MOST_LIGHTNESS:
        colour[0] = min(max(colour[0], 0), _MOST_LIGHTNESS[name])
    if name in ("hsl", "lch", "oklch"):
        colour[1] = max(colour[1], 0)
    return colour


def _channels_of(origin: Color, function: str, first_word: str) -> dict[str, float]:
    """Gives the channels that a relative colour may name."""
    if function == "color":
        space = _ALIASES.get(first_word, first_word)
        letters = "xyz" if space in _XYZ_SPACES else "rgb"
    else:
        space, letters = "srgb" if function == "rgb" else function, function[-3:]
    coordinates = origin.convert(space).coords(nans=False)
    values = map(operator.mul, coordinates, _SCALES.get(function, (1, 1, 1)))
    return dict(zip(letters, values, strict=True), alpha=origin.alpha(nans=False))


def _literal(token: Token, channels: Mapping[str, float]) -> str:
    if token == "/" or (token.type == "ident" and token.lower_value not in channels):
        return serialise([token])
    value, unit = quantity(token, channels)
    return f"{0 if math.isnan(value) else max(-_HUGE, min(value, _HUGE)):.9f}{unit}"


def _mix(parts: list[list[Token]], context: Context) -> Color:
    space, arc = "oklab", "shorter"
    if parts[0] and keyword(parts[0][0]) == "in":
        _, space, *hue = map(keyword, parts[0])
        space, parts = _ALIASES.get(space, space), parts[1:]
        if hue:
            arc, last = hue
            if last != "hue" or arc not in _HUE_ARCS or space not in _POLAR_SPACES:
                raise ValueError("not a hue interpolation")
    if space not in _MIXING_SPACES:
        raise ValueError("not a colour space")

    (first, first_share), (second, second_share) = (_ingredient(p, context) for p in parts)
    if first_share is None:
        first_share = 0.5 if second_share is None else 1 - second_share
    if second_share is None:
        second_share = 1 - first_share
    total = first_share + second_share
    progress = second_share / total if total else 0.5
    mixed = first.mix(second, progress, space=space, hue=arc, carryforward=True)
    return mixed.set("alpha", mixed.alpha(nans=False) * min(total, 1))


def _ingredient(tokens: list[Token], context: Context) -> tuple[Color, float | None]:
    """Reads a colour and its share from 0 to 1, which may come in either order."""
    if len(tokens) == 1:
        return _colour(tokens[0], context), None
    colour, amount = tokens
    try:
        share, unit = quantity(amount, {})
    except ValueError:
        colour, amount = amount, colour
        share, unit = quantity(amount, {})
    if unit != "%" or (amount.type == "percentage" and not 0 <= share <= 100):
        raise ValueError("not a share")
    return _colour(colour, context), max(0, min(share / 100, 1))
