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

from mkdocs_dither.build.builder import Builder
from mkdocs_dither.build.project import Project
from mkdocs_dither.errors import DitherError
from mkdocs_dither.inks.vivid import rotate_hue, scheme_inks
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.options import values
from mkdocs_dither.options.settings import OPTIONS
from mkdocs_dither.preview.choice import PASSES, as_yaml, chosen_project, site_values
from mkdocs_dither.preview.scene import draw_scene
from mkdocs_dither.preview.server import Response
from mkdocs_dither.preview.studio import Studio, open_studio
from mkdocs_dither.preview.templates import PAGE, render
from mkdocs_dither.preview.thumbnails import draw_thumbnails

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
    """One job at a time. Each builder hands its cache on to the next."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._builder: Builder | None = None

    @contextmanager
    def builder_for(self, project: Project) -> Iterator[Builder]:
        with self._lock:
            self._builder = Builder(project, self._builder)
            yield self._builder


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
        self._studio = open_studio(self._config_file)

    def respond(self, path: str, query: Mapping[str, str]) -> Response:
        try:
            match path.split("/", 3)[1:]:
                case [""]:
                    return self._page()
                case ["scene"]:
                    return _json(self._scene(dict(query)))
                case ["thumbnails"]:
                    studio = self._studio
                    return _json(draw_thumbnails(chosen_project(studio, query), studio.schemes))
                case ["scenes", scene, name] if content := self._scenes.get(scene, {}).get(name):
                    return _file(name, content, immutable=True)
        except DitherError as error:
            # An answer like any other: a failing status would fill the browser's console.
            return _json({"error": str(error)})
        return self._static.get(path, NOT_FOUND)

    def _page(self) -> Response:
        try:
            self._studio = open_studio(self._config_file)
        except DitherError as error:
            html = render("broken.html.jinja", error=error)
        else:
            html = _render_page(self._studio)
        return _file("index.html", html.encode(errors="replace"))

    def _scene(self, query: dict[str, str]) -> dict[str, object]:
        studio = self._studio
        view = values.choice("view", query.pop("view", "both"), ["both", *studio.schemes])
        schemes = [scheme for mode, scheme in studio.schemes.items() if view in (mode, "both")]
        wants_still = values.flag("still", query.pop("still", False))
        drawn = chosen = chosen_project(studio, query)
        if wants_still:
            drawn = replace(chosen, settings=replace(chosen.settings, motion=False))
        with (self._loops if drawn.settings.motion else self._stills).builder_for(drawn) as builder:
            scene = draw_scene(builder, schemes)
        folder = f"/scenes/{self._keep(scene.files)}/"
        return {
            "folder": folder,
            "assets": f"{folder}{ASSETS}/",
            "background": scene.background,
            "facts": scene.facts,
            "yaml": as_yaml(studio.project, chosen.settings),
        }

    def _keep(self, files: dict[str, bytes]) -> str:
        name = sha256(b"".join(files.values())).hexdigest()[:16]
        with self._scenes_lock:
            self._scenes[name] = files
            self._scenes.move_to_end(name)
            if len(self._scenes) > SCENES_KEPT:
                self._scenes.popitem(last=False)
        return name


def _render_page(studio: Studio) -> str:
    inks = scheme_inks([*studio.schemes.values()][-1])
    return render(
        "index.html.jinja",
        studio=studio,
        start=site_values(studio.project),
        offers={label: dict(entry.choices) for label, entry in studio.offers.items()},
        hues=[rotate_hue(inks, degrees)[1] for degrees in range(0, 361, 30)],
        limits={name: option.kind.schema for name, option in OPTIONS.items()},
        passes=PASSES,
    )


def _file(name: str, content: bytes, immutable: bool = False) -> Response:
    content_type = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return Response(content, content_type, immutable=immutable)


def _json(data: object) -> Response:
    return Response(json.dumps(data).encode(), CONTENT_TYPES[".json"])
