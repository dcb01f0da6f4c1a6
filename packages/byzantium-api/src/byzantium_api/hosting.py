"""For a program that serves routes of its own beside the API, with the same flags and set-up."""

from ._app import create_app
from ._command import run
from ._middleware import root_path
from ._settings import Settings
from ._stopping import stop_signal

__all__ = ["Settings", "create_app", "root_path", "run", "stop_signal"]
