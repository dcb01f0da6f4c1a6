"""The OpenAPI document. `scripts/generate` writes it to this package's openapi.json."""

from typing import Any, Final

from byzantium_api import contract as api

from .. import __version__
from .._games import GAMES
from .._routes import MAX_WAIT, PREFIX, ROUTES, Route
from .answers import RoomsOffered
from .bodies import SeatRequest

_INTRODUCTION: Final = """\
Rooms, in which two to four people play on their own devices. The server keeps the state, and \
gives each seat only its own view. There are no accounts: a room's `id` is the invitation, and a \
token is the seat.

Make a room, `join` it, and then `get` it again and again with `after` and `wait`. When it has \
`legal_actions`, send one to `move`.

Later releases may add fields, events, actions, reasons and error codes. Ignore what you do not \
know."""

_FAILURES: Final = {
    "400": "The request breaks the schema (`invalid_json`, `invalid_request`).",
    "401": "The token is missing, or opens no seat in this room (`unauthorized`).",
    "403": "A page from this origin may not change rooms (`origin_not_allowed`).",
    "404": "There is no such room (`not_found`).",
    "413": "The body is too large (`too_large`).",
    "415": "The body is not JSON (`unsupported_media_type`).",
    "422": "The room or the game does not allow this: `seat_taken`, `token_in_use`, `not_started`, "
    "`stale_version`, `wrong_actor`, `game_over`, `cannot_undo`, `not_over`, `already_started`, "
    "`no_replacing`, `not_waiting`, `own_seat`, `has_resigned`, `talk_limit`, `host_not_allowed`, "
    "or one of the API's.",
    "429": "Wait for as long as `Retry-After` says: `rate_limited` or `too_fast`.",
    "503": "Send the request again later: `database_unavailable`, `too_many_rooms`, "
    "`too_many_watchers`, `lifespan_not_run` or `busy`.",
}
_SECURITY: Final[dict[str, list[object]]] = {
    "ignored": [],
    "optional": [{}, {"token": []}, {"token_header": []}],
    "required": [{"token": []}, {"token_header": []}],
}


def document() -> dict[str, Any]:
    """The contract, as published for people and code generators."""
    whole = api.portable(inline_document())
    schemas, used = whole["components"]["schemas"], api.reachable_schemas(whole["paths"], whole)
    whole["components"]["schemas"] = {name: schemas[name] for name in sorted(used)}
    return whole


def inline_document() -> dict[str, Any]:
    """The contract before `portable`. It has the API's schemas too, so each keeps its name."""
    components = api.Components()
    bodies = {route: components.of_body(route.body) for route in ROUTES if route.body}
    paths = {PREFIX: {"get": _offered(components)}}
    for route in ROUTES:
        operation = _operation(route, bodies.get(route), components)
        paths[route.path] = {"post" if route.body else "get": operation}
    problem = {api.MEDIA_TYPE: {"schema": components.of_answer(api.Problem)}}
    stateless = api.inline_document()
    schemas = stateless["components"]["schemas"]
    schemas |= {name: each for name, each in components.schemas.items() if name not in schemas}
    return {
        **stateless,
        "info": {
            **stateless["info"],
            "title": "Byzantium rooms",
            "version": __version__,
            "description": _INTRODUCTION,
        },
        "paths": paths,
        "components": {
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer"},
                "token_header": {"type": "apiKey", "in": "header", "name": "Byzantium-Token"},
            },
            "responses": {
                f"Problem{status}": {"description": text, "content": problem}
                for status, text in _FAILURES.items()
            },
            "schemas": schemas,
        },
    }


def _operation(route: Route, body: object, components: api.Components) -> dict[str, Any]:
    summary, description = api.split_docstring(route.handler.__doc__)
    statuses = ["400", "422", "503"]
    operation: dict[str, Any] = {
        "operationId": f"{route.game}_{route.name}_room",
        "tags": [route.game],
        "summary": summary,
        "description": description,
        "security": _SECURITY[route.token],
        "parameters": _parameters(route, components),
    }
    if "{id}" in route.path:
        statuses.append("404")
    if route.token != "ignored":
        statuses.append("401")
    if route.name in ("create", "rematch", "say"):
        statuses.append("429")
    if body:
        statuses += ["403", "413", "415"]
        content = {api.JSON: {"schema": body}}
        operation["requestBody"] = {"required": route.body is not SeatRequest, "content": content}
    failures = {
        each: {"$ref": f"#/components/responses/Problem{each}"} for each in sorted(statuses)
    }
    return operation | {"responses": _success(components.of_answer(route.answer)) | failures}


def _parameters(route: Route, components: api.Components) -> list[dict[str, Any]]:
    def parameter(name: str, place: str, schema: object, description: str) -> dict[str, Any]:
        common = {"name": name, "in": place, "required": place == "path"}
        return common | {"description": description, "schema": schema}

    found = []
    if "{id}" in route.path:
        found.append(parameter("id", "path", {"type": "string"}, "The room's `id`."))
    if route.name == "get":
        seconds = {"type": "number", "minimum": 0}
        found += [
            parameter(
                "after", "query", {"type": "integer"}, "The last version that you have seen."
            ),
            parameter("wait", "query", seconds, f"Seconds to wait. More than {MAX_WAIT} is cut."),
            parameter("include", "query", components.of_answer(api.Include), "As in a body."),
            parameter("omit_map", "query", {"type": "boolean"}, "As in a body."),
        ]
    return found


def _offered(components: api.Components) -> dict[str, Any]:
    return {
        "operationId": "rooms_offered",
        "tags": ["service"],
        "summary": "Check that this server has rooms.",
        "description": f"It lists {' and '.join(GAMES)}. Plain `byzantium-api` answers 404.",
        "responses": _success(components.of_answer(RoomsOffered)),
    }


def _success(schema: object) -> dict[str, Any]:
    return {"200": {"description": "Success.", "content": {api.JSON: {"schema": schema}}}}
