"""What makes a scenario's par tables usable."""

from ..._base.errors import InvalidData
from ..._base.mistakes import Mistakes
from .._model.edition import Scenario


def check_par_tables(found: Mistakes, scenario: Scenario, field: str) -> None:
    """Add the mistakes in a scenario's `par_tables`, whose path is `field`, to `found`."""
    seen = set()
    for number, table in enumerate(scenario.par_tables):
        own, key = f"{field}[{number}]", (frozenset(table.pars), table.colonies)
        if "byzantine" not in table.pars:
            found.add(InvalidData("needs the Byzantine, who is always played", f"{own}.pars"))
        if key in seen:
            found.add(InvalidData("an earlier table has the same powers and `colonies`", own))
        seen.add(key)
        for power, pars in table.pars.items():
            if len(pars) != scenario.years + 1:
                message = (
                    f"has {len(pars)} pars, but needs {scenario.years + 1}: "
                    "one for each year, and one for the game's end"
                )
                found.add(InvalidData(message, f"{own}.pars.{power}"))
