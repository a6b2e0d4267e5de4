"""A command that writes a picture never leaves half of one."""

import resource
import signal

import pytest

from tests.support.sites import run


def fill_the_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


@pytest.mark.slow
def test_a_failed_write_leaves_the_file_that_was_there(tmp_path):
    (old := tmp_path / "out.png").write_bytes(b"the old picture")
    command = ["render", "dunes", "--size", "200x200", "-o", old]
    result = run("mkdocs_dither", *command, cwd=tmp_path, preexec_fn=fill_the_disk)
    assert result.returncode == 1
    assert "File too large" in result.stdout
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"the old picture"]
