"""What a card is made from. A warm build hashes these without importing Pillow."""

from typing import NamedTuple

WIDTH, HEIGHT = 1200, 630  # px
LAND_HEIGHT = 300


class Words(NamedTuple):
    title: str  # empty on the home page
    site_name: str
    description: str = ""
