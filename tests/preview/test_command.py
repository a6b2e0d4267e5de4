"""The command and its server, from outside."""

import json
import socket
import webbrowser
from http.client import HTTPConnection
from threading import Event
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from mkdocs_dither.preview import server
from mkdocs_dither.preview.app import App
from tests.preview.running import previewing
from tests.support.drawn import LETTER_E, svg

pytestmark = pytest.mark.slow

BUILT_PAGE = """<!doctype html><title>Kelp</title><style>body { background: #fdf6e3 }</style>
<header><a href="#"><img class="logo" src="logo.svg" alt="Logo"></a></header><main><p>Text</p>"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("no-site")
    (folder / "notes.txt").write_text("private")
    return folder


@pytest.fixture(scope="module")
def get(folder):
    with previewing(folder) as url:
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


def test_a_folder_with_no_site_gets_sample_colours_and_is_left_alone(get, folder):
    assert b"these colours are samples" in get("/")[1]
    mockup = json.loads(get("/mockup?field=horizon")[1])
    assert list(mockup["images"]) == ["light", "dark"]
    assert b'data-background="horizon"' in get(f"{mockup['folder']}dark.html")[1]
    assert [path.name for path in folder.iterdir()] == ["notes.txt"]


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
    "path", ["/notes.txt", "/../notes.txt", "/index.html.jinja", "/mockups/0/dark.html", "*"]
)
def test_no_url_names_a_file(get, path):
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


def test_a_wrong_option_stops_the_command_with_its_fix(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "mkdocs.yml").write_text("site_name: A\nplugins: [dither: {backgrounds: dune}]")
    arguments = ["preview", "--port", "0", "-f", str(tmp_path / "mkdocs.yml")]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == 1
    assert "Did you mean `dunes`?" in result.output


@pytest.mark.parametrize("flags", [[], ["--open"]])
def test_off_a_terminal_a_browser_opens_only_when_asked(flags, tmp_path, monkeypatch):
    urls, opened = [], Event()

    def interrupt(*_):
        opened.wait(20 if flags else 0.1)
        raise KeyboardInterrupt

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(webbrowser, "open", lambda url: (urls.append(url), opened.set()))
    monkeypatch.setattr(server.Server, "run", interrupt)
    result = CliRunner().invoke(main, ["preview", "--port", "0", *flags], catch_exceptions=False)
    assert result.exit_code == 0
    assert urls == ([result.output.split()[2]] if flags else [])


@pytest.mark.parametrize("is_built", [False, True])
def test_a_sphinx_project_shows_its_colours_and_its_emblem(tmp_path, monkeypatch, is_built):
    conf = 'extensions = ["mkdocs_dither.sphinx"]\ndither = {"emblem": True, "dot_size": 8}\n'
    (tmp_path / "conf.py").write_text(conf)
    if is_built:
        (site := tmp_path / "_build/html").mkdir(parents=True)
        (site / "logo.svg").write_text(svg(f'<path d="{LETTER_E}"/>'))
        (site / "index.html").write_text(BUILT_PAGE)
    monkeypatch.chdir(tmp_path)
    app = App(None)
    assert (b"--ground: #fdf6e3" in app.respond("/", {}).content) == is_built
    folder = json.loads(app.respond("/mockup", {"part": "hero"}).content)["folder"]
    assert (b" data-emblem" in app.respond(f"{folder}light.html", {}).content) == is_built
