"""Finds the part of a page that a script hydrates. Whatever is added or moved in it is lost."""

import re

from mkdocs_dither.html.document import Document, Element

_ROOTS = "body > :is(#app, #root, [id^='__'], [data-reactroot], [data-server-rendered])"
_SCRIPT = "script[src], script[type=module]"
_RENDERED_ON_A_SERVER = re.compile(r"<!--[\[$]-->")  # Vue's and React's comments
_HYDRATES_EVERYTHING = re.compile(r"self\.__next_f|window\.__(?:remix|reactRouter)Context")


def hydrated_root(document: Document) -> Element | None:
    """Finds the root, also when in doubt: that costs a hero, but a miss can blank the article."""
    if any(_HYDRATES_EVERYTHING.search(each.text) for each in document.find_all("body script")):
        return document.whole_body()
    marked = document.find_all("body > div[id]")
    roots = document.find_all(_ROOTS) + [e for e in marked if _RENDERED_ON_A_SERVER.search(e.html)]
    # A widget may have a root of its own, beside an article that no script touches.
    title = document.find("h1, main")
    holding = (root for root in roots if not title or root.start <= title.start < root.end)
    return next(holding, None) if document.find(_SCRIPT) else None
