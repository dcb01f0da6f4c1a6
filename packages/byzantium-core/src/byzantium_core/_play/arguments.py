"""The error for a mixed-up argument, such as a view where a state is wanted."""

from typing import Any, Final, get_args

from .._base.errors import InvalidData

_ADVICE: Final = {
    ("view", "State"): "`view(state, seat)` gives one",
    ("state", "View"): "`sample(view)` gives a state that fits it",
    ("state", "Transition"): "`apply` returns a pair, of the next state and the events",
    ("state", "dict"): "`load` reads one from plain data",
    ("view", "dict"): "`load` reads one from plain data",
    ("action", "str"): "`parse_action` reads one from text",
}
"""By what was wanted and the name of the class that was given."""


def require_kind(argument: str, value: object, kind: Any) -> None:
    """Raise `InvalidData` unless `value` is of `kind`: a game's class, or a union of them."""
    if not isinstance(value, kind):
        raise wrong_kind(argument, value, kind) from None


def wrong_kind(argument: str, value: object, kind: Any) -> InvalidData:
    """The error for a `state`, `view`, `action` or `event` argument that is not of `kind`."""
    game, given = _game_of((get_args(kind) or [kind])[0]), type(value)
    got = f"{_game_of(given)}.{given.__name__}".removeprefix(".")
    advice = _ADVICE.get((argument, given.__name__))
    message = f"expected a {game} {argument}, got {got}"
    return InvalidData(f"{message}; {advice}" if advice else message, argument)


def _game_of(cls: type) -> str:
    """`battle` for a class in `byzantium_core.battle._model`; empty for one that is no game's."""
    package, found, _ = cls.__module__.partition("._model.")
    return package.rpartition(".")[2] if found else ""
