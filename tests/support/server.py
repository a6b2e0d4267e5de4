"""A static host on loopback that behaves as real ones do."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, *arguments, prefix, headers, **options):
        self.prefix, self.extra_headers = prefix, headers
        super().__init__(*arguments, **options)

    def translate_path(self, path):
        inside = path.startswith(self.prefix)
        return super().translate_path(path.removeprefix(self.prefix) if inside else "/outside")

    def end_headers(self):
        for name, value in {"Cache-Control": "max-age=600", **self.extra_headers}.items():
            self.send_header(name, value)
        super().end_headers()

    def send_error(self, code, message=None, explain=None):
        page = Path(self.directory, "404.html")
        body = page.read_bytes() if page.exists() else b""
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A browser that closes mid-response is no fault."""


@contextmanager
def serving(folder, prefix="/", headers=None):
    """Yields the URL of `folder`, which need not exist yet, with a trailing slash."""
    handler = partial(Handler, directory=str(folder), prefix=prefix, headers=headers or {})
    with Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=partial(server.serve_forever, 0.02), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
