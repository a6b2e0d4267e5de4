"""Prints every figure in docs/performance.md: `python -m tools.benchmarks [SECTION ...]`."""

import os
import platform
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

SECTIONS = ("builds", "engine", "weight", "loading", "motion", "preview", "cards", "apply", "long")


def main(sections):
    if unknown := set(sections) - set(SECTIONS):
        sys.exit(f"No section {unknown.pop()}. Use any of: {', '.join(SECTIONS)}.")
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    if len(sections) > 1:
        print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
        # A process each, since a child's peak memory starts from its parent's.
        for section in sections:
            subprocess.run([sys.executable, "-u", "-m", __package__, section], check=True)
        return
    print(f"\n{sections[0]}")
    with TemporaryDirectory() as scratch:
        for figure in import_module(f"{__package__}.{sections[0]}").figures(Path(scratch)):
            print(f"  {figure}", flush=True)


main(sys.argv[1:] or SECTIONS)
