"""The real command, running in a process of its own, and what a user does with it."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def previewing(folder, arguments=("--port", "0"), **options):
    """Yields the URL that the command prints."""
    command = [sys.executable, "-m", "mkdocs_dither", "preview", *arguments]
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
        assert "Traceback" not in (rest := process.communicate(timeout=10)[0]), rest


def settle(page):
    """Wait until the stage shows the controls as they stand."""
    page.wait_for_selector("#stage[aria-busy=false]", state="attached")
    return page
