"""What goes into the editors of YAML and TOML, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Listing:
    """A change to `backgrounds`, which puts one entry first."""

    entries: list[object]  # the whole new list, as a user would write it
    position: int | None  # where the first stood in the site's list; None if it is new
    own: Mapping[str, object]  # the changes to the values that it sets for itself


@dataclass(frozen=True)
class Changes:
    options: Mapping[str, object]
    listing: Listing | None = None

    @property
    def with_backgrounds(self) -> dict[str, object]:
        return {**({"backgrounds": self.listing.entries} if self.listing else {}), **self.options}


@dataclass(frozen=True)
class Paste:
    text: str
    where: str  # a sentence that says where it goes


def in_place_of(name: str, first: int, last: int) -> str:
    """Lines count from 1."""
    lines = f"line {first}" if first == last else f"lines {first} to {last}"
    return f"Paste it in place of {lines} of {name}."
