"""Two checks on ids, shared by the checks of editions, states and views."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Any

from ..._base.errors import InvalidData, unknown


def require_known(what: str, id: object, valid: Collection[object], field: str) -> None:
    """Raise `InvalidData` for `field` unless `id` is in `valid`. `what` is the kind of id."""
    if id not in valid:
        raise unknown(what, id, valid, field)


def require_distinct(ids: Sequence[object], field: str, name: Callable[[Any], str] = repr) -> None:
    """Raise `InvalidData` for `field` if an id appears more than once. `name` prints an id."""
    if len(set(ids)) < len(ids):
        id, count = Counter(ids).most_common(1)[0]
        raise InvalidData(f"{name(id)} appears {count} times", field)
