"""What the closing landscape stands on, and what it leaves of the sidebars."""

END = 99_999
# How far the land's base is above an element's top, or without one above the window's lower edge.
GAP = """(selector) => {
  const boxOf = (each) => document.querySelector(each).getBoundingClientRect();
  return (selector ? boxOf(selector).top : innerHeight) - boxOf(".dither-closing").bottom;
}"""
# The texts of the links that a reader could click.
CLICKABLE = """(links) => links.filter((link) => {
  const { x, y, width, height } = link.getBoundingClientRect();
  return width && link.contains(document.elementFromPoint(x + 20, y + height / 2));
}).map((link) => link.textContent.trim())"""


def at_the_end(tab):
    tab.scroll(END).page.wait_for_selector("[data-dither-fits]", state="attached")
    return tab.rest()


def assert_stands(tab, footer=None):
    assert abs(tab.scroll(END).page.evaluate(GAP, footer)) < 1


def clickable(tab, links):
    return tab.page.locator(links).evaluate_all(CLICKABLE)


def wait_until_clickable(tab, links, text):
    """A theme marks the heading in view in its own time."""
    found = (
        f"([links, text]) => ({CLICKABLE})([...document.querySelectorAll(links)]).includes(text)"
    )
    tab.page.wait_for_function(found, arg=[links, text])
