"""For a program that serves routes of its own beside the API, or the API in its own app."""

from ._command.run import run
from ._http.app import create_app
from ._http.documents import contract_route
from ._http.gauges import Gauge, service_gauges
from ._http.middleware import root_path
from ._http.plugin import ByzantiumPlugin
from ._http.requests import client_of, read_json
from ._lazy import lazy_app
from ._settings import BaseSettings, Settings, integer, setting
from ._stopping import stop_signal

__all__ = [
    "BaseSettings",
    "ByzantiumPlugin",
    "Gauge",
    "Settings",
    "client_of",
    "contract_route",
    "create_app",
    "integer",
    "lazy_app",
    "read_json",
    "root_path",
    "run",
    "service_gauges",
    "setting",
    "stop_signal",
]
