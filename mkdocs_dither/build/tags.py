"""The tags that a page gets."""

import re
from html import escape, unescape
from urllib.parse import parse_qsl, urlencode

from mkdocs_dither.layouts.layer.picture import PageArt
from mkdocs_dither.options.pages import read_request
from mkdocs_dither.options.settings import PAGE_OPTIONS

ASSETS = "assets/dither"

# One item of a head at a time, so that a "</head>" in a title, script or description is passed by.
HEAD_ITEM = re.compile(
    r"""(?P<end></head\s*>|<body\b)
    | <!--.*?-->
    | <(?P<raw>script|style|title)\b.*?</(?P=raw)\s*>
    | <[a-z](?:=\s*"[^"]*"|=\s*'[^']*'|[^>])*(?:>|\Z)""",
    re.IGNORECASE | re.DOTALL | re.VERBOSE,
)
BODY_END = re.compile(r"</body\s*>", re.IGNORECASE)
# A minifier may drop the quotes, and an empty value with them.
SUMMARY = re.compile(r"""<meta name=["']?dither["']? content(?:=["']?([^"'>]*))?""")


def add_layer(html: str, art: PageArt, root: str) -> str:
    """`root` is the URL of the site's root as seen from the page, with its trailing slash."""
    head_end = next((item for item in HEAD_ITEM.finditer(html) if item["end"]), None)
    if not head_end:
        return html
    # The last, since a script may hold the same text.
    body_end = max(
        (found.start() for found in BODY_END.finditer(html, head_end.end())), default=None
    )
    at = head_end.start()
    assets = escape(root + ASSETS)
    head = f'<meta name="dither" content="{_summary(art)}">'
    head += f'<link rel="stylesheet" href="{assets}/dither.css">'
    tail = "" if body_end is None else html[body_end:]
    return html[:at] + head + html[at:body_end] + _layer(art, assets) + tail


def art_in(html: str) -> PageArt | None:
    """The art that `add_layer` gave a page, if it gave any."""
    if not (summary := SUMMARY.search(html)):
        return None
    asked = dict(parse_qsl(unescape(summary[1] or "")))
    background, _ = asked.pop("shows", ""), asked.pop("variant", "")
    return PageArt(background, read_request("dither", asked if background else False, PAGE_OPTIONS))


def _summary(art: PageArt) -> str:
    """For the loader to read after an instant navigation, and for a later --dirty build."""
    request = art.request
    own = {
        "shows": art.background,
        "variant": art.variant,
        "background": request.background,
        "hero": request.hero,
    }
    pairs = (*((name, value) for name, value in own.items() if value), *request.choices)
    return escape(urlencode(pairs).lower())


def _layer(art: PageArt, assets: str) -> str:
    """Last in body: by then the theme has settled its scheme, so only one image is fetched."""
    attributes = f'class="dither" data-background="{art.background}" aria-hidden="true"'
    attributes += f' data-picture="{art.background}{art.variant}"'
    attributes += " data-hero" if art.request.hero else ""
    attributes += "" if art.background else " hidden"
    plates = "".join(f'<i class="dither-{plate}"></i>' for plate in ("calm", "vivid", "stage"))
    return f'<div {attributes}><script src="{assets}/dither.js"></script>{plates}</div>'
