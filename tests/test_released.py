"""Everything that version 0.1.0 offered, used from outside. Add to this module; never weaken it.

It relies only on what the manual makes public, so it holds whatever the private names are.
`released_export` is a folder that version 0.1.0 really exported.
"""

import io
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import chdir, closing
from html.parser import HTMLParser
from http.client import HTTPConnection
from importlib.metadata import version
from importlib.resources import files
from itertools import count, pairwise
from pathlib import Path

import numpy as np
import pytest
import yaml
from click.testing import CliRunner
from mkdocs.__main__ import cli as mkdocs
from PIL import Image, ImageDraw

from mkdocs_dither import Bands, Canvas, DitherError, render_poster
from mkdocs_dither.cli import main

# The options that give the released look, with calm inks behind text.
WALLPAPER = {"layout": "wallpaper"}
# The released look at full strength, which must need no other option.
VIVID = {"layout": "wallpaper", "contrast": "none"}
QUICK = {"backgrounds": ["dunes"], "variations": 1, "dot_size": 8}
BARE = {"stars": False, "grain": False, "vignette": False, "scanlines": False}

FIELDS = ["dunes", "aurora", "horizon", "eclipse", "type", "signal"]
FONT = str(files("mkdocs") / "themes/readthedocs/css/fonts/lato-normal.woff")
RED, GREEN, BLUE, NIGHT = (255, 0, 0), (0, 255, 0), (0, 0, 255), (16, 16, 20)
LAYER = "body > .dither"

PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<style>
:root { --primary: #6688ff; --leaf: #22aa44 }
body { background: #101014; color: #eeeeee }
a { color: #99bbff }
main { width: 160px; margin: auto }
%s
</style>
</head>
<body><main>%s</main></body>
</html>
"""
DAYLIGHT = """@media (prefers-color-scheme: light) {
  body { background: #ffffff; color: #111111 }
  a { color: #1b4fb8 }
}"""
OWN_FIELDS = """
import json
from pathlib import Path

from mkdocs_dither import Bands, Canvas


def even(canvas: Canvas) -> Bands:
    return 0.1, 0.2, 0.3


def rim(canvas):
    return 1, 1, 1


def spy(canvas):
    names = ("width", "height", "portrait", "scale", "seed", "phase", "text", "font", "mask")
    seen = {name: getattr(canvas, name) for name in names}
    for name, axis in {"x": canvas.x, "y": canvas.y}.items():
        seen[name] = {"shape": axis.shape, "type": str(axis.dtype), "last": axis.max()}
    with Path(__file__).with_name("seen.jsonl").open("a") as log:
        log.write(json.dumps(seen, default=lambda number: number.item()) + "\\n")
    return 0, canvas.phase * (1 - canvas.phase), 0.2
"""


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def write_project(folder, options, pages=None, css="", **config):
    """A site on a small dark theme that the plugin does not know, with fields and a logo."""
    template = PAGE % (css, '{{ page.content if page else "<p>Not found.</p>" }}')
    theme = {"name": None, "custom_dir": "skin", "static_templates": ["404.html"]}
    plugins = [{"dither": QUICK | options}]
    config = {"site_name": "Acme", "theme": theme, "plugins": plugins} | config
    write(folder / "docs", {"index.md": "Text."} | (pages or {}))
    write(folder / "skin", {"main.html": template, "404.html": template})
    write(folder, {"mkdocs.yml": yaml.safe_dump(config, sort_keys=False), "art.py": OWN_FIELDS})
    logo = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(logo).polygon([(8, 56), (32, 8), (56, 56)], "black")
    logo.save(folder / "logo.png")
    return folder


def markdown(dither, text="Text."):
    return f"---\n{yaml.safe_dump({'dither': dither})}---\n{text}"


def build(folder):
    arguments = ["build", "--strict", "-f", str(folder / "mkdocs.yml")]
    result = CliRunner().invoke(mkdocs, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder / "site"


def command(folder, *arguments, status=0):
    with chdir(folder):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def contents(folder, pattern="*"):
    paths = (path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def pictures(folder):
    """The images in a folder, whatever they are called."""
    found = frozenset(contents(folder, "*.webp").values())
    assert found
    return found


def background(site, page=""):
    """The name of what a built page shows without JavaScript, or None."""
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda _, attributes: tags.append(dict(attributes))
    path = site / page if page.endswith(".html") else site / page / "index.html"
    parser.feed(path.read_text(encoding="utf-8"))
    (layer,) = (tag for tag in tags if "dither" in (tag.get("class") or "").split())
    return None if "hidden" in layer else layer["data-background"]


def canvases(folder):
    return [json.loads(line) for line in (folder / "seen.jsonl").read_text().splitlines()]


def share(pixels, colour):
    return (np.asarray(pixels) == colour).all(axis=-1).mean()


def differ(one, other):
    return not np.array_equal(one, other)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("released")


@pytest.fixture(scope="module")
def built(root):
    """`built(options, pages, **config)`: the built site, made once for the same arguments."""
    sites, numbers = {}, count()

    def site(options, pages=None, **config):
        key = json.dumps([options, pages, config], sort_keys=True)
        if key not in sites:
            sites[key] = build(write_project(root / str(next(numbers)), options, pages, **config))
        return sites[key]

    return site


@pytest.fixture
def project(tmp_path):
    return write_project(tmp_path, {}, css=DAYLIGHT)


# What is drawn


@pytest.mark.parametrize(
    ("option", "value"),
    [("seed", 7), ("hue", 90), ("intensity", 0.4), ("pattern", "blue"), ("pattern", "bayer")],
)
def test_an_option_changes_the_picture_and_a_background_may_replace_it(built, option, value):
    usual = {"seed": 1, "hue": 0, "intensity": 1, "pattern": "noise"}
    for_site = pictures(built(VIVID | usual | {option: value}))
    entry = {"field": "dunes", option: value}
    assert for_site != pictures(built(VIVID | usual))
    assert for_site == pictures(built(VIVID | usual | {"backgrounds": [entry]}))


def test_the_released_look_keeps_its_defaults(built):
    on = dict.fromkeys(BARE, True) | {"hue": 0, "intensity": 1, "pattern": "noise"}
    assert contents(built(VIVID)) == contents(built(VIVID | on))


@pytest.mark.parametrize("option", ["stars", "vignette"])
def test_a_pass_is_on_off_or_in_between(built, option):
    others = [pictures(built(VIVID | {option: value})) for value in (False, 0.5)]
    assert len({pictures(built(VIVID)), *others}) == 3


def test_the_seed_comes_from_the_sites_name_unless_it_is_set(built):
    assert pictures(built(VIVID)) != pictures(built(VIVID, site_name="Other"))
    seeded = VIVID | {"seed": 7}
    assert pictures(built(seeded)) == pictures(built(seeded, site_name="Other"))


def test_dot_size_is_in_css_pixels_and_two_by_default(built):
    def sizes(site):
        return {Image.open(io.BytesIO(image)).size for image in pictures(site)}

    assert (240, 135) in sizes(built(VIVID))
    unset = VIVID | {"backgrounds": ["art.py:rim"], "variations": 1}
    assert (960, 540) in sizes(built({}, plugins=[{"dither": unset}]))


def test_type_draws_the_sites_name_or_its_text_font_or_mask(built):
    def drawn(**keys):
        return pictures(built(VIVID | {"backgrounds": [{"field": "type", **keys}]}))

    assert drawn() == drawn(text="Acme")
    assert len({drawn(), drawn(text="Other"), drawn(font=FONT), drawn(mask="logo.png")}) == 4


@pytest.mark.parametrize("role", ["primary", "secondary", "tertiary"])
def test_a_colour_inks_the_picture(built, role):
    assert pictures(built(VIVID | {"colors": {role: "#ff2200"}})) != pictures(built(VIVID))


def test_disabled_it_leaves_no_trace(built):
    assert contents(built({"enabled": False})) == contents(built({}, plugins=[]))
    assets = contents(built({"enabled": True}) / "assets/dither")
    assert {"dither.css", "dither.js"} < set(assets)


def test_names_and_words_may_be_in_any_case(built):
    options = {"Backgrounds": ["Eclipse"], "VARIATIONS": 1, "Dot_Size": 8, "rotate": "None"}
    assert background(built({}, plugins=[{"dither": options}])) == "eclipse"


@pytest.mark.parametrize(
    ("options", "folder"),
    [
        ({}, ".cache/plugin/dither"),
        ({"cache": True, "cache_dir": "kept/art"}, "kept/art"),
        ({"cache": False}, None),
    ],
)
def test_the_cache_spares_a_second_build_its_drawing(tmp_path, options, folder):
    write_project(tmp_path, options | {"backgrounds": ["art.py:spy"]})
    first, solves = contents(build(tmp_path)), len(canvases(tmp_path))
    assert contents(build(tmp_path)) == first
    assert (len(canvases(tmp_path)) == solves) == bool(folder)
    for place in (".cache/plugin/dither", "kept/art"):
        assert bool(contents(tmp_path / place)) == (place == folder)


def test_the_schema_is_in_the_package():
    schema = json.dumps(json.loads((files("mkdocs_dither") / "schema.json").read_text("utf-8")))
    options = """enabled backgrounds variations seed rotate interval colors hue intensity contrast
        dot_size pattern grain stars vignette scanlines motion fps pages cache cache_dir"""
    assert [option for option in options.split() if f'"{option}":' not in schema] == []


# Which page shows what

TWO = {"backgrounds": ["dunes", "aurora"]}
SECTIONS = dict.fromkeys(["a/1.md", "a/2.md", "b/1.md", "b/2.md"], "Text.")
ADDRESSES = ["", "a/1", "a/2", "b/1", "b/2"]


def test_by_default_pages_alternate_between_two_dunes_and_two_auroras(built):
    site = built({}, SECTIONS, plugins=[{"dither": {"dot_size": 8}}])
    shown = [background(site, page) for page in ADDRESSES]
    assert set(shown) == {"dunes", "dunes-2", "aurora", "aurora-2"}
    assert all(one != following for one, following in pairwise(shown))
    assert background(site, "404.html") == shown[0]  # the seed picks the first


def test_variations_number_a_backgrounds_name(built):
    entry = {"field": "horizon", "name": "edge"}
    site = built({"backgrounds": [entry], "variations": 3, "rotate": "page"}, SECTIONS)
    assert {background(site, page) for page in ADDRESSES} == {"edge", "edge-2", "edge-3"}


def test_rotation_by_section(built):
    site = built(TWO | {"rotate": "section"}, SECTIONS)
    _, a1, a2, b1, b2 = (background(site, page) for page in ADDRESSES)
    assert a1 == a2 != b1 == b2


def test_no_rotation(built):
    site = built(TWO | {"rotate": "none"}, SECTIONS)
    assert {background(site, page) for page in ADDRESSES} == {"dunes"}


def test_the_last_pattern_wins_and_front_matter_beats_it(built):
    patterns = {"a/": False, "a/2.md": True, "b/": "eclipse", "c/*.md": {"background": "signal"}}
    pages = SECTIONS | {
        "a/on.md": markdown(True),
        "b/off.md": markdown(False),
        "b/named.md": markdown("horizon"),
        "b/mapped.md": markdown({"background": "aurora"}),
        "c/tinted.md": markdown({"hue": 40}),
    }
    expected = {"a/1": None, "a/2": "dunes", "a/on": "dunes", "b/1": "eclipse", "b/off": None}
    expected |= {"b/named": "horizon", "b/mapped": "aurora", "c/tinted": "signal", "": "dunes"}
    site = built({"pages": patterns}, pages)
    assert {page: background(site, page) for page in expected} == expected


# Own fields


def test_a_field_gets_the_whole_canvas(built):
    entry = {"field": "art.py:spy", "seed": 7, "text": "Tide", "font": FONT, "mask": "logo.png"}
    folder = built(VIVID | {"backgrounds": [entry], "motion": True}).parent
    seen = canvases(folder)
    shapes = {(each["width"], each["height"], each["portrait"], each["scale"]) for each in seen}
    assert shapes >= {(1920, 1080, False, 1), (480, 960, True, 0.5)}
    phases = {each["phase"] for each in seen}
    assert min(phases) == 0 and 0.5 < max(phases) <= 1
    for each in seen:
        assert (each["seed"], each["text"]) == (7, "Tide")
        assert Path(each["font"]).samefile(FONT)
        assert Path(each["mask"]).samefile(folder / "logo.png")
        assert each["x"]["shape"][0] == each["y"]["shape"][1] == 1
        assert each["x"]["type"] == each["y"]["type"] == "float32"
    assert max(each["x"]["last"] for each in seen) == pytest.approx(1920, rel=0.05)
    assert max(each["y"]["last"] for each in seen) == pytest.approx(1080, rel=0.05)


def test_a_fields_own_tests_can_make_a_canvas():
    x, y = np.float32([[0, 1, 2]]), np.float32([[0], [1]])
    canvas = Canvas(x=x, y=y, width=3840, height=2160)
    assert (canvas.seed, canvas.phase, canvas.text, canvas.font, canvas.mask) == (0, 0, "", "", "")
    assert (canvas.portrait, canvas.scale, (canvas.x + canvas.y).shape) == (False, 2, (2, 3))
    assert len(Bands.__args__) == 3


def test_a_package_offers_a_field(built, tmp_path, monkeypatch):
    package = {
        "shore-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: shore\nVersion: 1\n",
        "shore-1.dist-info/entry_points.txt": "[mkdocs_dither.fields]\nsand = shore:even\n",
        "shore.py": OWN_FIELDS,
    }
    write(tmp_path, package)
    monkeypatch.syspath_prepend(tmp_path)
    site = built({"backgrounds": ["sand"]})
    assert background(site) == "sand"
    assert pictures(site) == pictures(built({"backgrounds": ["art.py:even"]}))


# Posters

SIZE = (240, 136)


def test_a_poster_is_a_dark_full_hd_image_unless_told():
    poster = render_poster("horizon")
    assert (poster.size, poster.mode) == ((1920, 1080), "RGB")
    assert np.median(poster) < 64
    assert np.median(render_poster("horizon", size=SIZE, mode="light")) > 192


def test_each_field_draws_its_own_poster():
    assert len({render_poster(field, size=SIZE).tobytes() for field in FIELDS}) == len(FIELDS)


def test_a_poster_takes_a_ground_and_an_ink_for_each_band(project):
    def middle(bands):
        name = "_".join(map(str, bands))
        write(project, {f"f{name}.py": f"def flat(canvas):\n    return {bands}\n"})
        with chdir(project):
            poster = render_poster(
                field=f"f{name}.py:flat", size=SIZE, ground=(90, 90, 0), inks=(RED, GREEN, BLUE)
            )
        return np.median(np.asarray(poster)[48:88, 100:140], axis=(0, 1))

    assert middle((0, 0, 0)) == pytest.approx((90, 90, 0), abs=16)
    assert [middle(bands).argmax() for bands in [(1, 1, 1), (0, 1, 1), (0, 0, 1)]] == [0, 1, 2]


@pytest.mark.parametrize(
    ("field", "name", "value"),
    [
        ("dunes", "mode", "light"),
        ("dunes", "seed", 7),
        ("dunes", "hue", 41),
        ("dunes", "intensity", 0.4),
        ("dunes", "pattern", "blue"),
        ("dunes", "pattern", "bayer"),
        ("type", "text", "Acme"),
        ("type", "font", FONT),
        ("type", "mask", "logo.png"),
    ],
    ids=lambda value: Path(str(value)).name,
)
def test_an_argument_changes_the_poster_and_its_flag_does_the_same(project, field, name, value):
    with chdir(project):
        poster = render_poster(field, size=SIZE, **{name: value})
    assert differ(poster, render_poster(field, size=SIZE))
    command(project, "render", field, "-o", "out.png", "--size", "240x136", f"--{name}", value)
    assert not differ(Image.open(project / "out.png").convert("RGB"), poster)


def test_bad_input_is_a_dither_error_or_a_message(project):
    with pytest.raises(DitherError, match="dunes"):
        render_poster("dune")
    assert "dunes" in command(project, "render", "dune", "-o", "out.png", status=1)


def test_render_writes_webp_and_takes_an_own_field(project):
    command(project, "render", "art.py:even", "--output", "out.webp", "--size", "64x32")
    with Image.open(project / "out.webp") as poster:
        assert (poster.format, poster.size) == ("WEBP", (64, 32))


def test_render_shows_its_intermediates(project):
    def view(field, *flags):
        command(project, "render", field, "-o", "out.png", "--size", "240x136", *flags)
        return Image.open(project / "out.png").convert("RGB")

    bands = np.median(view("art.py:even", "--debug", "bands"), axis=(0, 1))
    assert bands == pytest.approx(255 * np.array([0.1, 0.2, 0.3]), abs=2)
    views = [view("aurora", "--debug", name) for name in ("bands", "noise", "field", "warp")]
    assert len({image.tobytes() for image in [*views, view("aurora")]}) == 5


def test_render_takes_a_sites_colours_hue_and_name(tmp_path):
    def poster(field, options, **config):
        write_project(tmp_path, {"seed": 0} | options, **config)
        command(tmp_path, "render", field, "-f", "mkdocs.yml", "-o", "out.png", "--size", "240x136")
        return np.asarray(Image.open(tmp_path / "out.png").convert("RGB"))

    red = {"colors": {"primary": "red"}}
    assert poster("art.py:even", {}).mean(axis=(0, 1)).argmax() == 2
    assert poster("art.py:even", red).mean(axis=(0, 1)).argmax() == 0
    assert poster("art.py:even", red | {"hue": 120}).mean(axis=(0, 1)).argmax() == 1
    assert differ(poster("type", {}), poster("type", {}, site_name="Other"))


# The other commands


def test_version_and_help(project):
    assert version("mkdocs-dither") in command(project, "--version")
    listed = re.findall(r"^  (\w+) ", command(project, "--help"), re.MULTILINE)
    assert set(listed) >= {"colors", "render", "preview", "export"}


def test_colors_prints_each_scheme_from_the_config_that_it_is_given(project):
    printed = command(project, "colors")
    assert all(colour in printed for colour in ("#101014", "#ffffff", "#6688ff", "#1b4fb8"))
    for flag in ("-f", "--config-file"):
        assert command(project / "docs", "colors", flag, "../mkdocs.yml") == printed
        assert command(project / "docs", flag, "../mkdocs.yml", "colors") == printed


def test_every_role_can_be_set_for_all_schemes_or_for_a_mode(tmp_path):
    shared = {"text": "#777777", "link": "#3366cc", "muted": "#888888", "accent": "#ff00ff"}
    shared |= {"primary": "red", "secondary": "var(--leaf)", "tertiary": "rgb(0 0 255)"}
    modes = {"light": {"ground": "#fffff0"}, "dark": {"ground": "#000010", "primary": "#ffaa00"}}
    write_project(tmp_path, {"colors": shared | modes}, css=DAYLIGHT)
    report = json.loads(command(tmp_path, "colors", "--json"))
    assert set(report) >= {"theme", "schemes", "notes"}
    resolved = shared | {"primary": "#ff0000", "secondary": "#22aa44", "tertiary": "#0000ff"}
    assert sorted(scheme["mode"] for scheme in report["schemes"]) == ["dark", "light"]
    for scheme in report["schemes"]:
        expected = resolved | modes[scheme["mode"]]
        assert {role: scheme[role] for role in expected} == expected
        assert set(scheme) >= {"name", "origins", "when"}


def previewed_home(port):
    """The home page as the preview shows it, or its answer while it is still building the site."""

    def get(path):
        with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
            connection.request("GET", path)
            return connection.getresponse().read()

    drawn = json.loads(answer := get("/_dither/page"))
    return get(f"{drawn['address']}?dither={drawn['drawing']}") if "drawing" in drawn else answer


@pytest.mark.parametrize("flag", ["--open", "--no-open"])
def test_preview_serves_the_site_on_the_port_that_it_is_given(tmp_path, flag):
    write_project(tmp_path, {"backgrounds": [{"field": "dunes", "name": "sahara"}]})
    write(tmp_path, {"open.py": "import sys\nopen('opened', 'w').write(sys.argv[1])\n"})
    (tmp_path / "mkdocs.yml").rename(tmp_path / "other.yml")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    arguments = ["-m", "mkdocs_dither", "preview", "-f", "other.yml", "--port", str(port), flag]
    environment = os.environ | {"BROWSER": f'"{sys.executable}" open.py %s'}
    url, opened = f"http://127.0.0.1:{port}/", tmp_path / "opened"
    with subprocess.Popen(
        [sys.executable, *arguments], cwd=tmp_path, env=environment, stdout=subprocess.PIPE
    ) as server:
        try:
            assert url.encode() in server.stdout.readline()
            deadline = time.monotonic() + 30
            while b"sahara" not in (answer := previewed_home(port)):
                assert time.monotonic() < deadline, answer
                time.sleep(0.1)
            deadline = time.monotonic() + (30 if flag == "--open" else 0.2)
            while not (opened.exists() and opened.read_text()) and time.monotonic() < deadline:
                time.sleep(0.02)
        finally:
            server.terminate()
    assert opened.read_text().startswith(url) if flag == "--open" else not opened.exists()


def test_export_into_docs_prints_the_lines_for_the_config(project):
    printed = command(project, "export", "docs/assets/dither")
    for key, name in {"extra_css": "dither.css", "extra_javascript": "dither.js"}.items():
        assert key in printed and f"assets/dither/{name}" in printed
        assert (project / "docs/assets/dither" / name).is_file()


def test_export_takes_options_from_either_config_and_colours_from_a_page(tmp_path):
    def exported(name, config, css=""):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        write(folder, {name: config, "page.html": PAGE % (css, "<p>Text.</p>")})
        command(folder, "export", "art", "--page", "page.html")
        return pictures(folder / "art")

    config = "plugins: [dither: {dot_size: 8, variations: 1, seed: 3}]"
    toml = "[project.plugins.dither]\ndot_size = 8\nvariations = 1\nseed = 3\n"
    usual = exported("mkdocs.yml", config)
    assert exported("zensical.toml", toml) == usual
    assert exported("mkdocs.yml", config.replace("3", "4")) != usual
    assert exported("mkdocs.yml", config, ":root { --primary: red }") != usual


@pytest.fixture
def old_export(project):
    return Path(shutil.copytree(Path(__file__).with_name("released_export"), project / "art"))


def test_an_export_replaces_a_released_one_and_keeps_the_users_files(project, old_export):
    write(old_export, {"notes.txt": "Mine."})
    command(project, "export", "art")
    command(project, "export", "fresh")
    assert contents(old_export) == contents(project / "fresh") | {"notes.txt": b"Mine."}


def test_an_export_leaves_an_edited_released_one_alone(project, old_export):
    with (old_export / "dither.css").open("a") as stylesheet:
        stylesheet.write(".mine { color: red }")
    before = contents(old_export)
    assert "dither.css" in command(project, "export", "art", status=1)
    assert contents(old_export) == before


# In a browser

COUNT_DRAWS = "window.draws = 0; WebGL2RenderingContext.prototype.drawArrays = () => { draws++ }"


class Reader:
    """A tab on the module's built sites."""

    def __init__(self, page, root, url):
        self.page, self._root, self._url = page, root, url

    def open(self, site, address=""):
        self.page.goto(f"{self._url}{site.relative_to(self._root).as_posix()}/{address}")
        return self

    @property
    def background(self):
        return self.page.get_attribute(LAYER, "data-background")

    def pixels(self, css=""):
        """The window, once every image that its styles name has decoded."""
        if css:
            self.page.add_style_tag(content=css)
        self.page.evaluate(
            """() => Promise.all([...document.querySelectorAll(".dither, .dither *")]
              .flatMap((node) => ["", "::before", "::after"].map((p) => getComputedStyle(node, p)))
              .flatMap((style) => [...style.backgroundImage.matchAll(/url\\("(.*?)"\\)/g)])
              .map(([, src]) => Object.assign(new Image(), { src }).decode()))"""
        )
        return np.asarray(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"), int)

    def stop_the_clock(self):
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def run_until(self, expression):
        deadline = time.monotonic() + 30
        while not self.page.evaluate(expression):
            assert time.monotonic() < deadline, expression
            self.page.clock.run_for(50)


@pytest.fixture
def reader(browser, serve, root):
    with browser.new_context(viewport={"width": 800, "height": 400}) as context:
        yield Reader(context.new_page(), root, serve(root))


def strength(pixels):
    return np.abs(pixels - NIGHT).mean()


@pytest.mark.slow
def test_contrast_calms_the_art_behind_text(built, reader):
    def behind_text(options):
        site = built({"backgrounds": ["art.py:even"]} | BARE | options)
        return reader.open(site).pixels()[100:, 340:460]

    readable = behind_text(WALLPAPER | {"contrast": "readable"})
    assert not differ(readable, behind_text(WALLPAPER))
    strict = behind_text(WALLPAPER | {"contrast": "strict"})
    assert strict.mean() < readable.mean() < behind_text(VIVID).mean()


@pytest.mark.slow
@pytest.mark.parametrize("option", ["grain", "scanlines"])
def test_an_overlay_is_on_off_or_in_between(built, reader, option):
    off, half, full = (
        reader.open(built(VIVID | BARE | {option: value})).pixels() for value in (False, 0.5, True)
    )
    assert 0 < np.abs(half - off).mean() < np.abs(full - off).mean()


@pytest.mark.slow
def test_a_page_takes_its_own_hue_and_intensity(built, reader):
    options = VIVID | BARE | {"backgrounds": ["art.py:even"]}
    tints = {"hue": 120, "intensity": 0.3}
    pages = {f"own/{key}.md": markdown({key: value}) for key, value in tints.items()}
    pages |= {f"{key}.md": "Text." for key in tints}
    site = built(options | {"pages": {f"/{key}.md": {key: tints[key]} for key in tints}}, pages)
    usual = reader.open(site).pixels()
    for key, value in tints.items():
        site_wide = reader.open(built(options | {key: value})).pixels()
        assert differ(site_wide, usual)
        assert not differ(reader.open(site, f"{key}/").pixels(), site_wide)
        assert not differ(reader.open(site, f"own/{key}/").pixels(), site_wide)
    assert strength(site_wide) < strength(usual) / 2


@pytest.mark.slow
def test_the_margin_properties_say_where_the_art_may_be_vivid(built, reader):
    reader.open(built({"backgrounds": ["art.py:even"]} | BARE | WALLPAPER))

    def edges(left, right):
        pixels = reader.pixels(f".dither {{ --dither-left: {left}px; --dither-right: {right}px }}")
        return np.array([strength(pixels[:, :40]), strength(pixels[:, -40:])])

    calm = edges(0, 0)
    assert list(edges(280, 0) > 1.5 * calm) == [True, False]
    assert list(edges(0, 280) > 1.5 * calm) == [False, True]


@pytest.mark.slow
def test_the_layer_is_a_child_of_body_and_hidden_where_a_page_opts_out(built, reader):
    site = built(VIVID, {"off.md": markdown(False)})
    assert reader.open(site).page.locator(LAYER).count() == 1
    assert share(reader.pixels(), NIGHT) < 0.9
    assert share(reader.pixels(".dither { display: none !important }"), NIGHT) > 0.99
    assert reader.open(site, "off/").page.locator(f"{LAYER}[hidden]").count() == 1
    assert share(reader.pixels(), NIGHT) > 0.99


@pytest.mark.slow
def test_the_address_forces_a_background(built, reader):
    site = built(VIVID | {"variations": 2})
    usual = reader.open(site, "?bg=unknown").pixels()
    assert reader.background == "dunes"
    assert reader.open(site, "?bg=dunes-2").background == "dunes-2"
    assert differ(reader.pixels(), usual)


@pytest.mark.slow
@pytest.mark.parametrize(("rotate", "different"), [("load", 2), ("visit", 1)])
def test_rotation_in_the_browser(built, reader, rotate, different):
    site = built(TWO | {"rotate": rotate}, {"next.md": "Text.", "own.md": markdown("eclipse")})
    assert len({reader.open(site, page).background for page in ("", "", "")}) == different
    assert len({reader.open(site, page).background for page in ("", "next/")}) == different
    assert reader.open(site, "own/").background == "eclipse"


@pytest.mark.slow
def test_interval_changes_the_background_until_it_is_paused(built, reader):
    reader.stop_the_clock()
    page = reader.open(built(TWO | {"interval": 60})).page
    reader.run_until("document.querySelector('.dither-pause')?.checkVisibility()")
    page.clock.run_for(45_000)
    assert reader.background == "dunes"
    page.clock.run_for(16_000)
    reader.run_until(f"document.querySelector('{LAYER}').dataset.background == 'aurora'")
    page.locator(".dither-pause").dispatch_event("click")
    page.clock.run_for(61_000)
    page.wait_for_timeout(200)
    assert reader.background == "aurora"


@pytest.mark.slow
def test_the_most_specific_motion_wins_and_fps_paces_it(built, reader):
    def frames(site, address="", moves=True):
        page = reader.open(site, address).page
        if moves:
            reader.run_until("draws > 0")
        else:
            page.wait_for_load_state("networkidle")
        before = page.evaluate("draws")
        page.clock.run_for(1000)
        assert page.locator(".dither-pause").is_visible() == moves
        return page.evaluate("draws") - before

    reader.stop_the_clock()
    reader.page.add_init_script(COUNT_DRAWS)
    entries = ["signal", {"field": "dunes", "motion": False}]
    options = VIVID | {"backgrounds": entries, "rotate": "none", "motion": True, "fps": 5}
    pages = {
        "still.md": "Text.",
        "dunes.md": markdown("dunes"),
        "moving.md": markdown({"background": "dunes", "motion": True}),
    }
    site = built(options | {"pages": {"still.md": {"motion": False}}}, pages)
    assert 4 <= frames(site) <= 6
    assert 4 <= frames(site, "moving/") <= 6
    assert frames(site, "still/", moves=False) == frames(site, "dunes/", moves=False) == 0
    assert 20 <= frames(built(VIVID | {"backgrounds": [{"field": "signal", "motion": True}]})) <= 31


@pytest.mark.slow
def test_a_hero_holds_the_title_and_the_lead(built, reader):
    text = "# Tidewater\n\nA job queue.\n\n[Start](index.md)\n\n## Later\n\nThe rest.\n"
    pages = {"own.md": markdown({"hero": True}, text), "matched.md": text, "usual.md": text}
    theme = {"name": "material", "font": False}
    site = built({"pages": {"matched.md": {"hero": True}}}, pages, theme=theme)
    for address in ("own/", "matched/"):
        hero = reader.open(site, address).page.locator(".dither-hero")
        assert hero.inner_text().split() == ["Tidewater", "A", "job", "queue.", "Start"]
        assert reader.page.get_by_text("The rest.").is_visible()
    assert reader.open(site, "usual/").page.locator(".dither-hero").count() == 0


@pytest.mark.slow
def test_the_lines_that_export_prints_put_art_on_a_plain_page(root, reader):
    folder, plain = root / "plain", PAGE % ("", "<p>Text.</p>")
    config = yaml.safe_dump({"plugins": [{"dither": QUICK | VIVID}]})
    write(folder, {"index.html": plain, "mkdocs.yml": config})
    printed = command(folder, "export", "art", "--page", "index.html")
    assert "art/dither.css" in printed and "art/dither.js" in printed
    tags = '<link rel="stylesheet" href="art/dither.css">'
    tags += '<script src="art/dither.js" defer></script>'
    write(folder, {"index.html": plain.replace("</head>", f"{tags}</head>")})
    assert reader.open(folder).background == "dunes"
    assert share(reader.pixels(), NIGHT) < 0.9


# What version 0.2.0 added


def test_each_layout_is_a_sites_a_patterns_and_a_pages_to_choose(built):
    frame, closing, wallpaper = (
        built({"layout": name}) for name in ("frame", "closing", "wallpaper")
    )
    assert pictures(built({})) == pictures(frame) > pictures(closing)
    assert pictures(wallpaper).isdisjoint(pictures(frame))
    none = {"layout": "none"}
    assert not contents(built(none), "*.webp")
    assert pictures(built(none | {"pages": {"*.md": {"layout": "closing"}}})) == pictures(closing)
    assert pictures(built(none, {"index.md": markdown(WALLPAPER)})) == pictures(wallpaper)


def test_a_hero_takes_a_mapping_and_a_panel_a_background(built):
    hero = {
        "title": "Tide",
        "tagline": "In & out",
        "image": "a.svg",
        "align": "left",
        "height": 540,
    }
    hero["actions"] = [{"text": "Start", "link": "start.md"}]
    panel = '<div class="dither-panel" data-background="signal">Text.</div>'
    pages = {"index.md": markdown({"hero": hero}), "start.md": panel, "a.svg": "<svg/>"}
    site = built({}, pages)
    made = (site / "index.html").read_text("utf-8").partition("dither-hero")[2]
    assert all(part in made for part in ("Tide", "In &amp; out", "a.svg", 'href="start/"'))
    assert any("signal" in name for name in contents(site, "*.webp"))


def test_an_emblem_a_photo_and_cards_make_the_art_the_sites_own(built):
    assert pictures(built({"emblem": "logo.png"})) != pictures(built({}))
    photo = built({"backgrounds": [{"field": "photo", "image": "logo.png"}]})
    assert background(photo) == "photo"
    cards = [
        contents(built({"cards": value}, site_url="https://example.org/"), "*.png")
        for value in (True, {"font": FONT})
    ]
    assert cards[0] != cards[1]
    assert {Image.open(io.BytesIO(card)).size for card in cards[0].values()} == {(1200, 630)}


def test_render_takes_an_image_and_writes_a_compact_poster(project):
    for name, flags in {"full.png": [], "compact.png": ["--compact"]}.items():
        command(
            project,
            "render",
            "photo",
            "--image",
            "logo.png",
            "--size",
            "320x180",
            "-o",
            name,
            *flags,
        )
    assert (project / "compact.png").stat().st_size < (project / "full.png").stat().st_size / 4


def test_apply_dresses_a_built_site_by_the_options_in_pyproject(tmp_path):
    options = '[tool.mkdocs-dither]\nbackgrounds = "signal"\nvariations = 1\ndot_size = 8\n'
    write(tmp_path, {"pyproject.toml": options, "out/index.html": PAGE % ("", "<p>Text.</p>")})
    command(tmp_path, "apply", "out")
    assert background(tmp_path / "out") == "signal"
