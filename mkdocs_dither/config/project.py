"""A site's configuration, as every way in sees it. Loading it runs no theme and no plugin."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from mkdocs_dither.config.misplaced import Place, notes_on_config
from mkdocs_dither.config.options.settings import Settings, read_settings
from mkdocs_dither.config.options.values import key_named
from mkdocs_dither.errors import DitherError

CONFIG_NAMES = ("mkdocs.yml", "mkdocs.yaml", "zensical.toml")
PYPROJECT = "pyproject.toml"
OUR_TABLE = "mkdocs-dither"  # under its `tool`
_OF_THE_SITE = ("site_name", "site_url")  # which that table may hold beside our options


@dataclass(frozen=True)
class Project:
    base: Path  # the folder that paths start from
    settings: Settings
    config_file: Path | None = None
    config: Mapping[str, Any] = field(default_factory=dict)  # all of it, not only our options
    is_inferred: bool = False  # its name comes from the built site, since its file gives none
    notes: tuple[str, ...] = ()  # on options that stand where they are not read

    @property
    def name(self) -> str:
        return str(self.config.get("site_name") or self.base.name)

    @property
    def site_url(self) -> str:
        return str(self.config.get("site_url") or "")

    @property
    def docs_dir(self) -> Path:
        return (self.base / str(self.config.get("docs_dir") or "docs")).resolve()

    @property
    def site_dir(self) -> Path:
        return (self.base / str(self.config.get("site_dir") or "site")).resolve()

    @property
    def has_generator_config(self) -> bool:
        """Whether its file is of the kind that MkDocs or Zensical reads."""
        return self.config_file is not None and self.config_file.name != PYPROJECT

    @property
    def has_sources(self) -> bool:
        """Whether MkDocs or Zensical builds it. A file without `site_name` only holds options."""
        is_named = self.config.get("site_name") and not self.is_inferred
        return bool(self.has_generator_config and is_named and self.docs_dir.is_dir())

    def options_of(self, plugin: str) -> Iterator[object]:
        return _options_among(self.config.get("plugins"), plugin)

    @property
    def cache_dir(self) -> Path | None:
        return self.base / self.settings.cache_dir if self.settings.cache else None


def load_project(config_file: str | None) -> Project:
    """From the file named, or else the first here that mentions us, or the first here at all."""
    candidates = map(Path, [config_file] if config_file else (*CONFIG_NAMES, PYPROJECT))
    site = None
    notes: tuple[str, ...] = ()
    for path in (each.absolute() for each in candidates if each.is_file()):
        whole = _read(path)
        config, place = _site_in(whole, path)
        options = next(_options_among(config.get("plugins"), "dither"), None)
        used = options if isinstance(options, Mapping) else {}
        notes += tuple(notes_on_config(path, whole, place, used))
        if options is not None:
            settings = read_settings(options, path.parent)
            if site and path.name == PYPROJECT:  # it has the options, and the other the site
                config = {**site.config, **_own(config)}
                return replace(site, settings=settings, config=config, notes=notes)
            return Project(path.parent, settings, path, config, notes=notes)
        if path.name != PYPROJECT or config_file:
            site = site or Project(path.parent, Settings(), path, config)
    # With no file there is no project to keep a cache in.
    return replace(site or Project(Path.cwd(), Settings(cache=False)), notes=notes)


def _site_in(whole: Mapping[str, Any], path: Path) -> tuple[Mapping[str, Any], Place]:
    """The file's content in the shape of mkdocs.yml, and the place in it for our options."""
    if path.suffix != ".toml":
        return whole, ("plugins", "dither")
    tools = whole.get("tool")
    table = tools.get(OUR_TABLE) if isinstance(tools, dict) else None
    if isinstance(table, dict):
        options = {key: value for key, value in table.items() if key_named(key) not in _OF_THE_SITE}
        return _own(table) | {"plugins": {"dither": options}}, ("tool", OUR_TABLE)
    if path.name == PYPROJECT:
        return {}, ("tool", OUR_TABLE)
    if "project" in whole:
        return _as_mapping(whole["project"], path), ("project", "plugins", "dither")
    return whole, ("plugins", "dither")


def _own(config: Mapping[str, Any]) -> dict[str, Any]:
    return {key_named(key): config[key] for key in config if key_named(key) in _OF_THE_SITE}


def _options_among(plugins: object, plugin: str) -> Iterator[object]:
    """Its own, enabled or not, in either form that `plugins` takes, and in Material's `group`."""
    for entry in plugins if isinstance(plugins, list) else [plugins]:
        for name, options in entry.items() if isinstance(entry, Mapping) else [(entry, None)]:
            name = str(name).rpartition("/")[2]
            if isinstance(options, Mapping) and name == "group":
                yield from _options_among(options.get("plugins"), plugin)
            elif isinstance(options, Mapping) and name == plugin:
                yield {key: value for key, value in options.items() if key != "enabled"}
            elif name == plugin:
                yield options or {}


def _read(path: Path) -> Mapping[str, Any]:
    try:
        config = _read_toml(path) if path.suffix == ".toml" else _read_yaml(path)
    except (ConfigurationError, OSError, ValueError) as error:
        raise DitherError(f"Cannot read {path.name}: {error}") from None
    return _as_mapping(config, path)


def _as_mapping(config: object, path: Path) -> Mapping[str, Any]:
    if not isinstance(config, Mapping):
        raise DitherError(f"{path.name} holds no options. Name the site's configuration with `-f`.")
    return config


def _read_toml(path: Path) -> object:
    import tomllib

    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def _read_yaml(path: Path) -> object:
    anchor = MkDocsConfig(str(path))  # where `!relative` starts from
    loader = get_yaml_loader(config=anchor)
    # These name functions of packages, such as Material, that a Zensical project need not have.
    for kind in ("name", "object/apply"):
        loader.add_multi_constructor(f"tag:yaml.org,2002:python/{kind}:", lambda *_: None)
    with path.open("rb") as source:
        config = yaml_load(source, loader)
    if isinstance(config, Mapping):
        anchor.load_dict({"docs_dir": config.get("docs_dir") or "docs"})
    return config
