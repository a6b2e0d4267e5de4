"""The site that is being previewed, or a stand-in where there is none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from mkdocs_dither.build.cache import Cache
from mkdocs_dither.build.colours import cached_reading
from mkdocs_dither.build.probe import open_site
from mkdocs_dither.fields.catalog import BUILT_IN, ENTRY_POINT_GROUP
from mkdocs_dither.options.backgrounds import Entry
from mkdocs_dither.options.settings import Settings
from mkdocs_dither.poster import DEFAULT_TEXT, NIGHT, PAPER
from mkdocs_dither.schemes.scheme import Mode, Scheme

USUAL_CONFIG_FILES = ("mkdocs.yml", "mkdocs.yaml")
NO_SITE = "There is no mkdocs.yml here, so these colours are samples. Name a site with -f."
_VIOLET = (105, 79, 224)
SAMPLE_SCHEMES: Mapping[Mode, Scheme] = {
    "light": Scheme("light", "light", PAPER, (28, 28, 36), _VIOLET, (84, 84, 100), _VIOLET),
    "dark": Scheme(
        "dark", "dark", NIGHT, (222, 222, 232), (175, 172, 255), (160, 160, 178), _VIOLET
    ),
}


@dataclass(frozen=True)
class Project:
    name: str
    base: Path  # the folder that the options' paths start from
    schemes: Mapping[Mode, Scheme]
    settings: Settings = field(default_factory=Settings)
    notes: tuple[str, ...] = ()
    only_search: bool = True  # MkDocs drops its default search once `plugins` is written

    @cached_property
    def offers(self) -> dict[str, Entry]:
        """Every field on offer, by label: the site's entries, then the built-in and installed."""
        offers = {entry.name: entry for entry in self.settings.backgrounds}
        installed = sorted(entry_points(group=ENTRY_POINT_GROUP).names - set(BUILT_IN))
        for name in (*BUILT_IN, *installed):
            is_taken = name in offers and offers[name].field != name
            offers.setdefault(f"{name} (original)" if is_taken else name, Entry(name, name))
        return offers


def open_project(config_file: str | None, cache: Cache) -> Project:
    if config_file is None and not any(Path(name).exists() for name in USUAL_CONFIG_FILES):
        return Project(DEFAULT_TEXT, Path.cwd(), SAMPLE_SCHEMES, notes=(NO_SITE,))
    config, html, fetch = open_site(config_file)
    plugin: Any = config.plugins.get("dither")
    settings: Settings = plugin.settings if plugin else Settings()
    reading = cached_reading(html, fetch, settings.colors, cache)
    schemes: dict[Mode, Scheme] = {}
    for scheme in reading.schemes:
        schemes.setdefault(scheme.mode, scheme)
    return Project(
        config.site_name,
        Path(config.config_file_path).absolute().parent,
        schemes,
        settings,
        reading.notes,
        only_search=[name.rpartition("/")[2] for name in config.plugins] == ["search"],
    )
