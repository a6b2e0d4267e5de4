"""Evaluates colour values. ColorAide converts and mixes; the grammar is here.

https://drafts.csswg.org/css-color-5/
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from coloraide import Color

from mkdocs_dither.colour.css.calc import quantity
from mkdocs_dither.colour.css.tokens import Token, function_name, keyword, significant, split_commas


class Context(NamedTuple):
    """What a colour may take from its element."""

    dark: bool = False  # the used `color-scheme`
    current: Color = Color("srgb", [0, 0, 0])


class _Channel(NamedTuple):
    name: str
    full: float | None  # the number that 100% stands for; None for a hue
    scale: float = 1  # CSS's number over ColorAide's
    low: float = -math.inf
    high: float = math.inf


_HUE = _Channel("h", None)
_ALPHA = _Channel("alpha", 1, low=0, high=1)
_LIGHTNESS = _Channel("l", 100, low=0, high=100)
_OK_LIGHTNESS = _Channel("l", 1, low=0, high=1)
_FUNCTIONS = {
    "rgb": ("srgb", [_Channel(name, 255, 255) for name in "rgb"]),
    "hsl": ("hsl", [_HUE, _Channel("s", 100, 100, low=0), _Channel("l", 100, 100)]),
    "hwb": ("hwb", [_HUE, _Channel("w", 100, 100), _Channel("b", 100, 100)]),
    "lab": ("lab", [_LIGHTNESS, _Channel("a", 125), _Channel("b", 125)]),
    "lch": ("lch", [_LIGHTNESS, _Channel("c", 150, low=0), _HUE]),
    "oklab": ("oklab", [_OK_LIGHTNESS, _Channel("a", 0.4), _Channel("b", 0.4)]),
    "oklch": ("oklch", [_OK_LIGHTNESS, _Channel("c", 0.4, low=0), _HUE]),
}
_ALIASES = {"rgba": "rgb", "hsla": "hsl", "xyz": "xyz-d65"}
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
    """The colour that a value without var() stands for, or None if it is not one."""
    try:
        (token,) = significant(tokens)
        colour = _colour(token, context)
        return (
            colour if all(map(math.isfinite, colour.convert("srgb").coords(nans=False))) else None
        )
    except (ValueError, ArithmeticError):
        return None


def system_colour(name: str, dark: bool) -> Color:
    return Color(_SYSTEM[name][dark])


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
        return (_colour(light, context), _colour(dark, context))[context.dark]
    if name == "contrast-color":
        ((ground,),) = parts
        return max(Color("white"), Color("black"), key=_colour(ground, context).contrast)
    if name == "color-mix":
        return _mix(parts, context)
    name = _ALIASES.get(name, name)
    return _modern(name, parts[0], context) if len(parts) == 1 else _legacy(name, parts)


def _legacy(name: str, parts: list[list[Token]]) -> Color:
    """`rgb()` and `hsl()` with commas, which are stricter about units."""
    arguments = [token for (token,) in parts]
    units = [quantity(token, {}).unit for token in arguments]
    if not (
        (name == "rgb" and len(set(units[:3])) == 1) or (name == "hsl" and units[1:3] == ["%", "%"])
    ):
        raise ValueError("not a legacy colour")
    space, channels = _FUNCTIONS[name]
    return _assemble(space, channels, arguments, {}).clip()


def _modern(name: str, arguments: list[Token], context: Context) -> Color:
    origin = None
    if arguments and keyword(arguments[0]) == "from":
        _, source, *arguments = arguments
        origin = _colour(source, context)
    if name == "color":
        first, *arguments = arguments
        space = _ALIASES.get(keyword(first), keyword(first))
        if space not in _RGB_SPACES | _XYZ_SPACES:
            raise ValueError("not a colour space")
        channels = [_Channel(axis, 1) for axis in ("xyz" if space in _XYZ_SPACES else "rgb")]
    elif name in _FUNCTIONS:
        space, channels = _FUNCTIONS[name]
    else:
        raise ValueError("not a colour function")
    if len(arguments) == 5 and arguments[3] == "/":
        arguments = [*arguments[:3], arguments[4]]
    elif len(arguments) != 3:
        raise ValueError("not three channels")

    if origin is None:
        colour = _assemble(space, channels, arguments, {})
        return colour.clip() if name == "rgb" else colour  # clamped before any mixing
    coordinates = origin.convert(space).coords(nans=False)
    names = {c.name: value * c.scale for c, value in zip(channels, coordinates, strict=True)}
    return _assemble(space, channels, arguments, names | {"alpha": origin.alpha(nans=False)})


def _assemble(
    space: str, channels: list[_Channel], arguments: list[Token], names: Mapping[str, float]
) -> Color:
    coordinates = [_channel(c, t, names) for c, t in zip(channels, arguments[:3], strict=True)]
    if len(arguments) == 3:
        return Color(space, coordinates, names.get("alpha", 1))
    (alpha,) = arguments[3:]
    return Color(space, coordinates, _channel(_ALPHA, alpha, names))


def _channel(channel: _Channel, token: Token, names: Mapping[str, float]) -> float:
    if keyword(token) == "none":
        return math.nan
    value, unit = quantity(token, names)
    value = 0 if math.isnan(value) else max(-_HUGE, min(value, _HUGE))
    if channel.full is None and unit in ("", "deg"):
        return value % 360
    if channel.full is None or unit not in ("", "%"):
        raise ValueError("wrong unit")
    if unit == "%":
        value *= channel.full / 100
    return max(channel.low, min(value, channel.high)) / channel.scale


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
    """A colour and its share from 0 to 1, which may come in either order."""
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
