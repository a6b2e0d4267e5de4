"""Gets the user's site as its generator builds it."""

import logging
import re
import shutil
import subprocess
import traceback
from contextlib import chdir
from importlib.util import find_spec
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from mkdocs_dither.config.project import Project
from mkdocs_dither.config.search import generator_of
from mkdocs_dither.discover.log import captured_log
from mkdocs_dither.discover.planning import PlannedSite
from mkdocs_dither.discover.sample import usual_site, zensical_command
from mkdocs_dither.errors import DitherError
from mkdocs_dither.plugin.hooks import DitherPlugin
from mkdocs_dither.preview.project_files import ProjectFiles, copy_of
from mkdocs_dither.preview.site import Site

NOT_BUILT = (
    "No site was found. For MkDocs or Zensical, run this beside the configuration or name it with "
    "`-f`, and check its `site_name` and `docs_dir`. For any other generator, or a Zensical that "
    "is not installed here, build the site first."
)


def generator_for(project: Project) -> str:
    """Names what the preview builds the project with, or nothing if it must watch a folder."""
    if not (project.config_file and project.has_sources):
        return ""
    if project.config_file.suffix == ".toml":
        return "zensical" if zensical_command() else ""
    # Zensical reads mkdocs.yml too, and its users have no need of Material.
    prefers_zensical = generator_of(project.site_dir) == "zensical" or not find_spec("material")
    return "zensical" if prefers_zensical and zensical_command() else "mkdocs"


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
            _run_mkdocs(copy / project.config_file.name, site)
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
        if "Traceback" in reason:  # only the lines that name an error are of use
            reason = "\n".join(re.findall(r"^[\w.]+Error: .*", reason, re.MULTILINE)) or reason
        raise DitherError(f"Zensical could not build the site.\n\n{reason}")


def _run_mkdocs(config_file: Path, site: Site) -> None:
    """Builds with all of the site's plugins, while ours hands its pages over and draws nothing."""
    with captured_log() as records:
        try:
            config = load_config(str(config_file), site_dir=str(site.folder), strict=False)
            plugin = _our_plugin(config, site.project)
            plugin.hand_over = site.add
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build(config)
            finally:
                config.plugins.on_shutdown()
                plugin.hand_over = None  # MkDocs keeps the instance for its next build
        except (Exception, SystemExit) as error:  # plugins and hooks are the user's program
            reasons = [each.getMessage() for each in records if each.levelno >= logging.ERROR]
            if isinstance(error, OSError):
                reasons.append(str(error))
            elif not (
                reasons and isinstance(error, MkDocsException)
            ):  # it would say only "Aborted"
                place = traceback.extract_tb(error.__traceback__)[-1]
                reasons.append(f"{error!r} at line {place.lineno} of {place.filename}")
            raise DitherError("\n\n".join(["The site could not be built.", *reasons])) from None
    site.notes += [each.getMessage() for each in records if each.levelno >= logging.WARNING]


def _our_plugin(config: MkDocsConfig, project: Project) -> DitherPlugin:
    """Finds it, or adds it to a site that is trying us out or leaves the work to `apply`."""
    for plugin in config.plugins.values():
        if isinstance(plugin, DitherPlugin):
            return plugin
    plugin = DitherPlugin()
    plugin.load_config(dict(project.options), str(project.options_file or project.config_file))
    config.plugins["dither"] = plugin
    return plugin
