"""The user's options and front matter, as they will be once the choices are pasted in.

Each choice changes the value that is in force on the page where it was made: that of the page's
front matter, of its rule in `pages`, of its entry in `backgrounds`, or else of the site.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, Literal

from mkdocs_dither.config.options import values
from mkdocs_dither.config.options.backgrounds import Entry, read_entries
from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import BACKGROUND_OPTIONS, Settings, read_settings
from mkdocs_dither.fields.catalog import SELF_CONTAINED
from mkdocs_dither.layouts.layer.picture import Picture, settings_in
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.navigation import art_by_source, template_page
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.preview.site import Site
from mkdocs_dither.recipe import Composition

OF_A_PLACE = ("field", "land", "seed")  # an entry's other options stay when its place changes


@dataclass(frozen=True)
class Draft:
    site: Site
    options: Mapping[str, Any]
    front_matter: Mapping[str, object] = field(default_factory=dict)  # by source; only the changed
    # Each source's place in the rotation. All of a site's drafts share it.
    rotations: dict[object, dict[str, int]] = field(default_factory=dict)

    @property
    def _base(self) -> Path:
        project = self.site.project
        return project.options_file.parent if project.options_file else project.base

    @cached_property
    def settings(self) -> Settings:
        settings = read_settings(self.options, self._base)
        # A way in may have widened the patterns, as to Sphinx's names for its documents.
        rules = zip(settings.pages, self.site.project.settings.pages, strict=True)
        return replace(
            settings, pages=tuple(new._replace(pattern=old.pattern) for new, old in rules)
        )

    def planned(self, path: str) -> tuple[Plan, BuiltPage]:
        """Plans one page as a full build would."""
        built, project = self.site.pages[path], replace(self.site.project, settings=self.settings)
        plan = Plan(project)
        # The pictures are seeded by the site's own name, and a translation's words then follow.
        plan.project = replace(
            project, config={**project.config, **self.site.languages[path].identity}
        )
        if built.source:
            request = self._request(built.source)
            position = 0 if request.background else self._rotation(plan, path)[built.source]
            art = plan.art_for(position, request)
        else:
            art = template_page(plan, path, built.root).art
        # The generator's build has followed the landing page's links, which no choice changes.
        followed, hero = built.art.request, self._hero(built, art.request)
        if hero and followed.hero:
            hero = replace(followed.hero, sky=hero.sky)
        request = replace(art.request, hero=hero, features=followed.features)
        return plan, built._replace(art=replace(art, request=request))

    def picture_on(self, path: str) -> Picture | None:
        plan, page = self.planned(path)
        return plan.pictures.get(page.art.background + page.art.variant)

    def in_force(self, path: str, composition: Composition) -> Settings:
        """Gives the options as they apply to the page's hero, which is a "sky", or to its foot."""
        plan, page = self.planned(path)
        settings = plan.pictures[page.art.background].settings.adjusted(page.art.request.choices)
        return settings_in(
            settings, "frame" if composition == "sky" else settings.layout, composition
        )

    def with_option(self, path: str, name: str, value: object) -> "Draft":
        # Some defaults differ between a hero and the rest, and then either value is a change.
        if all(getattr(self.in_force(path, each), name) == value for each in ("sky", "strip")):
            return self
        if own := self._with_on_page(path, (name,), value):
            return own
        entries, listed = self._entries()
        for index, entry in enumerate(entries):
            if name in dict(entry.choices) and self._shows(path, entry):
                listed[index] = with_value(listed[index], (name,), value)
                return self._with(("backgrounds",), listed)
        return self._with((name,), value)

    def takes_hero(self, path: str) -> bool:
        """Tells whether there is anywhere to write the options of this page's hero."""
        page = self.site.pages[path]
        return page.is_home or bool(page.art.request.hero) or page.source.endswith(".md")

    def with_hero(self, path: str) -> "Draft":
        has_one = self.planned(path)[1].art.request.hero
        return self if has_one else self._with_for_hero(path, ("hero",), True)

    def with_sky(self, path: str, sky: str) -> "Draft":
        hero = self.planned(path)[1].art.request.hero or Hero()
        return self if hero.sky == sky else self._with_for_hero(path, ("hero", "sky"), sky)

    def with_place(self, path: str, place: Mapping[str, object]) -> "Draft":
        """Puts a new entry of `backgrounds` on the page, in place of the one that it shows.

        If the user listed none, it takes the place of all. An entry that a page names stays.
        """
        entries, listed = self._entries()
        is_listed = "backgrounds" in self.settings.chosen
        shown = next((each for each in entries if self._shows(path, each)), None)
        kept = [
            (entry, typed)
            for entry, typed in zip(entries, listed, strict=True)
            if (is_listed and entry is not shown) or self._is_needed(entry, path)
        ]
        new = dict(place)
        new |= {
            key: value for key, value in (shown.choices if shown else ()) if key not in OF_A_PLACE
        }
        taken = {name for entry, _ in kept for name in entry.names(self.settings.variations)}
        names = (f"{place['field']}{number}" for number in count(2))
        name = str(place["field"])
        if name in taken:
            name = new["name"] = next(each for each in names if each not in taken)

        # Where it stands in the list decides whether the rotation brings it to this page.
        others, usual = [typed for _, typed in kept], entries.index(shown) if shown else len(kept)
        for index in (usual, *range(len(kept) + 1)):
            draft = self._with(("backgrounds",), [*others[:index], new, *others[index:]])
            draft = draft._with_on_page(path, ("background",), name) or draft
            if draft._shows(path, Entry(name=name)):
                return draft
        # Pages that name their backgrounds can push the rotation past it, in every order.
        return draft._with_typed(path, ("background",), name)

    def _typed(self, source: str) -> object:
        return self.front_matter.get(source, self.site.front_matter.get(source))

    def _request(self, source: str) -> Request:
        typed = self._typed(source)
        return self.settings.request_for(source, {} if typed is None else {"dither": typed})

    def _hero(self, page: BuiltPage, request: Request) -> Hero | Literal[False] | None:
        site_wide = Request(hero=self.settings.hero if page.is_home else None)
        return request.over(site_wide).hero

    def _rotation(self, plan: Plan, path: str) -> dict[str, int]:
        """Goes through the whole navigation, but only once for all choices that rotate alike.

        A page keeps clear of a background that its neighbour names, so no other name matters.
        """
        language = self.site.languages[path]
        named = [rule.request.background for rule in self.settings.pages]
        named += (self._request(source).background for source in self.front_matter)
        shape = [name if name in (*named, *self.site.pinned_by) else "" for name in plan.rotation]
        key = id(language), tuple(shape), tuple(filter(None, named))
        if key not in self.rotations:
            sources = {*language.sections, *(page.source for page in self.site.pages.values())}
            requests = {source: self._request(source) for source in sources}
            planned = art_by_source(Plan(plan.project), language.sections, requests)
            places = {name: index for index, name in enumerate(plan.rotation)}
            self.rotations[key] = {
                source: places.get(art.background, 0) for source, art in planned.items()
            }
        return self.rotations[key]

    def _entries(self) -> tuple[Sequence[Entry], list[object]]:
        """Gives the entries of `backgrounds`, and each as it is typed."""
        typed = value_at(self.options, "backgrounds")
        if typed is None:
            return self.settings.backgrounds, [entry.name for entry in self.settings.backgrounds]
        if isinstance(typed, str):
            typed = [name.strip() for name in typed.split(",")]
        listed = list(typed) if isinstance(typed, list | tuple) else [typed]
        # One by one, since reading the whole list drops an entry that is repeated.
        return [read_entries([each], self._base, BACKGROUND_OPTIONS)[0] for each in listed], listed

    def _shows(self, path: str, entry: Entry) -> bool:
        return self.planned(path)[1].art.background in entry.names(self.settings.variations)

    def _is_needed(self, entry: Entry, path: str) -> bool:
        """Tells whether another page names it. A bare built-in field needs no listing for that."""
        names = set(entry.names(self.settings.variations))
        if entry == Entry(entry.name, entry.name) and entry.name in SELF_CONTAINED:
            names.remove(entry.name)
        return any(self.site.pinned_by.get(name, set()) - {path} for name in names)

    def _with(self, keys: Sequence[str], value: object) -> "Draft":
        return replace(self, options=with_value(self.options, keys, value))

    def _with_for_hero(self, path: str, keys: Sequence[str], value: object) -> "Draft":
        if own := self._with_on_page(path, keys, value):
            return own
        if self.site.pages[path].is_home:
            return self._with(keys, value)
        return self._with_typed(path, keys, value) if self.takes_hero(path) else self

    def _with_typed(self, path: str, keys: Sequence[str], value: object) -> "Draft":
        source = self.site.pages[path].source
        typed = with_value(_spelt_out(self._typed(source)), keys, value)
        return replace(self, front_matter={**self.front_matter, source: typed})

    def _with_on_page(self, path: str, keys: Sequence[str], value: object) -> "Draft | None":
        """Changes the page's front matter or its rule, if either has the first of the keys."""
        page = self.site.pages[path]
        if value_at(_spelt_out(self._typed(page.source)), keys[0]) is not None:
            return self._with_typed(path, keys, value)
        matching = [
            rule.typed for rule in self.settings.pages if rule.pattern.match_file(page.name)
        ]
        if matching:
            typed = _spelt_out(value_at(value_at(self.options, "pages"), matching[-1]))
            if value_at(typed, keys[0]) is not None:
                return self._with(("pages", matching[-1]), with_value(typed, keys, value))
        return None


def value_at(typed: object, key: str) -> Any:
    """Looks up a key, however the user spelt it."""
    return typed.get(_as_spelt(typed, key)) if isinstance(typed, Mapping) else None


def with_value(typed: object, keys: Sequence[str], value: object) -> dict[str, Any]:
    """Copies a mapping, with a value set under the keys. Anything else is taken as an empty one."""
    mapping = dict(typed) if isinstance(typed, Mapping) else {}
    key = _as_spelt(mapping, keys[0])
    return mapping | {key: with_value(mapping.get(key), keys[1:], value) if keys[1:] else value}


def _as_spelt(mapping: Mapping[str, Any], key: str) -> str:
    spellings = (each for each in mapping if values.key_named(each) == values.key_named(key))
    return key if key in mapping else next(spellings, key)


def _spelt_out(typed: object) -> object:
    """Turns a page's `dither: aurora` into the mapping that it is short for."""
    word = values.as_word(typed)
    return {"background": word} if word and word not in (*values.YES, *values.NO, "none") else typed
