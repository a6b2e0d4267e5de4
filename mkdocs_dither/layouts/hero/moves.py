"""Moves blocks of the page into its hero."""

from html import escape

from mkdocs_dither.html.document import Document, Edit, Element, Insert, Move
from mkdocs_dither.layouts.hero.blocks import Block, Role, blocks_of
from mkdocs_dither.layouts.hero.images import USUAL_LOGO, LookAt, logo_height
from mkdocs_dither.layouts.hero.logos import is_for_one_scheme
from mkdocs_dither.layouts.hero.places import start_tag

Part = str | Edit  # markup for the hero's place, or any edit
_CLASSES = {
    Role.BUTTONS: "dither-part dither-buttons",
    Role.BADGES: "dither-part dither-badges",
    Role.LINKS: "dither-part dither-small",
    Role.VERSION: "dither-part dither-small",
    Role.CAPTION: "dither-part dither-small",
    Role.RULE: "dither-unseen",  # the ridge divides the page now
}


def moved(document: Document, block: Block, at: int, look_at: LookAt) -> list[Part]:
    """Returns what takes a block to `at`. The line break keeps words apart in a search index."""
    classes = _CLASSES.get(block.role, "dither-part")
    move = Move(block.start, block.end, at)
    if not block.logos:
        return [f'<div class="{classes}">', move, "</div>\n"]
    is_large = logo_height(block.logos[0], look_at) > USUAL_LOGO
    # The site's rules for its logo may depend on the classes round it.
    scope = escape(" ".join(name for wrapper in block.wrappers for name in wrapper.classes))
    before = f'<div class="{classes} dither-logo"{" data-large" * is_large}><div class="{scope}">'
    return [before, move, *_night_logos(document, block), "</div></div>\n"]


def is_pair(document: Document, block: Block) -> bool:
    """Tells whether a block's logo comes in a version for each scheme."""
    return is_for_one_scheme(block.logos[0]) or bool(_night_logos(document, block))


def emptied_wrappers(document: Document, taken: list[Block]) -> list[Edit]:
    """Hides each wrapper that has nothing left to show. It stays, as anchors may lead to it."""
    starts = {block.start for block in taken}

    def is_emptied(wrapper: Element) -> bool:
        inside = blocks_of(document, wrapper)
        return all(block.start in starts or block.role is Role.UNSEEN for block in inside)

    outermost = (next(filter(is_emptied, block.wrappers), None) for block in taken)
    offsets = sorted({wrapper.inner_start for wrapper in outermost if wrapper})
    return [Insert(at, '<template class="dither-emptied"></template>') for at in offsets]


def _night_logos(document: Document, block: Block) -> list[Edit]:
    """Makes a `picture` that follows the reader's system follow the sky instead."""
    edits: list[Edit] = []
    for picture in document.find_between("picture", block.start, block.end):
        image, sources = document.find("img", picture), {}
        for source in reversed(document.find_all("source", picture)):
            media = source.attributes.get("media", "").replace(" ", "")
            sources[media] = source.attributes.get("srcset", "")
        if image and (dark := sources.get("(prefers-color-scheme:dark)")):
            light = sources.get("(prefers-color-scheme:light)")
            light = light or image.attributes.get("src", "").replace(" ", "%20")
            night = start_tag(image, srcset=dark, loading="lazy", **{"data-for": "dark"})
            # An `img` heeds only the sources before it, and of those the first that applies.
            edits.append(Insert(picture.inner_start, f'{night}<source srcset="{escape(light)}">'))
    return edits
