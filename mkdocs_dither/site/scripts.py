"""The loader, and the scripts that it loads on the sites that use them."""

import json
from pathlib import Path

from mkdocs_dither.colour.scheme import Reading
from mkdocs_dither.site.cache import Cache, key_of
from mkdocs_dither.site.plan import Plan
from mkdocs_dither.themes import THEMES

SCRIPTS = Path(__file__).parent / "js"


def scripts(plan: Plan, reading: Reading, cache: Cache) -> dict[str, bytes]:
    settings = plan.settings
    cycles = bool(settings.interval) and len(plan.rotation) > 1
    extras = ["interval.js"] if cycles else []
    site = {
        "rotate": settings.rotate,
        "rotation": plan.rotation,
        "others": [name for name, tint in plan.pictures if not tint and name not in plan.rotation],
        "column": THEMES[reading.theme].column,
        "extras": extras,
    }
    files = {"dither.js": script("dither.js", site, cache)}
    if plan.has_hero:
        files["hero.js"] = script("hero.js", {}, cache)
    if cycles:
        files["interval.js"] = script("interval.js", {"seconds": settings.interval}, cache)
        files["pause.js"] = script("pause.js", {}, cache)
    return files


def script(name: str, site: object, cache: Cache) -> bytes:
    """The script, minified, in a scope of its own where `SITE` holds what the build knows."""

    def minify() -> bytes:
        from rjsmin import jsmin

        source = (SCRIPTS / name).read_text(encoding="utf-8")
        minified: str = jsmin(f"(SITE => {{{source}}})({json.dumps(site)})")
        return minified.encode()

    return cache.remember(key_of("script", name, site), minify)
