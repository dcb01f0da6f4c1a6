"""Applying a request's actions to a state, and building the Turn that answers it."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from byzantium_core import GAMES, ByzantiumError, Outcome, Transition, dump, result_of, seat_in_turn

from .._contract.answers import Seat, Turn
from .._core import AnyGame, seat_named, with_result, without_resigned
from .._problems import problem_from
from .budget import MOST_SKIPPED

T = TypeVar("T", bound=Turn)


@lru_cache(maxsize=1024)  # Games spell the same few actions over and over.
def _parse_action(game: str, notation: str) -> Any:
    return GAMES[game].parse_action(notation)


class GameRunner:
    """Holds the current state during one request, and the events as each viewer may see them.

    The viewer `None` is the spectator.
    """

    def __init__(
        self,
        game: AnyGame,
        state: Any,
        viewers: Iterable[str] = (),
        include: Collection[str] = (),
        resigned: Iterable[str] = (),
    ) -> None:
        self.game = game
        self.state = state
        self.played: list[str] = []
        self._with_previews = "previews" in include
        self._with_standings = "standings" in include
        self._revealed = False
        self._logs: dict[str | None, list[Any]] = {None: []}
        for place, name in enumerate(viewers):
            self._logs[self.seat(name, f"viewers[{place}]")] = []
        self.resigned = tuple(
            self.seat(name, f"resigned[{place}]") for place, name in enumerate(resigned)
        )

    @property
    def result(self) -> Outcome | None:
        """The current state's outcome, counting resignations."""
        if self.resigned:
            return result_of(self.state, self.resigned)
        return self.game.outcome(self.state)

    @property
    def actor(self) -> str | None:
        """Who decides now. `None` once the rules or resignations have ended the game."""
        return None if self.resigned and self.result else self.game.actor(self.state)

    def view(self, seat: str | None) -> Any:
        """A seat's view of the current state, counting resignations."""
        view = self.game.view(self.state, seat)
        return with_result(view, self.result) if self.resigned else view

    def seat(self, name: str, field: str) -> str:
        """The id of the seat in this game that `name` spells, such as `al_sadin` for `Al-Sadin`."""
        return seat_named(self.game, name, self.game.seats(self.state), field)

    def play(self, action: Any, field: str) -> None:
        """Apply an action, given as an object or in notation, and log its events."""
        self.log(self.advance(action, field)[1].events)

    def is_forced(self) -> bool:
        """Whether every seat can tell that the actor has just one legal action."""
        legal = self.game.legal_actions(self.state) if self.actor else ()
        return len(legal) == 1 and self.game.preview(self.state, legal[0]).forced

    def skip_forced(self) -> None:
        """Play on until someone has a choice to make."""
        for _ in range(MOST_SKIPPED):
            if not self.is_forced():
                return
            self.play(self.game.legal_actions(self.state)[0], "skip_forced")

    def advance(self, action: Any, field: str) -> tuple[Any, Transition[Any, Any]]:
        """Apply an action, and return it as an object, with what it led to."""
        try:
            if type(action) is str:
                action = _parse_action(self.game.ID, action)
            step = self.game.apply(self.state, action)
        except ByzantiumError as error:
            raise problem_from(error, field) from None
        self.state = step.state
        self.played.append(str(action))
        return action, step

    def log(self, events: tuple[Any, ...]) -> None:
        """Add the events that led to the current state to what each viewer is told."""
        game, state = self.game, self.state
        self._revealed = self._revealed or any(event.reveals for event in events)
        if self.resigned and game.actor(state) is None:
            events = tuple(with_result(event, self.result) for event in events)
        written: dict[int, tuple[Any, Any]] = {}
        for viewer, log in self._logs.items():
            # Redacted first, so that the sentence cannot say more than the event.
            for event in game.redact(events, viewer):
                if id(event) not in written:  # The event is kept too, or its id could be reused.
                    written[id(event)] = event, {**dump(event), "text": game.describe(state, event)}
                log.append(written[id(event)][1])

    def count_viewers(self) -> int:
        """How many different seats the request asked to see."""
        return len(self._logs) - 1

    def describe_action(self, action: Any) -> Any:
        """A `LegalAction` as plain data, which can leave `preview` out."""
        label = self.game.label(self.state, action)
        described = {"action": dump(action), "notation": str(action), "label": label}
        if self._with_previews:
            described["preview"] = dump(self.game.preview(self.state, action))
        return described

    def turn(self, cls: type[T], *extras: Any, **named: Any) -> T:
        """The answer for the current state. The other arguments are what `cls` adds to `Turn`."""
        game, state = self.game, self.state
        actor = self.actor
        legal = tuple(map(self.describe_action, game.legal_actions(state))) if actor else ()
        view = self.view(None)
        asked: dict[str, Any] = {}
        if self._with_standings:
            found = game.standings(view)
            if self.resigned and actor:
                found = without_resigned(found, self.resigned)
            standings = {seat: dump(each) for seat, each in found.items()}
            asked = {"standings": standings, "progress": game.progress(view)}
        seats = {
            seat: Seat(dump(self.view(seat)), tuple(log), legal if seat == actor else (), **asked)
            for seat, log in self._logs.items()
            if seat is not None
        }
        return cls(
            state.step,
            actor,
            dump(self.result),
            dump(view),
            tuple(self._logs[None]),
            seats,
            dump(state),
            legal,
            tuple(self.played),
            self._revealed,
            *extras,
            out_of_turn=actor is not None and actor != seat_in_turn(view),
            **asked,
            **named,
        )
