"""What is known of a field before anything is drawn. A warm build uses this, so it has no numpy."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mkdocs_dither.recipe import Composition, Framing, LandName

CENTRED = Framing()


@dataclass(frozen=True)
class Field:
    folder: str  # of `fields/`; its `DRAWING` draws the field
    landscape: Framing = CENTRED  # how a window crops it
    portrait: Framing = CENTRED
    star_count: int = 400  # at 1920x1080
    loop_seconds: float = 12  # of its motion, if it reads the phase
    # Those that suit it, for the seed to pick from. With none, it has a land of its own.
    lands: tuple[LandName, ...] = ()
    # Where the seed picks a land that does poorly under a day sky, the one that stands in.
    by_day: Mapping[LandName, LandName] = field(default_factory=dict)
    # Those that are another drawing where the inks are darker than the ground.
    paper_forms: tuple[Composition, ...] = ("sky",)
    takes: tuple[str, ...] = ("land",)  # the keys of a background that it draws from
    needs: tuple[str, ...] = ()  # those of them that it cannot do without
    # For a key, the inputs that mean nothing while that key is given.
    overrides: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    is_all_glow: bool = False  # at night its body ink fills the sky, where a warm one is a fire
    spells_site_name: bool = False  # where it is given no `text`

    def framing(self, portrait: bool) -> Framing:
        return self.portrait if portrait else self.landscape
