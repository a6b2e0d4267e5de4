"""The loader, and the scripts that it loads on the sites that use them.

The sources are JavaScript modules, so each says what it takes from another. A page under `file:`
may not import, so every script is joined into one plain file, in which its modules share a scope.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from mkdocs_dither.colour.scheme import PageColours
from mkdocs_dither.layouts.frame.surfaces import CLOSING, CORNERS
from mkdocs_dither.layouts.wallpaper.surface import WALLPAPER
from mkdocs_dither.layouts.wording import LANGUAGES, wording_in
from mkdocs_dither.motion.loops import Playback
from mkdocs_dither.naming import number_of
from mkdocs_dither.pipeline.plan import Plan
from mkdocs_dither.themes import THEMES, Theme

PACKAGE = Path(__file__).parents[1]
LAYOUT_SCRIPTS = {
    CLOSING: "frame/closing",
    CORNERS: "frame/corners",
    WALLPAPER: "wallpaper/margins",
}
_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


class Script(NamedTuple):
    modules: tuple[str, ...]  # paths in the package, in the order that they run
    site: object = None  # what the build knows, which they read as `SITE`
    unless: str = ""  # a selector; it does not run on a page that has a match


def scripts_for(
    plan: Plan, colour_sets: Sequence[PageColours], playback: Mapping[str, Playback]
) -> dict[str, Script]:
    """Lists the scripts by file name. `playback` has that of each moving picture, by its key."""
    cycles = bool(plan.settings.interval) and len(plan.rotation) > 1
    scripts = {"dither.js": _loader(plan, colour_sets[0], cycles, moves=bool(playback))}
    theme = THEMES[colour_sets[0].theme]
    if CLOSING in plan.surfaces and theme.sidebars:
        selectors = {"sidebars": theme.sidebars, "current": theme.current, "footers": theme.footers}
        scripts["sidebars.js"] = Script(("layouts/frame/sidebars.js",), selectors)
    if cycles:
        site = {"seconds": plan.settings.interval, "rotation": plan.rotation}
        scripts["interval.js"] = Script(("motion/interval.js",), site)
    if cycles or playback:
        scripts["pause.js"] = _pause_script(theme)
    if playback:
        scripts |= _motion_scripts(plan, playback)
    return scripts


def _loader(plan: Plan, colours: PageColours, cycles: bool, moves: bool) -> Script:
    settings, theme = plan.settings, THEMES[colours.theme]
    backgrounds = [picture for picture in plan.pictures.values() if not picture.variant]
    site: dict[str, object] = {
        "rotation": plan.rotation,
        "others": [each.name for each in backgrounds if each.name not in plan.rotation],
        "layout": settings.layout,
        "column": theme.column or None,  # as a selector, null matches nothing
        "footers": theme.footers,
        "hasSidebars": bool(theme.sidebars),
        "switches": len(colours.schemes) > 1,
    }
    parts = []
    if plan.is_exported:
        site |= {"places": theme.closing, "article": theme.article}
        parts += ["exported/markup", "exported/plates"]
    if settings.rotate in ("load", "visit"):
        site["rotate"] = settings.rotate
        parts.append("layer/rotation")
    elif plan.is_exported:
        site["rotate"] = settings.rotate
        parts.append("exported/position")
    parts += [script for surface, script in LAYOUT_SCRIPTS.items() if surface in plan.surfaces]
    if CLOSING in plan.surfaces and theme.foot:
        site["foot"] = theme.foot
        parts.append("frame/known_foot" if theme.is_known else "frame/unknown_foot")
    parts += ["layer/loader", *sorted(plan.loader_parts)]
    if cycles or moves:
        site["cycles"] = cycles
        site["moving"] = [each.name for each in backgrounds if each.settings.motion]
        parts.append("layer/extras")
    modules = tuple(f"layouts/{part}.js" for part in parts)
    return Script(modules, site, unless="body>.dither" if plan.is_exported else "")


def _pause_script(theme: Theme) -> Script:
    """Gives it every language, since an exported page is never seen by a build."""
    wordings = {code: (wording_in(code).pause, wording_in(code).play) for code in LANGUAGES}
    places = theme.pause_row or theme.closing
    site = {"places": places, "article": theme.article, "wordings": wordings}
    return Script(("motion/movers.js",), site)


def _motion_scripts(plan: Plan, playback: Mapping[str, Playback]) -> dict[str, Script]:
    scripts = {}
    # A picture that is not listed falls back to its background, so one that is still says so.
    pictures: dict[str, object] = {
        key: {} for key, picture in plan.pictures.items() if picture.name in playback
    }
    for key, each in playback.items():
        name = f"{plan.pictures[key].name}-playback.{number_of(repr(each)):08x}.js"
        scripts[name] = Script(("motion/playback.js",), each)
        pictures[key] = {"script": name, "byDefault": plan.pictures[key].settings.motion}
    # One canvas stands in for both of the wallpaper's plates, so the one that always shows plays.
    wallpaper = ".dither-vivid" if plan.settings.contrast == "none" else ".dither-calm"
    plates = f"{wallpaper},.dither-strip,.dither-land"
    scripts["motion.js"] = Script(("motion/motion.js",), {"pictures": pictures, "plates": plates})
    shaders = {"vertexShader": _shader("dots.vert"), "fragmentShader": _shader("dots.frag")}
    scripts["player.js"] = Script(("motion/player/player.js",), shaders)
    return scripts


def _shader(name: str) -> str:
    """Reads a shader, without its comments and needless spaces."""
    source = (PACKAGE / "motion/player" / name).read_text(encoding="utf-8")
    words = " ".join(re.sub(r"//.*", "", source).split())
    return "#version 300 es\n" + re.sub(r" ?([^\w .]) ?", r"\1", words)


def minify(script: Script) -> bytes:
    """Joins a script's modules, and strips their comments and spaces."""
    from rjsmin import jsmin

    sources = with_imports(PACKAGE / name for name in script.modules).values()
    code = jsmin("".join(_EXPORT.sub("", _IMPORT.sub("", source)) for source in sources))
    site = json.dumps(script.site, separators=(",", ":"))
    guard = f"document.querySelector({json.dumps(script.unless)})||" if script.unless else ""
    # A module is strict, and may await.
    return f'{guard}(async(SITE)=>{{"use strict";{code}}})({site})\n'.encode()


def with_imports(paths: Iterable[Path]) -> dict[Path, str]:
    """Reads modules and all that they import, each once and after those that it imports."""
    sources: dict[Path, str] = {}
    for path in paths:
        source = path.read_text(encoding="utf-8")
        sources |= with_imports((path.parent / name).resolve() for name in _IMPORT.findall(source))
        sources[path.resolve()] = source
    return sources
