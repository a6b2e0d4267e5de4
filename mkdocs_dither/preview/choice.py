"""From the page's controls to plugin options, and from those to YAML."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from os.path import relpath
from pathlib import Path
from textwrap import indent

import yaml

from mkdocs_dither.build.project import Project
from mkdocs_dither.errors import suggest
from mkdocs_dither.fields.catalog import own_file
from mkdocs_dither.naming import number_of
from mkdocs_dither.options import values
from mkdocs_dither.options.backgrounds import Entry
from mkdocs_dither.options.settings import Settings, read_settings
from mkdocs_dither.preview.studio import Studio

PASSES = ("grain", "stars", "vignette", "scanlines")
# The only options that a request may set. None of them names a file.
CONTROLS = ("seed", "hue", "intensity", "pattern", "contrast", *PASSES, "motion")


def site_values(project: Project) -> dict[str, object]:
    """Where each control starts."""
    start = {name: getattr(project.settings, name) for name in CONTROLS}
    return start | {"seed": number_of(project.name)} if start["seed"] is None else start


def chosen_project(studio: Studio, query: Mapping[str, str]) -> Project:
    """The site with one background, the offer named by `field`, and the controls."""
    given = values.mapping("", query, ("field", *CONTROLS), "Use the page's controls.")
    label = str(given.pop("field", next(iter(studio.offers))))
    if label not in studio.offers:
        raise values.refuse("field", label, suggest(label, studio.offers))
    project, entry = studio.project, studio.offers[label]
    options = site_values(project) | dict(entry.choices) | given
    options |= {"backgrounds": [_as_option(entry, project.base)], "variations": 1}
    site = project.settings
    chosen = read_settings(options, project.base)
    chosen = replace(chosen, colors=site.colors, dot_size=site.dot_size, fps=site.fps)
    return replace(project, settings=chosen)


def as_yaml(project: Project, settings: Settings) -> str:
    """Right whether it replaces the site's options or is merged into them."""
    options: dict[str, object] = {
        "backgrounds": [_as_option(entry, project.base) for entry in settings.backgrounds],
        "variations": settings.variations,
    }
    for name in (*CONTROLS, "fps", "dot_size"):
        value = getattr(settings, name)
        if {value, getattr(project.settings, name)} != {getattr(Settings(), name)}:
            options[name] = _as_typed(name, value)
    by_mode = {mode: dict(roles) for mode, roles in settings.colors.items() if roles}
    if by_mode:
        options["colors"] = {**by_mode.pop("any", {}), **by_mode}
    text = yaml.dump(options, Dumper=_Indented, sort_keys=False, allow_unicode=True, width=2**16)
    search = "  - search\n" if "plugins" not in project.config else ""  # MkDocs' default
    return f"plugins:\n{search}  - dither:\n{indent(text, ' ' * 6)}"


class _Indented(yaml.SafeDumper):
    """Writes YAML as mkdocs.yml files have it, with each list indented under its key."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        # Escaped, text with a line break stays on one line, where indenting cannot alter it.
        return super().represent_scalar(tag, value, style if value.isprintable() else '"')


def _as_typed(name: str, value: object) -> object:
    if name in PASSES and value in (0, 1):
        return bool(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def _as_option(entry: Entry, base: Path) -> object:
    """The entry as a user writes it, less the values that the controls stand for."""
    field = entry.field
    if own := own_file(field):
        with suppress(ValueError):  # on another drive
            field = f"{Path(relpath(own[0], base.resolve())).as_posix()}:{own[1]}"
    extras = {
        "name": entry.name if entry.name != field.rpartition(":")[2] else "",
        "text": entry.text,
        "font": entry.font and _from(base, Path(entry.font)),
        "mask": entry.mask and _from(base, Path(entry.mask)),
    }
    given = {key: value for key, value in extras.items() if value}
    return {"field": field, **given} if given else field


def _from(base: Path, path: Path) -> str:
    return (path.relative_to(base) if path.is_relative_to(base) else path).as_posix()
