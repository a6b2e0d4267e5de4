"""Rewrites an SVG element's CSS transforms in the form of SVG's own `transform` attribute."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from math import cos, radians, tan
from typing import NamedTuple

from mkdocs_dither.colour.css.calc import quantity
from mkdocs_dither.colour.css.tokens import Token, function_name, keyword, serialise, significant

Values = Mapping[str, list[Token]]  # an element's properties, with each var() replaced

MOVES = ("translate", "rotate", "scale", "transform")  # in the order in which CSS applies them
# Seen flat, a turn about x or y only narrows a shape, and a move along z does nothing.
FUNCTIONS: Mapping[str, Callable[..., str]] = {
    "matrix": lambda a, b, c, d, e, f: f"matrix({a} {b} {c} {d} {e} {f})",
    "translate": lambda x, y=0, z=0: f"translate({x} {y})",
    "translatex": lambda x: f"translate({x} 0)",
    "translatey": lambda y: f"translate(0 {y})",
    "translatez": lambda z: "",
    "scale": lambda x, y=None, z=1: f"scale({x} {x if y is None else y})",
    "scalex": lambda x: f"scale({x} 1)",
    "scaley": lambda y: f"scale(1 {y})",
    "rotate": lambda angle: f"rotate({angle})",
    "rotatez": lambda angle: f"rotate({angle})",
    "rotatex": lambda angle: f"scale(1 {cos(radians(angle))})",
    "rotatey": lambda angle: f"scale({cos(radians(angle))} 1)",
    "skew": lambda x, y=0: f"matrix(1 {tan(radians(y))} {tan(radians(x))} 1 0 0)",
    "skewx": lambda angle: f"skewX({angle})",
    "skewy": lambda angle: f"skewY({angle})",
}
SIDES = {"left": 0, "top": 0, "center": 0.5, "right": 1, "bottom": 1}


class UndrawableError(ValueError):
    """The SVG uses something that resvg would drop without a word. The text names it."""


class ReferenceBox(NamedTuple):
    """What a transform's origin and percentages refer to, in the element's own units."""

    left: float
    top: float
    width: float
    height: float


def transform_of(values: Values, attribute: str, box: ReferenceBox) -> str:
    """Combines the computed `values`. `attribute` holds unless they have a `transform`."""
    steps = [_step(name, values[name], box) for name in MOVES[:-1] if name in values]
    calls = [each for each in values.get("transform", []) if function_name(each)]
    steps += [_step(function_name(each), each.arguments, box) for each in calls]
    if "transform" not in values:
        steps.append(attribute)
    x, y = _origin(significant(values.get("transform-origin", [])), box)
    return f"translate({x} {y}) {' '.join(steps)} translate({-x} {-y})"


def _step(name: str, arguments: list[Token], box: ReferenceBox) -> str:
    tokens = [each for each in significant(arguments) if each != "," and keyword(each) != "none"]
    wholes = {"translate": (box.width, box.height), "translatey": (box.height,)}
    whole = wholes.get(name.removesuffix("3d"), (box.width if name == "translatex" else 1,))
    with suppress(KeyError, TypeError, ValueError):
        numbers = [_number(each, whole[at % len(whole)]) for at, each in enumerate(tokens)]
        return FUNCTIONS[name.removesuffix("3d")](*numbers) if numbers else ""
    raise UndrawableError(f"it uses the transform `{name}({serialise(arguments).strip()})`")


def _origin(tokens: list[Token], box: ReferenceBox) -> tuple[float, float]:
    parts = [keyword(each) or each for each in tokens[:2]] or ["left", "top"]
    across, down = (*parts, "center")[:2]
    if across in ("top", "bottom") or down in ("left", "right"):
        across, down = down, across
    x, y = (
        SIDES.get(part, 0) * whole if isinstance(part, str) else _number(part, whole)
        for part, whole in ((across, box.width), (down, box.height))
    )
    return box.left + x, box.top + y


def _number(token: Token, whole: float) -> float:
    value, unit = quantity(token, {})
    return value * whole / 100 if unit == "%" else value
