"""A loopback server for trying a site. Like GitHub Pages, it gzips and answers with 404.html."""

import gzip
import mimetypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

# Built in, because the system's table calls .js plain text on some Windows machines.
TYPES = mimetypes.MimeTypes()


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, *connection: Any, folder: Path, prefix: str) -> None:
        self.folder, self.prefix = folder, prefix
        with suppress(ConnectionError):  # a browser may hang up at any time
            super().__init__(*connection)

    def do_GET(self) -> None:
        path = self.find(unquote(urlsplit(self.path).path))
        status = HTTPStatus.OK if path else HTTPStatus.NOT_FOUND
        path = path or self.find(self.prefix + "404.html")
        if path is None:
            self.send_error(status)
            return
        body = path.read_bytes()
        # Everything but the pages and the service worker is in a folder named by its content.
        lasting = path.suffix != ".html" and path.parent != self.folder
        self.send_response(status)
        self.send_header("Content-Type", TYPES.guess_type(path)[0] or "application/octet-stream")
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body, compresslevel=6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600" if lasting else "no-cache")
        self.end_headers()
        self.send_body(body)

    def find(self, address: str) -> Path | None:
        if not address.startswith(self.prefix) or "\0" in address:
            return None
        name = address.removeprefix(self.prefix) + ("index.html" if address.endswith("/") else "")
        path = (self.folder / name).resolve()
        return path if path.is_relative_to(self.folder) and path.is_file() else None

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet: a page asks for dozens of files."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def serving(
    folder: Path, prefix: str = "/", port: int = 0, handler: type[SiteHandler] = SiteHandler
) -> Iterator[str]:
    """Serve `folder` under `prefix` from a background thread, and yield its address."""
    make_handler = partial(handler, folder=folder.resolve(), prefix=prefix)
    with SiteServer(("127.0.0.1", port), make_handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
