"""A review's words: when each swing came, who or what caused it, and what followed from it."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from attrs import evolve

from .._play.chance import CHANCE
from .._play.game import AnyGame, Outcome, Transition
from .._play.narrator import Narrator
from .._play.resignation import with_result
from ._playouts import favourite

MOST_CONSEQUENCES: Final = 3


def narrator_of(game: AnyGame) -> Narrator[Any, Any]:
    narrator: Narrator[Any, Any] = getattr(game, "NARRATOR", Narrator())
    return narrator


def dated(game: AnyGame, state: Any, sentences: Sequence[str]) -> str:
    """The sentences as one text that begins with the time of `state`, such as `Round 7: `."""
    when = narrator_of(game).when(state)
    return f"{when}: " * bool(when) + " ".join(sentences)


def choice_words(game: AnyGame, state: Any, action: Any) -> str:
    """The start of a sentence that says who chose what."""
    name = narrator_of(game).name(str(game.actor(state)))
    return f"{name} chooses “{game.label(state, action)}”"


class _Step(NamedTuple):
    state: Any
    """Before the action."""
    action: Any
    chosen: Sequence[Any]
    """The events before the first die or draw."""
    rolled: Sequence[Any]
    """The events from the first die or draw on."""


class Story:
    """The actions of a game, with their events as a spectator saw them."""

    def __init__(self, game: AnyGame) -> None:
        self._game, self._narrator = game, narrator_of(game)
        self._steps: list[_Step] = []

    def add(self, state: Any, action: Any, step: Transition[Any, Any]) -> None:
        game = self._game
        events = game.redact(step.events, None)
        if game.actor(state) == CHANCE:
            count = 0
        elif state.seed is not None and any(event.reveals for event in events):
            count = len(game.apply(evolve(state, seed=None), action).events)
        else:
            count = len(events)
        self._steps.append(_Step(state, action, events[:count], events[count:]))

    def end_with(self, result: Outcome) -> None:
        """Let the game's last event name the winners of `result`."""
        last = self._steps[-1]
        self._steps[-1] = last._replace(
            chosen=[with_result(event, result) for event in last.chosen],
            rolled=[with_result(event, result) for event in last.rolled],
        )

    def is_eventful(self, index: int) -> bool:
        """Whether an action rolled or drew, or won or lost anything."""
        step = self._steps[index]
        return bool(step.rolled or self._narrator.consequences(step.chosen))

    def choice(self, index: int, gained: bool) -> str:
        """A choice and what followed before any luck. `gained` says that its seat's chance rose."""
        game, (state, action, chosen, rolled) = self._game, self._steps[index]
        words = choice_words(game, state, action)
        if game.HEURISTIC.forks and (usual := favourite(game, state)) != action:
            words += f" rather than “{game.label(state, usual)}”"
        following = self._consequences(state, chosen if rolled else [*chosen, *self._sequel(index)])
        if gained and not following:
            following = [game.HEURISTIC.reason(state, action)]
        return dated(game, state, [f"{words}.", *following])

    def luck(self, index: int) -> str:
        """A die or a draw, and what followed as far as the next one."""
        game, (state, action, chosen, rolled) = self._game, self._steps[index]
        if not rolled:
            told = self._consequences(state, chosen) or [f"{game.label(state, action)}."]
            return dated(game, state, told)
        following = self._consequences(state, [*rolled[1:], *self._sequel(index)])
        return dated(game, state, [game.describe(state, rolled[0]), *following])

    def _sequel(self, index: int) -> list[Any]:
        """The events of the turn's later actions, as far as its next die or draw.

        They count only where the review looks ahead to the turn's end, and so credits a roll with
        the city that it reaches.
        """
        game, events = self._game, list[Any]()
        if game.HEURISTIC.forks:
            turn = game.turns_played(self._steps[index].state)
            for later in range(index + 1, len(self._steps)):
                step = self._steps[later]
                if game.turns_played(step.state) != turn:
                    break
                events += [*step.chosen, *step.rolled[:1]]
                if step.rolled:
                    break
        return events

    def _consequences(self, state: Any, events: Sequence[Any]) -> list[str]:
        found = list(self._narrator.consequences(events))
        # The last is kept, because it may be the end of the game.
        del found[MOST_CONSEQUENCES - 1 : -1]
        return [self._game.describe(state, event) for event in found]
