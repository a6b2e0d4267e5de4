"""Evaluates numbers with units, and the maths functions that combine them.

https://drafts.csswg.org/css-values/#math
"""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from mkdocs_dither.colour.css.tokens import Token, function_name, keyword, significant, split_commas


class Quantity(NamedTuple):
    value: float
    unit: str = ""  # "", "%", "deg", "px" or "dppx"


_UNITS = {
    "deg": Quantity(1, "deg"),
    "grad": Quantity(0.9, "deg"),
    "rad": Quantity(180 / math.pi, "deg"),
    "turn": Quantity(360, "deg"),
    # Lengths and resolutions occur only in media queries, where an em is the default font size.
    "px": Quantity(1, "px"),
    "pt": Quantity(4 / 3, "px"),
    "em": Quantity(16, "px"),
    "rem": Quantity(16, "px"),
    "dppx": Quantity(1, "dppx"),
    "x": Quantity(1, "dppx"),
    "dpi": Quantity(1 / 96, "dppx"),
}
_CONSTANTS = {"pi": math.pi, "e": math.e, "infinity": math.inf, "-infinity": -math.inf}
_KEEPING_UNIT: Mapping[str, Callable[..., float]] = {
    "calc": lambda value: value,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "clamp": lambda low, value, high: max(low, min(value, high)),
    "abs": abs,
    "hypot": math.hypot,
    "mod": lambda value, step: value % step,
    "rem": math.fmod,
    "round": lambda value, step=1: math.floor(value / step + 0.5) * step,
}
_GIVING_NUMBER: Mapping[str, Callable[..., float]] = {
    "sign": lambda value: math.copysign(1, value) if value else 0,
    "pow": math.pow,
    "sqrt": math.sqrt,
    "exp": math.exp,
    "log": math.log,
}
_TRIGONOMETRY = {"sin": math.sin, "cos": math.cos, "tan": math.tan}


def quantity(token: Token, names: Mapping[str, float]) -> Quantity:
    """Evaluates one token. `names` are a relative colour's channels. Raises ValueError."""
    try:
        if token.type == "number":
            return Quantity(float(token.value))
        if token.type == "percentage":
            return Quantity(float(token.value), "%")
        if token.type == "dimension":
            size, unit = _UNITS[token.lower_unit]
            return Quantity(float(token.value * size), unit)
        if token.type == "function":
            return _call(token, {**_CONSTANTS, **names})
        return Quantity(names[keyword(token)])
    except (ArithmeticError, LookupError, TypeError) as error:
        raise ValueError("not a number") from error


def _call(function: Token, names: Mapping[str, float]) -> Quantity:
    name = function_name(function)
    arguments = [_sum(part, names) for part in split_commas(function.arguments)]
    (unit,) = {argument.unit for argument in arguments}
    values = [argument.value for argument in arguments]
    if name in _TRIGONOMETRY:
        (angle,) = values
        return Quantity(_TRIGONOMETRY[name](math.radians(angle) if unit == "deg" else angle))
    if name in _GIVING_NUMBER:
        return Quantity(_GIVING_NUMBER[name](*values))
    return Quantity(_KEEPING_UNIT[name](*values), unit)


def _sum(tokens: list[Token], names: Mapping[str, float]) -> Quantity:
    first, *rest = significant(tokens)
    terms = [_operand(first, names)]
    for operator, token in zip(rest[::2], rest[1::2], strict=True):
        left, right = terms[-1], _operand(token, names)
        if operator == "+":
            terms.append(right)
        elif operator == "-":
            terms.append(Quantity(-right.value, right.unit))
        elif operator == "*" and not (left.unit and right.unit):
            terms[-1] = Quantity(left.value * right.value, left.unit or right.unit)
        elif operator == "/" and right.unit in ("", left.unit):
            ratio = left.value / right.value if right.value else left.value * math.inf
            terms[-1] = Quantity(ratio, "" if right.unit else left.unit)
        else:
            raise ValueError("not an operator for these units")
    (unit,) = {term.unit for term in terms}
    return Quantity(sum(term.value for term in terms), unit)


def _operand(token: Token, names: Mapping[str, float]) -> Quantity:
    return _sum(token.content, names) if token.type == "() block" else quantity(token, names)
