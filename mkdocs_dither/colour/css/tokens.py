"""Makes and inspects tinycss2's tokens."""

from collections.abc import Iterable
from typing import Any

import tinycss2
from tinycss2.serializer import serialize_string_value

from mkdocs_dither.colour.css import limits

Token = Any  # tinycss2 ships no types


def tokenise(text: str) -> list[Token]:
    """Gives component values that are shallow enough for recursive code to walk."""
    try:
        tokens: list[Token] = tinycss2.parse_component_value_list(text, skip_comments=True)
    except ValueError:  # Python refuses to convert an integer of thousands of digits
        raise limits.LimitError("has a number that is too long") from None
    level = tokens
    for _ in range(limits.BRACKET_DEPTH + 1):
        level = [child for token in level for child in children(token)]
        if not level:
            return tokens
    raise limits.LimitError(f"nests brackets more than {limits.BRACKET_DEPTH} deep")


def children(token: Token) -> list[Token]:
    """Gives what a function or a bracketed block holds."""
    return getattr(token, "arguments", None) or getattr(token, "content", None) or []


def descendants(tokens: Iterable[Token]) -> Iterable[Token]:
    for token in tokens:
        yield token
        yield from descendants(children(token))


def significant(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.type != "whitespace"]


def split_commas(tokens: Iterable[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.type == "literal" and token.value == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def keyword(token: Token) -> str:
    """Gives an identifier in lower case, and nothing for any other token."""
    return token.lower_value if token.type == "ident" else ""


def only_keyword(tokens: Iterable[Token]) -> str:
    words = significant(tokens)
    return keyword(words[0]) if len(words) == 1 else ""


def function_name(token: Token) -> str:
    """Gives a function's name in lower case, and nothing for any other token."""
    return token.lower_name if token.type == "function" else ""


def uses_var(tokens: Iterable[Token]) -> bool:
    return any(function_name(token) == "var" for token in descendants(tokens))


def serialise(tokens: Iterable[Token]) -> str:
    text: str = tinycss2.serialize(tokens)
    return text


def quote(text: str) -> str:
    """Writes a CSS string that is also inert inside an HTML `style` element."""
    return '"' + str(serialize_string_value(text)).replace("<", "\\3c ") + '"'
