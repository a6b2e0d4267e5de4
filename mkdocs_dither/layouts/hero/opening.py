"""Which of an article's first blocks belong in its hero."""

from collections.abc import Iterable
from itertools import islice

from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.logos import is_for_one_scheme, is_surely_logo

MOST_BLOCKS = 12
# In characters. More would push the land off a laptop's first screen.
MOST_TEXT = 400
MOST_TITLE = 200
# Of a line that is no lead: a motto above the title, or a note above the buttons.
MOST_LINE = 120

_ROWS = (Role.BADGES, Role.BUTTONS, Role.LINKS)


def first_blocks(blocks: Iterable[Block]) -> list[Block]:
    """Those that a reader sees before the first thing that no hero could hold."""
    seen = list(islice((each for each in blocks if each.role is not Role.UNSEEN), MOST_BLOCKS))
    title_start = next((block.start for block in seen if block.role is Role.TITLE), 0)
    found: list[Block] = []
    for block in seen:
        if block.start < title_start and block.element and "admonition" in block.element.classes:
            continue  # a notice above the title stays, and opens the article
        if block.role is Role.OTHER or (block.role is Role.TITLE and len(block.text) > MOST_TITLE):
            break
        found.append(block)
    return found


def title_among(blocks: list[Block]) -> Block | None:
    """The heading, unless the page's prose begins above it."""
    for block in blocks:
        if block.role is Role.TITLE:
            return block
        if block.role is Role.TEXT and len(block.text) > MOST_LINE:
            break
    return None


def opening_of(blocks: list[Block]) -> list[Block]:
    """All up to the title; then a logo, badges, one lead and buttons, as far as they run."""
    title = title_among(blocks)
    taken = blocks[: blocks.index(title) + 1] if title else []
    rest = blocks[len(taken) :]
    room = MOST_TEXT - sum(len(block.text) for block in taken if block.role is Role.TEXT)
    lead = None
    for block, following in zip(rest, [*rest[1:], None], strict=False):
        if block.role is Role.TEXT:
            # One that ends in a colon introduces what comes next, and stays with it.
            if len(block.text) > room or (
                block.text.endswith((":", "：")) and not _is_row(following)
            ):
                break
            if lead and not _continues(lead, block, following):
                break
            room -= len(block.text)
            lead = lead or block
        elif block.role is Role.PICTURE:
            if lead or not _is_logo(block, taken, title):
                break
        elif block.role is Role.TITLE:
            break
        taken.append(block)
        if lead and block.role is Role.RULE:
            break
        if lead and block.role is Role.BUTTONS and not _is_row(following):
            break
    return taken if any(block.role is not Role.RULE for block in taken) else []


def _is_logo(block: Block, taken: list[Block], title: Block | None) -> bool:
    """Under a title or a logo, a picture may well be a screenshot, which needs its full size."""
    assert block.logo
    if any(each.logo for each in taken):
        return is_for_one_scheme(block.logo) and taken[-1].role is Role.PICTURE
    return not title or is_surely_logo(block.logo, title.text)


def _is_row(block: Block | None) -> bool:
    return block is not None and block.role in _ROWS


def _continues(lead: Block, line: Block, following: Block | None) -> bool:
    """Whether a later paragraph is still part of the opening."""
    before_buttons = following is not None and following.role is Role.BUTTONS
    centred_together = bool(line.wrappers) and line.wrappers == lead.wrappers and line.is_centred
    return before_buttons or (centred_together and len(line.text) <= MOST_LINE)
