"""The web board and the API reference: static files that link to each other by relative URLs."""

from pathlib import Path
from typing import Final

from litestar import get
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse

from .requests import AnyRequest
from .responses import redirect, reply

_PACKAGE: Final = Path(__file__).parent.parent
_MEDIA_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def page_routes() -> list[HTTPRouteHandler]:
    """Only the files that are listed here can be served, whatever path a request names."""
    files = {
        f"/{file.relative_to(_PACKAGE).as_posix()}": file
        for folder in ("web", "docs")
        for file in (_PACKAGE / folder).rglob("*")
        if file.suffix in _MEDIA_TYPES
    }
    files |= {"/": files["/web/index.html"], "/docs": files["/docs/index.html"]}

    @get(["/", "/docs", "/web/{file:path}", "/docs/{file:path}"])
    async def page(request: AnyRequest) -> ASGIResponse:
        if (request.scope.get("raw_path") or b"").endswith(b"/docs/"):
            # With a slash at its end, the page's relative links would point one level too deep.
            return redirect("../docs", request.scope)
        if not (file := files.get(request.scope["path"])):
            raise NotFoundException
        return reply(file.read_bytes(), _MEDIA_TYPES[file.suffix])

    return [page]
