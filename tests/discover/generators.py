"""Dense sites, as Sphinx and Zensical really build them."""

import subprocess
import sys

from tests.support.dense import SECTIONS, path_of, write_dense_site
from tests.support.environments import side_python
from tests.support.sites import material

SPHINX_THEMES = ("furo", "pydata_sphinx_theme", "sphinx_rtd_theme", "alabaster")
PAGE = """{title}
========================

When a job raises, the worker records the error and puts the job back with a later due time. The
wait doubles with each attempt, so a brief outage costs seconds, and a long one does not flood the
service that is trying to recover. See `Limits`_ before you raise ``max_attempts``.

Back-off
--------

Each wait is drawn at random from the upper half of its range. A thousand jobs that failed together
therefore come back spread out, and not as a second wave.

================ ======= ==========================================
Setting          Default Meaning
================ ======= ==========================================
``max_attempts`` ``5``   How often a job runs before it is stranded
``base_delay``   ``10s`` The longest wait before the second attempt
================ ======= ==========================================

.. code-block:: python

   @queue.task(max_attempts=8, base_delay="30s")
   def deliver(webhook_id: int) -> None:
       client.post(load(webhook_id).url, timeout=5)

Errors that will not pass
-------------------------

Some failures are final: the address does not exist, or the card was declined. Raise ``Abandon`` to
skip the remaining attempts. The job is kept with its arguments and its last traceback.

.. note::
   A job that uses up its attempts is *stranded*. Alert on the number of stranded jobs, and not on
   single failures, which are routine.

Repeating safely
----------------

- Keep a job's arguments small, and load the rest when it runs.
- Commit the job in the same transaction as the change that calls for it.
- Treat a timeout as an unknown result, and not as a failure.

Limits
------

A queue holds as many jobs as its table does. One worker claims up to 500 jobs a second, and more
workers add to that until the database is busy. Past about 20,000 a second, split the queue by
tenant, and give each part a database of its own.
"""


def _toctree(names):
    return "\n.. toctree::\n   :maxdepth: 1\n\n" + "".join(f"   {name}\n" for name in names)


def build_sphinx(folder, theme, sections=SECTIONS, conf="", builder="html"):
    """Returns the built folder. Each section has a folder, and its pages are in it."""
    pages = {"index": PAGE.format(title="Overview")}
    pages["index"] += _toctree(f"{path_of(section)}/index" for section in sections)
    for section, titles in sections.items():
        inside = path_of(section)
        pages[f"{inside}/index"] = f"{section}\n{'=' * 24}\n" + _toctree(map(path_of, titles))
        pages |= {f"{inside}/{path_of(title)}": PAGE.format(title=title) for title in titles}
    for name, text in pages.items():
        (path := folder / "docs" / f"{name}.rst").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    settings = f'project = "Tidewater"\ncopyright = "2026"\nhtml_theme = "{theme}"\n{conf}'
    (folder / "docs" / "conf.py").write_text(settings)
    _run(sys.executable, "-m", "sphinx", "-q", "-b", builder, "docs", "html", cwd=folder)
    return folder / "html"


def build_zensical(folder, variant, options=None, files=None, *features, **config):
    """Returns the built folder. `variant` is "modern" or "classic"."""
    theme = material("navigation.sections", "navigation.footer", *features, primary="teal")
    write_dense_site(folder, options, files, theme=theme | {"variant": variant}, **config)
    run_zensical("build", cwd=folder)
    return folder / "site"


def run_zensical(*arguments, cwd):
    return _run(side_python("zensical"), "-m", "zensical", *arguments, cwd=cwd)


def _run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
