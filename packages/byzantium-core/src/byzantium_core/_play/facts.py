"""Reading the arguments of `position`: facts about a table, with names as people type them."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar

from .._base.errors import InvalidData, quote_typed, unknown_name
from .._base.words import titled
from .._codec.fields import Length, Name
from .._codec.saving import load_argument
from .notation import to_id, to_ids

T = TypeVar("T")
IdT = TypeVar("IdT", bound=str)

if TYPE_CHECKING:
    Listed: TypeAlias = Sequence[T]
else:  # A caller may pass a list, but the codec and the API know it as a tuple.
    Listed = tuple[T, ...]

SeatNames: TypeAlias = Annotated[Listed[Name], Length(0, 4)]


class FactReader:
    """Checks arguments, and turns each name in them into an id."""

    def __init__(self, names: Mapping[str, str], words: Iterable[str]) -> None:
        """`names` has printed names by id. No name can take the place of an id or of a word."""
        self._ids = {to_id(name): id for id, name in names.items()}
        self._ids |= {id: id for id in (*names, *words)}

    def read(self, argument: str, value: object, annotation: Any) -> Any:
        """The argument as its annotation describes it, with ids in place of names."""
        return load_argument(argument, self._with_ids(value, argument, depth=4), annotation)

    def _with_ids(self, value: object, argument: str, depth: int) -> object:
        """`depth` is how far to look inside. Anything deeper is left for the codec to refuse."""
        if isinstance(value, str):
            return self._ids.get(to_id(value), to_id(value))
        if depth and isinstance(value, list | tuple | Set):
            items = sorted(value, key=str) if isinstance(value, Set) else value
            return [self._with_ids(item, argument, depth - 1) for item in items]
        if depth and isinstance(value, Mapping):
            entries = {}
            for key, item in value.items():
                id = self._with_ids(key, argument, 0)
                if id in entries:
                    raise InvalidData(f"{quote_typed(key)} is given twice", argument)
                entries[id] = self._with_ids(item, argument, depth - 1)
            return entries
        return value


def one_of(
    what: str,
    id: object,
    valid: Collection[IdT],
    field: str,
    names: Mapping[Any, str] | None = None,
) -> IdT:
    """The member of `valid` that equals `id`, or `InvalidData` that uses printed `names`.

    An id that `names` lacks is printed in title case.
    """
    for each in valid:
        if each == id:
            return each
    raise unknown_name(
        what, id, valid, {each: titled(each) for each in valid} | dict(names or {}), field
    )


def read_players(players: object, what: str, names: Mapping[IdT, str]) -> tuple[IdT, ...]:
    """The `players` of `new_game` as ids. `names` has the printed name of each possible seat."""
    ids = load_argument("players", to_ids(players), Annotated[tuple[str, ...], Length(2, 4)])
    return tuple(one_of(what, id, names, f"players[{n}]", names) for n, id in enumerate(ids))
