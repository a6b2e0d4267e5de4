"""Works out an SVG's CSS as a browser in light mode does, and leaves only what resvg reads."""

from collections.abc import Iterator
from math import inf
from xml.etree.ElementTree import Element, tostring

import turbohtml
from coloraide import Color

from mkdocs_dither.colour.css.calc import quantity
from mkdocs_dither.colour.css.cascade import Candidate, Cascade, Rank
from mkdocs_dither.colour.css.colours import Context, parse_colour
from mkdocs_dither.colour.css.declarations import Declaration
from mkdocs_dither.colour.css.style import Style
from mkdocs_dither.colour.css.stylesheets import load_stylesheets
from mkdocs_dither.colour.css.tokens import (
    Token,
    function_name,
    keyword,
    only_keyword,
    serialise,
    significant,
    uses_var,
)
from mkdocs_dither.media.svg_transforms import UndrawableError, Values

COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
# The first words of the properties that change a drawing.
FAMILIES = """
    alignment baseline clip color direction display dominant fill filter flood font isolation
    letter lighting marker mask mix opacity overflow paint shape stop stroke text visibility word
    writing
"""
GEOMETRY = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "d")
SHAPES = ("rect", "circle", "ellipse", "path", "image")  # whose geometry CSS may set
FILTERS = "blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia"
ALWAYS_READ = (*COLOURS, "transform-origin")  # of attributes; others only if they hold a function
RESETS = ("initial", "unset", "revert")
ENTRANCES = ("opacity", "visibility", "stroke-dashoffset", "transform")  # what animations reveal by
AS_ATTRIBUTE = Rank(False, False, (-inf,), (0, 0, 0), 0, (0, 0))  # below every rule


def flatten_styles(root: Element) -> Iterator[tuple[Element, Values]]:
    """Gives each element its own plain values, and yields it with all of them, parents first."""
    tree = turbohtml.parse_xml(tostring(root, "unicode")).select("svg")[0]
    sheets = load_stylesheets(tree, lambda _: None)
    cascade = Cascade(sheets, mentioning=("",))
    for sheet in root.iter("style"):
        sheet.text = ""
    waiting: list[tuple[Element, turbohtml.Element, Style | None]] = [(root, tree, None)]
    while waiting:
        element, node, parent = waiting.pop()
        candidates = cascade.candidates(node)
        for name, text in list(element.items()):
            if name in ALWAYS_READ or ("(" in text and _is_drawn(name, element)):
                declaration = Declaration(name, element.attrib.pop(name))
                candidates[name].append(Candidate(AS_ATTRIBUTE, declaration, name, ()))
        style = Style(cascade, candidates, parent, prefers_dark=False)
        # The weakest first, so that a shorthand and its longhands keep their order.
        names = sorted(candidates, key=lambda name: candidates[name][0].rank)
        values = {name: style.specified(name, _is_valid).tokens for name in names}
        values = {name: each for name, each in values.items() if only_keyword(each) != "revert"}
        if only_keyword(values.get("display", [])) == "none":
            element.set("style", "display:none")
            continue
        if element is root:
            root.set("background-color", _hex(style.background.colour))
        _write(element, values, style)
        yield element, values
        nodes = (each for each in node.children if isinstance(each, turbohtml.Element))
        waiting += [(*pair, style) for pair in zip(element, nodes, strict=True)]
    if refused := sheets.refused + cascade.refused:
        raise UndrawableError(f"in its CSS, {refused[0]}")


def _write(element: Element, values: Values, style: Style) -> None:
    """Writes the values as a `style`. resvg does the inheriting, also through `<use>`."""
    timing = [*values.get("animation", []), *values.get("animation-fill-mode", [])]
    if {"forwards", "both"} & set(map(keyword, timing)) and values.keys() & ENTRANCES:
        raise UndrawableError("it is revealed by an `animation`")
    declarations = []
    for name, tokens in values.items():
        if not _is_drawn(name, element):
            continue
        element.attrib.pop(name, None)
        if (word := only_keyword(tokens)) in RESETS:
            text = {"fill": "black", "stroke": "none"}.get(name, "") if word == "initial" else ""
        else:
            text = "".join(_plain(token, name, style) for token in tokens).strip()
        if name in GEOMETRY:
            element.set(name, text)
        elif text:
            declarations.append(f"{name.replace('mask-image', 'mask')}:{text}")
    element.set("style", ";".join(declarations))


def _plain(token: Token, name: str, style: Style) -> str:
    """Writes a colour in hex and a sum as its result."""
    function = function_name(token)
    may_be_colour = function or (name in COLOURS and keyword(token) != "currentcolor")
    if may_be_colour and (colour := parse_colour([token], style.context)) is not None:
        return _hex(colour)
    if function in ("", "url"):
        return serialise([token])
    if name == "d" and function == "path":
        return "".join(each.value for each in token.arguments if each.type == "string")
    if name == "filter" and function in FILTERS.split():
        return f"{function}({''.join(_plain(each, name, style) for each in token.arguments)})"
    try:
        return "{:f}{}".format(*quantity(token, {}))
    except ValueError:
        raise UndrawableError(f"it uses `{function}()` in `{name}`") from None


def _hex(colour: Color) -> str:
    return colour.convert("srgb").clip().to_string(hex=True)


def _is_drawn(name: str, element: Element) -> bool:
    if name in GEOMETRY:
        return element.tag in SHAPES
    return name.partition("-")[0] in FAMILIES.split()


def _is_valid(declaration: Declaration) -> bool:
    """Tells whether a browser would keep it. Where one is dropped, an earlier one wins."""
    tokens = significant(declaration.value)
    if declaration.name not in COLOURS or not tokens or uses_var(tokens):
        return bool(tokens)
    return (
        only_keyword(tokens) in ("none", "context-fill", "context-stroke", "inherit", *RESETS)
        or "url" in (tokens[0].type, function_name(tokens[0]))
        or parse_colour(tokens, Context()) is not None
    )
