"""Importing this registers `byzantium_battle` and `byzantium_wargame` with OpenSpiel."""

import json
from collections.abc import Callable
from inspect import signature
from typing import Any, Final, NoReturn, Self
from warnings import warn

from attrs import frozen

from .._base.errors import require
from .._codec.saving import dump, dumps, load, load_argument, loads
from .._play.chance import CHANCE
from .._play.game import AnyGame
from .._registry import GAMES, component_of, game_of
from ._common import needs_extra, reward
from ._set_up import SetUp, action_with_id

with needs_extra("openspiel", "open-spiel"):
    import numpy as np
    import pyspiel

__all__: list[str] = []

# A loose bound on the dice and draws between two decisions. OpenSpiel assumes one, but in the
# wargame a marker that is bought is drawn, and may be an event that rolls dice.
_CHANCES_A_DECISION: Final = 10

_UNNAMED_EDITION: Final = "reconstruction_1"
"""What earlier releases meant when they serialized a game with every parameter but `edition`."""


@frozen
class _NotCopied:
    """Holds a state, and skips the deep copy with which OpenSpiel clones it: it is immutable."""

    state: Any

    def __deepcopy__(self, memo: object) -> Self:
        return self


class _Game(pyspiel.Game):  # type: ignore[misc]
    module: AnyGame

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        game = self.module
        parameters = _with_defaults(game, params or {})
        given = dict(parameters)
        players = given.pop("players")
        keywords = {name: given.pop(name) for name in _integer_keywords(game) | _default_ids(game)}
        defaults = dump(game.Rules())
        rules = {
            name: value for name, value in given.items() if value or defaults[name] is not None
        }
        keywords |= {"rules": load_argument("rules", rules, game.Rules), "manual_chance": True}
        self.set_up = SetUp(game.ID, players, keywords)
        self.start, self.seats = self.set_up.example, self.set_up.seats
        self.actions, self.outcomes = self.set_up.actions, game.all_chances(self.start)
        self.ids = self.set_up.ids | {outcome: id for id, outcome in enumerate(self.outcomes)}
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=len(self.outcomes),
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.start.rules.max_actions,
        )
        super().__init__(_game_type(game), info, parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would restore the C++ half alone.
        return type(self), (self.get_parameters(),)

    def max_chance_nodes_in_history(self) -> int:
        return _CHANCES_A_DECISION * int(self.max_game_length())

    def new_initial_state(self, saved: str | dict[str, Any] | None = None) -> "_State":
        """The first state, or the one in `saved`: `str(state)`, or that JSON as a dict."""
        if saved is None:
            return _State(self, self.start)
        cls = self.module.State
        return self.state_from(loads(saved, cls) if isinstance(saved, str) else load(saved, cls))

    def state_from(self, state: Any) -> "_State":
        """An OpenSpiel state, without a history, for one of ours that has manual chance."""
        self.set_up.check(state)
        require(state.seed is None, "seed", "OpenSpiel rolls the dice, so chance must be manual")
        theirs, longest = state.rules.max_actions, self.max_game_length()
        require(
            theirs <= longest,
            "rules.max_actions",
            f"{theirs} is over this game's {longest}; load the game with max_actions={theirs}",
        )
        return _State(self, state)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer | None":
        """An observer of this kind, or `None` if there is no such observer."""
        if isinstance(iig_obs_type, dict):  # With no kind, C++ passes the parameters first.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"The observer takes no parameters, but was given {params}.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if kind.perfect_recall or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return None
        return _Observer(self, kind.public_info, kind.private_info != pyspiel.PrivateInfoType.NONE)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, state: Any) -> None:
        super().__init__(game)
        self._wrapped = _NotCopied(state)

    @property
    def game_state(self) -> Any:
        """The library's own state, for our bots, drawings and records."""
        return self._wrapped.state

    def current_player(self) -> int:
        game = self.get_game()
        actor = game.module.actor(self.game_state)
        if actor is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE if actor == CHANCE else game.seats.index(actor))

    def is_terminal(self) -> bool:
        return game_of(self.game_state).actor(self.game_state) is None

    def _legal_actions(self, player: int) -> list[int]:
        game = self.get_game()
        return sorted([game.ids[action] for action in game.module.legal_actions(self.game_state)])

    def chance_outcomes(self) -> list[tuple[int, float]]:
        game = self.get_game()
        chances = game.module.chances(self.game_state)
        total = sum([weight for _, weight in chances])
        return sorted([(game.ids[outcome], weight / total) for outcome, weight in chances])

    def _apply_action(self, id: int) -> None:
        action = self._action(self.current_player(), id)
        self._wrapped = _NotCopied(game_of(self.game_state).apply(self.game_state, action).state)

    def _action_to_string(self, player: int, id: int) -> str:
        return str(self._action(player, id))

    def _action(self, player: int, id: int) -> Any:
        game = self.get_game()
        is_chance = player == pyspiel.PlayerId.CHANCE
        return action_with_id(game.outcomes if is_chance else game.actions, id)

    def returns(self) -> list[float]:
        game = self.get_game()
        outcome = game.module.outcome(self.game_state)
        return [reward(outcome, seat) if outcome else 0.0 for seat in game.seats]

    def resample_from_infostate(self, player_id: int, rng: Callable[[], float]) -> Any:
        """A state that looks the same to this player, with the others' secrets dealt again.

        It has no history, since the real one would give those secrets away.
        """
        game = self.get_game()
        seat = _seat(game.seats, player_id)
        if not game.module.HAS_SECRETS:
            return self.clone()
        view = game.module.view(self.game_state, seat)
        return _State(game, game.module.sample(view, int(rng() * 2**53), manual_chance=True))

    def information_state_string(self, player: int | None = None) -> NoReturn:
        raise ValueError(
            "A view holds no history, so there are no information states. Use observations: "
            "for ISMCTSBot, pass use_observation_string=True."
        )

    information_state_tensor = information_state_string

    def __str__(self) -> str:
        return dumps(self.game_state)


class _Observer:
    """What is public, what one player alone knows, or both. Only the public part has numbers."""

    def __init__(self, game: _Game, public: bool, private: bool) -> None:
        self._module, self._seats, self._observe = game.module, game.seats, game.set_up.observe
        self._public, self._private = public, private
        self.tensor = np.zeros(game.set_up.observation_size, np.float32) if public else None
        self.dict = {"observation": self.tensor} if public else {}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._observe(self._view(state, player))

    def string_from(self, state: _State, player: int) -> str:
        view = self._view(state, player)
        if self._public:
            return dumps(view)
        public = dump(self._module.view(state.game_state, None))
        secrets = _differences(dump(view) | {"seat": None}, public)
        return json.dumps(secrets) if secrets else ""

    def _view(self, state: _State, player: int) -> Any:
        seat = _seat(self._seats, player) if self._private else None
        return self._module.view(state.game_state, seat)


def _seat(seats: tuple[str, ...], player: int) -> str:
    # As a plain index, the chance player's -1 would show the last seat's secrets.
    if not 0 <= player < len(seats):
        raise pyspiel.SpielError(f"There is no player {player}; expected 0 to {len(seats) - 1}.")
    return seats[player]


def _differences(own: Any, public: Any) -> Any:
    """The parts of a seat's dumped view that are not in the spectator's, by key or by index."""
    if isinstance(own, list) and isinstance(public, list):
        own, public = dict(enumerate(own)), dict(enumerate(public))
    if not (isinstance(own, dict) and isinstance(public, dict)):
        return own
    return {
        key: _differences(part, public.get(key))
        for key, part in own.items()
        if part != public.get(key)
    }


def _integer_keywords(game: AnyGame) -> dict[str, int]:
    """The keywords of `new_game` that OpenSpiel can pass, such as `scenario`."""
    keywords = signature(game.new_game).parameters.values()
    return {each.name: each.default for each in keywords if type(each.default) is int}


def _default_ids(game: AnyGame) -> dict[str, str]:
    """The keyword that chooses among several built-in boards or editions, with its default."""
    field = component_of(game)
    return {field.name: field.cls.built_ins[0]} if field and len(field.cls.built_ins) > 1 else {}


def _parameters(game: AnyGame) -> dict[str, Any]:
    """OpenSpiel's parameters are scalars, with no null: 0 stands for it."""
    rules = dump(game.Rules())
    scalars = {name: 0 if value is None else value for name, value in rules.items()}
    scalars = {name: value for name, value in scalars.items() if isinstance(value, int | str)}
    return {"players": 2, **_integer_keywords(game), **_default_ids(game), **scalars}


def _not_given(game: AnyGame) -> dict[str, Any]:
    """The defaults that we declare to OpenSpiel in place of the real ones.

    It fills in declared defaults before we see the parameters, and `_with_defaults` has to know
    which were given. A switch has no spare value for this.
    """
    if not (ids := _default_ids(game)):
        return {}
    numbers = [name for name, value in _parameters(game).items() if type(value) is int]
    return dict.fromkeys(numbers, -1) | dict.fromkeys(ids, "")


def _with_defaults(game: AnyGame, params: dict[str, Any]) -> dict[str, Any]:
    """A value for every parameter: the one given, or else its default."""
    not_given = _not_given(game)
    given = {name: value for name, value in params.items() if value != not_given.get(name)}
    if not_given.keys() - given.keys() == {"edition"}:
        warn(
            "These parameters look like those of a game that was serialized without its edition, "
            f"so they get {_UNNAMED_EDITION}. Give `edition` to choose one.",
            stacklevel=3,
        )
        given["edition"] = _UNNAMED_EDITION
    return _parameters(game) | given


def _game_type(game: AnyGame) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"byzantium_{game.ID}",
        long_name=f"Byzantium: {game.ID}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=(
            kinds.Information.IMPERFECT_INFORMATION
            if game.HAS_SECRETS
            else kinds.Information.PERFECT_INFORMATION
        ),
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=len(game.SEATS),
        min_num_players=2,
        provides_information_state_string=False,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game) | _not_given(game),
    )


for _module in GAMES.values():
    _name = f"_{_module.ID.title()}Game"
    # Named in this module, which is where pickle will look for it.
    globals()[_name] = type(_name, (_Game,), {"module": _module, "__module__": __name__})
    pyspiel.register_game(_game_type(_module), globals()[_name])
