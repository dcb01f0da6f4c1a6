"""Who is ahead and how near the end is, and the model that turns a position into win chances."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from math import exp, fsum
from typing import Annotated, Final, NamedTuple

from attrs import frozen

from .._base.frozen_map import FrozenMap
from .._codec.fields import Added, Count, Doc, Id

DOUBT: Final = 1e-6
"""The part of an estimate that is shared evenly, so that only a finished game shows 0 or 1."""


@frozen
class Scoring:
    """A scoring that is still to come, and what a seat would get from it as things stand."""

    year: Annotated[int | None, Doc("Null for the final scoring, at the game's end.")]
    par: int
    points: Annotated[int, Doc("What the seat now holds, less `par`.")]


@frozen
class Standing:
    """One seat's score, and how likely it is to win."""

    score: int
    parts: Annotated[
        Mapping[Id, int],
        Doc(
            "In Battle, what the score is made of: `cities` and `capital`. In the wargame, what "
            "it would add at its next scoring: `areas`, `cities`, `colonies`, and `par`, negated."
        ),
    ]
    win_chance: Annotated[
        float, Doc("Its expected share of the win, if all play like the bots. These sum to 1.")
    ]
    scorings: Annotated[
        tuple[Scoring, ...],
        Added(),
        Doc("Until a wargame ends: the seat's next yearly scoring, if any, and the final."),
    ] = ()


@frozen
class Progress:
    """How near a game is to its end."""

    unit: Annotated[Id, Doc("What runs out: `years`, open `cities`, or `cards` in the deck.")]
    left: Annotated[Count, Doc("0 once the game is over.")]
    total: Count
    text: Annotated[str, Doc("The same in words, with any other ending that is near.")]


class Features(NamedTuple):
    """The numbers from which a position's win chances are estimated."""

    time_left: float
    """In a unit of the game's own."""
    by_seat: Mapping[str, Mapping[str, float]]
    outright: Mapping[str, float] = FrozenMap()
    """A seat's chance of winning whatever the scores. The model shares out what is left."""
    corrections: Mapping[str, float] = FrozenMap()
    """What is added to a seat's weighted features, in log-odds."""


@frozen
class WinModel:
    """A multinomial logistic model, whose weights depend on the time that is left."""

    times: tuple[float, ...]
    """Ascending values of `Features.time_left`."""
    weights: Mapping[str, Sequence[float]]
    """Each feature's weight at each of `times`. Between two of them it is interpolated."""

    def locate(self, time_left: float) -> tuple[int, float]:
        """The index of the time before this one, and how far it is towards the next, 0 to 1."""
        place = min(bisect_right(self.times, time_left), len(self.times) - 1) - 1
        low, high = self.times[place : place + 2]
        return place, min((time_left - low) / (high - low), 1)

    def win_chances(self, features: Features) -> dict[str, float]:
        place, part = self.locate(features.time_left)
        weights = {
            name: row[place] * (1 - part) + row[place + 1] * part
            for name, row in self.weights.items()
        }
        strengths = {
            seat: fsum([weights[name] * amount for name, amount in amounts.items()])
            + features.corrections.get(seat, 0)
            for seat, amounts in features.by_seat.items()
        }
        best = max(strengths.values())
        odds = {seat: exp(strength - best) for seat, strength in strengths.items()}
        total, rest = fsum(odds.values()), 1 - fsum(features.outright.values())
        return {
            seat: (1 - DOUBT) * (features.outright.get(seat, 0) + rest * each / total)
            + DOUBT / len(odds)
            for seat, each in odds.items()
        }
