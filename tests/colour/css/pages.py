"""Small pages to read, and the same colours as Chromium computes them."""

from mkdocs_dither.colour.schemes.reading import read_page

ARTICLE = '<main id="m" class="doc"><h1>T</h1><p>Text <a href="#dither-probe">link</a></p></main>'

# Paints on a canvas, which converts, clips and composites as the page does.
MEASURE = """(link) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const paint = (colours) => {
    for (const colour of colours) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
    return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
  };
  const canvas = document.documentElement.appendChild(document.createElement("x-canvas"));
  canvas.style.cssText = "color: Canvas !important; color-scheme: inherit !important";
  const layers = [];
  for (let element = link.parentElement; element; element = element.parentElement) {
    layers.unshift(getComputedStyle(element).backgroundColor);
  }
  layers.unshift(getComputedStyle(canvas).color);
  canvas.remove();
  const text = (element) => paint([...layers, getComputedStyle(element).color]);
  return {
    ground: paint(layers),
    text: text(link.parentElement),
    link: text(link),
    body_text: text(document.body),
  };
}"""


def page(css="", head="", html="", body=""):
    return f"<!doctype html><html {html}><head>{head}<style>{css}</style><body {body}>{ARTICLE}"


def read(html, files=None, overrides=None):
    content = {path: text.encode() for path, text in (files or {}).items()}
    return read_page(html, content.get, overrides or {})


def showing(reading, tab):
    """The one scheme that a browser would pick, by the selectors and media queries."""
    holds = "([selector, media]) => document.body.matches(selector) && matchMedia(media).matches"
    (catch_all,) = (s for s in reading.schemes if (s.selector, s.media) == ("body", ""))
    others = [s for s in reading.schemes if s is not catch_all]
    (scheme,) = [s for s in others if tab.evaluate(holds, [s.selector, s.media])] or [catch_all]
    return scheme


def disagreements(reading, tab, link="p a"):
    """Roles more than 1/255 from the browser's, as (ours, theirs)."""
    scheme = showing(reading, tab)
    return {
        role: (getattr(scheme, role), theirs)
        for role, theirs in tab.eval_on_selector(link, MEASURE).items()
        if any(abs(a - b) > 1 for a, b in zip(getattr(scheme, role), theirs, strict=True))
    }
