"""Squeezes the motion scripts under their byte budget, since rjsmin keeps names as they are.

This does not parse. It renames a word everywhere or nowhere, so a script that it shrinks must not
declare a name that it also uses as a browser's global, or inside a regular expression.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import product
from string import ascii_lowercase

WORD = re.compile(r"\b[A-Za-z_]\w*")
SCRIPT_DECLARATION = re.compile(r"\b(?:const|let) (\w+(?:,\w+)*)")
# Properties; keys, and whatever may be a shorthand key; and the three kinds of string.
EXPOSED = re.compile(r"""(?<!\.\.)\.\w+|(?<=[{,])\w+(?=[:,}(])|"[^"]*"|'[^']*'|`[^`]*`""")
SHADER_DECLARATION = re.compile(r"\b(?:float|u?int|bool|i?vec\d) (\w+)")
SHORT_KEYWORDS = {"do", "if", "in", "of"}


def shrink_script(minified: str) -> str:
    """Shorten the names that `const` and `let` declare, unless they could mean anything else."""
    declared = WORD.findall(" ".join(SCRIPT_DECLARATION.findall(minified)))
    exposed = WORD.findall(" ".join(EXPOSED.findall(minified)))
    return _shorten(minified, set(declared) - set(exposed))


def shrink_shader(source: str) -> str:
    """GLSL without comments or spare spaces, and with short names for all but its uniforms."""
    code = " ".join(re.sub(r"//.*", "", source).split())
    uniforms = WORD.findall(" ".join(re.findall(r"uniform [^;]*", code)))
    code = _shorten(code, set(SHADER_DECLARATION.findall(code)) - set(uniforms))
    return "#version 300 es\n" + re.sub(r" ?([^\w .]) ?", r"\1", code)


def _shorten(code: str, names: Iterable[str]) -> str:
    """The commonest names get the shortest words that the code does not already use."""
    uses = Counter(WORD.findall(code))
    words = ("".join(word) for length in (1, 2) for word in product(ascii_lowercase, repeat=length))
    free = (word for word in words if word not in uses and word not in SHORT_KEYWORDS)
    short = dict(zip(sorted(names, key=lambda name: (-uses[name], name)), free, strict=False))
    return WORD.sub(lambda found: short.get(found[0], found[0]), code)
