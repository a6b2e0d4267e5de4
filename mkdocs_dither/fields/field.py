"""The contract that every field meets. A warm build uses this, so it imports no numpy."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from mkdocs_dither.recipe import Framing

if TYPE_CHECKING:
    from mkdocs_dither.fields.drawing import Drawing

CENTRED = Framing()


@dataclass(frozen=True)
class Field:
    """What is known of a field before anything is drawn."""

    drawing: Callable[[], "Drawing"] = field(repr=False)  # imports the code that draws it
    landscape: Framing = CENTRED  # how a window crops it
    portrait: Framing = CENTRED
    star_count: int = 400  # at 1920x1080
    loop_seconds: float = 12  # of its motion, if it reads the phase
    has_paper_strip: bool = False  # its strip is another drawing where the inks are the darker
    takes: tuple[str, ...] = ()  # the keys of a background that it draws from
    needs: tuple[str, ...] = ()  # those of them that it cannot do without
    # For a key, the inputs that mean nothing while that key is given.
    overrides: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    spells_site_name: bool = False  # where it is given no `text`

    def framing(self, portrait: bool) -> Framing:
        return self.portrait if portrait else self.landscape
