"""Whether to try again, and when. At worst, a repeated call leaves a spare room on the server."""

import logging
import random
import time
from collections.abc import Callable
from typing import Final

import httpx
import msgspec

from ._errors import ApiError, BadAnswer, ByzantiumError

RETRIED_STATUSES: Final = (429, 502, 503, 504)
# A read time-out is not here: the server may still be working, and a repeat would add to its load.
RETRIED_ERRORS: Final = (httpx.NetworkError, httpx.RemoteProtocolError, httpx.ConnectTimeout)
LASTING_STATUSES: Final = (301, 308, 400, 401, 403, 407, 413)
"""What a proxy answers when waiting will not help."""
LONGEST_BACKOFF: Final = 8.0
LONGEST_RETRY_AFTER: Final = 60.0
OUTAGE_PAUSE: Final = 4.0

_log: Final = logging.getLogger("byzantium_client")


class Attempts:
    """The failures of one call.

    When its `retries` are used up, it goes on through an outage until `patience` seconds have
    passed since the first failure.
    """

    def __init__(
        self, retries: int, backoff: float, patience: float, on_outage: Callable[[], None]
    ) -> None:
        self._left = retries
        self._backoff = backoff
        self._patience = patience
        self._on_outage = on_outage
        self._first_failure: float | None = None
        self._has_warned = False

    def pause_after(self, error: ByzantiumError) -> float:
        """The seconds to wait before the next try. Raises `error` if there is to be none."""
        if self._first_failure is None:
            self._first_failure = time.monotonic()
        asked = error.retry_after if isinstance(error, ApiError) else 0.0
        is_throttled = isinstance(error, ApiError) and error.status == 429
        if not is_throttled:
            if not _may_be_an_outage(error):
                raise error
            self._on_outage()
        if self._left and _is_brief(error):
            pause = _jitter(self._backoff)
            self._left -= 1
            self._backoff = min(2 * self._backoff, LONGEST_BACKOFF)
            return asked + pause
        patience_left = self._patience - (time.monotonic() - self._first_failure)
        if patience_left <= asked:
            raise error
        if not self._has_warned:
            self._has_warned = True
            _log.warning("Waiting for the server to come back. %s", error)
        return min(asked + _jitter(OUTAGE_PAUSE), patience_left)


def _is_brief(error: ByzantiumError) -> bool:
    if isinstance(error, ApiError):
        return error.status in RETRIED_STATUSES and error.retry_after <= LONGEST_RETRY_AFTER
    return isinstance(error.__cause__, RETRIED_ERRORS)


def _may_be_an_outage(error: ByzantiumError) -> bool:
    if isinstance(error, ApiError):
        # A tunnel or a proxy whose server is down may answer 404, or redirect to a notice.
        from_a_proxy = error.code == "unknown" and error.status not in LASTING_STATUSES
        return error.status >= 500 or from_a_proxy
    if isinstance(error, BadAnswer):
        # A notice of maintenance passes. JSON of the wrong shape will be as wrong next time.
        return not isinstance(error.__cause__, msgspec.ValidationError)
    return not isinstance(error.__cause__, httpx.LocalProtocolError)


def _jitter(seconds: float) -> float:
    """Keeps clients apart. The system's own source leaves a seeded `random` alone."""
    return seconds * random.SystemRandom().uniform(0.5, 1)
