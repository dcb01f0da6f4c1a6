"""The checks that a loaded state is consistent and playable. Each raises `InvalidData`."""

from collections.abc import Sequence

from ..._base.errors import InvalidData, require, unknown
from .._model.board import Board
from .._model.names import player_name
from .._model.pieces import CARDS, GOLD_STEPS, Character
from .._model.state import State
from .._rules.cards import NEEDS_DECISION
from .._rules.cities import open_ordinary_cities
from .._rules.ending import is_conquered, turn_is_over
from .._rules.engine import DECISIONS
from .._rules.landing import can_take


def check_state(state: State) -> None:
    check_characters([player.character for player in state.players], state.board)
    _check_places(state)
    _check_cards(state)
    _check_counters(state)
    _check_ending(state)
    if not _phase_is_possible(state):
        raise InvalidData(f"{state.phase!r} cannot be pending in this position", "phase")


def check_characters(characters: Sequence[Character], board: Board) -> None:
    """Refuse a character who plays twice, or has no start on the board."""
    for place, character in enumerate(characters):
        if character in characters[:place]:
            raise InvalidData(f"{player_name(character)} cannot play twice", f"players[{place}]")
        if character not in board.starts:
            raise InvalidData(
                f"the board has no start for {player_name(character)}", "board.starts"
            )


def _check_places(state: State) -> None:
    """Refuse pawns, owners and Navies that do not match the board or the players."""
    track = state.board._track
    seats = [player.character for player in state.players]
    for place, player in enumerate(state.players):
        if player.tile not in track.tiles:
            raise unknown("tile", player.tile, track.tiles, f"players[{place}].tile")
        if player.quarantined and player.tile != track.quarantine:
            raise InvalidData(f"is not on {track.quarantine!r}", f"players[{place}].quarantined")
    for city, owner in state.owners.items():
        if city not in track.captures:
            raise unknown("city", city, track.cities, "owners")
        if owner not in seats:
            raise unknown("player", owner, seats, f"owners.{city}")
    for tile in state.navies:
        if track.kinds.get(tile) != "navy":
            raise unknown("Navy tile", tile, track.navies, "navies")
    require(len(set(state.navies)) == len(state.navies), "navies", "lists a tile twice")


def _check_cards(state: State) -> None:
    """Refuse a state whose deck, discards and hands do not add up to `rules.deck`."""
    held = dict.fromkeys(CARDS, 0)
    for card, count in (*state.deck.items(), *state.discard.items()):
        held[card] += count
    for player in state.players:
        held["army"] += player.armies
        held["gold"] += player.gold
    deck = dict(state.rules.deck.items())
    for card, found in held.items():
        if found != (printed := deck.get(card, 0)):
            raise InvalidData(
                f"the deck, discards and hands hold {found} {card} cards, "
                f"but rules.deck has {printed}",
                f"deck.{card}",
            )


def _check_counters(state: State) -> None:
    require(state.turn < len(state.players), "turn", "no player has this place")
    voters = len(state.players) if state.phase == "vote" else 1
    require(state.stops < voters, "stops", "more than the votes that can have been cast")
    require(state.die or not state.rolled, "die", "is missing, though it has been rolled")
    lengths = (GOLD_STEPS, state.die if state.rolled else None) if state.phase == "move" else (0,)
    require(state.steps in lengths, "steps", "is not the length of a pending move")

    awaits_chance = DECISIONS[state.phase].chances is not None
    require(state.seed is None or not awaits_chance, "phase", "a seeded game never awaits chance")
    allowed = state.rules.max_actions - (not awaits_chance and not state.ending)
    require(state.decisions <= allowed, "decisions", "rules.max_actions has ended this game")
    # An action brings at most one chance outcome, and passes the turn round at most twice.
    finished = state.decisions - awaits_chance
    require(0 <= state.step - state.decisions <= finished, "step", "does not fit `decisions`")
    require(state.draws <= state.decisions, "draws", "more than `decisions` allows")
    require(state.round <= 1 + 2 * finished, "round", "more than `decisions` allows")


def _check_ending(state: State) -> None:
    require(bool(state.ending) == (state.phase == "over"), "ending", "does not fit `phase`")
    require(
        (state.ending == "conquest") == is_conquered(state),
        "ending",
        "is 'conquest' exactly when every city is owned",
    )
    if state.ending == "deck":
        require(not state.deck, "ending", "the deck is not empty")
        require(state.rules.deck_end != "reshuffle", "ending", "the rules say to reshuffle")
    if state.ending == "limit":
        require(state.decisions == state.rules.max_actions, "ending", "the limit is not reached")


def _phase_is_possible(state: State) -> object:
    """A true value if the rules could have reached the pending decision in this position."""
    player, phase = state.players[state.turn], state.phase
    kind = state.board._track.kinds[player.tile]
    if phase == "over":
        return True
    if phase == "vote":
        return not state.deck and state.rules.deck_end == "vote"
    if phase == "fire_target":
        used = player.character == "demetrios" and player.ability_used
        return kind == "porphyry" and used and open_ordinary_cities(state)
    if phase in NEEDS_DECISION:
        return kind == "porphyry" and phase in state.discard and NEEDS_DECISION[phase](state)
    if player.quarantined or not state.deck:
        return False
    match phase:
        case "turn":
            return not turn_is_over(state)
        case "die":
            return not state.rolled
        case "draw":
            return kind == "porphyry"
        case "city":
            return kind in ("city", "capital") and can_take(state, player.tile)
        case "navy":
            return player.tile in state.navies
    return True
