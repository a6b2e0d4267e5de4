"""Answers the preview's URLs. All but the files take the query of the page's own address.

/                 the page; loading it reads the site again
/choice           where the controls stand, and the text to paste
/paste            the same, from the site's options as they are now, which may have been edited
/mockup           draws the choice, and answers with its folder and its facts
/mockups/ID/...   the files of a recent mockup, from memory
/thumbnails       the choice in miniature
"""

import json
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from functools import partial
from hashlib import sha256
from http import HTTPStatus
from pathlib import PurePosixPath

from mkdocs_dither.colour.inks.tonal import tonal_inks
from mkdocs_dither.config.options import values
from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.layouts.layer.tags import ASSETS
from mkdocs_dither.preview.choice import CONTROLS, GROUPS, choose
from mkdocs_dither.preview.mockup import draw_mockup
from mkdocs_dither.preview.queues import GuardedQueue, Queue
from mkdocs_dither.preview.server import Response
from mkdocs_dither.preview.studio import load_named, open_studio
from mkdocs_dither.preview.templates import PAGE, render
from mkdocs_dither.preview.thumbnails import draw_thumbnails
from mkdocs_dither.render.pool import Result

STILL_SECONDS, LOOP_SECONDS = 10, 60  # how long a user's own field may take
PARTS = ("top", "end", "hero")  # of the sample page
VIEWING = ("view", "part", "still")  # in a query, they change no option
MOCKUPS_KEPT = 32  # a frame fetches its other size late, when the window is resized
# Not the mimetypes module, which on Windows takes whatever the registry says.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".webp": "image/webp",
}
NOT_FOUND = Response(b"Not found", status=HTTPStatus.NOT_FOUND)


class App:
    def __init__(self, config_file: str | None) -> None:
        """Reads the site, or raises DitherError."""
        self._config_file = config_file
        # Each pair is for stills and loops. Baking motion is slow, and must not hold up a still.
        self._queues = Queue(), Queue()
        self._guarded = GuardedQueue(STILL_SECONDS), GuardedQueue(LOOP_SECONDS)
        self._mockups: deque[tuple[str, dict[str, bytes]]] = deque(maxlen=MOCKUPS_KEPT)
        self._static = {
            f"/{path.name}": _file(path.name, path.read_bytes())
            for path in PAGE.iterdir()
            if path.suffix in CONTENT_TYPES
        }
        self._studio = open_studio(config_file, self._queues[0])

    def respond(self, path: str, query: Mapping[str, str]) -> Response:
        try:
            match path.split("/", 3)[1:]:
                case [""]:
                    return self._page()
                case ["choice"]:
                    return _json(self._choice(query))
                case ["paste"]:
                    self._studio = replace(self._studio, project=load_named(self._config_file))
                    return _json(self._choice(query))
                case ["mockup"]:
                    return _json(self._mockup(query))
                case ["thumbnails"]:
                    return _json(self._draw(draw_thumbnails, query))
                case ["mockups", mockup, name] if name in dict(self._mockups).get(mockup, ()):
                    return _file(name, dict(self._mockups)[mockup][name], immutable=True)
        except DitherError as error:
            # An answer like any other: a failing status would fill the browser's console.
            return _json({"error": str(error)})
        return self._static.get(path, NOT_FOUND)

    def close(self) -> None:
        """Stops any of the user's fields that is still being drawn."""
        for queue in self._guarded:
            queue.close()

    def _page(self) -> Response:
        for queue in self._guarded:
            queue.refusals.clear()
        try:
            self._studio = open_studio(self._config_file, self._queues[0])
        except DitherError as error:
            message = f"The site cannot be read. Correct this, and reload the page.\n\n{error}"
            return Response(message.encode(errors="replace"))
        scheme = [*self._studio.schemes.values()][-1]
        hues = [tonal_inks(scheme, degrees)[0] for degrees in range(0, 361, 30)]
        choices = {"groups": GROUPS, "controls": CONTROLS, "parts": PARTS}
        html = render("index.html.jinja", studio=self._studio, hues=hues, **choices)
        return _file("index.html", html.encode(errors="replace"))

    def _choice(self, query: Mapping[str, str]) -> dict[str, object]:
        studio = self._studio
        choice = choose(studio, _options_in(query))
        paste = asdict(studio.written.paste(choice.changes))
        return {"controls": choice.controls, "rotation": choice.rotation, **paste}

    def _mockup(self, query: Mapping[str, str]) -> dict[str, object]:
        mockup = self._draw(draw_mockup, query)
        name = sha256(b"".join(mockup.files.values())).hexdigest()[:16]
        self._mockups.append((name, mockup.files))
        folder = f"/mockups/{name}/"
        settings = choose(self._studio, _options_in(query)).project.settings
        return {
            "folder": folder,
            "assets": f"{folder}{ASSETS}/",
            "images": mockup.images,
            "facts": mockup.facts,
            "kind": f"{settings.names[0]} {settings.layout} {query.get('part') == 'hero'}",
            "moves": settings.motion,
        }

    def _draw(self, draw: Callable[..., Result], query: Mapping[str, str]) -> Result:
        studio = self._studio
        view = values.choice("view", query.get("view", "both"), ["both", *studio.schemes])
        job = partial(
            draw,
            schemes=[scheme for mode, scheme in studio.schemes.items() if view in (mode, "both")],
            has_hero=values.choice("part", query.get("part", "end"), PARTS) == "hero",
        )
        project = choose(studio, _options_in(query)).project
        if "still" in query:
            project = replace(project, settings=replace(project.settings, motion=False))
        is_ours = project.settings.backgrounds[0].field in BUILT_IN
        queues = self._queues if is_ours else self._guarded
        return queues[project.settings.motion].run(job, project)


def _options_in(query: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in query.items() if name not in VIEWING}


def _file(name: str, content: bytes, immutable: bool = False) -> Response:
    content_type = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    return Response(content, content_type, immutable=immutable)


def _json(data: object) -> Response:
    return Response(json.dumps(data).encode(), "application/json")
