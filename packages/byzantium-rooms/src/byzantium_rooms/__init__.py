"""Rooms for online play, beside the stateless API. The ASGI app is `byzantium_rooms:app`."""

from byzantium_api.hosting import lazy_app

__version__ = "0.3.0"  # Written by scripts/generate.
__all__ = ["app"]

app = lazy_app("byzantium_rooms._app:app_from_environment")
"""The ASGI app of rooms, the API and the web board, set up from the `BYZANTIUM_` variables."""
