"""What a landing page publishes, what is drawn for it, and what it leaves out."""

import io
import re

import pytest
from PIL import Image

from tests.discover.running import apply
from tests.support.builds import SMALL, notes_in, tags, try_build, write_plain_site
from tests.support.server import serving
from tests.support.sites import article, build, run, write_site

pytestmark = pytest.mark.slow

PASSWORD = "a-long-example-password-0123456789-XYZ"
SECRETS = {
    "hero": {
        "title": "SECRET title",
        "tagline": "SECRET tagline",
        "command": "login SECRET",
        "actions": [{"text": "SECRET button", "link": "https://example.org/SECRET"}],
    },
    "features": [{"title": "SECRET merger", "text": "SECRET date"}],
}


def with_secret(site):
    files = (path for path in site.rglob("*") if path.is_file())
    return [path.name for path in files if b"SECRET" in path.read_bytes()]


def skies(site):
    """The labels of the wide pictures that were drawn for heroes and panels."""
    labels = (path.name.partition(".")[0] for path in (site / "assets/dither").glob("*.webp"))
    return sorted(label for label in labels if re.search("-light-(tall|low)$", label))


def test_an_encrypted_page_publishes_none_of_its_words(tmp_path):
    locked = article("Staff", {"password": PASSWORD, "dither": SECRETS}) + "SECRET body."
    locked = locked.replace("# Staff\n\n", "# Staff\n\nSECRET lead.\n\n")
    plugins = ["search", "encryptcontent", {"dither": SMALL | {"cards": True}}]
    config = {"plugins": plugins, "site_url": "https://example.org/"}
    write_site(tmp_path, files={"staff.md": locked}, **config)
    result = run("mkdocs", "build", cwd=tmp_path)
    assert "staff.md has no hero or features, because it is encrypted" in result.stdout
    assert with_secret(tmp_path / "site") == []
    apply(tmp_path)
    assert with_secret(tmp_path / "site") == []


def test_a_heros_remote_image_is_the_privacy_plugins_copy(tmp_path):
    (host := tmp_path / "host").mkdir()
    Image.new("RGB", (64, 64), "teal").save(encoded := io.BytesIO(), "PNG")
    (host / "logo.png").write_bytes(encoded.getvalue())
    with serving(host) as url:
        hero = {"title": "Herons", "image": f"{url}logo.png"}
        landing = {"hero": hero, "features": [{"title": "Counts", "icon": f"{url}logo.png"}]}
        options = SMALL | {"pages": {"guide/": landing, "404.html": landing}}
        plugins = [{"privacy": {"assets_include": ["127.0.0.1*"]}}, {"dither": options}]
        site = build(write_site(tmp_path, plugins=plugins, site_url="https://example.org/"))
    for page, folder in {"guide/second/index.html": "guide/second", "404.html": ""}.items():
        image, icon = (tag["src"] for tag in tags(site / page) if "logo.png" in tag.get("src", ""))
        assert image == icon
        assert (site / folder / image.lstrip("/")).resolve().read_bytes() == encoded.getvalue()


def test_front_matter_beats_the_sites_hero_key_by_key(tmp_path):
    files = {"index.md": article("Home", {"dither": {"hero": {"title": "Kiln", "sky": "night"}}})}
    site = build(write_plain_site(tmp_path, {"hero": {"sky": "day", "align": "left"}}, files))
    found = {key: value for tag in tags(site / "index.html") for key, value in tag.items()}
    assert (found["data-sky"], found["data-align"]) == ("night", "left")


@pytest.mark.parametrize(
    ("options", "drawn"),
    [
        ({}, ["signal"]),
        ({"rotate": "load"}, ["horizon", "signal"]),
        ({"interval": 5}, ["horizon", "signal"]),
        ({"interval": 5, "pages": {"index.md": "horizon"}}, ["horizon"]),
    ],
)
def test_a_hero_is_drawn_for_the_pictures_that_can_reach_it(tmp_path, options, drawn):
    options |= {"backgrounds": ["signal", "horizon"], "hero": True}
    labels = skies(build(write_plain_site(tmp_path, options)))
    assert [label.partition("-")[0] for label in labels] == drawn


def test_motion_is_baked_only_where_a_page_asks_for_it(tmp_path):
    pages = {"guide/": {"motion": True}}
    options = {"backgrounds": ["signal"], "hero": True, "pages": pages}
    loops = (build(write_plain_site(tmp_path, options)) / "assets/dither").glob("*-loop.*")
    labels = sorted(path.name.partition(".")[0] for path in loops)
    assert labels == ["signal-closing-loop", "signal-closing-narrow-loop"]


def test_the_address_changes_the_closing_and_leaves_the_hero(publish, open_tab):
    pages = {"index.md": {"hue": 40}}
    options = SMALL | {"backgrounds": ["signal", "horizon"], "hero": True, "pages": pages}
    page = open_tab(publish(options) + "?bg=horizon").page
    image_of = "plate => getComputedStyle(plate, '::before').backgroundImage"
    assert "/signal-" in page.eval_on_selector(".dither-land", image_of)
    page.locator(".dither-strip").scroll_into_view_if_needed()
    page.wait_for_function(
        f"({image_of})(document.querySelector('.dither-strip')).includes('/horizon-')"
    )


@pytest.mark.parametrize(
    ("link", "validation", "status"),
    [
        ("guide/second/", {"unrecognized_links": "warn"}, 0),
        ("guide/third/", {"unrecognized_links": "warn"}, 1),
        ("guide/third/", {}, 0),
        ("gone.md", {"not_found": "info"}, 0),
        ("/guide/second/", {"absolute_links": "warn"}, 1),
        ("/guide/second.md", {"absolute_links": "relative_to_docs"}, 0),
        ("/guide/third.md", {"absolute_links": "relative_to_docs"}, 1),
        ("guide/second.md#nowhere", {"anchors": "warn"}, 1),
    ],
)
def test_links_are_checked_by_the_sites_validation(tmp_path, link, validation, status):
    options = {"hero": {"actions": [{"text": "Go", "link": link}]}}
    write_plain_site(tmp_path, options, validation={"links": validation})
    assert try_build(tmp_path, "--strict").exit_code == status


def test_a_misplaced_hero_gets_a_note_and_a_themes_own_gets_none(tmp_path):
    files = {
        "ours.md": article("Ours", {"hero": {"title": "Kiln"}}),
        "theirs.md": article("Theirs", {"hero": "A line of text", "layout": "post"}),
    }
    result = try_build(write_plain_site(tmp_path, {"layout": "none"}, files), "--strict")
    (note,) = notes_in(result.output)
    assert result.exit_code == 0
    assert "ours.md: `hero` has no effect" in note
