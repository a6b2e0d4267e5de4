"""A project's configuration as plain data, without loading its theme or its plugins."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.exceptions import ConfigurationError
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from mkdocs_dither.errors import DitherError

CONFIG_NAMES = ("zensical.toml", "mkdocs.yml", "mkdocs.yaml")  # in the order Zensical tries them


@dataclass(frozen=True)
class Project:
    config: Path
    values: Mapping[str, Any]

    def folder(self, option: str, default: str) -> Path:
        return (self.config.parent / str(self.values.get(option) or default)).resolve()

    @property
    def options(self) -> object:
        """What stands under `plugins: dither`, in either of the forms that `plugins` takes."""
        plugins = self.values.get("plugins")
        for entry in plugins if isinstance(plugins, list) else [plugins]:
            if isinstance(entry, Mapping) and isinstance(options := entry.get("dither"), Mapping):
                return {key: value for key, value in options.items() if key != "enabled"}
        return {}


def find_project(config_file: str | None) -> Project | None:
    candidates = map(Path, [config_file] if config_file else CONFIG_NAMES)
    config = next((path.absolute() for path in candidates if path.is_file()), None)
    if config is None:
        return None
    try:
        values = _read_toml(config) if config.suffix == ".toml" else _read_yaml(config)
    except (ConfigurationError, OSError, ValueError) as error:
        raise DitherError(f"Cannot read {config.name}: {error}") from None
    if not isinstance(values, Mapping):
        raise DitherError(
            f"{config.name} holds no options. Name the site's configuration with `-f`."
        )
    return Project(config, values)


def _read_toml(config: Path) -> object:
    values = tomllib.loads(config.read_text(encoding="utf-8-sig"))
    return values.get("project", values)


def _read_yaml(config: Path) -> object:
    loader = get_yaml_loader()
    # These name functions of packages, such as Material, that a Zensical project need not have.
    for kind in ("name", "object/apply"):
        loader.add_multi_constructor(f"tag:yaml.org,2002:python/{kind}:", lambda *_: None)
    with config.open("rb") as source:
        return yaml_load(source, loader)
