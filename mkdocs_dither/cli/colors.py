"""`mkdocs-dither colors` prints what was read from the site, and from where."""

import json
from pathlib import Path

import click

from mkdocs_dither.cli import chosen_project, config_option, page_option
from mkdocs_dither.colour.inks.brand import find_brand
from mkdocs_dither.colour.scheme import ROLES, PageColours, Rgb, Scheme, to_hex
from mkdocs_dither.discover.sample import read_project
from mkdocs_dither.pipeline.builder import Builder


@click.command()
@config_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of swatches.")
@page_option
def colors(as_json: bool, page: Path | None) -> None:
    """Print each scheme's colours and where each came from."""
    colours = read_project(Builder(chosen_project()), page)
    click.echo(json.dumps(_as_data(colours), indent=2) if as_json else _as_text(colours))


def _groups(colours: PageColours) -> list[list[Scheme]]:
    """Groups the schemes that differ only in when they show."""
    groups: dict[object, list[Scheme]] = {}
    for scheme in colours.schemes:
        groups.setdefault((scheme.name, *_colours(scheme).values()), []).append(scheme)
    return list(groups.values())


def _colours(scheme: Scheme) -> dict[str, str | None]:
    return {role: to_hex(rgb) if (rgb := getattr(scheme, role)) else None for role in ROLES}


def _as_data(colours: PageColours) -> dict[str, object]:
    schemes = [
        {
            "name": group[0].name,
            "mode": group[0].mode,
            **_colours(group[0]),
            "brand": to_hex((brand := find_brand(group[0])).colour),
            "origins": {**group[0].origins, "brand": brand.reason},
            "when": [{"selector": scheme.selector, "media": scheme.media} for scheme in group],
        }
        for group in _groups(colours)
    ]
    return {"theme": colours.theme, "schemes": schemes, "notes": list(colours.notes)}


def _as_text(colours: PageColours) -> str:
    lines = [f"Theme: {colours.theme}"]
    for group in _groups(colours):
        scheme = group[0]
        title = click.style(f"{scheme.name} ({scheme.mode})", bold=True)
        lines += ["", f"{title}, {', or '.join(map(_condition, group))}"]
        for role in ROLES:
            if rgb := getattr(scheme, role):
                lines.append(_line(role, rgb, scheme.origins[role]))
        lines.append(_line("brand", *find_brand(scheme)))
    if colours.notes:
        lines += ["", *colours.notes]
    return "\n".join(lines)


def _line(role: str, colour: Rgb, origin: str) -> str:
    swatch = click.style("   ", bg=colour)
    return f"  {swatch} {role:<9} {to_hex(colour)}  {click.style(origin, dim=True)}"


def _condition(scheme: Scheme) -> str:
    tests = [test for test in (scheme.selector, scheme.media) if test not in ("", "body")]
    return f"when {' and '.join(tests)}" if tests else "by default"
