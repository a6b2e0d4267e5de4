"""The cache's bounds, at their real sizes."""

import os
import time
import tracemalloc

import pytest

from mkdocs_dither.pipeline.cache import (
    ABANDONED_AFTER,
    GITIGNORE,
    MAX_BYTES,
    MAX_ENTRIES,
    Cache,
    key_of,
)


def plant(path, size=1, age=0):
    with path.open("wb") as file:
        file.truncate(size)  # sparse, so it costs no time
    os.utime(path, (time.time() - age,) * 2)
    return path


def save_one(folder, *used):
    cache = Cache(folder)
    for key in used:
        cache.get(key)
    cache.put(key_of("new"), b"new")
    cache.save()


@pytest.mark.parametrize(("count", "size"), [(MAX_ENTRIES + 10, 1), (20, MAX_BYTES // 10)])
def test_the_oldest_entries_go_unless_this_build_used_them(tmp_path, count, size):
    paths = [plant(tmp_path / f"{key_of(age)}.dither", size, 60 * age) for age in range(count)]
    save_one(tmp_path, paths[-1].stem)
    kept = list(tmp_path.glob("*.dither"))
    assert count // 3 < len(kept) <= MAX_ENTRIES
    assert sum(path.stat().st_size for path in kept) <= MAX_BYTES
    assert [path.exists() for path in (paths[0], paths[-2], paths[-1])] == [True, False, True]
    assert Cache(tmp_path).get(key_of("new")) == b"new"


def test_it_removes_only_its_own_files(tmp_path):
    (tmp_path / "inner").mkdir()
    key, old = key_of("old"), 2 * ABANDONED_AFTER
    names = ["photo.dither", "a.tmp", f"{key}.png", f"{key}.dither.bak", f"inner/{key}.dither"]
    theirs = [plant(tmp_path / name, MAX_BYTES, old) for name in names]
    being_written = plant(tmp_path / f"{key}.dither.00000000.tmp")
    ours = [
        plant(tmp_path / name, MAX_BYTES, old)
        for name in (f"{key}.dither", f"{key}.dither.ffffffff.tmp")
    ]
    save_one(tmp_path)
    assert all(path.exists() for path in [*theirs, being_written])
    assert not any(path.exists() for path in ours)


@pytest.mark.parametrize(
    ("found", "expected"), [(b"", GITIGNORE), (GITIGNORE[:30], GITIGNORE), (b"*\n", b"*\n")]
)
def test_a_gitignore_cut_short_is_finished_and_a_foreign_one_is_kept(tmp_path, found, expected):
    (tmp_path / ".gitignore").write_bytes(found)
    save_one(tmp_path)
    assert (tmp_path / ".gitignore").read_bytes() == expected


def test_a_long_session_holds_only_so_much():
    cache, content = Cache(None), bytes(MAX_BYTES // 4)
    for edit in range(12):
        cache.start_build()
        cache.put(key_of(edit), content)
    held = [edit for edit in range(12) if cache.get(key_of(edit))]
    assert held[-2:] == [10, 11]
    assert len(held) <= 5


@pytest.mark.parametrize("folder", [None, "kept"])
@pytest.mark.parametrize("is_saving", [False, True])
def test_memory_does_not_grow_with_the_entries(tmp_path, folder, is_saving):
    cache, keys = Cache(folder and tmp_path / folder), [key_of(number) for number in range(200)]
    if is_saving:
        cache.save()
    tracemalloc.start()
    for key in keys:
        cache.put(key, key.encode() * 3000)  # 19 MB in all
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4_000_000
    assert all(cache.get(key) == key.encode() * 3000 for key in keys)
    assert len(list(tmp_path.glob("*/*.dither"))) == (200 if folder and is_saving else 0)
