"""Which players, scenarios and rule options go together."""

from collections.abc import Sequence

from ..._base.errors import require
from .._model.edition import Edition
from .._model.names import titled
from .._model.options import Rules
from .._model.pieces import Power
from .ids import require_distinct


def check_set_up(
    seats: Sequence[Power], edition: Edition, scenario: int, rules: Rules, field: str
) -> None:
    """Refuse players, a scenario and rules that do not go together. `field` has the players."""
    require_distinct(seats, field, titled)
    require("byzantine" in seats, field, "the Byzantine must be played")
    require(len(seats) >= 2, field, "at least two powers must be played")
    count = len(edition.scenarios)
    require(scenario <= count, "scenario", f"this edition's scenarios run from 1 to {count}")
    require(
        len(seats) == 2 or not rules.limited_alliance,
        "rules.limited_alliance",
        f"Limited Alliance needs exactly two players, not {len(seats)}",
    )
    if rules.istria:
        require(edition.istria, "rules.istria", "the edition has no Istria to split off")
        start = edition.scenarios[scenario - 1].istria
        require(start, "rules.istria", f"scenario {scenario} has no set-up for Istria")
    if rules.buda:
        require(edition.buda, "rules.buda", "the edition has no Buda to put on the Danube")
