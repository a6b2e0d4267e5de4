"""Takes emoji out of a name or a title. A warm build uses this, so it imports no Pillow."""

import re

# The characters with Unicode's Emoji property, which `unicodedata` lacks, in two sets. The blocks
# that new emoji go to are taken whole.
PICTURES = (
    "\u231a\u231b\u23e9-\u23f3\u23f8-\u23fa\u25fd\u25fe\u2600-\u2604\u260e\u2611\u2614\u2615\u2618"
    "\u261d\u2620\u2622\u2623\u2626\u262a\u262e\u262f\u2638-\u263a\u2648-\u2653\u265f\u2668\u267b"
    "\u267e\u267f\u2692-\u2697\u2699\u269b\u269c\u26a0\u26a1\u26a7\u26aa\u26ab\u26b0\u26b1\u26bd"
    "\u26be\u26c4\u26c5\u26c8\u26ce\u26cf\u26d1\u26d3\u26d4\u26e9\u26ea\u26f0-\u26f5\u26f7-\u26fa"
    "\u26fd\u2702\u2705\u2708-\u270d\u270f\u2712\u2714\u2716\u271d\u2721\u2728\u2733\u2734\u2744"
    "\u2747\u274c\u274e\u2753-\u2755\u2757\u2763\u2764\u2795-\u2797\u27b0\u27bf\u2b1b\u2b1c\u2b50"
    "\u2b55\U0001f004\U0001f0cf\U0001f170\U0001f171\U0001f17e\U0001f17f\U0001f18e"
    "\U0001f191-\U0001f19a\U0001f1e6-\U0001f1ff\U0001f201\U0001f202\U0001f21a\U0001f22f"
    "\U0001f232-\U0001f23a\U0001f250\U0001f251\U0001f300-\U0001f64f\U0001f680-\U0001f6ff"
    "\U0001f7e0-\U0001f7ff\U0001f90c-\U0001f9ff\U0001fa70-\U0001faff"
)
# Arrows, keys, suits and the like, which are type unless a selector or a joiner makes them emoji.
SIGNS = (
    "\u203c\u2049\u2139\u2194-\u2199\u21a9\u21aa\u2328\u23cf\u24c2\u25aa\u25ab\u25b6\u25c0\u25fb"
    "\u25fc\u2640\u2642\u2660\u2663\u2665\u2666\u27a1\u2934\u2935\u2b05-\u2b07\u3030\u303d\u3297"
    "\u3299"
)
AS_TEXT, AS_EMOJI, JOINER, KEYCAP = "\ufe0e", "\ufe0f", "\u200d", "\u20e3"
EMOJI = re.compile(
    f"(?:[{PICTURES}](?!{AS_TEXT})|[{SIGNS}]{AS_EMOJI})(?:{AS_EMOJI}|{JOINER}[{PICTURES}{SIGNS}])*"
)
# These only change the character before them, such as a keycap's digit, which stays.
MODIFIERS = re.compile(f"[{AS_TEXT}{AS_EMOJI}{KEYCAP}\U000e0000-\U000e01ef]")
# A joiner is kept between letters, where some scripts need it.
LOOSE_JOINERS = re.compile(r"(?<![^\s\u200d])\u200d|\u200d(?!\S)")


def without_emoji(text: str) -> str:
    kept = MODIFIERS.sub("", EMOJI.sub("", text))
    return re.sub(r"[^\S\u00a0]+", " ", LOOSE_JOINERS.sub("", kept)).strip()
