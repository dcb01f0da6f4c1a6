"""Either game as a Gymnasium environment: one learner, with bots in the other seats.

Importing this registers `byzantium/battle-v0` and `byzantium/wargame-v0`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Literal, TypeAlias

from .. import bots
from .._base.errors import IllegalAction, quote, require, unknown
from .._codec.saving import load_argument
from .._play.game import GameOrId
from .._play.notation import to_id
from .._registry import GAMES, get_game
from .._simulation import built_in_bot
from ._common import (
    RENDER_FPS,
    RENDER_MODES,
    LeadReward,
    check_render_mode,
    needs_extra,
    render,
    reward,
    seeded_random,
)
from ._set_up import SetUp, action_with_id

with needs_extra("gymnasium", "gymnasium"):
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray

__all__ = ["Environment", "env"]

_Opponent: TypeAlias = str | bots.Bot
_Opponents: TypeAlias = _Opponent | Sequence[_Opponent] | Mapping[str, _Opponent]
_OnIllegal: TypeAlias = Literal["lose", "raise"]
_Numbers: TypeAlias = NDArray[np.float32]


class Environment(gymnasium.Env[_Numbers, Any]):
    """A game as a Gymnasium environment: the learner has one seat, and bots have the others.

    `seat` is the learner's, by default the first free one. `opponents` is one bot for all the
    other seats, a list of bots in the order of `players`, or a bot by seat. A bot is a function or
    a built-in one's name, such as `greedy` or `search:200`. With `skip_forced`, a decision that has
    one legal action is played without asking. `lead_reward` is added to the reward for each point
    that the learner's lead over its best rival grows. Other keywords go to `new_game`.

    An action id is a place in `actions`. One that the rules do not allow now ends the episode with
    a reward of -1, or with `on_illegal="raise"` raises `IllegalAction` and changes nothing. A value
    that is no id at all always raises.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": RENDER_FPS}  # noqa: RUF012

    def __init__(
        self,
        game: GameOrId,
        seat: str | None = None,
        opponents: _Opponents = "greedy",
        *,
        players: Sequence[str] | int | None = None,
        skip_forced: bool = False,
        on_illegal: _OnIllegal = "lose",
        lead_reward: float = 0.0,
        render_mode: str | None = None,
        **set_up: Any,
    ) -> None:
        check_render_mode(render_mode)
        require(not set_up.get("manual_chance"), "manual_chance", "the environment rolls the dice")
        self.render_mode = render_mode
        self._skip_forced = load_argument("skip_forced", skip_forced, bool)
        self._on_illegal = load_argument("on_illegal", on_illegal, _OnIllegal)
        self._lead_reward = LeadReward(lead_reward)
        if (seed := set_up.pop("seed", None)) is not None:
            self.np_random = np.random.default_rng(seeded_random(seed).getrandbits(128))
        module = get_game(game)
        seat = None if seat is None else _seat(seat, module.SEATS, "seat")
        if players is None:
            players = _default_players(module.SEATS, seat, opponents)
        self._set_up = SetUp(module, players, set_up)
        seats = [to_id(each) for each in self._set_up.players]
        named = opponents if isinstance(opponents, Mapping) else ()
        taken = [_seat(each, seats, "opponents") for each in named]
        first_free = next((each for each in seats if each not in taken), seats[0])
        self.seat = _seat(seat or first_free, seats, "seat")
        self._bots = _bots_by_seat([each for each in seats if each != self.seat], opponents)
        self._playing = False

        self.game_state = self._set_up.example
        """The referee's state, secrets and all: for rendering and records, not for the learner."""
        self.actions = self._set_up.actions
        self.action_space = spaces.Discrete(len(self.actions))
        self.observation_space = spaces.Box(0, 1, (self._set_up.observation_size,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Numbers, dict[str, Any]]:
        """Start a game, or go on from `options["state"]`, and play up to the learner's decision."""
        super().reset(seed=int(seed) if isinstance(seed, np.integer) else seed)
        self._rng = Random(self.np_random.bytes(16))
        self.game_state = self._played_on(self._set_up.start(self._rng, options))
        self._lead_reward.start(self.game_state)
        self._playing = True
        return self._observation(), {"action_mask": self.action_masks().astype(np.int8)}

    def step(self, action: Any) -> tuple[_Numbers, float, bool, bool, dict[str, Any]]:
        """Play the learner's action, then the bots', up to the learner's next decision.

        If the game ended during `reset`, no id is legal, and any id gives that ending.
        """
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No episode is under way: call reset() first.")
        game, state = self._set_up.game, self.game_state
        chosen = action_with_id(self.actions, action)
        if game.actor(state):
            try:
                state = game.apply(state, chosen).state
            except IllegalAction as error:
                if self._on_illegal == "raise":
                    raise
                return self._result(-1.0, terminated=True, reason="illegal", error=str(error))
            self.game_state = self._played_on(state)
        gained = self._lead_reward.collect(self.game_state).get(self.seat, 0.0)
        outcome = game.outcome(self.game_state)
        if outcome is None:
            return self._result(gained)
        info: dict[str, Any] = {"score": outcome.scores[self.seat], "reason": outcome.reason}
        if outcome.reason == "limit":
            return self._result(gained, truncated=True, **info)
        return self._result(gained + reward(outcome, self.seat), terminated=True, **info)

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action id is legal, under the name that sb3-contrib looks for."""
        mask = np.zeros(len(self.actions), bool)
        for action in self._set_up.game.legal_actions(self.game_state):
            mask[self._set_up.ids[action]] = True
        return mask

    def render(self) -> Any:
        """The learner's view: text, printed in the `human` mode, or pixels in `rgb_array`."""
        game = self._set_up.game
        return render(game, game.view(self.game_state, self.seat), self.render_mode)

    def _played_on(self, state: Any) -> Any:
        """The state at the learner's next decision, or at the end of the game."""
        game = self._set_up.game
        while (actor := game.actor(state)) is not None:
            if actor != self.seat:
                bot = self._bots[actor]
                action = bot(game.view(state, actor), game.legal_actions(state), self._rng)
            elif self._skip_forced and len(legal := game.legal_actions(state)) == 1:
                action = legal[0]
            else:
                break
            state = game.apply(state, action).state
        return state

    def _observation(self) -> _Numbers:
        if self.render_mode == "human":
            self.render()
        view = self._set_up.game.view(self.game_state, self.seat)
        return np.asarray(self._set_up.observe(view), np.float32)

    def _result(
        self, reward: float, terminated: bool = False, truncated: bool = False, **info: Any
    ) -> tuple[_Numbers, float, bool, bool, dict[str, Any]]:
        self._playing = not (terminated or truncated)
        info["action_mask"] = self.action_masks().astype(np.int8)
        return self._observation(), reward, terminated, truncated, info


def _seat(name: object, seats: Sequence[str], field: str) -> str:
    if not isinstance(name, str) or to_id(name) not in seats:
        raise unknown("seat", name, seats, field)
    return to_id(name)


def _default_players(seats: Sequence[str], seat: str | None, opponents: _Opponents) -> list[str]:
    """The learner's seat and one for each opponent, in the game's order; all seats for one bot."""
    if isinstance(opponents, Mapping):
        others = [_seat(each, seats, "opponents") for each in opponents]
        seat = seat or next((each for each in seats if each not in others), None)
    elif isinstance(opponents, list | tuple):
        seat = seat or seats[0]
        others = [each for each in seats if each != seat][: len(opponents)]
    else:
        return list(seats)
    require(others, "opponents", "name at least one")
    return [each for each in seats if each == seat or each in others]


def _bots_by_seat(seats: Sequence[str], opponents: Any) -> dict[str, bots.Bot]:
    if isinstance(opponents, Mapping):
        by_seat = {_seat(seat, seats, "opponents"): bot for seat, bot in opponents.items()}
        opponents = [by_seat[seat] for seat in seats if seat in by_seat]
    elif not isinstance(opponents, list | tuple):
        opponents = [opponents] * len(seats)
    require(len(opponents) == len(seats), "opponents", f"expected one for each of {quote(seats)}")
    return {
        seat: bot if callable(bot) else built_in_bot(bot)
        for seat, bot in zip(seats, opponents, strict=True)
    }


def env(
    game: GameOrId, seat: str | None = None, opponents: _Opponents = "greedy", **options: Any
) -> Environment:
    """A Gymnasium environment for `"battle"` or `"wargame"`, with one learner against bots.

    It takes the arguments of `Environment`, and sets the `spec` that makes it again.
    """
    id = get_game(game).ID
    keywords = {"game": id, "seat": seat, "opponents": opponents, **options}
    environment = Environment(**keywords)
    environment.spec = replace(gymnasium.spec(f"byzantium/{id}-v0"), kwargs=keywords)
    return environment


for _id in GAMES:
    # No wrappers: they would hide `action_masks`, and the environment checks its own calls.
    gymnasium.register(
        f"byzantium/{_id}-v0",
        f"{__name__}:Environment",
        order_enforce=False,
        disable_env_checker=True,
        kwargs={"game": _id},
    )
