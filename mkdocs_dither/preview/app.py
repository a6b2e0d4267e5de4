"""Answers the preview's URLs.

/                 the preview's own page
/_dither/state    waits for the next build to start or to end
/_dither/page     draws the page in view, and answers with its address, its controls and its changes
/_dither/sheet    the places that could stand on that page
/_dither/card     its card
anything else     a file of a recently drawn page, or else of the built site

`page`, `sheet` and `card` take the query of the preview's own address: `page`, and each `set`.
"""

import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from http import HTTPStatus
from mimetypes import MimeTypes
from pathlib import Path
from secrets import token_hex
from threading import Thread
from typing import NamedTuple
from urllib.parse import parse_qsl, quote

from mkdocs_dither.colour.inks.tonal import tonal_inks
from mkdocs_dither.colour.scheme import to_hex
from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.layouts.layer.picture import Picture
from mkdocs_dither.preview import drawing
from mkdocs_dither.preview.choices import Choice, Place, controls_of, deal, with_choices
from mkdocs_dither.preview.draft import Draft
from mkdocs_dither.preview.editing import with_place
from mkdocs_dither.preview.follower import Follower
from mkdocs_dither.preview.server import Request, Response
from mkdocs_dither.preview.snippets import snippets_of
from mkdocs_dither.preview.worker import Result, StoppedError, Worker

STILL_SECONDS, LOOP_SECONDS = 10, 60  # how long a user's own field may take
PLACES = 12
PAGES_KEPT = 8
OWN_FILES = {f"/_dither/{path.name}": path for path in (Path(__file__).parent / "page").iterdir()}

_types = MimeTypes()  # Python's own table; the module's would take whatever Windows says
_types.add_type("image/webp", ".webp")


class Question(NamedTuple):
    untouched: Draft
    choices: list[Choice]
    path: str  # of the page in view
    query: dict[str, str]


class App:
    def __init__(self, config_file: str | None, say: Callable[[str], None]) -> None:
        self._follower = Follower(config_file, say)
        # One each, so that neither the sheet nor the slow baking of motion holds up the page.
        self._workers = {"page": Worker(), "sheet": Worker(), "motion": Worker()}
        self._untouched: Draft | None = None
        self._stopped: dict[str, str] = {}  # why, by field, so that none is waited for twice
        self._drawn: deque[tuple[str, dict[str, bytes]]] = deque(maxlen=PAGES_KEPT)  # newest first
        Thread(target=self._warm_up, daemon=True).start()

    def respond(self, request: Request) -> Response:
        try:
            match request.path:
                case "/" if not request.is_from_a_page:
                    return _file(OWN_FILES["/_dither/index.html"])
                case "/_dither/state":
                    state = self._follower.state_after(request.query.removeprefix("after="))
                    return _json({**state._asdict(), "site": None})
                case "/_dither/page":
                    return _json(self._page(self._question(request)))
                case "/_dither/sheet":
                    return _json(self._sheet(self._question(request)))
                case "/_dither/card":
                    return _json(self._card(self._question(request)))
        except DitherError as error:
            # An answer like any other: a failing status would fill the browser's console.
            return _json({"error": str(error)})
        if request.path in OWN_FILES:
            return _file(OWN_FILES[request.path])
        return self._site_file(request) or Response(b"Not found", status=HTTPStatus.NOT_FOUND)

    def close(self) -> None:
        for worker in self._workers.values():
            worker.close()
        self._follower.close()

    def _warm_up(self) -> None:
        """Has the workers import the drawing code while the site is being built."""
        for name in ("page", "sheet"):
            with suppress(DitherError):
                self._workers[name].call(partial(str, drawing.draw_page))

    def _question(self, request: Request) -> Question:
        site, untouched = self._follower.state.site, self._untouched
        if not site:
            raise DitherError(self._follower.state.fault or "The site is being built.")
        if not untouched or untouched.site is not site:
            self._untouched = untouched = Draft(site, site.project.options)
            self._stopped.clear()
        pairs = parse_qsl(request.query)
        choices = [Choice.read(text) for name, text in pairs if name == "set"]
        return Question(untouched, choices, site.page_at(dict(pairs).get("page", "")), dict(pairs))

    def _page(self, question: Question) -> dict[str, object]:
        site, path = question.untouched.site, question.path
        draft = with_choices(question.untouched, question.choices)
        answer: dict[str, object] = {
            "page": path,
            "address": site.mount + quote(path),
            "site_name": site.project.name,
            "site_url": site.project.site_url,
            "changes": [snippet._asdict() for snippet in snippets_of(draft)],
        }
        if path not in site.pages:  # a redirect, or HTML that the generator only copied
            return answer
        subject, only_mode = drawing.subject_of(draft, path), question.query.get("only", "")
        picture = draft.picture_on(path)
        moves = picture is not None and picture.key in subject.plan.moving
        job = partial(drawing.draw_page, subject, only_mode)
        drawn = self._run("motion" if moves and not only_mode else "page", job, picture)
        self._drawn.appendleft((name := token_hex(4), drawn.files))
        return answer | {
            "drawing": name,
            "source": site.pages[path].name,
            "schemes": [asdict(scheme) for scheme in drawn.colours.schemes],
            "controls": controls_of(draft, path, drawn.has_hero),
            "moves": moves,
            "notes": list(dict.fromkeys([*site.project.notes, *site.notes, *drawn.notes])),
        }

    def _card(self, question: Question) -> dict[str, str]:
        draft, path = with_choices(question.untouched, question.choices), question.path
        if not (picture := draft.picture_on(path)):
            return {"note": "A page with no art has no card."}
        return self._run(
            "sheet", partial(drawing.draw_card, drawing.subject_of(draft, path)), picture
        )

    def _sheet(self, question: Question) -> dict[str, object]:
        """Draws what the page would show for each place. The first tile is the page's own."""
        untouched, choices, path, query = question
        picked = [each for each in choices if (each.name, each.page) == ("place", path)]
        draft = with_choices(untouched, [each for each in choices if each not in picked])
        if not draft.picture_on(path):
            return {"places": []}
        places = deal(query.get("shuffle", ""), PLACES - 1)
        if picked and (place := Place.read(picked[0].value)) not in places:
            places[0] = place  # it was picked from an earlier sheet

        subject = drawing.subject_of(draft, path)
        schemes = self._workers["sheet"].call(partial(drawing.colours_of, subject)).schemes
        scheme = next((each for each in schemes if each.mode == query.get("mode")), schemes[0])
        hero, layout = subject.page.art.request.hero, draft.in_force(path, in_hero=False).layout

        def tile(value: str, label: str, picture: Picture | None) -> dict[str, str]:
            assert picture
            job = partial(drawing.draw_tile, picture, scheme, hero.sky if hero else None, layout)
            with suppress(DitherError):  # the page tells what is wrong, once this is picked
                return {"value": value, "label": label, **self._run("sheet", job, picture)}
            return {"value": value, "label": label}

        tiles = [tile("", "as it is", draft.picture_on(path))]
        for place in places:
            picture = with_place(draft, path, place.entry).picture_on(path)
            tiles.append(tile(str(place), place.label, picture))
        hues = [to_hex(tonal_inks(scheme, degrees)[0]) for degrees in range(0, 361, 30)]
        return {"places": tiles, "hues": hues}

    def _run(self, worker: str, job: Callable[[], Result], picture: Picture | None) -> Result:
        """Runs a job that draws the picture. A user's own field has a time limit."""
        if not picture or picture.entry.field in BUILT_IN:
            return self._workers[worker].call(job)
        field = picture.entry.field
        if field not in self._stopped:
            try:
                seconds = LOOP_SECONDS if worker == "motion" else STILL_SECONDS
                return self._workers[worker].call(job, seconds)
            except StoppedError as error:
                self._stopped[field] = f"background `{picture.name}`: {error}"
        raise DitherError(self._stopped[field])

    def _site_file(self, request: Request) -> Response | None:
        if not (site := self._follower.state.site):
            return None
        name = site.name_at(request.path)
        # Two tabs may show different choices. A frame's address names its drawing, and an image,
        # which a stylesheet asks for, has the same content in any.
        own = [files for key, files in list(self._drawn) if key in request.query + request.referrer]
        others = [] if name in site.pages else [files for _, files in list(self._drawn)]
        for files in (*own, *others):
            if name in files:
                return _file(Path(name), files[name])
        return _file(file) if (file := site.file_at(request.path)) else None


def _file(path: Path, content: bytes | None = None) -> Response:
    content_type = _types.guess_type(path.name)[0] or "application/octet-stream"
    return Response(path.read_bytes() if content is None else content, content_type)


def _json(data: object) -> Response:
    return Response(json.dumps(data).encode(), "application/json")
