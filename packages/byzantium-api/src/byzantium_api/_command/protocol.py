"""uvicorn's quickest HTTP/1.1 protocol, mended for requests that offer an upgrade."""

import sys

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class NoUpgradeProtocol(HttpToolsProtocol):
    """Ignores `Upgrade`, which `curl --http2` and Java's HttpClient send on plain http.

    httptools stops at the end of such a request's headers, and uvicorn then drops its body. This
    parses the request again without that header. The h11 protocol needs no mending, but serves a
    third fewer requests.
    """

    _parsed: int | None = None
    """How much of the data was parsed when an upgrade stopped the parser."""

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        while self._parsed is not None:
            lines = [b"%s %s HTTP/%s" % self._request_line()]
            lines += [b": ".join(each) for each in self.headers if each[0] != b"upgrade"]
            data = b"\r\n".join([*lines, b"", data[self._parsed :]])
            self.parser, self._parsed = httptools.HttpRequestParser(self), None
            super().data_received(data)

    def _request_line(self) -> tuple[bytes, bytes, bytes]:
        return self.parser.get_method(), self.url, self.parser.get_http_version().encode()

    def _should_upgrade(self) -> bool:
        return any(name == b"upgrade" for name, _ in self.headers)

    def handle_websocket_upgrade(self) -> None:
        stop = sys.exception()
        assert isinstance(stop, httptools.HttpParserUpgrade)
        self._parsed = stop.args[0]
