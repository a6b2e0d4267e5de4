"""Our tags land in the real head and body of unusual pages, and can be read back."""

import pytest

from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.layouts.layer.tags import art_in, stylesheet_offset, summary_edit
from tests.support.browser import LAYER
from tests.support.builds import write_plain_site
from tests.support.clean import assert_clean
from tests.support.sites import article, build

HEAD = """<meta charset="utf-8"><title>Before </head></title><link rel="icon" href="data:,">
<link rel="stylesheet" href="{{ 'look.css' | url }}">"""
SCRIPT = '<script>window.blank = "<body></body>";</script>'
TEMPLATES = {
    "bare": f"<!doctype html>{HEAD}CONTENT{SCRIPT}",
    "comment": f"<html><head>{HEAD}</head><body>CONTENT{SCRIPT}</body><!-- </body> --></html>",
    "unclosed": f"<!doctype html><HTML><HEAD>{HEAD}</HEAD ><BODY title='<body>'>CONTENT{SCRIPT}",
}


def test_valid_but_unusual_pages_get_art_and_keep_every_byte(tmp_path, serve, open_tab):
    sites = {}
    for name, plugins in {"with": ["dither"], "without": []}.items():
        files = {f"{key}.md": article(key, {"template": f"{key}.html"}, 3) for key in TEMPLATES}
        folder = write_plain_site(tmp_path / name, None, files, plugins=plugins)
        for key, template in TEMPLATES.items():
            text = template.replace("CONTENT", "{{ page.content }}")
            (folder / "skin" / f"{key}.html").write_text(text)
        sites[name] = build(folder)
    url, tab = serve(sites["with"]), open_tab()
    for key in TEMPLATES:
        ours, theirs = ((site / key / "index.html").read_bytes() for site in sites.values())
        assert Document(ours).html == theirs.decode()
        assert tab.go(f"{url}{key}/").page.evaluate("window.blank") == "<body></body>"
        assert tab.page.locator(LAYER).count() == 1
        assert_clean(tab, [(800, 600)])
    assert tab.complaints == []


@pytest.mark.parametrize(
    "art",
    [
        PageArt("", Request(False)),
        PageArt("dunes-2", Request(True)),
        PageArt("word_mark", Request(True, "word_mark", choices=(("motion", False),))),
        PageArt("aurora", Request(True, choices=(("hue", 40.5), ("intensity", 1e-7)))),
        PageArt("aurora", Request(True, choices=(("layout", "none"),))),
    ],
)
def test_a_pages_art_is_read_back(art):
    document = Document(b"<!doctype html><title>A</title>")
    assert art_in(document.edited([summary_edit(document, art)])) == art


@pytest.mark.parametrize(
    "head",
    [
        "<link rel=stylesheet href=a.css>|<script>0</script><meta name=a content=b>",
        "<link rel=stylesheet href=a.css><script>0</script><style></style>|<script>0</script>",
        "<noscript><link rel=stylesheet href=a.css></noscript>|<script>0</script>",
        "<link rel=stylesheet href=a.css><base href=../><meta charset=utf-8>|<title>A</title>",
        "<title>A</title><script>0</script>|",
    ],
)
def test_the_stylesheet_follows_the_sites_and_precedes_the_heads_last_scripts(head):
    page = f"<!doctype html><html><head>{head}</head><body><style></style></body></html>"
    assert stylesheet_offset(Document(page.replace("|", "").encode())) == page.index("|")
