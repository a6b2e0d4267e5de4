"""A real `mkdocs serve`, edited while it runs."""

import os
import queue
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from importlib.resources import files

import pytest
from PIL import Image

from tests.support.builds import STYLE, CountedField, snapshot, write_plain_site
from tests.support.sites import build

pytestmark = pytest.mark.slow

SHEETS = 3  # that a field is solved for: the closing, wide and narrow, and the corners
PATIENCE = 120  # seconds; it only ends a test that has already failed
THREE_POLLS = 1.5  # seconds; a slow machine can hide a stray rebuild, but cannot invent one
FONTS = files("mkdocs") / "themes/readthedocs/css/fonts"
# A shell starts background jobs with Ctrl-C ignored.
HEED_CTRL_C = "import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"


class Server:
    def __init__(self, process, port, scratch):
        self.process, self.port, self.scratch = process, port, scratch
        self.lines, self._arriving = [], queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        for line in self.process.stdout:
            self.lines.append(line)
            self._arriving.put(line)
        self._arriving.put(None)

    def wait_for(self, text):
        while (line := self._arriving.get(timeout=PATIENCE)) is not None:
            if text in line:
                return
        pytest.fail("The server ended:\n" + "".join(self.lines))

    def save(self, path, content, expecting="Reloading browsers"):
        """Replace the file in one step, so that the watcher cannot see half an edit."""
        self.scratch.write_bytes(content if isinstance(content, bytes) else content.encode())
        self.scratch.replace(path)
        self.wait_for(expecting)

    def count(self, text):
        return sum(text in line for line in self.lines)

    def settled_rebuilds(self):
        time.sleep(THREE_POLLS)
        return self.count("Detected file changes")

    def get(self, path):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", path)
        with connection.getresponse() as response:
            assert response.status == 200
            return response.read()

    def pictures(self):
        """The images that the served stylesheet names, which must be there to fetch."""
        css = self.get("/assets/dither/dither.css").decode()
        names = set(re.findall(r"url\(([\w.-]+\.webp)\)", css))
        assert all(self.get(f"/assets/dither/{name}").startswith(b"RIFF") for name in names)
        return names


@contextmanager
def serving(project, ending=signal.SIGINT):
    (project / "hook.py").write_text(HEED_CTRL_C)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", f"127.0.0.1:{port}"],
        cwd=project,
        env=os.environ | {"TMPDIR": str(project.parent)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            server = Server(process, port, project.parent / "scratch")
            server.wait_for("Serving on")
            yield server
            process.send_signal(ending)
            assert process.wait(PATIENCE) == (0 if ending == signal.SIGINT else -ending)
        finally:
            process.kill()


def test_watching_the_whole_project_one_edit_gives_one_rebuild_and_one_render(tmp_path):
    project = tmp_path / "project"
    field = CountedField(project, tmp_path / "tally")
    write_plain_site(project, {"backgrounds": [field.name]}, watch=["."], hooks=["hook.py"])
    with serving(project) as server:
        (watched,) = (line for line in server.lines if "Watching paths" in line)
        assert "field.py" not in watched  # two watches would each ask for a rebuild
        assert server.settled_rebuilds() == 0  # though the first build has filled the cache
        assert list(project.glob(".cache/plugin/dither/*.dither"))
        blue, before = server.pictures(), snapshot(project)

        server.save(project / "skin/look.css", STYLE.replace("#1b4fb8", "#a01830"))
        assert (server.settled_rebuilds(), field.renders) == (1, 2 * SHEETS)
        assert server.pictures() != blue
        assert snapshot(project) | {"skin/look.css": ""} == before | {"skin/look.css": ""}

        server.save(project / "notes.txt", "An edit that changes no picture")
        server.save(field.path, field.path.read_text().replace("0.3", "0.4"))
        assert (server.settled_rebuilds(), field.renders) == (3, 3 * SHEETS)

    build(project)
    assert field.renders == 3 * SHEETS  # the server saved its renders as it stopped


def test_a_fields_helper_is_watched_and_a_killed_server_keeps_its_work(tmp_path):
    project = tmp_path / "project"
    field = CountedField(project, tmp_path / "tally")
    field.path.write_text(
        "from depths import BODY\n" + field.path.read_text().replace("0.3", "BODY")
    )
    (project / "depths.py").write_text("BODY = 0.3")
    write_plain_site(project, {"backgrounds": [field.name]}, hooks=["hook.py"])
    with serving(project, ending=signal.SIGTERM) as server:
        before = server.pictures()
        server.save(project / "depths.py", "BODY = 0.6")
        after = server.pictures()
        assert (server.settled_rebuilds(), field.renders) == (1, 2 * SHEETS)
    assert before.isdisjoint(after)
    assert after == {path.name for path in (build(project) / "assets/dither").glob("*.webp")}
    assert field.renders == 2 * SHEETS


def test_a_typo_does_not_end_the_server(tmp_path):
    project = tmp_path / "project"
    field = CountedField(project, tmp_path / "tally")
    write_plain_site(project, {"backgrounds": ["dunes", field.name]}, hooks=["hook.py"])
    typos = [
        (project / "mkdocs.yml", "dunes", "dune", "Did you mean `dunes`?"),
        (project / "docs/index.md", "# Home", "---\ndither: dune\n---\n", "matter of index.md"),
        (field.path, "canvas.height", "canvas.heigth", "AttributeError"),
    ]
    with serving(project) as server:
        pictures = server.pictures()
        for path, right, wrong, message in typos:
            text = path.read_text()
            server.save(path, text.replace(right, wrong), expecting="An error happened")
            assert server.count(message) == 1
            server.save(path, text)
            assert server.pictures() == pictures
        assert server.count("Traceback") == 0


def test_a_font_and_a_mask_are_watched_even_if_named_late_or_missing_for_a_time(tmp_path):
    project = write_plain_site(tmp_path / "project", {"backgrounds": "dunes"}, hooks=["hook.py"])
    shutil.copy(FONTS / "lato-normal.woff", project / "face.woff")
    for name, path in {"linear": project / "logo.png", "radial": tmp_path / "next.png"}.items():
        getattr(Image, f"{name}_gradient")("L").save(path)
    entries = "[{field: type, font: face.woff}, {field: type, name: logo, mask: logo.png}]"
    config = project / "mkdocs.yml"

    with serving(project) as server:
        server.save(config, config.read_text().replace(": dunes", f": {entries}"))
        (project / "face.woff").rename(tmp_path / "away.woff")
        server.save(project / "docs/index.md", "# Edited", expecting="face.woff")
        server.settled_rebuilds()
        (tmp_path / "away.woff").rename(project / "face.woff")
        server.save(project / "docs/index.md", "# Edited again")
        edits = {
            "type": (project / "face.woff", FONTS / "Roboto-Slab-Bold.woff"),
            "logo": (project / "logo.png", tmp_path / "next.png"),
        }
        for name, (path, replacement) in edits.items():
            before = server.pictures()
            server.save(path, replacement.read_bytes())
            assert {image.partition("-")[0] for image in server.pictures() - before} == {name}
