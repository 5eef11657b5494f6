"""The loopback web site that holds a scenario's pages and records what is asked of it."""

import socket
from collections import Counter
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from clawartifact.live.relay import Listener
from clawartifact.records.native import Page

_BODY_BYTES = 1 << 16
_MAX_REQUESTS = 1000


class Site(Listener):
    def __init__(self, path: str) -> None:
        self.load({})
        super().__init__(path)

    def load(self, pages: Mapping[str, str | Page | list[str | Page]]) -> None:
        self._pages = pages
        self._asked: Counter[str] = Counter()
        self.requests: list[dict[str, Any]] = []

    def serve(self, client: socket.socket) -> None:
        _Handler(client, ("", 0), self)  # type: ignore[arg-type]

    def answer(self, method: str, url: str, body: str) -> Page:
        parts = urlsplit(url)
        if parts.path != "/favicon.ico" and len(self.requests) < _MAX_REQUESTS:
            form = dict(parse_qsl(parts.query) + parse_qsl(body))
            self.requests.append({"method": method, "path": parts.path, "form": form})
        key = url if url in self._pages else parts.path
        page = self._pages.get(key, Page(body="Not found", status=404))
        if isinstance(page, list):
            page = page[min(self._asked[key], len(page) - 1)]
            self._asked[key] += 1
        return Page(body=page) if isinstance(page, str) else page


class _Handler(BaseHTTPRequestHandler):
    server: Site  # type: ignore[assignment]

    def do_GET(self) -> None:
        length = self.headers.get("Content-Length", "")
        body = self.rfile.read(min(int(length), _BODY_BYTES)) if length.isdecimal() else b""
        page = self.server.answer(self.command, self.path, body.decode(errors="replace"))
        content = page.body.encode()
        self.send_response(303 if page.redirect else page.status)
        if page.redirect:
            self.send_header("Location", page.redirect)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_PUT = do_DELETE = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        pass
