"""`mkdocs-dither colors`: what was read from the site, and from where."""

import json
from typing import Any

import click

from mkdocs_dither.build.probe import open_site
from mkdocs_dither.cli import config_file, config_option
from mkdocs_dither.schemes.reading import read_page
from mkdocs_dither.schemes.scheme import ROLES, Reading, Scheme, to_hex


@click.command()
@config_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of swatches.")
def colors(as_json: bool) -> None:
    """Print each scheme's colours and where each came from."""
    config, html, fetch = open_site(config_file())
    plugin: Any = config.plugins.get("dither")
    reading = read_page(html, fetch, plugin.settings.colors if plugin else {})
    click.echo(json.dumps(_as_data(reading), indent=2) if as_json else _as_text(reading))


def _looks(reading: Reading) -> list[list[Scheme]]:
    """Schemes that differ only in when they show are listed as one."""
    looks: dict[object, list[Scheme]] = {}
    for scheme in reading.schemes:
        looks.setdefault((scheme.name, *_colours(scheme).values()), []).append(scheme)
    return list(looks.values())


def _colours(scheme: Scheme) -> dict[str, str | None]:
    return {role: to_hex(rgb) if (rgb := getattr(scheme, role)) else None for role in ROLES}


def _as_data(reading: Reading) -> dict[str, object]:
    schemes = [
        {
            "name": look[0].name,
            "mode": look[0].mode,
            **_colours(look[0]),
            "origins": dict(look[0].origins),
            "when": [{"selector": scheme.selector, "media": scheme.media} for scheme in look],
        }
        for look in _looks(reading)
    ]
    return {"theme": reading.theme, "schemes": schemes, "notes": list(reading.notes)}


def _as_text(reading: Reading) -> str:
    lines = [f"Theme: {reading.theme}"]
    for look in _looks(reading):
        scheme = look[0]
        title = click.style(f"{scheme.name} ({scheme.mode})", bold=True)
        lines += ["", f"{title}, {', or '.join(map(_condition, look))}"]
        for role in ROLES:
            if rgb := getattr(scheme, role):
                swatch = click.style("   ", bg=rgb)
                origin = click.style(scheme.origins[role], dim=True)
                lines.append(f"  {swatch} {role:<9} {to_hex(rgb)}  {origin}")
    if reading.notes:
        lines += ["", *reading.notes]
    return "\n".join(lines)


def _condition(scheme: Scheme) -> str:
    tests = [test for test in (scheme.selector, scheme.media) if test not in ("", "body")]
    return f"when {' and '.join(tests)}" if tests else "by default"
