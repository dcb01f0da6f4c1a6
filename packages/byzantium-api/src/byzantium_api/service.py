"""The games' routes without HTTP, for a host that runs in the same process."""

from ._problems import BaseKind, Kind, ProblemError
from ._service.routes import RouteName
from ._service.service import Service

__all__ = ["BaseKind", "Kind", "ProblemError", "RouteName", "Service"]
