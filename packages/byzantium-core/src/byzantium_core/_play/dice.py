"""The six-sided die as a chance outcome."""

from typing import TypeVar

from attrs import frozen

from .._codec.fields import Pips
from .notation import BaseAction


@frozen
class BaseDie(BaseAction):
    """Each game subclasses this as its `Die`, so that no action belongs to two games."""

    face: Pips


D = TypeVar("D", bound=BaseDie)


def fair_faces(die: type[D]) -> tuple[tuple[D, int], ...]:
    """The faces 1 to 6, each with the weight 1."""
    return tuple((die(face), 1) for face in range(1, 7))
