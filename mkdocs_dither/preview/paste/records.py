"""Defines what goes into the editors of each kind of file, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Listing:
    """A change to `backgrounds` puts one entry first."""

    entries: list[object]  # the whole new list, as a user would write it
    position: int | None  # where the first stood in the site's list; None if it is new
    own: Mapping[str, object]  # the changes to the values that it sets for itself

    def fits(self, count: int) -> bool:
        """Says whether a written list of this length is the site's list, item for item."""
        return count == len(self.entries) - (self.position is None)


@dataclass(frozen=True)
class Changes:
    options: Mapping[str, object]
    listing: Listing | None = None


@dataclass(frozen=True)
class Paste:
    text: str
    where: str  # a sentence that says where it goes


def in_place_of(name: str, first: int, last: int) -> str:
    """Says which lines to replace, counting from 1."""
    lines = f"line {first}" if first == last else f"lines {first} to {last}"
    return f"Paste it in place of {lines} of {name}."
