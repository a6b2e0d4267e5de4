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
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from http import HTTPStatus
from itertools import count
from mimetypes import MimeTypes
from pathlib import Path
from threading import Thread
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, unquote

from mkdocs_dither.colour.inks.tonal import tonal_inks
from mkdocs_dither.colour.schemes.scheme import SkyChoice, to_hex
from mkdocs_dither.config.options import values
from mkdocs_dither.errors import DitherError
from mkdocs_dither.fields.catalog import BUILT_IN
from mkdocs_dither.layouts.layer.picture import Picture
from mkdocs_dither.preview.choices import CONTROLS, Choice, Place, deal, with_choices
from mkdocs_dither.preview.draft import Draft
from mkdocs_dither.preview.drawing import (
    DrawnPage,
    colours_of,
    draw_card,
    draw_page,
    draw_tile,
    subject_of,
)
from mkdocs_dither.preview.follower import Follower
from mkdocs_dither.preview.server import Request, Response
from mkdocs_dither.preview.site import Site
from mkdocs_dither.preview.snippets import snippets_of
from mkdocs_dither.preview.worker import Result, StoppedError, Worker

STILL_SECONDS, LOOP_SECONDS = 10, 60  # how long a user's own field may take
STATE_SECONDS = 25  # then the page asks again, so that no connection is held for ever
PLACES = 12
PAGES_KEPT = 8
OWN_FILES = {f"/_dither/{path.name}": path for path in (Path(__file__).parent / "page").iterdir()}
NOT_FOUND = Response(b"Not found", status=HTTPStatus.NOT_FOUND)

_types = MimeTypes()  # Python's own table; the module's would take whatever Windows says
_types.add_type("image/webp", ".webp")


class View(NamedTuple):
    """What a request asks about."""

    untouched: Draft
    choices: list[Choice]
    path: str  # of the page in view
    query: dict[str, str]

    @property
    def draft(self) -> Draft:
        return with_choices(self.untouched, self.choices)


class App:
    def __init__(self, config_file: str | None, say: Callable[[str], None]) -> None:
        self._follower = Follower(config_file, say)
        # One each, so that neither the sheet nor the slow baking of motion holds up the page.
        self._workers = {"page": Worker(), "sheet": Worker(), "motion": Worker()}
        self._untouched: Draft | None = None
        self._stopped: dict[str, str] = {}  # why, by field, so that none is waited for twice
        self._drawn: deque[tuple[str, DrawnPage]] = deque(maxlen=PAGES_KEPT)
        self._numbers = count()
        Thread(target=self._warm_up, daemon=True).start()

    def respond(self, request: Request) -> Response:
        pairs = parse_qsl(request.query)
        answers = {
            "/_dither/page": self._page,
            "/_dither/sheet": self._sheet,
            "/_dither/card": self._card,
        }
        if request.path == "/" and not request.is_from_a_page:
            return _file(OWN_FILES["/_dither/index.html"])
        if request.path in OWN_FILES:
            return _file(OWN_FILES[request.path])
        try:
            if request.path == "/_dither/state":
                return _json(self._state(dict(pairs)))
            if request.path in answers:
                return _json(answers[request.path](self._view(pairs)))
        except DitherError as error:
            # An answer like any other: a failing status would fill the browser's console.
            return _json({"error": str(error)})
        return self._site_file(request)

    def close(self) -> None:
        for worker in self._workers.values():
            worker.close()
        self._follower.close()

    def _warm_up(self) -> None:
        """Has the workers import the drawing code while the site is being built."""
        for name in ("page", "sheet"):
            with suppress(DitherError):
                self._workers[name].call(partial(str, draw_page))

    def _state(self, query: dict[str, str]) -> dict[str, object]:
        known = values.whole("after", query.get("after", -1), -1, 2**32)
        state = self._follower.state_after(known, STATE_SECONDS)
        return {"version": state.version, "building": state.is_building, "fault": state.error}

    def _view(self, pairs: list[tuple[str, str]]) -> View:
        state, untouched = self._follower.state, self._untouched
        if not state.site:
            raise DitherError(state.error or "The site is being built.")
        if not untouched or untouched.site is not state.site:
            self._untouched = untouched = Draft(state.site, state.site.project.options)
            self._stopped.clear()
        choices = [Choice.read(text) for name, text in pairs if name == "set"]
        query = dict(pairs)
        return View(untouched, choices, _page_at(state.site, query.get("page", "")), query)

    def _page(self, view: View) -> dict[str, object]:
        site, draft = view.untouched.site, view.draft
        answer: dict[str, object] = {
            "page": view.path,
            "address": site.mount + quote(view.path),
            "site_name": site.project.name,
            "site_url": site.project.site_url,
            "changes": [snippet._asdict() for snippet in snippets_of(draft)],
        }
        if view.path not in site.pages:  # a redirect, or HTML that the generator only copied
            return answer
        subject, may_move = subject_of(draft, view.path), "moving" in view.query
        job = partial(draw_page, subject, may_move)
        drawn = self._run("motion" if may_move else "page", job, draft.picture_on(view.path))
        self._drawn.appendleft((number := str(next(self._numbers)), drawn))
        return answer | {
            "number": number,
            "source": subject.page.name,
            "schemes": [asdict(scheme) for scheme in drawn.colours.schemes],
            "controls": _controls(view, drawn.has_hero),
            "moves": drawn.moves,
            "notes": list(dict.fromkeys([*site.project.notes, *site.notes, *drawn.notes])),
        }

    def _card(self, view: View) -> dict[str, str]:
        if view.path not in view.untouched.site.pages:
            return {"note": "This file is not one of the site's pages, so it has no card."}
        subject = subject_of(view.draft, view.path)
        return self._run("sheet", partial(draw_card, subject), view.draft.picture_on(view.path))

    def _sheet(self, view: View) -> dict[str, object]:
        """Draws what the page would show for each place. The first tile is the page's own."""
        if view.path not in view.untouched.site.pages or not view.draft.picture_on(view.path):
            return {"places": []}
        path = view.path
        picked = [each for each in view.choices if (each.name, each.page) == ("place", path)]
        draft = view._replace(choices=[each for each in view.choices if each not in picked]).draft
        places = deal(view.query.get("shuffle", ""), PLACES - 1)
        if picked and (place := Place.read(picked[0].value)) not in places:
            places[0] = place  # it was picked from an earlier sheet

        subject = subject_of(draft, path)
        schemes = self._workers["sheet"].call(partial(colours_of, subject)).schemes
        scheme = min(schemes, key=lambda each: each.mode != view.query.get("mode"))
        sky: SkyChoice | None = "day"  # which is the page's own ground, as under its landscape
        if hero := subject.page.art.request.hero:
            sky = hero.sky
        elif draft.in_force(path, "strip").layout == "wallpaper":
            sky = None

        def tile(place: Place | None) -> dict[str, str]:
            picture = (draft.with_place(path, place.entry) if place else draft).picture_on(path)
            assert picture
            words = {"value": str(place or ""), "label": place.label if place else "as it is"}
            with suppress(DitherError):  # the page tells what is wrong, once this is picked
                return words | self._run("sheet", partial(draw_tile, picture, scheme, sky), picture)
            return words

        hues = [to_hex(tonal_inks(scheme, degrees)[0]) for degrees in range(0, 361, 30)]
        return {"places": [tile(place) for place in (None, *places)], "hues": hues}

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

    def _site_file(self, request: Request) -> Response:
        if not (site := self._follower.state.site):
            return NOT_FOUND
        name = _inside(site, request.path)
        # Two tabs may show different choices. A page has its number, and a stylesheet its digest.
        for number, drawn in sorted(self._drawn, key=lambda each: not _is_for(request, *each)):
            if name in drawn.files and (name not in site.pages or _is_for(request, number, drawn)):
                return _file(Path(name), drawn.files[name])
        return next(map(_file, _files_at(site, name)), NOT_FOUND)


def _is_for(request: Request, number: str, drawn: DrawnPage) -> bool:
    query = dict(parse_qsl(request.query))
    digest = f"?v={query.get('v')}".encode()
    return query.get("dither") == number or any(
        digest in content for name, content in drawn.files.items() if name.endswith(".html")
    )


def _controls(view: View, has_hero: bool) -> dict[str, Any]:
    """Gives the value in force of each control that applies to the page."""
    draft, path = view.draft, view.path
    if not draft.picture_on(path):
        return {}
    settings = draft.in_force(path, "sky" if has_hero else "strip")
    controls = {name: getattr(settings, name) for name in CONTROLS}
    if settings.layout != "wallpaper":
        del controls["contrast"]
    if draft.takes_hero(path):
        hero = draft.planned(path)[1].art.request.hero
        is_added = hero and not view.untouched.planned(path)[1].art.request.hero
        if is_added or not has_hero:  # to take away one that the user wrote is no choice of a look
            controls["hero"] = bool(hero)
        if has_hero:
            controls["sky"] = hero.sky if hero else "auto"
    return controls


def _inside(site: Site, url_path: str) -> str:
    return unquote(url_path.removeprefix(site.mount)).lstrip("/")


def _page_at(site: Site, url_path: str) -> str:
    if not url_path:
        return site.home
    for file in _files_at(site, _inside(site, url_path)):
        return file.relative_to(site.folder).as_posix()
    if "404.html" in site.pages:
        return "404.html"
    raise DitherError(f"The site has no page at {url_path}.")


def _files_at(site: Site, name: str) -> Iterator[Path]:
    """Yields the files that a host would serve for it. None is hidden, or lies outside the site."""
    for each in (name, f"{name}/index.html", f"{name}.html"):
        with suppress(OSError, ValueError, RuntimeError):
            file = (site.folder / each.lstrip("/")).resolve(strict=True)
            parts = file.relative_to(site.folder).parts
            if file.is_file() and not any(part.startswith(".") for part in parts):
                yield file


def _file(path: Path, content: bytes | None = None) -> Response:
    content_type = _types.guess_type(path.name)[0] or "application/octet-stream"
    return Response(path.read_bytes() if content is None else content, content_type)


def _json(data: object) -> Response:
    return Response(json.dumps(data).encode(), "application/json")
