"""The state of a game."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, Final, Literal, Protocol, TypeAlias, get_args

from attrs import define, frozen, setters

from ..._base.draft import builder
from ..._codec.fields import Added, Count, Doc, Id, Length, Range, Seed
from ..._codec.headers import FORMAT, WithHeader
from .edition import MAX_SCENARIOS, Edition, EditionOrId
from .geography import MAX_AREAS, MAX_CITIES
from .map import Map, map_of
from .options import Rules
from .pieces import (
    ACTIVATIONS,
    HAND,
    MAX_TREASURY,
    MAX_UNITS,
    PIECES,
    POWERS,
    PURCHASES,
    CombatKind,
    Marker,
    Piece,
    Pile,
    Points,
    Power,
    Table,
    Unit,
)
from .tasks import Task, TaskKind

if TYPE_CHECKING:
    from .actions import Action
    from .events import Event
    from .view import View

ID: Final = "wargame"
"""The game's name in saves, commands and routes."""

Ending: TypeAlias = Literal["years", "constantinople", "limit"]
"""Why a game ended: the last year was over, a player other than the Byzantine held Constantinople
at two year-ends in a row, or `max_actions` was reached.
"""
Hand: TypeAlias = Annotated[tuple[Marker, ...], Length(0, HAND)]


@frozen
class Force:
    """A group of one power's units, which move and fight together."""

    id: Annotated[Id, Doc("Such as `frank_2` or `frank_rebels_1`. A freed number is used again.")]
    power: Power
    area: Annotated[Id, Doc("An area or a home box.")]
    units: Annotated[tuple[Unit, ...], Length(1, MAX_UNITS), Doc("Each is one strength point.")]
    rebel: bool = False
    basileus: bool = False


Seat: TypeAlias = Annotated[
    Power | None, Doc("Who decides for it: itself if played, its patron if allied, or nobody.")
]
Limited: TypeAlias = Annotated[bool, Doc("It is a Limited Ally, won at the auction.")]
Score: TypeAlias = Annotated[int, Doc("Only played powers score.")]


@frozen
class PowerState:
    """One power in a state: who decides for it, and its treasury, score and markers."""

    power: Power
    seat: Seat
    limited: Limited
    treasury: Points
    score: Score
    markers: Annotated[Hand, Doc("Secret.")]


new_force: Final = builder(Force)
new_power: Final = builder(PowerState)


@frozen
class Truce:
    """Two players, and their allies, at peace until the year's end."""

    offerer: Power
    accepter: Power


@frozen
class Combat:
    """An attack that has begun, and whose die is still to be rolled."""

    attacker: Id
    defender: Id
    kind: CombatKind
    table: Annotated[Table | None, Doc("Null until the attacker has picked one.")]
    tactics: Annotated[bool, Doc("The attacker has played Tactics.")] = False


# Fields that a state and a view share.
ScenarioNumber: TypeAlias = Annotated[int, Range(1, MAX_SCENARIOS)]
Step: TypeAlias = Annotated[Count, Doc("How many times `apply` has been called.")]
Decisions: TypeAlias = Annotated[Count, Doc("The player actions so far; see `max_actions`.")]
Forces: TypeAlias = Annotated[tuple[Force, ...], Length(0, 4 * MAX_UNITS), Doc("Oldest first.")]
Control: TypeAlias = Annotated[
    Mapping[Id, Power], Length(0, MAX_AREAS + 1), Doc("Who controls each area that anyone does.")
]
Cities: TypeAlias = Annotated[
    Mapping[Id, Power], Length(0, MAX_CITIES + 1), Doc("Who holds each city that anyone does.")
]
Areas: TypeAlias = Annotated[tuple[Id, ...], Length(0, MAX_AREAS + 1)]
Colonies: TypeAlias = Annotated[Areas, Doc("The areas with a colony, which is the controller's.")]
Truces: TypeAlias = Annotated[tuple[Truce, ...], Length(0, 6)]
Withdrawn: TypeAlias = Annotated[
    tuple[Power, ...], Length(0, 2), Doc("The powers that have gone neutral this year.")
]
CapitalHolder: TypeAlias = Annotated[
    Power | None, Doc("Who held Constantinople at the last year's end.")
]
Used: TypeAlias = Annotated[Pile, Doc("Markers that go back to the cup at the year's end.")]
Purchases: TypeAlias = Annotated[int, Range(0, PURCHASES), Doc("Markers bought in this turn.")]
Levies: TypeAlias = Annotated[
    Areas, Doc("Areas outside the power's control that have given it their one unit this turn.")
]
TribalHordes: TypeAlias = Annotated[
    int,
    Range(0, 2),
    Added(),
    Doc("Hordes placed by Tribes Unite in this turn, if the edition has `tribes_in_any_order`."),
]
Activations: TypeAlias = Annotated[
    int, Range(0, ACTIVATIONS), Doc("Forces activated in this turn.")
]
Acted: TypeAlias = Annotated[
    tuple[Id, ...], Length(0, ACTIVATIONS), Doc("Those of them that are still on the map.")
]
Leadership: TypeAlias = Annotated[Id | None, Doc("The Force under the Leadership marker.")]
Vacillating: TypeAlias = Annotated[Id | None, Doc("The Force under the Vacillating Force marker.")]
Active: TypeAlias = Annotated[Id | None, Doc("The Force that is conducting operations.")]
Op: TypeAlias = Annotated[Count, Doc("The active Force's Operations Points.")]
Regrouped: TypeAlias = Annotated[
    tuple[Piece, ...],
    Length(0, len(PIECES)),
    Doc("Kinds of piece that the regrouping Force has moved this way, and cannot move back."),
]
Stack: TypeAlias = Annotated[
    tuple[Task, ...],
    Length(0, 8),
    Doc("The step of the year, then what has interrupted it. The last is being decided."),
]


class SetUp(Protocol):
    """The rules, edition and map, which never change in a game. A state and a view both fit."""

    @property
    def rules(self) -> Rules: ...
    @property
    def edition(self) -> Edition: ...
    @property
    def _map(self) -> Map: ...


class _Derived:
    """Room for what follows from a state's fields, so that it is worked out only once.

    These are not fields: they are never saved, compared or copied, and may be unset.
    """

    __slots__ = ("_known_map", "_listed")
    if TYPE_CHECKING:  # The codec would take an annotation for a field.
        _known_map: Map
        _listed: tuple[Action, ...]
        """The legal actions, or none if they have not been listed."""


@define(on_setattr=setters.NO_OP, repr=False)
class StateFields(_Derived):
    """The fields of a state, for rules that read a `State` and a `Draft` alike."""

    rules: Rules
    edition: EditionOrId
    scenario: ScenarioNumber
    seed: Annotated[Seed | None, Doc("Secret. Null with manual chance.")]
    draws: Annotated[Count, Doc("How many dice and markers have come from the seed.")]
    step: Step
    decisions: Decisions
    year: Count
    powers: Annotated[tuple[PowerState, ...], Length(4, 4), Doc("In order of play.")]
    forces: Forces
    control: Control
    cities: Cities
    cup: Annotated[Pile, Doc("Secret.")]
    stack: Stack
    used: Used
    bids: Annotated[Mapping[Power, Points], Doc("Secret until both are in.")]
    colonies: Colonies = ()
    truces: Truces = ()
    withdrawn: Withdrawn = ()
    capital_holder: CapitalHolder = None
    leadership: Leadership = None
    vacillating: Vacillating = None
    purchases: Purchases = 0
    levies: Levies = ()
    activations: Activations = 0
    acted: Acted = ()
    active: Active = None
    op: Op = 0
    taken: Regrouped = ()
    left: Regrouped = ()
    combat: Combat | None = None
    ending: Ending | None = None
    tribal_hordes: TribalHordes = 0

    @property
    def _map(self) -> Map:
        try:
            return self._known_map
        except AttributeError:
            object.__setattr__(self, "_known_map", map_of(self.edition, self.scenario, self.rules))
            return self._known_map

    def _power(self, power: Power) -> PowerState:
        for each in self.powers:
            if each.power == power:
                return each
        raise KeyError(power)

    def _force(self, id: str | None) -> Force:
        for force in self.forces:
            if force.id == id:
                return force
        raise KeyError(id)


@frozen(repr=False)
class State(StateFields, WithHeader):
    """A whole game of Byzantium at one moment, without its history."""

    header: ClassVar[Mapping[str, str | int]] = {"game": ID, "format": FORMAT}

    def _check(self) -> None:
        from .._checks.state import check_state

        check_state(self)

    if TYPE_CHECKING:  # See `KnownGame`.

        def _types(self) -> tuple["State", Action, Event, "View"]: ...

    def _repr_svg_(self) -> str:
        from .._drawing import render_svg
        from .._views.view import view

        return render_svg(view(self, None))

    def __repr__(self) -> str:
        task = self.stack[-1] if self.stack else None
        now = f"{task.power}: {task.kind}" if task else f"over ({self.ending})"
        return f"<wargame.State step {self.step}, year {self.year}, {now}>"


PLAIN_TASKS: Final = {
    kind: {power: Task(kind, power) for power in POWERS} for kind in get_args(TaskKind)
}


class Draft(StateFields):
    """The next state, while `apply` works it out."""

    __slots__ = ()

    def push(self, task: Task) -> None:
        """Put a task on top of the stack, so that it is done next."""
        self.stack += (task,)

    def begin(self, kind: TaskKind, power: Power) -> None:
        """`push` a task that has no details."""
        self.stack += (PLAIN_TASKS[kind][power],)

    def defer(self, task: Task) -> None:
        """Put a task just above the step of the year, so that all other interrupts come first."""
        self.stack = (self.stack[0], task, *self.stack[1:])

    def put_power(self, new: PowerState) -> None:
        powers = list(self.powers)
        powers[self._map.scenario.order.index(new.power)] = new
        self.powers = tuple(powers)

    def put_force(self, new: Force) -> None:
        id, forces = new.id, self.forces
        for place, force in enumerate(forces):
            if force.id == id:
                self.forces = (*forces[:place], new, *forces[place + 1 :])
                return

    def set_hand(self, power: Power, markers: Iterable[Marker]) -> None:
        old, hand = self._power(power), tuple(sorted(markers))
        self.put_power(new_power(power, old.seat, old.limited, old.treasury, old.score, hand))

    def credit(self, power: Power, amount: int) -> int:
        """Add to or take from a treasury, as far as it can go. Returns the change."""
        old = self._power(power)
        treasury = max(0, min(old.treasury + amount, MAX_TREASURY))
        self.put_power(new_power(power, old.seat, old.limited, treasury, old.score, old.markers))
        return treasury - old.treasury
