"""Makes a choice in a draft, for the page at some path.

A choice changes the value that is in force on that page: the one in its front matter, in its rule
of `pages`, in its entry of `backgrounds`, or else the site's.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.backgrounds import Entry, read_entries
from mkdocs_dither.config.options.settings import BACKGROUND_OPTIONS
from mkdocs_dither.fields.catalog import SELF_CONTAINED
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.preview.draft import Draft

Keys = Sequence[str]  # those that lead to a value, such as ("hero", "sky")


def with_option(draft: Draft, path: str, name: str, value: object) -> Draft:
    # Some defaults differ between a hero and the rest, and then either value is a change.
    if all(getattr(draft.in_force(path, in_hero), name) == value for in_hero in (True, False)):
        return draft
    if edited := _on_the_page(draft, path, [name], value):
        return edited
    entries, typed = _backgrounds(draft)
    for index, entry in enumerate(entries):
        if name in dict(entry.choices) and _shows(draft, path, entry):
            typed[index] = _with_value(typed[index], [name], value)
            return _in_options(draft, ["backgrounds"], typed)
    return _in_options(draft, [name], value)


def takes_hero(page: BuiltPage) -> bool:
    """Tells whether there is anywhere to write the options of this page's hero."""
    return page.is_home or bool(page.art.request.hero) or page.source.endswith(".md")


def with_sky(draft: Draft, path: str, sky: str) -> Draft:
    """Also gives the page a hero, if it has none."""
    page = draft.planned(path)[1]
    hero = page.art.request.hero
    if not takes_hero(page) or (hero and hero.sky == sky):
        return draft
    keys, value = (["hero", "sky"], sky) if hero or sky != "auto" else (["hero"], True)
    if edited := _on_the_page(draft, path, keys, value):
        return edited
    if page.is_home:
        return _in_options(draft, keys, value)
    return _in_front_matter(draft, page.source, keys, value)


def with_place(draft: Draft, path: str, place: Mapping[str, object]) -> Draft:
    """Puts a new entry of `backgrounds` on the page, in place of the one that it shows.

    If the user listed none, it takes the place of all. An entry that is asked for by name stays.
    """
    entries, typed = _backgrounds(draft)
    is_listed = "backgrounds" in draft.settings.chosen
    new, usual_index, kept, taken = dict(place), len(entries), [], set()
    for index, entry in enumerate(entries):
        if is_shown := _shows(draft, path, entry):
            if all(_value_at(typed[index], key) == value for key, value in place.items()):
                return draft  # it has been pasted
            usual_index = index
            new |= {key: value for key, value in entry.choices if key not in place}
        if (is_listed and not is_shown) or _is_asked_for(draft, path, entry):
            kept.append(typed[index])
            taken.update(entry.names(draft.settings.variations))
    name = str(place["field"])
    if name in taken:
        name = new["name"] = next(f"{name}{n}" for n in count(2) if f"{name}{n}" not in taken)

    # Where it stands in the list decides whether the rotation brings it to this page.
    for index in (usual_index, *range(len(kept) + 1)):
        edited = _in_options(draft, ["backgrounds"], [*kept[:index], new, *kept[index:]])
        edited = _on_the_page(edited, path, ["background"], name) or edited
        if _shows(edited, path, Entry(name=name)):
            return edited
    # Pages that name their backgrounds can push the rotation past it, in every order.
    source = draft.site.pages[path].source
    has_front_matter = source.endswith((".md", ".rst"))
    return _in_front_matter(edited, source, ["background"], name) if has_front_matter else edited


def _backgrounds(draft: Draft) -> tuple[Sequence[Entry], list[object]]:
    """Gives the entries of `backgrounds`, and each as it is typed."""
    typed = _value_at(draft.options, "backgrounds")
    if typed is None:
        typed = [entry.name for entry in draft.settings.backgrounds]
    elif isinstance(typed, str):
        typed = [name.strip() for name in typed.split(",")]
    typed = list(typed) if isinstance(typed, list | tuple) else [typed]
    # One by one, since reading the whole list drops an entry that is repeated.
    folder = draft.site.options_folder
    return [read_entries([each], folder, BACKGROUND_OPTIONS)[0] for each in typed], typed


def _shows(draft: Draft, path: str, entry: Entry) -> bool:
    return draft.planned(path)[1].art.background in entry.names(draft.settings.variations)


def _is_asked_for(draft: Draft, path: str, entry: Entry) -> bool:
    """Tells whether a rule or another page names it."""
    names = set(entry.names(draft.settings.variations))
    if entry == Entry(entry.name, entry.name) and entry.name in SELF_CONTAINED:
        names.remove(entry.name)  # a built-in field can be named without being listed
    named = {rule.request.background for rule in draft.settings.pages}
    named |= {name for name, paths in draft.site.named_by.items() if paths != {path}}
    return bool(names & named)


def _on_the_page(draft: Draft, path: str, keys: Keys, value: object) -> Draft | None:
    """Changes the page's front matter or its rule, if either has the first of the keys."""
    page = draft.site.pages[path]
    if _value_at(_spelt_out(draft.front_matter_of(page.source)), keys[0]) is not None:
        return _in_front_matter(draft, page.source, keys, value)
    patterns = [rule.typed for rule in draft.settings.pages if rule.pattern.match_file(page.name)]
    if patterns:
        rule = _spelt_out(_value_at(_value_at(draft.options, "pages"), patterns[-1]))
        if _value_at(rule, keys[0]) is not None:
            return _in_options(draft, ["pages", patterns[-1]], _with_value(rule, keys, value))
    return None


def _in_options(draft: Draft, keys: Keys, value: object) -> Draft:
    return replace(draft, options=_with_value(draft.options, keys, value))


def _in_front_matter(draft: Draft, source: str, keys: Keys, value: object) -> Draft:
    before = _spelt_out(draft.front_matter_of(source))
    if (after := _with_value(before, keys, value)) == before:
        return draft
    return replace(draft, front_matter={**draft.front_matter, source: after})


def _value_at(typed: object, key: str) -> Any:
    return typed.get(_as_spelt(typed, key)) if isinstance(typed, Mapping) else None


def _with_value(typed: object, keys: Keys, value: object) -> dict[str, Any]:
    """Copies a mapping, with a value set under the keys. Anything else is taken as an empty one."""
    mapping = dict(typed) if isinstance(typed, Mapping) else {}
    key = _as_spelt(mapping, keys[0])
    return mapping | {key: _with_value(mapping.get(key), keys[1:], value) if keys[1:] else value}


def _as_spelt(mapping: Mapping[str, Any], key: str) -> str:
    """Finds a key as the user spelt it, which may be with capitals or hyphens."""
    spellings = (each for each in mapping if values.key_named(each) == values.key_named(key))
    return key if key in mapping else next(spellings, key)


def _spelt_out(typed: object) -> object:
    """Turns a page's `dither: aurora` into the mapping that it is short for."""
    word = values.as_word(typed)
    return {"background": word} if word and word not in (*values.YES, *values.NO, "none") else typed
