"""Tells a logo from a badge and from a screenshot, by what its tag says."""

import re
from pathlib import PurePosixPath

from mkdocs_dither.html.document import Tag

_ICON = re.compile(r"emoji|icon")
_BADGE_SOURCE = re.compile(r"badge|shields\.io|travis-ci|circleci|appveyor|codecov|coveralls|pepy")
_BADGE_ALT = re.compile(r"\b(build|ci|tests?|status|version|licen[cs]e|coverage|downloads|pypi)\b")
_MOST_BADGE_WORDS = 3  # of its alt
_RASTER = re.compile(r"\.(png|jpe?g|gif|webp|avif)\b", re.IGNORECASE)  # badges are SVG
_LOGO = re.compile(r"logo|banner|mascot|wordmark|favicon|(?<![a-z])(icon|mark)s?(?![a-z])")
_ONE_SCHEME = re.compile(r"only-(light|dark)|(light|dark)-(mode-)?only")
# In CSS px.
_MOST_BADGE_HEIGHT, _MOST_LOGO_WIDTH = 32, 400


def large_pictures(tags: list[Tag]) -> list[Tag]:
    """Of a block's start tags, the pictures that are neither icons nor badges."""
    pictures = [
        tag
        for before, tag in zip([None, *tags], tags, strict=False)
        if tag.name in ("img", "svg")
        and not any(_ICON.search(t.attributes.get("class", "")) for t in (before or tag, tag))
        and not _is_badge(tag)
    ]
    # A logo may come as a pair, one for each scheme. Any other row of drawings is one of badges.
    is_pair = len(pictures) == 2 and re.search("dark|light", pictures[1].html)
    return pictures if len(pictures) == 1 or is_pair or any(map(_is_raster, pictures)) else []


def is_surely_logo(picture: Tag, title: str) -> bool:
    """It says so, or is small, or is a drawing with the page's name."""
    source, alt = (picture.attributes.get(name, "") for name in ("src", "alt"))
    names = map(_letters, (alt, PurePosixPath(source).stem))
    return (
        bool(_LOGO.search(picture.html.lower()))
        or picture.name == "svg"
        or 0 < _size(picture, "width") <= _MOST_LOGO_WIDTH
        or (not _is_raster(picture) and _letters(title) in filter(None, names))
    )


def is_for_one_scheme(picture: Tag) -> bool:
    return bool(_ONE_SCHEME.search(picture.html))


def _is_badge(picture: Tag) -> bool:
    source, alt = (picture.attributes.get(name, "").lower() for name in ("src", "alt"))
    is_low = 0 < _size(picture, "height") <= _MOST_BADGE_HEIGHT
    is_labelled = len(alt.split()) <= _MOST_BADGE_WORDS and _BADGE_ALT.search(alt)
    return is_low or bool(_BADGE_SOURCE.search(source) or (is_labelled and not _is_raster(picture)))


def _is_raster(picture: Tag) -> bool:
    return bool(_RASTER.search(picture.attributes.get("src", "")))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _size(picture: Tag, name: str) -> int:
    given = re.fullmatch(r"(\d{1,5})(px)?", picture.attributes.get(name, ""))
    return int(given[1]) if given else 0
