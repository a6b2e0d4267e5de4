"""What the preview works with: a project, its colours or samples, and the fields on offer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.metadata import entry_points

from mkdocs_dither.build.builder import Builder
from mkdocs_dither.build.project import Project, load_project
from mkdocs_dither.fields.catalog import BUILT_IN, ENTRY_POINT_GROUP, SELF_CONTAINED
from mkdocs_dither.options.backgrounds import Entry
from mkdocs_dither.poster import DEFAULT_TEXT, NIGHT, PAPER
from mkdocs_dither.preview.paste.in_toml import TomlOptions
from mkdocs_dither.preview.paste.in_yaml import YamlOptions
from mkdocs_dither.schemes.scheme import Mode, Scheme

NO_SITE = "There is no mkdocs.yml here, so these colours are samples. Name a site with -f."
_VIOLET = (105, 79, 224)
SAMPLE_SCHEMES: Mapping[Mode, Scheme] = {
    "light": Scheme("light", "light", PAPER, (28, 28, 36), _VIOLET, (84, 84, 100), _VIOLET),
    "dark": Scheme(
        "dark", "dark", NIGHT, (222, 222, 232), (175, 172, 255), (160, 160, 178), _VIOLET
    ),
}


@dataclass(frozen=True)
class Studio:
    project: Project
    schemes: Mapping[Mode, Scheme]
    notes: tuple[str, ...] = ()

    @cached_property
    def offers(self) -> dict[str, Entry]:
        """Every field on offer, by name: the site's entries, then the built-in and installed."""
        offers = {entry.name: entry for entry in self.project.settings.backgrounds}
        installed = sorted(entry_points(group=ENTRY_POINT_GROUP).names - set(BUILT_IN))
        for field in (*SELF_CONTAINED, *installed):
            name = (
                f"{field}-original" if field in offers and offers[field].field != field else field
            )
            offers.setdefault(name, Entry(field, name))
        return offers

    @cached_property
    def kept_entries(self) -> tuple[Entry, ...]:
        """What stays listed when a field is picked: all that the user wrote, or pages depend on.

        A page may name a default entry that is not listed, but not a variation such as `dunes-2`.
        """
        settings = self.project.settings
        if "backgrounds" in settings.chosen:
            return settings.backgrounds
        sources = [path for path in self.project.docs_dir.rglob("*.md") if path.is_file()]
        texts = [path.read_text("utf-8", errors="replace").lower() for path in sources]
        texts += (rule.request.background or "" for rule in settings.pages)
        return tuple(
            entry
            for entry in settings.backgrounds
            if any(name in text for name in entry.names(settings.variations)[1:] for text in texts)
        )

    @cached_property
    def written(self) -> YamlOptions | TomlOptions:
        """The options as the user wrote them, or else the place for them."""
        own = self.project.config_file or self.project.base / "mkdocs.yml"
        found = TomlOptions(own) if own.suffix == ".toml" else YamlOptions(own)
        beside = own.with_name("pyproject.toml")
        if not found.is_written and beside.is_file() and (table := TomlOptions(beside)).is_written:
            return table
        return found


def open_studio(config_file: str | None) -> Studio:
    project = load_project(config_file)
    if project.config_file is None:
        return Studio(
            replace(project, config={"site_name": DEFAULT_TEXT}), SAMPLE_SCHEMES, (NO_SITE,)
        )
    reading = Builder(project).read_project()
    schemes: dict[Mode, Scheme] = {}
    for scheme in reading.schemes:
        schemes.setdefault(scheme.mode, scheme)
    return Studio(project, schemes, reading.notes)
