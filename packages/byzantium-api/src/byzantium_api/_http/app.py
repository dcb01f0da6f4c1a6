"""The Litestar app of the API and the web board."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

from litestar import Litestar
from litestar.config.compression import CompressionConfig
from litestar.config.cors import CORSConfig
from litestar.plugins import InitPlugin
from litestar.types import ControllerRouterHandler

from .._core import limits
from .._settings import Settings
from .documents import document_routes
from .gauges import ReadGauges
from .health import health_routes
from .middleware import add_vary, before_routing, with_etags
from .pages import page_routes
from .plugin import ByzantiumPlugin
from .responses import respond_to_error


def create_app(
    settings: Settings,
    routes: Sequence[ControllerRouterHandler] = (),
    lifespan: Sequence[Callable[[Litestar], AbstractAsyncContextManager[None]]] = (),
    *,
    ready: Callable[[Litestar], Awaitable[object]] | None = None,
    gauges: ReadGauges | None = None,
    **options: Any,
) -> Litestar:
    """Build the app of the API and the web board, with any more `routes` and `lifespan` managers.

    Added routes share the path prefix, CORS, compression, ETags, body limit and problem documents.
    `/ready` awaits `ready`, which raises a 503 if the app cannot serve, and `/metrics` adds what
    `gauges` returns. Other keywords, such as `guards`, go to Litestar. `plugins`, `middleware`,
    `before_send` and `exception_handlers` are added to ours, and any other replaces our value.
    """
    plugin = ByzantiumPlugin(settings)
    plugins: list[InitPlugin] = [plugin]
    if settings.metrics:
        from .metrics import MetricsPlugin  # Importing Prometheus costs time and memory.

        plugins.append(MetricsPlugin(plugin.service, gauges))
    origins = ["*"] if settings.cors_origins is None else list(settings.cors_origins)
    defaults: dict[str, Any] = {
        "cors_config": CORSConfig(origins, expose_headers=["ETag", "Retry-After"], max_age=7200),
        # It runs on the event loop, where a higher level would cost more than it saves.
        "compression_config": CompressionConfig("gzip", gzip_compress_level=1),
        "request_max_body_size": limits.MAX_BYTES,
        "debug": False,
        "logging_config": None,  # Litestar would log an error's message, which can hold a state.
        "openapi_config": None,
    }
    app = Litestar(
        [*page_routes(), *document_routes(), *health_routes(plugin.service, ready), *routes],
        lifespan=lifespan,
        plugins=[*plugins, *options.pop("plugins", ())],
        middleware=[*options.pop("middleware", ()), with_etags],
        before_send=[add_vary, *options.pop("before_send", ())],
        exception_handlers={Exception: respond_to_error, **options.pop("exception_handlers", {})},
        **defaults | options,
    )
    # Litestar's `middleware` runs only once a route has been chosen.
    app.asgi_handler = before_routing(app.asgi_handler, settings.root_path)
    return app


def app_from_environment() -> Litestar:
    return create_app(Settings.from_environment())
