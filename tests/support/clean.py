"""The clean promise, from screenshots: no art behind text, and nothing moved by it."""

from tests.support.browser import DESKTOP, LAPTOP, PHONE
from tests.support.pixels import differs, share_apart
from tests.support.reading import HIDE_TEXT, text_runs, view_without_layer, worst_ratio

SIZES = (PHONE, LAPTOP, DESKTOP)
KEPT = 0.98  # of each text's contrast
MOST_GROWTH = 220  # px
REACH = "() => document.documentElement.scrollHeight - innerHeight"
# Whether any plate is in the window. With none, the two screenshots would be of the same thing.
PAINTS = """() => [...document.querySelectorAll(".dither-plate")].some((plate) => {
  const { top, bottom, width } = plate.getBoundingClientRect();
  return width > 0 && top < innerHeight && bottom > 0;
})"""
LINES = """() => [...document.querySelectorAll("h1, h2, h2 ~ p, h2 ~ table, h2 ~ ul")]
  .filter((block) => !block.closest("footer"))
  .map((block) => block.getBoundingClientRect())
  .map(({ x, y, width }) => [x, y, width])"""


def art_behind_text(tab):
    """The texts in the window that lose contrast to the art, and the share of it that art takes."""
    if not tab.page.evaluate(PAINTS):
        return [], 0
    pixels, bare = tab.pixels(), view_without_layer(tab)
    changed = differs(pixels, bare)
    runs, broken = text_runs(tab), []
    for run in runs:
        left, top, right, bottom = run["box"]
        if changed[top:bottom, left:right].any():
            before, after = worst_ratio(run, bare), worst_ratio(run, pixels)
            if after < KEPT * before:
                broken.append(f"{run['text']!r} at {run['box']}: {before:.2f} to {after:.2f}")
    return broken, share_apart(pixels, bare)


def assert_clean(tab, sizes=SIZES):
    """At the top, middle and end of the page. The closing landscape must show at the end."""
    tab.add_style(HIDE_TEXT)
    for size in sizes:
        reach = tab.resize(size).page.evaluate(REACH)
        for top in dict.fromkeys([0, reach // 2, reach]):
            broken, share = art_behind_text(tab.scroll(top))
            assert broken == [], (size, top)
        assert text_runs(tab), "there is no text to judge"
        assert share * size[0] * size[1] > 8000, f"no closing landscape at {size}"


def assert_unmoved(tab, twin, sizes=SIZES):
    """`twin` shows the same page, built without the plugin."""
    for each in (tab, twin):
        each.add_style(HIDE_TEXT)  # which also ends transitions
    for size in sizes:
        ours, theirs = (each.resize(size).scroll(0).page for each in (tab, twin))
        assert ours.evaluate(LINES) == theirs.evaluate(LINES), size
        assert 0 <= ours.evaluate(REACH) - theirs.evaluate(REACH) <= MOST_GROWTH, size
        width = "() => document.documentElement.scrollWidth"
        assert ours.evaluate(width) == theirs.evaluate(width), size
