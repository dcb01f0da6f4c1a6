"""Importing this registers `byzantium_battle` and `byzantium_wargame` with OpenSpiel."""

from inspect import signature
from typing import Any, Self

from attrs import frozen

from .._base.errors import IllegalAction, require
from .._codec.saving import dump, dumps, load_argument
from .._play.chance import CHANCE
from .._play.game import AnyGame
from .._registry import GAMES, game_of
from ._common import needs_extra, reward

with needs_extra("openspiel", "open-spiel"):
    import numpy as np
    import pyspiel

__all__: list[str] = []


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
        given = _parameters(game) | (params or {})
        size, most = given.pop("players"), len(game.SEATS)
        require(2 <= size <= most, "players", f"expected 2 to {most}, got {size}")
        keywords = {name: given.pop(name) for name in _integer_keywords(game)}
        defaults = dump(game.Rules())
        rules = {
            name: value for name, value in given.items() if value or defaults[name] is not None
        }
        self.start = game.new_game(
            game.SEATS[:size],
            rules=load_argument("rules", rules, game.Rules),
            manual_chance=True,
            **keywords,
        )
        self.seats = game.seats(self.start)
        self.actions, self.outcomes = game.all_actions(self.start), game.all_chances(self.start)
        self.ids = {
            action: id for each in (self.actions, self.outcomes) for id, action in enumerate(each)
        }
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.actions),
            max_chance_outcomes=len(self.outcomes),
            num_players=size,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.start.rules.max_actions,
        )
        super().__init__(_game_type(game), info, params or {})

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would restore the C++ half alone.
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "_State":
        return _State(self, self.start)

    def state_from(self, state: Any) -> "_State":
        """An OpenSpiel state, without a history, for one of ours that has manual chance."""
        require(state.seed is None, "seed", "OpenSpiel rolls the dice, so chance must be manual")
        fits = self.module.all_actions(state) == self.actions
        require(
            fits and set(self.module.seats(state)) == set(self.seats), "state", "another set-up"
        )
        return _State(self, state)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer":
        if iig_obs_type and iig_obs_type.perfect_recall:
            raise ValueError("A view holds no history, so there is no perfect-recall observer.")
        hidden = iig_obs_type and iig_obs_type.private_info == pyspiel.PrivateInfoType.NONE
        return _Observer(self, public_only=bool(hidden))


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
        actions = game.outcomes if player == pyspiel.PlayerId.CHANCE else game.actions
        if not 0 <= id < len(actions):
            raise IllegalAction("not_an_action", f"There is no action with the id {id}.")
        return actions[id]

    def returns(self) -> list[float]:
        game = self.get_game()
        outcome = game.module.outcome(self.game_state)
        return [reward(outcome, seat) if outcome else 0.0 for seat in game.seats]

    def __str__(self) -> str:
        return dumps(self.game_state)


class _Observer:
    def __init__(self, game: _Game, public_only: bool) -> None:
        self._module = game.module
        self._viewers = [None if public_only else seat for seat in game.seats]
        size = len(game.module.observe(game.module.view(game.start, None)))
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = self._module.observe(self._view(state, player))

    def string_from(self, state: _State, player: int) -> str:
        return dumps(self._view(state, player))

    def _view(self, state: _State, player: int) -> Any:
        return self._module.view(state.game_state, self._viewers[player])


def _integer_keywords(game: AnyGame) -> dict[str, int]:
    """The keywords of `new_game` that OpenSpiel can pass, such as `scenario`."""
    keywords = signature(game.new_game).parameters.values()
    return {each.name: each.default for each in keywords if type(each.default) is int}


def _parameters(game: AnyGame) -> dict[str, Any]:
    """OpenSpiel's parameters are scalars, with no null: 0 stands for it."""
    rules = dump(game.Rules())
    scalars = {name: 0 if value is None else value for name, value in rules.items()}
    scalars = {name: value for name, value in scalars.items() if isinstance(value, int | str)}
    return {"players": 2, **_integer_keywords(game), **scalars}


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
        parameter_specification=_parameters(game),
    )


for _module in GAMES.values():
    _name = f"_{_module.ID.title()}Game"
    # Named in this module, which is where pickle will look for it.
    globals()[_name] = type(_name, (_Game,), {"module": _module, "__module__": __name__})
    pyspiel.register_game(_game_type(_module), globals()[_name])
