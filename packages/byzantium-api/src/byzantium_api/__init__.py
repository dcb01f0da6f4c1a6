"""A stateless HTTP service for the Byzantium rules engine. The ASGI app is `byzantium_api:app`."""

from ._lazy import lazy_app

__version__ = "0.3.0"  # Written by scripts/generate.
__all__ = ["app"]

app = lazy_app("byzantium_api._http.app:app_from_environment")
"""The ASGI app of the API and the web board, set up from the `BYZANTIUM_` variables."""
