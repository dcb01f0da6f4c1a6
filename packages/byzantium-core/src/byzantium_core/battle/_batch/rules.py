"""What each action, die and card does. The names are those of `_rules/`."""

from .._model.pieces import GOLD_STEPS
from . import records as r
from .compiling import compiled
from .options import (
    armies_needed,
    can_take,
    can_turn_greek_fire,
    has_ability,
    has_open_ordinary_city,
    has_sackable_city,
    rebellion_applies,
)
from .records import Game, SetUp

# A turn


@compiled
def decide(game: Game, set_up: SetUp, action: int) -> None:
    """Apply a legal action. It may leave a die or a draw pending."""
    player, phase = game.players[game.turn], game.phase
    if action == r.ABILITY:
        player.ability_used = True

    if action == r.ROLL:
        game.phase = r.DIE
    elif action == r.GOLD:
        player.gold -= 1
        game.discard[r.GOLD_CARD] += 1
        game.phase, game.steps = r.MOVE, GOLD_STEPS
    elif action == r.END:
        pass_turn(game, set_up)
    elif phase == r.MOVE:
        player.tile, game.steps = action - r.FIRST_MOVE, 0
        land(game, set_up)
    elif phase == r.VOTE:
        vote(game, set_up, action)
    elif phase == r.GREEK_FIRE and action == r.ABILITY:
        game.phase = r.FIRE_TARGET
    else:
        resolve_landing(game, set_up, action)
        finish_landing(game, set_up)


@compiled
def roll(game: Game, face: int) -> None:
    game.die = game.steps = face
    game.rolled, game.phase = True, r.MOVE


# Landing


@compiled
def land(game: Game, set_up: SetUp) -> None:
    tile = game.players[game.turn].tile
    kind = set_up.kinds[tile]
    if kind == r.PORPHYRY_TILE:
        game.phase = r.DRAW
    elif kind in (r.CITY_TILE, r.CAPITAL_TILE) and can_take(game, set_up, set_up.city_on[tile]):
        game.phase = r.CITY
    elif kind == r.NAVY_TILE and game.navies[set_up.navy_on[tile]]:
        game.phase = r.NAVY
    else:
        finish_landing(game, set_up)


@compiled
def resolve_landing(game: Game, set_up: SetUp, action: int) -> None:
    """Apply the choice that a city, a Navy or a card asked for."""
    player, phase = game.players[game.turn], game.phase
    if action == r.PASS:
        if phase == r.PLAGUE:
            suffer_plague(game, set_up)
        elif phase == r.GREEK_FIRE:
            suffer_greek_fire(game, set_up)
    elif action == r.ABILITY:
        # Freydis keeps her Army. Al-Sadin and Jean-Pierre just come to no harm.
        if phase == r.CITY:
            capture(game, set_up.city_on[player.tile])
    elif phase == r.REBELLION:
        city = action - set_up.first_abandon
        game.owners[city + (city >= set_up.capital)] = r.NOBODY  # The capital has no such id.
        game.open_cities += 1
    else:
        city = action - set_up.first_capture
        capture(game, city)
        if phase == r.CITY:
            cost = armies_needed(set_up, city)
            player.armies -= cost
            game.discard[r.ARMY_CARD] += cost
        elif phase == r.NAVY:
            game.navies[set_up.navy_on[player.tile]] = False
        elif phase == r.BESIEGE:
            player.tile = set_up.city_tiles[city]


@compiled
def capture(game: Game, city: int) -> None:
    game.open_cities -= game.owners[city] == r.NOBODY
    game.owners[city] = game.turn


# The action cards


@compiled
def draw(game: Game, set_up: SetUp, card: int) -> None:
    """Take the card from the deck, then keep it, ask for its decision, or apply it at once."""
    player = game.players[game.turn]
    game.deck[card] -= 1
    game.cards_left -= 1
    if card == r.GOLD_CARD:
        player.gold += 1
    elif card == r.ARMY_CARD:
        player.armies += 1
    else:
        game.discard[card] += 1

    if card == r.BESIEGE_CARD and has_open_ordinary_city(game, set_up):
        game.phase = r.BESIEGE
    elif card == r.SACK_CARD and has_sackable_city(game, set_up):
        game.phase = r.SACK
    elif card == r.REBELLION_CARD and rebellion_applies(game, set_up):
        game.phase = r.REBELLION
    elif card == r.PLAGUE_CARD and has_ability(game, r.JEAN_PIERRE):
        game.phase = r.PLAGUE
    elif card == r.GREEK_FIRE_CARD and can_turn_greek_fire(game, set_up):
        game.phase = r.GREEK_FIRE
    else:
        if card == r.PLAGUE_CARD:
            suffer_plague(game, set_up)
        elif card == r.GREEK_FIRE_CARD:
            suffer_greek_fire(game, set_up)
        finish_landing(game, set_up)


@compiled
def suffer_plague(game: Game, set_up: SetUp) -> None:
    player = game.players[game.turn]
    player.tile, player.quarantined = set_up.quarantine, True


@compiled
def suffer_greek_fire(game: Game, set_up: SetUp) -> None:
    game.players[game.turn].tile = set_up.starts[game.turn]


# The end of a turn, of the deck and of the game


@compiled
def finish_landing(game: Game, set_up: SetUp) -> None:
    if not game.open_cities:
        end_game(game, r.CONQUEST)
    elif game.cards_left:
        continue_turn(game, set_up)
    elif set_up.rules.deck_end == r.THEN_END:
        end_game(game, r.DECK)
    elif set_up.rules.deck_end == r.THEN_VOTE:
        game.phase = r.VOTE
    else:
        reshuffle(game)
        continue_turn(game, set_up)


@compiled
def continue_turn(game: Game, set_up: SetUp) -> None:
    player = game.players[game.turn]
    if player.quarantined or (game.rolled and not player.gold):
        pass_turn(game, set_up)
    else:
        game.phase = r.TURN


@compiled
def pass_turn(game: Game, set_up: SetUp) -> None:
    """Start the next player's turn. A quarantined player is skipped, and released."""
    while True:
        game.turn += 1
        if game.turn == set_up.seats:
            game.turn = 0
            game.round += 1
        player = game.players[game.turn]
        if not player.quarantined:
            break
        player.quarantined = False
    game.phase, game.rolled = r.TURN, False


@compiled
def reshuffle(game: Game) -> None:
    for card in range(r.CARD_KINDS):
        game.deck[card], game.discard[card] = game.discard[card], 0
        game.cards_left += game.deck[card]


@compiled
def vote(game: Game, set_up: SetUp, action: int) -> None:
    if action == r.CONTINUE:
        game.stops = 0
        reshuffle(game)
        continue_turn(game, set_up)
    elif game.stops + 1 == set_up.seats:
        end_game(game, r.DECK)
    else:
        game.stops += 1


@compiled
def end_game(game: Game, ending: int) -> None:
    game.phase, game.ending = r.OVER, ending
    game.steps = game.stops = 0


@compiled
def score(game: Game, set_up: SetUp, seat: int) -> int:
    total = 0
    for city in range(set_up.cities):
        if game.owners[city] == seat:
            total += set_up.rules.capital_points if city == set_up.capital else 1
    return total
