"""An ASGI app that is built when it is first called."""

from collections.abc import Callable, Coroutine
from functools import cache
from pkgutil import resolve_name
from typing import Any


def lazy_app(factory: str) -> Callable[[Any, Any, Any], Coroutine[Any, Any, None]]:
    """An ASGI app that calls `factory`, such as `my_host:make_app`, when the server starts.

    By then a command's flags are in the environment, and a process that only imports the module,
    as a worker does, builds nothing. A `ValueError` from the factory stops the server.
    """
    build = cache(lambda: resolve_name(factory)())

    async def app(scope: Any, receive: Any, send: Any) -> None:
        try:
            built = build()
        except ValueError as error:
            if scope["type"] != "lifespan":
                raise
            # A server takes a bare exception to mean that the app has no lifespan, and goes on.
            await receive()
            await send({"type": "lifespan.startup.failed", "message": str(error)})
        else:
            await built(scope, receive, send)

    return app
