"""What `pages` and front matter ask of a page."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace

from pathspec import GitIgnoreSpec

from mkdocs_dither.errors import suggest
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.options import values

MAX_INTENSITY = 4.0
KEYS = ("background", "hue", "intensity", "motion", "hero")


@dataclass(frozen=True)
class Request:
    """None leaves a choice to whatever is less specific."""

    enabled: bool | None = None
    background: str | None = None
    hue: float | None = None
    intensity: float | None = None
    motion: bool | None = None
    hero: bool | None = None

    def over(self, weaker: "Request") -> "Request":
        chosen = {field.name: getattr(self, field.name) for field in fields(self)}
        return replace(weaker, **{key: value for key, value in chosen.items() if value is not None})


@dataclass(frozen=True)
class Rule:
    typed: str
    pattern: GitIgnoreSpec
    request: Request


def read_request(option: str, value: object, names: Collection[str]) -> Request:
    """`names` are the site's backgrounds. A page may also name any built-in field."""
    word = values.as_word(value)
    if word in (*values.NO, "none"):
        return Request(enabled=False)
    if word in values.YES:
        return Request(enabled=True)
    if word:
        return Request(True, _background(option, value, names))
    fix = "Use false, a background's name, or a mapping such as {background: aurora, hue: 40}."
    given = values.mapping(option, value, KEYS, fix)
    request = Request(enabled=True)
    for key, item in given.items():
        where = f"{option}.{key}"
        match key:
            case "background":
                request = replace(request, background=_background(where, item, names))
            case "hue":
                request = replace(request, hue=values.angle(where, item))
            case "intensity":
                request = replace(request, intensity=values.number(where, item, 0, MAX_INTENSITY))
            case "motion":
                request = replace(request, motion=values.flag(where, item))
            case "hero":
                request = replace(request, hero=values.flag(where, item))
    return request


def read_rules(value: object, names: Collection[str]) -> tuple[Rule, ...]:
    if not isinstance(value, Mapping):
        raise values.refuse("pages", value, 'Use a mapping of patterns, such as {"api/": false}.')
    return tuple(
        Rule(str(typed), _pattern(typed), read_request(f'pages."{typed}"', request, names))
        for typed, request in value.items()
    )


def request_for(source_path: str, rules: tuple[Rule, ...]) -> Request:
    """The last matching rule's request."""
    matching = (rule.request for rule in reversed(rules) if rule.pattern.match_file(source_path))
    return next(matching, Request())


def _pattern(typed: object) -> GitIgnoreSpec:
    fix = 'Use a gitignore-style pattern, such as "api/" or "*.md".'
    line = values.text("pages", typed, fix)
    if line.startswith("!"):
        raise values.refuse("pages", typed, "Drop the `!`, and give the pattern the value true.")
    try:
        return GitIgnoreSpec.from_lines([line[1:] if line.startswith("./") else line])
    except Exception:  # pathspec lets errors from its regular expressions through
        raise values.refuse("pages", typed, fix) from None


def _background(option: str, value: object, names: Collection[str]) -> str:
    known = dict.fromkeys([*names, *BUILT_IN])
    name = values.as_word(value)
    if name not in known:
        raise values.refuse(option, value, suggest(name, known))
    return name
