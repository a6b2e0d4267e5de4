"""Converts between sRGB bytes and OKLCH, in which inks are mixed."""

from coloraide import Color

from mkdocs_dither.colour.scheme import Rgb

NEUTRAL_CHROMA = 0.03  # under this a colour reads as grey and has no hue to lend


def oklch(rgb: Rgb) -> tuple[float, float, float]:
    lightness, chroma, hue = as_color(rgb).convert("oklch").coords(nans=False)
    return lightness, chroma, hue


def from_oklch(lightness: float, chroma: float, hue: float) -> Rgb:
    """Converts to sRGB. A colour outside it gives up chroma, and keeps its lightness and hue."""
    colour = Color("oklch", [lightness, chroma, hue]).convert("srgb")
    return as_rgb(colour.fit(method="raytrace", pspace="oklch"))


def arc(hue: float, other: float) -> float:
    """Returns the degrees from `other` to `hue` the short way round, -180 to 180."""
    return (hue - other + 180) % 360 - 180


def contrast(one: Rgb, other: Rgb) -> float:
    return as_color(one).contrast(as_color(other), method="wcag21")


def as_color(rgb: Rgb) -> Color:
    return Color("srgb", [channel / 255 for channel in rgb])


def as_rgb(colour: Color) -> Rgb:
    red, green, blue = (as_byte(channel * 255) for channel in colour.coords())
    return red, green, blue


def as_byte(value: float) -> int:
    return min(255, max(0, round(value)))
