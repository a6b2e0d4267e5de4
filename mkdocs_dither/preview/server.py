"""Serves HTTP on loopback, to the user's own browser alone. It knows nothing of what it serves."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any, NamedTuple

from mkdocs_dither.config.options import values

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8001  # beside `mkdocs serve`


class Request(NamedTuple):
    path: str  # still quoted
    query: str
    referrer: str
    is_from_a_page: bool  # a frame or a script asks, and not the address bar


class Response(NamedTuple):
    content: bytes
    content_type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK


class Server(ThreadingTCPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is in use
    daemon_threads = True
    request_queue_size = 64
    respond: Callable[[Request], Response]

    def __init__(self, port: int) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.port = self.server_address[1]
        self.url = f"http://{LOOPBACK}:{self.port}/"

    def run(self, respond: Callable[[Request], Response]) -> None:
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
            is_from_a_page = self.headers.get("Sec-Fetch-Dest", "document") != "document"
            referrer = self.headers.get("Referer", "")
            response = self.server.respond(Request(path, query, referrer, is_from_a_page))
        else:
            response = Response(f"Open {self.server.url}".encode(), status=HTTPStatus.FORBIDDEN)
        self.send_response(response.status)
        self.send_header("Content-Type", response.content_type)
        self.send_header("Content-Length", str(len(response.content)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Security-Policy", "frame-ancestors 'self'")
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
