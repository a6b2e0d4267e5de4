"""Our own few words follow the page's language."""

import pytest

from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.wording import wording_of

OWN = '<script id="__config">{"translations": {"clipboard.copy": "Abschreiben"}}</script>'


@pytest.mark.parametrize(
    ("page", "copy", "copied"),
    [
        ('<html lang="de">', "Kopieren", "Kopiert"),
        ('<html lang="PT-br">', "Copiar", "Copiado"),
        ('<html lang="zh_CN">', "复制", "已复制"),
        ('<html lang="zh_TW">', "複製", "已複製"),
        ('<html lang="zh-Hant-HK">', "複製", "已複製"),
        ('<html lang="nb-NO">', "Kopier", "Kopiert"),
        ('<html lang="tlh">', "Copy", "Copied"),
        ("<p>", "Copy", "Copied"),
        (f'<html lang="de">{OWN}', "Abschreiben", "Kopiert"),
    ],
)
def test_the_words_of_a_page(page, copy, copied):
    assert wording_of(Document(page.encode()))[:2] == (copy, copied)
