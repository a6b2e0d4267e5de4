"""Chooses a hero's pitch: a short lead, what the site states, or the start of a long lead."""

import re
from dataclasses import replace

from mkdocs_dither.html.document import Document, Element
from mkdocs_dither.layouts.hero.blocks import Block, Role
from mkdocs_dither.layouts.hero.measures import width_of
from mkdocs_dither.layouts.hero.names import Heading, kind_of, mentions
from mkdocs_dither.layouts.hero.opening import title_among
from mkdocs_dither.layouts.hero.page import HeroPage

# In letters. Two lines on a laptop, and more than a stray word.
_MOST_PITCH, _LEAST_PITCH = 190, 20
_MOST_SENTENCE = 270  # three lines, for a first sentence that cannot be cut
# A full stop after a short word, as in "e.g." or "Dr.", may end no sentence.
_SENTENCE_END = re.compile(r"(?:^|(?<=[^\s.]{3}))[.!?](?=\s+[^\sa-zß-ÿα-ωа-я]|\s+$)|[。！？]")


def with_pitch(
    document: Document,
    blocks: list[Block],
    taken: list[Block],
    stated: str,
    is_labelled: bool,
    page: HeroPage,
) -> tuple[list[Block], str]:
    """Returns the blocks to take, and `stated` if none of them is the pitch.

    `is_labelled` tells that the heading makes a section of the text under it. That text is then
    no pitch, unless it begins with the project's name.
    """
    if not page.is_home:
        return taken, ""
    heading = title_among(blocks)
    below = [each for each in blocks if not heading or each.start > heading.start]
    prose = [each for each in below if each.role is Role.TEXT and not each.logos]
    others = [each for each in taken if each not in prose]
    if any(each.role is Role.TEXT for each in others):  # the page has a masthead of its own
        return others if is_labelled else taken, ""

    lead = _lead_among(prose, taken, below, page.name)
    if not lead:
        return others, stated
    is_stated_apart = bool(stated) and not mentions(lead.text, stated) and not page.is_translation
    is_about_project = lead.text.casefold().startswith(page.name.casefold())
    if is_labelled and is_stated_apart and not is_about_project:
        return others, stated
    if width_of(lead.text) <= _MOST_PITCH and not lead.text.endswith((":", "：")):
        further = [each for each in taken if each in prose and each.start > lead.start]
        return sorted([*others, lead, *further], key=lambda each: each.start), ""
    if is_stated_apart:
        return others, stated
    if start := _first_sentences(document, lead):
        return [*others, start], ""
    is_short_enough = lead in taken and width_of(lead.text) <= _MOST_SENTENCE
    return (taken, "") if is_short_enough else (others, stated)


def _lead_among(
    prose: list[Block], taken: list[Block], below: list[Block], name: str
) -> Block | None:
    """Finds the first paragraph that is no greeting. Past a notice, it must name the project."""
    for block in prose:
        if kind_of(_SENTENCE_END.split(block.text)[0], name) is Heading.GREETING:
            continue
        is_next = all(each in taken for each in below if each.start < block.start)
        return block if is_next or mentions(block.text, name) else None
    # With nothing better, a greeting will do if it goes on to say more.
    saying_more = (each for each in prose if _SENTENCE_END.search(each.text[:-1]))
    return next((each for each in saying_more if each in taken), None)


def _first_sentences(document: Document, lead: Block) -> Block | None:
    """Gives as many of a paragraph's sentences as make a pitch, if it has such a start."""
    paragraph = lead.element
    if not paragraph or paragraph.tag != "p":
        return None
    found, said = None, ""
    for node in paragraph.nodes():
        source = "" if isinstance(node, Element) else document.html[node.start : node.end]
        for end in _SENTENCE_END.finditer(source):
            text = " ".join((said + source[: end.end()]).split())
            if _LEAST_PITCH <= width_of(text) <= (_MOST_PITCH if found else _MOST_SENTENCE):
                found = replace(
                    lead, start=paragraph.inner_start, end=node.start + end.end(), text=text
                )
        said += node.text
    return found
