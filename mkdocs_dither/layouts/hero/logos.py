"""Tells a logo from a badge and from a screenshot, by what its tag says."""

import re
from pathlib import PurePosixPath

from mkdocs_dither.html.document import Element

_ICON = re.compile(r"emoji|icon")
_BADGE_SOURCE = re.compile(r"badge|shields\.io|travis-ci|circleci|appveyor|codecov|coveralls|pepy")
_BADGE_ALT = re.compile(r"\b(build|ci|tests?|status|version|licen[cs]e|coverage|downloads|pypi)\b")
_MOST_BADGE_WORDS = 3  # of its alt
_RASTER = re.compile(r"\.(png|jpe?g|gif|webp|avif)\b", re.IGNORECASE)  # badges are SVG
_LOGO = re.compile(r"logo|banner|mascot|wordmark|favicon|(?<![a-z])(icon|mark)s?(?![a-z])")
_ONE_SCHEME = re.compile(r"only-(light|dark)|(light|dark)-(mode-)?only")
# In CSS px.
_MOST_BADGE_HEIGHT, _MOST_LOGO_WIDTH = 32, 400


def large_pictures(elements: list[Element]) -> list[Element]:
    """Returns those of a block's elements that are pictures, but neither icons nor badges."""
    pictures = [
        each
        for before, each in zip([None, *elements], elements, strict=False)
        if each.tag in ("img", "svg")
        and not any(_ICON.search(e.attributes.get("class", "")) for e in (before or each, each))
        and not _is_badge(each)
    ]
    # A logo may come as a pair, one for each scheme. Any other row of drawings is one of badges.
    is_pair = len(pictures) == 2 and re.search("dark|light", _described(pictures[1]))
    return pictures if len(pictures) == 1 or is_pair or any(map(_is_raster, pictures)) else []


def is_named_logo(name: str) -> bool:
    return bool(_LOGO.search(name.lower()))


def is_surely_logo(picture: Element, title: str) -> bool:
    """Tells whether it says so, or is small, or is a drawing with the page's name."""
    source, alt = (picture.attributes.get(name, "") for name in ("src", "alt"))
    names = map(_letters, (alt, PurePosixPath(source).stem))
    return (
        is_named_logo(_described(picture))
        or picture.tag == "svg"
        or 0 < stated_size(picture, "width") <= _MOST_LOGO_WIDTH
        or (not _is_raster(picture) and _letters(title) in filter(None, names))
    )


def is_for_one_scheme(picture: Element) -> bool:
    return bool(_ONE_SCHEME.search(_described(picture)))


def _described(picture: Element) -> str:
    return " ".join(picture.attributes.values())


def _is_badge(picture: Element) -> bool:
    source, alt = (picture.attributes.get(name, "").lower() for name in ("src", "alt"))
    is_low = 0 < stated_size(picture, "height") <= _MOST_BADGE_HEIGHT
    is_labelled = len(alt.split()) <= _MOST_BADGE_WORDS and _BADGE_ALT.search(alt)
    return is_low or bool(_BADGE_SOURCE.search(source) or (is_labelled and not _is_raster(picture)))


def _is_raster(picture: Element) -> bool:
    return bool(_RASTER.search(picture.attributes.get("src", "")))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def stated_size(picture: Element, side: str) -> int:
    """Returns the `width` or `height` in pixels that its attributes or its style give, or 0."""
    styled = re.search(
        rf"(?<![\w-]){side}\s*:\s*(\d{{1,5}})px", picture.attributes.get("style", "")
    )
    given = styled or re.fullmatch(r"(\d{1,5})(?:px)?", picture.attributes.get(side, ""))
    return int(given[1]) if given else 0
