"""What the ink modules hand on. A warm build reads these without importing coloraide."""

from dataclasses import dataclass

from mkdocs_dither.schemes.scheme import Inks, Rgb


@dataclass(frozen=True)
class Sky:
    """The colours of a hero, a panel or a card."""

    colour: Rgb  # behind the text and the land
    header: Rgb  # at the very top edge; `colour`, unless that had to shift for the text's sake
    text: Rgb
    inks: Inks
    on_paper: bool  # the inks are darker than `colour`
