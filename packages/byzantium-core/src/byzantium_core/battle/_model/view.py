"""A game as one seat or a spectator sees it."""

from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from ..._codec.fields import Count, Doc, Id, Length
from ..._play.game import Outcome
from .board import BoardOrId
from .options import Rules
from .pieces import Character, Pile
from .state import (
    Decisions,
    LastDie,
    Navies,
    Owners,
    Phase,
    Player,
    Rolled,
    Round,
    Step,
    Steps,
    Stops,
)

if TYPE_CHECKING:
    from .actions import Action
    from .events import Event
    from .state import State


@frozen
class PlayerView(Player):
    """One player in a view: the character, the pawn's tile, the cards held and the score."""

    score: Count


@frozen(repr=False)
class View:
    """A game as one seat or a spectator sees it."""

    seat: Annotated[Character | None, Doc("Whose view this is; null for a spectator.")]
    rules: Rules
    board: BoardOrId
    step: Step
    decisions: Decisions
    players: Annotated[tuple[PlayerView, ...], Length(2, 4), Doc("In order of play.")]
    owners: Owners
    deck: Pile
    discard: Pile
    navies: Navies
    round: Round
    turn: Annotated[Character, Doc("Whose turn it is.")]
    phase: Annotated[Phase, Doc("The pending decision.")]
    actor: Annotated[Id | None, Doc("Who decides: a seat, `chance`, or null once over.")]
    prompt: Annotated[str, Doc("The pending decision as a sentence.")]
    rolled: Rolled
    die: LastDie
    steps: Steps
    stops: Stops
    outcome: Outcome | None

    def _check(self) -> None:
        from .._views.sampling import check_view

        check_view(self)

    if TYPE_CHECKING:  # See `KnownGame`.

        def _types(self) -> tuple["State", Action, Event, "View"]: ...

    def _repr_svg_(self) -> str:
        from .._drawing import render_svg

        return render_svg(self)

    def __repr__(self) -> str:
        return f"<battle.View for {self.seat or 'a spectator'}, step {self.step}: {self.prompt}>"
