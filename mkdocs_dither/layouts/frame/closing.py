"""Finds the closing landscape's place in a built page."""

from mkdocs_dither.markup.document import Document, Insert
from mkdocs_dither.themes import Theme

_MARKUP = (
    '<div class="dither-closing" data-place="{place}" aria-hidden="true">'
    '<i class="dither-plate dither-strip"></i></div>'
)


def closing_edit(document: Document, theme: Theme) -> Insert:
    for side, selector in theme.closing:
        if found := document.find_all(selector):
            at = found[-1].start if side == "before" else found[-1].end
            return Insert(at, _MARKUP.format(place="theme"))
    return Insert(_end_of_text(document, theme), _MARKUP.format(place="article"))


def _end_of_text(document: Document, theme: Theme) -> int:
    """In the same flow as the last paragraph, which is safe however the page is laid out."""
    # One article among several, as in a list of posts, is not the page's.
    alone = (found[0] for found in map(document.find_all, theme.article) if len(found) == 1)
    holder = next(alone, None) or document.whole_body()
    # A wrapper may set a sidebar beside the text, so go down to the title's own neighbours.
    title = document.find("h1", holder)
    while title:
        inner = next(each for each in holder.children if each.start <= title.start < each.end)
        if inner.start == title.start or len(inner.text) < len(holder.text) * 0.2:
            break
        holder = inner
    # A template may set the title apart, in a row or a grid with the block that holds the prose.
    if not any(each.tag in ("p", "h2") for each in holder.children):
        sectioned = [each for each in holder.children if document.find("h2", each)]
        if len(sectioned) == 1 and len(sectioned[0].text) > len(holder.text) * 0.5:
            holder = sectioned[0]
    footers = [each for each in holder.children if each.tag == "footer"]
    return footers[-1].start if footers else holder.inner_end
