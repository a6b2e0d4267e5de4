"""The loader, and the scripts that it loads on the sites that use them."""

import json
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from mkdocs_dither.build.cache import Cache, key_of
from mkdocs_dither.build.plan import Plan
from mkdocs_dither.build.shrink import shrink_script, shrink_shader
from mkdocs_dither.motion.loops import Cues
from mkdocs_dither.schemes.scheme import Reading
from mkdocs_dither.themes import THEMES

SCRIPTS = Path(__file__).parents[1]
PLAYER = ("player/painter.js", "player/layout.js", "player/pacer.js", "player/player.js")
SHADERS = ("player/dots.vert", "player/dots.frag")


def scripts(
    plan: Plan, reading: Reading, cues: dict[tuple[str, str], Cues], cache: Cache
) -> dict[str, bytes]:
    """`cues` has those of each moving picture, by its name and tint."""
    settings = plan.settings
    cycles = bool(settings.interval) and len(plan.rotation) > 1
    site = {
        "rotate": settings.rotate,
        "rotation": plan.rotation,
        "others": [name for name, tint in plan.pictures if not tint and name not in plan.rotation],
        "column": THEMES[reading.theme].column,
        "cycles": cycles,
        "moving": [
            name for (name, tint), each in plan.pictures.items() if each.motion and not tint
        ],
    }
    files = {"dither.js": script("dither.js", site, cache)}
    if plan.has_hero:
        files["hero.js"] = script("hero.js", {}, cache)
    if cycles:
        files["interval.js"] = script("interval.js", {"seconds": settings.interval}, cache)
    if cues:
        files |= _motion_scripts(plan, reading, cues, cache)
    if cycles or cues:
        files["pause.js"] = script("pause.js", {}, cache)
    return files


def _motion_scripts(
    plan: Plan, reading: Reading, cues: dict[tuple[str, str], Cues], cache: Cache
) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    # A tint that is not listed falls back to the plain picture, so one that stays still says so.
    pictures: dict[str, object] = {
        f"{name} {tint}": [] for name, tint in plan.pictures if (name, "") in cues
    }
    for (name, tint), each in cues.items():
        content = script("cues.js", each, cache)
        file = f"{name}-cues.{sha256(content).hexdigest()[:10]}.js"
        files[file] = content
        pictures[f"{name} {tint}"] = [file, plan.pictures[name, tint].motion]
    media = sorted({scheme.media for scheme in reading.schemes if scheme.media})
    player = {"shaders": [shrink_shader(_read(name)) for name in SHADERS], "media": media}
    return files | {
        "motion.js": script("motion.js", {"pictures": pictures}, cache, shrink=True),
        "player.js": script(PLAYER, player, cache, shrink=True),
    }


def _read(name: str) -> str:
    return (SCRIPTS / name).read_text(encoding="utf-8")


def script(name: str | Sequence[str], site: object, cache: Cache, *, shrink: bool = False) -> bytes:
    """The script, or its parts, minified, in a scope where `SITE` holds what the build knows."""

    def minify() -> bytes:
        from rjsmin import jsmin

        parts = [name] if isinstance(name, str) else name
        code = jsmin("".join(map(_read, parts)))
        code = shrink_script(code) if shrink else code
        return f"(SITE=>{{{code}}})({json.dumps(site, separators=(',', ':'))})".encode()

    return cache.remember(key_of("script", name, site, shrink), minify)
