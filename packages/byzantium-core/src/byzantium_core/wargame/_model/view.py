"""A game as one seat or a spectator sees it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ..._codec.fields import Count, Doc, Id, Length, Range
from ..._play.game import Outcome
from . import state as fields
from .edition import EditionOrId
from .map import Map, map_of
from .options import Rules
from .pieces import HAND, Points, Power
from .state import Combat
from .tasks import Phase, TaskKind

if TYPE_CHECKING:
    from .actions import Action
    from .events import Event
    from .state import State


@frozen
class PowerView:
    """One power in a view: as in `PowerState`, but with markers hidden from other seats."""

    power: Power
    seat: fields.Seat
    limited: fields.Limited
    treasury: Points
    score: fields.Score
    hand_size: Annotated[int, Range(0, HAND)]
    markers: Annotated[fields.Hand | None, Doc("Null unless the viewer decides for this power.")]


@frozen(repr=False)
class View:
    """A game as one seat or a spectator sees it."""

    seat: Annotated[Power | None, Doc("Whose view this is; null for a spectator.")]
    rules: Rules
    edition: EditionOrId
    scenario: fields.ScenarioNumber
    step: fields.Step
    decisions: fields.Decisions
    year: Count
    last_year: Count
    phase: Phase
    turn: Annotated[Power | None, Doc("The power whose turn, offer or bid it is.")]
    decision: Annotated[TaskKind | None, Doc("What is pending: the kind of the last task.")]
    actor: Annotated[Id | None, Doc("Who decides: a seat, `chance`, or null once over.")]
    prompt: Annotated[str, Doc("The pending decision as a sentence.")]
    powers: Annotated[tuple[PowerView, ...], Length(4, 4), Doc("In order of play.")]
    forces: fields.Forces
    control: fields.Control
    cities: fields.Cities
    colonies: fields.Colonies
    truces: fields.Truces
    withdrawn: fields.Withdrawn
    capital_holder: fields.CapitalHolder
    cup_size: Count
    used: fields.Used
    bids: Annotated[Mapping[Power, Points], Doc("The viewer's own bid; both, once they are tied.")]
    leadership: fields.Leadership
    vacillating: fields.Vacillating
    purchases: fields.Purchases
    levies: fields.Levies
    activations: fields.Activations
    acted: fields.Acted
    active: fields.Active
    op: fields.Op
    taken: fields.Regrouped
    left: fields.Regrouped
    combat: Combat | None
    column: Annotated[Count | None, Doc("The column that the combat would be rolled on now.")]
    stack: fields.Stack
    outcome: Outcome | None
    tribal_hordes: fields.TribalHordes = 0

    @property
    def _map(self) -> Map:
        return map_of(self.edition, self.scenario, self.rules)

    def _check(self) -> None:
        from .._views.sampling import check_view

        check_view(self)

    if TYPE_CHECKING:  # See `KnownGame`.

        def _types(self) -> tuple["State", Action, Event, "View"]: ...

    def _repr_svg_(self) -> str:
        from .._drawing import render_svg

        return render_svg(self)

    def __repr__(self) -> str:
        return f"<wargame.View for {self.seat or 'a spectator'}, step {self.step}: {self.prompt}>"
