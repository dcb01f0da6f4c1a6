"""Opponents for any game, and their analysis of a position or a record.

A bot is one function: `bot(view, legal_actions, rng)` returns one of the actions.
"""

from ._analysis import Candidate, analyse
from ._catalogue import CATALOGUE, MAX_EFFORT, BotInfo, make
from ._decisions import KeyDecision
from ._playing import Bot, choose, play
from ._review import Cause, Review, Swing, review

__all__ = [
    "CATALOGUE",
    "MAX_EFFORT",
    "Bot",
    "BotInfo",
    "Candidate",
    "Cause",
    "KeyDecision",
    "Review",
    "Swing",
    "analyse",
    "choose",
    "make",
    "play",
    "review",
]
