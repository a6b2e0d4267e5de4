"""Gathers what the preview works with: a project, its colours, and the fields on offer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.metadata import entry_points

from mkdocs_dither.colour.schemes.scheme import Mode, PageColours, Scheme
from mkdocs_dither.config.options.backgrounds import Entry
from mkdocs_dither.config.project import Project
from mkdocs_dither.discover.sample import find_project, read_project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import BUILT_IN, ENTRY_POINT_GROUP, SELF_CONTAINED
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.preview.paste.in_python import PythonOptions
from mkdocs_dither.preview.paste.in_toml import TomlOptions
from mkdocs_dither.preview.paste.in_yaml import YamlOptions
from mkdocs_dither.preview.queues import Queue
from mkdocs_dither.render.poster import DEFAULT_TEXT

NO_SITE = "No site is here, so these colours are samples. Build one, use -f, or set `colors`."
SAMPLE_PAGE = """<!doctype html><style>
  body { background: #fff; color: #1c1c24; --primary: #694fe0; --text-muted: #545464 }
  a { color: #694fe0 }
  @media (prefers-color-scheme: dark) {
    body { background: #14141c; color: #dedee8; --text-muted: #a0a0b2 }
    a { color: #afacff }
  }
</style><main><p>Some text and <a href="#">a link</a>.</p></main>"""


@dataclass(frozen=True)
class Studio:
    project: Project
    schemes: Mapping[Mode, Scheme]
    notes: tuple[str, ...] = ()

    @cached_property
    def offers(self) -> dict[str, Entry]:
        """Names every field on offer: the site's entries, then the built-in and installed."""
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
        """Lists what stays when a field is picked: all that the user wrote, or pages depend on.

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
    def written(self) -> YamlOptions | TomlOptions | PythonOptions:
        """Finds the options as the user wrote them, or else the place for them."""
        project = self.project
        path = project.options_file or project.config_file or project.base / "mkdocs.yml"
        if path.suffix == ".py":
            return PythonOptions(path)
        return TomlOptions(path) if path.suffix == ".toml" else YamlOptions(path)


def load_named(config_file: str | None) -> Project:
    """Loads the project. A stand-in name is marked as inferred, as a build will have another."""
    project = find_project(config_file)
    if project.config.get("site_name"):
        return project
    return replace(project, config={**project.config, "site_name": DEFAULT_TEXT}, is_inferred=True)


def _read_colours(builder: Builder) -> PageColours:
    try:
        return read_project(builder)
    except DitherError:
        if builder.project.has_sources:
            raise
    return replace(builder.read_colours(SAMPLE_PAGE, lambda _: None), notes=(NO_SITE,))


def open_studio(config_file: str | None, queue: Queue) -> Studio:
    """Reads the site. A queue that has read the same stylesheets does not read them again."""
    project = load_named(config_file)
    colours = queue.run(_read_colours, project)
    schemes: dict[Mode, Scheme] = {}
    for scheme in colours.schemes:
        schemes.setdefault(scheme.mode, scheme)
    return Studio(project, schemes, colours.notes)
