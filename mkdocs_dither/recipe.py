"""What the engine is asked to draw. A warm build hashes these without importing numpy."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Pattern = Literal["noise", "blue", "bayer"]
# `window` fills a screen or a poster. `strip` is a low landscape under a clear sky, and repeats
# sideways. `corners` is two small landforms, one for each lower corner of a window. `sky` is the
# lit picture behind a hero, a panel or a card: a strip whose light rises behind the words.
Composition = Literal["window", "strip", "corners", "sky"]
LandName = Literal["auto", "sand", "range", "forest", "lake", "coast"]

SCANLINE_DIMMING = 0.35  # the share of a dot that a full-strength scanline takes away


@dataclass(frozen=True)
class Recipe:
    """Everything that decides where a picture's dots fall, apart from its size."""

    field: str  # a built-in name, an entry point's name, or "/absolute/file.py:function"
    seed: int = 0  # 0 to 2**32 - 1
    intensity: float = 1.0  # scales dot density; 0 to 4
    pattern: Pattern = "noise"
    stars: float = 1.0  # strength, 0 to 1
    vignette: float = 1.0  # strength, 0 to 1
    text: str = ""
    text_option: str = "text"  # or "site_name": where `text` came from, for messages
    font: str = ""  # an absolute path; empty for the default font
    mask: str = ""  # an absolute path; replaces `text`
    image: str = ""  # an absolute path: the picture that `photo` draws
    emblem: str = ""  # an absolute path: a logo that rises behind the far ridge
    # The logo itself will be laid over the picture, which so has its glow but none of its dots.
    emblem_is_overlaid: bool = False
    on_paper: bool = False  # the inks are darker than the ground
    land: LandName = "auto"  # with `auto`, the seed picks among those that suit the field


class Sheet(NamedTuple):
    """The size and composition of a picture. A `window` taller than wide is a portrait."""

    columns: int
    rows: int
    dot_size: int = 2  # CSS pixels to a dot's side
    composition: Composition = "window"
    room: int = 0  # of a `sky`: the CSS px at its foot that no words cover
    is_backlit: bool = False  # of a `sky`: a screenshot stands in its middle, before the light

    @property
    def portrait(self) -> bool:
        return self.rows > self.columns


class Framing(NamedTuple):
    """How a picture is cropped to a window. All values are fractions of the sheet, 0 to 1.

    The sheet's `anchor` is pinned to the same fraction of the window. The sheet, shrunk about
    that point to `subject`, is always in view, even where the rest then falls short of the
    window; so a picture with a subject must fade to nothing at its edges.
    """

    anchor: tuple[float, float] = (0.5, 0.5)
    subject: tuple[float, float] | None = None
