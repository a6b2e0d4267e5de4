"""Tells a project's name from its pitch, and a headline from a label, in any language.

A label such as "Overview" is known by its length, which needs no dictionary. Only longer ones, such
as "Welcome to Kiln" and "About this project", are known by a word, as a headline has their shape.
"""

import re
from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple


class Heading(Enum):
    """What a home page's heading is."""

    TITLE = auto()  # the project's name, or a headline
    GREETING = auto()  # it says no more than the name does: "Home", "Welcome to Kiln"
    LABEL = auto()  # it names what follows: "Overview"
    PHRASE = auto()  # two words: most likely "Getting started", but perhaps "Ship faster"


class SiteName(NamedTuple):
    name: str
    pitch: str = ""


_SEPARATOR = re.compile(r"\s+[-–|:·•~]+\s+|:\s+|\s*[—｜：]+\s*")
_WELCOME = re.compile(
    r"welcome|willkommen|bienven|benven|benving|be[mn]-?vi[nd]|boas-vindas|welkom|velkom|välkom"
    r"|tervetuloa|\bwita[jm]|\bv[ií]t[ae]j|üdvözl|bine a[iț]+ venit|dobrodoš|hoş ?geldin"
    r"|selamat datang|chào mừng|καλώς|добро пожаловать|ласкаво просимо|вітаємо|ברוכים הבאים"
    r"|مرحب|خوش آمدید|स्वागत|ยินดีต้อนรับ|欢迎|歡迎|ようこそ|환영"
)
_DOCUMENTATION = re.compile(
    r"\bdo[ck]ument|\bdocs?\b|\b(manual|guide|wiki|handbook|home)\b"
    r"|документ|τεκμηρίωση|tài liệu|文档|文檔|文件|手册|ドキュメント|문서"
)
_LONG_LABEL = re.compile(
    r"^\W*(about|über|à propos|acerca|sobre|informazioni|over d[ei]|om d|o (tym|projek)|об?|про)\b"
    r"|^\W*(what is|what[’']s|how to|getting started|get started|read me|start here)\b"
    r"|overview|introduc|quick ?start|einführung|überblick|übersicht|présentation|введение|обзор"
    r"|关于|简介|概述|概要|について|はじめに|소개|개요"
)
_STOCK_TITLES = ("home", "index", "")  # what MkDocs calls a home page that has no heading
# "Table of contents" and "Página de inicio" are two words each, joined as other languages compound.
_JOINING = re.compile(r"of|d[aeiou][ls]?")
# Scripts that put no space between words, each with how many letters make a word.
_UNSPACED = (("[\u3400-\u9fff]", 2), ("[\u3040-\u30ff]", 4), ("[\u0e00-\u0e7f]", 6))


def split_name(site_name: str) -> SiteName:
    """Splits "Kiln - builds that repeat". "Kiln | Docs" has no pitch, and "Acme - Kiln" is one."""
    whole = " ".join(site_name.split())
    first, *others = _SEPARATOR.split(whole, maxsplit=1)
    if not (first and others):
        return SiteName(whole)
    second = others[0]
    if _only_says_documentation(second, name=first):
        return SiteName(first)
    if _only_says_documentation(first, name=second):
        return SiteName(second)
    if _count_words(second) > max(_count_words(first), 1):
        return SiteName(first, second)
    if _count_words(first) > _count_words(second) + 1:
        return SiteName(second, first)
    return SiteName(whole)


def pitch_in(description: str, name: str) -> str:
    """Gives what a description says of the project. "Documentation for Kiln" says nothing."""
    split = split_name(description)
    pitch = split.pitch if is_same(split.name, name) else " ".join(description.split())
    is_label = mentions(pitch, name) and _only_says_documentation(pitch, name, most_words=3)
    return "" if is_label or is_same(pitch, name) else pitch


def kind_of(heading: str, name: str, lead: str = "", nav_titles: Collection[str] = ()) -> Heading:
    """Sorts a home page's heading. `nav_titles` are those that the navigation spells out."""
    words = _count_words(heading)
    if is_same(heading, name):
        return Heading.TITLE
    if heading.casefold() in _STOCK_TITLES or _only_greets(heading, name):
        return Heading.GREETING
    if _only_says_documentation(heading, name) and (words <= 1 or mentions(heading, name)):
        return Heading.GREETING
    if mentions(heading, name) or mentions(name, heading):
        return Heading.TITLE
    # A site called "Acme" may document Kiln, and then its lead begins "Kiln is".
    is_subject = re.match(rf"{re.escape(heading)} (?!(?:{_JOINING.pattern}) )", lead)
    if is_subject and words <= 1 and not mentions(lead, name):
        return Heading.TITLE
    if words <= 1:
        return Heading.LABEL
    is_sentence = re.search(r"[,.，。、]", heading)
    folded = heading.casefold()
    is_suspect = heading in nav_titles or _WELCOME.search(folded) or _LONG_LABEL.search(folded)
    if (words < 2.5 and not is_sentence) or (is_suspect and words <= 4):
        return Heading.PHRASE
    return Heading.TITLE


def is_same(one: str, other: str) -> bool:
    """Tells whether two texts are alike but for case, spaces, punctuation and emoji."""
    return _letters(one) == _letters(other)


def mentions(text: str, name: str) -> bool:
    """Tells whether the text has the name, or the "Kiln" of a name such as "Kiln Docs"."""
    return bool(_pattern_of(name).search(text))


def _pattern_of(name: str) -> re.Pattern[str]:
    words = re.findall(r"[^\W_]+", name)
    own = [word for word in words if not _DOCUMENTATION.match(word.casefold())] or words
    # Chinese and Korean join other words to a name, so only a Latin letter shows a longer word.
    spelt = r"[\W_]*".join(own) or "(?!)"
    return re.compile(rf"(?<![a-z]){spelt}(?:['’]?s)?(?![a-z])", re.IGNORECASE)


def _only_greets(heading: str, name: str) -> bool:
    """Tells "Welcome to the Kiln docs" from "Welcome to the future of builds"."""
    if not _WELCOME.search(heading.casefold()) or _SEPARATOR.search(heading) or "," in heading:
        return False
    words = _count_words(_pattern_of(name).sub(" ", heading))
    if _DOCUMENTATION.search(heading.casefold()):
        return words <= 6
    return words <= (4 if mentions(heading, name) else 2)


def _only_says_documentation(text: str, name: str, most_words: int = 2) -> bool:
    """Tells "Kiln 2.0 user guide" from "Documentation that simply works"."""
    rest = _pattern_of(name).sub(" ", text).casefold()
    is_short = _count_words(rest) <= most_words
    is_sentence = re.search(r"[,，]\s*\D", text)
    return bool(_DOCUMENTATION.search(rest)) and is_short and not is_sentence


def _count_words(text: str) -> float:
    """Counts words, but no numbers, emoji or joining words."""
    count = 0.0
    for script, letters_in_a_word in _UNSPACED:
        text, letters = re.subn(script, " ", text)
        count += letters / letters_in_a_word
    words = [word for word in text.casefold().split() if any(map(str.isalpha, word))]
    return count + sum(not _JOINING.fullmatch(word) for word in words)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
