"""Tells a logo from a badge and from a screenshot, and works out its size."""

import re
from math import ceil
from pathlib import PurePosixPath
from typing import NamedTuple

from mkdocs_dither.colour.css.hiding import OwnCss
from mkdocs_dither.config.options.hero import HeroImage
from mkdocs_dither.html.document import Element
from mkdocs_dither.layouts.hero.images import is_named_logo, is_screenshot
from mkdocs_dither.layouts.hero.names import is_same
from mkdocs_dither.layouts.hero.page import HeroPage

_ICON = re.compile(r"emoji|icon")
_BADGE_SOURCE = re.compile(r"badge|shields\.io|travis-ci|circleci|appveyor|codecov|coveralls|pepy")
_BADGE_ALT = re.compile(r"\b(build|ci|tests?|status|version|licen[cs]e|coverage|downloads|pypi)\b")
_MOST_BADGE_WORDS = 3  # of its alt
_RASTER = re.compile(r"\.(png|jpe?g|gif|webp|avif)\b", re.IGNORECASE)  # badges are SVG
_ONE_SCHEME = re.compile(r"only-(light|dark)|(light|dark)-(mode-)?only")
# In CSS px.
_MOST_BADGE_HEIGHT, _MOST_LOGO_WIDTH = 32, 400
_COLUMN = 690  # about the width of an article on a laptop
_MOST_UNKNOWN_HEIGHT = 200  # words.css holds a logo of unknown shape to this
_PIXELS_IN = {"": 1, "px": 1, "em": 16, "rem": 18, "%": _COLUMN / 100}  # a rem is 16 to 20
_LENGTH = re.compile(r"(\d{1,5}(?:\.\d+)?)(px|r?em|%|)")
_MOST_LOGO_COVER = 0.8  # the share of it that is opaque


class Size(NamedTuple):
    width: int
    height: int
    is_known: bool = True  # if not, it is a guess at an image on another host

    @property
    def is_wide(self) -> bool:
        """Tells a logo that spells a name from a mark or a mascot."""
        return self.width >= 1.8 * self.height

    def at_most(self, height: int) -> "Size":
        """Scales it down to that height, if it is higher."""
        if self.height <= height or not self.is_known:
            return self
        return Size(max(round(self.width * height / self.height), 1), height)


def large_pictures(elements: list[Element]) -> list[Element]:
    """Returns those of a block's elements that are pictures, but neither icons nor badges."""
    pictures = [
        each
        for before, each in zip([None, *elements], elements, strict=False)
        if each.tag in ("img", "svg")
        and not any(_ICON.search(e.attributes.get("class", "")) for e in (before or each, each))
        and not _is_badge(each)
    ]
    # A drawing that follows a badge is one more of them, from a service that is not known here.
    badge = next((each for each in elements if each.tag == "img" and _is_badge(each)), None)
    if badge:
        pictures = [each for each in pictures if each.start < badge.start or _is_raster(each)]
    # A logo may come as a pair, one for each scheme. Any other row of drawings is one of badges.
    is_pair = len(pictures) == 2 and re.search("dark|light", _described(pictures[1]))
    return pictures if len(pictures) == 1 or is_pair or any(map(_is_raster, pictures)) else []


def is_surely_logo(picture: Element, title: str, page: HeroPage) -> bool:
    """Tells whether it says so, or is small, or bears the project's name and is no screenshot."""
    if is_named_logo(_described(picture)) or picture.tag == "svg":
        return True
    if size_of(picture, page).width <= _MOST_LOGO_WIDTH:
        return True
    is_cut_out = 0 < page.look_at(picture.attributes.get("src", "")).cover < _MOST_LOGO_COVER
    is_named = _bears(picture, title) or _bears(picture, page.name)
    return is_named and (is_cut_out or not _is_raster(picture))


def may_be_logo(picture: Element, page: HeroPage) -> bool:
    """Tells whether a picture that opens a page is its masthead, as any is but a screenshot."""
    image = HeroImage(picture.attributes.get("src", ""), alt=picture.attributes.get("alt", ""))
    if not is_screenshot(image, page.look_at):
        return True
    return _bears(picture, page.name) or is_surely_logo(picture, "", page)


def is_described_as(picture: Element, name: str) -> bool:
    """Tells whether its `alt` is "Kiln" or "Kiln logo"."""
    return is_same(picture.attributes.get("alt", "").casefold().replace("logo", ""), name)


def _bears(picture: Element, name: str) -> bool:
    stem = PurePosixPath(picture.attributes.get("src", "")).stem
    return bool(name) and (is_described_as(picture, name) or is_same(stem, name))


def has_size_of_badge(picture: Element, page: HeroPage) -> bool:
    size = size_of(picture, page)
    return size.height <= _MOST_BADGE_HEIGHT and size.is_wide


def size_of(picture: Element, page: HeroPage) -> Size:
    """Works out how large the plain page shows it."""
    look, css = page.look_at(picture.attributes.get("src", "")), page.css
    width, height = _length(picture, "width", css), _length(picture, "height", css)
    if look.width:
        shape = look.shape
    elif width and height:
        shape = width / height
    elif height:
        return Size(_COLUMN, round(min(height, _MOST_UNKNOWN_HEIGHT)), is_known=False)
    else:
        width = min(width or _COLUMN, _COLUMN)
        return Size(ceil(width), ceil(min(width, _MOST_UNKNOWN_HEIGHT)), is_known=False)
    natural = _COLUMN if look.is_fluid else look.width
    limits = _length(picture, "max-width", css), _length(picture, "max-height", css) * shape
    width = min(width or height * shape or natural, _COLUMN, *filter(None, limits))
    return Size(max(round(width), 1), max(round(width / shape), 1))


def _length(picture: Element, name: str, css: OwnCss) -> float:
    """Gives a length in pixels, from the site's CSS or else from an attribute, or 0."""
    for stated in css.length(picture, name), picture.attributes.get(name, ""):
        if found := _LENGTH.fullmatch(stated.strip().lower()):
            is_of_unknown_height = found[2] == "%" and "height" in name
            return 0 if is_of_unknown_height else float(found[1]) * _PIXELS_IN[found[2]]
    return 0


def is_for_one_scheme(picture: Element) -> bool:
    return bool(_ONE_SCHEME.search(_described(picture)))


def _described(picture: Element) -> str:
    return " ".join(picture.attributes.values())


def _is_badge(picture: Element) -> bool:
    source, alt = (picture.attributes.get(name, "").lower() for name in ("src", "alt"))
    is_low = 0 < _length(picture, "height", OwnCss()) <= _MOST_BADGE_HEIGHT
    is_labelled = len(alt.split()) <= _MOST_BADGE_WORDS and _BADGE_ALT.search(alt)
    return is_low or bool(_BADGE_SOURCE.search(source) or (is_labelled and not _is_raster(picture)))


def _is_raster(picture: Element) -> bool:
    return bool(_RASTER.search(picture.attributes.get("src", "")))
