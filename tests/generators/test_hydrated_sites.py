"""`apply` on real VitePress, Docusaurus and Next.js builds. They need npm, and take minutes."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.discover.running import apply, configure
from tests.support.browser import LAPTOP, PHONE
from tests.support.builds import snapshot, tags
from tests.support.sites import ROOT

pytestmark = pytest.mark.slow

WORK = ROOT / ".cache/generators"  # keeps the packages from run to run
OPTIONS = """backgrounds = "dunes"\nvariations = 1\ncards = true
site_url = "https://example.org/kettle/"\npages = {"*" = {hero = true}}"""


@pytest.fixture(scope="module", params=["vitepress", "docusaurus", "next"])
def built(request, tmp_path_factory, serve):
    """The site's folder, and its addresses with the art and without."""
    project = shutil.copytree(
        Path(__file__).parent / request.param, WORK / request.param, dirs_exist_ok=True
    )
    environment = os.environ | {"NEXT_TELEMETRY_DISABLED": "1"}
    for command in (["install", "--no-audit", "--no-fund"], ["run", "build"]):
        subprocess.run(["npm", *command], cwd=project, env=environment, check=True)
    folder = tmp_path_factory.mktemp(request.param)
    site = shutil.copytree(project / "out", folder / "site")
    configure(folder, OPTIONS)
    assert "index.html has no hero" in apply(folder)
    return site, serve(site, "/kettle/"), serve(project / "out", "/kettle/")


def assert_ends_in_art(tab, mode):
    closing = tab.page.locator(".dither-closing")
    closing.scroll_into_view_if_needed()
    tab.page.wait_for_load_state("networkidle")
    assert tab.settle().pictures == [f"dunes-{mode}"]
    box, heading = closing.bounding_box(), tab.page.locator("h1").first.bounding_box()
    assert box["y"] > heading["y"] + heading["height"]
    top, middle = int(box["y"]), int(box["x"] + box["width"] / 2)
    assert (
        tab.pixels()[top + 60 : top + 130, middle - 100 : middle + 100].std(axis=(0, 1)).max() > 5
    )


@pytest.mark.parametrize(("mode", "size"), [("light", LAPTOP), ("dark", LAPTOP), ("dark", PHONE)])
def test_the_text_and_the_art_survive_hydration_and_navigation(built, open_tab, mode, size):
    _, url, plain = built
    tab, twin = (open_tab(address, size, mode) for address in (url, plain))
    for each in (tab, twin):
        each.page.wait_for_load_state("networkidle")
    assert_ends_in_art(tab, mode)
    for each in (tab, twin):
        each.page.evaluate("window.isSameDocument = true")
        each.page.click("text=Start")
        each.page.wait_for_selector("text=waits for a reply")
        assert each.page.evaluate("window.isSameDocument")
    assert_ends_in_art(tab, mode)
    assert tab.page.inner_text("body") == twin.page.inner_text("body")
    assert [line.replace(url, plain) for line in tab.complaints] == twin.complaints


def test_a_card_is_named_and_everything_can_be_taken_out(built, tmp_path, request):
    site = shutil.copytree(built[0], tmp_path / "site")
    metas = {each.get("property"): each.get("content") for each in tags(site / "index.html")}
    assert (site / metas["og:image"].removeprefix("https://example.org/kettle/")).is_file()
    apply(tmp_path, "site", "--remove")
    assert snapshot(site) == snapshot(WORK / request.node.callspec.params["built"] / "out")
