"""What a game tells the built-in bots about playing it well."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from attrs import frozen

S = TypeVar("S")
A = TypeVar("A")
V = TypeVar("V")


@frozen
class Heuristic(Generic[S, A, V]):
    """A game's rules of thumb, by its state, action and view types.

    `greedy` uses only `rate`, and `novice` adds errors to it. `search` plays the best-rated actions
    forward in sampled copies of the game (play-outs), and compares where they lead.
    """

    rate: Callable[[V, Sequence[A]], Sequence[float]]
    """How good each legal action looks to the viewer, where passing is 0."""
    evaluate: Callable[[S, str], float]
    """A guess at a seat's share of the win, from 0 to 1, in a game that is still running."""
    horizon: Callable[[V, S], bool]
    """Whether a play-out that began at this view has gone far enough to be evaluated."""
    effort: int
    """How many actions `search` simulates for one decision, unless told otherwise."""
    margin: float = 0.0
    """The share of the win that an action must gain, by `evaluate`, to overrule `rate`."""
    searches: Callable[[V], bool] = lambda view: True
    """Whether to search this decision. If not, `search` chooses as `greedy` does."""
    width: int = 4
    """How many of the best-rated actions `search` tries."""
    forks: int = 0
    """At how many of its first dice or draws a play-out follows every outcome, and not just one."""
    occasion: Callable[[S], Hashable] = lambda state: None
    """A key for what the pending die or draw decides, such as one power's siege.

    The n-th roll with a given key has the same result in each of the play-outs being compared, so
    that they differ by the action chosen and not by luck.
    """
    log_odds: Callable[[V, float], float] = lambda view, shortfall: 0.0
    """How much the log-odds of winning fall if an action rates this much below the best."""
    reason: Callable[[S, A], str] = lambda state, action: "It is judged by its win chance alone."
    """What a legal action is for, as a sentence, from what the deciding seat knows."""
    presumed: Callable[[S], A | None] = lambda state: None
    """What a review expects, if the pending decision comes between an action and its roll."""
    misjudgement: float = 1.0
    """How much `novice` errs: the standard deviation of the log of its factor on each rating."""
