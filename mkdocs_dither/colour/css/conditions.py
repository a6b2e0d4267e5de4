"""Decides `@media` and `@supports`, in three-valued logic where None is "cannot tell".

https://drafts.csswg.org/mediaqueries-5/#evaluating
"""

import operator
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from itertools import groupby

from mkdocs_dither.colour.css.calc import quantity
from mkdocs_dither.colour.css.selectors import is_valid
from mkdocs_dither.colour.css.tokens import (
    Token,
    children,
    function_name,
    keyword,
    only_keyword,
    serialise,
    significant,
    split_commas,
    tokenise,
    uses_var,
)

Truth = bool | None
Features = Mapping[str, float | str]

# A query that may hold somewhere but is not taken to hold here; stands in for `@container`.
UNDECIDED = "(undecided)"

_LAPTOP: Features = {
    "width": 1366,
    "height": 768,
    "device-width": 1366,
    "device-height": 768,
    "aspect-ratio": 1366 / 768,
    "resolution": 1,
    "device-pixel-ratio": 1,
    "color": 8,
    "monochrome": 0,
    "orientation": "landscape",
    "color-gamut": "srgb",
    "dynamic-range": "standard",
    "display-mode": "browser",
    "update": "fast",
    "scripting": "enabled",
    "hover": "hover",
    "any-hover": "hover",
    "pointer": "fine",
    "any-pointer": "fine",
    "forced-colors": "none",
    "prefers-contrast": "no-preference",
    "prefers-reduced-motion": "no-preference",
    "prefers-reduced-transparency": "no-preference",
}
_COMPARISONS: Mapping[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
# The first words of the properties that browsers know.
_PROPERTY_FAMILIES = """
    accent align all anchor animation appearance aspect backdrop backface background block border
    bottom box break caption caret clear clip color column columns contain container content corner
    counter cursor direction display field fill filter flex float font forced gap grid height
    hyphens image initial inline inset interpolate isolation justify left letter line list margin
    mask max min mix object offset opacity order outline overflow overscroll padding paint
    perspective place pointer position print quotes resize right rotate row scale scroll scrollbar
    shape stroke tab table text top touch transform transition translate user vertical view
    visibility white width will word writing z zoom
"""
_DISPLAYS = "block contents flex flow grid inline list none ruby table"


@lru_cache(maxsize=512)
def media_holds(query: str, prefers_dark: bool) -> bool:
    """Tells whether a media query list holds on a laptop with default settings."""
    features = {**_LAPTOP, "prefers-color-scheme": "dark" if prefers_dark else "light"}
    return _query_list(query, features) is True


@lru_cache(maxsize=512)
def media_may_hold(query: str) -> bool:
    """Tells whether a media query list could hold on some screen."""
    return _query_list(query, {}) is not False


def supported(tokens: list[Token]) -> bool:
    """Tells whether a current browser passes an `@supports` condition."""
    return _condition(significant(tokens), _supports_test) is True


def _any(values: Iterable[Truth]) -> Truth:
    seen = set(values)
    if True in seen:
        return True
    return None if None in seen else False


def _all(values: Iterable[Truth]) -> Truth:
    return _not(_any(map(_not, values)))


def _not(value: Truth) -> Truth:
    return None if value is None else not value


def _condition(tokens: list[Token], test: Callable[[Token], Truth]) -> Truth:
    def operand(token: Token) -> Truth:
        inner = significant(children(token))
        is_group = inner and (
            keyword(inner[0]) == "not" or inner[0].type in ("() block", "function")
        )
        return _condition(inner, test) if token.type == "() block" and is_group else test(token)

    if len(tokens) == 2 and keyword(tokens[0]) == "not":
        return _not(operand(tokens[1]))
    joins = set(map(keyword, tokens[1::2]))
    if len(tokens) % 2 == 0 or not (joins <= {"and"} or joins == {"or"}):
        return False
    return (_any if "or" in joins else _all)(map(operand, tokens[::2]))


def _query_list(text: str, features: Features) -> Truth:
    tokens = significant(tokenise(text))
    return _any(_query(query, features) for query in split_commas(tokens)) if tokens else True


def _query(tokens: list[Token], features: Features) -> Truth:
    test = partial(_feature, features=features)
    words = [*map(keyword, tokens[:2]), "", ""]
    negated = words[0] == "not" and bool(words[1])
    if negated or words[0] == "only":
        tokens, words = tokens[1:], words[1:]
    if words[0] in ("", "not"):
        return _condition(tokens, test)
    holds: Truth = words[0] in ("all", "screen")
    if len(tokens) > 1:
        if keyword(tokens[1]) != "and":
            return False
        holds = _all([holds, _condition(tokens[2:], test)])
    return _not(holds) if negated else holds


def _feature(token: Token, features: Features) -> Truth:
    if token.type != "() block":
        return None
    tokens = significant(token.content)
    name = keyword(tokens[0]).removeprefix("-webkit-") if tokens else ""
    if len(tokens) == 1:
        return features[name] not in (0, "none", "no-preference") if name in features else None
    if len(tokens) < 3 or tokens[1] != ":":
        return _range(tokens, features)
    actual = features.get(name.removeprefix("min-").removeprefix("max-"))
    if isinstance(actual, str):
        return actual == only_keyword(tokens[2:])
    wanted = _magnitude(tokens[2:], {})
    if actual is None or wanted is None:
        return None
    return _COMPARISONS[{"min-": ">=", "max-": "<="}.get(name[:4], "=")](actual, wanted)


def _range(tokens: list[Token], features: Features) -> Truth:
    """Decides a range, such as `(width >= 40em)` or `(20em < width < 40em)`."""
    runs = [list(run) for _, run in groupby(tokens, lambda token: token in ("<", "=", ">"))]
    if len(runs) not in (3, 5):
        return None
    results = []
    for index in range(1, len(runs), 2):
        left, right = _magnitude(runs[index - 1], features), _magnitude(runs[index + 1], features)
        if left is None or right is None:
            return None
        compare = _COMPARISONS.get("".join(token.value for token in runs[index]))
        results.append(compare(left, right) if compare else None)
    return _all(results)


def _magnitude(tokens: list[Token], features: Features) -> float | None:
    names = {name: value for name, value in features.items() if not isinstance(value, str)}
    with suppress(ValueError, ZeroDivisionError):
        match tokens:
            case [token]:
                return quantity(token, names).value
            case [above, slash, below] if slash == "/":
                return quantity(above, {}).value / quantity(below, {}).value
    return None


def _supports_test(token: Token) -> bool:
    if function_name(token) == "selector":
        return is_valid(serialise(token.arguments))
    tokens = significant(children(token))
    # `supports(display: grid)` is how `@import` writes a bare declaration.
    if function_name(token) not in ("", "supports") or len(tokens) < 3 or tokens[1] != ":":
        return function_name(token) == "supports" and supported(tokens)
    name, value = keyword(tokens[0]), tokens[2:]
    if name.startswith("--") or uses_var(value):
        return True
    if name in ("color", "background-color", "border-color"):
        # A warm build with a hero reads conditions too, and ColorAide is slow to import.
        from mkdocs_dither.colour.css.colours import Context, parse_colour

        return parse_colour(value, Context()) is not None
    if name == "display":
        return keyword(value[0]).partition("-")[0] in _DISPLAYS.split()
    return name.removeprefix("-webkit-").partition("-")[0] in _PROPERTY_FAMILIES.split()
