"""Sites that declare their colours as real ones do get their own artwork, and stay readable."""

import json

import numpy as np
import pytest

from tests.support.pixels import distance, hue_gap, oklab, share_apart
from tests.support.reading import broken_promises, view
from tests.support.sites import CASES, article, build, copy_case

WINDOW = (1500, 700)
OPTIONS = "[dither: {backgrounds: dunes, variations: 1}]"


@pytest.mark.parametrize("case", sorted(path.name for path in CASES.iterdir()))
def test_case(case, tmp_path, serve, open_tab):
    policy = CASES / case / "csp.txt"
    headers = {"Content-Security-Policy": policy.read_text().strip()} if policy.exists() else {}
    urls = []
    for name, plugins in {"with": OPTIONS, "without": "[]"}.items():
        folder = copy_case(case, tmp_path / name, plugins)
        (folder / "docs" / "index.md").write_text(article("Sample", sections=3))
        urls.append(serve(build(folder), headers=headers))

    for scheme in json.loads((CASES / case / "expected.json").read_text())["schemes"]:
        tab, twin = (open_tab(url, WINDOW, scheme["mode"]) for url in urls)
        if case == "layer-class-dark" and scheme["mode"] == "dark":
            for each in (tab, twin):
                each.page.click("[data-mode-switch]")
        (runs, pixels), (_, bare) = view(tab), view(twin)
        assert tab.images[-1].startswith(f"dunes-{scheme['mode']}.")
        assert broken_promises(runs, pixels, bare) == []
        assert share_apart(pixels, bare, 0.02) >= 0.04

        brand = scheme["primary"] and tuple(bytes.fromhex(scheme["primary"][1:]))
        if brand and np.hypot(*oklab(brand)[1:]) > 0.05:
            margins = np.s_[:, np.r_[:30, -30:0]]
            inked = pixels[margins][distance(pixels[margins], bare[margins]) > 0.15]
            assert np.median(hue_gap(inked, brand)) < 50
