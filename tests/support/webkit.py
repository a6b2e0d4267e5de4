"""A tab in WebKitGTK, driven over WebDriver on a virtual screen. It mirrors what `Tab` offers."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import numpy as np
from PIL import ImageGrab

from tests.support.browser import ADD_STYLE, SETTLE
from tests.support.environments import require

SCREEN = "2200x1500x24"  # device pixels, and bits of colour
PATIENCE = 60  # seconds
NARROW = (450, 844)  # the browser's toolbar allows no less than 447 px
# Overlay scrollbars would fade between two screenshots.
GTK_SETTINGS = "[Settings]\ngtk-overlay-scrolling = false\n"
CALL = """const [argument, done] = arguments;
Promise.resolve(({function})(argument)).then(done, (error) => done({{ failed: String(error) }}));"""
# In device pixels, without the scrollbar.
PAGE_SIZE = """() => [document.documentElement.clientWidth, document.documentElement.clientHeight]
  .map((length) => length * devicePixelRatio)"""
# One pixel in the page's first corner, in a colour that no page uses.
MARKER = (1, 254, 3)
MARK = """(colour) => {
  if (!colour) return document.getElementById("marker").remove();
  const marker = document.documentElement.appendChild(document.createElement("div"));
  marker.id = "marker";
  marker.style.cssText = `position: fixed; top: 0; left: 0; width: 1px; height: 1px;
    z-index: 99999; background: rgb(${colour})`;
}"""


def until(attempt, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, f"WebKit timed out waiting for {what}"
        time.sleep(0.02)
    return result


@contextmanager
def running(*command, **options):
    """A program, which is ended together with those that it starts."""
    quiet = {"stderr": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen(command, **quiet, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def running_webkit(home, mode="light", scale=1):
    """The colour mode and the pixel ratio are the desktop's, so they hold for the whole run."""
    require(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"), "WebKitWebDriver or Xvfb")
    settings = home / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(GTK_SETTINGS)
    with ExitStack() as stack:
        screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", SCREEN)
        number = stack.enter_context(running(*screen, stdout=subprocess.PIPE)).stdout.readline()
        desktop = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{int(number)}",
            "GTK_THEME": "Adwaita:dark" if mode == "dark" else "Adwaita",
            "GDK_SCALE": str(scale),
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "NO_AT_BRIDGE": "1",
        }
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        driver = ("dbus-run-session", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}")
        stack.enter_context(running(*driver, env=desktop, stdout=subprocess.DEVNULL))
        until(lambda: is_listening(port), "its driver")
        # A proxy that refuses at once, for every host but loopback, keeps WebKit off the network.
        closed = stack.enter_context(socket.socket())
        closed.bind(("127.0.0.1", 0))
        proxy = f"127.0.0.1:{closed.getsockname()[1]}"
        yield stack.enter_context(closing(WebKitTab(port, desktop["DISPLAY"], proxy)))


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class WebKitTab:
    def __init__(self, port, display, proxy):
        self.port, self.display, self.page = port, display, self
        self.session, self.origin = "/session", None
        proxies = {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        wanted = {"proxy": {"proxyType": "manual", **proxies}}
        self.session += "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, command, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, self.session + command, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def close(self):
        self.send("", "DELETE")

    def go(self, url, size):
        self.send("/url", url="about:blank")
        self.resize(size).send("/url", url=url)
        return self.settle()

    def evaluate(self, function, argument=None):
        result = self.send("/execute/async", script=CALL.format(function=function), args=[argument])
        assert not (isinstance(result, dict) and "failed" in result), result
        return result

    def settle(self):
        self.evaluate(SETTLE)
        return self

    def resize(self, size):
        """`size` is the page's, without the toolbar."""
        toolbar = self.evaluate("() => outerHeight - innerHeight")
        self.send("/window/rect", width=size[0], height=size[1] + toolbar)
        until(lambda: self.evaluate("() => [innerWidth, innerHeight]") == list(size), size)
        return self.settle()

    def add_style(self, css):
        self.evaluate(ADD_STYLE, css)
        return self

    def scroll(self, top):
        self.evaluate("(top) => scrollTo({ top, behavior: 'instant' })", top)
        return self.settle()

    def pixels(self):
        """The page as the screen shows it. WebDriver's own screenshot paints it a second way.

        The screen lags behind the page, so a marker comes and goes to show that it has caught up.
        """
        self.evaluate(MARK, MARKER)
        self.origin = self.origin or until(self._find_marker, "its first paint")
        until(self._is_marked, "a paint")
        self.evaluate(MARK, None)
        until(lambda: not self._is_marked(), "a paint")
        (left, top), (width, height) = self.origin, self.evaluate(PAGE_SIZE)
        return np.asarray(self._screen().crop((left, top, left + width, top + height)))

    def _screen(self):
        return ImageGrab.grab(xdisplay=self.display)

    def _is_marked(self):
        return self._screen().getpixel(self.origin) == MARKER

    def _find_marker(self):
        found = np.argwhere((np.asarray(self._screen()) == MARKER).all(axis=-1))
        return tuple(found[0, ::-1].tolist()) if len(found) else None
