"""An own field that never returns, or takes its process down."""

import multiprocessing

import pytest

from mkdocs_dither.preview import app

pytestmark = pytest.mark.slow

FIELDS = """
import os

def endless(canvas):
    while True: pass

def fatal(canvas):
    os._exit(1)
"""


@pytest.mark.parametrize(
    ("field", "seconds", "message"),
    [("endless", 0.3, "did not return within 0.3 seconds"), ("fatal", 10, "ended the process")],
)
def test_it_gets_a_message_and_is_stopped(tmp_path, monkeypatch, field, seconds, message):
    (tmp_path / "art.py").write_text(FIELDS)
    (tmp_path / "mkdocs.yml").write_text(f"plugins: [dither: {{backgrounds: 'art.py:{field}'}}]")
    monkeypatch.setattr(app, "STILL_SECONDS", seconds)
    preview = app.App(str(tmp_path / "mkdocs.yml"))
    for path in ("/mockup", "/thumbnails"):
        assert f"The field of `{field}` {message}".encode() in preview.respond(path, {}).content
    assert multiprocessing.active_children() == []
