"""Adds the art to a built site, or takes it out. The command and the Sphinx extension call this."""

from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from mkdocs_dither.config.project import Project
from mkdocs_dither.discover import refusals
from mkdocs_dither.discover.earlier import DEFAULTS_FILE, DEFAULTS_NOTICE, SHARED_FILES, EarlierRun
from mkdocs_dither.discover.folder import Folder
from mkdocs_dither.discover.inference import with_inferred
from mkdocs_dither.discover.matching import match_pages
from mkdocs_dither.discover.scan import scan_page
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.builder import Builder
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.pipeline.writing import ledger, write_whole


def apply_art(site_dir: Path, project: Project) -> list[str]:
    """Returns lines for the user: any notes, and then a summary."""
    if not project.is_enabled:
        return [f"`enabled` is false in {project.options_file}.", *remove_art(site_dir)]
    start, folder = perf_counter(), Folder(site_dir)
    refusals.check_is_built_site(folder, project)
    earlier, scanned = EarlierRun(folder), {}
    for path in folder.html:
        if page := scan_page(folder, path, earlier.open(path)):
            scanned[path] = page
    plan = Plan(with_inferred(project, folder))
    pages, notes = match_pages(plan, folder, scanned)
    if not pages:
        raise DitherError(f"{site_dir} holds no HTML page, only fragments and redirects.")
    refusals.check_can_write(folder, scanned)
    refusals.check_nothing_is_lost(folder, project, earlier, _card_paths(plan, pages, folder))

    builder = Builder(plan.project)
    builder.save()  # from here on, each picture is kept as it is drawn
    with ledger() as written:
        if not project.options_file:
            write_whole(folder.path / DEFAULTS_FILE, DEFAULTS_NOTICE)
        notes += builder.decorate(folder.path, plan, pages)
    removed = earlier.remove_files(keep=written)
    changed = sum(written.pop(folder.path / page.path, False) for page in pages)
    with_art = sum(bool(page.art.background) for page in pages)
    summary = (
        f"{site_dir}: art on {_count(with_art, 'page')}, {changed} changed; "
        f"{_count(sum(written.values()), 'asset')} written, {removed} removed; "
        f"{perf_counter() - start:.1f} s."
    )
    return [*notes, *builder.save(), summary]


def remove_art(site_dir: Path) -> list[str]:
    """Restores every page's bytes and removes our files. Returns a summary of each site there."""
    folder = Folder(site_dir)
    earlier = EarlierRun(folder)
    for path in folder.html:
        earlier.open(path)
    refusals.check_can_write(folder, earlier.edited)
    # A folder in it, such as a version's, may have been given art of its own.
    sheets = (name for name in sorted(folder.files) if name.endswith(f"/{SHARED_FILES[0]}"))
    inner = [site_dir / name.removesuffix(SHARED_FILES[0]) for name in sheets]
    lines = [line for site in inner if earlier.edited for line in remove_art(site)]
    removed = earlier.remove_files(keep=())  # first, as the pages prove some of them to be ours
    for path in earlier.edited:
        write_whole(folder.path / path, Document(folder.read(path)).edited([]))
    pages, assets = _count(len(earlier.edited), "page"), _count(removed, "asset")
    return [*lines, f"{site_dir}: {pages} restored, {assets} removed."]


def _card_paths(plan: Plan, pages: list[BuiltPage], folder: Folder) -> Iterator[str]:
    """Yields those of the cards to be written at which a file stands already."""
    if not (options := plan.settings.cards):
        return
    from mkdocs_dither.cards.tags import Head
    from mkdocs_dither.pipeline.cards import card_path

    for page in (page for page in pages if card_path(page.path) in folder.files):
        if options.replace or not Head(Document(folder.read(page.path))).has_image:
            yield card_path(page.path)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
