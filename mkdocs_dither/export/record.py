"""Writes an export into a folder that may hold the user's own files.

`.dither-export` lists what earlier exports wrote, a line for each file: the SHA-256 of its content
in hex, two spaces and its name. A file is ours only while both still match.
Stylesheets and scripts are hashed with LF line ends.
"""

from hashlib import sha256
from pathlib import Path

from mkdocs_dither.errors import DitherError
from mkdocs_dither.pipeline.own_files import EXPORT_RECORD
from mkdocs_dither.pipeline.writing import write_whole

HEADING = "# Written by `mkdocs-dither export`, which replaces only the files listed here."


def write_export(files: dict[str, bytes], folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _replace_own(files, folder)
    except OSError as error:
        raise DitherError(
            f"Cannot write {error.filename or folder}: {error.strerror}. Export to another folder."
        ) from None


def _replace_own(files: dict[str, bytes], folder: Path) -> None:
    recorded = _read_record(folder / EXPORT_RECORD)
    present = {path.name: path for path in folder.iterdir()}
    named = {line.partition("  ")[2] for line in recorded} | set(files)
    # The record's line for each file, as it is now and as it is to be.
    lines_now = {
        name: _line(name, path.read_bytes())
        for name, path in present.items()
        if name in named and path.is_file() and not path.is_symlink()
    }
    lines_wanted = {name: _line(name, content) for name, content in files.items()}
    own = {name for name, line in lines_now.items() if line in recorded}
    changed = [name for name in files if lines_now.get(name) != lines_wanted[name]]
    for name in changed:
        if name in present and name not in own:
            raise DitherError(
                f"{folder / name} is not as an export left it, so nothing was written. "
                "Move it away, or export to another folder."
            )

    old_lines = [lines_now[name] for name in own]
    new_lines = [lines_wanted[name] for name in files if name in own or name in changed]
    # Old and new are both listed first, so that an interrupted export can be run again.
    _write_record(folder, old_lines + new_lines)
    for name in changed:
        write_whole(folder / name, files[name])
    for name in own - set(files):
        present[name].unlink()
    _write_record(folder, new_lines)


def _line(name: str, content: bytes) -> str:
    if name.endswith((".css", ".js")):  # git may have changed their line ends, and only theirs
        content = content.replace(b"\r\n", b"\n")
    return f"{sha256(content).hexdigest()}  {name}"


def _read_record(record: Path) -> list[str]:
    if not (record.exists() or record.is_symlink()):
        return []
    lines = record.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    if lines[:1] != [HEADING]:
        raise DitherError(f"{record} was not written by an export. Move it away.")
    return lines[1:]


def _write_record(folder: Path, lines: list[str]) -> None:
    write_whole(folder / EXPORT_RECORD, "\n".join([HEADING, *sorted(set(lines)), ""]).encode())
