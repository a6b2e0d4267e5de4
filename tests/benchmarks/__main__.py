"""Prints every figure in docs/performance.md: `python -m tests.benchmarks [SECTION ...]`."""

import os
import platform
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

SECTIONS = ("builds", "engine", "weight", "loading", "motion", "preview", "cards", "apply", "long")


def main(sections):
    if unknown := set(sections) - set(SECTIONS):
        sys.exit(f"No section {unknown.pop()}. Use any of: {', '.join(SECTIONS)}.")
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for section in sections:
        print(f"\n{section}")
        with TemporaryDirectory() as scratch:
            for figure in import_module(f"tests.benchmarks.{section}").figures(Path(scratch)):
                print(f"  {figure}", flush=True)


main(sys.argv[1:] or SECTIONS)
