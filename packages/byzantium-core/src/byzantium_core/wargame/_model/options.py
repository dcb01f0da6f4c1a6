"""The rule options."""

from collections.abc import Sequence
from typing import Annotated, Self

from attrs import frozen

from ..._base.errors import require
from ..._base.limits import MAX_ACTIONS
from ..._codec.fields import Doc, Range
from ..._codec.reading import Checked
from ..._codec.saving import load_argument
from .pieces import MAX_YEARS


@frozen(kw_only=True)
class Rules(Checked):
    """The wargame's options, among them the seven parts of Sariego's variant."""

    years: Annotated[
        Annotated[int, Range(1, MAX_YEARS)] | None,
        Doc("End the game after this many years, if the scenario is longer."),
    ] = None
    colonies: Annotated[bool, Doc("Powers may build colonies, which add income and score.")] = False
    istria: Annotated[
        bool, Doc("Variant 1: Istria, with the port of Venice, is split off from Croatia.")
    ] = False
    buda: Annotated[
        bool,
        Doc(
            "Variant 2: Buda stands on the Danube, in both Magyars and Sirmium, "
            "and its holder crosses the river at no extra cost."
        ),
    ] = False
    defense_points: Annotated[
        bool, Doc("Variant 3: two or three defenders lower the column by one, and more by two.")
    ] = False
    home_areas: Annotated[
        bool,
        Doc("Variant 4: recruitment and Militia are confined to Home Areas. Needs `colonies`."),
    ] = False
    limited_alliance: Annotated[
        bool, Doc("Variant 5: the players bid for the neutrals as allies. Two players only.")
    ] = False
    basileus_interception: Annotated[
        bool, Doc("Variant 6: a Basileus intercepts on 1–4, except against another Basileus.")
    ] = False
    new_stratagems: Annotated[
        bool,
        Doc(
            "Variant 7: adds the markers Ambush, Leadership, Treasury Graft, Tribes Unite "
            "and Vacillating Force."
        ),
    ] = False
    max_actions: Annotated[
        int, Range(1, MAX_ACTIONS), Doc("The game is cut off after this many player actions.")
    ] = 50_000

    @classmethod
    def sariego(cls, players: int | Sequence[str]) -> Self:
        """Rules with every part of Sariego's variant that these players, or this many, can use."""
        count = len(players) if isinstance(players, list | tuple) else players
        return cls(
            colonies=True,
            istria=True,
            buda=True,
            defense_points=True,
            home_areas=True,
            limited_alliance=load_argument("players", count, Annotated[int, Range(2, 4)]) == 2,
            basileus_interception=True,
            new_stratagems=True,
        )

    def _check(self) -> None:
        require(
            self.colonies or not self.home_areas,
            "home_areas",
            "needs `colonies`, which are how a power extends its Home Areas",
        )
