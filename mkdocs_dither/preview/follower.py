"""Keeps the built site up to date with the project's files."""

import shutil
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Condition, Event, Thread
from typing import NamedTuple

from mkdocs_dither.config.options.settings import Settings
from mkdocs_dither.config.project import Project, load_project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.preview.project_files import ProjectFiles, Stamps
from mkdocs_dither.preview.site import Site, files_of, read_site
from mkdocs_dither.preview.worker import Worker

LEAST_PAUSE = 0.2  # seconds between two looks at the files
PAUSE_PER_LOOK = 10  # in a large project, the pause is this many times as long as a look takes


class State(NamedTuple):
    version: int = 0  # grows with every change of the others
    is_building: bool = True
    site: Site | None = None  # the last that was built
    error: str = ""  # of the last build


class Follower:
    """Builds in a thread of its own, at once and after every edit."""

    def __init__(self, config_file: str | None, say: Callable[[str], None]) -> None:
        self.state = State()
        self._config_file, self._say = config_file, say
        self._changed, self._closed = Condition(), Event()
        self._scratch = TemporaryDirectory(prefix="mkdocs-dither-", ignore_cleanup_errors=True)
        self._builds: list[Path] = []  # their scratch folders
        self._worker = Worker()
        # Until the configuration can be read, all that is known is the folder that it is in.
        self._project = Project(Path(config_file or "any").absolute().parent, Settings())
        self._thread = Thread(target=self._follow, daemon=True)
        self._thread.start()

    def state_after(self, version: int, seconds: float) -> State:
        """Waits that long for a state other than the one that the caller knows."""
        with self._changed:
            self._changed.wait_for(lambda: self.state.version != version, seconds)
        return self.state

    def close(self) -> None:
        self._closed.set()
        self._worker.close()
        self._thread.join(timeout=5)
        self._scratch.cleanup()

    def _follow(self) -> None:
        while not self._closed.is_set():
            # Each build has a new process, which imports the user's code afresh.
            with closing(self._worker):
                error = self._load()
                files = files_of(self._project)
                stamps = files.stamps()  # before the build, so that no edit during it is missed
                error = error or self._build()
            if error and not self._closed.is_set():
                self._say(error)
            self._tell(is_building=False, error=error)
            self._wait_for_edit(files, stamps)
            self._tell(is_building=True, error=error)

    def _load(self) -> str:
        try:
            self._project = self._worker.call(partial(load_project, self._config_file))
        except DitherError as error:
            return str(error)
        return ""

    def _build(self) -> str:
        scratch = Path(mkdtemp(dir=self._scratch.name)).resolve()
        earlier = self._builds[-1] if self._builds else None
        try:
            site = self._worker.call(partial(read_site, self._project, scratch, earlier))
        except DitherError as error:
            shutil.rmtree(scratch, ignore_errors=True)
            return str(error)
        self.state = self.state._replace(site=site)
        self._builds.append(scratch)
        if len(self._builds) > 2:  # a page of the one before may still be loading
            shutil.rmtree(self._builds.pop(0), ignore_errors=True)
        return ""

    def _wait_for_edit(self, files: ProjectFiles, built: Stamps) -> None:
        """Returns once the files have changed and then rested, as a generator writes many."""
        last, pause = built, LEAST_PAUSE
        while not self._closed.wait(pause):
            start = time.thread_time()
            stamps = files.stamps()
            if stamps == last != built:
                return
            last, pause = stamps, max(LEAST_PAUSE, PAUSE_PER_LOOK * (time.thread_time() - start))

    def _tell(self, is_building: bool, error: str) -> None:
        with self._changed:
            self.state = State(self.state.version + 1, is_building, self.state.site, error)
            self._changed.notify_all()
