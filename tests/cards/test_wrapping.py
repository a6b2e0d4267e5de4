import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mkdocs_dither.cards.wrapping import Fit, wrap

FITS = (Fit(3, 1), Fit(2, 2), Fit(1, 3))


def wrapped(text, width, fits=FITS[-1:]):
    return wrap(text, len, width, fits, "…")


def test_the_largest_size_that_holds_the_text_is_taken():
    assert wrapped("Retries", 21, FITS) == (3, ["Retries"])
    assert wrapped("Retries and backoff", 22, FITS) == (2, ["Retries", "and backoff"])


@pytest.mark.parametrize(
    ("lines", "width"),
    [
        ("Scheduling jobs |across all zones", 27),
        ("Deploying workers: |a production checklist", 30),
        ("The care |of the queues", 15),
        ("Pourquoi une |file ? Voici", 17),
        ("Lisez |« ceci »", 12),
        ("Limits |10\u00a0MB each", 12),
        ("Jobs and more — |queues", 16),
        ("Pass it |--dry-run", 14),
        ("tidewater.queues.postgres.|locks.AdvisoryLockManager", 35),
        ("KettleTemperatureController|FactoryConfigurationException", 35),
        ("AsyncHTTP|ServerError", 14),
        ("max_retries_|per_worker", 15),
        ("如何在没有网络的情况下|（离线模式）配置|「定时烧水」并接收通知", 13),
        ("ネットワークの|セットアップ", 9),
        ("네트워크없이도 |예약", 9),
    ],
)
def test_lines_break_where_a_typesetter_would(lines, width):
    assert wrapped(lines.replace("|", ""), width)[1] == [each.strip() for each in lines.split("|")]


def test_a_text_that_is_too_long_is_shortened_at_a_word():
    assert wrapped("one two three, four five six", 15, (Fit(1, 1),))[1] == ["one two three…"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("aB .-文（）\u0301\u00a0", min_size=1, max_size=120).filter(str.strip))
def test_lines_fit_and_lose_nothing_without_saying_so(text):
    size, lines = wrapped(text.strip(), 30, FITS)
    assert len(lines) <= dict(FITS)[size]
    assert max(map(len, lines)) * size <= 30
    kept, whole = "".join("".join(lines).split()), "".join(text.split())
    assert kept == whole or (kept.endswith("…") and whole.startswith(kept[:-1]))


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.sampled_from(["文", "「文」", "（文文）", "文。", "シャ", "a ("]), min_size=1))
def test_no_line_ends_with_an_opener_or_starts_with_a_closer(parts):
    for line in wrapped("".join(parts[:7]) + "文", 12)[1]:
        assert line[0] not in "」）。ャ"
        assert line[-1] not in "「（("
