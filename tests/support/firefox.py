"""A tab in the system's Firefox, driven over Marionette. It mirrors what `Tab` offers."""

import base64
import shutil
import socket
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette

from tests.support.browser import ADD_STYLE, SETTLE, to_pixels
from tests.support.environments import require

# A proxy that refuses at once, for every host but loopback, keeps Firefox off the network.
PREFERENCES = """
user_pref("marionette.port", {port});
user_pref("network.proxy.type", 1);
user_pref("network.proxy.socks", "127.0.0.1");
user_pref("network.proxy.socks_port", {closed_port});
user_pref("network.proxy.socks5_remote_dns", true);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
"""
CALL = """const [argument, done] = arguments;
Promise.resolve(({function})(argument)).then(done, (error) => done({{ failed: String(error) }}));"""


@contextmanager
def running_firefox(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    require(program, "Firefox")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        preferences = PREFERENCES.format(port=port, closed_port=closed.getsockname()[1])
        (profile / "user.js").write_text(preferences)
        flags = ["--headless", "--marionette", "--remote-allow-system-access", "--no-remote"]
        command = [program, *flags, "--profile", profile]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            driver = Marionette("127.0.0.1", port=port)
            driver.raise_for_port(timeout=120)
            driver.start_session()
            yield FirefoxTab(driver)
        finally:
            process.terminate()
            process.wait()


class FirefoxTab:
    def __init__(self, driver):
        self.driver = driver
        self.page = self

    def go(self, url, size, mode="light", scale=1):
        self.driver.navigate("about:blank")
        self.driver.set_pref(
            "layout.css.prefers-color-scheme.content-override", int(mode == "light")
        )
        self.driver.set_pref("layout.css.devPixelsPerPx", str(scale))
        self.driver.set_window_rect(width=size[0], height=size[1])
        self.driver.navigate(url)
        return self.settle()

    def evaluate(self, function, argument=None):
        script = CALL.format(function=function)
        result = self.driver.execute_async_script(script, [argument], sandbox=None)
        assert not (isinstance(result, dict) and "failed" in result), result
        return result

    def settle(self):
        self.evaluate(SETTLE)
        return self

    def resize(self, size):
        self.driver.set_window_rect(width=size[0], height=size[1])
        return self.settle()

    def add_style(self, css):
        self.evaluate(ADD_STYLE, css)
        return self

    def scroll(self, top):
        self.evaluate("(top) => scrollTo({ top, behavior: 'instant' })", top)
        return self.settle()

    @property
    def images(self):
        urls = self.evaluate("() => performance.getEntriesByType('resource').map((e) => e.name)")
        names = dict.fromkeys(url.rpartition("/")[2] for url in urls)
        return [name for name in names if name.endswith(".webp") and "grain" not in name]

    def pixels(self):
        return to_pixels(base64.b64decode(self.driver.screenshot(full=False)))
