"""Turns an `icon`, which is an emoji, a theme's icon or an image, into markup."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from typing import TypeVar

from mkdocs_dither.config.emblem import icon_file
from mkdocs_dither.config.options.hero import Action, Feature, is_emoji, is_image
from mkdocs_dither.config.project import Project
from mkdocs_dither.errors import DitherError, blamed_on
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.hero.icons import in_one_ink, lit_in_dots
from mkdocs_dither.pipeline.built_page import BuiltPage
from mkdocs_dither.pipeline.cache import Cache
from mkdocs_dither.pipeline.styling import Styling

Part = TypeVar("Part", Action, Feature)
Redraw = Callable[[bytes, str], bytes]  # gives nothing for an image that is to stay as it is


@dataclass(frozen=True)
class Icons:
    """Makes the icons of one page. An image's path must be an address already."""

    page: BuiltPage
    document: Document
    project: Project
    styling: Styling
    cache: Cache

    def on_card(self, icon: str, option: str) -> str:
        return self._markup(icon, option, redraw_image=lit_in_dots, redraw_named=lit_in_dots)

    def on_button(self, icon: str, option: str) -> str:
        # A theme's icons are made to take the colour of the words beside them.
        return self._markup(icon, option, redraw_image=in_one_ink, redraw_named=None)

    def _markup(
        self, icon: str, option: str, redraw_image: Redraw, redraw_named: Redraw | None
    ) -> str:
        with blamed_on(self.page.name):
            if is_emoji(icon):
                shown = escape(icon)
            elif is_image(icon):
                shown = self._image(icon, option, redraw_image)
            else:
                shown = self._named(icon, option, redraw_named)
        return f'<span class="dither-icon" aria-hidden="true">{shown}</span>'

    def _image(self, address: str, option: str, redraw: Redraw) -> str:
        as_it_is = f'<img src="{escape(address)}" alt="">'
        content = self.styling.read_linked(self.document, self.page.path, address)
        if content is not None:
            return self.cache.remember(redraw, content, address).decode() or as_it_is
        # A build fetches nothing from another host, and reads no path that could leave the site.
        if not self.styling.location(self.document, self.page.path).file_at(address):
            return as_it_is
        fix = "Give the path of an image in the site, as in Markdown, an icon's name or an emoji."
        raise DitherError(f"`{option}`: the site has no file `{address}`. {fix}")

    def _named(self, name: str, option: str, redraw: Redraw | None) -> str:
        try:
            content = Path(icon_file(name, self.project, option)).read_bytes()
        except DitherError as error:
            raise DitherError(f"{error} For an emoji, type the emoji itself.") from None
        if redraw and (redrawn := self.cache.remember(redraw, content, name)):
            return redrawn.decode()
        drawing = Document(content).find("svg")
        return drawing.html if drawing else ""


def without_unknown_icons(page: BuiltPage, project: Project) -> tuple[BuiltPage, list[str]]:
    """Leaves out icons that no installed theme has, and returns a warning for each.

    It is for a generator that warns of what is missing. Otherwise such an icon stops the build.
    """
    warnings: list[str] = []

    def checked(part: Part, option: str) -> Part:
        if part.icon and not is_emoji(part.icon) and not is_image(part.icon):
            try:
                icon_file(part.icon, project, option)
            except DitherError as error:
                warnings.append(f"{page.name}: {error}")
                return replace(part, icon="")
        return part

    request = page.art.request
    if request.hero and request.hero.actions:
        numbered = enumerate(request.hero.actions)
        actions = tuple(checked(each, f"hero.actions[{n}].icon") for n, each in numbered)
        request = replace(request, hero=replace(request.hero, actions=actions))
    if request.features:
        features = (checked(each, f"features[{n}].icon") for n, each in enumerate(request.features))
        request = replace(request, features=tuple(features))
    return page._replace(art=replace(page.art, request=request)), warnings
