"""What a hero knows of its page and its site, besides the markup."""

from dataclasses import dataclass, field

from mkdocs_dither.colour.css.hiding import OwnCss
from mkdocs_dither.config.options.hero import Action
from mkdocs_dither.layouts.hero.images import LookAt
from mkdocs_dither.layouts.hero.markup import IconMarkup


@dataclass(frozen=True)
class HeroPage:
    theme: str
    look_at: LookAt
    title: str = ""
    name: str = ""  # the project's
    repository: str = ""  # the last part of its address, which is another name for it
    pitch: str = ""  # what the site says of itself: its description, or else its motto
    motto: str = ""  # the end of a site's name such as "Kiln - builds that repeat"
    nav_titles: tuple[str, ...] = ()  # those that the navigation spells out
    onward: Action | None = None  # to the next page in the navigation
    is_home: bool = False
    is_translation: bool = False  # the home of one language, which `pitch` may not be in
    is_not_found: bool = False  # the 404 page
    has_markdown: bool = True
    has_own_template: bool = False
    has_emblem: bool = False
    picture: str = ""  # the key of the one picture that it shows; empty if that rotates
    css: OwnCss = field(default_factory=OwnCss)
    icon_markup: IconMarkup = lambda icon, option: ""
