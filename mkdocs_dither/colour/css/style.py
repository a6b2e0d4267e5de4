"""Computes the colours of one element."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from coloraide import Color

from mkdocs_dither.colour.css import limits
from mkdocs_dither.colour.css.cascade import Candidate, Candidates, Cascade
from mkdocs_dither.colour.css.colours import Context, parse_colour, system_colour
from mkdocs_dither.colour.css.declarations import Declaration
from mkdocs_dither.colour.css.tokens import (
    Token,
    descendants,
    function_name,
    keyword,
    only_keyword,
    significant,
    split_commas,
    tokenise,
)
from mkdocs_dither.colour.css.variables import Variables

BROWSER_DEFAULT = "browser default"
_GLOBAL_KEYWORDS = ("inherit", "initial", "unset", "revert", "revert-layer")
_BACKGROUND_WORDS = """
    auto border-box bottom center contain content-box cover fixed left local no-repeat none
    padding-box repeat repeat-x repeat-y right round scroll space text top
"""
_TRANSPARENT = Color("srgb", [0, 0, 0], 0)


class Paint(NamedTuple):
    colour: Color
    origin: str


class Specified(NamedTuple):
    """Holds the winning value, with var() replaced."""

    tokens: list[Token]
    origin: str
    property: str  # as declared, so perhaps a shorthand

    def word(self) -> str:
        return only_keyword(self.tokens)


class Style:
    def __init__(
        self,
        cascade: Cascade,
        candidates: Candidates,
        parent: "Style | None",
        *,
        prefers_dark: bool,
        is_link: bool = False,
        page_schemes: str = "",  # from `<meta name="color-scheme">`
    ) -> None:
        self.parent = parent
        self._cascade = cascade
        self._candidates = candidates
        self._prefers_dark = prefers_dark
        self._is_link = is_link
        self._page_schemes = page_schemes
        self._variables: Variables = Variables(
            self._winner, parent._variables if parent else None, cascade.registered
        )

    @cached_property
    def dark(self) -> bool:
        """Tells whether `color-scheme` is dark, which steers light-dark() and the defaults."""
        value = self.specified("color-scheme")
        if self.parent and value.word() in ("inherit", "unset", "revert"):
            return self.parent.dark
        offered = {"light", "dark"} & set(map(keyword, value.tokens))
        offered = offered or set(self._page_schemes.lower().split())
        return "dark" in offered and (self._prefers_dark or "light" not in offered)

    @cached_property
    def colour(self) -> Paint:
        value = self.specified("color")
        default = Paint(system_colour("canvastext", self.dark), BROWSER_DEFAULT)
        inherited = self.parent.colour if self.parent else default
        if value.word() == "initial":
            return default
        if value.word() == "revert" and self._is_link:
            return Paint(system_colour("linktext", self.dark), BROWSER_DEFAULT)
        colour = parse_colour(value.tokens, Context(self.dark, inherited.colour))
        return inherited if colour is None else Paint(colour, value.origin)

    @cached_property
    def background(self) -> Paint:
        value = self.specified("background-color")
        if self.parent and value.word() == "inherit":
            return self.parent.background
        colour = _background_colour(value.property, value.tokens, self.context)
        return Paint(_TRANSPARENT if colour is None else colour, value.origin)

    @cached_property
    def underline(self) -> Paint | None:
        """Gives the colour of the text's underline, if it has one of its own."""
        value = self.specified("text-decoration-color")
        colour = parse_colour(value.tokens, self.context)
        return None if colour is None else Paint(colour, value.origin)

    @cached_property
    def gradient(self) -> Paint | None:
        """Averages the stops of the lowest background gradient, if there is one."""
        value = self.specified("background-image")
        gradients = [token for token in value.tokens if function_name(token).endswith("gradient")]
        parts = gradients[-1].arguments if gradients else []
        stops = [c for token in parts if (c := parse_colour([token], self.context)) is not None]
        return Paint(Color.average(stops, space="srgb"), value.origin) if stops else None

    def evaluate(self, text: str, origin: str) -> Paint | None:
        """Gives the colour that a value would have on this element, if it is one."""
        try:
            value = self._variables.substitute(tokenise(text), origin)
            colour = parse_colour(tokenise(value.text), self.context) if value else None
        except limits.LimitError as error:
            self._cascade.refused.append(f"{origin} {error}")
            return None
        return Paint(colour, value.origin) if value and colour is not None else None

    @property
    def context(self) -> Context:
        return Context(self.dark, self.colour.colour)

    def specified(
        self, name: str, is_valid: Callable[[Declaration], bool] | None = None
    ) -> Specified:
        """Gives a property's winning value. Without `is_valid`, it is checked as a colour's."""
        winner = self._winner(name, is_valid or _is_valid)
        if winner is None:
            return Specified(tokenise("revert"), BROWSER_DEFAULT, name)
        origin = winner.origin
        try:
            if value := self._variables.substitute(winner.declaration.value, origin):
                return Specified(tokenise(value.text), value.origin, winner.declaration.name)
        except limits.LimitError as error:
            self._cascade.refused.append(f"{origin} {error}")
        return Specified(tokenise("unset"), origin, name)

    def _winner(
        self, name: str, is_valid: Callable[[Declaration], bool] = lambda _: True
    ) -> Candidate | None:
        reverted = []
        for candidate in self._candidates.get(name, ()):
            layer = tuple(map(abs, candidate.rank.layer))
            if layer in reverted or not candidate.applies(self._prefers_dark):
                continue
            try:
                if only_keyword(candidate.declaration.value) == "revert-layer":
                    reverted.append(layer)
                elif is_valid(candidate.declaration):
                    return candidate
            except limits.LimitError as error:
                self._cascade.refused.append(f"{candidate.origin} {error}")
        return None


def _is_valid(declaration: Declaration) -> bool:
    """Tells whether a browser would keep it. Where one is dropped, an earlier one wins."""
    name, tokens = declaration.name, significant(declaration.value)
    if only_keyword(tokens) in _GLOBAL_KEYWORDS:
        return True
    if references := [token for token in descendants(tokens) if function_name(token) == "var"]:
        names = (only_keyword(split_commas(token.arguments)[0]) for token in references)
        return all(name.startswith("--") for name in names)
    if name == "color":
        return parse_colour(tokens, Context()) is not None
    if name in ("background", "background-color"):
        return _background_colour(name, tokens, Context()) is not None
    return name != "all" and bool(tokens)


def _background_colour(name: str, tokens: list[Token], context: Context) -> Color | None:
    if name != "background":
        return parse_colour(tokens, context)
    last_layer = significant(split_commas(tokens)[-1])
    rest = [token for token in last_layer if not _places_an_image(token)]
    return _TRANSPARENT if last_layer and not rest else parse_colour(rest, context)


def _places_an_image(token: Token) -> bool:
    return (
        token.type in ("url", "number", "percentage", "dimension")
        or token == "/"
        or keyword(token) in _BACKGROUND_WORDS.split()
        or function_name(token).endswith(("url", "gradient", "image-set", "calc"))
    )
