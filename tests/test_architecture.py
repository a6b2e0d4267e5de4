"""Imports run one way."""

import ast
from pathlib import Path

import mkdocs_dither

PACKAGE = Path(mkdocs_dither.__file__).parent
# Each may import from those before it.
ORDER = """
    errors naming recipe maths themes html colour media fields config render layouts motion cards
    pipeline discover export plugin sphinx preview cli
"""


def imports():
    """Pairs of one of our top-level parts, and the dotted name of something that it imports."""
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                yield part, node.module.split(".")
            elif isinstance(node, ast.Import):
                yield from ((part, alias.name.split(".")) for alias in node.names)


def test_no_part_imports_a_later_one():
    rank = [*ORDER.split(), "__init__", "__main__"].index
    ours = {(part, name[1]) for part, name in imports() if name[0] == "mkdocs_dither" and name[1:]}
    assert {(part, used) for part, used in ours if rank(used) > rank(part)} == set()


def test_only_the_loader_and_the_plugin_import_mkdocs():
    assert {part for part, name in imports() if name[0] == "mkdocs"} == {
        "config",
        "pipeline",
        "discover",
        "plugin",
    }
    assert {part for part, name in imports() if name[:2] == ["mkdocs", "plugins"]} == {"plugin"}


def test_fields_know_nothing_of_colour():
    used = {name[1] for part, name in imports() if part == "fields" and name[1:]}
    assert "colour" not in used
