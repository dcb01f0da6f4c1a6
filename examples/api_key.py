"""The API behind a key: `API_KEY=secret uvicorn examples.api_key:app`."""

import os
from secrets import compare_digest
from typing import Any

from litestar.connection import ASGIConnection
from litestar.exceptions import NotAuthorizedException

from byzantium_api.hosting import Settings, create_app

KEY = os.environ["API_KEY"].encode()


async def require_key(connection: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
    sent = connection.headers.get("x-api-key", "").encode()
    if connection.scope["path"].startswith("/v1/") and not compare_digest(sent, KEY):
        raise NotAuthorizedException("Send your key in the header X-API-Key.")


app = create_app(Settings.from_environment(), guards=[require_key])
