"""What a seat may know: all but the seed, the cup, others' markers and their sealed bids."""

from collections.abc import Iterable
from typing import Final

from attrs import evolve

from ..._base.draft import builder
from ..._base.errors import unknown_name
from ..._base.frozen_map import FrozenMap
from ..._codec.headers import BaseEvent
from ..._play.arguments import require_kind
from .._model.events import BidSealed, Event, MarkerDrawn
from .._model.names import SEAT_NAMES
from .._model.pieces import EVENTS
from .._model.state import State
from .._model.tasks import PHASES
from .._model.view import PowerView, View
from .._rules.combat import current_column
from .._rules.engine import actor
from .._rules.sides import players
from .._rules.victory import last_year, outcome
from .._wording.prompts import prompt

_view: Final = builder(View)
_power_view: Final = builder(PowerView)


def view(state: State, seat: str | None) -> View:
    """The game as `seat` may see it, with its own and allied markers. `None` is a spectator."""
    require_kind("state", state, State)
    seats = players(state)
    viewer = next((each for each in seats if each == seat), None)
    if viewer is None and seat is not None:
        raise unknown_name("seat", seat, seats, SEAT_NAMES, "seat")
    stack, bids = state.stack, state.bids
    if bids and stack[0].kind != "tiebreak":
        bids = FrozenMap({power: bid for power, bid in bids.items() if power == viewer})
    powers = [
        _power_view(
            each.power, each.seat, each.limited, each.treasury, each.score, len(each.markers),
            each.markers if viewer and each.seat == viewer else None,
        )
        for each in state.powers
    ]  # fmt: skip
    return _view(
        seat=viewer,
        rules=state.rules,
        edition=state.edition,
        scenario=state.scenario,
        step=state.step,
        decisions=state.decisions,
        year=state.year,
        last_year=last_year(state),
        phase=PHASES[stack[0].kind] if stack else "over",
        turn=stack[0].power if stack else None,
        decision=stack[-1].kind if stack else None,
        actor=actor(state),
        prompt=prompt(state),
        powers=tuple(powers),
        forces=state.forces,
        control=state.control,
        cities=state.cities,
        colonies=state.colonies,
        truces=state.truces,
        withdrawn=state.withdrawn,
        capital_holder=state.capital_holder,
        cup_size=sum(state.cup.values()),
        used=state.used,
        bids=bids,
        leadership=state.leadership,
        vacillating=state.vacillating,
        purchases=state.purchases,
        levies=state.levies,
        activations=state.activations,
        acted=state.acted,
        active=state.active,
        op=state.op,
        taken=state.taken,
        left=state.left,
        combat=state.combat,
        column=current_column(state) if state.combat else None,
        stack=stack,
        outcome=outcome(state),
        tribal_hordes=state.tribal_hordes,
    )


def seat_in_turn(view: View) -> str | None:
    """The seat that decides for the power in turn: its own, or its leader's if it is an ally."""
    return next((each.seat for each in view.powers if each.power == view.turn), None)


def redact(events: Iterable[Event], seat: str | None) -> tuple[Event, ...]:
    """The events without other seats' drawn markers and sealed bids. `None` is a spectator."""
    return tuple([_redact(event, seat) for event in events])


def _redact(event: Event, seat: str | None) -> Event:
    if isinstance(event, MarkerDrawn) and event.seat != seat and event.marker not in EVENTS:
        return evolve(event, marker=None)
    if isinstance(event, BidSealed) and event.power != seat:
        return evolve(event, amount=None)
    if not isinstance(event, BaseEvent):  # A whole `Transition` would pass with all its secrets.
        require_kind("event", event, Event)
    return event
