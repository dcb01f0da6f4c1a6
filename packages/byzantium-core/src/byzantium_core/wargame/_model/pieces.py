"""The powers, units, tables and markers that every edition has."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, TypeAlias, get_args

from attrs import frozen

from ..._codec.fields import Doc, Range, Tally

MAX_UNITS: Final = 500
MAX_MARKERS: Final = 200
MAX_TREASURY: Final = 9999
MAX_YEARS: Final = 100

Power: TypeAlias = Literal["byzantine", "frank", "khazar", "muslim"]
"""The id of one of the four powers. A played power's id is also the name of its seat."""
Unit: TypeAlias = Literal["field_army", "warrior", "nomad_horde", "militia"]
"""The id of a kind of military unit. Each unit is one point of strength."""
Piece: TypeAlias = Literal[Unit, "basileus"]
"""What a Force can take on or leave behind: a kind of unit, or the Basileus, its power's leader."""
Table: TypeAlias = Literal["engagement", "raid", "assault"]
"""The id of one of the three combat tables, among which an attacker chooses."""
Result: TypeAlias = Literal["no_effect", "counterattack", "marginal", "decisive"]
"""What a combat table can give. `marginal` and `decisive` are victories for the attacker."""
CombatKind: TypeAlias = Literal["attack", "interception", "counterattack", "ambush"]
"""How an attack came about. Only an ordinary `attack` costs Operations Points."""
BaseMarker: TypeAlias = Literal[
    "alliance", "conversion", "revolt", "tactics", "treachery", "forced_march",
    "plague", "usurper", "windfall", "peace",
]  # fmt: skip
"""The id of a Stratagem marker of the base game, without those of Sariego's variant."""
NewMarker: TypeAlias = Literal[
    "ambush", "leadership", "treasury_graft", "tribes_unite", "vacillating_force"
]
Marker: TypeAlias = Literal[BaseMarker, NewMarker]
"""The id of any Stratagem marker, of the base game or of Sariego's variant."""

Points: TypeAlias = Annotated[int, Range(0, MAX_TREASURY)]
Units: TypeAlias = Annotated[Mapping[Unit, Annotated[int, Range(0, MAX_UNITS)]], Tally()]
MarkerCount: TypeAlias = Annotated[int, Range(0, MAX_MARKERS)]
Pile: TypeAlias = Annotated[Mapping[Marker, MarkerCount], Tally()]

POWERS: Final[tuple[Power, ...]] = get_args(Power)
UNITS: Final[tuple[Unit, ...]] = get_args(Unit)
PIECES: Final[tuple[Piece, ...]] = get_args(Piece)
TABLES: Final[tuple[Table, ...]] = get_args(Table)
RESULTS: Final[tuple[Result, ...]] = get_args(Result)
NEW_MARKERS: Final[tuple[Marker, ...]] = get_args(NewMarker)
EVENTS: Final[frozenset[Marker]] = frozenset({"plague", "usurper", "windfall", "peace"})

COLUMNS: Final = 8
FORCES_PER_AREA: Final = 2
ACTIVATIONS: Final = 4
PURCHASES: Final = 2
HAND: Final = 5
MAX_TRIBUTE: Final = 5


@frozen
class MarkerInfo:
    """The name and effect of a kind of Stratagem marker, for showing to players."""

    id: Marker
    name: str
    kind: Annotated[
        Literal["stratagem", "event", "variant"],
        Doc("An event strikes whoever draws it. A variant marker needs `new_stratagems`."),
    ]
    text: str


_TEXTS: Final[dict[Marker, str]] = {
    "alliance": "A neutral power becomes your ally.",
    "conversion": "On 4–6, units of a Rebel or foreign Force in the area join the active Force.",
    "revolt": "A Rebel Militia rises in an area of a hostile power.",
    "tactics": "Your attack moves two columns up.",
    "treachery": "Add 2 to a siege roll.",
    "forced_march": "The active Force gains 3 Operations Points.",
    "plague": "Your largest Force loses half its units.",
    "usurper": "A unit with your Basileus turns Rebel.",
    "windfall": "Gain a die of Treasury Points.",
    "peace": "An ally goes neutral.",
    "ambush": "When you are attacked, your Force becomes the attacker.",
    "leadership": "For a year, a Force adds 1 to its OP roll and cannot be converted.",
    "treasury_graft": "Another power loses a die of Treasury Points.",
    "tribes_unite": "Deploy a free Nomad Horde, or two as the Khazar or the Muslim.",
    "vacillating_force": "An opposing Force without a Basileus sits out its owner's next turn.",
}
MARKERS: Final[dict[Marker, MarkerInfo]] = {
    id: MarkerInfo(
        id,
        id.replace("_", " ").title(),
        "event" if id in EVENTS else "variant" if id in NEW_MARKERS else "stratagem",
        text,
    )
    for id, text in _TEXTS.items()
}
