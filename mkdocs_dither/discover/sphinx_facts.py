"""What Sphinx knows of a site that it has built.

The extension saves this with Sphinx's doctrees, so that `apply` and `preview` find the same pages
later. It is as disposable as they are: without it, those commands go by the built files.
"""

import json
from collections.abc import Container
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from mkdocs_dither.naming import digest_of
from mkdocs_dither.pipeline.writing import write_whole

_INVENTORY = "objects.inv"  # Sphinx writes it in each build, before the extension runs
# Where sphinx-build, its `make` mode and Read the Docs keep the doctrees, seen from the site.
_DOCTREES = (".doctrees", "../*doctrees*", "../../*doctrees*")


@dataclass(frozen=True)
class SphinxPage:
    name: str  # the document's, such as `guide/setup`
    path: str  # of the built file
    address: str  # as a link from the site's root names it, such as `guide/setup/`
    source: str  # under the source folder; empty for a page such as the index or the search
    title: str
    section: str  # the title of the document or the toctree that it stands under
    metadata: dict[str, object]


@dataclass(frozen=True)
class SphinxFacts:
    source_dir: str
    source_suffixes: list[str]
    project: str
    base_url: str
    logo: str  # a file's absolute path, or nothing
    root_doc: str
    pages: list[SphinxPage]  # all that Sphinx wrote, and none that it only copied
    toctree: dict[str, int]  # its documents in order, each with its top-level section's number
    labels: dict[str, str]  # the document and the anchor that each stands for

    def among(self, files: Container[str]) -> "SphinxFacts":
        """Leaves out the pages that are not there, as after a build of only some documents."""
        return replace(self, pages=[page for page in self.pages if page.path in files])


def save_facts(facts: SphinxFacts, site: Path, doctrees: Path) -> None:
    file = _file_for(site, doctrees)
    write_whole(file, json.dumps(asdict(facts)).encode())
    file.touch()  # its time tells that it belongs to this build, even if nothing changed


def saved_facts(site: Path, doctrees: Path) -> SphinxFacts | None:
    """Reads what the last build with the extension saved. A broken file counts as none."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        stored = json.loads(_file_for(site, doctrees).read_bytes())
        return SphinxFacts(**stored | {"pages": [SphinxPage(**page) for page in stored["pages"]]})
    return None


def current_facts(site: Path) -> SphinxFacts | None:
    """Finds the facts of a site, unless Sphinx has built it without the extension since."""
    if not (site / _INVENTORY).is_file():
        return None
    built_at = (site / _INVENTORY).stat().st_mtime
    for pattern in _DOCTREES:
        for doctrees in sorted(site.glob(pattern)):
            file = _file_for(site, doctrees)
            if file.is_file() and file.stat().st_mtime >= built_at:
                return saved_facts(site, doctrees)
    return None


def _file_for(site: Path, doctrees: Path) -> Path:
    """Names it for the site, since the builds of several languages may share their doctrees."""
    return doctrees / f"dither-{digest_of(bytes(site.resolve()))}.json"
