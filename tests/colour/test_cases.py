"""Sites that declare their colours as real ones do get their own artwork, and stay readable."""

import json

import numpy as np
import pytest

from tests.support.clean import assert_clean
from tests.support.pixels import distance, hue_gap, oklab, share_apart
from tests.support.reading import broken_promises, view, view_without_layer
from tests.support.sites import CASES, article, build, copy_case

pytestmark = pytest.mark.slow

WINDOW = (1500, 700)
OPTIONS = (
    "[dither: {backgrounds: dunes, variations: 1, dot_size: 4,"
    " pages: {guide/: {layout: wallpaper}}}]"
)

# Each selects or serves its schemes in its own way. tests/cli/test_colors.py reads every case.
SHOWN = [
    *("builtin-auto", "custom-schemes", "dark-only", "env-strict-csp", "layer-class-dark"),
    *("light-dark-template", "media-in-css", "named-toggle", "own-backdrop", "readthedocs"),
]


def hue_of_ink(pixels, bare, brand):
    return np.median(hue_gap(pixels[distance(pixels, bare) > 0.15], brand))


@pytest.mark.parametrize("case", SHOWN)
def test_case(case, tmp_path, serve, open_tab):
    policy = CASES / case / "csp.txt"
    headers = {"Content-Security-Policy": policy.read_text().strip()} if policy.exists() else {}
    copy_case(case, tmp_path, OPTIONS)
    for page in ("index.md", "guide/second.md"):
        (tmp_path / "docs" / page).write_text(article("Sample", sections=6))
    url = serve(build(tmp_path), headers=headers)

    for scheme in json.loads((CASES / case / "expected.json").read_text())["schemes"]:
        tab = open_tab(None, WINDOW, scheme["mode"])

        def visit(path, tab=tab, mode=scheme["mode"]):
            tab.go(url + path)
            if case == "layer-class-dark" and mode == "dark":
                tab.page.click("[data-mode-switch]")
            assert tab.settle().pictures[-1] == f"dunes-{mode}"
            return tab

        runs, pixels = view(visit("guide/second/"))
        bare = view_without_layer(tab)
        assert broken_promises(runs, pixels, bare) == []
        assert share_apart(pixels, bare, 0.02) >= 0.04
        brand = scheme["primary"] and tuple(bytes.fromhex(scheme["primary"][1:]))
        if brand and np.hypot(*oklab(brand)[1:]) > 0.05:
            margins = np.s_[:, np.r_[:30, -30:0]]
            assert hue_of_ink(pixels[margins], bare[margins], brand) < 50

    # Where the art lies does not depend on the scheme, so the last one stands for all. Each theme
    # is tried at every size in tests/themes.
    assert_clean(visit(""), [WINDOW])
