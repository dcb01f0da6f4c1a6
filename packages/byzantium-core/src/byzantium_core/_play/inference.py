"""What lets a type checker follow a game's types through functions that take any game."""

from typing import TYPE_CHECKING, Any, Protocol, TypeVar

# With these defaults, a bare `Bot` or `Record` is one of any game. Python 3.11 has no defaults.
if TYPE_CHECKING:
    import typing_extensions

    StateT = typing_extensions.TypeVar("StateT", default=Any)
    ActionT = typing_extensions.TypeVar("ActionT", default=Any)
    EventT = typing_extensions.TypeVar("EventT", default=Any)
    ViewT = typing_extensions.TypeVar("ViewT", default=Any)
else:
    StateT, ActionT, EventT, ViewT = map(TypeVar, ("StateT", "ActionT", "EventT", "ViewT"))

_S = TypeVar("_S", covariant=True)
_A = TypeVar("_A", covariant=True)
_E = TypeVar("_E", covariant=True)
_V = TypeVar("_V", covariant=True)


class KnownGame(Protocol[_S, _A, _E, _V]):
    """A state or a view that declares its game's state, action, event and view types."""

    def _types(self) -> tuple[_S, _A, _E, _V]:
        """Declared under `TYPE_CHECKING`, and never called."""
