"""Takes emoji out of a name or a title. A warm build uses this, so it imports no Pillow."""

import re
import unicodedata

FIRST_PICTOGRAPH = "\u2190"  # the symbols below it, such as © and ™, are ordinary type
# What asks for a character's emoji form, with that character unless it is a keycap's digit.
EMOJI_FORM = re.compile("[^\0-\xff\u2122]?[\ufe0e\ufe0f]\u20e3?")
# A joiner is kept between letters, where some scripts need it.
LOOSE_JOINERS = re.compile(r"(?<![^\s\u200d])\u200d|\u200d(?!\S)")


def without_emoji(text: str) -> str:
    def is_emoji(character: str) -> bool:
        astral = "\U0001f000" <= character < "\U0001fb00" or character >= "\U000e0000"
        return astral or (character >= FIRST_PICTOGRAPH and unicodedata.category(character) == "So")

    kept = "".join(each for each in EMOJI_FORM.sub("", text) if not is_emoji(each))
    return " ".join(LOOSE_JOINERS.sub("", kept).split())
