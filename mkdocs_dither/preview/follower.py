"""Keeps the built site up to date with the project's files."""

import shutil
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory, mkdtemp
from threading import Condition, Event, Thread
from typing import NamedTuple

from mkdocs_dither.config.options.settings import Settings
from mkdocs_dither.config.project import Project, load_project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.preview.building import files_of, read_site
from mkdocs_dither.preview.project_files import ProjectFiles, Stamps
from mkdocs_dither.preview.site import Site
from mkdocs_dither.preview.worker import Worker

LEAST_PAUSE = 0.2  # seconds between two looks at the files
PAUSE_PER_LOOK = 10  # in a large project, the pause is this many times as long as a look takes
LONGEST_WAIT = 25  # seconds; the page then asks again, so that no connection is held for ever


class State(NamedTuple):
    version: str  # a new one for every state, also after a restart
    is_building: bool
    site: Site | None  # the last that was built
    fault: str  # what stopped the last build


class Follower:
    """Builds in a thread of its own, at once and after every edit."""

    def __init__(self, config_file: str | None, say: Callable[[str], None]) -> None:
        self.state = State("start", is_building=True, site=None, fault="")
        self._config_file, self._say = config_file, say
        self._changed, self._closed, self._worker = Condition(), Event(), Worker()
        self._scratch = TemporaryDirectory(prefix="mkdocs-dither-", ignore_cleanup_errors=True)
        self._thread = Thread(target=self._follow, daemon=True)
        self._thread.start()

    def state_after(self, version: str) -> State:
        with self._changed:
            self._changed.wait_for(lambda: self.state.version != version, LONGEST_WAIT)
        return self.state

    def close(self) -> None:
        self._closed.set()
        self._worker.close()
        self._thread.join(timeout=5)
        self._scratch.cleanup()

    def _follow(self) -> None:
        # Until the configuration can be read, all that is known is the folder that it is in.
        folder = Path(self._config_file).absolute().parent if self._config_file else Path.cwd()
        files, site, in_use = files_of(Project(folder, Settings())), None, None
        while not self._closed.is_set():
            scratch, fault, stamps = Path(mkdtemp(dir=self._scratch.name)).resolve(), "", None
            try:
                # Each build has a new process, which imports the user's code afresh.
                with closing(self._worker):
                    project = self._worker.call(partial(load_project, self._config_file))
                    files = files_of(project)
                    stamps = files.stamps()  # before the build, so no edit during it is missed
                    site = self._worker.call(partial(read_site, project, scratch, in_use))
                in_use, unused = scratch, in_use
            except DitherError as error:
                fault, unused = str(error), scratch
            stamps = stamps or files.stamps()
            self._announce(State(token_hex(4), False, site, fault))
            if fault and not self._closed.is_set():
                self._say(fault)
            if unused:
                shutil.rmtree(unused, ignore_errors=True)
            self._wait_for_edit(files, stamps)
            self._announce(State(token_hex(4), True, site, fault))

    def _wait_for_edit(self, files: ProjectFiles, built: Stamps) -> None:
        """Returns once the files have changed and then rested, as a generator writes many."""
        last, pause = built, LEAST_PAUSE
        while not self._closed.wait(pause):
            start = time.thread_time()
            stamps = files.stamps()
            if stamps != built and stamps == last:
                return
            last, pause = stamps, max(LEAST_PAUSE, PAUSE_PER_LOOK * (time.thread_time() - start))

    def _announce(self, state: State) -> None:
        with self._changed:
            self.state = state
            self._changed.notify_all()
