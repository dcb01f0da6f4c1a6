"""Reading the command line, and running uvicorn."""

import os
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory
from typing import Final

import uvicorn

from .._settings import Settings
from .protocol import NoUpgradeProtocol

DRAIN_SECONDS: Final = 6
"""Longer than the service goes on working, and shorter than the 10 seconds that Docker waits."""
_OPEN_FILES: Final = 65_536
_METRICS_FOLDER: Final = "PROMETHEUS_MULTIPROC_DIR"
"""Where server processes share their metrics."""


def run(
    app: str,
    parser: ArgumentParser,
    *,
    variables: Mapping[str, str] | None = None,
    before: Callable[[], object] | None = None,
) -> None:
    """Add the flags of `byzantium-api` to `parser`, read them, and serve `app` until stopped.

    `app` is an import string, such as `byzantium_api:app`. Each server process imports it afresh,
    so flags reach it as environment variables: `variables` names one for each of the parser's own
    flags, by `dest`. `before` is called once they are set; a `ValueError` from it is a usage error.
    """
    names = {**(variables or {}), **Settings.add_flags(parser)}
    for name, value in vars(parser.parse_args()).items():
        if value is not None and name in names:
            os.environ[names[name]] = str(value)
    try:
        settings = Settings.from_environment()
        if before:
            before()
    except ValueError as error:
        parser.error(str(error))
    # Once drained, uvicorn raises the signal again, which a supervisor would count as a failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    _allow_more_connections()
    with ExitStack() as stack:
        if settings.metrics and settings.workers > 1 and _METRICS_FOLDER not in os.environ:
            os.environ[_METRICS_FOLDER] = stack.enter_context(TemporaryDirectory())
        _serve(app, settings)


def _allow_more_connections() -> None:
    """Each waiting player holds a connection, and the usual soft limit is 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError):  # macOS may grant less than its hard limit.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))


def _serve(app: str, settings: Settings) -> None:
    uvicorn.run(
        app,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        log_level="warning" if settings.log == "quiet" else "info",
        access_log=settings.log == "requests",
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        http=NoUpgradeProtocol,
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
