"""Plain English: the prompt for a decision, a button's label, a log's sentence."""

from typing import Final, assert_never

from ..._base.words import counted, listed
from ..._play.game import Outcome
from .._model import actions, events
from .._model.board import Board
from .._model.names import player_name, tile_name
from .._model.pieces import CARDS, CHARACTERS, GOLD_STEPS, Character
from .._model.state import State
from .._rules.ending import decider
from .._rules.engine import DECISIONS
from .._rules.landing import armies_needed

_ABILITY_LABELS: Final = {
    "city": "Use the ability: capture {here} and keep the Army",
    "rebellion": "Use the ability: put the Rebellion down",
    "plague": "Use the ability: shrug off the Plague",
    "greek_fire": "Use the ability: capture an open city with Greek Fire",
}
_PASS_LABELS: Final = {
    "city": "Leave {here} open",
    "navy": "Leave the Navy unspent",
    "plague": "Keep the ability and go into quarantine",
    "greek_fire": "Keep the ability and go back to the start",
}
_MEANS: Final = {
    "army": " with an Army",
    "landing": "",
    "navy": " with the Navy",
    "besiege": " by siege",
    "sack": " in a sack",
    "greek_fire": " with Greek Fire",
}
_PUT: Final = {
    "besiege": "{name} marches on {tile}.",
    "plague": "{name} goes into quarantine at {tile}, and will miss a turn.",
    "greek_fire": "{name} is driven back to the start, {tile}.",
}
_ENDINGS: Final = {
    "conquest": "Every city is taken",
    "deck": "The deck has run out",
    "limit": "The limit on actions is reached",
}


def prompt(state: State) -> str:
    return DECISIONS[state.phase].prompt.format(
        player=player_name(decider(state)), here=_here(state), steps=counted(state.steps, "step")
    )


def _here(state: State) -> str:
    return tile_name(state.board, state.players[state.turn].tile)


def label(state: State, action: actions.Action) -> str:
    """The text for a button that plays `action` in this state."""
    match action:
        case actions.Move(tile):
            return _move_label(state.board, tile)
        case actions.Roll():
            return "Roll the die"
        case actions.Gold():
            return f"Spend a Gold card to move {GOLD_STEPS} steps"
        case actions.End():
            return "End the turn"
        case actions.Capture(city):
            return _capture_label(state, city)
        case actions.Abandon(city):
            return f"Give up {tile_name(state.board, city)}"
        case actions.Ability():
            return _ABILITY_LABELS.get(state.phase, "Use the ability").format(here=_here(state))
        case actions.Pass():
            return _PASS_LABELS.get(state.phase, "Pass").format(here=_here(state))
        case actions.Stop():
            return "Vote to end the game"
        case actions.Continue():
            return "Reshuffle and play on"
        case actions.Die(face):
            return f"The die shows {face}"
        case actions.Draw(card):
            return f"The card is {CARDS[card].name}"
    assert_never(action)


def _move_label(board: Board, tile: str) -> str:
    """A tile with no name is placed by a city, so that the game can be played without the map."""
    text = f"Move to {tile_name(board, tile)}"
    if tile not in board._track.tiles or board._track.kinds[tile] not in ("mosaic", "porphyry"):
        return text
    city, steps = board._track.nearest_city[tile]
    return f"{text}, {counted(steps, 'step')} from {tile_name(board, city)}"


def _capture_label(state: State, city: str) -> str:
    text = f"Capture {tile_name(state.board, city)}"
    if owner := state.owners.get(city):
        return f"{text} from {player_name(owner)}"
    if state.phase == "city" and (cost := armies_needed(state, city)):
        return f"{text} for {counted(cost, 'Army', 'Armies')}"
    return text


def describe(state: State, event: events.Event) -> str:
    """A sentence for the log. Any state of the same game will do: it supplies the names."""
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
        case events.Moved(path=path):
            return f"{name} moves {counted(len(path) - 1, 'step')} to {tile_name(board, path[-1])}."
        case events.CardDrawn(card=card):
            return f"{name} draws {CARDS[card].name}."
        case events.TurnSkipped():
            return f"{name} misses a turn in quarantine."
        case events.GoldSpent():
            return f"{name} spends a Gold card."
        case events.PawnPut(tile=tile, card=card):
            return _PUT[card].format(name=name, tile=tile_name(board, tile))
        case events.NoEffect(card=card):
            return f"{CARDS[card].name} has no effect for {name}."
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
