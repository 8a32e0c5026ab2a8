"""A loopback server for trying a site. Like GitHub Pages, it gzips and answers with 404.html."""

import gzip
import mimetypes
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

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
        address, mark, query = self.path.partition("?")
        path = self.find(unquote(address))
        if path is None and not address.endswith("/") and self.find(unquote(address) + "/"):
            self.redirect(f"{address}/{mark}{query}")
            return
        status = HTTPStatus.OK if path else HTTPStatus.NOT_FOUND
        path = path or self.find(self.prefix + "404.html")
        if path is None:
            self.send_error(status)
            return
        body = path.read_bytes()
        # Everything but the pages and the service worker is in a folder named by its content.
        lasting = path.suffix != ".html" and path.parent != self.folder
        self.send_response(status)
        kind = TYPES.guess_type(path)[0] or "application/octet-stream"
        self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body, compresslevel=6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600" if lasting else "no-cache")
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def redirect(self, address: str) -> None:
        self.send_response(HTTPStatus.MOVED_PERMANENTLY)
        self.send_header("Location", address)
        self.send_header("Content-Length", "0")
        self.send_header("Cache-Control", "no-cache")  # the port may serve another site tomorrow
        self.end_headers()

    def find(self, address: str) -> Path | None:
        """A readable file in the folder, but no hidden one, such as those of .git."""
        if not address.startswith(self.prefix) or "/." in address or "\\" in address:
            return None
        name = address.removeprefix(self.prefix) + ("index.html" if address.endswith("/") else "")
        with suppress(OSError, ValueError, RuntimeError):  # too long, outside, or a loop of links
            path = (self.folder / name).resolve()
            is_hidden = any(part[0] == "." for part in path.relative_to(self.folder).parts)
            if path.is_file() and os.access(path, os.R_OK) and not is_hidden:
                return path
        return None

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet: a page asks for dozens of files."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # there, it lets two servers have one port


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
