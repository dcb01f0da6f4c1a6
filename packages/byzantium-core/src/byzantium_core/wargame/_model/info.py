"""How the powers, the units and the combat results are shown to players."""

from typing import Annotated, Final

from attrs import frozen

from ..._codec.fields import Doc
from .pieces import Power, Result, Unit


@frozen
class PowerInfo:
    """A power's name and colours, for showing to players."""

    id: Power
    name: str
    initial: Annotated[str, Doc("The letter on its counters.")]
    colour: Annotated[str, Doc("The colour of its counters, as a CSS colour name.")]
    tint: Annotated[str, Doc("A pale shade for the areas that it controls, as `#rrggbb`.")]
    description: str


@frozen
class UnitInfo:
    """The name of a kind of unit, for showing to players."""

    id: Unit
    name: str
    plural: str
    initial: Annotated[str, Doc("The letter for it on a Force's counter.")]


@frozen
class ResultInfo:
    """The name and effect of a combat result, for showing to players."""

    id: Result
    name: str
    sign: Annotated[str, Doc("The character for it in a combat table.")]
    effect: str


POWER_INFO: Final = (
    PowerInfo(
        "byzantine", "Byzantine", "B", "purple", "#d9b3d6", "Holds Constantinople. Always played."
    ),
    PowerInfo("frank", "Frank", "F", "blue", "#b4c0ea", "The Latin West."),
    PowerInfo("khazar", "Khazar", "K", "orange", "#f6cb8f", "The riders of the steppe."),
    PowerInfo("muslim", "Muslim", "M", "green", "#b5d49c", "The caliphate and its heirs."),
)
UNIT_INFO: Final = (
    UnitInfo("field_army", "Field Army", "Field Armies", "A"),
    UnitInfo("warrior", "Warrior", "Warriors", "W"),
    UnitInfo("nomad_horde", "Nomad Horde", "Nomad Hordes", "N"),
    UnitInfo("militia", "Militia", "Militia", "M"),
)
RESULT_INFO: Final = (
    ResultInfo("no_effect", "No effect", "–", "Nothing happens."),
    ResultInfo("counterattack", "Counterattack", "C", "The defender attacks back."),
    ResultInfo("marginal", "Marginal Victory", "M", "A defender is lost for each attacker."),
    ResultInfo("decisive", "Decisive Victory", "D", "All defenders are lost; draw a marker."),
)
