"""Reads a page's head, and writes the tags that name its card."""

from collections.abc import Iterator
from html import escape

from mkdocs_dither.cards.card import SIZE, Words
from mkdocs_dither.html.document import Document, Edit, Insert, Remove
from mkdocs_dither.layouts.hydrated.root import hydrated_root

# In characters, as X documents them.
LONGEST = {"twitter:title": 70, "twitter:description": 200, "twitter:image:alt": 420}
PRESCAN = 1024  # the bytes in which a browser looks for the encoding, which our tags must not fill


class Head:
    """A built page's `<meta>` tags, by name."""

    def __init__(self, document: Document) -> None:
        self._document = document
        # Sites write either attribute for either kind of tag, and crawlers accept both.
        self._metas = [
            (name.strip().lower(), each)
            for each in document.find_all("meta")
            if (name := each.attributes.get("property") or each.attributes.get("name"))
        ]

    def __getitem__(self, name: str) -> str:
        contents = (each.attributes.get("content", "") for key, each in self._metas if key == name)
        return next(filter(None, map(str.strip, contents)), "")

    @property
    def has_image(self) -> bool:
        return bool(self["og:image"] or self["og:image:url"])

    def edits(self, words: Words, page_url: str, card_url: str, replace: bool) -> Iterator[Edit]:
        """Adds the tags that the page lacks, and takes out those that describe another image."""
        ours: tuple[str, ...] = ("og:image",)  # the tags that give way to ours, by their starts
        if replace or not self["twitter:image"]:
            ours += ("twitter:image",)
        if replace:
            ours += ("twitter:card",)
        title = words.title or words.site_name
        alt = ": ".join(filter(None, (words.site_name, words.title or words.description)))
        wanted = {
            "og:type": "article" if words.date else "website",
            "og:site_name": words.site_name,
            "og:title": title,
            "og:description": words.description,
            "og:url": page_url,
            "og:image": card_url,
            "og:image:type": "image/png",
            "og:image:width": str(SIZE[0]),
            "og:image:height": str(SIZE[1]),
            "og:image:alt": alt,
            "twitter:card": "summary_large_image",
            "twitter:title": title,
            "twitter:description": words.description,
            "twitter:image": card_url,
            "twitter:image:alt": alt if "twitter:image" in ours else "",
        }
        yield from (Remove(it.start, it.end) for name, it in self._metas if name.startswith(ours))
        markup = (
            f'<meta {"property" if name.startswith("og:") else "name"}="{name}" '
            f'content="{escape(shortened(content, LONGEST.get(name, len(content))))}">'
            for name, content in wanted.items()
            if content and (name.startswith(ours) or not self[name])
        )
        yield Insert(self._early_offset(), "".join(markup))

    def _early_offset(self) -> int:
        """Finds a place before anything that may be long, as some crawlers read only 32 kB."""
        document, end = self._document, self._document.head_end
        if (app := hydrated_root(document)) and app.tag == "body":
            return end  # React passes over what follows its own nodes, and no more
        long = document.find("link, noscript, script, style")
        charset = document.find("meta[charset], meta[http-equiv=content-type i]")
        offset = long.start if long else end
        if charset and charset.end <= PRESCAN:
            offset = max(offset, charset.end)
        return min(offset, end)


def shortened(text: str, most: int) -> str:
    """Cuts at a word, unless that would lose half of the text."""
    if len(text) <= most:
        return text
    space = text.rfind(" ", most // 2, most)
    return text[: space if space > 0 else most - 1].rstrip(" ,;:.-") + "…"
