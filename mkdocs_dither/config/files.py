"""Reads one configuration file, of any kind that can hold our options."""

import runpy
from collections.abc import Iterator, Mapping
from contextlib import chdir
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from mkdocs_dither.config.misplaced import Place, notes_on_config
from mkdocs_dither.config.options import values
from mkdocs_dither.errors import DitherError

PYPROJECT, SPHINX_CONF = "pyproject.toml", "conf.py"
OUR_TABLE = "mkdocs-dither"  # under `tool` in pyproject.toml
_OF_THE_SITE = ("site_name", "site_url", "site_description")  # may stand beside our options


class ConfigFile(NamedTuple):
    path: Path
    site: Mapping[str, Any]  # what it says of the site, in the shape of mkdocs.yml
    options: object = None  # ours, unchecked; None if it does not mention us
    is_enabled: bool = True
    notes: tuple[str, ...] = ()  # on options that stand where they are not read


def read_config(path: Path) -> ConfigFile:
    if path.suffix == ".py":
        return from_table(path, _run_sphinx_conf(path).get("dither", {}))
    try:
        whole = _read_toml(path) if path.suffix == ".toml" else _read_yaml(path)
    except (ConfigurationError, OSError, ValueError) as error:
        raise DitherError(f"Cannot read {path}: {error}") from None
    found, place = _find_options(_as_mapping(whole, path), path)
    used = found.options if isinstance(found.options, Mapping) else {}
    return found._replace(notes=tuple(notes_on_config(path, whole, place, used)))


def from_table(path: Path, table: object) -> ConfigFile:
    """Reads a table that only we read, and which may also describe the site or switch us off."""
    table = _as_plain(table)
    if not isinstance(table, Mapping):
        raise values.refuse("dither", table, 'Use a mapping of options, such as {"cards": true}.')
    keys = {values.key_named(key): key for key in table}
    site = {name: table[keys[name]] for name in _OF_THE_SITE if name in keys}
    options = {key: table[key] for key in table if values.key_named(key) not in site}
    is_enabled = values.flag("enabled", options.pop(keys.get("enabled"), True))
    return ConfigFile(path, site, options, is_enabled)


def options_among(plugins: object, plugin: str) -> Iterator[Any]:
    """Yields a plugin's options, in either form that `plugins` takes and in Material's `group`."""
    for entry in plugins if isinstance(plugins, list) else [plugins]:
        for name, options in entry.items() if isinstance(entry, Mapping) else [(entry, None)]:
            name = str(name).rpartition("/")[2]
            if isinstance(options, Mapping) and name == "group":
                yield from options_among(options.get("plugins"), plugin)
            elif name == plugin:
                yield options or {}


def _as_plain(value: object) -> object:
    """Turns what conf.py may hold into what YAML would give: lists, and text for a path."""
    if isinstance(value, Mapping):
        return {_as_plain(key): _as_plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_plain(item) for item in value]
    if isinstance(value, PurePath):
        return value.as_posix()
    # Sphinx's lazy translation is no `str`, but has all of its methods.
    return str(value) if hasattr(value, "casefold") else value


def _find_options(whole: Mapping[str, Any], path: Path) -> tuple[ConfigFile, Place]:
    """Returns what the file says, and the place in it where our options belong."""
    is_toml, tools = path.suffix == ".toml", whole.get("tool")
    if is_toml and isinstance(tools, dict) and OUR_TABLE in tools:
        return from_table(path, tools[OUR_TABLE]), ("tool", OUR_TABLE)
    if path.name == PYPROJECT:
        return ConfigFile(path, {}), ("tool", OUR_TABLE)
    above = ("project",) if is_toml and "project" in whole else ()
    site = _as_mapping(whole["project"], path) if above else whole
    options, is_enabled = next(options_among(site.get("plugins"), "dither"), None), True
    if isinstance(options, Mapping):
        options = dict(options)
        # In YAML it is meant for MkDocs, and leaves the work to `apply`.
        enabled = options.pop("enabled", True)
        is_enabled = not is_toml or values.flag("enabled", enabled)
    return ConfigFile(path, site, options, is_enabled), (*above, "plugins", "dither")


def _as_mapping(config: object, path: Path) -> Mapping[str, Any]:
    if not isinstance(config, Mapping):
        raise DitherError(f"{path.name} holds no options. Name the site's configuration with `-f`.")
    return config


def _run_sphinx_conf(path: Path) -> Mapping[str, Any]:
    try:
        from sphinx.util.tags import Tags

        with chdir(path.parent):
            return runpy.run_path(str(path), {"tags": Tags()})
    except Exception as error:  # it is the user's program
        raise DitherError(f"Cannot run {path}: {error!r}") from None


def _read_toml(path: Path) -> Any:
    import tomli  # Zensical's reader. Before Python 3.15, `tomllib` refuses TOML 1.1.

    return tomli.loads(path.read_text(encoding="utf-8-sig"))


def _read_yaml(path: Path) -> Any:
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
