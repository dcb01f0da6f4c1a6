"""The action cards: the draw, then each card's effect beside the decision that it asks."""

from collections.abc import Callable
from typing import Final, Literal

from ..._base.frozen_map import add, drop
from ..._play.chance import pick
from .._model.actions import ABILITY, PASS, Abandon, Ability, Capture, Draw, Pass
from .._model.events import Abandoned, CardDrawn, IdleCard, Log, NoEffect, Passed, PawnPut
from .._model.pieces import CARDS, CHARACTERS, Card, Character
from .._model.state import Draft, Phase, StateFields, StateOrView
from .abilities import has_ability, use_ability
from .cities import (
    capital_owner,
    capture,
    captures,
    cities_of,
    exposed_cities,
    nearest_open_cities,
    open_ordinary_cities,
)
from .decision import Chances, Decision, Options, chance
from .ending import finish_landing

DRAWS: Final = {card: Draw(card) for card in CARDS}
_CARD_DRAWN: Final = {(seat, card): CardDrawn(seat, card) for seat in CHARACTERS for card in CARDS}


def _cards_left(game: StateFields) -> Chances:
    return tuple([(DRAWS[card], count) for card, count in game.deck.items()])


def _draw(game: Draft, draw: Draw, log: Log) -> None:
    """Take the card from the deck, then keep it, ask for its decision, or apply it at once."""
    seat, card = game.players[game.turn].character, draw.card
    log.append(_CARD_DRAWN[seat, card])
    game.deck = add(game.deck, card, -1)
    if card == "gold":
        game.add_cards(gold=1)
    elif card == "army":
        game.add_cards(armies=1)
    else:
        game.discard = add(game.discard, card, 1)
        if NEEDS_DECISION[card](game):
            game.phase = card
            return
        if card == "plague":
            _suffer_plague(game, log)
        elif card == "greek_fire":
            _suffer_greek_fire(game, log)
        else:
            log.append(NoEffect(seat, card, _why_idle(game, seat, card)))
    finish_landing(game, log)


def _why_idle(game: StateFields, seat: Character, card: Card) -> IdleCard:
    """Why a Besiege, a Sack or a Rebellion has nothing to act on."""
    if card == "rebellion":
        return "holds_capital" if capital_owner(game) == seat else "no_own_city"
    return "no_open_city" if card == "besiege" else "no_rival_city"


DRAW: Final = chance(
    "{player} draws an action card.",
    _cards_left,
    lambda game, seed: DRAWS[pick(seed, game.draws, game.deck.items())],
    _draw,
)


def sent_to(game: StateFields, card: Phase) -> str:
    """Where the Plague or Greek Fire puts the pawn of the player whose turn it is."""
    if card == "plague":
        return game.board._track.quarantine
    return game.board.starts[game.players[game.turn].character]


def _put_pawn(
    game: Draft, tile: str, card: Literal["besiege", "plague", "greek_fire"], log: Log
) -> None:
    game.put_pawn(tile)
    log.append(PawnPut(game.players[game.turn].character, tile, card))


# Besiege a City


def _besiege(game: Draft, choice: Capture, log: Log) -> None:
    _put_pawn(game, choice.city, "besiege", log)
    capture(game, choice.city, "besiege", log)
    finish_landing(game, log)


BESIEGE: Final = Decision(
    "{player}, besiege the nearest open city.",
    lambda game: captures(game, nearest_open_cities(game)),
    _besiege,
)

# Sack a City


def _sackable(game: StateFields) -> list[str]:
    return exposed_cities(game, game.players[game.turn].character)


def _sack(game: Draft, choice: Capture, log: Log) -> None:
    capture(game, choice.city, "sack", log)
    finish_landing(game, log)


SACK: Final = Decision(
    "{player}, choose a rival's city to sack.",
    lambda game: captures(game, _sackable(game)),
    _sack,
)

# Rebellion


def rebellion_applies(game: StateOrView, seat: Character) -> bool:
    """Whether a Rebellion would cost `seat` a city: it owns one, and does not own the capital."""
    return seat in game.owners.values() and capital_owner(game) != seat


def _rebellion_options(game: StateFields) -> Options:
    cities = cities_of(game, game.players[game.turn].character)
    losses = tuple(map(game.board._track.abandons.__getitem__, cities))
    return (*losses, ABILITY) if has_ability(game, "al_sadin") else losses


def _rebellion(game: Draft, choice: Abandon | Ability, log: Log) -> None:
    if isinstance(choice, Abandon):
        game.owners = drop(game.owners, choice.city)
        log.append(Abandoned(game.players[game.turn].character, choice.city))
    else:
        use_ability(game, log)
    finish_landing(game, log)


REBELLION: Final = Decision(
    "Rebellion! {player}, choose a city to give up.", _rebellion_options, _rebellion
)

# Plague


def _suffer_plague(game: Draft, log: Log) -> None:
    _put_pawn(game, sent_to(game, "plague"), "plague", log)
    game.set_quarantined(True)


def _plague(game: Draft, choice: Ability | Pass, log: Log) -> None:
    if choice is ABILITY:
        use_ability(game, log)
    else:
        log.append(Passed(game.players[game.turn].character))
        _suffer_plague(game, log)
    finish_landing(game, log)


PLAGUE: Final = Decision(
    "Plague! {player}, shrug it off with your ability, or go into quarantine.",
    lambda game: (ABILITY, PASS),
    _plague,
)

# Greek Fire


def _can_turn_greek_fire(game: StateFields) -> bool:
    """Whether the player is Demetrios with his ability unused, and has an open city to take."""
    return has_ability(game, "demetrios") and bool(open_ordinary_cities(game))


def _suffer_greek_fire(game: Draft, log: Log) -> None:
    _put_pawn(game, sent_to(game, "greek_fire"), "greek_fire", log)


def _greek_fire(game: Draft, choice: Ability | Pass, log: Log) -> None:
    if choice is ABILITY:
        use_ability(game, log)
        game.phase = "fire_target"
    else:
        log.append(Passed(game.players[game.turn].character))
        _suffer_greek_fire(game, log)
        finish_landing(game, log)


def _fire_target(game: Draft, choice: Capture, log: Log) -> None:
    capture(game, choice.city, "greek_fire", log)
    finish_landing(game, log)


GREEK_FIRE: Final = Decision(
    "Greek Fire! {player}, turn it on an open city with your ability, or go back to your start.",
    lambda game: (ABILITY, PASS),
    _greek_fire,
)
FIRE_TARGET: Final = Decision(
    "{player}, choose an open city to capture with Greek Fire.",
    lambda game: captures(game, open_ordinary_cities(game)),
    _fire_target,
)

# For each card that is not kept, a test of whether the player who drew it has a decision to make.
NEEDS_DECISION: Final[dict[Phase, Callable[[StateFields], object]]] = {
    "besiege": nearest_open_cities,
    "sack": _sackable,
    "rebellion": lambda game: rebellion_applies(game, game.players[game.turn].character),
    "plague": lambda game: has_ability(game, "jean_pierre"),
    "greek_fire": _can_turn_greek_fire,
}
