"""Catches front matter that MkDocs cannot read, and would leave in the page without a word."""

import re

import yaml
from mkdocs.utils.meta import YAML_RE

from mkdocs_dither.errors import DitherError

_FENCE = r"[ \t]*(?:[-+.]{2,}|[\u2013\u2014]-*)[ \t]*"  # an editor may turn `---` into a dash
# It runs to its closing line or, without one, to the first blank line.
_OPENING = re.compile(
    rf"\s*{_FENCE}\n(?:(?P<closed>.*?\n){_FENCE}$|(?P<open>.*?)(?:\n\n|\Z))", re.S | re.M
)
_OUR_KEY = re.compile(
    r"^[- \t]*[\"']?dither[\"']?(?:\s*[:=\uff1a]| +(?:true|false) *$)", re.I | re.M
)
_TIGHT_COLON = re.compile(r"^[ \t]*[\w-]+:[^ \t\n].*", re.M)
_MISPLACED = (
    "front matter must stand between two lines of just `---`. The first must be the file's first "
    "line, and the second must end in a line break."
)
_YAML_FIX = (
    "Check its brackets and indentation, and put text in quotes if it holds a colon or starts with "
    "a sign such as `*` or `[`."
)
_FIRST_LINE = 2  # of the front matter, in the file


def check_unread_front_matter(markdown: str) -> None:
    """Refuses a page whose text opens with what was meant as front matter for us."""
    opening = _OPENING.match(markdown)
    block = opening and (opening["closed"] or opening["open"])
    if not block:
        return
    # Text between two rules has paragraphs, and may show our options as an example.
    searched = block if YAML_RE.match(markdown) and "```" not in block else block.split("\n\n")[0]
    if _OUR_KEY.search(searched):
        raise DitherError(f"`dither` cannot be read, because {_cause(markdown, block)}")


def _cause(markdown: str, block: str) -> str:
    if tight := _TIGHT_COLON.search(block):
        key, _, value = tight[0].strip().partition(":")
        line = _FIRST_LINE + block.count("\n", 0, tight.start())
        return (
            f"`{key}:{value}` on line {line} has no plain space after its colon. "
            f"Write `{key}: {value.strip()}`."
        )
    if not YAML_RE.match(markdown):
        return _MISPLACED
    try:
        parsed = yaml.safe_load(block)
    except yaml.MarkedYAMLError as error:
        return f"the YAML is not valid{_where(error, block)}: {error.problem}. {_YAML_FIX}"
    except (yaml.YAMLError, ValueError) as error:  # an impossible date is a ValueError
        return f"the YAML is not valid: {error}. {_YAML_FIX}"
    if isinstance(parsed, dict):  # MkDocs has dropped the blank lines that stood above it
        return _MISPLACED
    return "it is not a `key: value` line. Write it like `dither: false`."


def _where(error: yaml.MarkedYAMLError, block: str) -> str:
    lines = block.split("\n")
    # A bracket or a quote that is never closed is noticed at the end, far from where it opens.
    for mark in (error.problem_mark, error.context_mark):
        if mark and (text := lines[mark.line].strip()):
            return f" on line {_FIRST_LINE + mark.line}, `{text}`"
    return ""
