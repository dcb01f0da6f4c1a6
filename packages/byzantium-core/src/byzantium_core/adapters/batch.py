"""Many games of Battle for Byzantium at once, as NumPy arrays, on a compiled kernel."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, Final, NamedTuple

from .. import battle
from .._base.errors import IllegalAction, InvalidData, quote, require
from .._codec.fields import Range
from .._codec.saving import load_argument
from .._play.chance import starting_seed
from .._play.game import GameOrId
from .._registry import get_game
from ._common import needs_extra, seeded_random
from ._set_up import SetUp, action_with_id

with needs_extra("batch", "numba"):
    import numpy as np
    from numpy.typing import ArrayLike

    from ..battle._batch import converting, engine
    from ..battle._batch.records import GAME, Array

__all__ = ["BatchEnv", "Playouts", "Step"]

_Positive = Annotated[int, Range(1)]
# Playouts go to the kernel in parts of this many games, between which Ctrl-C is heard.
_GAMES_A_PART: Final = 250


class Step(NamedTuple):
    """What `reset` and `step` return: new arrays, with a row for each game.

    Where a game has just ended, the last three fields are about that game, and the first three are
    about the one that has started in its place.
    """

    observation: Array
    """float32: `observe` of the actor's view. It has no columns if `observations` is off."""
    mask: Array
    """bool: whether each action id is legal."""
    actor: Array
    """int64: who decides, as a place in `seats`."""
    rewards: Array
    """float32, with a column for each of `seats`: 0 but for a game that has just terminated."""
    terminated: Array
    """bool: whether the game has just ended by the rules."""
    truncated: Array
    """bool: whether the game has just been cut off by `rules.max_actions`."""


class Playouts(NamedTuple):
    """What `BatchEnv.playouts` returns: the totals of its random games."""

    shares: dict[str, float]
    """Each seat's mean share of the win. They sum to 1; a cut-off game is scored as it stands."""
    decisions: int
    """The player actions in all the games."""
    cut_off: int
    """How many of the games reached `rules.max_actions`."""


class BatchEnv:
    """`size` games of Battle, stepped together as NumPy arrays. One that ends starts again at once.

    `players` is the seats in order of play, or their number. With `skip_forced`, a decision that
    has one legal action is played without asking. The same `seed` and calls repeat a run.
    """

    def __init__(
        self,
        game: GameOrId,
        size: int,
        players: Sequence[str] | int | None = None,
        seed: str | int | None = None,
        rules: battle.Rules | None = None,
        board: battle.Board | str | None = None,
        observations: bool = True,
        skip_forced: bool = False,
    ) -> None:
        id = get_game(game).ID
        require(
            id == battle.ID,
            "game",
            f"{id} has no batch kernel, only battle does; use adapters.pettingzoo or .gymnasium",
        )
        self.size: int = load_argument("size", size, _Positive)
        self._skip_forced: bool = load_argument("skip_forced", skip_forced, bool)
        set_up = SetUp(id, players, {"rules": rules, "board": board, "manual_chance": True})
        self.seats = set_up.seats
        """The seats in order of play, which `actor` and the columns of `rewards` refer to."""
        self.actions = set_up.actions
        """The library's action for each id."""
        observed = load_argument("observations", observations, bool)
        self.observation_size = set_up.observation_size if observed else 0
        self._new_game: battle.State = set_up.example
        self._set_up = converting.to_set_up(self._new_game)
        self._games, self._finals = np.zeros(self.size, GAME), np.zeros(self.size, GAME)
        self._seeds = seeded_random(starting_seed(seed, manual_chance=False))
        self._start([self._new_game])

    def reset(
        self,
        seed: str | int | None = None,
        *,
        states: battle.State | Sequence[battle.State] | None = None,
    ) -> Step:
        """Start every game anew, or from `states`: one state for all, or one for each game.

        Until the next reset, each game starts again from that state, always with fresh dice.
        """
        starts = [self._new_game] if states is None else self._checked(states)
        if seed is not None:
            self._seeds = seeded_random(starting_seed(seed, manual_chance=False))
        self._start(starts)
        return self._described(*self._no_endings())

    def step(self, action_ids: ArrayLike) -> Step:
        """Play one action in each game. If any is illegal, raise `IllegalAction` and play none."""
        given = np.asarray(action_ids)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            got = f"{given.dtype} of shape {given.shape}"
            raise InvalidData(f"expected {self.size} integers, got {got}", "action_ids")
        ids = given.astype(np.int64)
        if (i := engine.first_illegal(self._games, ids)) >= 0:
            raise self._refusal(i, given[i].item())
        endings = self._no_endings()
        engine.step_all(
            self._games, self._starts, self._set_up, self._skip_forced, ids, self._finals, *endings
        )
        return self._described(*endings)

    def random_actions(self) -> Array:
        """A legal id for each game, each as likely as the others. It does not affect the dice."""
        ids = np.empty(self.size, np.int64)
        engine.pick_all(self._games, ids)
        return ids

    def legal_ids(self) -> Array:
        """A row for each game: its legal ids in ascending order, then -1 to fill the row."""
        counts = self._games["legal_count"]
        width = counts.max()
        return np.where(np.arange(width) < counts[:, None], self._games["legal"][:, :width], -1)

    def state(self, i: int) -> battle.State:
        """Game `i` as the library's state, with manual chance."""
        return converting.to_state(self._games[i], self._new_game)

    def final_state(self, i: int) -> battle.State | None:
        """The last game to have ended in row `i` since the reset, if any, as it ended."""
        final = self._finals[i]
        return converting.to_state(final, self._new_game) if final["ending"] else None

    def playouts(self, games: int, *, threads: int = 1) -> Playouts:
        """Play so many random games to the end, apart from the games of the batch.

        They start where the batch's games start: anew, or from each of the reset's `states` in
        turn. The result is the same with any number of `threads`.
        """
        games = load_argument("games", games, _Positive)
        threads = load_argument("threads", threads, _Positive)
        seed = np.uint64(self._seeds.getrandbits(64))

        def play(first: int) -> Array:
            shares, stop = np.zeros(len(self.seats)), min(first + _GAMES_A_PART, games)
            counts = engine.play_out(
                np.zeros(1, GAME), self._starts, self._set_up, seed, first, stop, shares
            )
            return np.append(shares / games, counts)

        with ThreadPoolExecutor(threads) as pool:
            totals = np.sum(list(pool.map(play, range(0, games, _GAMES_A_PART))), axis=0)
        *shares, decisions, cut_off = totals.tolist()
        return Playouts(dict(zip(self.seats, shares, strict=True)), int(decisions), int(cut_off))

    def _start(self, starts: Sequence[battle.State]) -> None:
        self._starts = np.array([converting.to_game(state) for state in starts], GAME)
        for stream in ("dice", "picks"):
            self._games[stream] = np.frombuffer(self._seeds.randbytes(8 * self.size), "<u8")
        self._finals["ending"] = 0
        engine.restart_all(self._games, self._starts, self._set_up, self._skip_forced)

    def _checked(self, states: Any) -> list[battle.State]:
        starts = list(states) if isinstance(states, Sequence) else [states]
        require(len(starts) in (1, self.size), "states", f"expected 1 or {self.size} states")
        for i, state in enumerate(starts):
            field = f"states[{i}]"
            require(isinstance(state, battle.State), field, f"not a battle state: {quote(state)}")
            require(battle.seats(state) == self.seats, field, f"the seats must be {self.seats}")
            require(state.rules == self._new_game.rules, field, "has other rules than the batch")
            require(state.board == self._new_game.board, field, "has another board than the batch")
            state._check()  # The kernel checks no bounds, and a state can be built by hand.
            require(not state.ending, field, "this game is over")
            for outcome, _ in battle.chances(state):
                ends = battle.apply(state, outcome).state.ending
                require(not ends, field, f"`{outcome}` would end this game before anyone decides")
        return starts

    def _no_endings(self) -> tuple[Array, Array, Array]:
        rewards = np.zeros((self.size, len(self.seats)), np.float32)
        return rewards, np.zeros(self.size, bool), np.zeros(self.size, bool)

    def _described(self, rewards: Array, terminated: Array, truncated: Array) -> Step:
        observation = np.zeros((self.size, self.observation_size), np.float32)
        mask, actor = np.zeros((self.size, len(self.actions)), bool), np.empty(self.size, np.int64)
        engine.describe_all(self._games, self._set_up, observation, mask, actor)
        return Step(observation, mask, actor, rewards, terminated, truncated)

    def _refusal(self, i: int, id: int) -> Exception:
        """The library's own reason why `id` is illegal in game `i`."""
        try:
            battle.apply(self.state(i), action_with_id(self.actions, id))
        except IllegalAction as error:
            return IllegalAction(error.code, f"Game {i}, action id {id}: {error.message}")
        return AssertionError(f"The kernel refuses action id {id}, which the library allows.")
