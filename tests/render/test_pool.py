"""Work goes to other processes once, its errors come back, and no process is left behind."""

import os
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from mkdocs_dither.render.pool import Processes, WorkerLostError

pytestmark = pytest.mark.slow

# It has no guard for `__main__`, and ends without tidying up while its worker is busy.
CARELESS_SCRIPT = """
import os, time
from functools import partial
from mkdocs_dither.render.pool import Processes

print("started", flush=True)
processes = Processes(1)
assert processes.call(os.getpid) != os.getpid()
try:
    processes.call(partial(time.sleep, 600), 0.05)
except TimeoutError:
    os._exit(0)
"""


def test_an_error_comes_back_and_a_crash_is_not_retried():
    with closing(Processes(1)) as processes:
        with pytest.raises(ValueError, match="invalid literal"):
            processes.call(partial(int, "x"))
        with pytest.raises(WorkerLostError):
            processes.call(partial(os._exit, 1))


def test_a_script_runs_once_and_its_workers_end_with_it(tmp_path):
    (tmp_path / "script.py").write_text(CARELESS_SCRIPT)
    (project := tmp_path / "project").mkdir()
    (project / "queue.py").write_text("raise SystemExit('not the queue that Python means')")
    # The output ends only when every process that shares it has ended.
    command = [sys.executable, tmp_path / "script.py"]
    result = subprocess.run(command, cwd=project, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (0, "started\n"), result.stderr
