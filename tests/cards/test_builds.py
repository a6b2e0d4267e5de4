"""Cards and `emblem: true` in real builds."""

import shutil
import sys
from pathlib import Path
from subprocess import check_output
from urllib.parse import unquote

import mkdocs.config
import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from mkdocs_dither import DitherError
from mkdocs_dither.cards.signature import is_our_card
from mkdocs_dither.cli import main
from mkdocs_dither.config.emblem import icon_file, theme_logo
from mkdocs_dither.config.project import load_project
from mkdocs_dither.media.fonts import STOCK_FONTS
from tests.support.builds import snapshot, tags, try_build, write_plain_site
from tests.support.drawn import LETTER_E, letter, svg
from tests.support.sites import article, build, material, write_site

URL = "https://example.org/docs/"
QUICK = {"cards": True, "layout": "none", "variations": 1}
AWKWARD = "Tom & \"Jerry\" > 'all'"
HERO = "dither: {background: dunes, hero: {title: Big Title, tagline: A queue}}"
OWN_IMAGE = """{% extends "base.html" %}{% block extrahead %}
<meta content="https://example.org/own.png" property=og:image>{% endblock %}"""
POST = "---\ndate: 2026-03-04\n---\n# Spring tides\n\nWords."


def metas(page):
    named = [(each.get("property") or each.get("name"), each.get("content")) for each in tags(page)]
    ours = [pair for pair in named if str(pair[0]).startswith(("og:", "twitter:"))]
    assert len(ours) == len(dict(ours))
    return dict(ours)


def card(site, page="index.html"):
    address = metas(site / page)["og:image"]
    assert address.startswith(URL)
    with Image.open(site / unquote(address.removeprefix(URL))) as image:
        assert (image.format, image.size) == ("PNG", (1200, 630))
        return np.asarray(image.convert("RGB"))


def plain(folder, options=None, files=None, **config):
    return write_plain_site(folder, QUICK | (options or {}), files, **{"site_url": URL} | config)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A Material site, and what its build said."""
    folder = tmp_path_factory.mktemp("cards")
    (folder / "overrides").mkdir()
    (folder / "overrides/own.html").write_text(OWN_IMAGE)
    dunes = {"background": "dunes"}
    files = {
        "index.md": article("Welcome", {"dither": dunes}, 0),
        "a b/é #1.md": article(AWKWARD, {"dither": dunes, "description": "<b>Cats</b>"}, 0),
        "aurora.md": article(AWKWARD, {"dither": {"background": "aurora"}}, 0),
        "turned.md": article(AWKWARD, {"dither": {**dunes, "hue": 90}}, 0),
        "off.md": article("Off", {"dither": False}, 0),
        "own.md": article("Own", {"template": "own.html"}, 0),
        "one.md": article("潮見表", {"dither": dunes}, 0),
        "two.md": article("שלום", {"dither": dunes}, 0),
        "no-heading.md": f"---\n{HERO}\n---\nWords.",
        "part/README.md": f"---\n{HERO}\n---\nWords.",
        "headed.md": f"---\n{HERO}\n---\n# Headed",
        "titled.md": f"---\ntitle: Big Title\ndescription: Mine\n{HERO}\n---\nWords.",
        "named.md": f"---\ntitle: My own\n{HERO}\n---\nWords.",
    }
    theme = material(primary="indigo") | {"custom_dir": "overrides"}
    write_site(folder, QUICK, files, site_url=URL, site_name="Tide 🌊", theme=theme)
    result = try_build(folder, "--strict")
    assert result.exit_code == 0, result.output
    return folder / "site", result.output


def test_a_page_gets_open_graph_and_twitter_tags(built):
    found = metas(built[0] / "a b/é #1/index.html")
    assert found["og:title"] == found["twitter:title"] == AWKWARD
    assert found["og:url"] == f"{URL}a%20b/%C3%A9%20%231/"
    assert found["og:image"] == found["twitter:image"]
    assert (found["og:description"], found["og:site_name"]) == ("<b>Cats</b>", "Tide 🌊")
    assert (found["og:image:width"], found["og:image:height"]) == ("1200", "630")
    assert found["twitter:card"] == "summary_large_image"


def test_a_card_has_its_own_words_and_its_pages_land(built):
    pages = ("", "a b/é #1/", "headed/", "aurora/", "turned/")
    home, dunes, headed, aurora, turned = (card(built[0], f"{page}index.html") for page in pages)
    red, green, blue = home[0, 0]
    assert max(red, green) < blue < 90  # a night in indigo
    assert np.array_equal(headed[500:], dunes[500:])
    assert not np.array_equal(headed[:330], dunes[:330])
    assert not any(np.array_equal(dunes[500:], other[500:]) for other in (aurora, turned))


def test_only_a_card_as_it_was_written_is_known_for_ours(built):
    path = "assets/dither/cards/index.png"
    content = (built[0] / path).read_bytes()
    assert is_our_card(path, content)
    assert not is_our_card("assets/dither/cards/copy.png", content)
    assert not any(is_our_card(path, other) for other in (content + b"edited", b""))


def test_a_page_with_no_art_or_with_its_own_image_gets_no_card(built):
    assert metas(built[0] / "off/index.html") == {}
    assert metas(built[0] / "own/index.html") == {"og:image": "https://example.org/own.png"}
    assert not list(built[0].glob("assets/dither/cards/o[fw]*"))
    (note,) = (line for line in built[1].splitlines() if "No card" in line)
    assert "1 page, as the art is turned off" in note
    assert "1 page, as there is an `og:image` already, which `cards: {replace: true}`" in note


def test_titles_that_the_font_lacks_are_left_off_with_one_note(built):
    site, output = built
    assert output.count("cannot draw") == 1
    assert np.array_equal(card(site, "one/index.html"), card(site, "two/index.html"))
    assert metas(site / "one/index.html")["og:title"] == "潮見表"


@pytest.mark.parametrize(
    ("page", "title", "description"),
    [
        ("no-heading", "Big Title", "A queue"),
        ("part", "Big Title", "A queue"),
        ("headed", "Headed", "A queue"),
        ("named", "My own", "A queue"),
        ("titled", "Big Title", "Mine"),
    ],
)
def test_a_heros_words_stand_in_for_those_that_a_page_lacks(built, page, title, description):
    found = metas(built[0] / page / "index.html")
    assert (found["og:title"], found["og:description"]) == (title, description)


def test_a_home_page_is_the_sites_name_and_a_post_an_article_wherever_they_stand(tmp_path):
    config = {
        "nav": [{"Basics": [{"Start here": "index.md"}, "guide/second.md"]}, "blog/index.md"],
        "plugins": ["blog", {"dither": QUICK | {"backgrounds": ["signal"], "dot_size": 8}}],
        "site_description": "Tide tables.",
    }
    files = {"blog/index.md": "# News", "blog/posts/a.md": POST}
    site = build(write_site(tmp_path, None, files, site_url=URL, **config))
    home, post = metas(site / "index.html"), next(site.glob("blog/2026/03/04/*/index.html"))
    assert (home["og:title"], home["twitter:image:alt"]) == ("Sample", "Sample: Tide tables.")
    assert (metas(post)["og:type"], metas(post)["og:title"]) == ("article", "Spring tides")

    config_file, banner = str(tmp_path / "mkdocs.yml"), tmp_path / "banner.png"
    assert CliRunner().invoke(main, ["card", "-f", config_file, "-o", str(banner)]).exit_code == 0
    assert np.array_equal(Image.open(banner).convert("RGB"), card(site))


@pytest.mark.parametrize(
    ("variable", "value", "served"),
    [
        ("MIKE_DOCS_VERSION", "1.0", f"{URL}1.0/"),
        ("READTHEDOCS_CANONICAL_URL", "https://example.org/en/2/", "https://example.org/en/2/"),
    ],
)
def test_the_image_is_that_of_the_version_that_was_built(
    tmp_path, monkeypatch, variable, value, served
):
    monkeypatch.setenv(variable, value)
    mike = {"canonical_version": "latest", "version_selector": False}
    plugins = [{"mike": mike}, {"dither": QUICK | {"dot_size": 8}}]
    site = build(plain(tmp_path, plugins=plugins, theme="mkdocs"))
    found = metas(site / "guide/second/index.html")
    assert found["og:image"] == f"{served}assets/dither/cards/guide/second/index.png"
    assert found["og:url"] == URL + "latest/" * ("MIKE" in variable) + "guide/second/"


def test_a_warm_build_gives_the_same_without_pillow(tmp_path):
    before = snapshot(build(plain(tmp_path, files={"one.md": "# 潮見表"})))
    script = (
        "import logging, sys; from mkdocs import config; from mkdocs.commands.build import build\n"
        "logging.basicConfig(level='INFO', stream=sys.stdout); build(config.load_config())\n"
        "print(sorted({'PIL', 'numpy', 'coloraide'} & set(sys.modules)))"
    )
    output = check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert output.endswith("[]\n")
    assert "cannot draw" in output
    assert snapshot(tmp_path / "site") == before


def test_with_no_site_url_the_build_says_so_and_passes(tmp_path):
    result = try_build(plain(tmp_path, site_url=""), "--strict")
    assert (result.exit_code, result.output.count("3 pages, as `cards` needs `site_url`")) == (0, 1)
    assert metas(tmp_path / "site/index.html") == {}


def test_a_font_is_used_read_again_when_edited_and_named_when_bad(tmp_path):
    font = Path(shutil.copy(STOCK_FONTS / "lato-normal.woff", tmp_path / "brand.woff"))
    first = card(build(plain(tmp_path, {"cards": {"font": "brand.woff"}})))
    shutil.copy(STOCK_FONTS / "Roboto-Slab-Bold.woff", font)
    assert not np.array_equal(card(build(tmp_path)), first)
    font.write_text("not a font")
    assert "`cards.font`: cannot read" in try_build(tmp_path).output


def test_the_themes_logo_is_on_the_card_and_is_read_again_when_edited(tmp_path):
    theme = {"name": None, "custom_dir": "skin", "logo": "my%20logo.png"}
    files = {"bare.md": article("Second", {"dither": {"emblem": False}}, 0)}
    plain(tmp_path, {"emblem": True, "backgrounds": ["dunes"]}, files, theme=theme)
    letter().save(tmp_path / "docs/my logo.png")
    first, without = (
        card(build(tmp_path), "guide/second/index.html"),
        card(tmp_path / "site", "bare/index.html"),
    )
    letter().rotate(180).save(tmp_path / "docs/my logo.png")
    edited = card(build(tmp_path), "guide/second/index.html")
    assert min((first != other).any(axis=2).sum() for other in (without, edited)) > 2000


@pytest.mark.parametrize(
    ("theme", "ending"),
    [
        ("{name: shadcn, icon: logo.png}", "docs/logo.png"),
        ("{name: material, icon: {logo: material/waves}}", "material/waves.svg"),
        ("{name: material, custom_dir: own, icon: {logo: acme/mark}}", "acme/mark.svg"),
        ("{name: material, logo: /logo.png, icon: {logo: material/waves}}", "docs/logo.png"),
        ("{name: mkdocs, custom_dir: own, logo: theirs.png}", "own/theirs.png"),
    ],
)
def test_true_finds_what_the_header_shows(tmp_path, theme, ending):
    for name in ("docs/logo.png", "own/theirs.png", "own/.icons/acme/mark.svg"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (config := tmp_path / "mkdocs.yml").write_text(f"site_name: A\ntheme: {theme}")
    from_yaml = load_project(str(config))
    from_mkdocs = type(from_yaml)(
        tmp_path, from_yaml.settings, config, mkdocs.config.load_config(str(config))
    )
    assert theme_logo(from_yaml) == theme_logo(from_mkdocs)
    assert Path(theme_logo(from_yaml)).as_posix().endswith(ending)


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        ("{name: shadcn, icon: 'lucide:waves'}", "not fetched"),
        ("{logo: 'https://example.org/logo.svg'}", "not fetched"),
        ("{logo: gone.svg}", "`gone.svg`"),
        ("{name: material, icon: {logo: material/gone}}", "`material/gone`"),
    ],
)
def test_true_with_no_logo_to_find_says_what_to_set(tmp_path, theme, cause):
    (config := tmp_path / "mkdocs.yml").write_text(f"theme: {theme}")
    with pytest.raises(DitherError, match=f"^`emblem`: .*{cause}.*path of an image"):
        theme_logo(load_project(str(config)))


@pytest.mark.parametrize("name", ["../../private/mark", "{}/private/mark", "..-..-private/mark"])
def test_an_icons_name_stays_inside_the_themes_icons(tmp_path, name):
    for file in ("own/.icons/mine.svg", "private/mark.svg"):
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).touch()
    (config := tmp_path / "mkdocs.yml").write_text("theme: {name: material, custom_dir: own}")
    project = load_project(str(config))
    assert icon_file("mine", project, "icon").endswith("mine.svg")
    with pytest.raises(DitherError, match="no installed theme has the icon"):
        icon_file(name.format(tmp_path), project, "icon")


def test_a_stock_icon_is_no_emblem_and_one_line_says_so(tmp_path):
    options = {"emblem": True, "layout": "none", "variations": 1}
    result = try_build(write_site(tmp_path, options), "--strict")
    assert (result.exit_code, result.output.count("stock icon")) == (0, 1)


def test_zensicals_icons_are_found_in_their_own_package(tmp_path, monkeypatch):
    icon = tmp_path / "zensical_ui/templates/.icons/lucide/coffee.svg"
    icon.parent.mkdir(parents=True)
    for file in (icon, tmp_path / "zensical_ui/__init__.py"):
        file.touch()
    monkeypatch.syspath_prepend(tmp_path)
    (config := tmp_path / "zensical.toml").write_text('project.theme.icon.logo = "lucide/coffee"')
    assert theme_logo(load_project(str(config))) == str(icon)


def test_an_emoji_in_the_sites_name_builds_and_another_script_names_the_cause(tmp_path):
    options = {"backgrounds": ["type"], "layout": "closing", "cards": False}
    build(plain(tmp_path, options, site_name="Tide tables 🌊"))
    result = try_build(plain(tmp_path, options, site_name="潮見表"))
    assert result.exit_code == 1
    assert "`site_name`: Roboto Slab has no glyph for '潮'" in result.output


def test_an_icon_of_a_generator_that_is_installed_elsewhere_is_read_from_the_header(tmp_path):
    icon = svg(f'<path d="{LETTER_E}"/>')
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text(f'<!doctype html><a class="md-logo">{icon}</a>')
    (tmp_path / "logo.svg").write_text(icon)
    banners = []
    for emblem in ("true", '"logo.svg"', "false"):
        (config := tmp_path / "zensical.toml").write_text(
            '[project]\nsite_name = "A"\ntheme.icon.logo = "far/away"\n'
            f"plugins.dither.emblem = {emblem}"
        )
        arguments = ["card", "-f", config, "-o", tmp_path / "a.png", "--size", "600x200"]
        result = CliRunner().invoke(main, list(map(str, arguments)))
        assert result.exit_code == 0, result.output
        banners.append((tmp_path / "a.png").read_bytes())
    assert banners[0] == banners[1] != banners[2]
