"""The types of the keywords of `position`, from which the API derives its request too."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from ..._codec.fields import Count, Doc, Length, Name, Range
from ..._play.facts import Listed, SeatNames
from .._model.edition import Deployment
from .._model.geography import MAX_AREAS, MAX_CITIES
from .._model.pieces import FORCES_PER_AREA, HAND, MARKERS, MarkerCount, Points

if TYPE_CHECKING:
    _Deployment: TypeAlias = Deployment | Mapping[str, object]
else:
    _Deployment = Deployment

_BY_POWER = Length(0, 4)
_Deployments: TypeAlias = Annotated[Listed[_Deployment], Length(0, FORCES_PER_AREA * MAX_AREAS)]

Year: TypeAlias = Annotated[Count | None, Doc("Such as 1071.")]
Turn: TypeAlias = Annotated[
    Name | None, Doc("The seat or ally whose turn it is. Without one, the year is beginning.")
]
Stage: TypeAlias = Annotated[
    Literal["income", "recruitment", "operations"] | None,
    Doc(
        "How far that turn has come. It is `recruitment` if `treasuries` or `scores` names the "
        "power, so that those figures stand. Otherwise it is `income`: the power first scores, "
        "collects income and pays upkeep."
    ),
]
Control: TypeAlias = Annotated[
    Annotated[Mapping[Name, Name | None], Length(0, MAX_AREAS + 1)] | None,
    Doc("By area: the power that controls it and holds its cities, or null for nobody."),
]
Cities: TypeAlias = Annotated[
    Annotated[Mapping[Name, Name | None], Length(0, MAX_CITIES + 1)] | None,
    Doc("By city: its holder, or null. Whoever loses it loses control of its area."),
]
Forces: TypeAlias = Annotated[
    Annotated[Mapping[Name, _Deployments], _BY_POWER] | None,
    Doc("By power: all of its Forces and Rebels, which are numbered in this order."),
]
Treasuries: TypeAlias = Annotated[
    Annotated[Mapping[Name, Points], _BY_POWER] | None, Doc("By power.")
]
Scores: TypeAlias = Annotated[
    Annotated[Mapping[Name, Annotated[int, Range(-(10**9), 10**9)]], _BY_POWER] | None,
    Doc("By seat."),
]
Hands: TypeAlias = Annotated[
    Annotated[Mapping[Name, Annotated[Listed[Name], Length(0, HAND)]], _BY_POWER] | None,
    Doc("By power: the markers that it holds."),
]
Used: TypeAlias = Annotated[
    Annotated[Mapping[Name, MarkerCount], Length(0, len(MARKERS))] | None,
    Doc("By marker: how many have been played this year."),
]
Allies: TypeAlias = Annotated[
    Annotated[Mapping[Name, Name], _BY_POWER] | None, Doc("By allied power: the seat it serves.")
]
LimitedAllies: TypeAlias = Annotated[SeatNames, Doc("Those of the `allies` won at the auction.")]
Withdrawn: TypeAlias = Annotated[SeatNames, Doc("The powers that have gone neutral this year.")]
Colonies: TypeAlias = Annotated[
    Listed[Name], Length(0, MAX_AREAS + 1), Doc("The areas with a colony.")
]
Truces: TypeAlias = Annotated[
    Listed[Annotated[Listed[Name], Length(2, 2)]], Length(0, 6), Doc("Pairs of seats at peace.")
]
CapitalHolder: TypeAlias = Annotated[
    Name | None, Doc("The power that held Constantinople at the last year's end.")
]
MarkedForce: TypeAlias = Annotated[Name | None, Doc("The Force under it, such as `frank_2`.")]
