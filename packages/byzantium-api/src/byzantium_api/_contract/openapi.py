"""The OpenAPI document."""

import inspect
import json
from typing import Any, Final

import attrs

from byzantium_core import GAMES

from .. import __version__
from .._core import Schema, limits
from .._problems import MEDIA_TYPE, Kind, ProblemError
from .._service.check import check
from .._service.pictures import Png, Svg, Text
from .._service.routes import JSON, ROUTES, Route, encode
from .answers import FileCheck, Health, Problem
from .examples import opening_bodies
from .portable import portable
from .schema import Components

_INTRODUCTION: Final = """\
An unofficial rules engine for two board games: Battle for Byzantium, by Powee Celdran, and \
Byzantium, by Joseph Miranda, with William Sariego's variant.

These routes keep no game between requests. Start a game with `new`, then send each answer's \
`state` back to `apply` with one of its `legal_actions`, until `outcome` is set. Every request is \
safe to retry.

Whoever holds a `state` is the referee: they can read its seed, preview a roll or go back. A host \
keeps `state`, lets the server pick the seed, and sends each player only their entry of `seats`.

Later releases may add fields, events, actions, reasons and error codes. Ignore what you do not \
know."""

_FAILURES: Final = {
    400: "The body is not JSON (`invalid_json`), or breaks the schema or cannot be unpacked "
    "(`invalid_request`).",
    413: f"The body, once unpacked, is over {limits.MAX_BYTES:,} bytes (`too_large`).",
    415: f"The body's media type is not `{JSON}` (`unsupported_media_type`), or its "
    "`Content-Encoding` is neither gzip nor deflate (`unsupported_encoding`).",
    422: "The body fits the schema, but holds an impossible set-up or state, an unknown key in one "
    "of the game's own objects, or neither `state` nor `view` (`invalid_data`), "
    "unreadable notation (`invalid_notation`), an illegal action (the rule's own code), "
    "or too much work (`work_limit`).",
    503: "Too much work is waiting, or the server is shutting down (`busy`). Send the request "
    "again later.",
}
_ANY_REFUSAL: Final = {
    "4XX": {
        "description": "The request is refused.",
        "content": {MEDIA_TYPE: {"schema": {"$ref": f"{Components.prefix}Problem"}}},
    }
}
_PICTURES: Final = {
    Svg.media_type: {"schema": {"type": "string"}},
    Text.media_type: {"schema": {"type": "string"}},
    Png.media_type: {"schema": {"type": "string", "format": "binary"}},
}
_RETRY_AFTER: Final = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
_FAULTS: Final = {400: {"players": 2}, 422: {"players": ["nobody", "anybody"]}}


def document() -> dict[str, Any]:
    """The contract, as published for people and code generators."""
    return portable(inline_document())


def inline_document() -> dict[str, Any]:
    """The contract with its enums and unions written in place, before `portable` names them."""
    components = Components()
    bodies = {route.path: components.of_body(route.body) for route in ROUTES}
    paths = {route.path: _path(route, bodies[route.path], components) for route in ROUTES}
    paths["/v1/check"] = {"post": _check(components)}
    paths["/health"] = {"get": _health(components)}
    paths["/ready"] = {"get": _ready(components)}
    responses = {
        f"Problem{status}": _failure(status, ROUTES[0], components) for status in _FAILURES
    }
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Byzantium",
            "version": __version__,
            "description": _INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "/"}],
        "security": [],
        "tags": [
            *(
                {"name": id, "description": split_docstring(game.__doc__)[0]}
                for id, game in GAMES.items()
            ),
            {"name": "service", "description": "The service itself."},
        ],
        "paths": paths,
        "components": {"responses": responses, "schemas": dict(sorted(components.schemas.items()))},
    }


def _path(route: Route, body: Schema, components: Components) -> dict[str, Any]:
    example = opening_bodies(route.game)[route.name]
    if route.name == "render":
        content = _PICTURES
    else:
        content = {JSON: {"schema": components.of_answer(route.answer)}}
    if route.name in ("new", "apply", "match", "hint"):
        content[JSON]["example"] = json.loads(route.respond(encode(example)))
    summary, description = split_docstring(route.handler.__doc__)
    success = {"description": "Success.", "content": content}
    common = {"tags": [route.game.ID], "summary": summary, "description": description}
    post = {
        "operationId": operation_id(route),
        **common,
        "requestBody": {
            "required": route.needs_body,
            "content": {JSON: {"schema": body, "example": example}},
        },
        "responses": {"200": success, **_failure_references()},
    }
    if route.needs_body:
        return {"post": post}
    get: dict[str, Any] = {"operationId": f"{route.game.ID}_get_{route.name}", **common}
    if route.query_fields:
        get["parameters"] = [_built_in_id(*each) for each in route.query_fields.items()]
    return {"get": {**get, "responses": {"200": success, **_ANY_REFUSAL}}, "post": post}


def _built_in_id(name: str, ids: tuple[str, ...]) -> dict[str, Any]:
    return {
        "name": name,
        "in": "query",
        "description": f"A built-in {name}'s id. The default is `{ids[0]}`.",
        "schema": {"type": "string", "enum": list(ids)},
    }


def _failure(status: int, new: Route, components: Components) -> dict[str, Any]:
    kind = next(kind for kind in Kind if kind.status == status)
    try:
        if status in _FAULTS:
            new.respond(encode(_FAULTS[status]))
        raise ProblemError(kind, f"{kind.title}.")
    except ProblemError as error:
        example = attrs.asdict(error.problem)
    return {
        "description": _FAILURES[status],
        **({"headers": {"Retry-After": _RETRY_AFTER}} if kind is Kind.BUSY else {}),
        "content": {MEDIA_TYPE: {"schema": components.of_answer(Problem), "example": example}},
    }


def _check(components: Components) -> dict[str, Any]:
    summary, description = split_docstring(check.__doc__)
    example = '{\n  "id": "my_board",\n  // Tiles go here.\n  "tiles": []\n}'
    file = {"schema": {"type": "string", "format": "binary"}, "example": example}
    answer = {
        "schema": components.of_answer(FileCheck),
        "example": json.loads(encode(check(example.encode()))),
    }
    return {
        "operationId": "check",
        "tags": ["service"],
        "summary": summary,
        "description": description,
        "requestBody": {"required": False, "content": {"application/octet-stream": file}},
        "responses": {
            "200": {"description": "The file was checked.", "content": {JSON: answer}},
            **_failure_references(),
        },
    }


def _failure_references() -> dict[str, Any]:
    return {str(each): {"$ref": f"#/components/responses/Problem{each}"} for each in _FAILURES}


def _health(components: Components) -> dict[str, Any]:
    answer = {
        "schema": components.of_answer(Health),
        "example": attrs.asdict(Health("ok", __version__)),
    }
    return {
        "operationId": "health",
        "tags": ["service"],
        "summary": "Check that the service is up.",
        "description": "It answers promptly even while heavy work runs.",
        "responses": {
            "200": {"description": "Success.", "content": {JSON: answer}},
            **_ANY_REFUSAL,
        },
    }


def _ready(components: Components) -> dict[str, Any]:
    health = _health(components)
    return health | {
        "operationId": "ready",
        "summary": "Check that the service can take requests.",
        "description": "It is 503 while the server is stopping, or the rooms' database is away.",
        "responses": {**health["responses"], "503": _failure_references()["503"]},
    }


def operation_id(route: Route) -> str:
    return f"{route.game.ID}_{route.name}"


def split_docstring(docstring: str | None) -> tuple[str, str]:
    """A docstring's first paragraph, which is an operation's summary, and the rest."""
    summary, _, description = inspect.cleandoc(docstring or "").partition("\n\n")
    return summary, description
