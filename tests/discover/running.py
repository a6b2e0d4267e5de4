"""Runs `apply` as its users do."""

from contextlib import chdir

from click.testing import CliRunner

from mkdocs_dither.cli import main

QUICK = 'dot_size = 8\nvariations = 1\nbackgrounds = ["horizon", "signal"]\n'
ONE = 'dot_size = 8\nvariations = 1\nbackgrounds = "signal"\nlayout = "closing"\n'
CSS = "body { background: #fffaf0; color: #222 } a { color: #b3261e }"


def page(title, root="", head="", body=""):
    return (
        f"<!doctype html>\n<html><head><title>{title} | Tidewater</title>{head}\n"
        f'<link rel="stylesheet" href="{root}look.css"></head>\n'
        f"<body><main><h1>{title}</h1>\n<p>Some text.</p></main>{body}</body></html>\n"
    )


def apply(folder, site="site", *arguments, status=0):
    """What it printed, when run in `folder`."""
    with chdir(folder):
        result = CliRunner().invoke(main, ["apply", site, *arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stderr if status else result.stdout


def configure(folder, options=QUICK):
    (folder / "pyproject.toml").write_text(f"[tool.mkdocs-dither]\n{options}")


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
