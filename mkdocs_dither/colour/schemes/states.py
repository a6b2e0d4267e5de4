"""Finds the states that a reader can put a page in, from its markup and its CSS."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from mkdocs_dither.colour.css.limits import LimitError
from mkdocs_dither.colour.css.tokens import descendants, keyword, quote, significant, tokenise
from mkdocs_dither.colour.inks.oklch import contrast
from mkdocs_dither.colour.scheme import Scheme
from mkdocs_dither.colour.schemes.page import Attributes, Page
from mkdocs_dither.html.elements import attributes_of

MAX_SWITCHES = 32
_READABLE_CONTRAST = 1.3  # far below what any theme gives its text

_SCHEME, _PRIMARY, _ACCENT = (f"data-md-color-{key}" for key in ("scheme", "primary", "accent"))
_FOLLOW_SYSTEM = "(prefers-color-scheme)"
_BOOTSTRAP, _BOOTSTRAP_TOGGLE = "data-bs-theme", "data-bs-theme-value"
_SWITCH_HINT = re.compile("dark|light|night|theme|scheme|mode", re.IGNORECASE)
# Narrow enough to leave out utilities such as `bg-dark` and `navbar-light`.
_SWITCH_CLASS = re.compile(
    r"((is|theme|mode|scheme)[-_]{1,2})?(dark|light|night)([-_]?(mode|theme|scheme))?",
    re.IGNORECASE | re.ASCII,
)
_SWITCH_ATTRIBUTE = re.compile(r"([a-z]+-)*(theme|scheme|mode|appearance|dark|darkmode)")


class State(NamedTuple):
    name: str
    attributes: Attributes
    selector: str  # matches `body` in this state and in no other


class Switch(NamedTuple):
    """A switch is a class or an attribute that the CSS tests, and that seems to pick a scheme."""

    attribute: str
    value: str

    @property
    def test(self) -> str:
        if self.attribute == "class":
            return f".{self.value}"
        return f"[{self.attribute}={quote(self.value)}]" if self.value else f"[{self.attribute}]"

    def is_on(self, attributes: Mapping[str, str]) -> bool:
        if self.attribute == "class":
            return self.value in attributes.get("class", "").split()
        return attributes.get(self.attribute) == self.value

    def turned_on(self, attributes: Mapping[str, str]) -> Mapping[str, str]:
        if self.attribute == "class":
            return {**attributes, "class": f"{attributes.get('class', '')} {self.value}"}
        return {**attributes, self.attribute: self.value}

    def turned_off(self, attributes: Mapping[str, str]) -> Mapping[str, str]:
        if self.attribute == "class":
            classes = attributes.get("class", "").split()
            return {**attributes, "class": " ".join(c for c in classes if c != self.value)}
        return {k: v for k, v in attributes.items() if (k, v) != (self.attribute, self.value)}


def declared_states(page: Page) -> list[State]:
    """Gives the states that the theme's own toggle offers, if the markup shows one."""
    if page.theme.has_palette or _SCHEME in page.as_built.body:
        return _palette_states(page)
    return _bootstrap_states(page)


def _palette_states(page: Page) -> list[State]:
    html, body = page.as_built
    # The entry that follows the system only ever shows one of the others.
    options = page.body.select(f'input[{_SCHEME}]:not([data-md-color-media="{_FOLLOW_SYSTEM}"])')
    entries: list[Mapping[str, str]] = [
        {key: own[key] for key in (_SCHEME, _PRIMARY, _ACCENT) if key in own}
        for own in map(attributes_of, options)
    ]
    entries = entries or [body]
    states = []
    for entry in entries:
        namesakes = [other for other in entries if other.get(_SCHEME) == entry.get(_SCHEME)]
        telling = [k for k in (_PRIMARY, _ACCENT) if len({e.get(k) for e in namesakes}) > 1]
        tests = "".join(f"[{k}={quote(entry[k])}]" for k in (_SCHEME, *telling) if k in entry)
        attributes = Attributes(html, {**body, **entry})
        states.append(State(entry.get(_SCHEME, "default"), attributes, f"body{tests}"))
    return states


def _bootstrap_states(page: Page) -> list[State]:
    html, body = page.as_built
    toggles = (each.attr(_BOOTSTRAP_TOGGLE) for each in page.body.select(f"[{_BOOTSTRAP_TOGGLE}]"))
    modes = [mode for mode in (html.get(_BOOTSTRAP), *toggles) if mode]
    if "auto" in modes:
        modes = ["light", "dark", *(mode for mode in modes if mode != "auto")]
    if len(set(modes)) < 2:
        return []
    states = []
    for mode in dict.fromkeys(modes):
        attributes = Attributes({**html, _BOOTSTRAP: mode}, body)
        states.append(State(mode, attributes, f"html{Switch(_BOOTSTRAP, mode).test} body"))
    return states


def find_switches(page: Page) -> list[Switch]:
    found: dict[Switch, None] = {}
    for rule in page.css.rules:
        if _SWITCH_HINT.search(rule.selector):
            with suppress(LimitError):  # the cascade reports it
                found |= dict.fromkeys(_switches_in(rule.selector))
    # Bootstrap always ships its dark mode; a known theme without a toggle never shows it.
    is_known = page.theme.is_known
    return [s for s in found if not (is_known and s.attribute == _BOOTSTRAP)][:MAX_SWITCHES]


def _switches_in(selector: str) -> Iterator[Switch]:
    previous = None
    for token in descendants(tokenise(selector)):
        if previous == "." and token.type == "ident" and _SWITCH_CLASS.fullmatch(token.value):
            yield Switch("class", token.value)
        elif token.type == "[] block":
            match significant(token.content):
                case [name] if _SWITCH_ATTRIBUTE.fullmatch(keyword(name)) and "dark" in name.value:
                    yield Switch(keyword(name), "")
                case [name, _, value, *_] if value.type in ("ident", "string"):
                    if _SWITCH_ATTRIBUTE.fullmatch(keyword(name)):
                        yield Switch(keyword(name), value.value)
        previous = token


def switched_states(
    page: Page, switches: list[Switch], schemes_with: Callable[[Attributes], list[Scheme]]
) -> list[State]:
    """Gives the page with no switch on, and with each one that changes its colours."""
    html, body = page.as_built
    for switch in switches:
        html, body = switch.turned_off(html), switch.turned_off(body)
    bare = Attributes(html, body)
    bare_schemes = schemes_with(bare)

    def is_another_scheme(state: State) -> bool:
        # A palette's stylesheet may offer a class that the theme never sets. That one turns the
        # text to the ground's own tone, since the theme's rule for the ground knows nothing of it.
        return any(
            new.colours != old.colours and (_is_readable(new) or not _is_readable(old))
            for new, old in zip(schemes_with(state.attributes), bare_schemes, strict=True)
        )

    states = []
    starts_switched = False
    for switch in switches:
        name = switch.value or switch.attribute
        on_html = State(name, bare._replace(html=switch.turned_on(html)), f"html{switch.test} body")
        on_body = State(name, bare._replace(body=switch.turned_on(body)), f"body{switch.test}")
        built = [
            s for s, on in zip((on_html, on_body), page.as_built, strict=True) if switch.is_on(on)
        ]
        places = [on_html] if page.theme.switches_on_html else built or [on_html, on_body]
        if reacting := list(filter(is_another_scheme, places)):
            states.append(reacting[0]._replace(selector=any_of([s.selector for s in reacting])))
            starts_switched |= bool(built)

    # A page that is built with one of several switches on is never without one.
    if starts_switched and len(states) > 1:
        return states
    others = ", ".join(state.selector for state in states)
    name = "default" if states else html.get(_BOOTSTRAP, "default")
    return [State(name, bare, f"body:not({others})" if others else "body"), *states]


def _is_readable(scheme: Scheme) -> bool:
    return contrast(scheme.text, scheme.ground) >= _READABLE_CONTRAST


def any_of(selectors: list[str]) -> str:
    """Joins selectors into one that is no list, so that callers can build on it."""
    unique = list(dict.fromkeys(selectors))
    return unique[0] if len(unique) == 1 else f"body:is({', '.join(unique)})"
