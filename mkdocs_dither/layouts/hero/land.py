"""The plate at the foot of a hero or a panel."""

from html import escape
from typing import Literal

LandSize = Literal["tall", "low", "slim"]
# The strip's height in CSS px where the plate is 720 px wide or more, and where it is narrower.
# Each is drawn for itself: a field fills its strip, so a crop would slice it, and a strip
# scaled down repeats its subject. hero.css has the same figures.
LAND_HEIGHTS: dict[LandSize, tuple[int, int]] = {
    "tall": (300, 240),
    "low": (150, 150),
    "slim": (80, 80),
}


def land(size: LandSize, picture: str | None = None) -> str:
    """Without a `picture` it shows the page's."""
    named = f' data-picture="{escape(picture)}"' if picture else ""
    return f'<i class="dither-plate dither-land" data-land="{size}"{named} aria-hidden="true"></i>'
