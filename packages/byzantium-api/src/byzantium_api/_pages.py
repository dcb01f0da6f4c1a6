"""The web board and the API reference: static files that link to each other by relative URLs."""

import mimetypes
from pathlib import Path
from typing import Final

from litestar import Response, Router, route
from litestar.datastructures import MutableScopeHeaders
from litestar.exceptions import InternalServerException, NotFoundException
from litestar.response.base import ASGIResponse
from litestar.response.file import ASGIFileResponse
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from ._http import AnyRequest, redirect, respond_to_error, security_headers

_HERE: Final = Path(__file__).parent


def page_routes() -> Router:
    # The Windows registry can call a script plain text, which a browser then refuses to run.
    for suffix, media_type in (("js", "text/javascript"), ("css", "text/css")):
        mimetypes.add_type(media_type, f".{suffix}")
    folders = [
        create_static_files_router(name, [_HERE / name], name=name) for name in ("web", "docs")
    ]
    return Router(
        "/",
        route_handlers=[_board, _reference, *folders],
        middleware=[_with_security_headers],
        exception_handlers={InternalServerException: _no_such_file, ValueError: _no_such_file},
    )


@route("/", http_method=["GET", "HEAD"])
async def _board() -> ASGIResponse:
    return _index_page("web")


@route("/docs", http_method=["GET", "HEAD"])
async def _reference(request: AnyRequest) -> ASGIResponse:
    if (request.scope.get("raw_path") or b"").endswith(b"/"):
        # With a slash at its end, the page's relative links would point one level too deep.
        return redirect("../docs", request.scope)
    return _index_page("docs")


def _index_page(folder: str) -> ASGIResponse:
    path = _HERE / folder / "index.html"
    return ASGIFileResponse(
        file_path=path, media_type="text/html", content_disposition_type="inline"
    )


def _no_such_file(request: AnyRequest, _: Exception) -> Response[bytes]:
    """404, in place of Litestar's 500, for a path that is too long or otherwise names no file."""
    return respond_to_error(request, NotFoundException())


def _with_security_headers(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_file(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders.from_message(message)
                headers.update(security_headers(headers.get("content-type", "").partition(";")[0]))
            await send(message)

        await app(scope, receive, send_file)

    return serve
