"""`mkdocs-dither colors` prints what was read from the site, and from where."""

import json
from pathlib import Path

import click

from mkdocs_dither.cli import chosen_project, config_option, page_option
from mkdocs_dither.colour.inks.brand import find_brand
from mkdocs_dither.colour.schemes.scheme import ROLES, Reading, Rgb, Scheme, to_hex
from mkdocs_dither.discover.sample import read_project
from mkdocs_dither.pipeline.builder import Builder


@click.command()
@config_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of swatches.")
@page_option
def colors(as_json: bool, page: Path | None) -> None:
    """Print each scheme's colours and where each came from."""
    reading = read_project(Builder(chosen_project()), page)
    click.echo(json.dumps(_as_data(reading), indent=2) if as_json else _as_text(reading))


def _groups(reading: Reading) -> list[list[Scheme]]:
    """Schemes that differ only in when they show are listed as one."""
    groups: dict[object, list[Scheme]] = {}
    for scheme in reading.schemes:
        groups.setdefault((scheme.name, *_colours(scheme).values()), []).append(scheme)
    return list(groups.values())


def _colours(scheme: Scheme) -> dict[str, str | None]:
    return {role: to_hex(rgb) if (rgb := getattr(scheme, role)) else None for role in ROLES}


def _as_data(reading: Reading) -> dict[str, object]:
    schemes = [
        {
            "name": group[0].name,
            "mode": group[0].mode,
            **_colours(group[0]),
            "brand": to_hex((brand := find_brand(group[0])).colour),
            "origins": {**group[0].origins, "brand": brand.reason},
            "when": [{"selector": scheme.selector, "media": scheme.media} for scheme in group],
        }
        for group in _groups(reading)
    ]
    return {"theme": reading.theme, "schemes": schemes, "notes": list(reading.notes)}


def _as_text(reading: Reading) -> str:
    lines = [f"Theme: {reading.theme}"]
    for group in _groups(reading):
        scheme = group[0]
        title = click.style(f"{scheme.name} ({scheme.mode})", bold=True)
        lines += ["", f"{title}, {', or '.join(map(_condition, group))}"]
        for role in ROLES:
            if rgb := getattr(scheme, role):
                lines.append(_line(role, rgb, scheme.origins[role]))
        lines.append(_line("brand", *find_brand(scheme)))
    if reading.notes:
        lines += ["", *reading.notes]
    return "\n".join(lines)


def _line(role: str, colour: Rgb, origin: str) -> str:
    swatch = click.style("   ", bg=colour)
    return f"  {swatch} {role:<9} {to_hex(colour)}  {click.style(origin, dim=True)}"


def _condition(scheme: Scheme) -> str:
    tests = [test for test in (scheme.selector, scheme.media) if test not in ("", "body")]
    return f"when {' and '.join(tests)}" if tests else "by default"
