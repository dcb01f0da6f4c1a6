"""Turning a request into a `Call`."""

import asyncio
from functools import partial
from typing import Annotated, Any, Final, TypeAlias

import msgspec
from litestar import Request

from byzantium_api import contract as api
from byzantium_api.hosting import client_of, read_json
from byzantium_api.service import Kind, ProblemError

from ._contract.bodies import RoomRequest
from ._host import Call
from ._problems import no_token
from ._routes import MAX_WAIT, Route

AnyRequest: TypeAlias = Request[Any, Any, Any]

_SMALL_BODY: Final = 8 * 1024
"""A larger one is checked in a thread, so that it holds up no other room."""
_SECONDS: Final = Annotated[float, msgspec.Meta(ge=0)]


async def read_request(request: AnyRequest, route: Route) -> Call:
    token = None if route.token == "ignored" else _token(request, route.token == "required")
    fields = await _body(request, route.body) if route.body else _query(request)
    include = frozenset(fields.pop("include", ()))
    id = request.path_params.get("id", "")
    disconnection = partial(_disconnection, request)
    return Call(route.game, id, token, fields, include, disconnection, client_of(request.scope))


def _token(request: AnyRequest, required: bool) -> str | None:
    if (own := request.headers.get("byzantium-token")) is not None:
        return own.strip()
    header = request.headers.get("authorization", "")
    scheme, _, token = header.partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    if required:
        raise no_token()
    return None  # Another scheme is for a proxy in front, such as one that asks for a password.


async def _body(request: AnyRequest, cls: type) -> dict[str, Any]:
    raw = await read_json(request) or b"{}"
    if len(raw) > _SMALL_BODY:
        return await asyncio.to_thread(_checked, raw, cls)
    return _checked(raw, cls)


def _checked(raw: bytes, cls: type) -> dict[str, Any]:
    """A body that fits its schema, as plain data. Whether it fits the game is the API's to say."""
    data: dict[str, Any] = api.parse_body(raw)
    body = api.load_body(data, api.without_checks(cls))
    # As read, since the schema lets an integer be written as 2.0.
    integers = data.keys() & {"version", "after", "move_limit", "replace_after"}
    return data | {key: getattr(body, key) for key in integers}


def _query(request: AnyRequest) -> dict[str, Any]:
    query = request.query_params
    include = [part for each in query.getall("include", []) for part in each.split(",")]
    if include:
        api.load_body({"include": include}, RoomRequest)
    wait = _scalar(query.get("wait", "0"), _SECONDS, "wait", "a number of seconds")
    after = _scalar(query.get("after", "0"), int, "after", "a version")
    omit_map = _scalar(query.get("omit_map", "false"), bool, "omit_map", "true or false")
    return {"after": after, "wait": min(wait, MAX_WAIT), "include": include, "omit_map": omit_map}


def _scalar(text: str, cls: Any, field: str, expected: str) -> Any:
    try:
        return msgspec.convert(text, cls, strict=False)
    except msgspec.ValidationError:
        detail = f"{field}: expected {expected}, not {api.quote(text)}"
        raise ProblemError(Kind.INVALID_REQUEST, detail, field=field) from None


async def _disconnection(request: AnyRequest) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
