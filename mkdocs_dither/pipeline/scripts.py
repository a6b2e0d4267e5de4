"""The loader, and the scripts that it loads on the sites that use them."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mkdocs_dither.colour.schemes.scheme import PageColours
from mkdocs_dither.layouts.frame.surfaces import CLOSING
from mkdocs_dither.layouts.wallpaper.surface import WALLPAPER
from mkdocs_dither.motion.loops import Playback
from mkdocs_dither.naming import number_of
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.themes import THEMES

PACKAGE = Path(__file__).parents[1]
LAYOUT_SCRIPTS = {CLOSING: "frame/frame", WALLPAPER: "wallpaper/margins"}
PAUSE = ("motion/pause.js", "layouts/frame/closing.js", "motion/places.js", "motion/movers.js")
PLAYER = tuple(f"motion/player/{part}.js" for part in ("painter", "layout", "pacer", "player"))
SHADERS = ("motion/player/dots.vert", "motion/player/dots.frag")


class Script(NamedTuple):
    parts: tuple[str, ...]  # paths in the package; they share one scope
    site: object = None  # what the build knows, which they read as `SITE`
    unless: str = ""  # a selector; it does not run on a page that has a match


def scripts_for(
    plan: Plan, colour_sets: Sequence[PageColours], playback: Mapping[str, Playback]
) -> dict[str, Script]:
    """Lists the scripts by file name. `playback` has that of each moving picture, by its key."""
    settings, theme = plan.settings, THEMES[colour_sets[0].theme]
    cycles = bool(settings.interval) and len(plan.rotation) > 1
    backgrounds = [picture for picture in plan.pictures.values() if not picture.variant]
    site: dict[str, object] = {
        "rotation": plan.rotation,
        "others": [each.name for each in backgrounds if each.name not in plan.rotation],
        "layout": settings.layout,
        "column": theme.column or None,  # as a selector, null matches nothing
        "switches": len(colour_sets[0].schemes) > 1,
    }
    parts = ["layer/choice", "layer/plates", "layer/room"]
    if settings.rotate in ("load", "visit"):
        parts.append("layer/rotation")
    if settings.rotate in ("load", "visit") or plan.is_exported:
        site["rotate"] = settings.rotate
    parts += (script for surface, script in LAYOUT_SCRIPTS.items() if surface in plan.surfaces)
    parts += ["layer/loader", *sorted(plan.loader_parts)]
    if cycles or playback:
        site |= {"cycles": cycles, "moving": [b.name for b in backgrounds if b.settings.motion]}
        parts.append("layer/extras")
    if plan.is_exported:
        site |= {"closing": theme.closing, "article": theme.article}
        parts = ["layer/exported", "frame/closing", *parts]
    loader = tuple(f"layouts/{part}.js" for part in parts)
    scripts = {"dither.js": Script(loader, site, "body>.dither" if plan.is_exported else "")}
    if cycles:
        scripts["interval.js"] = Script(("motion/interval.js",), {"seconds": settings.interval})
    if cycles or playback:
        scripts["pause.js"] = Script(PAUSE, {"closing": theme.closing, "article": theme.article})
    if playback:
        scripts |= _motion_scripts(plan, playback)
    return scripts


def _motion_scripts(plan: Plan, playback: Mapping[str, Playback]) -> dict[str, Script]:
    scripts = {}
    # A picture that is not listed falls back to its background, so one that is still says so.
    pictures: dict[str, object] = {
        key: [] for key, picture in plan.pictures.items() if picture.name in playback
    }
    for key, each in playback.items():
        name = f"{plan.pictures[key].name}-playback.{number_of(repr(each)):08x}.js"
        scripts[name] = Script(("motion/playback.js",), each)
        pictures[key] = [name, plan.pictures[key].settings.motion]
    # One canvas stands in for both of the wallpaper's plates, so the one that always shows plays.
    wallpaper = ".dither-vivid" if plan.settings.contrast == "none" else ".dither-calm"
    plates = f"{wallpaper},.dither-strip,.dither-land"
    scripts["motion.js"] = Script(("motion/motion.js",), {"pictures": pictures, "plates": plates})
    shaders = ["#version 300 es\n" + _without_comments(_read(name)) for name in SHADERS]
    return scripts | {"player.js": Script(PLAYER, {"shaders": shaders})}


def minify(script: Script) -> bytes:
    from turbohtml.clean import minify_js

    code = minify_js("".join(map(_read, script.parts)))
    guard = f"document.querySelector({json.dumps(script.unless)})||" if script.unless else ""
    return f"{guard}(SITE=>{{{code}}})({json.dumps(script.site, separators=(',', ':'))})\n".encode()


def _read(name: str) -> str:
    return (PACKAGE / name).read_text(encoding="utf-8")


def _without_comments(shader: str) -> str:
    words = " ".join(re.sub(r"//.*", "", shader).split())
    return re.sub(r" ?([^\w .]) ?", r"\1", words)
