"""The two ways in which the kernel's functions are handed to numba."""

from collections.abc import Callable
from contextlib import suppress
from pickle import UnpicklingError
from typing import Any, Final, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])

# The kernel allocates nothing, so `_nrt` can turn off reference counts, which cost it a quarter of
# its time. It never divides by zero, so `error_model` can turn off those checks.
_OPTIONS: Final = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_CACHE_ERRORS: Final = (EOFError, UnpicklingError, OSError)


def compiled(function: F) -> F:
    """Marks a function that only other compiled functions call."""
    return register_jitable(**_OPTIONS)(function)


def entry_point(function: F) -> F:
    """Marks a function that Python calls. It releases the GIL, and its code is cached on disk."""
    dispatcher: Any = njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # numba found no folder that it may write to.
        dispatcher._cache = _OptionalCache(function)  # Where `cache=True` puts numba's own.
    return cast(F, dispatcher)


class _OptionalCache(FunctionCache):  # type: ignore[misc]  # numba has no types.
    """numba's cache on disk, but a damaged file or a full disk costs only a compilation."""

    def load_overload(self, sig: object, target_context: object) -> object:
        try:
            return super().load_overload(sig, target_context)
        except _CACHE_ERRORS:
            with suppress(OSError):
                self.flush()  # Saving reads the index first, so a damaged one must go.
            return None

    def save_overload(self, sig: object, data: object) -> None:
        with suppress(*_CACHE_ERRORS):
            super().save_overload(sig, data)
