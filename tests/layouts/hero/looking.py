"""Measures a hero or a panel in a tab."""

from tests.support.pixels import distance
from tests.support.reading import view, worst_ratio


def box(tab, selector):
    found = tab.page.locator(selector).first.bounding_box()
    return found["x"], found["y"], found["x"] + found["width"], found["y"] + found["height"]


def assert_readable_over_dots(tab, selector):
    """Text inside has 4.5:1 against the worst pixel behind it, and the land below is drawn."""
    runs, pixels = view(tab)
    left, top, right, bottom = map(round, box(tab, selector))
    inside = [
        run for run in runs if left <= run["box"][0] < right and top <= run["box"][1] < bottom - 48
    ]
    assert len(inside) >= 3
    faint = [run["text"] for run in inside if worst_ratio(run, pixels) < 4.5]
    assert not faint, faint
    land = pixels[bottom - 90 : bottom - 40, left + 16 : right - 16]
    assert (distance(land[:, 1:], land[:, :-1]) > 0.02).mean() > 0.02
