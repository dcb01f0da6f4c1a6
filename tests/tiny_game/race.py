"""A race to ten: walk two steps or roll the die. It has what `Game` declares, and no more."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, ClassVar, Final, Literal, TypeAlias, cast

from attrs import evolve, frozen

from byzantium_core._base.errors import require, unknown
from byzantium_core._base.frozen_map import FrozenMap
from byzantium_core._codec.fields import Count, Id, Length, Range, Seed
from byzantium_core._codec.headers import FORMAT, BaseEvent, WithHeader
from byzantium_core._codec.reading import Checked
from byzantium_core._codec.saving import load_argument
from byzantium_core._play.chance import CHANCE, pick, starting_seed
from byzantium_core._play.dice import BaseDie, fair_faces
from byzantium_core._play.facts import one_of
from byzantium_core._play.game import Outcome, Transition
from byzantium_core._play.heuristic import Heuristic
from byzantium_core._play.notation import BaseAction, parse, to_ids
from byzantium_core._play.preview import BasePreview
from byzantium_core._play.refusals import refuse
from byzantium_core._play.standings import Progress, Standing

ID: Final = "race"
SEATS: Final[tuple[str, ...]] = ("hare", "tortoise")
HAS_SECRETS: Final = False
_GOAL: Final = 10

_Seats: TypeAlias = Annotated[tuple[Literal["hare", "tortoise"], ...], Length(2, 2)]


@frozen
class Walk(BaseAction):
    """Move two steps."""


@frozen
class Roll(BaseAction):
    """Move as far as the die says."""


@frozen
class Die(BaseDie):
    """Chance: the face that the die shows."""


@frozen
class Walked(BaseEvent):
    """A player walked."""

    seat: Id


@frozen
class Ran(BaseEvent):
    """A player moved as far as the die said."""

    reveals: ClassVar[bool] = True
    seat: Id


Action: TypeAlias = Walk | Roll | Die
Event: TypeAlias = Walked | Ran


@frozen(kw_only=True)
class Rules(Checked):
    """The rule options."""

    max_actions: Annotated[int, Range(1, 100)] = 100


@frozen
class State(WithHeader):
    """A race at one moment."""

    header: ClassVar[Mapping[str, str | int]] = {"game": ID, "format": FORMAT}

    rules: Rules
    seed: Seed | None
    players: _Seats
    places: Annotated[tuple[Annotated[int, Range(0, _GOAL)], ...], Length(2, 2)] = (0, 0)
    draws: Count = 0
    step: Count = 0
    turns: Count = 0
    rolling: bool = False

    def _check(self) -> None:
        require(len(set(self.players)) == 2, "players", "a seat cannot play twice")

    def __repr__(self) -> str:
        return f"<race.State {self.places}>"


@frozen
class View:
    """A race without its seed."""

    prompt: str
    race: State


@frozen(kw_only=True)
class Preview(BasePreview):
    """Nothing in a race has a cost."""


@frozen
class Catalogue:
    """The fixed facts."""

    goal: int


def new_game(
    players: Sequence[str],
    *,
    seed: str | int | None = None,
    rules: Rules | None = None,
    manual_chance: bool = False,
) -> State:
    seated = load_argument("players", to_ids(players), _Seats)
    state = State(rules or Rules(), starting_seed(seed, manual_chance), seated)
    state._check()
    return state


def position(
    players: Sequence[str],
    *,
    seed: str | int | None = None,
    rules: Rules | None = None,
    manual_chance: bool = False,
    turn: str | None = None,
) -> State:
    state = new_game(players, seed=seed, rules=rules, manual_chance=manual_chance)
    mover = one_of("seat", turn or state.players[0], state.players, "turn")
    return evolve(state, turns=state.players.index(mover))


def seats(state: State) -> tuple[str, ...]:
    return state.players


def turns_played(state: State) -> int:
    return state.turns


def outcome(state: State) -> Outcome | None:
    if max(state.places) < _GOAL and state.turns < state.rules.max_actions:
        return None
    scores = FrozenMap[str, int](zip(state.players, state.places, strict=True))
    winners = tuple(seat for seat in state.players if scores[seat] == max(state.places))
    return Outcome(winners, scores, "goal" if _GOAL in state.places else "limit")


def actor(state: State) -> str | None:
    if outcome(state):
        return None
    return CHANCE if state.rolling else state.players[state.turns % 2]


def all_actions(state: State) -> tuple[Action, ...]:
    return Walk(), Roll()


def all_chances(state: State) -> tuple[Action, ...]:
    return tuple(die for die, _ in fair_faces(Die))


def chances(state: State) -> tuple[tuple[Action, int], ...]:
    return fair_faces(Die) if actor(state) == CHANCE else ()


def legal_actions(state: State) -> tuple[Action, ...]:
    if outcome(state):
        return ()
    return all_chances(state) if state.rolling else all_actions(state)


def apply(state: State, action: Action) -> Transition[State, Event]:
    if action not in legal_actions(state):
        raise refuse(action, Action, legal_actions(state), lambda action: None)
    state = evolve(state, step=state.step + 1)
    if isinstance(action, Roll):
        return _roll(evolve(state, rolling=True))
    return _move(state, action)


def _roll(state: State) -> Transition[State, Event]:
    if state.seed is None or not state.rolling:
        return Transition(state, ())
    die = pick(state.seed, state.draws, fair_faces(Die))
    return _move(evolve(state, draws=state.draws + 1), die)


def _move(state: State, action: Walk | Die) -> Transition[State, Event]:
    mover, places = state.turns % 2, list(state.places)
    places[mover] = min(_GOAL, places[mover] + (action.face if isinstance(action, Die) else 2))
    event = Ran(state.players[mover]) if state.rolling else Walked(state.players[mover])
    after = evolve(state, places=tuple(places), turns=state.turns + 1, rolling=False)
    return Transition(after, (event,))


def preview(state: State, action: Action) -> Preview:
    apply(state, action)  # Refuses an illegal action.
    return Preview()


def opening(state: State) -> tuple[Event, ...]:
    return ()


def view(state: State, seat: str | None) -> View:
    if seat not in (None, *state.players):
        raise unknown("seat", seat, state.players, "seat")
    return View(f"Waiting for {actor(state)}.", evolve(state, seed=None, draws=0))


def redact(events: Iterable[Event], seat: str | None) -> tuple[Event, ...]:
    return tuple(events)


def sample(view: View, seed: str | int | None = None, *, manual_chance: bool = False) -> State:
    own = None if seed is None else starting_seed(seed, manual_chance)
    return _roll(evolve(view.race, seed=own)).state


def standings(view: View) -> Mapping[str, Standing]:
    race, result = view.race, outcome(view.race)
    return {
        seat: Standing(
            place,
            {"steps": place},
            result.share(seat) if result else (place + 1) / (sum(race.places) + 2),
        )
        for seat, place in zip(race.players, race.places, strict=True)
    }


def progress(view: View) -> Progress:
    left = 0 if outcome(view.race) else _GOAL - max(view.race.places)
    return Progress("steps", left, _GOAL, f"Steps to the goal: {left}.")


def parse_action(text: str) -> Action:
    return cast(Action, parse(text, Action))


def label(state: State, action: Action) -> str:
    return str(action).capitalize()


def describe(state: State, event: Event) -> str:
    return f"The {event.seat} {event.tag}."


def catalogue(state: State | View | None = None) -> Catalogue:
    return Catalogue(_GOAL)


def observe(view: View) -> list[float]:
    return [place / _GOAL for place in view.race.places]


def render_text(view: View) -> str:
    return "\n".join("#" * place for place in view.race.places)


def render_svg(view: View) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg"><text>{render_text(view)}</text></svg>'


HEURISTIC: Final = Heuristic[State, Action, View](
    rate=lambda view, actions: [float(action == Roll()) for action in actions],
    evaluate=lambda state, seat: state.places[state.players.index(seat)] / _GOAL,
    horizon=lambda view, state: True,
    effort=20,
)
