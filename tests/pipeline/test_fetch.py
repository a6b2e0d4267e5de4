"""A site's files are read as a browser reads them, and one that cannot be read is named."""

import subprocess
import sys

import pytest

from mkdocs_dither.pipeline.fetch import fetch_from
from tests.discover.running import CSS, ONE, configure, page, write
from tests.support.builds import bound_by_permissions


@pytest.mark.parametrize("path", ["gone.css", "folder", "a" * 300, "nul\0.css"])
def test_what_is_no_file_is_missing(tmp_path, path):
    (tmp_path / "folder").mkdir()
    assert fetch_from(tmp_path)(path) is None


def test_a_stylesheet_is_read_in_the_encoding_that_it_declares(tmp_path):
    css = '@charset "Shift_JIS"; a { font-family: "表"; color: red }'  # its second byte is `\`
    (tmp_path / "a.css").write_bytes(css.encode("cp932"))
    assert fetch_from(tmp_path)("a.css") == css.encode()


@pytest.mark.slow
def test_an_unreadable_stylesheet_is_not_taken_for_a_missing_one(tmp_path):
    configure(tmp_path, ONE)
    write(tmp_path, {"site/index.html": page("Home"), "site/look.css": CSS})
    (tmp_path / "site/look.css").chmod(0)
    command = bound_by_permissions(sys.executable, "-m", "mkdocs_dither", "apply", "site")
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 1
    assert "look.css: Permission denied" in result.stderr
