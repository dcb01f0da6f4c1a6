"""The numbers in `greedy`'s rules of thumb that `python -m fitting.greedy` tunes."""

from typing import Final

from attrs import frozen


@frozen(kw_only=True)
class Weights:
    """All are positive."""

    unit_value: float
    """The points that a unit is worth, while three or more years are left."""
    marker_value: float
    """The same for a marker."""
    treasury_value: float
    """The same for a Treasury Point."""
    price_when_rich: float
    """What a recruit of average price is marked down by, when there is gold to spare."""
    price_when_poor: float
    """The same, when income could keep more units than the treasury can buy."""
    casualties: float
    """The part of upkeep left out of the budget, for losses, if enemies are at least as many."""
    alliance: float
    """What the certainty of drawing an Alliance adds to a purchase's rating, for each year."""
    colony: float
    """The weight of what a colony will yield, against the ratings of recruits."""
    garrison: float
    """The part of the threat to an area that a garrison removes."""
    worth_guarding: float
    """The value of a garrison above which a Force that marches off leaves a unit behind."""
    new_army: float
    """The part of a place's best opportunity that a recruit gains by starting a Force there."""
    concentration: float
    """The part of that opportunity that a recruit gains for each unit in the Force it joins."""
    overseas: float
    """The part of a target's value that counts when it lies across a sea."""
    interception: float
    """The weight of an interceptor's chance to destroy a Force that enters its area."""
    treachery: float
    """The points that a Treachery is worth if it is kept for Constantinople."""
    forgone_conquest: float
    """The weight of a conquest that a truce gives up, where a loss that it prevents weighs 1."""


WEIGHTS: Final = Weights(
    unit_value=0.767,
    marker_value=2.42,
    treasury_value=0.608,
    price_when_rich=0.66,
    price_when_poor=2.23,
    casualties=0.807,
    alliance=18.6,
    colony=0.136,
    garrison=0.493,
    worth_guarding=0.425,
    new_army=0.143,
    concentration=0.0764,
    overseas=0.318,
    interception=0.825,
    treachery=9.4,
    forgone_conquest=0.387,
)
