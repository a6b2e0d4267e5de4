"""The grid of cards that `features` asks for."""

from collections.abc import Sequence
from html import escape

from mkdocs_dither.config.options.hero import Feature
from mkdocs_dither.config.options.prose import html_of
from mkdocs_dither.layouts.hero.markup import IconMarkup


def features_markup(features: Sequence[Feature], icon_markup: IconMarkup) -> str:
    cards = []
    for number, feature in enumerate(features):
        icon = feature.icon and icon_markup(feature.icon, f"features[{number}].icon")
        title = escape(feature.title)
        # A link cannot hold the text's own links, so the stylesheet spreads this over the card.
        if feature.link:
            title = f'<a href="{escape(feature.link)}">{title}</a>'
        text = f"<div>{html_of(feature.text)}</div>\n" if feature.text else ""
        cards.append(
            f'<div class="dither-feature" role="listitem">'
            f"{icon}<strong>{title}</strong>\n{text}</div>"
        )
    return (
        f'<div class="dither-features" role="list" data-count="{len(cards)}">{"".join(cards)}</div>'
    )
