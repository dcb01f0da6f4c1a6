"""A sentence for each event, for a game's log."""

from typing import Final, assert_never

from ..._base.words import counted, listed
from ..._play.arguments import require_kind
from ..._play.game import Outcome
from .._model import events
from .._model.names import player_name, tile_name
from .._model.pieces import CARDS, CHARACTERS, Character
from .._model.state import State
from .._model.view import View

_MEANS: Final = {
    "army": " with an Army",
    "landing": "",
    "navy": " with the Navy",
    "besiege": " by siege",
    "sack": " in a sack",
    "greek_fire": " with Greek Fire",
}
_PAWN_PUT: Final = {
    "besiege": "{name} marches on {tile}.",
    "plague": "{name} goes into quarantine at {tile}, and will miss a turn.",
    "greek_fire": "{name} is driven back to the start, {tile}.",
}
_WHY_IDLE: Final = {
    None: "",
    "needs_army": ", but has too few Armies to capture it",
    "city_owned": ", which is already taken",
    "navy_spent": ", which is already spent",
    "no_open_city": ": no city but the capital is open",
    "no_rival_city": ": no rival owns a city",
    "no_own_city": ", who has no city to lose",
    "holds_capital": ", who holds the capital",
}
_ENDINGS: Final = {
    "conquest": "Every city is taken",
    "deck": "The deck has run out",
    "limit": "The limit on actions is reached",
    "resignation": "Everyone else has resigned",
}


def describe(state: State | View, event: events.Event) -> str:
    """An event as a sentence for the log. Any state or view of the same game will do."""
    require_kind("state", state, State | View)
    require_kind("event", event, events.Event)
    if isinstance(event, events.Reshuffled):
        return f"The discards are shuffled into a new deck of {counted(event.cards, 'card')}."
    if isinstance(event, events.GameEnded):
        return _describe_outcome(event.outcome)
    name, board = player_name(event.seat), state.board
    match event:
        case events.TurnStarted():
            return f"It is {name}'s turn."
        case events.Rolled(die=die):
            return f"{name} rolls a {die}."
        case events.Moved(path=path, no_effect=why):
            steps = counted(len(path) - 1, "step")
            return f"{name} moves {steps} to {tile_name(board, path[-1])}{_WHY_IDLE[why]}."
        case events.CardDrawn(card=card):
            return f"{name} draws {CARDS[card].name}."
        case events.TurnSkipped():
            return f"{name} misses a turn in quarantine."
        case events.GoldSpent():
            return f"{name} spends a Gold card."
        case events.PawnPut(tile=tile, card=card):
            return _PAWN_PUT[card].format(name=name, tile=tile_name(board, tile))
        case events.NoEffect(card=card, reason=reason):
            return f"{CARDS[card].name} has no effect for {name}{_WHY_IDLE[reason]}."
        case events.Captured(city=city, means=means, previous_owner=loser):
            taken_from = f" from {player_name(loser)}" if loser else ""
            by_two = means == "army" and city == board._track.capital
            how = " with two Armies" if by_two else _MEANS[means]
            return f"{name} captures {tile_name(board, city)}{taken_from}{how}."
        case events.Abandoned(city=city):
            return f"{name} loses {tile_name(board, city)} to the Rebellion."
        case events.NavySpent():
            return f"{name} launches the Navy, which is now spent."
        case events.AbilityUsed(seat=seat):
            ability = CHARACTERS[seat].ability
            return f"{name} uses the ability to {ability[0].lower()}{ability[1:]}"
        case events.Passed():
            return f"{name} passes."
        case events.Voted(vote=vote):
            return f"{name} votes to {vote}."
    assert_never(event)


def _describe_outcome(outcome: Outcome) -> str:
    winners: list[Character] = [seat for seat in CHARACTERS if seat in outcome.winners]
    verb = "wins" if len(winners) == 1 else "share the win"
    score = counted(outcome.scores[winners[0]], "point")
    names = listed([player_name(seat) for seat in winners])
    return f"{_ENDINGS[outcome.reason]}: {names} {verb} with {score}."
