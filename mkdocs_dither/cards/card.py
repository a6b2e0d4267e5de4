"""What a card is made from. A warm build hashes these without importing Pillow."""

from dataclasses import dataclass

from mkdocs_dither.recipe import Sheet

WIDTH, HEIGHT = 1200, 630  # px
# A feed shows a card at about half its size, where 2 px dots are the site's own fine ones.
LAND = Sheet(WIDTH // 2, 150, 2, "strip")


@dataclass(frozen=True)
class Words:
    title: str  # empty on the home page
    site_name: str
    description: str = ""
