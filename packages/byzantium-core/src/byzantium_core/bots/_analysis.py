"""Each legal action's chance of winning, from the view of the seat that decides."""

from collections.abc import Callable, Sequence
from math import exp
from random import Random
from statistics import fmean, variance
from typing import Annotated, Any, Final, Generic

from attrs import frozen

from .._base.errors import IllegalAction, require
from .._codec.fields import Doc
from .._play.chance import read_seed
from .._play.game import AnyGame
from .._play.inference import ActionT
from .._registry import game_of, seat_names
from ._catalogue import read_effort
from ._playing import deciding_seat
from ._playouts import Playouts
from ._search import BATCH

RATING_ERROR: Final = 0.02
"""How far the heuristic's comparison of two actions is taken to be off, as a share of the win."""


@frozen
class Candidate(Generic[ActionT]):
    """A legal action, and what it is worth to the seat that decides."""

    action: ActionT
    win_chance: Annotated[float, Doc("The seat's expected share of the win if it does this.")]
    reason: Annotated[str, Doc("What the action is for, as a sentence.")]


def analyse(view: Any, effort: int | None = None, seed: str | int = 0) -> tuple[Candidate, ...]:
    """Every legal action with its win chance and a reason, best first.

    `view` is that of the seat that decides now. `effort` is the most actions to simulate, as for
    the `search` bot. The same view, effort and seed give the same result.
    """
    return analyse_within(view, effort, seed, lambda: True)


def analyse_within(
    view: Any, effort: int | None, seed: str | int, may_go_on: Callable[[], bool]
) -> tuple[Candidate, ...]:
    """`analyse`, which simulates no more once `may_go_on` returns False."""
    game = game_of(view)
    require(isinstance(view, game.View), "view", "expected a view, as `view(state, seat)` gives")
    state = state_behind(game, view)
    chances = win_chances(game, state, read_effort(effort), read_seed(seed), may_go_on)
    return tuple(
        Candidate(action, chance, game.HEURISTIC.reason(state, action))
        for action, chance in chances.items()
    )


def state_behind(game: AnyGame, view: Any) -> Any:
    """A state with guessed secrets, which the deciding seat cannot tell from the real one."""
    state = game.sample(view)
    seat = deciding_seat(game, state)
    if game.HAS_SECRETS and seat != view.seat:
        name = seat_names(game)[seat]
        raise IllegalAction("wrong_actor", f"The game is waiting for {name}: use that seat's view.")
    return state


def win_chances(
    game: AnyGame,
    state: Any,
    effort: int | None,
    seed: str,
    may_go_on: Callable[[], bool],
    played: Any = None,
) -> dict[Any, float]:
    """The deciding seat's win chance after each action, best first, from its view alone.

    The heuristic's ratings give a first estimate, which play-outs then correct for the best-rated
    actions and for `played`.
    """
    heuristic, seat = game.HEURISTIC, deciding_seat(game, state)
    view, actions = game.view(state, seat), game.legal_actions(state)
    ratings = dict(zip(actions, heuristic.rate(view, actions), strict=True))
    ranked = sorted(actions, key=lambda action: -ratings[action])
    guessed = game.sample(view)
    favourite, now = ranked[0], game.standings(view)[seat].win_chance

    results: dict[Any, Sequence[float]] = {}
    exact = False
    if heuristic.searches(view):
        effort = heuristic.effort if effort is None else effort
        width = max(heuristic.width, heuristic.width * effort // heuristic.effort // 2)
        tried = [each for place, each in enumerate(ranked) if place < width or each == played]
        # `evaluate` sees more tactics than `standings`, but only `standings` is calibrated.
        bias = _odds(now) / _odds(heuristic.evaluate(guessed, seat))

        def evaluate(state: Any, seat: str) -> float:
            return _scaled(heuristic.evaluate(state, seat), bias)

        playouts = Playouts(game, view, Random(seed), effort, may_go_on, evaluate)
        results = _play_out(playouts, ranked if heuristic.forks else tried)
        exact = playouts.exact

    base = fmean(results[favourite]) if results else now
    chances = {}
    for action in ranked:
        loss = heuristic.log_odds(view, ratings[favourite] - ratings[action])
        chances[action] = _scaled(base, exp(-loss))
        if outcome := game.outcome(game.apply(guessed, action).state):
            chances[action] = outcome.share(seat)
        elif exact and set(results.get(action, ())) == {1.0}:  # It wins whatever the dice do.
            chances[action] = 1.0
        elif action in results:
            chances[action] = _corrected(
                chances[action], results[action], results[favourite], heuristic.margin
            )
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))


def _play_out(playouts: Playouts, actions: Sequence[Any]) -> dict[Any, Sequence[float]]:
    """Each action's result in every sample, or nothing if there were too few to go by."""
    samples = []
    while sample := playouts.try_next(actions):
        samples.append(sample)
        if playouts.exact:
            break
    if len(samples) < BATCH and not playouts.exact:
        return {}
    return dict(zip(actions, zip(*samples, strict=True), strict=True))


def _corrected(
    estimate: float, results: Sequence[float], favourite: Sequence[float], margin: float
) -> float:
    """An estimate moved towards the mean of the play-outs, the further the less noisy they are."""
    if set(results) in ({0.0}, {1.0}):  # The game ended in every one, but others may differ.
        return _scaled(results[0], 1)
    gains = [ours - theirs for ours, theirs in zip(results, favourite, strict=True)]
    noise = margin**2 + (variance(gains) / len(gains) if len(gains) > 1 else 0)
    trust = RATING_ERROR**2 / (RATING_ERROR**2 + noise)
    return trust * fmean(results) + (1 - trust) * estimate


def _odds(chance: float) -> float:
    return max(chance, 1e-6) / max(1 - chance, 1e-6)


def _scaled(chance: float, factor: float) -> float:
    """A chance whose odds are multiplied by `factor`. Only the end of a game is certain."""
    odds = _odds(chance) * factor
    return odds / (1 + odds)
