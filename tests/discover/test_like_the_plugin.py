"""On a MkDocs site, `apply` writes the bytes that the plugin would have."""

import re

import pytest
import yaml

from tests.discover.running import apply
from tests.support.builds import SMALL, shown, snapshot, write_plain_site
from tests.support.drawn import LETTER_E, svg
from tests.support.sites import article, build, material, run, write_site

pytestmark = pytest.mark.slow

THREE = SMALL | {"backgrounds": ["horizon", "signal", "eclipse"]}
ACTIONS = [{"text": "Go", "link": "guide/zebra.md"}, {"text": "Top", "link": "/guide/apple.md"}]
HERO = {"title": "Tide", "image": "logo.svg", "actions": ACTIONS}
FILES = {
    "index.md": article("Home", {"dither": {"hero": HERO}}, 1),
    "guide/zebra.md": article("Zebra", {"dither": {"background": "signal"}}, 1),
    "guide/apple.md": article("Apple", {"dither": {"hue": 40, "layout": "closing"}}, 1),
    "guide/unlisted.md": '# Unlisted\n\n<div class="dither-panel">A panel</div>\n',
    "more/README.md": "---\ndither: {hero: true}\n---\nNo heading here.\n",
    "api/off.md": article("Off", sections=1),
    "draft.md": article("Draft", sections=1),
    "copied.html": "<!doctype html><title>Copied</title><p>As it is",
    "logo.svg": svg(f'<path d="{LETTER_E}"/>'),
}
NAV = [
    "index.md",
    {"Guide": ["guide/zebra.md", "guide/second.md", "guide/apple.md", "index.md"]},
    {"Elsewhere": "https://example.org/"},
    {"More things": "more/README.md"},
    "api/off.md",
]


def build_apart(folder):
    """In a process of its own, since the blog plugin cannot build twice in one."""
    result = run("mkdocs", "build", "--strict", cwd=folder)
    assert result.returncode == 0, result.stdout
    return folder / "site"


def both_ways(folder, build=build):
    """The site as the plugin builds it, and as `apply` leaves one that was built without."""
    theirs = build(folder).rename(folder / "by-plugin")
    config = yaml.safe_load((folder / "mkdocs.yml").read_text())
    config["plugins"][-1]["dither"]["enabled"] = False
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config, sort_keys=False))
    ours = build(folder)
    assert not (ours / "assets/dither").exists()
    assert "no effect" not in apply(folder)
    return theirs, ours


@pytest.mark.parametrize(
    ("rotate", "config"),
    [
        ("page", {"nav": NAV, "site_url": "https://example.org/v2/"}),
        ("section", {"nav": NAV, "use_directory_urls": False}),
        (
            "page",
            {"not_in_nav": "unlisted.md", "validation": {"absolute_links": "relative_to_docs"}},
        ),
        ("section", {}),
    ],
)
def test_every_file_is_the_same(tmp_path, rotate, config):
    options = THREE | {"rotate": rotate, "pages": {"api/*.md": False}}
    write_plain_site(tmp_path, options, FILES, exclude_docs="draft.md", **config)
    theirs, ours = both_ways(tmp_path)
    assert snapshot(ours) == snapshot(theirs)
    assert "dither-hero" in (ours / "index.html").read_text()

    apply(tmp_path, "by-plugin")
    assert snapshot(theirs) == snapshot(ours)


@pytest.mark.parametrize("home", [[], ["index.md"]])
def test_a_home_that_nothing_follows_leads_to_the_start_of_the_navigation(tmp_path, home):
    nav = [{"Q&amp;A <em>now</em>": "guide/second.md"}, *home]
    write_plain_site(tmp_path, {"backgrounds": "signal", "hero": True}, nav=nav)
    theirs, ours = both_ways(tmp_path)
    assert snapshot(ours) == snapshot(theirs)
    assert re.search(r'href="guide/second/"[^>]*>Q&amp;A now<', (ours / "index.html").read_text())


def test_so_it_is_with_a_blog_meta_files_an_emblem_and_cards(tmp_path):
    post = "---\ndate: 2026-01-0{0}\ndither: {1}\n---\n# Post {0}\n\nText.\n"
    files = FILES | {
        "blog/index.md": "# Blog\n",
        "blog/posts/one.md": post.format(1, "false"),
        "blog/posts/two.md": post.format(2, "true"),
        "guide/.meta.yml": "dither: {hue: 40}\n",
    }
    options = SMALL | {"backgrounds": ["horizon", "signal"], "emblem": True, "cards": True}
    plugins = ["meta", {"blog": {"archive": False}}, {"dither": options}]
    theme = material() | {"logo": "logo.svg", "palette": {"primary": "teal"}}
    config = {"nav": [*NAV, "blog/index.md"], "site_url": "https://example.org/", "theme": theme}
    theirs, ours = both_ways(
        write_site(tmp_path, files=files, plugins=plugins, **config), build_apart
    )
    assert snapshot(ours) == snapshot(theirs)
    assert shown(ours / "blog/2026/01/01/post-1/index.html") is None
    assert (ours / "assets/dither/cards/guide/apple/index.png").is_file()
