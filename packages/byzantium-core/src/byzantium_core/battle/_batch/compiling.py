"""The two ways in which the kernel's functions are handed to numba."""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from numba import njit
from numba.extending import register_jitable

F = TypeVar("F", bound=Callable[..., Any])

# The kernel allocates nothing, so `_nrt` can turn off reference counts, which cost it a quarter of
# its time. It never divides by zero, so `error_model` can turn off those checks.
_OPTIONS: Final = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    """Marks a function that only other compiled functions call."""
    return register_jitable(**_OPTIONS)(function)


def entry_point(function: F) -> F:
    """Marks a function that Python calls. It releases the GIL, and its code is cached on disk."""
    try:
        return njit(nogil=True, cache=True, **_OPTIONS)(function)
    except RuntimeError:  # numba found no folder that it may write to.
        return njit(nogil=True, **_OPTIONS)(function)
