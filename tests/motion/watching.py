"""A tab whose clock the test winds by hand, and whose WebGL draws it counts."""

import base64
import io
import time

import numpy as np
from PIL import Image

SMALL = (480, 300)  # software WebGL costs by the dot
END = 100_000  # to scroll to
# Over a canvas, Chromium smooths the edges of text and of the footer's crest differently.
ONLY_THE_CLOSING = ".md-header, .md-main, .md-footer, .dither-closing::after { opacity: 0 }"
CANVAS = ".dither-motion canvas"
PAUSE = "button.dither-pause"
PAUSE_SHOWS = f"document.querySelector('{PAUSE}')?.checkVisibility()"

# Time stands still until `advance`. Animation frames come at the ticks of a 60 Hz display.
SPY = """(() => {
  const spy = (window.spy = { draws: [], contexts: [], now: 1000, frameCost: 0, ink: true });
  const tasks = new Map();
  let serial = 1e6;
  const later = (at, run) => (tasks.set(++serial, { at, run }), serial);
  const frame = requestAnimationFrame.bind(window);
  // On a busy machine a second frame may come before the observers report on the first.
  const Observer = IntersectionObserver;
  spy.painted = () =>
    new Promise((done) =>
      new Observer((_, own) => (own.disconnect(), frame(done))).observe(document.documentElement),
    );
  performance.now = () => spy.now;
  window.setTimeout = (run, delay) => later(spy.now + Math.max(delay || 0, 0), run);
  window.requestAnimationFrame = (run) =>
    later((Math.floor(spy.now * 0.06 + 1e-6) + 1) / 0.06, () => run(spy.now));
  window.clearTimeout = window.cancelAnimationFrame = (id) => tasks.delete(id);
  spy.advance = (milliseconds) => {
    for (const end = spy.now + milliseconds; ; ) {
      const [id, task] = [...tasks].sort(([, a], [, b]) => a.at - b.at)[0] || [];
      if (!task || task.at > end) return void (spy.now = Math.max(spy.now, end));
      tasks.delete(id);
      spy.now = Math.max(spy.now, task.at);
      try {
        task.run();
      } catch (error) {
        reportError(error);
      }
    }
  };

  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === "webgl2" && context) spy.contexts.push(context);
    return context;
  };
  // Of many draws in one `advance` only the last can be seen, so only it is rasterised.
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...call) {
    spy.draws.push(spy.now);
    spy.now += spy.frameCost;
    spy.repeat = () => drawArrays.apply(this, call);
    if (spy.ink) spy.repeat();
  };
})()"""
ADVANCE = """(milliseconds) => {
  const before = spy.draws.length;
  // Of several plates, all but one copy their frame as it is drawn, so the last frames are real.
  const real = document.querySelectorAll(".dither-motion").length > 1 ? 70 : 0;
  spy.ink = false;
  spy.advance(milliseconds - real);
  spy.ink = Boolean(real);
  spy.advance(real);
  spy.ink = true;
  if (spy.draws.length > before) spy.repeat();
  return spy.draws.length - before;
}"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
# Holds each fade at its start, where the test can look at it however slow the machine is.
HOLD_FADES = """{
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...call) {
    fades.push(animate.apply(this, call));
    fades.at(-1).pause();
    return fades.at(-1);
  };
  window.fades = [];
  const { decode } = HTMLImageElement.prototype;
  window.decodes = 0;
  HTMLImageElement.prototype.decode = function () {
    decodes++;
    return decode.call(this);
  };
}"""


def changed(one, other):
    return (np.abs(one.astype(int) - other).max(axis=-1) > 4).mean()


class Viewer:
    def __init__(self, tab, *scripts):
        self.tab, self.page = tab, tab.page
        for script in (SPY, *scripts):
            self.page.add_init_script(script)

    def go(self, url):
        self.page.goto(url)
        return self

    def until(self, expression):
        """Playwright's own polling would run on the stopped clock."""
        deadline = time.monotonic() + 30
        while not self.page.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, (expression, self.tab.complaints)
            time.sleep(0.01)
        return self

    def playing(self, plates=1):
        return self.until(f"document.querySelectorAll('{CANVAS}').length == {plates}")

    def showing(self, background):
        return self.until(f"document.querySelector('.dither').dataset.background == '{background}'")

    def rest(self):
        """Let every script that has been asked for run, and the observers report."""
        count = None
        while count != (count := len(self.tab.requests)):
            self.page.evaluate("""async () => {
              const { load } = document.querySelector(".dither").dither;
              const late = [...document.querySelectorAll(".dither > script")].slice(1);
              await Promise.all(late.map(({ src }) => load(src.split("/").pop().split("?")[0])));
              await spy.painted();
            }""")
        return self

    def advance(self, seconds):
        """The number of frames drawn meanwhile."""
        return self.page.evaluate(ADVANCE, seconds * 1000)

    def scroll(self, top):
        self.page.evaluate("(top) => (scrollTo({ top, behavior: 'instant' }), spy.painted())", top)
        return self

    def area_of(self, locator):
        """What to index a screenshot with."""
        x, y, width, height = map(round, locator.bounding_box().values())
        return np.s_[y : y + height, max(x, 0) : x + width]

    def set_hidden(self, hidden):
        """Headless Chromium has no hidden tabs, so this reports one as a browser does."""
        self.page.evaluate(SET_HIDDEN, hidden)

    def follow(self, title):
        """Navigate as a reader does. Material waits on timers, so the clock has to run."""
        self.page.evaluate(
            """(title) => [...document.querySelectorAll(".md-nav a")]
                 .find((link) => link.textContent.trim() == title).click()""",
            title,
        )
        heading = "document.querySelector('h1').textContent"
        return self.until(f"window.spy?.advance(20) || {heading}.startsWith('{title}')")

    def tab_back_to_pause(self):
        """From the page's end. Only the footer's one link may come after it."""
        for _ in range(2):
            self.page.keyboard.press("Shift+Tab")
            if self.rest().page.locator(f"{PAUSE}:focus").count():
                return
        raise AssertionError("the keyboard did not reach the pause button")

    @property
    def has_canvas(self):
        return self.page.evaluate(f"Boolean(document.querySelector('{CANVAS}'))")

    @property
    def offers_pause(self):
        return self.page.evaluate(f"Boolean({PAUSE_SHOWS})")

    @property
    def contexts(self):
        return self.page.evaluate("spy.contexts.length")

    @property
    def heavy_files(self):
        """The player and its data, as far as they were fetched."""
        marks = ("player.js", "-playback.", "-loop.", "-guide.")
        return [name for name in self.tab.fetched if any(mark in name for mark in marks)]

    def dots(self):
        """The canvas, as (rows, columns, 4) bytes."""
        url = self.page.evaluate("(spy.repeat(), spy.contexts[0].canvas.toDataURL())")
        return np.asarray(Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))))

    def pixels(self):
        """The window without the pause button."""
        self.tab.add_style(".dither-pause { visibility: hidden }")
        self.page.evaluate("spy.painted()")
        return self.tab.pixels()

    @property
    def complaints(self):
        """Software WebGL remarks that it reads each frame back, whatever the page does."""
        return [line for line in self.tab.complaints if "GPU stall due to ReadPixels" not in line]
