"""A page is read as a browser reads it, and an edit changes none of its bytes."""

import pytest

from mkdocs_dither.html.document import Document, Insert

ADDED = "<!--dither:+-->&#233;&#127754;<!--dither:/-->"


def meta(label):
    return f'<meta charset="{label}">'


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("codec", "head", "word"),
    [
        ("utf-8", "", "Море 🌊"),
        ("utf-8", meta("utf-16"), "Море"),
        ("utf-8", meta("hex"), "Море"),
        ("utf-8", f"<!-- {meta('koi8-r')} -->", "Море"),
        ("utf-8", f'<meta name=description content="Why charset=latin1">{meta("utf-8")}', "Café"),
        ("utf-8", f"\ufeff{meta('latin1')}", "Море"),
        ("utf-16-le", "\ufeff", "Море 🌊"),
        ("utf-16-be", "\ufeff", "Море 🌊"),
        ("cp1251", meta("windows-1251"), "Море"),
        ("cp1252", meta("iso-8859-1"), "Café €"),
        ("cp1252", "", "Café au lait"),
        ("koi8-r", f"<!--{' ' * 2000}-->{meta('koi8-r')}", "Я"),
        ("mac-cyrillic", meta("x-mac-cyrillic"), "Море"),
        ("cp932", meta("Shift_JIS"), "表①"),
        ("cp932", meta("x-sjis"), "表①"),
        ("cp932", '<meta http-equiv=content-type content="text/html;charset=windows-31j">', "表"),
        ("iso2022_jp", meta("iso-2022-jp"), "七海"),
        ("gb18030", meta("gb2312"), "海 🌊"),
        ("cp949", meta("ks_c_5601-1987"), "똠"),
        ("big5hkscs", meta("big5"), "嘅功"),
    ],
)
def test_a_file_keeps_its_encoding(codec, head, word, newline):
    def saved(added):
        text = f"{head}\n<title>{word}</title>\n<h1>{added}{word}{added}</h1>{added}\n{word}"
        return text.replace("\n", newline).encode(codec)

    page = Document(saved(""))
    heading = page.find("h1")
    assert heading.text == word
    places = heading.inner_start, heading.inner_end, heading.end
    assert page.edited(Insert(at, "é🌊") for at in places) == saved(ADDED)
    assert Document(saved(ADDED)).edited([]) == saved("")


@pytest.mark.parametrize(
    ("label", "content", "text"),
    [
        ("Shift_JIS", b"\x87\x90\x95\\", "≒表"),
        ("Shift_JIS", b"\xfb\xfc\x8b\xb4", "髙橋"),
        ("utf-8", b"\xc3\xa9\xf0\x9f\x8c", "é\ufffd"),
        *(("iso-2022-jp", b"\x1b$@" + b"<7" * n + b"\x1b(J", "七" * n) for n in range(1, 5)),
    ],
)
def test_bytes_that_would_not_survive_decoding_are_read_and_kept(label, content, text):
    def saved(added):
        return f"{meta(label)}<h1>{added}".encode() + content + f"{added}</h1>".encode()

    page = Document(saved(""))
    heading = page.find("h1")
    assert heading.text == text
    places = heading.inner_start, heading.inner_end
    assert page.edited(Insert(at, "é🌊") for at in places) == saved(ADDED)
