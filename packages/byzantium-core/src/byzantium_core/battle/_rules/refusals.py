"""Why an action is illegal, in the player's terms. What is legal is decided elsewhere."""

from ..._base.errors import IllegalAction
from ..._base.words import counted
from ..._play.refusals import Reason, no_such, refuse
from .._model.actions import Abandon, Ability, Action, Capture, Draw, End, Gold, Move, Pass, Roll
from .._model.names import player_name, tile_name
from .._model.pieces import CARDS
from .._model.state import State
from .decision import Options


def refusal(state: State, action: object, options: Options) -> IllegalAction:
    """The error to raise for `action`, which is not among the legal `options`."""
    return refuse(action, Action, options, lambda each: _reason(state, each, options))


def _reason(state: State, action: Action, options: Options) -> Reason | None:
    """The error code and message, or `None` if there is no reason particular to this game."""
    player = state.players[state.turn]
    name = player_name(player.character)
    kind_is_legal = any(type(option) is type(action) for option in options)
    match action:
        case Roll() if state.phase == "turn":
            return "already_rolled", f"{name} has already rolled this turn."
        case End() if state.phase == "turn":
            return "not_rolled", f"{name} must roll before ending the turn."
        case Gold() if state.phase == "turn":
            return "no_gold", f"{name} holds no Gold card."
        case Ability() if player.ability_used:
            return "ability_used", f"{name} has already used the ability, which works once."
        case Ability():
            return "ability_unavailable", f"{name}'s ability does not apply here."
        case Pass() if state.phase in ("besiege", "sack", "rebellion", "fire_target"):
            return "must_choose", f"{name} cannot pass, and must choose a city."
        case Draw(card) if kind_is_legal and card in tuple(CARDS):
            return "not_in_deck", f"No {CARDS[card].name} card is left in the deck."
        case Move(str(place)) | Capture(str(place)) | Abandon(str(place)) if kind_is_legal:
            return _wrong_place(state, place)
    return None


def _wrong_place(state: State, id: str) -> Reason:
    """Why a move, capture or abandon is refused when its kind is legal but its tile is not."""
    track, player = state.board._track, state.players[state.turn]
    name, place = player_name(player.character), tile_name(state.board, id)
    if id not in track.tiles:
        return "unknown_tile", no_such("tile", id, track.names)
    if state.phase == "move":
        return "out_of_reach", f"{place} is not {counted(state.steps, 'step')} from here."
    if id not in track.cities:
        return "not_a_city", f"{place} is not a city."
    if state.phase == "city":
        return "not_here", f"{name} has landed on {tile_name(state.board, player.tile)}, not there."
    if state.phase == "rebellion":
        return "not_your_city", f"{name} does not own {place}."
    owner = state.owners.get(id)
    if owner == player.character:
        return "own_city", f"{name} already owns {place}."
    if state.phase in ("sack", "navy"):
        if owner is None:
            return "city_open", f"Nobody owns {place}, so it cannot be sacked."
        return "city_shielded", f"{place} is safe while {player_name(owner)} holds the capital."
    if owner:
        return "city_owned", f"{place} is not open: {player_name(owner)} owns it."
    if id == track.capital:
        return "capital_immune", f"{place} is the capital, which this card cannot take."
    return "not_nearest", f"{place} is not the nearest open city."
