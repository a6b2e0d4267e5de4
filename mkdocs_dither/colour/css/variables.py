"""Resolves each custom property on the element that declares it, from which it is inherited.

https://drafts.csswg.org/css-variables/#using-variables
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from mkdocs_dither.colour.css import limits
from mkdocs_dither.colour.css.cascade import Candidate
from mkdocs_dither.colour.css.declarations import parse_declarations
from mkdocs_dither.colour.css.tokens import (
    Token,
    function_name,
    only_keyword,
    serialise,
    significant,
    uses_var,
)


class Value(NamedTuple):
    text: str  # holds no var()
    origin: str  # where a chain of plain var() references ends


class Variables:
    def __init__(
        self,
        winner: Callable[[str], Candidate | None],
        parent: "Variables | None",
        registered: Mapping[str, str],
    ) -> None:
        self._winner = winner
        self._parent = parent
        self._registered = registered
        self._resolved: dict[str, Value | None] = {}
        self._cyclic: set[str] = set()

    def substitute(self, tokens: list[Token], origin: str) -> Value | None:
        """Replaces every var() in a value, or gives None if one has neither value nor fallback."""
        return self._substitute(tokens, origin, (), 0)

    def _lookup(self, name: str, pending: tuple[str, ...], depth: int) -> Value | None:
        if name in pending:
            self._cyclic.update(pending[pending.index(name) :])
            return None
        if name not in self._resolved:
            self._resolved[name] = self._resolve(name, pending, depth)
        return self._resolved[name]

    def _resolve(self, name: str, pending: tuple[str, ...], depth: int) -> Value | None:
        descriptors = {d.name: d.value for d in parse_declarations(self._registered.get(name, ""))}
        initial = None
        if "initial-value" in descriptors:
            initial = Value(serialise(descriptors["initial-value"]), f"@property {name}")

        winner = self._winner(name)
        word = only_keyword(winner.declaration.value) if winner else "unset"
        if winner and word not in ("inherit", "initial", "unset", "revert"):
            value = self._substitute(
                winner.declaration.value, winner.origin, (*pending, name), depth
            )
            if value and name not in self._cyclic:
                return value
            word = "unset" if initial else "initial"
        inherits = word == "inherit" or (
            word != "initial" and only_keyword(descriptors.get("inherits", [])) != "false"
        )
        return self._parent._lookup(name, (), depth) if inherits and self._parent else initial

    def _substitute(
        self, tokens: list[Token], origin: str, pending: tuple[str, ...], depth: int
    ) -> Value | None:
        if depth > limits.VARIABLE_DEPTH:
            raise limits.LimitError(f"nests var() more than {limits.VARIABLE_DEPTH} deep")
        pieces: list[Value | None] = []
        length = 0
        for token in tokens:
            piece = self._replace(token, origin, pending, depth + 1)
            pieces.append(piece)
            length += len(piece.text) + len("/**/") if piece else 0
            if length > limits.VALUE_LENGTH:
                raise limits.LimitError(f"expands past {limits.VALUE_LENGTH:,} characters")
        if None in pieces:
            return None
        values = [piece for piece in pieces if piece and not piece.text.isspace()]
        # Comments keep tokens apart: `var(--hue)deg` is not an angle.
        text = "/**/".join(piece.text for piece in pieces if piece)
        return Value(text, values[0].origin if len(values) == 1 else origin)

    def _replace(
        self, token: Token, origin: str, pending: tuple[str, ...], depth: int
    ) -> Value | None:
        if not uses_var([token]):
            return Value(token.serialize(), origin)
        if function_name(token) == "var":
            match significant(token.arguments):
                case [name] if name.type == "ident":
                    return self._lookup(name.value, pending, depth)
                case [name, comma, *fallback] if name.type == "ident" and comma == ",":
                    value = self._lookup(name.value, pending, depth)
                    return value or self._substitute(fallback, origin, pending, depth)
            return None
        is_function = token.type == "function"
        inner = self._substitute(
            token.arguments if is_function else token.content, origin, pending, depth
        )
        return inner and Value(f"{function_name(token)}({inner.text})", origin)
