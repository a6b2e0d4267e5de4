"""The tags that a page gets."""

import re
from html import escape

from mkdocs_dither.build.plan import Look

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
SUMMARY = re.compile(r"""<meta name=["']?dither["']? content(?:=["']?([\w .-]*))?""")


def add_layer(html: str, look: Look, root: str) -> str:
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
    head = f'<meta name="dither" content="{_summary(look)}">'
    head += f'<link rel="stylesheet" href="{assets}/dither.css">'
    tail = "" if body_end is None else html[body_end:]
    return html[:at] + head + html[at:body_end] + _layer(look, assets) + tail


def look_in(html: str) -> Look | None:
    """The look that `add_layer` gave a page, if it gave one."""
    summary = SUMMARY.search(html)
    if not summary:
        return None
    background, tint, *flags = f"{summary[1] or ''} ".split(" ")
    motion = "moving" in flags if {"moving", "still"} & set(flags) else None
    return Look(background, tint, "pinned" in flags, "hero" in flags, motion)


def _summary(look: Look) -> str:
    """The look, for the loader to read after an instant navigation."""
    flags = {
        "pinned": look.pinned,
        "hero": look.hero,
        "moving": look.motion is True,
        "still": look.motion is False,
    }
    return " ".join(
        [look.background, look.tint, *(flag for flag, on in flags.items() if on)]
    ).rstrip()


def _layer(look: Look, assets: str) -> str:
    """Last in body: by then the theme has settled its scheme, so only one image is fetched."""
    attributes = f'class="dither" data-background="{look.background}" aria-hidden="true"'
    attributes += f' data-tint="{look.tint}"' if look.tint else ""
    attributes += " data-hero" if look.hero else ""
    attributes += "" if look.background else " hidden"
    plates = "".join(f'<i class="dither-{plate}"></i>' for plate in ("calm", "vivid", "stage"))
    return f'<div {attributes}><script src="{assets}/dither.js"></script>{plates}</div>'
