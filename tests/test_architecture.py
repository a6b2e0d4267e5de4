"""Imports run one way."""

import ast
from collections import defaultdict
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import mkdocs_dither

PACKAGE = Path(mkdocs_dither.__file__).parent
# Each may import from those before it.
ORDER = """
    errors naming recipe maths themes html colour media fields config render layouts motion cards
    pipeline discover export plugin sphinx preview cli
"""


@cache
def module_imports():
    """Pairs of the parts of one of our modules' paths, and those of a name that it imports."""
    pairs = []
    for path in PACKAGE.rglob("*.py"):
        module = path.relative_to(PACKAGE.parent).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                pairs += [(module, [*node.module.split("."), each.name]) for each in node.names]
            elif isinstance(node, ast.Import):
                pairs += [(module, each.name.split(".")) for each in node.names]
    return pairs


def imports():
    """The same, with only our module's top-level part."""
    return [(module[1], name) for module, name in module_imports()]


def test_no_part_imports_a_later_one():
    rank = [*ORDER.split(), "__init__", "__main__"].index
    ours = {(part, module_named(name)[1]) for part, name in imports() if name[0] == "mkdocs_dither"}
    assert {(part, used) for part, used in ours if rank(used) > rank(part)} == set()


def module_named(dotted):
    """The parts of the path of the module that holds a dotted name, such as a function's."""
    path = PACKAGE.parent.joinpath(*dotted)
    if path.is_dir():
        return (*dotted, "__init__")
    return tuple(dotted) if path.with_suffix(".py").is_file() else module_named(dotted[:-1])


def test_no_folder_holds_a_circle_of_imports():
    """Its files and its folders are in one order, counting imports in functions and for types."""
    graphs = defaultdict(lambda: defaultdict(set))
    for module, name in module_imports():
        if name[0] == "mkdocs_dither" and (used := module_named(name)) != module:
            shared = next(depth for depth, part in enumerate(module) if part != used[depth])
            graphs[module[:shared]][module[shared]].add(used[shared])
    assert ("mkdocs_dither", "fields", "shared") in graphs
    for graph in graphs.values():
        TopologicalSorter(graph).prepare()  # it raises a CycleError that lists the circle


def test_a_land_knows_nothing_of_any_light():
    used = {
        name[2]
        for module, name in module_imports()
        if module[1:3] == ("fields", "lands") and name[:2] == ["mkdocs_dither", "fields"]
    }
    assert used == {"canvas", "shared", "lands"}


def test_only_the_loader_and_the_plugin_import_mkdocs():
    assert {part for part, name in imports() if name[0] == "mkdocs"} == {
        "config",
        "pipeline",
        "discover",
        "plugin",
        "preview",
    }
    assert {part for part, name in imports() if name[:2] == ["mkdocs", "plugins"]} == {"plugin"}


def test_fields_know_nothing_of_colour():
    used = {name[1] for part, name in imports() if part == "fields" and name[1:]}
    assert "colour" not in used
