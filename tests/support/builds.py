"""Small sites for tests of the build itself, and ways to look at what a build left behind."""

import os
from hashlib import sha256
from html.parser import HTMLParser
from urllib.parse import parse_qsl

from click.testing import CliRunner
from mkdocs.__main__ import cli

from tests.support.sites import write_site

SMALL = {"variations": 1, "dot_size": 8}  # a sixteenth of the dots
TEMPLATE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<link rel="icon" href="{{ 'look.css' | url }}">
<link rel="stylesheet" href="{{ 'look.css' | url }}">
{% for path in config.extra_css %}<link rel="stylesheet" href="{{ path | url }}">{% endfor %}
</head>
<body><main>{{ page.content if page else "<p>Not found.</p>" }}</main></body>
</html>
"""
STYLE = "body { background: #fff; color: #111 }\na { color: #1b4fb8 }\n"
# A field that notes each time it is solved, in a file that the test names.
COUNTED_FIELD = """
def slope(canvas):
    if not canvas.portrait:
        with open({tally!r}, "a") as tally:
            tally.write("solved\\n")
    depth = canvas.y / canvas.height + 0 * canvas.x
    return 0.1 * depth, 0.3 * depth, 0.2 * depth
"""


def write_plain_site(folder, options=None, files=None, **config):
    """As `write_site`, with small images and a theme that builds ten times as fast as Material."""
    skin = folder / "skin"
    skin.mkdir(parents=True, exist_ok=True)
    for name, text in {"main.html": TEMPLATE, "404.html": TEMPLATE, "look.css": STYLE}.items():
        (skin / name).write_text(text)
    theme = {"name": None, "custom_dir": "skin", "static_templates": ["404.html"]}
    return write_site(folder, SMALL | (options or {}), files, **{"theme": theme} | config)


class CountedField:
    """A user's field in `folder`, which counts its renders in the file `tally`."""

    name = "field.py:slope"

    def __init__(self, folder, tally):
        folder.mkdir(parents=True, exist_ok=True)
        self.path, self._tally = folder / "field.py", tally
        self.path.write_text(COUNTED_FIELD.format(tally=str(tally)))
        tally.write_text("")

    @property
    def renders(self):
        return len(self._tally.read_text().splitlines())


def try_build(folder, *arguments):
    """Build in this process. An error that MkDocs would show as a traceback is raised."""
    command = ["build", "-f", str(folder / "mkdocs.yml"), *arguments]
    return CliRunner().invoke(cli, command, catch_exceptions=False)


def notes_in(output):
    """Our lines of a build's log, but for its progress, which shows only if the machine is slow."""
    return [line for line in output.splitlines() if "dither:" in line and " drawing " not in line]


def snapshot(folder):
    """The digest of every file, by its path."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {p.relative_to(folder).as_posix(): sha256(p.read_bytes()).hexdigest() for p in files}


def images(site):
    """The labels of a built site's wide pictures, such as "dunes-light", whatever their layout."""
    labels = (path.name.partition(".")[0] for path in (site / "assets/dither").glob("*.webp"))
    wide = (label.removesuffix("-closing") for label in labels)
    return sorted(label for label in wide if label.endswith(("-light", "-dark")))


class _Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append(dict(attrs))


def tags(page):
    """The attributes of each element of a built page."""
    return _Tags(page.read_text(encoding="utf-8")).found


def layer(page):
    """The attributes of the page's one layer."""
    (only,) = (found for found in tags(page) if found.get("class") == "dither")
    return only


def loader_of(page):
    """The loader's address, without its version."""
    (only,) = (found["src"] for found in tags(page) if "dither.js" in found.get("src", ""))
    return only.partition("?")[0]


def shown(page):
    """The background that the page's markup names; None if it opts out."""
    attributes = layer(page)
    return None if "hidden" in attributes else attributes["data-background"]


def adjustments(page):
    """The hue and intensity that a page has set for itself."""
    (meta,) = (found for found in tags(page) if found.get("name") == "dither")
    return {key: value for key, value in parse_qsl(meta["content"]) if key in ("hue", "intensity")}


def bound_by_permissions(*command):
    """The command, made to obey permission bits even under root, as in CI."""
    dropped = "-dac_override,-dac_read_search"
    limits = ["setpriv", f"--bounding-set={dropped}", f"--inh-caps={dropped}"]
    return [*(limits if os.geteuid() == 0 else []), *map(str, command)]


def make_read_only(folder):
    for path in [*folder.rglob("*"), folder]:
        path.chmod(0o555 if path.is_dir() else 0o444)
