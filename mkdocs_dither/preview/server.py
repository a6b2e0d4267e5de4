"""Serves HTTP on loopback. It knows nothing of what it serves, and turns no URL into a path."""

import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl

from mkdocs_dither.config.options import values

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8001  # beside `mkdocs serve`
POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'self'"
)


@dataclass(frozen=True)
class Response:
    content: bytes
    content_type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    immutable: bool = False  # whether the URL changes whenever the content does


Respond = Callable[[str, Mapping[str, str]], Response]  # from a path and a query


class Server(ThreadingTCPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use
    daemon_threads = True
    request_queue_size = 64
    respond: Respond

    def __init__(self, port: int) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.port = self.server_address[1]
        self.url = f"http://{LOOPBACK}:{self.port}/"

    def run(self, respond: Respond) -> None:
        self.respond = respond
        self.serve_forever(poll_interval=0.1)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)


def listen(port: int | None) -> Server:
    """Opens the port. None takes the usual one if it is free, and otherwise any."""
    if port is None:
        with suppress(OSError):
            return Server(USUAL_PORT)
    try:
        return Server(port or 0)
    except OSError as error:
        fix = f"{error.strerror}. Choose another, or 0 for any free port."
        raise values.refuse("--port", port or 0, fix) from None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True  # or each body waits 40 ms behind its headers
    server: Server

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if self._is_welcome(path):
            response = self.server.respond(path, dict(parse_qsl(query, keep_blank_values=True)))
        else:
            response = Response(f"Open {self.server.url}".encode(), status=HTTPStatus.FORBIDDEN)
        self.send_response(response.status)
        self.send_header("Content-Type", response.content_type)
        self.send_header("Content-Length", str(len(response.content)))
        self.send_header("Cache-Control", "max-age=3600" if response.immutable else "no-store")
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(response.content)

    def _is_welcome(self, path: str) -> bool:
        """Lets another site link to the page, but not rebind its own name here or ask for work."""
        name, _, port = self.headers.get("Host", "").lower().partition(":")
        is_own_host = name in (LOOPBACK, "localhost") and (port or "80") == str(self.server.port)
        is_own_page = self.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
        is_link = path == "/" and self.headers.get("Sec-Fetch-Dest") == "document"
        return is_own_host and (is_own_page or is_link)

    def log_message(self, format: str, *args: Any) -> None:
        """Logs nothing, as a slider makes dozens of requests a second."""
