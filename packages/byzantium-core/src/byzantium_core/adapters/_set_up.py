"""A game with its players and options, as the reinforcement-learning environments need it."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from operator import index
from random import Random
from typing import Any
from warnings import warn

from attrs import evolve

from .. import wargame
from .._base.errors import IllegalAction, quote, require
from .._play.chance import CHANCE, outcome_at
from .._play.game import AnyGame, GameOrId
from .._registry import get_game
from ..wargame._views.observation import observe_as_float32


def first_seats(game: AnyGame, players: Sequence[str] | int | None) -> Sequence[str]:
    """The seats that `players` stands for: those named, the first so many, or all of them."""
    if players is None:
        return game.SEATS
    if isinstance(players, int | Integral):
        most = len(game.SEATS)
        require(2 <= int(players) <= most, "players", f"expected 2 to {most}, got {players}")
        return game.SEATS[: int(players)]
    return players


def action_with_id(actions: Sequence[Any], id: Any) -> Any:
    """`actions[id]`, or `IllegalAction` if `id` is not an integer that is a place in `actions`."""
    try:
        place = -1 if isinstance(id, bool) else index(id)
    except TypeError:
        place = -1
    if 0 <= place < len(actions):
        return actions[place]
    raise IllegalAction(
        "not_an_action",
        f"{quote(id)} is not an action id, which is one integer from 0 to {len(actions) - 1}.",
    )


class SetUp:
    """Starts games that all have the same seats, action ids and observation layout."""

    def __init__(
        self, game: GameOrId, players: Sequence[str] | int | None, keywords: Mapping[str, Any]
    ) -> None:
        self.game = get_game(game)
        self.players = first_seats(self.game, players)
        self.keywords = keywords
        self.example = self.game.new_game(self.players, seed=0, **keywords)
        self.seats = self.game.seats(self.example)
        self.actions = self.game.all_actions(self.example)
        self.ids = {action: id for id, action in enumerate(self.actions)}
        self.observation_size = self._observation_size(self.example)

    def _observation_size(self, state: Any) -> int:
        return len(self.game.observe(self.game.view(state, None)))

    def observe(self, view: Any) -> Sequence[float]:
        """The game's `observe`, in the form that becomes a float32 array most quickly."""
        return observe_as_float32(view) if self.game is wargame else self.game.observe(view)

    def check(self, state: Any) -> None:
        """Refuse a state whose seats, action ids or observation size are not this set-up's."""
        game = self.game
        require(isinstance(state, game.State), "state", f"not a {game.ID} state: {quote(state)}")
        for what, theirs, ours in (
            ("seats", set(game.seats(state)), set(self.seats)),
            ("action ids", game.all_actions(state), self.actions),
            ("observations", self._observation_size(state), self.observation_size),
        ):
            require(theirs == ours, "state", f"another set-up, with other {what}")

    def start(self, rng: Random, options: Mapping[str, Any] | None) -> Any:
        """A new game, or else `options["state"]`, with its dice and draws seeded from `rng`."""
        game, options = self.game, dict(options or {})
        state = options.pop("state", None)
        for name, value in options.items():
            require(not isinstance(value, game.State), "options", f"write 'state', not {name!r}")
        if options:  # Not an error: PettingZoo's own checks pass an option that nobody knows.
            warn(f"reset() ignores {list(options)}; its one option is 'state'.", stacklevel=3)
        if state is None:
            return game.new_game(self.players, seed=rng.getrandbits(128), **self.keywords)
        self.check(state)
        require(game.actor(state), "state", "this game is over")
        while game.actor(state) == CHANCE:
            chances = game.chances(state)
            number = rng.randrange(sum(weight for _, weight in chances))
            state = game.apply(state, outcome_at(number, chances)).state
        return evolve(state, seed=str(rng.getrandbits(128)))

    # Vector wrappers copy environments, and a module cannot be pickled.
    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "game": self.game.ID}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, game=get_game(state["game"]))
