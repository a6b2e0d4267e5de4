"""Real sites, built by real MkDocs."""

import shutil
import subprocess
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"

TOGGLE = [
    {"media": "(prefers-color-scheme: light)", "scheme": "default"},
    {"media": "(prefers-color-scheme: dark)", "scheme": "slate"},
]
PARAGRAPH = (
    "A request passes through the router, which picks a handler by path and method. The handler "
    "reads [the settings](#section-1) once, opens a connection from the pool and returns. "
) * 2


def material(*features, **colours):
    """Material with a light and a dark scheme that follow the system, and a toggle."""
    toggle = {"icon": "material/brightness-6", "name": "Switch"}
    palette = [{**entry, **colours, "toggle": dict(toggle)} for entry in TOGGLE]
    return {"name": "material", "font": False, "palette": palette, "features": list(features)}


def article(title, front_matter=None, sections=8):
    head = f"---\n{yaml.safe_dump(front_matter)}---\n" if front_matter else ""
    body = "".join(f"## Section {n}\n\n{PARAGRAPH}\n\n{PARAGRAPH}\n\n" for n in range(sections))
    return f"{head}# {title}\n\n{PARAGRAPH}\n\n{body}"


def write_site(folder, options=None, files=None, **config):
    """Write a project with the plugin on. `files` maps paths under docs/ to text or bytes."""
    pages = {"index.md": article("Home"), "guide/second.md": article("Second")}
    for name, content in (pages | (files or {})).items():
        path = folder / "docs" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    defaults = {"site_name": "Sample", "theme": material(), "plugins": [{"dither": options or {}}]}
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(defaults | config, sort_keys=False))
    return folder


def copy_case(name, folder, plugins="[dither]"):
    shutil.copytree(CASES / name, folder, dirs_exist_ok=True)
    with (folder / "mkdocs.yml").open("a") as config:
        config.write(f"\nplugins: {plugins}\n")
    return folder


def build(folder):
    """A strict build in this process, which spares each test a second of imports."""
    from click.testing import CliRunner
    from mkdocs.__main__ import cli

    arguments = ["build", "--strict", "-f", str(folder / "mkdocs.yml")]
    result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder / "site"


def run(module, *arguments, cwd, **options):
    """Run `python -m module` in a process of its own; stderr is folded into stdout."""
    return subprocess.run(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        **options,
    )
