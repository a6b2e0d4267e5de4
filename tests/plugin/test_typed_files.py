"""Front matter and stylesheets as people type and save them, and a theme's files hoisted away."""

import pytest

from tests.support.builds import SMALL, shown, snapshot, try_build, write_plain_site
from tests.support.sites import build, material, run, write_site

pytestmark = pytest.mark.slow

RED = "/* \u6f6e */\r\na { color: #a01830 }\r\n"
NO_SPACE, FENCES = "has no plain space after its colon", "two lines of just `---`"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("---\ndither:false\n---\n", "Write `dither: false`"),
        ("---\r\ntitle: Tides\r\nDither:eclipse\r\n---\r\n", "Write `Dither: eclipse`"),
        ("---\ntitle:Tides\ndither: false\n---\n", "Write `title: Tides`"),
        ("---\ndither:\u00a0false\n---\n", NO_SPACE),
        ("---\ndither:\n  hue: 40\n  hero:true\n---\n", "Write `hero: true`"),
        ("---\ndither:\n  hero:true\n---\n", "hero:true"),
        ("---\ndither:\n\thero: true\n---\n", "YAML is not valid"),
        ("---\ndither:\n  hero:\n    title: Kiln: builds\n---\n", "line 4, `title: Kiln: builds`"),
        ("---\ndither:\n  hero: {title: Kiln\n---\n", "line 3, `hero: {title: Kiln`"),
        ("---\ndither = false\n---\n", "`key: value`"),
        ("---\ndither false\n---\n", "`key: value`"),
        ("---\n- dither: false\n---\n", "`key: value`"),
        ("---\ndither\uff1afalse\n---\n", "`key: value`"),
        ("\n---\ndither: false\n---\n", FENCES),
        (" ---\ndither: false\n---\n", FENCES),
        ("---\ndither: false\n\n# Title\n", FENCES),
        ("---\ndither: false\n---", FENCES),
        ("----\ndither: false\n----\n", FENCES),
        ("\u2014\ndither: false\n\u2014\n", FENCES),
        ("+++\ndither = false\n+++\n", FENCES),
    ],
)
def test_front_matter_that_mkdocs_cannot_read_is_named_with_its_cause(tmp_path, text, cause):
    name = f"{tmp_path.name}.md"  # within one process, MkDocs logs no message twice
    result = try_build(write_plain_site(tmp_path, None, {name: text}))
    assert result.exit_code == 1
    assert f"front matter of {name}" in result.output
    assert cause in result.output


def test_a_page_about_our_front_matter_is_not_taken_for_it(tmp_path):
    texts = [
        "---\n\nWrite:\n\n```yaml\ndither:false\n```\n\n---\n",
        "```yaml\n---\ndither:false\n---\n```\n",
        "---\ndither is a plugin.\n---\n",
    ]
    site = build(write_plain_site(tmp_path, None, {f"{n}.md": t for n, t in enumerate(texts)}))
    assert all(shown(site / f"{n}/index.html") for n in range(len(texts)))


def test_a_utf16_stylesheet_is_read_as_a_browser_reads_it(tmp_path):
    def art(css):
        files = {"site.css": "@import 'red.css';".encode("utf-16"), "red.css": css}
        write_plain_site(tmp_path, {"backgrounds": "dunes"}, files, extra_css=["site.css"])
        return snapshot(build(tmp_path) / "assets/dither")

    red = art(RED)
    assert art("") != red
    assert [art(f"\ufeff{RED}".encode(order)) for order in ("utf-16-le", "utf-16-be")] == [red] * 2
    assert "#a01830" in run("mkdocs_dither", "colors", cwd=tmp_path).stdout


@pytest.mark.parametrize("site_url", ["https://example.org/docs/", None])
def test_a_subproject_gets_the_art_that_it_would_alone(tmp_path, site_url):
    pages = {"index.md": "# Home", "guide/second.md": "# Second"}
    harbour, options = tmp_path / "projects/harbour", SMALL | {"backgrounds": "dunes"}
    write_site(harbour, options, pages, theme=material(primary="teal"))
    write_site(tmp_path, None, pages, plugins=["projects"], site_url=site_url)
    alone = snapshot(build(harbour) / "assets/dither")
    result = run("mkdocs", "build", "--strict", cwd=tmp_path)
    assert (result.returncode, "not on this site" in result.stdout) == (0, False), result.stdout
    assert not (tmp_path / "site/harbour/assets/stylesheets").exists()
    assert snapshot(tmp_path / "site/harbour/assets/dither") == alone
