"""Moves blocks of the page into its hero."""

from collections.abc import Iterator, Mapping
from html import escape

from mkdocs_dither.html.document import Document, Edit, Element, Insert, Move, Remove
from mkdocs_dither.layouts.hero.blocks import BUTTON, Block, Role, blocks_of
from mkdocs_dither.layouts.hero.logos import Size, is_for_one_scheme
from mkdocs_dither.layouts.hero.measures import title_classes
from mkdocs_dither.layouts.hero.places import start_tag

Part = str | Edit  # markup for the hero's place, or any edit
Tags = Mapping[Element, str]  # what to write in place of these elements' start tags

PRIMARY = ".md-button--primary, .btn-primary, .sd-btn-primary"
_CLASSES = {
    Role.BUTTONS: "dither-part dither-buttons",
    Role.BADGES: "dither-part dither-badges",
    Role.LINKS: "dither-part dither-small",
    Role.VERSION: "dither-part dither-small",
    Role.CAPTION: "dither-part dither-small",
    Role.LABEL: "dither-part dither-label",
    Role.RULE: "dither-unseen",  # the ridge divides the page now
}


def moved(block: Block, at: int, tags: Tags) -> list[Part]:
    """Returns what takes a block to `at`. The line break keeps words apart in a search index."""
    classes = _CLASSES.get(block.role, "dither-part")
    if block.role is Role.BUTTONS and block.has_words_beside_links:
        classes += " dither-worded"
    if block.role is Role.TITLE:
        classes = " ".join([classes, *title_classes(block.text)])
    if not block.logos:
        return [f'<div class="{classes}">', *_pieces(block, at, tags), "</div>\n"]
    # The site's rules for its logo may depend on the classes round it.
    scope = escape(" ".join(name for wrapper in block.wrappers for name in wrapper.classes))
    before = f'<div class="{classes} dither-logo"><div class="{scope}">'
    return [before, *_pieces(block, at, tags), "</div></div>\n"]


def _pieces(block: Block, at: int, tags: Tags) -> Iterator[Part]:
    """Moves what lies between the start tags that are written anew."""
    start = block.start
    for element in block.inside:
        if element in tags and start <= element.start < block.end:
            if start < element.start:
                yield Move(start, element.start, at)
            yield tags[element]
            yield Remove(element.start, element.inner_start)
            start = element.inner_start
    if start < block.end:
        yield Move(start, block.end, at)


def button_tags(blocks: list[Block]) -> Tags:
    """Makes buttons of the links in rows of buttons. One is primary: the author's, or the first."""
    buttons: list[Element] = []
    for block in blocks:
        if block.role is Role.BUTTONS:
            buttons += [link for link in block.links if link.matches(BUTTON)] or block.links
    primary = next((each for each in buttons if each.matches(PRIMARY)), None)
    tags = {}
    for button in buttons:
        ours = (
            "dither-button dither-primary" if button == (primary or buttons[0]) else "dither-button"
        )
        tags[button] = start_tag(button, {"class": " ".join([*button.classes, ours])})
    return tags


def logo_tags(document: Document, blocks: list[Block], size: Size | None) -> Tags:
    """States the logo's size, and makes a `picture` follow the sky and not the reader's system."""
    tags = {}
    stated: dict[str, str | None] = {}
    if size and size.is_known:
        stated = {"width": str(size.width), "height": str(size.height), "style": None}
    pictured = [block for block in blocks if block.logos]
    for logo in (logo for block in pictured for logo in block.logos):
        # Several logos side by side differ in size. Two for two schemes do not.
        is_sized = logo == pictured[0].logos[0] or is_pair(document, pictured[0])
        if logo.tag == "img" and is_sized:
            tags[logo] = start_tag(logo, stated)
        if (sources := _sources_of(document, logo)) and (picture := logo.parent):
            light, dark = sources
            night = start_tag(
                logo, {**stated, "srcset": dark, "loading": "lazy", "data-for": "dark"}
            )
            # An `img` heeds only the sources before it, and of those the first that applies.
            tags[picture] = f'{start_tag(picture, {})}{night}<source srcset="{escape(light)}">'
    return tags


def is_pair(document: Document, block: Block) -> bool:
    """Tells whether a block's logo comes in a version for each scheme."""
    return is_for_one_scheme(block.logos[0]) or bool(_sources_of(document, block.logos[0]))


def _sources_of(document: Document, image: Element) -> tuple[str, str] | None:
    """Gives the light and the dark version of an image, if its `picture` has a dark one."""
    picture = image.parent
    if not picture or picture.tag != "picture":
        return None
    sources: dict[str, str] = {}
    for source in document.find_all("source", picture):
        media = source.attributes.get("media", "").replace(" ", "")
        sources.setdefault(media, source.attributes.get("srcset", ""))
    own = image.attributes.get("src", "").replace(" ", "%20")
    dark = sources.get("(prefers-color-scheme:dark)")
    return (sources.get("(prefers-color-scheme:light)") or own, dark) if dark else None


def emptied_wrappers(document: Document, gone: list[Block]) -> list[Edit]:
    """Hides each wrapper that has nothing left to show. It stays, as anchors may lead to it."""
    starts = {block.start for block in gone}

    def shows_nothing(block: Block) -> bool:
        has_words = bool(block.element and block.element.text.strip())  # as a list of contents has
        return block.start in starts or (block.role is Role.UNSEEN and not has_words)

    def is_emptied(wrapper: Element) -> bool:
        return all(map(shows_nothing, blocks_of(document, wrapper)))

    outermost = (next(filter(is_emptied, block.wrappers), None) for block in gone)
    offsets = sorted({wrapper.inner_start for wrapper in outermost if wrapper})
    return [Insert(at, '<template class="dither-emptied"></template>') for at in offsets]
