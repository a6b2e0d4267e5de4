"""Draws an SVG from its own text alone, as a browser does in an `<img>`."""

import json
import re
import subprocess
import sys
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from PIL import Image, ImageFont

from mkdocs_dither.media.svg_variables import resolve_variables

# Px of the longer side, whatever size the file declares. The second is for a small drawing on a
# large page, as an editor saves it.
SIDES = (960, 2880)
MAX_BYTES = 4 * 2**20
MAX_ELEMENTS = 20_000  # counting an element once for each `<use>` of it
MAX_DEPTH = 100
MAX_EMBEDDED = 16  # images
MAX_SECONDS = 10
RESVG = (
    "import json, sys, resvg_py\n"
    "sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))"
)
GENERIC_FAMILIES = ("font", "serif", "sans_serif", "monospace", "cursive", "fantasy")
OPENING = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*<")


def is_markup(content: bytes) -> bool:
    return bool(OPENING.match(content))


def draw_svg(content: bytes, decode_embedded: Callable[[bytes], Image.Image]) -> Image.Image:
    """Raises ValueError with the cause.

    resvg opens any file that an `href` names. So it is given our own copy of the tree, which has
    no DTD, and no `href` but fragments and PNGs made from what `decode_embedded` returned.
    """
    root = _parse(content)
    _require_bounded(root)
    embedded = 0
    for element in root.iter():
        for key in [key for key in element.attrib if _local(key) == "href"]:
            target, tag = element.attrib.pop(key).strip(), _local(element.tag)
            if tag in ("image", "feImage") and target.lower().startswith("data:"):
                if (embedded := embedded + 1) > MAX_EMBEDDED:
                    raise ValueError(f"it embeds more than {MAX_EMBEDDED} images")
                element.set("href", _data_url(decode_embedded(_payload(target))))
            elif tag not in ("image", "feImage") and target.startswith("#"):
                element.set("href", target)
        # A style sheet's selectors match no prefixed name.
        element.tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
    resolve_variables(root)
    root.set("xmlns", "http://www.w3.org/2000/svg")
    text = tostring(root, "unicode")
    with _fonts_for(root) as fonts:
        for side in SIDES:
            image = _resvg(svg_string=text, width=side, height=side, dpi=96, **fonts)
            if max(image.crop(image.getbbox()).size) > side / 3:
                break
    return image


def _resvg(**arguments: object) -> Image.Image:
    """In a process of its own, as a filter can keep it busy for hours and a pattern abort it."""
    command, given = [sys.executable, "-P", "-c", RESVG], json.dumps(arguments).encode()
    try:
        done = subprocess.run(command, input=given, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise ValueError(f"it takes over {MAX_SECONDS} s to draw") from None
    if done.returncode:
        cause = re.search(r"^\w+Error: (.*\S)", done.stderr.decode(errors="replace"), re.MULTILINE)
        raise ValueError(cause[1] if cause else "it is too complex to draw")
    return Image.open(BytesIO(done.stdout))


def _parse(content: bytes) -> Element:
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
    named = {f"#{each.get('id')}": each for each in root.iter() if "id" in each.attrib}
    waiting, count = [(root, 1)], 0
    while waiting:
        element, depth = waiting.pop()
        if (count := count + 1) > MAX_ELEMENTS:
            raise ValueError(f"it draws more than {MAX_ELEMENTS:,} elements")
        if depth > MAX_DEPTH:
            raise ValueError(f"its elements nest more than {MAX_DEPTH} deep")
        targets = (value.strip() for key, value in element.items() if _local(key) == "href")
        used = [named[each] for each in targets if each in named and _local(element.tag) == "use"]
        waiting += [(child, depth + 1) for child in (*element, *used)]


@contextmanager
def _fonts_for(root: Element) -> Iterator[dict[str, Any]]:
    """Text is set in the installed font that it names, or else in Pillow's, and never dropped."""
    if not any(_local(element.tag) == "text" for element in root.iter()):
        yield {"skip_system_fonts": True}
        return
    font: Any = ImageFont.load_default(16)
    with TemporaryDirectory() as folder:
        Path(folder, "default.ttf").write_bytes(font.font_bytes)
        families = {f"{generic}_family": font.getname()[0] for generic in GENERIC_FAMILIES}
        yield {"font_dirs": [folder], **families}


def _payload(url: str) -> bytes:
    header, _, body = url.partition(",")
    content = unquote_to_bytes(body)
    return b64decode(content + b"==") if header.lower().endswith("base64") else content


def _data_url(image: Image.Image) -> str:
    file = BytesIO()
    image.save(file, "PNG", compress_level=1)
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"


def _local(name: str) -> str:
    return name.rpartition("}")[2]
