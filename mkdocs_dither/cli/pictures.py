"""What the commands that write one picture share: its size and its file."""

import re
from io import BytesIO
from pathlib import Path
from typing import Any

import click
from PIL import Image

from mkdocs_dither.config.options import values
from mkdocs_dither.errors import blamed_on
from mkdocs_dither.pipeline.writing import write_whole
from mkdocs_dither.render.encode import EFFORT

# Both lossless: anything else smears the dots. More effort gains little on grain.
FORMATS: dict[str, dict[str, Any]] = {
    ".png": {"format": "PNG", "compress_level": 4},
    ".webp": {"format": "WEBP", "lossless": True, "method": 2, "quality": 25},
}
COMPACT: dict[str, Any] = {"compress_level": 9, **EFFORT}  # without grain, effort pays


def _checked_output(_: click.Context, __: click.Parameter, output: Path) -> Path:
    if output.suffix.lower() not in FORMATS:
        raise values.refuse("--output", str(output), "End the name with .png or .webp.")
    return output


output_option = click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_checked_output,
    help="The .png or .webp file to write.",
)


def read_size(size: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", size)
    if not match:
        raise values.refuse("--size", size, "Use a width and a height, such as 1200x630.")
    return int(match[1]), int(match[2])


def write_picture(image: Image.Image, output: Path, is_compact: bool) -> None:
    encoded = BytesIO()
    image.save(encoded, **FORMATS[output.suffix.lower()] | (COMPACT if is_compact else {}))
    with blamed_on("`--output`"):
        write_whole(output.resolve(), encoded.getvalue())  # a link is written through
    click.echo(f"Wrote {output} ({image.width}x{image.height}).")
