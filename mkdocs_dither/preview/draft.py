"""The user's options and front matter, as they will be once the choices are pasted in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from mkdocs_dither.config.options.pages import Request
from mkdocs_dither.config.options.settings import Settings, read_settings
from mkdocs_dither.layouts.layer.picture import Picture, settings_in
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.navigation import art_by_source, template_page
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.preview.site import Site


@dataclass(frozen=True)
class Draft:
    site: Site
    options: Mapping[str, Any]  # as they are typed
    front_matter: Mapping[str, object] = field(default_factory=dict)  # by source; only the changed
    # Each source's place in the rotation. The drafts that are made from this one share it.
    rotations: dict[object, dict[str, int]] = field(default_factory=dict)

    @cached_property
    def settings(self) -> Settings:
        settings = read_settings(self.options, self.site.options_folder)
        # A way in may have widened the patterns, as to Sphinx's names for its documents.
        pairs = zip(settings.pages, self.site.project.settings.pages, strict=True)
        rules = tuple(new._replace(pattern=old.pattern) for new, old in pairs)
        return replace(settings, pages=rules)

    def front_matter_of(self, source: str) -> object:
        return self.front_matter.get(source, self.site.front_matter.get(source))

    def planned(self, path: str) -> tuple[Plan, BuiltPage]:
        """Plans one page as a full build would."""
        built, project = self.site.pages[path], replace(self.site.project, settings=self.settings)
        plan = Plan(project)
        # The pictures are seeded by the site's own name, and a translation's words then follow.
        config = {**project.config, **self.site.languages[path].identity}
        plan.project = replace(project, config=config)
        if built.source:
            request = self._request(built.source)
            position = 0 if request.background else self._rotation(plan, path)[built.source]
            art = plan.art_for(position, request)
        else:
            art = template_page(plan, path, built.root).art

        hero = art.request.over(Request(hero=plan.settings.hero if built.is_home else None)).hero
        # The generator's build has followed the landing page's links, which no choice changes.
        followed = built.art.request
        if hero and followed.hero:
            hero = replace(followed.hero, sky=hero.sky)
        request = replace(art.request, hero=hero, features=followed.features)
        return plan, built._replace(art=replace(art, request=request))

    def picture_on(self, path: str) -> Picture | None:
        if path not in self.site.pages:
            return None
        plan, page = self.planned(path)
        return plan.pictures.get(page.art.background + page.art.variant)

    def in_force(self, path: str, in_hero: bool) -> Settings:
        """Gives the options as they apply to the page's hero, or else to the rest of its art."""
        plan, page = self.planned(path)
        settings = plan.pictures[page.art.background].settings.adjusted(page.art.request.choices)
        if in_hero:
            return settings_in(settings, "frame", "sky")
        return settings_in(settings, settings.layout, "strip")

    def _request(self, source: str) -> Request:
        typed = self.front_matter_of(source)
        return self.settings.request_for(source, {} if typed is None else {"dither": typed})

    def _rotation(self, plan: Plan, path: str) -> dict[str, int]:
        """Goes through the whole navigation, but only once for all drafts that rotate alike.

        A page keeps clear of a background that its neighbour names, so no other name matters.
        """
        language = self.site.languages[path]
        named = [rule.request.background for rule in self.settings.pages]
        named += (self._request(source).background for source in self.front_matter)
        shape = [name if name in (*named, *self.site.named_by) else "" for name in plan.rotation]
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
