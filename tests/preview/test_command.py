"""The command and its server, from outside."""

import json
import os
import signal
import socket
import webbrowser
from contextlib import closing
from http.client import HTTPConnection
from threading import Event
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from mkdocs_dither.config.project import load_project
from mkdocs_dither.preview import app, project_files, server
from mkdocs_dither.preview.building import files_of
from tests.preview.running import ask, fetch, next_build, previewing
from tests.support.builds import snapshot, write_plain_site

pytestmark = pytest.mark.slow

BUILT_PAGE = "<!doctype html><title>Kelp</title><body><main><h1>Kelp</h1><p>Text</p></main>"
WRITING_HOOK = """
from pathlib import Path

def on_pre_build(config):
    here = Path(__file__).resolve().parent
    for folder in (Path(".cache/plugin/other"), Path("empty"), here, Path(config.docs_dir)):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "made.md").write_text(Path("../above.txt").read_text())
"""
FIELDS = """
import os

def endless(canvas):
    while True: pass

def fatal(canvas):
    os._exit(1)
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Another generator's project, which has been built."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "site").mkdir()
    (folder / "site/index.html").write_text(BUILT_PAGE)
    for name in ("notes.txt", "site/.env"):
        (folder / name).write_text("private")
    (folder / "site/link.txt").symlink_to(folder / "notes.txt")
    return folder


@pytest.fixture(scope="module")
def get(folder):
    with previewing(folder) as url:
        next_build(url)
        port = urlsplit(url).port

        def request(path, headers=None):
            connection = HTTPConnection("127.0.0.1", port)
            sent = {name: value.format(port=port) for name, value in (headers or {}).items()}
            connection.request("GET", path, headers=sent)
            with connection.getresponse() as response:
                answer = response.status, response.read()
            connection.close()
            return answer

        yield request


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_any_built_site_is_shown_and_its_options_go_in_pyproject(get):
    answer = json.loads(get("/_dither/page?set=hue:40:index.html")[1])
    assert b"dither" not in get("/index.html")[1]
    assert b'class="dither"' in get(f"{answer['address']}?dither={answer['drawing']}")[1]
    (change,) = answer["changes"]
    assert (change["file"], change["text"]) == (
        "pyproject.toml",
        "[tool.mkdocs-dither]\nhue = 40\n",
    )


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "127.0.0.1:{port}"}, 200),
        ({"Host": "localhost:{port}"}, 200),
        ({"Host": "docs.example:{port}"}, 403),
        ({"Host": "localhost.docs.example:{port}"}, 403),
        ({"Host": "127.0.0.1"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}, 403),
    ],
)
def test_it_answers_only_under_its_own_name(get, headers, status):
    assert get("/", headers)[0] == status


@pytest.mark.parametrize(
    "path", ["/notes.txt", "/../notes.txt", "/%2e%2e/notes.txt", "/.env", "/link.txt", "/%00", "*"]
)
def test_no_url_names_a_file_but_the_built_sites(get, path):
    assert get(path) == (404, b"Not found")


def test_a_busy_port_that_was_asked_for_is_an_error(busy_port):
    result = CliRunner().invoke(main, ["preview", "--port", busy_port], catch_exceptions=False)
    assert result.exit_code == 1
    assert f"`--port` cannot be {busy_port}" in result.output
    assert "0 for any free port" in result.output


def test_a_busy_usual_port_is_passed_over(busy_port, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", busy_port)
    with server.listen(None) as listening:
        assert listening.server_address[0] == "127.0.0.1"
        assert listening.port not in (0, busy_port)


@pytest.mark.parametrize("flags", [[], ["--open"]])
def test_off_a_terminal_a_browser_opens_only_when_asked(flags, tmp_path, monkeypatch):
    urls, opened = [], Event()

    def interrupt(*_):
        opened.wait(20 if flags else 0.1)
        raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(webbrowser, "open", lambda url: (urls.append(url), opened.set()))
    monkeypatch.setattr(server.Server, "run", interrupt)
    result = CliRunner().invoke(main, ["preview", "--port", "0", *flags], catch_exceptions=False)
    assert result.exit_code == 0
    assert urls == ([result.output.split()[2]] if flags else [])


def test_nothing_is_written_into_the_project_or_left_behind(tmp_path):
    folder = write_plain_site(tmp_path / "repository/project", hooks=["code/hook.py"])
    (folder.parent / "above.txt").write_text("# From above")
    for name in ("code", "empty", ".cache/plugin/other", "site", "../../temporary"):
        (folder / name).mkdir(parents=True)
    (folder / "code/hook.py").write_text(WRITING_HOOK)
    before = snapshot(folder.parent)
    environment = os.environ | {"TMPDIR": str(tmp_path / "temporary")}
    with previewing(folder, env=environment) as url:
        assert next_build(url)["fault"] == ""
        assert b"From above" in fetch(f"{url}made/")
        assert "image" in ask(url, "card")
    assert snapshot(folder.parent) == before
    assert list((tmp_path / "temporary").iterdir()) == []


def test_a_large_folder_is_linked_and_not_followed(tmp_path, monkeypatch):
    monkeypatch.setattr(project_files, "MOST_FILES", 3)
    folder = write_plain_site(tmp_path / "project", files={f"{n}.md": "" for n in range(5)})
    (folder / "packages").mkdir()
    for number in range(5):
        (folder / f"packages/{number}.js").touch()
    files = files_of(load_project(str(folder / "mkdocs.yml")))
    assert folder / "docs/4.md" in files.stamps() and folder / "packages" not in files.stamps()
    files.copy_into(tmp_path / "scratch")
    copy = project_files.copy_of(folder, tmp_path / "scratch")
    assert (copy / "packages").is_symlink() and not (copy / "docs").is_symlink()


def test_an_own_field_that_hangs_or_crashes_is_stopped_and_holds_up_nothing(tmp_path, monkeypatch):
    (tmp_path / "art.py").write_text(FIELDS)
    write_plain_site(tmp_path, {"backgrounds": ["art.py:endless", "art.py:fatal"]})
    with closing(app.App(str(tmp_path / "mkdocs.yml"), print)) as preview:

        def answer(question, query=""):
            return json.loads(
                preview.respond(server.Request(f"/_dither/{question}", query, "", True))[0]
            )

        assert not answer("state", "after=start")["is_building"]
        assert "ended the process" in answer("page", "page=/guide/second/")["error"]
        monkeypatch.setattr(app, "STILL_SECONDS", 0.5)
        assert "`endless`: The site's own code did not return within 0.5" in answer("page")["error"]
        assert ["image" in place for place in answer("sheet")["places"]] == [False] + [True] * 11
        assert "error" not in answer("page", "set=place:forest..1:index.html")
