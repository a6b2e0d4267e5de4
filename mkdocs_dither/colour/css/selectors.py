"""Matches selectors with cssselect2, compiling only those that could apply."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2

from mkdocs_dither.colour.css import limits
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
)

Specificity = tuple[int, int, int]
Node = Any  # a cssselect2.ElementWrapper

_NEVER, _ALWAYS = "hover", "not(:hover)"  # both weigh as much as any pseudo-class
# The start of a selector, as far as it can be skimmed without tokenising; and the classes in it.
_PLAIN_START = re.compile(r"(?:[\w-]++(?![^\x00-\x7f]|\\)|[\s.#:>+~*])*+", re.ASCII)
_CLASS = re.compile(r"\.[\w-]+", re.ASCII)
_LOGICAL = ("is", "where", "not", "has")
_STATIC_CLASSES = """
    any-link checked disabled empty enabled first-child first-of-type lang last-child last-of-type
    link nth-child nth-last-child nth-last-of-type nth-of-type only-child only-of-type root scope
"""
# Valid, but never true of the text of a page at rest.
_OTHER_CLASSES = """
    active after autofill before default dir first-letter first-line focus focus-visible
    focus-within fullscreen host host-context hover in-range indeterminate invalid modal open
    optional out-of-range placeholder-shown popover-open read-write required state target
    user-invalid user-valid valid visited -webkit-any-link -webkit-autofill
"""


class Names(NamedTuple):
    """Tags, `.classes` and `#ids`, by which most selectors are dismissed unparsed."""

    on_page: frozenset[str]
    on_subjects: frozenset[str]  # of the elements whose style is wanted


@dataclass(frozen=True)
class Selector:
    text: str
    specificity: Specificity
    _compiled: Any

    def matches(self, node: Node) -> bool:
        node.steps[0] = 0
        return bool(self._compiled.test(node))


class _MeteredNode(cssselect2.ElementWrapper):  # type: ignore[misc]
    """Counts walks through the tree: cssselect2 backtracks, which can take exponential time."""

    def __init__(self, etree_element: Element, parent: Node, *args: Any, **kwargs: Any) -> None:
        super().__init__(etree_element, parent, *args, **kwargs)
        self.steps: list[int] = parent.steps if parent else [0]  # one counter for the tree

    def _step(self) -> None:
        self.steps[0] += 1
        if self.steps[0] > limits.SELECTOR_STEPS:
            raise limits.LimitError("takes too long to match")

    @property
    def ancestors(self) -> Iterator[Node]:
        self._step()
        node = self
        while node := node.parent:
            yield node

    @property
    def previous_siblings(self) -> Iterator[Node]:
        self._step()
        node = self
        while node := node.previous:
            yield node

    def iter_children(self) -> Iterator[Node]:
        self._step()
        yield from super().iter_children()


def nodes_down_to(path: Iterable[Element]) -> list[Node]:
    """Wrap a path from `html` down. Wrappers cache, so wrap again after a change."""
    root, *rest = path
    nodes = [_MeteredNode.from_html_root(root)]
    for element in rest:
        nodes.append(next(n for n in nodes[-1].iter_children() if n.etree_element is element))
    return nodes


def find(root: Element, selector: str) -> Element | None:
    """The first element that one of our own selectors matches."""
    tokens = tokenise(selector)
    if not _required_names(tokens) <= names_of(root.iter()):
        return None
    node = cssselect2.ElementWrapper.from_html_root(root).query(selector)
    return node.etree_element if node else None


def names_of(elements: Iterable[Element]) -> frozenset[str]:
    names = set()
    for element in elements:
        names.add(element.tag)
        names.update(f".{name}" for name in element.get("class", "").split())
        if "id" in element.attrib:
            names.add(f"#{element.get('id')}")
    return frozenset(names)


def compile_selectors(text: str, names: Names) -> list[Selector]:
    """Those in a selector list that could match. One invalid selector voids the list."""
    if all(_needs_an_absent_class(piece, names) for piece in text.split(",")):
        return []
    tokens = tokenise(text)
    candidates = [part for part in split_commas(tokens) if _could_match(part, names)]
    if not candidates or not is_valid(tokens):
        return []
    selectors = []
    for part in candidates:
        try:
            (compiled,) = cssselect2.compile_selector_list(_translate(part))
        # It generates Python source, which a long or odd selector can make uncompilable.
        except (ValueError, SyntaxError, RecursionError, MemoryError, NotImplementedError):
            continue
        if not compiled.never_matches:
            selectors.append(Selector(serialise(part).strip(), compiled.specificity, compiled))
    return selectors


def is_valid(tokens: list[Token]) -> bool:
    return bool(_translate_if_valid(tokens))


def subject_names(tokens: list[Token]) -> set[str]:
    """Every name by which a selector list picks its subjects, whatever else it asks of them."""
    names = set()
    for part in split_commas(tokens):
        subject = _subject(part)
        if "::" in serialise(subject) or {"before", "after"} & set(map(keyword, subject)):
            continue
        names |= _required_names(subject)
        for token in subject:
            if keyword(token) == "root":
                names.add("html")
            elif function_name(token) in ("is", "where"):
                names |= subject_names(token.arguments)
    return names


def nest(selector: str, parent: str) -> str:
    """A nested rule's selector list, written so that it stands alone."""
    parts = []
    for part in split_commas(tokenise(selector)):
        text = _replace_ampersands(part, parent).strip()
        starts_with_combinator = text.startswith((">", "+", "~"))
        is_relative = starts_with_combinator or text == serialise(part).strip()
        parts.append(f":is({parent}) {text}" if text and is_relative else text)
        _check_length(parts)
    return ", ".join(parts)


def _replace_ampersands(tokens: list[Token], parent: str) -> str:
    pieces = []
    for token in tokens:
        if token == "&":
            pieces.append(f":is({parent})")
            _check_length(pieces)
        elif function_name(token) in _LOGICAL:
            pieces.append(f"{token.name}({_replace_ampersands(token.arguments, parent)})")
        else:
            pieces.append(token.serialize())
    return "".join(pieces)


def _check_length(pieces: list[str]) -> None:
    if sum(map(len, pieces)) > limits.SELECTOR_LENGTH:
        raise limits.LimitError(f"nests a selector past {limits.SELECTOR_LENGTH:,} characters")


def _needs_an_absent_class(text: str, names: Names) -> bool:
    """A shortcut past the tokeniser, which spares most of a theme's rules."""
    start = _PLAIN_START.match(text)
    return start is not None and not names.on_page.issuperset(_CLASS.findall(start[0]))


def _could_match(tokens: list[Token], names: Names) -> bool:
    return (
        _required_names(_subject(tokens)) <= names.on_subjects
        and _required_names(tokens) <= names.on_page
    )


def _subject(tokens: list[Token]) -> list[Token]:
    """The last compound of a selector."""
    compound: list[Token] = []
    for token in reversed(tokens):
        if not _is_combinator(token):
            compound.append(token)
        elif compound:
            break
    return compound[::-1]


def _required_names(tokens: list[Token]) -> set[str]:
    names = set()
    previous = ""
    for token in tokens:
        if token.type == "hash":
            names.add(f"#{token.value}")
        elif token.type == "ident" and previous != ":":
            names.add(f".{token.value}" if previous == "." else token.lower_value)
        previous = token.value if token.type == "literal" else ""
    return names


def _translate_if_valid(tokens: list[Token]) -> str:
    try:
        text = _translate(tokens)
        list(cssselect2.parser.parse(text))
    # Its parser trips over some truncated selectors, and recurses on each step of `:has()`.
    except (ValueError, AttributeError, RecursionError):
        return ""
    return text


def _translate(tokens: list[Token]) -> str:
    """Reword a selector in the pseudo-classes that cssselect2 knows. Raises ValueError."""
    pieces = []
    colons = 0
    for token in tokens:
        if token == ":":
            colons += 1
            continue
        if colons:
            pieces.append(":" + _pseudo(token, is_element=colons > 1))
        else:
            pieces.append(":root" if token == "&" else token.serialize())
        colons = 0
    return "".join(pieces) + ":" * colons


def _step_by_step(tokens: list[Token]) -> str:
    """cssselect2 anchors only a single step of `:has()`, so `> a b` becomes `> a:has(b)`."""
    steps, combinator = [], ""
    for is_combinator, run in groupby(tokens, _is_combinator):
        if is_combinator:
            combinator = serialise(run).strip()
        else:
            steps.append(combinator + _translate(list(run)))
            combinator = ""
    if combinator or not 0 < len(steps) <= limits.BRACKET_DEPTH:
        raise ValueError("not a relative selector")
    return ":has(".join(steps) + ")" * (len(steps) - 1)


def _is_combinator(token: Token) -> bool:
    return token.type == "whitespace" or token in (">", "+", "~")


def _pseudo(token: Token, is_element: bool) -> str:
    name = keyword(token) or function_name(token)
    if is_element and name and not name.startswith(("-moz-", "-ms-")):
        return _NEVER
    if name in ("is", "where") and token.type == "function":
        valid = filter(None, map(_translate_if_valid, split_commas(token.arguments)))
        return f"{name}({','.join(valid) or ':' + _NEVER})"
    if name == "not" and significant(children(token)):
        return f"not({_translate(token.arguments)})"
    if name == "has" and token.type == "function":
        return f"has({','.join(map(_step_by_step, split_commas(token.arguments)))})"
    if name in _STATIC_CLASSES.split():
        return serialise([token])
    if name in ("defined", "read-only") or (
        name == "dir" and only_keyword(children(token)) == "ltr"
    ):
        return _ALWAYS
    if name in _OTHER_CLASSES.split():
        return _NEVER
    raise ValueError("not a pseudo-class")
