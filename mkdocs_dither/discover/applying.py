"""Adds the art to a built site, or takes it out. The command and the Sphinx extension call this."""

import re
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

from mkdocs_dither.config.project import Project
from mkdocs_dither.discover import refusals
from mkdocs_dither.discover.earlier import DEFAULTS_FILE, DEFAULTS_NOTICE, EarlierRun
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.planning import PlannedSite
from mkdocs_dither.discover.sphinx_facts import SphinxFacts
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.own_files import BESIDE_AN_EXPORT, assets_folder
from mkdocs_dither.pipeline.writing import ledger, write_whole

_INNER_SITE = re.compile(rf"(.+)/(?:{ASSETS}|{BESIDE_AN_EXPORT})/dither\.css")


class Report(NamedTuple):
    """What a run has to tell the user."""

    lines: list[str]  # any notes, and then a summary
    warnings: list[str]  # of links and images that lead nowhere


def apply_art(site_dir: Path, project: Project, facts: SphinxFacts | None = None) -> Report:
    if not project.is_enabled:
        return Report([f"`enabled` is false in {project.options_file}.", *remove_art(site_dir)], [])
    start = perf_counter()
    site = PlannedSite(site_dir, project, facts)
    folder, paths = site.folder, [page.path for page in site.pages]
    earlier = EarlierRun(folder)
    earlier.check_is_whole(paths)
    refusals.check_can_write(folder, paths)
    refusals.check_nothing_is_lost(folder, project, earlier, _cards_in_place(site))

    builder = Builder(site.plan.project)
    builder.save()  # from here on, each picture is kept as it is drawn
    with ledger() as written:
        if not project.options_file:
            write_whole(folder.path / assets_folder(folder.path) / DEFAULTS_FILE, DEFAULTS_NOTICE)
        for path, content in site.copies.items():
            write_whole(folder.path / path, content)
        notes = builder.decorate(folder.path, site.plan, site.pages)
    removed = earlier.remove_files(keep=written)
    changed = sum(written.pop(folder.path / path, False) for path in paths)
    with_art = sum(bool(page.art.background) for page in site.pages)
    summary = (
        f"{site_dir}: art on {_count(with_art, 'page')}, {changed} changed; "
        f"{_count(sum(written.values()), 'asset')} written, {removed} removed; "
        f"{perf_counter() - start:.1f} s."
    )
    return Report([*site.notes, *notes, *builder.save(), summary], site.warnings)


def remove_art(site_dir: Path) -> list[str]:
    """Restores every page's bytes and removes our files. Returns a summary of each site there."""
    folder = Folder(site_dir)
    earlier = EarlierRun(folder)
    earlier.check_is_whole(folder.html)
    refusals.check_can_write(folder, earlier.edited)
    lines = []
    if earlier.edited:
        # A folder in it, such as a version's, may have been given art of its own.
        inner = {found[1] for found in map(_INNER_SITE.fullmatch, folder.files) if found}
        for name in sorted(inner):
            lines += remove_art(site_dir / name)
    if earlier.overwrote_export:
        lines.append(
            f"An earlier release wrote its art over the export in {site_dir / ASSETS}. "
            "To get that back, delete the folder, and build the site or export again."
        )
    removed = earlier.remove_files(keep=())  # first, as the pages prove some of them to be ours
    for path in earlier.edited:
        write_whole(folder.path / path, Document(folder.read(path)).edited([]))
    pages, assets = _count(len(earlier.edited), "page"), _count(removed, "asset")
    return [*lines, f"{site_dir}: {pages} restored, {assets} removed."]


def _cards_in_place(site: PlannedSite) -> Iterator[str]:
    """Yields those of the cards to be written at which a file stands already."""
    if not (options := site.plan.settings.cards):
        return
    from mkdocs_dither.cards.tags import Head
    from mkdocs_dither.pipeline.cards import card_path

    for page in site.pages:
        if card_path(page.path) not in site.folder.files:
            continue
        if options.replace or not Head(Document(site.folder.read(page.path))).has_image:
            yield card_path(page.path)


def _count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"
