"""The numbers in `greedy`'s rules of thumb that `python -m scripts.fit_greedy` tunes."""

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
    """The part of an army that is lost before its upkeep is due, if enemies are as many."""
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
    unit_value=1.5,
    marker_value=2.0,
    treasury_value=0.5,
    price_when_rich=1.0,
    price_when_poor=3.5,
    casualties=0.25,
    alliance=20.0,
    colony=0.3,
    garrison=0.25,
    worth_guarding=0.4,
    new_army=0.12,
    concentration=0.08,
    overseas=0.5,
    interception=0.75,
    treachery=10.0,
    forgone_conquest=0.4,
)
