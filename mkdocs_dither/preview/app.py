"""What each URL answers.

/                     the page; loading it reads the site again
/scene?...            draws the choice, and answers with its folder, its facts and its YAML
/scenes/ID/...        the files of a recent scene, from memory
/thumbnails?...       the choice in miniature
"""

import json
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from http import HTTPStatus
from pathlib import PurePosixPath
from threading import Lock
from typing import get_args

from mkdocs_dither.build.cache import Cache
from mkdocs_dither.build.tags import ASSETS
from mkdocs_dither.errors import DitherError
from mkdocs_dither.inks.vivid import rotate_hue, scheme_inks
from mkdocs_dither.layouts.wallpaper.palette import Contrast
from mkdocs_dither.options import values
from mkdocs_dither.options.backgrounds import MAX_SEED
from mkdocs_dither.options.pages import MAX_INTENSITY
from mkdocs_dither.preview.choice import PASSES, as_yaml, chosen_settings, own_values, site_values
from mkdocs_dither.preview.project import Project, open_project
from mkdocs_dither.preview.scene import draw_scene
from mkdocs_dither.preview.server import Response
from mkdocs_dither.preview.templates import PAGE, render
from mkdocs_dither.preview.thumbnails import draw_thumbnails
from mkdocs_dither.recipe import Pattern

SCENES_KEPT = 32  # a frame fetches its other orientation late, when the window is resized
# Not the mimetypes module, which on Windows takes whatever the registry says.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webp": "image/webp",
}
NOT_FOUND = Response(b"Not found", status=HTTPStatus.NOT_FOUND)


class Lane:
    """One job at a time, with a bounded cache in memory."""

    def __init__(self) -> None:
        self._lock, self._cache = Lock(), Cache(None)

    @contextmanager
    def rotate_hue(self) -> Iterator[Cache]:
        with self._lock:
            self._cache.start_build()
            yield self._cache


class App:
    def __init__(self, config_file: str | None) -> None:
        """Raises DitherError if the site cannot be read."""
        self._config_file = config_file
        # Baking motion is slow, so it has a lane of its own and never holds up a still.
        self._stills, self._loops = Lane(), Lane()
        self._scenes: OrderedDict[str, dict[str, bytes]] = OrderedDict()
        self._scenes_lock = Lock()
        self._static = {
            f"/{name}": _file(name, (PAGE / name).read_bytes())
            for name in ("preview.css", "preview.js")
        }
        self._project = self._read_site()

    def respond(self, path: str, query: Mapping[str, str]) -> Response:
        try:
            match path.split("/", 3)[1:]:
                case [""]:
                    return self._page()
                case ["scene"]:
                    return _json(self._scene(dict(query)))
                case ["thumbnails"]:
                    project = self._project
                    return _json(draw_thumbnails(project, chosen_settings(project, query)))
                case ["scenes", scene, name] if content := self._scenes.get(scene, {}).get(name):
                    return _file(name, content, immutable=True)
        except DitherError as error:
            # An answer like any other: a failing status would fill the browser's console.
            return _json({"error": str(error)})
        return self._static.get(path, NOT_FOUND)

    def _read_site(self) -> Project:
        with self._stills.rotate_hue() as cache:
            return open_project(self._config_file, cache)

    def _page(self) -> Response:
        try:
            self._project = self._read_site()
        except DitherError as error:
            html = render("broken.html.jinja", error=error)
        else:
            html = _render_page(self._project)
        return _file("index.html", html.encode(errors="replace"))

    def _scene(self, query: dict[str, str]) -> dict[str, object]:
        project = self._project
        view = values.choice("view", query.pop("view", "both"), ["both", *project.schemes])
        schemes = [scheme for mode, scheme in project.schemes.items() if view in (mode, "both")]
        wants_still = values.flag("still", query.pop("still", False))
        chosen = chosen_settings(project, query)
        drawn = replace(chosen, motion=False) if wants_still else chosen
        with (self._loops if drawn.motion else self._stills).rotate_hue() as cache:
            scene = draw_scene(drawn, project.name, schemes, cache)
        folder = f"/scenes/{self._keep(scene.files)}/"
        return {
            "folder": folder,
            "assets": f"{folder}{ASSETS}/",
            "background": scene.background,
            "facts": scene.facts,
            "yaml": as_yaml(project, chosen),
        }

    def _keep(self, files: dict[str, bytes]) -> str:
        name = sha256(b"".join(files.values())).hexdigest()[:16]
        with self._scenes_lock:
            self._scenes[name] = files
            self._scenes.move_to_end(name)
            if len(self._scenes) > SCENES_KEPT:
                self._scenes.popitem(last=False)
        return name


def _render_page(project: Project) -> str:
    inks = scheme_inks([*project.schemes.values()][-1])
    return render(
        "index.html.jinja",
        project=project,
        start=site_values(project),
        offers={label: own_values(entry) for label, entry in project.offers.items()},
        hues=[rotate_hue(inks, degrees)[1] for degrees in range(0, 361, 30)],
        patterns=get_args(Pattern),
        contrasts=get_args(Contrast),
        passes=PASSES,
        max_seed=MAX_SEED,
        max_intensity=MAX_INTENSITY,
    )


def _file(name: str, content: bytes, immutable: bool = False) -> Response:
    content_type = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return Response(content, content_type, immutable=immutable)


def _json(data: object) -> Response:
    return Response(json.dumps(data).encode(), CONTENT_TYPES[".json"])
