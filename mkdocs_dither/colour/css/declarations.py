"""Splits a block into declarations, and tokenises a value only when it is asked for."""

from dataclasses import dataclass
from functools import cached_property

from mkdocs_dither.colour.css.outline import outline
from mkdocs_dither.colour.css.tokens import Token, keyword, significant, tokenise


@dataclass(frozen=True)
class Declaration:
    name: str  # in lower case, unless it is a custom property
    text: str  # the value, with any `!important`

    @cached_property
    def important(self) -> bool:
        return "!" in self.text and self._flag_position is not None

    @cached_property
    def value(self) -> list[Token]:
        return self._tokens[: self._flag_position]

    @cached_property
    def _tokens(self) -> list[Token]:
        return tokenise(self.text)

    @cached_property
    def _flag_position(self) -> int | None:
        match significant(self._tokens)[-2:]:
            case [bang, word] if bang == "!" and keyword(word) == "important":
                return self._tokens.index("!")
        return None


def parse_declarations(block: str) -> list[Declaration]:
    declarations = []
    for item in outline(block, in_style_rule=True):
        name, colon, text = item.head.partition(":")
        words = significant(tokenise(name))
        if colon and item.block is None and len(words) == 1 and words[0].type == "ident":
            is_custom = words[0].value.startswith("--")
            declarations.append(
                Declaration(words[0].value if is_custom else keyword(words[0]), text)
            )
    return declarations
