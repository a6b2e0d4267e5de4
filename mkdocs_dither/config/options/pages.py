"""What `pages` and front matter ask of a page."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from pathspec import GitIgnoreSpec

from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.backgrounds import Entry
from mkdocs_dither.config.options.declare import (
    FLAG,
    TEXT,
    Choices,
    Option,
    option,
    options_of,
    read_options,
)
from mkdocs_dither.config.options.hero import FEATURES, HERO, Action, Feature, Hero, HeroImage
from mkdocs_dither.errors import DitherError


@dataclass(frozen=True)
class Request:
    """Holds what is asked of one page. None leaves a choice to whatever is less specific."""

    enabled: bool | None = None
    background: str | None = option(TEXT, None, "A background's name, or a built-in field")
    hero: Hero | Literal[False] | None = option(HERO, None, "The page's hero")
    features: tuple[Feature, ...] | None = option(FEATURES, None, "A grid of cards under the hero")
    emblem: bool | None = option(FLAG, None, "False hides the emblem")
    choices: Choices = ()  # the site's options that the page sets for itself

    def over(self, weaker: "Request") -> "Request":
        """Returns this request, with whatever it leaves open taken from a less specific one."""
        own = {name: value for name, value in vars(self).items() if value is not None}
        own["choices"] = tuple(sorted(dict(weaker.choices + self.choices).items()))
        if self.hero:
            own["hero"] = self.hero.over(weaker.hero)
        return replace(weaker, **own)


class Rule(NamedTuple):
    """A rule is one item of `pages`."""

    typed: str
    pattern: GitIgnoreSpec
    request: Request


def read_request(where: str, value: object, shared: Mapping[str, Option]) -> Request:
    """Reads what a page asks for. `shared` are the site's options that a page may set."""
    word = values.as_word(value)
    if word in (*values.NO, "none", *values.YES):
        return Request(enabled=word in values.YES)
    if word:
        return Request(True, word)
    fix = "Use false, a background's name, or a mapping such as {background: aurora, hue: 40}."
    if value is None:
        fix = f"Indent its keys under it. {values.otherwise(fix)}"
    given = read_options(where, value, options_of(Request) | dict(shared), Path(), fix)
    choices = tuple(sorted((key, given.pop(key)) for key in shared if key in given))
    if "background" in given:
        given["background"] = given["background"].lower()
    return Request(True, **given, choices=choices)


@contextmanager
def placing_keys(site: Mapping[str, Option]) -> Iterator[None]:
    """Makes the error for a misplaced key say where it belongs. `site` has the site's options."""
    try:
        yield
    except values.UnknownKeyError as error:
        for_page = [name for name, each in site.items() if "page" in each.scopes]
        keys_by_place = {
            "under `hero`": options_of(Hero),
            "under `hero.image`": options_of(HeroImage),
            "in an entry of `hero.actions`": options_of(Action),
            "in an entry of `features`": options_of(Feature),
            "directly under `dither` in a page's front matter": [*options_of(Request), *for_page],
            "directly under a pattern of `pages`": [*options_of(Request), *for_page],
            "among the site's options in the configuration file": site,
            "in an entry of `backgrounds`": options_of(Entry),
        }
        places = " or ".join(place for place, keys in keys_by_place.items() if error.key in keys)
        if not places:
            raise
        raise DitherError(
            f"`{error.where}` is not an option here. It belongs {places}. "
            f"{values.otherwise(error.hint)}"
        ) from None


def read_pattern(typed: object) -> GitIgnoreSpec:
    fix = 'Use a gitignore-style pattern, such as "api/" or "*.md".'
    line = values.text("pages", typed, fix)
    if line.startswith("!"):
        raise values.refuse("pages", typed, "Drop the `!`, and give the pattern the value true.")
    try:
        return GitIgnoreSpec.from_lines([line[1:] if line.startswith("./") else line])
    except Exception:  # pathspec lets errors from its regular expressions through
        raise values.refuse("pages", typed, fix) from None
