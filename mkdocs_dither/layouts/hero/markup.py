"""The markup that a hero adds to a page: its box, and what its options say."""

import json
from html import escape

from mkdocs_dither.config.options.hero import Hero
from mkdocs_dither.html.document import Document
from mkdocs_dither.layouts.hero.places import PLACES
from mkdocs_dither.layouts.hero.room import is_cover
from mkdocs_dither.layouts.sky.view import View

HERO_ID = "dither-hero"
_COPY_ICON = (
    '<svg viewBox="0 0 16 16" aria-hidden="true"><path d="M6 5.5h7.5v9H6zM3 11V2h7.5"/>'
    '<path d="m3 8.5 3.5 3.5L13 4.5"/></svg>'
)


def box_markup(hero: Hero, place: str, view: View, logo: str, screenshot: str) -> tuple[str, str]:
    """Returns the markup before a hero's words and after them. `place` is a key of `PLACES`."""
    size = "screen" if hero.height == "screen" else "cover" if is_cover(hero) else "full"
    own = PLACES[place]
    # An empty drawing holds the hero open: a strict Content-Security-Policy forbids `style`.
    strut = f'<svg class="dither-strut" viewBox="0 0 1 {hero.height}" width="1" aria-hidden="true">'
    return (
        f'{own.above}<div class="dither-hero" id="{HERO_ID}" data-place="{place}"'
        f' data-align="{hero.align}" data-size="{size}">{view.plate()}'
        f'<div class="{f"dither-words {own.classes}".strip()}"{own.attributes}>'
        f'{logo}<div class="dither-veiled">',
        f"</div>{screenshot}</div>{f'{strut}</svg>' * isinstance(hero.height, int)}</div>\n",
    )


def tagline_markup(tagline: str | None) -> str:
    return f'<p class="dither-part">{escape(tagline)}</p>\n' if tagline else ""


def buttons_markup(hero: Hero) -> str:
    links = " ".join(f'<a href="{escape(a.link)}">{escape(a.text)}</a>' for a in hero.actions or ())
    return f'<p class="dither-part dither-buttons">{links}</p>\n' if links else ""


def command_markup(command: str | None, document: Document) -> str:
    """Returns the command with its button. The stylesheet draws the prompt, which is not copied."""
    if not command:
        return ""
    # Material hands its scripts these words in the site's language.
    config = document.find("script#__config")
    words = json.loads(config.text).get("translations", {}) if config else {}
    copy, copied = words.get("clipboard.copy", "Copy"), words.get("clipboard.copied", "Copied")
    return (
        f'<div class="dither-command" dir="ltr"><code>{escape(command.removeprefix("$ "))}</code>'
        f'<button type="button" aria-label="{escape(copy)}" data-copied="{escape(copied)}">'
        f'{_COPY_ICON}</button><span role="status"></span></div>\n'
    )
