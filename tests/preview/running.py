"""The real command, running in a process of its own, and what a user does with it."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener


@contextmanager
def previewing(folder, python=sys.executable, **options):
    """Yields the URL that the command prints."""
    command = [python, "-P", "-m", "mkdocs_dither", "preview", "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    ) as process:
        try:
            first_line = process.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+/", first_line)
            assert url, first_line + process.stdout.read()
            yield url[0]
        finally:
            process.terminate()
        # The output ends only when every process that the preview started has ended too.
        assert "Traceback" not in (rest := process.communicate(timeout=20)[0]), rest


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read()


def ask(url, question):
    return json.loads(fetch(f"{url}_dither/{question}"))


def next_build(url, after=""):
    """Waits for a build that ends after that version of the state, and returns the new state."""
    while (state := ask(url, f"state?after={after}"))["is_building"] or state["version"] == after:
        after = state["version"]
    return state


def settle(page):
    """Waits until the page, the sheet and the card show the controls as they stand."""
    page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")
    return page


def in_frame(page):
    """Gives the frame of the user's page."""
    return page.locator("iframe:not(.loading)").element_handle().content_frame()
