"""Draws an SVG from its own text alone, as a browser does in an `<img>`."""

import json
import re
import subprocess
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from gzip import GzipFile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, tostring

from PIL import Image, ImageFont

from mkdocs_dither.colour.css.tokens import only_keyword, tokenise
from mkdocs_dither.media.svg_styles import flatten_styles
from mkdocs_dither.media.svg_transforms import MOVES, ReferenceBox, UndrawableError, transform_of

# Px of the longer side, whatever size the file declares. The second is for a small drawing on a
# large page, as an editor saves it.
SIDES = (960, 2880)
MAX_BYTES = 4 * 2**20
MAX_ELEMENTS = 20_000  # counting an element once for each `<use>` of it
MAX_DEPTH = 100
MAX_EMBEDDED = 16  # images
MAX_SECONDS = 10
TOO_SLOW = f"it takes over {MAX_SECONDS} s to draw"
NAMESPACE = "http://www.w3.org/2000/svg"
GZIP = b"\x1f\x8b"
NUMBER = re.compile(r"-?\d*\.?\d+(?:e[-+]?\d+)?")
OWN_BOXES = ("fill-box", "content-box", "stroke-box", "border-box")  # of `transform-box`
BARE = "fill:#000;fill-opacity:1;opacity:1;filter:none;clip-path:none;mask:none;stroke:#000"
RESVG = (
    "import json, sys, resvg_py\n"
    "sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))"
)
GENERIC_FAMILIES = ("font", "serif", "sans_serif", "monospace", "cursive", "fantasy")
OPENING = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")


def is_svg(content: bytes) -> bool:
    """Tells markup, plain or compressed as in `.svgz`, from the formats that Pillow reads."""
    return bool(OPENING.match(content)) or content.startswith(GZIP)


def draw_svg(content: bytes, decode_embedded: Callable[[bytes], Image.Image]) -> Image.Image:
    """Draws the SVG, or raises ValueError with the cause.

    resvg opens any file that an `href` names. So it is given our own copy of the tree, which has
    no DTD, and no `href` but fragments and PNGs made from what `decode_embedded` returned.
    """
    root = _parse(content)
    _require_bounded(root)
    _cut_links(root, decode_embedded)
    _require_drawable(root)
    deadline = monotonic() + MAX_SECONDS
    _write_out_css(root, deadline)
    for side in SIDES:
        image = _resvg(root, side, deadline)
        if max(image.crop(image.getbbox()).size) > side / 3:
            break
    return image


def _cut_links(root: Element, decode_embedded: Callable[[bytes], Image.Image]) -> None:
    embedded = 0
    for element in root.iter():
        for key in [key for key in element.attrib if _local(key) == "href"]:
            target, tag = element.attrib.pop(key).strip(), _local(element.tag)
            if tag in ("image", "feImage") and target.lower().startswith("data:"):
                if (embedded := embedded + 1) > MAX_EMBEDDED:
                    raise ValueError(f"it embeds more than {MAX_EMBEDDED} images")
                element.set("href", _data_url(decode_embedded(payload_of(target))))
            elif tag not in ("image", "feImage") and target.startswith("#"):
                element.set("href", target)
        # A style sheet's selectors match no prefixed name.
        element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")


def _require_drawable(root: Element) -> None:
    """Refuses animations and HTML, unless that only blurs the backdrop or has a fallback."""
    for each in set(root.iter("foreignObject")) - set(root.iterfind(".//switch/foreignObject")):
        if "".join(each.itertext()).strip() or "background" in tostring(each, "unicode"):
            raise UndrawableError("it holds HTML in a `<foreignObject>`")
    if root.find(".//*[@attributeName][@fill='freeze']") is not None:
        raise UndrawableError("it is revealed by an animation")


def _write_out_css(root: Element, deadline: float) -> None:
    # What a `<use>` shows takes its variables from the `<use>`, so each gets a copy to style.
    named = _by_fragment(deepcopy(root)) if "var(" in tostring(root, "unicode") else {}
    users = []
    for use in root.iter("use"):
        if use.get("href") in named:
            use[:] = [deepcopy(named[use.attrib["href"]])]
            users.append(use)
    styled = []
    for each in flatten_styles(root):
        _time_left(deadline)  # which raises once there is none
        styled.append(each)
    for number, use in enumerate(users):
        use[0].set("id", f"dither-{number}")
        use.set("href", f"#dither-{number}")
    for element, values in reversed(styled):  # a group's box holds its children as moved
        attribute = element.get("transform", "")
        if values.keys() & MOVES or (attribute and "transform-origin" in values):
            box = _view(root)._replace(left=0, top=0)
            if element is root:  # which turns about its middle, as any box on a page does
                box, values = _view(root), {"transform-origin": tokenise("center"), **values}
            elif only_keyword(values.get("transform-box", [])) in OWN_BOXES:
                box = _box_round(element, root, deadline)
            element.set("transform", transform_of(values, attribute, box))


def _view(root: Element) -> ReferenceBox:
    given = root.get("viewBox") or f"0 0 {root.get('width', 300)} {root.get('height', 150)}"
    numbers = [float(each) for each in NUMBER.findall(given)[:4]]
    missing = [1.0] * (4 - len(numbers))
    return ReferenceBox(*numbers, *missing)


def _box_round(element: Element, root: Element, deadline: float) -> ReferenceBox:
    """Measures an element by drawing it alone, with a view's width of room on every side."""
    view, alone = _view(root), deepcopy(element)
    reach = max(view.width, view.height)
    left, top, unit = view.left - reach, view.top - reach, 3 * reach / SIDES[-1]
    alone.attrib.pop("transform", None)
    for each in alone.iter():
        each.set("style", f"{each.get('style', '')};{BARE};stroke-width:{unit / 9:f}")
    page = Element("svg", viewBox=f"{left} {top} {3 * reach} {3 * reach}")
    SubElement(page, "defs").extend(root)
    page.append(alone)
    x, y, right, bottom = _resvg(page, SIDES[-1], deadline).getbbox() or (0, 0, 0, 0)
    return ReferenceBox(left + x * unit, top + y * unit, (right - x) * unit, (bottom - y) * unit)


def _resvg(root: Element, side: int, deadline: float) -> Image.Image:
    """Draws in a process of its own, as a filter can take hours and a pattern can abort it."""
    root.set("xmlns", NAMESPACE)
    arguments = {"svg_string": tostring(root, "unicode"), "width": side, "height": side, "dpi": 96}
    with _fonts_for(root) as fonts:
        command, given = [sys.executable, "-P", "-c", RESVG], json.dumps(arguments | fonts).encode()
        try:
            limit = _time_left(deadline)
            done = subprocess.run(command, input=given, capture_output=True, timeout=limit)
        except subprocess.TimeoutExpired:
            raise ValueError(TOO_SLOW) from None
    if done.returncode:
        cause = re.search(r"^\w+Error: (.*\S)", done.stderr.decode(errors="replace"), re.MULTILINE)
        raise ValueError(cause[1] if cause else "it is too complex to draw")
    return Image.open(BytesIO(done.stdout))


def _time_left(deadline: float) -> float:
    if (seconds := deadline - monotonic()) <= 0:
        raise ValueError(TOO_SLOW)
    return seconds


def _parse(content: bytes) -> Element:
    if content.startswith(GZIP):
        content = GzipFile(fileobj=BytesIO(content)).read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ValueError(f"it is an SVG of over {MAX_BYTES >> 20} MB")
    try:
        # Expat reads no external entity, and bounds the growth of internal ones.
        root = fromstring(content.lstrip())
    except (ParseError, LookupError) as error:
        raise ValueError(f"its XML is faulty: {error}") from None
    if _local(root.tag) != "svg":
        raise ValueError(f"it is <{_local(root.tag)}>, not <svg>")
    return root


def _require_bounded(root: Element) -> None:
    named, waiting, count = _by_fragment(root), [(root, 1)], 0
    while waiting:
        element, depth = waiting.pop()
        if (count := count + 1) > MAX_ELEMENTS:
            raise ValueError(f"it draws more than {MAX_ELEMENTS:,} elements")
        if depth > MAX_DEPTH:
            raise ValueError(f"its elements nest more than {MAX_DEPTH} deep")
        targets = (value.strip() for key, value in element.items() if _local(key) == "href")
        used = [named[each] for each in targets if each in named and _local(element.tag) == "use"]
        waiting += [(child, depth + 1) for child in (*element, *used)]


def _by_fragment(root: Element) -> dict[str, Element]:
    return {f"#{each.get('id')}": each for each in root.iter() if "id" in each.attrib}


@contextmanager
def _fonts_for(root: Element) -> Iterator[dict[str, Any]]:
    """Gives the arguments that set text in the installed font that it names, or in Pillow's."""
    if not any(_local(element.tag) == "text" for element in root.iter()):
        yield {"skip_system_fonts": True}
        return
    font: Any = ImageFont.load_default(16)
    with TemporaryDirectory() as folder:
        Path(folder, "default.ttf").write_bytes(font.font_bytes)
        families = {f"{generic}_family": font.getname()[0] for generic in GENERIC_FAMILIES}
        yield {"font_dirs": [folder], **families}


def payload_of(url: str) -> bytes:
    """Gives what a `data:` URL holds."""
    header, _, body = url.partition(",")
    content = unquote_to_bytes(body)
    return b64decode(content + b"==") if header.lower().endswith("base64") else content


def _data_url(image: Image.Image) -> str:
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"


def _local(name: str) -> str:
    return name.rpartition("}")[2]
