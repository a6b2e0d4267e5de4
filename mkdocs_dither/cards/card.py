"""What a card is made from. A warm build hashes these without importing Pillow."""

from dataclasses import dataclass

WIDTH, HEIGHT = 1200, 630  # px
LAND_HEIGHT = 300


@dataclass(frozen=True)
class Words:
    title: str  # empty on the home page
    site_name: str
    description: str = ""
