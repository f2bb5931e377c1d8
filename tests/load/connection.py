"""A keep-alive HTTP connection to loopback. It does very little, since it shares the cores."""

import asyncio
import gzip
import json
import re
from typing import NamedTuple
from urllib.parse import urlencode

HOST = "127.0.0.1"
_CSRF_SECRET = "x" * 32
_LENGTH = re.compile(rb"\r\ncontent-length: (\d+)")
_VERSION = re.compile(rb'data: {"version": (\d+)')
_REFUSED_OR_ENDED = re.compile(rb"\AHTTP/1.1 [^2]|(\A|\r\n)0\r\n\r\n")
_BROWSER = (
    "User-Agent: Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile\r\n"
    "Accept: */*\r\nAccept-Encoding: gzip, deflate\r\n"
)


class Reply(NamedTuple):
    status: int
    head: bytes  # in lower case
    body: bytes

    @property
    def content(self):
        return gzip.decompress(self.body) if b"content-encoding: gzip" in self.head else self.body

    def json(self):
        return json.loads(self.content)


class Browser(NamedTuple):
    """Writes requests as bytes, with the headers that a phone sends."""

    cookie: str = ""
    language: str = "en-IN,en;q=0.9"

    def get(self, path, headers=""):
        return self._request("GET", path, headers)

    def poll(self, path):
        htmx = f"HX-Request: true\r\nHX-Trigger: board\r\nHX-Current-URL: http://{HOST}/\r\n"
        return self.get(path, htmx)

    def post(self, path, fields):
        body = urlencode({"csrfmiddlewaretoken": _CSRF_SECRET, **fields})
        return self._with_body(path, "application/x-www-form-urlencoded", body)

    def post_json(self, path, data):
        return self._with_body(path, "application/json", json.dumps(data))

    def _with_body(self, path, kind, body):
        headers = f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n"
        return self._request("POST", path, headers, body)

    def _request(self, method, path, headers, body=""):
        if self.cookie:
            headers += f"Cookie: csrftoken={_CSRF_SECRET}; browser={self.cookie}\r\n"
        start = f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\nAccept-Language: {self.language}\r\n"
        return f"{start}{_BROWSER}{headers}\r\n{body}".encode()


class Connection:
    """One request at a time. Like a browser, it connects again after the server has hung up."""

    def __init__(self, port):
        self.port, self._wire = port, None

    async def send(self, request):
        if self._wire is None or self._wire.transport.is_closing():
            loop = asyncio.get_running_loop()
            _, self._wire = await loop.create_connection(_Wire, HOST, self.port)
        return await self._wire.send(request)

    def close(self):
        if self._wire:
            self._wire.transport.close()


class EventStream(asyncio.Protocol):
    """Calls `on_version` for each event, and `on_end` if the server refuses or ends the stream."""

    def __init__(self, request, on_version, on_end):
        self._request, self._on_version, self._on_end = request, on_version, on_end
        self._unread = b""

    def connection_made(self, transport):
        transport.write(self._request)

    def data_received(self, data):
        if _REFUSED_OR_ENDED.search(data):
            self._on_end()
        *events, self._unread = (self._unread + data).split(b"\n\n")
        for version in _VERSION.findall(b"".join(events)):
            self._on_version(int(version))

    def connection_lost(self, error):
        self._on_end()


class _Wire(asyncio.Protocol):
    def connection_made(self, transport):
        self.transport, self._received, self._reply = transport, b"", None

    def send(self, request):
        self._reply = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self._reply

    def data_received(self, data):
        self._received += data
        head, whole, body = self._received.partition(b"\r\n\r\n")
        head = head.lower()
        length = _LENGTH.search(head)
        if whole and len(body) >= (int(length[1]) if length else 0) and not self._reply.done():
            self._received = b""
            self._reply.set_result(Reply(int(head[9:12]), head, body))

    def connection_lost(self, error):
        if self._reply and not self._reply.done():
            self._reply.set_exception(error or ConnectionResetError("The server hung up."))
