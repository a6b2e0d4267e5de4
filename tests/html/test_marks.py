"""The marks are a stored format. `released_pages.json` holds what version 0.2's `apply` wrote.

Each page there has a hero, and the last three have encodings that 0.2 misread. Their bytes are
stored as Latin-1.
"""

import json
import re
from pathlib import Path

import pytest

from mkdocs_dither.html.document import Document

STORED = Path(__file__).with_name("released_pages.json")
PAGES = {
    name: {state: text.encode("latin-1") for state, text in page.items()}
    for name, page in json.loads(STORED.read_text()).items()
}


@pytest.mark.parametrize("name", PAGES)
def test_a_released_page_comes_back_whole(name):
    page = Document(PAGES[name]["edited"])
    assert page.edited([]) == PAGES[name]["generated"]
    assert not page.is_damaged


@pytest.mark.parametrize(
    ("lost", "put"),
    [
        (rb"<!--.*?-->", b""),
        (rb"<!--dither:/-->", b""),
        (rb"<!--dither:from \d+-->", b""),
        (rb"%C3%A9", b"%C3"),
        (rb"%C3%A9", b"%E6%B5%B7"),
    ],
)
def test_a_page_whose_marks_were_changed_is_damaged(lost, put):
    assert Document(re.sub(lost, put, PAGES["latin-1"]["edited"])).is_damaged


def test_a_page_that_only_speaks_of_our_markup_is_not_damaged():
    html = "<code>&lt;!--dither:+--&gt;&lt;meta name=dither&gt;</code><p class=dither-panel>"
    assert not Document(html.encode()).is_damaged
