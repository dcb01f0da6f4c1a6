"""The Litestar app: the API's, with the routes of rooms and their background work added."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from functools import partial
from importlib.resources import files
from typing import Any, Final

import msgspec
from litestar import Litestar, MediaType, Request, route
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import Guard, Message, Scope

from byzantium_api import hosting
from byzantium_api.hosting import Gauge, contract_route
from byzantium_api.service import ProblemError, Service

from ._contract.answers import RoomsOffered
from ._database import open_database
from ._games import GAMES
from ._guards import OriginGuard, RateLimit, refuse_preflight_for_same_origin
from ._problems import unavailable
from ._reading import read_request
from ._rooms import ROOM_ID, Rooms
from ._routes import PREFIX, ROUTES, Route
from ._running import running
from ._settings import RoomSettings
from ._store import Store

QUEUE: Final = 64
"""Undos that may wait for a worker. Bots queue among themselves, and take two places at most."""
_HEADERS: Final = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
_ROOM_URL: Final = re.compile(rf"({PREFIX}/\w+/)[^/?\s]+([^?\s]*)\S*")


def app_from_environment() -> Litestar:
    return create_app(hosting.Settings.from_environment(), RoomSettings.from_environment())


def create_app(api_settings: hosting.Settings, settings: RoomSettings) -> Litestar:
    same_site, rate_limit = OriginGuard(api_settings), RateLimit(settings.rate_limit)

    def guards(each: Route) -> list[Guard]:
        if each.name in ("create", "rematch"):
            return [same_site.check, rate_limit.check]
        return [same_site.check] if each.body else []

    handlers = [
        _offered,
        contract_route(f"{PREFIX}/openapi.json", _committed_contract),
        *(_room_route(each, guards(each)) for each in ROUTES),
    ]
    return hosting.create_app(
        api_settings,
        handlers,
        [partial(_lifespan, settings)],
        ready=_check_database,
        gauges=_gauges,
        before_send=[_announce_rooms, refuse_preflight_for_same_origin],
    )


def _room_route(each: Route, guards: list[Guard]) -> HTTPRouteHandler:
    path = each.path.replace("{id}", "{id:str}")

    @route(path, http_method="POST" if each.body else "GET", guards=guards)
    async def answer(request: Request[Any, Any, Any]) -> ASGIResponse:
        call, store = await read_request(request, each), _store(request.app)
        # A request that waits for a move is meant to take long.
        async with nullcontext() if call.fields.get("wait") else store.request_deadline():
            return _reply(await each.handler(request.app.state.host, call))

    return answer


def _store(app: Litestar) -> Store:
    store: Store | None = app.state.get("store")
    if store is None:
        detail = (
            "The app's ASGI lifespan has not been run, so its database is not open. An app that "
            "mounts it, or a test, must run that lifespan."
        )
        raise unavailable("lifespan_not_run", detail)
    return store


async def _check_database(app: Litestar) -> None:
    await _store(app).probe()


async def _gauges(app: Litestar) -> list[Gauge]:
    if "host" not in app.state:
        return []
    rooms: Rooms = app.state.host.rooms
    gauges = hosting.service_gauges(rooms.service, "rooms")
    gauges.append(Gauge("watchers", "Requests that wait for a move.", len(rooms.watchers)))
    with suppress(ProblemError):  # The rest matter most while the database is away.
        gauges.append(Gauge("rooms", "Stored rooms.", await rooms.store.count(), is_shared=True))
    return gauges


@route(PREFIX, http_method="GET")
async def _offered() -> ASGIResponse:
    return _reply(RoomsOffered(tuple(GAMES)))


def _committed_contract() -> dict[str, Any]:
    return msgspec.json.decode(files(__package__).joinpath("openapi.json").read_bytes(), type=dict)


def _reply(answer: object) -> ASGIResponse:
    body = msgspec.json.encode(answer)
    return ASGIResponse(body=body, media_type=MediaType.JSON, headers=_HEADERS)


async def _announce_rooms(message: Message, scope: Scope) -> None:
    """Add a header to `/health`, so that a page can ask about rooms without meeting a 404."""
    if message["type"] == "http.response.start" and scope["path"].endswith("/health"):
        message["headers"] = [*message["headers"], (b"byzantium-rooms", b"true")]


@asynccontextmanager
async def _lifespan(settings: RoomSettings, app: Litestar) -> AsyncIterator[None]:
    for name in ("uvicorn.access", "uvicorn.error"):
        logging.getLogger(name).addFilter(_hide_room_ids)
    store = Store(await asyncio.to_thread(open_database, settings.database))
    # Workers apart from the public routes', so that a crowd there holds up no bot and no undo.
    service = Service(QUEUE)
    try:
        async with (
            service.running(),
            hosting.stop_signal() as stopping,
            running(store, service, settings, stopping) as host,
        ):
            app.state.update(host=host, store=store)
            yield
    finally:
        await asyncio.to_thread(store.close)


def _hide_room_ids(record: logging.LogRecord) -> bool:
    """A log filter. An id is an invitation, and a room's query is dropped in case it holds more."""
    if isinstance(record.args, tuple):
        record.args = tuple(
            ROOM_ID.sub("ID", _ROOM_URL.sub(r"\1ID\2", each)) if isinstance(each, str) else each
            for each in record.args
        )
    return True
