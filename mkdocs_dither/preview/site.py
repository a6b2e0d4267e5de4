"""Gets the user's site as its generator builds it, with the facts that its art is planned from."""

import logging
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from contextlib import chdir
from dataclasses import dataclass, field, replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from mkdocs.exceptions import MkDocsException

from mkdocs_dither.config.project import Project
from mkdocs_dither.config.search import generator_of
from mkdocs_dither.discover.log import captured_log
from mkdocs_dither.discover.planning import PlannedSite
from mkdocs_dither.discover.sample import usual_site, zensical_command
from mkdocs_dither.errors import DitherError
from mkdocs_dither.html.document import Document
from mkdocs_dither.pipeline.builder import least_ordinary_last
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.fetch import fetch_from
from mkdocs_dither.pipeline.location import mount_of
from mkdocs_dither.pipeline.navigation import Sections
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.plugin.hooks import DitherPlugin
from mkdocs_dither.preview.project_files import ProjectFiles, copy_of

NOT_BUILT = (
    "No site was found. In an MkDocs or Zensical project, run this beside the configuration, or "
    "name it with `-f`. With any other generator, build the site first."
)
IDENTITY = ("site_name", "site_description", "site_url")  # plugins change these during a build


class Language(NamedTuple):
    """What was planned together. Most sites have only one."""

    sections: Sections
    identity: Mapping[str, Any]


@dataclass
class Site:
    project: Project
    folder: Path  # the built site, which is only ever read
    notes: list[str] = field(default_factory=list)
    pages: dict[str, BuiltPage] = field(default_factory=dict)  # by path
    languages: dict[str, Language] = field(default_factory=dict)  # by the path of each page
    front_matter: dict[str, object] = field(default_factory=dict)  # each source's `dither` value
    # `finish` works these out, so that no later request need go through every page.
    home: str = ""
    ordinary: str = ""  # the page that a build reads the site's colours from
    mount: str = "/"  # the path that its host serves it at
    pinned_by: dict[str, set[str]] = field(default_factory=dict)  # paths, by a background's name

    def add(self, plan: Plan, pages: list[BuiltPage]) -> None:
        identity = {key: plan.project.config.get(key) for key in IDENTITY}
        language = Language(dict(plan.sections), identity)
        self.front_matter |= plan.front_matter
        for page in pages:
            if not page.is_kept:  # in a fresh build, that is a draft
                self.pages[page.path], self.languages[page.path] = page, language

    def finish(self) -> "Site":
        if not self.pages:
            raise DitherError("The site has no pages.")
        pages = list(self.pages.values())
        self.home = min(pages, key=lambda page: (not page.is_home, page.path.count("/"))).path
        self.ordinary = min(pages, key=least_ordinary_last).path
        document = Document((self.folder / self.home).read_bytes())
        published_at = urlsplit(self.project.site_url).path.rstrip("/") + "/"
        self.mount = mount_of(document, fetch_from(self.folder)) or published_at
        for page in pages:
            for name in self._backgrounds_named_by(page):
                self.pinned_by.setdefault(name, set()).add(page.path)
        # This goes to another process with every change, and the builder never reads `nav`.
        config = {key: value for key, value in self.project.config.items() if key != "nav"}
        self.project = replace(self.project, config=config)
        return self

    def _backgrounds_named_by(self, page: BuiltPage) -> Iterable[str]:
        if page.source and page.art.request.background:
            yield page.art.request.background
        if b"dither-panel" in (content := (self.folder / page.path).read_bytes()):
            for panel in Document(content).find_all(".dither-panel[data-background]"):
                yield panel.attributes["data-background"].strip().lower()


def generator_for(project: Project) -> str:
    """Names what the preview builds the project with, or nothing if it must watch a folder."""
    if not (project.config_file and project.has_sources):
        return ""
    if project.config_file.suffix == ".toml":
        return "zensical" if zensical_command() else ""
    # Zensical reads mkdocs.yml too, and its users have no need of Material.
    prefers_zensical = generator_of(project.site_dir) == "zensical" or not find_spec("material")
    if prefers_zensical and zensical_command():
        return "zensical"
    is_for_properdocs = project.config_file.stem == "properdocs" and find_spec("properdocs")
    return "properdocs" if is_for_properdocs else "mkdocs"


def built_folder(project: Project) -> Path | None:
    if project.has_sources:
        return project.site_dir if (project.site_dir / "index.html").is_file() else None
    return usual_site(project)


def files_of(project: Project) -> ProjectFiles:
    """Gives the files that the site is made from."""
    if generator_for(project):
        watched = (project.base / str(each) for each in project.config.get("watch") or ())
        needed: list[Path | None] = [project.docs_dir, *watched]
    else:
        needed = [built_folder(project)]
    return ProjectFiles(project, filter(None, [*needed, project.options_file]))


def read_site(project: Project, scratch: Path, caches: Path | None = None) -> Site:
    """Builds the site in the empty folder `scratch`, or else reads the folder that the user built.

    `caches` is the scratch folder of an earlier build, which saves plugins their downloads.
    """
    if not (generator := generator_for(project)):
        if not (folder := built_folder(project)):
            raise DitherError(NOT_BUILT)
        return site_in(folder, project)

    assert project.config_file
    base = project.base.resolve()
    files_of(project).copy_into(scratch)
    copy = copy_of(base, scratch)
    if (kept := (copy_of(base, caches) if caches else base) / ".cache/plugin").is_dir():
        shutil.copytree(kept, copy / ".cache/plugin", ignore=shutil.ignore_patterns("dither"))
    try:
        if generator == "zensical":
            _run_zensical(copy / project.config_file.name)
            return site_in(copy_of(project.site_dir, scratch), project)
        site = Site(project, copy_of(project.site_dir, scratch))
        with chdir(copy):
            _run_mkdocs(generator, copy / project.config_file.name, site)
        return site.finish()
    except DitherError as error:  # the user knows the files by their own paths
        raise DitherError(str(error).replace(str(copy), str(base))) from None


def site_in(folder: Path, project: Project) -> Site:
    """Reads a built folder, as `apply` and the Sphinx extension do."""
    planned = PlannedSite(folder, project)
    site = Site(planned.plan.project, folder.resolve(), [*planned.warnings, *planned.notes])
    site.add(planned.plan, planned.pages)
    return site.finish()


def _run_zensical(config_file: Path) -> None:
    command = [*zensical_command(), "build", "-f", config_file.name]
    result = subprocess.run(
        command, cwd=config_file.parent, capture_output=True, text=True, errors="replace"
    )
    if result.returncode:
        reason = (result.stderr or result.stdout).strip()
        raise DitherError(f"Zensical could not build the site.\n\n{reason}")


def _run_mkdocs(package: str, config_file: Path, site: Site) -> None:
    """Builds with all of the site's plugins, while ours hands its pages over and draws nothing."""
    with captured_log() as records:
        try:
            load_config = import_module(f"{package}.config").load_config
            config = load_config(str(config_file), site_dir=str(site.folder), strict=False)
            plugin = _our_plugin(config, site.project)
            plugin.hand_over = site.add
            config.plugins.on_startup(command="build", dirty=False)
            try:
                import_module(f"{package}.commands.build").build(config)
            finally:
                config.plugins.on_shutdown()
                plugin.hand_over = None  # MkDocs keeps the instance for its next build
        except (Exception, SystemExit) as error:  # plugins and hooks are the user's program
            reasons = [each.getMessage() for each in records if each.levelno >= logging.ERROR]
            if not (reasons and isinstance(error, MkDocsException)):  # it would say only "Aborted"
                reasons.append(f"{type(error).__name__}: {error}")
            raise DitherError("\n\n".join(["The site could not be built.", *reasons])) from None
    site.notes += [each.getMessage() for each in records if each.levelno >= logging.WARNING]


def _our_plugin(config: Any, project: Project) -> DitherPlugin:
    """Finds it, or adds it to a site that is trying us out or leaves the work to `apply`."""
    for plugin in config.plugins.values():
        if isinstance(plugin, DitherPlugin):
            return plugin
    plugin = DitherPlugin()
    plugin.load_config(dict(project.options), str(project.options_file or project.config_file))
    config.plugins["dither"] = plugin
    return plugin
