"""What a request may choose, and what it changes in the site's options."""

import pytest

from mkdocs_dither.config.options.settings import read_settings
from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.preview.choice import choose
from mkdocs_dither.preview.paste.records import Changes
from mkdocs_dither.preview.studio import Studio


def studio_with(options, base):
    return Studio(Project(base, read_settings(options, base), config={"site_name": "A"}), {})


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"field": "dune"}, "Did you mean `dunes`?"),
        ({"field": "unlisted.py:draw"}, "`field` cannot be 'unlisted.py:draw'"),
        ({"backgrounds": "unlisted.py:draw"}, "`backgrounds` is not an option"),
        ({"emblem": "unlisted.py"}, "`emblem` is not an option"),
        ({"cache_dir": "elsewhere"}, "`cache_dir` is not an option"),
        ({"seed": "-1"}, "Use a whole number from 0"),
        ({"hue": "nan"}, "Use a number of degrees"),
        ({"intensity": "5"}, "Use a number from 0 to 4"),
        ({"pattern": ""}, "Use one of: noise, blue, bayer"),
    ],
)
def test_a_request_chooses_only_among_what_is_offered(tmp_path, query, message):
    (tmp_path / "unlisted.py").write_text("def draw(canvas): return 0, 0, 0")
    with pytest.raises(DitherError) as refusal:
        choose(studio_with({}, tmp_path), query)
    assert message in str(refusal.value)


def test_untouched_controls_follow_the_layout_and_are_not_written(tmp_path):
    studio = studio_with({"stars": 0.5}, tmp_path)
    frame, wallpaper = choose(studio, {}), choose(studio, {"layout": "wallpaper"})
    names = ("grain", "dot_size", "pattern", "stars")
    assert [frame.controls[name] for name in names] == [0, 1, "blue", 0.5]
    assert [wallpaper.controls[name] for name in names] == [1, 2, "noise", 0.5]
    assert frame.changes == Changes({})
    assert wallpaper.changes == Changes({"layout": "wallpaper"})
    assert choose(studio, {"grain": "0"}).changes.options == {}
    assert choose(studio, {"grain": "0", "layout": "wallpaper"}).changes.options["grain"] is False


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ({}, []),
        ({"pages": {"api/": "aurora-2"}}, ["aurora"]),
        ({"backgrounds": ["signal", "aurora"]}, ["signal", "aurora"]),
    ],
)
def test_a_picked_field_comes_first_and_replaces_only_unused_defaults(tmp_path, options, kept):
    changes = choose(studio_with(options, tmp_path), {"field": "eclipse"}).changes
    assert (changes.options, changes.listing.entries) == ({}, ["eclipse", *kept])


def test_a_default_that_front_matter_needs_stays_listed(tmp_path):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/page.md").write_text("---\ndither: Dunes-2\n---\n")
    assert choose(studio_with({}, tmp_path), {"field": "type"}).rotation == ("type", "dunes")
