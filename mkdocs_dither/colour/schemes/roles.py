"""Gives the colour of each role in one view of a page, with the `colors` option applied last."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from coloraide import Color

from mkdocs_dither.colour.css.colours import system_colour
from mkdocs_dither.colour.css.style import BROWSER_DEFAULT, Paint, Style
from mkdocs_dither.colour.inks.sky import readable_night
from mkdocs_dither.colour.scheme import Mode, Overrides, Rgb, Scheme, is_dark, to_hex
from mkdocs_dither.colour.schemes.page import PageView
from mkdocs_dither.errors import DitherError
from mkdocs_dither.themes import Theme


class NotedScheme(NamedTuple):
    scheme: Scheme  # not yet named, nor tied to a selector
    notes: tuple[str, ...]


def scheme_of(view: PageView, theme: Theme, overrides: Overrides) -> NotedScheme:
    ground, ground_origin, ground_note = _ground(view.paragraph)
    shared, notes = _overridden(view, overrides, "any")
    provisional = _over(shared["ground"].colour, ground) if "ground" in shared else ground
    specific, more_notes = _overridden(view, overrides, _mode(provisional))
    chosen = shared | specific
    notes += more_notes
    if paint := chosen.pop("ground", None):
        ground, ground_origin = _over(paint.colour, ground), paint.origin
    elif ground_note:
        notes.append(ground_note)

    paints = {"text": view.paragraph.colour, "link": view.link.colour}
    for role in ("muted", "primary", "accent"):
        if paint := _first(view, getattr(theme, role)):
            paints[role] = paint
    # A theme that sets its links in the text's colour shows its accent in their underline.
    if "accent" not in paints and (underline := view.link.underline):
        paints["accent"] = underline
    paints |= chosen
    paints.setdefault("muted", paints["text"])
    if "primary" not in paints and theme.primary and theme.is_known:
        notes.append(f"`{theme.primary[0]}` is not a colour. Set `colors.primary`.")

    colours = {role: _over(paint.colour, ground) for role, paint in paints.items()}
    origins = {"ground": ground_origin} | {role: paint.origin for role, paint in paints.items()}
    scheme = Scheme(
        name="",
        mode=_mode(ground),
        ground=ground,
        text=colours["text"],
        link=colours["link"],
        muted=colours["muted"],
        primary=colours.get("primary"),
        accent=colours.get("accent"),
        secondary=colours.get("secondary"),
        tertiary=colours.get("tertiary"),
        sky=colours.get("sky"),
        header=next((_ground(view.probes[s])[0] for s in theme.header if s in view.probes), None),
        body_text=_over(view.body.colour.colour, ground),
        origins=origins,
    )
    if scheme.sky and (darker := readable_night(scheme.sky)) != scheme.sky:
        notes.append(
            f"`colors.sky`: {to_hex(scheme.sky)} is too light for a night sky's white words, so "
            f"{to_hex(darker)} is used. Give a darker colour, or give the hero `sky: day`."
        )
    return NotedScheme(scheme, tuple(notes))


def check_overrides(overrides: Overrides, views: list[PageView]) -> None:
    """Refuses an override that is a colour in no view, even if its mode never shows."""
    for mode, roles in overrides.items():
        for role, text in roles.items():
            option = _option(mode, role)
            if any(view.paragraph.evaluate(text, option) for view in views):
                continue
            fix = (
                "Define the custom property as a colour on `:root` or `body`, in a local "
                "stylesheet, or write the colour itself."
                if "var(" in text.lower()
                else 'Use a CSS colour, such as "#38bdf8" or oklch(62% 0.19 280), or var(--token).'
            )
            raise DitherError(f"`{option}`: `{text}` is not a colour in any scheme. {fix}")


def _option(mode: str, role: str) -> str:
    return f"colors.{role}" if mode == "any" else f"colors.{mode}.{role}"


def _overridden(
    view: PageView, overrides: Overrides, mode: str
) -> tuple[dict[str, Paint], list[str]]:
    paints, notes = {}, []
    roles: Mapping[str, str] = overrides.get(mode, {})
    for role, text in roles.items():
        option = _option(mode, role)
        if paint := view.paragraph.evaluate(text, option):
            paints[role] = Paint(paint.colour, f"option {option}")
        else:
            notes.append(
                f"`{option}`: `{text}` is not a colour in every scheme, and is ignored where it "
                "is not. Give var() a fallback."
            )
    return paints, notes


def _first(view: PageView, sources: Iterable[str]) -> Paint | None:
    for source in sources:
        if source in view.probes:
            return view.probes[source].colour
        if source.startswith("--") and (paint := view.paragraph.evaluate(f"var({source})", source)):
            return paint
    return None


def _ground(element: Style) -> tuple[Rgb, str, str]:
    """Blends the backgrounds under an element, and gives the result, its origin and a note."""
    styles = [element]
    while styles[-1].parent:
        styles.append(styles[-1].parent)
    ground = _over(system_colour("canvas", styles[-1].dark), (0, 0, 0))
    origin = BROWSER_DEFAULT
    note = "No stylesheet sets the page's background. If it has one, set `colors.ground`."
    for style in reversed(styles):
        for paint in (style.background, style.gradient):
            if paint and paint.colour.alpha(nans=False) > 0:
                ground, origin, note = _over(paint.colour, ground), paint.origin, ""
                if paint is style.gradient:
                    note = "The page's background is a gradient. Set `colors.ground`."
    return ground, origin, note


def _over(colour: Color, ground: Rgb) -> Rgb:
    """Composites as browsers do: clipped to sRGB, in eight bits, without linearising."""
    alpha = colour.alpha(nans=False)
    red, green, blue = (
        int(int(max(0, min(channel, 1)) * 255 + 0.5) * alpha + below * (1 - alpha) + 0.5)
        for channel, below in zip(colour.convert("srgb").coords(nans=False), ground, strict=True)
    )
    return red, green, blue


def _mode(ground: Rgb) -> Mode:
    return "dark" if is_dark(ground) else "light"
