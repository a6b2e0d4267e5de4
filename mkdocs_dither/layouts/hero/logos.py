"""Tells a logo from a badge and from a screenshot, by what its tag says."""

import re

from mkdocs_dither.markup.document import Tag

_ICON = re.compile(r"emoji|icon")
_BADGE_SOURCE = re.compile(r"badge|shields\.io|travis-ci|circleci|appveyor|codecov|coveralls|pepy")
_BADGE_ALT = re.compile(r"\b(build|ci|tests?|status|version|licen[cs]e|coverage|downloads|pypi)\b")
_LOGO = re.compile(r"logo|icon|banner|mark|mascot|\.svg")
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
    # A logo may come as a pair, one for each scheme. Any other row is one of badges.
    is_pair = len(pictures) == 2 and re.search("dark|light", pictures[1].html)
    return pictures if len(pictures) == 1 or is_pair else []


def is_surely_logo(picture: Tag) -> bool:
    named = _LOGO.search(picture.html.lower())
    return bool(named) or picture.name == "svg" or 0 < _size(picture, "width") <= _MOST_LOGO_WIDTH


def is_for_one_scheme(picture: Tag) -> bool:
    return bool(_ONE_SCHEME.search(picture.html))


def _is_badge(picture: Tag) -> bool:
    source, alt = (picture.attributes.get(name, "").lower() for name in ("src", "alt"))
    is_low = 0 < _size(picture, "height") <= _MOST_BADGE_HEIGHT
    return is_low or bool(_BADGE_SOURCE.search(source) or _BADGE_ALT.search(alt))


def _size(picture: Tag, name: str) -> int:
    given = re.fullmatch(r"(\d{1,5})(px)?", picture.attributes.get(name, ""))
    return int(given[1]) if given else 0
