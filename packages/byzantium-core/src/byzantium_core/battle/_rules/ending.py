"""What follows a landing: the end of the game, an empty deck, or the next turn."""

from typing import Final

from ..._base.frozen_map import FrozenMap
from ..._play.arguments import require_kind
from ..._play.game import Outcome
from .._model.actions import CONTINUE, STOP, Continue, Stop
from .._model.events import GameEnded, Log, Reshuffled, TurnSkipped, TurnStarted, Voted
from .._model.pieces import CHARACTERS, Character
from .._model.state import Draft, Ending, State, StateFields
from .cities import scores
from .decision import Decision

_TURN_STARTED: Final = {seat: TurnStarted(seat) for seat in CHARACTERS}


def finish_landing(game: Draft, log: Log) -> None:
    """End the game, deal with an empty deck or continue the turn, once a landing is resolved."""
    if is_conquered(game):
        end_game(game, "conquest", log)
    elif game.deck:
        _continue_turn(game, log)
    elif game.rules.deck_end == "end":
        end_game(game, "deck", log)
    elif game.rules.deck_end == "vote":
        game.phase = "vote"
    else:
        _reshuffle(game, log)


def is_conquered(game: StateFields) -> bool:
    """Whether every city has an owner."""
    return len(game.owners) == len(game.board._track.cities)


def turn_is_over(game: StateFields) -> bool:
    """Whether the player is quarantined, or has rolled and has no Gold to spend."""
    player = game.players[game.turn]
    return player.quarantined or (game.rolled and not player.gold)


def _continue_turn(game: Draft, log: Log) -> None:
    """Let the player act again if they can, or else pass the turn."""
    if turn_is_over(game):
        pass_turn(game, log)
    else:
        game.phase = "turn"


def pass_turn(game: Draft, log: Log) -> None:
    """Start the next player's turn. A quarantined player is skipped, and released."""
    while True:
        game.turn += 1
        if game.turn == len(game.players):
            game.turn = 0
            game.round += 1
        player = game.players[game.turn]
        if not player.quarantined:
            break
        game.set_quarantined(False)
        log.append(TurnSkipped(player.character))
    game.phase = "turn"
    game.rolled = False
    log.append(_TURN_STARTED[player.character])


def _reshuffle(game: Draft, log: Log) -> None:
    game.deck, game.discard = game.discard, FrozenMap()
    log.append(Reshuffled(sum(game.deck.values())))
    _continue_turn(game, log)


def decider(game: StateFields) -> Character:
    """The player whose turn it is, or the next to vote."""
    return game.players[(game.turn + game.stops) % len(game.players)].character


def _vote(game: Draft, vote: Stop | Continue, log: Log) -> None:
    log.append(Voted(decider(game), "stop" if vote is STOP else "continue"))
    if vote is CONTINUE:
        game.stops = 0
        _reshuffle(game, log)
    elif game.stops + 1 == len(game.players):
        end_game(game, "deck", log)
    else:
        game.stops += 1


VOTE: Final = Decision(
    "The deck is empty. {player}, vote to stop here or to continue.",
    lambda game: (STOP, CONTINUE),
    _vote,
)


def end_game(game: Draft, ending: Ending, log: Log) -> None:
    game.phase, game.ending = "over", ending
    game.steps = game.stops = 0
    log.append(GameEnded(_result(game, ending)))


def outcome(state: State) -> Outcome | None:
    """The winners, scores and reason once the game is over; `None` until then."""
    require_kind("state", state, State)
    return None if state.ending is None else _result(state, state.ending)


def _result(game: StateFields, ending: Ending) -> Outcome:
    totals = scores(game)
    best = max(totals.values())
    winners = tuple(seat for seat, score in totals.items() if score == best)
    return Outcome(winners, FrozenMap(totals.items()), ending)
