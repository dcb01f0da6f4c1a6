"""Whether to try again, and when. At worst, a repeated call leaves a spare room on the server."""

import random
import time
from email.utils import mktime_tz, parsedate_tz
from typing import Final

import httpx

from ._errors import BadAnswer, Unreachable, error_for, without_secrets

RETRIED_STATUSES: Final = (429, 502, 503, 504)
# A read time-out is not here: the server may still be working, and a repeat would add to its load.
RETRIED_ERRORS: Final = (httpx.NetworkError, httpx.RemoteProtocolError, httpx.ConnectTimeout)
LONGEST_BACKOFF: Final = 8.0
LONGEST_RETRY_AFTER: Final = 60.0


class Attempts:
    """The failures of one call. Each method gives the seconds to wait, or raises."""

    def __init__(self, retries: int, backoff: float) -> None:
        self._left = retries
        self._backoff = backoff

    def after_error(self, error: httpx.RequestError, request: httpx.Request) -> float:
        address = without_secrets(request.url)
        if isinstance(error, httpx.DecodingError):
            raise BadAnswer(f"The answer from {address} cannot be unpacked: {error}") from error
        if not self._left or not isinstance(error, RETRIED_ERRORS):
            raise Unreachable(f"No answer from {address}: {error!r}") from error
        return self._pause()

    def after_refusal(self, response: httpx.Response) -> float:
        asked = _retry_after(response.headers.get("Retry-After", ""))
        retried = response.status_code in RETRIED_STATUSES and asked <= LONGEST_RETRY_AFTER
        if not self._left or not retried:
            raise error_for(response)
        return asked + self._pause()

    def _pause(self) -> float:
        # Jitter keeps clients apart. The system's own source leaves a seeded `random` alone.
        pause = self._backoff * random.SystemRandom().uniform(0.5, 1)
        self._left -= 1
        self._backoff = min(2 * self._backoff, LONGEST_BACKOFF)
        return pause


def _retry_after(header: str) -> float:
    try:
        date = parsedate_tz(header)
        return max(0.0, mktime_tz(date) - time.time() if date else float(header))
    except (ValueError, OverflowError):
        return 0.0
