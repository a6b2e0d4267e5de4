"""Modules can share one scope, and no script minds where the parser pauses."""

import re
from collections import Counter

import pytest

from mkdocs_dither.pipeline.scripts import PACKAGE, with_imports
from tests.support.browser import DESKTOP, LAYER
from tests.support.builds import write_plain_site
from tests.support.sites import article, build, run

LOADED_LATER = [*PACKAGE.glob("motion/**/*.js"), PACKAGE / "layouts/frame/sidebars.js"]
IN_THE_LOADER = [path for path in PACKAGE.glob("layouts/**/*.js") if path not in LOADED_LATER]
DECLARATION = re.compile(
    r"^(export )?(?:const|let|(?:async )?function|class) (\w+|\{[^}]*\}|\[[^]]*\])", re.MULTILINE
)
IMPORT = re.compile(r'^import \{([^}]*)\} from "(.+)";$', re.MULTILINE)
# Feeds a page to the parser a tag at a time, with frames and a press of every button in between.
PARSE_SLOWLY = """async (html) => {
  const frame = () => new Promise(requestAnimationFrame);
  const errors = [];
  document.open();
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  for (const piece of html.split(/(?<=>)/)) {
    document.write(piece);
    // The parser goes on only once each stylesheet has arrived, and our script has run.
    if (/^\\s*<link rel="stylesheet"|<\\/script>$/.test(piece)) {
      const last = [...document.querySelectorAll("link, script")].at(-1);
      await new Promise((done) => last.addEventListener("load", done));
    }
    dispatchEvent(new Event("resize"));
    for (const button of document.querySelectorAll("button")) button.click();
    await frame();
    await frame();
  }
  document.close();
  await frame();
  return errors;
}"""


def names_in(source, only_exported=False):
    found = DECLARATION.findall(source)
    declared = (names for export, names in found if export or not only_exported)
    return re.findall(r"\w+", " ".join(declared))


def test_modules_that_are_joined_declare_no_name_twice():
    for entries in [IN_THE_LOADER, *([path] for path in LOADED_LATER)]:
        sources = with_imports(entries).values()
        names = Counter(name for source in sources for name in names_in(source))
        assert [name for name, count in names.items() if count > 1] == [], entries


def test_a_module_imports_only_what_another_exports():
    for path in IN_THE_LOADER + LOADED_LATER:
        for names, other in IMPORT.findall(path.read_text()):
            exported = names_in((path.parent / other).read_text(), only_exported=True)
            assert set(re.findall(r"\w+", names)) <= set(exported), path


def parse_slowly(tab, url, html):
    tab.page.goto(url + "look.css")  # the site's address, with none of our scripts running
    assert tab.page.evaluate(PARSE_SLOWLY, html) == []
    tab.page.wait_for_selector(f"{LAYER}[data-ready]", state="attached")
    assert [each for each in tab.complaints if "document.write" not in each] == []


@pytest.mark.slow
def test_the_loader_throws_nothing_wherever_the_parser_pauses(tmp_path, serve, open_tab):
    files = {
        "index.md": article("Home", {"dither": {"hero": {"command": "pip install tides"}}}, 0),
        "wallpaper.md": article("Wallpaper", {"dither": {"layout": "wallpaper"}}, 0),
    }
    options = {"rotate": "load", "interval": 60}
    site = build(write_plain_site(tmp_path, options, files, use_directory_urls=False))
    url, tab = serve(site), open_tab(None, DESKTOP)
    for name in "index.html", "wallpaper.html":
        parse_slowly(tab, url, (site / name).read_text())


@pytest.mark.slow
def test_an_exported_loader_may_run_in_the_head(tmp_path, serve, open_tab):
    page = "<main><h1>Tides</h1><p>First</p><p>Last</p></main>"
    (tmp_path / "site").mkdir()
    (tmp_path / "site/look.css").write_text("body { background: #fff } a { color: #1b4fb8 }")
    head = '<!doctype html><html><head><link rel="stylesheet" href="look.css">'
    (tmp_path / "site/index.html").write_text(f"{head}</head><body>{page}</body></html>")
    (tmp_path / "pyproject.toml").write_text("[tool.mkdocs-dither]\ndot_size = 8\nvariations = 1")
    result = run("mkdocs_dither", "export", "site/art", "--page", "site/index.html", cwd=tmp_path)
    assert result.returncode == 0, result.stdout

    head += '<link rel="stylesheet" href="art/dither.css">'
    head += '<script src="art/dither.js" async></script>'
    tab = open_tab()
    parse_slowly(tab, serve(tmp_path / "site"), f"{head}</head><body>{page}</body></html>")
    assert tab.page.locator("p:text('Last') + .dither-closing").count() == 1
