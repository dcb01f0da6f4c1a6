"""The numbers in `greedy`'s rules of thumb."""

from typing import Final

from attrs import frozen


@frozen(kw_only=True)
class Weights:
    """All are positive. Values are in points of score, before they fade near the game's end."""

    unit_value: float = 2.0
    marker_value: float = 1.5
    treasury_value: float = 0.5
    price_when_rich: float = 0.4
    """What a unit of average price is marked down by, when gold is to spare."""
    price_when_poor: float = 1.4
    """The same, when upkeep would allow more units than the treasury can buy."""
    reliable_income: float = 0.85
    """The part of today's income that is counted on for next year's upkeep."""
    garrison: float = 0.5
    """The part of the threat to an area that a garrison removes."""
    new_army: float = 0.2
    """The part of a place's best opportunity that a unit gains by starting a Force there."""
    overseas: float = 0.3
    """The part of a target's value that counts when it lies across a sea."""
    interception: float = 0.5
    """The weight of an interceptor's chance to destroy a Force that passes it."""


WEIGHTS: Final = Weights()
