"""The one mapping type that states hold."""

from collections.abc import ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from typing import Any, NoReturn, TypeVar

K = TypeVar("K", bound=str)
V = TypeVar("V")


class FrozenMap(Mapping[K, V]):
    """A hashable, read-only mapping.

    Keys iterate in sorted order, so no result can depend on the order of keys in a file.
    """

    __slots__ = ("_data",)
    _data: dict[K, V]

    def __init__(self, items: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        _set_data(self, dict(sorted(dict(items).items())))

    def __getitem__(self, key: K) -> V:
        return self._data[key]

    def __contains__(self, key: object) -> bool:
        return key in self._data

    def __iter__(self) -> Iterator[K]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)

    # The mixins would go through __getitem__ key by key; the dict's own views are read-only too.
    def get(self, key: K, default: Any = None) -> Any:
        return self._data.get(key, default)

    def keys(self) -> KeysView[K]:
        return self._data.keys()

    def values(self) -> ValuesView[V]:
        return self._data.values()

    def items(self) -> ItemsView[K, V]:
        return self._data.items()

    def __eq__(self, other: object) -> bool:
        return self._data == (other._data if isinstance(other, FrozenMap) else other)

    def __hash__(self) -> int:
        return hash(tuple(self._data.items()))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a FrozenMap cannot be changed")

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (self._data,)

    def __repr__(self) -> str:
        return repr(self._data)


_set_data = FrozenMap.__dict__["_data"].__set__


def put(mapping: Mapping[K, V], key: K, value: V) -> FrozenMap[K, V]:
    """A frozen copy of `mapping` with one key set."""
    data = _copy(mapping)
    in_order = key in data
    data[key] = value
    return _wrap(data if in_order else dict(sorted(data.items())))


def drop(mapping: Mapping[K, V], key: K) -> FrozenMap[K, V]:
    """A frozen copy of `mapping` without one key."""
    data = _copy(mapping)
    del data[key]
    return _wrap(data)


def add(counts: Mapping[K, int], key: K, change: int) -> FrozenMap[K, int]:
    """A frozen copy of `counts` with one count changed. A count of zero is removed."""
    data = _copy(counts)
    if key not in data:
        return put(counts, key, change) if change else _wrap(data)
    data[key] += change
    if not data[key]:
        del data[key]
    return _wrap(data)


def _copy(mapping: Mapping[K, V]) -> dict[K, V]:
    return (mapping if type(mapping) is FrozenMap else FrozenMap(mapping))._data.copy()


def _wrap(data: dict[K, V]) -> FrozenMap[K, V]:
    frozen: FrozenMap[K, V] = object.__new__(FrozenMap)
    _set_data(frozen, data)
    return frozen
