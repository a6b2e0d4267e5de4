"""A long build shows its progress, keeps its work, and finds a bad file before it starts."""

import os
import pty
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

from mkdocs_dither.cli import main
from mkdocs_dither.pipeline import progress, workers
from tests.support.builds import CountedField, snapshot, try_build, write_plain_site
from tests.support.sites import build, run

pytestmark = pytest.mark.slow

SHEETS = 3  # that a field is solved for: the closing, wide and narrow, and the corners
# While the file `stop` exists, it waits for the pictures before it to be kept, and then does this.
STOPPING_FIELD = """
import os, pathlib, signal, time

signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background jobs ignore it

def stop(canvas):
    if os.path.exists("stop"):
        for _ in range(6000):
            entries = pathlib.Path(".cache").rglob("*.dither")
            if sum(b"WEBP" in path.read_bytes() for path in entries) >= 2:
                {action}
                time.sleep(600)
            time.sleep(0.01)
    return 0, 0.5, 0
"""
# Spares each test the two seconds of silence.
IMPATIENT = "from mkdocs_dither.pipeline import progress\nprogress.QUIET_FOR = 0.01\n"
SLOW_FIELD = "import time\ndef slow(canvas):\n    time.sleep(0.02)\n    return 0, 0.5, 0\n"


@pytest.mark.parametrize(
    ("action", "exit_code"),
    [
        ("os.kill(os.getpid(), signal.SIGINT)", 1),
        ("os.kill(os.getpid(), signal.SIGTERM)", -signal.SIGTERM),
        ("1 / 0", 1),
    ],
)
def test_an_interrupted_build_resumes(tmp_path, action, exit_code):
    field = CountedField(tmp_path, tmp_path / "tally")
    options = {"backgrounds": [field.name, "stop.py:stop"], "layout": "frame"}
    write_plain_site(tmp_path, options)
    # Both sheets of the first background's closing come before any of the second's.
    (tmp_path / "stop.py").write_text(STOPPING_FIELD.format(action=action))
    (tmp_path / "stop").touch()
    result = run("mkdocs", "build", cwd=tmp_path, timeout=120)
    assert (result.returncode, "Traceback" in result.stdout) == (exit_code, False)
    assert field.renders == 2
    (tmp_path / "stop").unlink()
    build(tmp_path)
    assert field.renders == SHEETS


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ({"field": "type", "font": "bad.py"}, "`font`: cannot read"),
        ({"field": "type", "mask": "bad.py"}, "not an image"),
        ({"field": "photo", "image": "bad.py"}, "not an image"),
        ({"field": "type", "text": "\u6f6e"}, "no glyph"),
        ({"field": "bad.py:art"}, "SyntaxError"),
        ({"field": "field.py:slop"}, "Did you mean `slope`"),
    ],
)
def test_a_bad_source_is_found_before_anything_is_drawn(tmp_path, last, message):
    field = CountedField(tmp_path, tmp_path / "tally")
    (tmp_path / "bad.py").write_text("def art(:")
    result = try_build(write_plain_site(tmp_path, {"backgrounds": [field.name, last]}))
    assert (result.exit_code, field.renders) == (1, 0)
    assert message in result.output


def test_the_number_of_cores_changes_no_byte(tmp_path, monkeypatch):
    options = {"backgrounds": ["dunes", "type", "signal"], "motion": True, "cache": False}
    write_plain_site(tmp_path, options)
    sites = []
    for cores in (1, 3):
        monkeypatch.setattr(workers, "cores", lambda cores=cores: cores)
        sites.append(snapshot(build(tmp_path)))
    assert sites[0] == sites[1]


@pytest.fixture
def slow(tmp_path):
    options = {"backgrounds": ["slow.py:slow"], "variations": 4, "cache": False}
    write_plain_site(tmp_path, options, hooks=["hook.py"])
    (tmp_path / "hook.py").write_text(IMPATIENT)
    (tmp_path / "slow.py").write_text(SLOW_FIELD)
    return tmp_path


def on_a_terminal(*arguments, cwd):
    screen, terminal = pty.openpty()
    command, shown = [sys.executable, "-m", *arguments], b""
    with subprocess.Popen(command, cwd=cwd, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        with suppress(OSError):  # Linux ends a terminal with an error
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert process.returncode == 0, shown
    return shown.decode()


def test_progress_is_a_few_info_lines_in_a_log(slow):
    result = run("mkdocs", "build", "--strict", cwd=slow)
    assert result.returncode == 0
    done = re.findall(r"^INFO .* drawing images: (\d+) of 12 done$", result.stdout, re.M)
    assert 2 <= len(done) <= 5
    assert done == sorted(set(done), key=int)


def test_progress_is_a_bar_on_a_terminal_unless_it_is_to_be_quiet(slow):
    shown = on_a_terminal("mkdocs", "build", cwd=slow)
    assert re.search(r"\r[^\n]*drawing images +\[#+\] +12/12", shown)
    assert " done" not in shown
    assert on_a_terminal("mkdocs", "build", "-q", cwd=slow) == ""


@pytest.mark.parametrize("command", ["export", "apply"])
def test_the_commands_show_progress_too(slow, monkeypatch, command):
    monkeypatch.setattr(progress, "QUIET_FOR", 0.01)
    (site := slow / "out").mkdir()
    if command == "apply":
        (site / "index.html").write_text("<!doctype html><head></head><body><p>Text</p></body>")
    result = CliRunner().invoke(main, [command, str(site), "-f", str(slow / "mkdocs.yml")])
    assert result.exit_code == 0, result.output
    assert re.search(r"^drawing images: \d+ of \d+ done$", result.output, re.M)
