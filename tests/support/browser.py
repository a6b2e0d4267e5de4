"""A tab in a real browser, with a record of what it fetched and complained of."""

import base64
import io
import re
import shutil
from functools import cached_property

import numpy as np
from PIL import Image

LAYER = "body > .dither"
# Each new window would start renderers for an address bar that nobody sees, which doubles its cost.
# This list replaces Playwright's, so the second line repeats what matters of that.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess,"
    "PaintHolding,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints"
)
PHONE, LAPTOP, WIDE_LAPTOP, DESKTOP = (390, 844), (1366, 768), (1440, 900), (1920, 1080)

# Resolves once the images on show have decoded and a frame has been drawn. It fetches those that
# are still far below, and spares a page whose loader is blocked its wait.
SETTLE = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  await frame();
  for (const each of document.getAnimations()) {
    if (each.animationName === "dither-wait") each.finish();
  }
  for (const plate of document.querySelectorAll(".dither-plate")) {
    if (!plate.checkVisibility()) continue;
    const images = ["::before", "::after"].map((p) => getComputedStyle(plate, p).backgroundImage);
    for (const [, src] of images.join().matchAll(/url\\("(.*?)"\\)/g)) {
      await Object.assign(new Image(), { src }).decode().catch(() => {});
    }
  }
  await frame();
  await frame();
}"""
# A constructed stylesheet, which a Content-Security-Policy allows.
ADD_STYLE = """(css) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}"""


def launch(playwright, *arguments):
    """The Chromium on PATH, or else Playwright's own. It can resolve no name but loopback."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, names)), None),
        args=[
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--no-proxy-server",
            "--enable-unsafe-swiftshader",
            f"--disable-features={UNWANTED_FEATURES}",
            *arguments,
        ],
    )


class Tab:
    def __init__(self, browser, size=LAPTOP, mode="light", **context):
        viewport = size and {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, color_scheme=mode, **context)
        self.scripted = context.get("java_script_enabled", True)
        self.plain = not context
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.requests, self.complaints = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(f"{message.text} {message.location['url']}")

    @cached_property
    def devtools(self):
        return self.context.new_cdp_session(self.page)

    def go(self, url):
        self.page.goto(url)
        return self.settle()

    def settle(self):
        if self.scripted:
            self.page.evaluate(SETTLE)
        else:
            self.page.wait_for_load_state("networkidle")
        return self

    def rest(self):
        """Lets the page ask for what it will. Unlike `settle`, this fetches nothing itself."""
        for _ in range(6):
            self.page.evaluate("new Promise(requestAnimationFrame)")
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        return self.settle()

    def scroll(self, top):
        self.page.evaluate("(top) => scrollTo({ top, behavior: 'instant' })", top)
        return self.settle()

    def add_style(self, css):
        self.page.evaluate(ADD_STYLE, css)
        return self

    @property
    def background(self):
        return self.page.get_attribute(LAYER, "data-background")

    def wait_for(self, background):
        self.page.wait_for_selector(f'{LAYER}[data-background="{background}"]', state="attached")

    @property
    def fetched(self):
        """The names of our files that were requested, once each, in order."""
        ours = (url for url in self.requests if "/assets/dither/" in url)
        return list(dict.fromkeys(url.rpartition("/")[2].partition("?")[0] for url in ours))

    @property
    def images(self):
        return [name for name in self.fetched if name.endswith(".webp") and "grain" not in name]

    @property
    def pictures(self):
        """The backgrounds and modes of the images, once each, such as "dunes-light"."""
        return pictures_among(self.images)

    def without_loader(self):
        """As a reader without JavaScript has our part, while the tests can still run theirs."""
        self.page.route("**/dither.js*", lambda route: route.abort())
        return self

    def with_late_loader(self, url):
        """Opens a page and keeps its loader back. Returns a function that lets it arrive."""
        held = []
        self.page.route("**/dither.js*", lambda route: held.append(route), times=1)
        self.page.goto(url, wait_until="domcontentloaded")
        self.rest()
        return lambda: (held[0].continue_(), self.page.wait_for_load_state(), self.settle())

    def pixels(self):
        """The window, as (rows, columns, 3) bytes."""
        if not self.plain:  # `devtools` does not see a scale that Playwright emulates
            return to_pixels(self.page.screenshot(caret="initial"))
        # Most of a screenshot's time goes on compressing the dots.
        shot = self.devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return to_pixels(base64.b64decode(shot["data"]))


def pictures_among(names):
    found = (re.match(r".*-(light|dark)(?=[-.])", name) for name in names)
    return list(dict.fromkeys(each[0] for each in found if each))


def to_pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))
