"""The pause button can be reached, and covers nothing."""

import pytest

from tests.motion.watching import PAUSE_SHOWS
from tests.support.sites import article, material

pytestmark = pytest.mark.slow

OPTIONS = {"backgrounds": ["dunes", "horizon"], "variations": 1, "dot_size": 8, "interval": 600}
OPTIONS["grain"] = False
LOOKS = {"frame": {}, "wallpaper": {"layout": "wallpaper"}, "hero": {"hero": {"height": 260}}}
FILES = {f"{name}.md": article(name, {"dither": look}, 4) for name, look in LOOKS.items()}
THEMES = {"material": material("navigation.footer"), "mkdocs": "mkdocs", "rtd": "readthedocs"}
WIDTHS = {
    "material": {"frame": (390, 1000, 1900), "wallpaper": (390, 768, 1180, 1500), "hero": (390,)},
    "mkdocs": {"wallpaper": (800,)},
    "rtd": {"frame": (1000,), "wallpaper": (390,)},
}
SOCIAL = [{"icon": "fontawesome/brands/github", "link": "https://example.com/"}]
# At the top, middle and end of the page: what the button overlaps, and where it could be clicked.
SURVEY = """async () => {
  const button = document.querySelector(".dither-pause");
  const reach = () => document.documentElement.scrollHeight - innerHeight;
  const covered = [], clickable = [], range = new Range();
  for (const top of [0, reach() / 2, reach()]) {
    scrollTo({ top, behavior: "instant" });
    await spy.painted();
    const own = button.getBoundingClientRect();
    const walker = document.createTreeWalker(document.body, 5);
    for (let node; (node = walker.nextNode()); ) {
      if (!(node.matches?.("a, svg, img") ?? node.data.trim())) continue;
      const how = { visibilityProperty: true, opacityProperty: true };
      if (!node.parentNode.checkVisibility(how)) continue;
      range.selectNode(node);
      for (const box of range.getClientRects()) {
        const across = Math.min(box.right, own.right) - Math.max(box.left, own.left);
        const down = Math.min(box.bottom, own.bottom) - Math.max(box.top, own.top);
        if (across > 0 && down > 0) covered.push(node.textContent || node.outerHTML);
      }
    }
    clickable.push(document.elementFromPoint(own.x + 12, own.y + 12) === button);
  }
  const row = document.querySelector(".dither-pause-row"), full = reach();
  if (row) row.hidden = true;
  const growth = full - reach();
  if (row) row.hidden = false;
  return { covered, clickable, growth };
}"""


@pytest.mark.parametrize("theme", THEMES)
def test_it_covers_no_text_or_link_at_any_width(publish, watch, theme):
    site = publish(OPTIONS, FILES, theme=THEMES[theme], extra={"social": SOCIAL})
    viewer = watch("about:blank")
    for page, widths in WIDTHS[theme].items():
        viewer.go(f"{site}{page}/").until(PAUSE_SHOWS)
        for width in widths:
            viewer.page.set_viewport_size({"width": width, "height": 600})
            found = viewer.page.evaluate(SURVEY)
            assert found["covered"] == [], (page, width)
            assert found["growth"] <= 12, (page, width)
            top, _, end = found["clickable"]
            assert end, (page, width)
            # It floats in a wide margin, and stands on a hero's land.
            assert top == (width >= 1500 or page == "hero"), (page, width)


def test_it_speaks_the_pages_language(publish, watch):
    site, viewer = publish(OPTIONS, FILES, theme="mkdocs"), watch("about:blank")
    for language, label in [
        ("de-AT", "Hintergrund anhalten"),
        ("zh_TW", "暫停背景"),
        ("tlh", "Pause the background"),
    ]:
        # The last of these scripts has the last word.
        set_language = f"() => document.documentElement.lang = '{language}'"
        viewer.page.add_init_script(f"addEventListener('DOMContentLoaded', {set_language})")
        viewer.go(f"{site}frame/").until(PAUSE_SHOWS)
        assert viewer.page.get_attribute(".dither-pause", "aria-label") == label
