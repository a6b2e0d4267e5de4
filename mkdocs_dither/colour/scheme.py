"""Records colour schemes as a browser shows them. Importing this costs a warm build nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Rgb = tuple[int, int, int]  # sRGB, 0 to 255, already composited on the ground
Inks = tuple[Rgb, Rgb, Rgb]  # the rim, the body and the haze
Mode = Literal["light", "dark"]
SkyChoice = Literal["auto", "night", "day"]

# The `colors` option: "any", "light" or "dark", then a role, then CSS as the user typed it.
Overrides = Mapping[str, Mapping[str, str]]
ROLES = ("ground", "text", "link", "muted", "primary", "accent", "secondary", "tertiary", "sky")


@dataclass(frozen=True)
class Scheme:
    name: str
    mode: Mode
    ground: Rgb
    text: Rgb
    link: Rgb
    muted: Rgb
    primary: Rgb | None = None
    accent: Rgb | None = None
    secondary: Rgb | None = None  # only ever set by the `colors` option
    tertiary: Rgb | None = None  # likewise
    sky: Rgb | None = None  # likewise
    header: Rgb | None = None  # the background of the theme's header, which no option changes
    body_text: Rgb | None = None  # `color` on body itself, which the layer inherits
    selector: str = "body"  # matches body while this scheme shows; plain "body" is the catch-all
    media: str = ""  # a media query that must also hold, such as "(prefers-color-scheme: dark)"
    origins: Mapping[str, str] = field(default_factory=dict)  # role: file and selector, or option
    fallbacks: tuple[str, ...] = ()  # of the primary, link and accent: those the site never set
    borrowed_brand: Rgb | None = None  # another scheme's, where the site set none for this one

    @property
    def colours(self) -> tuple[Rgb | None, ...]:
        """Gives all that was read, the ground first. Schemes that look alike have the same."""
        return (*(getattr(self, role) for role in ROLES), self.body_text, self.header)

    @property
    def is_conditional(self) -> bool:
        return (self.selector, self.media) != ("body", "")


@dataclass(frozen=True)
class PageColours:
    """Holds all that was learnt from a page and its stylesheets."""

    schemes: tuple[Scheme, ...]  # light before dark
    theme: str  # a key of `themes.THEMES`, or "generic"
    column_is_stock: bool = True  # False if the site's CSS may resize the theme's text column
    notes: tuple[str, ...] = ()  # what could not be resolved, and the option to set
    obstacles: tuple[str, ...] = ()  # what would hide or displace the wallpaper, and the fix


def is_dark(ground: Rgb) -> bool:
    """Tells whether white text has more contrast on it than black, by WCAG's luminance."""
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in ground)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.179


def to_hex(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
