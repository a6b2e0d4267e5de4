"""Nothing changes inside an application's root. tests/generators has the real ones."""

import pytest

from tests.discover.running import CSS, ONE, apply, configure, write

ARTICLE = '<main><h1>Kettle</h1><p>Tea on time.</p><div class="dither-panel">Hot</div></main>'
SCRIPT = '<script type="module" src="/docs/app.js"></script>'


def applied(folder, body):
    configure(folder, ONE + 'pages = {"*" = {hero = true}}')
    html = f'<!doctype html><link rel="stylesheet" href="/docs/look.css"><body>{body}</body>'
    write(folder / "site", {"a/index.html": html, "look.css": CSS})
    return apply(folder), (folder / "site/a/index.html").read_text()


@pytest.mark.parametrize(
    "body",
    [
        f'<div id="app">{ARTICLE}</div>{SCRIPT}',
        f'<div id="__docusaurus">{ARTICLE}</div>{SCRIPT}',
        f'<div id="mine"><!--$-->{ARTICLE}<!--/$--></div>{SCRIPT}',
        f"{ARTICLE}<script>self.__next_f = []</script>",
    ],
)
def test_the_root_is_left_alone_and_a_hero_declined(tmp_path, body):
    said, html = applied(tmp_path, body)
    assert "a/index.html has no hero, features or panels, because a script hydrates" in said
    assert html.index(body.removesuffix(SCRIPT)) < html.index('data-place="app"')
    assert html.index("</main>") < html.index('<div class="dither"') or "<div id" in body
    assert 'href="/docs/assets/dither/dither.css' in html


@pytest.mark.parametrize(
    "body", [f'<div id="app">{ARTICLE}</div>', f'{ARTICLE}<div id="root"></div>{SCRIPT}']
)
def test_a_page_with_no_script_or_only_a_widget_gets_its_hero(tmp_path, body):
    assert "dither-hero" in applied(tmp_path, body)[1]
