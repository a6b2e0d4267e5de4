"""Text in inline Markdown, as a tagline and a feature's text are written."""

import re
from collections.abc import Callable
from html import escape, unescape

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor

# Turns a link, typed as in Markdown, into an address. For an image, "" asks to leave it out.
Resolve = Callable[[str], str]

# The author's own `<` is always escaped, so these match only the tags that Markdown wrote.
_TAG = re.compile(r"<[^>]*>")
_LINK = re.compile(r'(?<=<a href=")[^"]+')
_IMAGE = re.compile(r'<img alt="(?P<alt>[^"]*)" src="(?P<source>[^"]+)"[^>]*>')


class Prose(str):
    """Is the plain words, as a card or a search needs them, and carries their markup in `html`."""

    html: str

    @classmethod
    def from_html(cls, html: str) -> "Prose":
        prose = cls(unescape(_TAG.sub("", html)))
        prose.html = html
        return prose


def read_markdown(typed: str) -> Prose:
    """Reads code, emphasis, links and images. HTML, and what would start a block, stay text."""
    markdown = Markdown(output_format="html")
    markdown.preprocessors.deregister("html_block")
    markdown.inlinePatterns.deregister("html")
    markdown.inlinePatterns.register(_Ampersand("&"), "entity", 80)  # in the stock one's place
    blocks = markdown.parser.blockprocessors
    blocks.register(blocks["paragraph"], "paragraph", 1000)  # before lists, headings and the rest
    html = markdown.convert(" ".join(typed.splitlines()))
    return Prose.from_html(html.removeprefix("<p>").removesuffix("</p>"))


def html_of(text: str) -> str:
    """Returns the markup of `Prose`. Any other text is shown as it is."""
    return text.html if isinstance(text, Prose) else escape(text)


def with_links(text: str, link: Resolve, image: Resolve) -> str:
    """Returns the text with an address for each of its links and images."""
    if not isinstance(text, Prose):
        return text

    def resolved_link(found: re.Match[str]) -> str:
        return escape(link(unescape(found[0])))

    def resolved_image(found: re.Match[str]) -> str:
        source = escape(image(unescape(found["source"])))
        return f'<img alt="{found["alt"]}" src="{source}">' if source else found["alt"]

    return Prose.from_html(_IMAGE.sub(resolved_image, _LINK.sub(resolved_link, text.html)))


class _Ampersand(InlineProcessor):
    """Keeps `&copy;` as it was typed, like any other HTML."""

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        return "&amp;", m.start(), m.end()
