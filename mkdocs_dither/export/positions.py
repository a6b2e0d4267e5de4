"""Tells an exported loader each page's place in the rotation, since its pages cannot."""

import json
from collections.abc import Mapping
from functools import reduce

from mkdocs_dither.pipeline.navigation import Sections
from mkdocs_dither.pipeline.plan import Plan


def with_positions(loader: bytes, plan: Plan, sections: Sections) -> bytes:
    """`sections` goes by built paths. The script reads the result as `POSITIONS`."""
    positions = {
        _number(address): position % len(plan.rotation)
        for address, position in _by_address(plan, sections).items()
    }
    listed = json.dumps(positions, separators=(",", ":")).replace('"', "")
    return b"{const POSITIONS=%b;%b}" % (listed.encode(), loader)


def _by_address(plan: Plan, sections: Sections) -> Mapping[str, int]:
    addresses = {_address(path): section for path, section in sections.items()}
    if plan.settings.rotate == "page":
        return {address: place for place, address in enumerate(addresses)}
    if plan.settings.rotate == "section":
        # A page that is written later joins the section of its top folder.
        folders = {key.partition("/")[0]: addresses[key] for key in reversed(addresses)}
        return folders | addresses
    return {}


def _address(path: str) -> str:
    """The same with and without directory URLs. exported.js does likewise."""
    return f"/{path}".removesuffix(".html").removesuffix("/index").strip("/")


def _number(address: str) -> int:
    """Shorter than the address. exported.js has the same sum."""
    return reduce(lambda total, letter: (total * 131 + ord(letter)) % 9_999_991, address, 0)
