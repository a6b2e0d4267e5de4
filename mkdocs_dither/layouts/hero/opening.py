"""Chooses which of an article's first blocks belong in its hero."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise, takewhile

from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.logos import is_for_one_scheme, is_surely_logo, may_be_logo
from mkdocs_dither.layouts.hero.page import HeroPage

# In characters. More would push the land off a laptop's first screen.
MOST_TEXT = 400
MOST_TITLE = 200
MOST_LINE = 120  # of a line that is no lead, such as a motto above the title
MOST_CAPTION = 40  # of a line that introduces the command, and stands beside it

ROWS = (Role.BADGES, Role.BUTTONS, Role.LINKS, Role.VERSION)
_INTRODUCES = re.compile(r"[:：]$|^(?:to )?install\b", re.IGNORECASE)


def before_sections(seen: list[Block]) -> list[Block]:
    """Returns the blocks above the first section, with any caption of a command marked."""
    found = [
        replace(block, role=Role.CAPTION) if _is_caption(block, following) else block
        for block, following in pairwise([*seen, Block(Role.SECTION, 0, 0)])
    ]
    return list(takewhile(lambda block: block.role is not Role.SECTION, found))


def title_among(blocks: list[Block]) -> Block | None:
    """Returns the heading, unless the page's prose begins above it."""
    for block in blocks:
        if block.role is Role.TITLE:
            return block if len(block.text) <= MOST_TITLE else None
        if block.role is Role.TEXT and len(block.text) > MOST_LINE:
            break
    return None


def opening_of(blocks: list[Block], page: HeroPage, commands: Collection[str] = ()) -> list[Block]:
    """Returns all up to the title, what runs on from it, and the opening's buttons and command.

    If the hero is given `commands`, a different one stays in the article.
    """
    title = title_among(blocks)
    above = blocks[: blocks.index(title) + 1] if title else []
    rest = blocks[len(above) :]
    # Anything else above the title, such as a notice, stays and opens the article.
    taken = [each for each in above if _belongs_with_title(each, page)]
    taken += _run_after(taken, title, rest, page)
    for before, block in pairwise([title or Block(Role.RULE, 0, 0), *rest]):
        is_wanted = block.role is Role.BUTTONS or (
            block.role is Role.COMMAND and (not commands or block.text in commands)
        )
        is_introduced = before.role is Role.TEXT and _INTRODUCES.search(before.text)
        if is_wanted and not is_introduced and all(each.role is not block.role for each in taken):
            taken += [before, block] if before.role is Role.CAPTION else [block]
    return taken if any(block.role is not Role.RULE for block in taken) else []


def _belongs_with_title(block: Block, page: HeroPage) -> bool:
    if block.role is Role.PICTURE:
        return may_be_logo(block.logos[0], page)
    return block.role not in (Role.OTHER, Role.COMMAND, Role.CAPTION)


def _run_after(
    above: list[Block], title: Block | None, rest: list[Block], page: HeroPage
) -> list[Block]:
    """Returns a logo, badges, one lead and buttons, as far as they run without a break."""
    taken: list[Block] = []
    room = MOST_TEXT - sum(len(block.text) for block in above if block.role is Role.TEXT)
    lead = None
    for block, following in pairwise([*rest, Block(Role.SECTION, 0, 0)]):
        if block.role is Role.TEXT:
            # One that ends in a colon introduces what comes next, and stays with it.
            introduces = block.text.endswith((":", "：")) and following.role not in ROWS
            if len(block.text) > room or introduces:
                break
            if lead and not _continues(lead, block, following):
                break
            room -= len(block.text)
            lead = lead or block
        elif block.role is Role.PICTURE:
            if lead or not _is_logo(block, [*above, *taken], title, page):
                break
        elif block.role not in (*ROWS, Role.RULE):
            break
        taken.append(block)
        is_last = following.role not in (*ROWS, Role.RULE)
        if lead and block.role in (Role.RULE, Role.BUTTONS) and is_last:
            break
    return taken


def _is_caption(line: Block, following: Block) -> bool:
    is_short = line.role is Role.TEXT and len(line.text) <= MOST_CAPTION
    return is_short and following.role is Role.COMMAND and bool(_INTRODUCES.search(line.text))


def _is_logo(block: Block, taken: list[Block], title: Block | None, page: HeroPage) -> bool:
    """Tells a logo from a screenshot, which a picture under a title or a logo may well be."""
    if any(each.logos for each in taken):
        return is_for_one_scheme(block.logos[0]) and taken[-1].role is Role.PICTURE
    logo = block.logos[0]
    return is_surely_logo(logo, title.text, page) if title else may_be_logo(logo, page)


def _continues(lead: Block, line: Block, following: Block) -> bool:
    """Tells whether a later paragraph is still part of the opening."""
    centred_together = bool(line.wrappers) and line.wrappers == lead.wrappers and line.is_centred
    return following.role is Role.BUTTONS or (centred_together and len(line.text) <= MOST_LINE)
