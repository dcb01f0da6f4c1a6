"""Who decides, and what they may choose. The names are those of `_rules/`."""

from . import records as r
from .compiling import compiled
from .records import Game, SetUp


@compiled
def decider(game: Game, set_up: SetUp) -> int:
    """The player whose turn it is, or the next to vote."""
    return (game.turn + game.stops) % set_up.seats if game.stops else game.turn


@compiled
def list_legal(game: Game, set_up: SetUp) -> None:
    """Write the legal ids of the pending decision into `game.legal`, in ascending order."""
    player, phase = game.players[game.turn], game.phase
    game.legal_count = 0
    if phase == r.TURN:
        if not game.rolled:
            allow(game, r.ROLL)
        if player.gold:
            allow(game, r.GOLD)
        if game.rolled:
            allow(game, r.END)
    elif phase == r.MOVE:
        first, stop = (
            set_up.walks[player.tile, game.steps - 1],
            set_up.walks[player.tile, game.steps],
        )
        for move in range(first, stop):
            allow(game, set_up.moves[move])
    elif phase != r.OVER:
        list_landing_choices(game, set_up)


@compiled
def list_landing_choices(game: Game, set_up: SetUp) -> None:
    tile, phase = game.players[game.turn].tile, game.phase
    if phase == r.CITY:
        if has_ability(game, r.FREYDIS) and armies_needed(set_up, set_up.city_on[tile]) == 1:
            allow(game, r.ABILITY)
        allow(game, r.PASS)
        allow(game, set_up.first_capture + set_up.city_on[tile])
    elif phase == r.NAVY:
        allow(game, r.PASS)
        for city in range(set_up.cities):
            if game.owners[city] == r.NOBODY or is_exposed(game, set_up, city):
                allow(game, set_up.first_capture + city)
    elif phase == r.BESIEGE:
        fewest = set_up.tiles
        for city in range(set_up.cities):
            steps = set_up.distances[tile, city]
            if is_open_ordinary(game, set_up, city) and steps <= fewest:
                if steps < fewest:
                    fewest, game.legal_count = steps, 0
                allow(game, set_up.first_capture + city)
    elif phase == r.SACK:
        for city in range(set_up.cities):
            if is_exposed(game, set_up, city):
                allow(game, set_up.first_capture + city)
    elif phase == r.REBELLION:
        if has_ability(game, r.AL_SADIN):
            allow(game, r.ABILITY)
        for city in range(set_up.cities):
            if game.owners[city] == game.turn:  # The capital has no such id.
                allow(game, set_up.first_abandon + city - (city > set_up.capital))
    elif phase in (r.PLAGUE, r.GREEK_FIRE):
        allow(game, r.ABILITY)
        allow(game, r.PASS)
    elif phase == r.FIRE_TARGET:
        for city in range(set_up.cities):
            if is_open_ordinary(game, set_up, city):
                allow(game, set_up.first_capture + city)
    elif phase == r.VOTE:
        allow(game, r.STOP)
        allow(game, r.CONTINUE)


@compiled
def allow(game: Game, action: int) -> None:
    game.legal[game.legal_count] = action
    game.legal_count += 1


@compiled
def has_ability(game: Game, character: int) -> bool:
    player = game.players[game.turn]
    return player.character == character and not player.ability_used


@compiled
def armies_needed(set_up: SetUp, city: int) -> int:
    return 2 if city == set_up.capital else int(set_up.rules.capture_needs_army)


@compiled
def can_take(game: Game, set_up: SetUp, city: int) -> bool:
    armies = game.players[game.turn].armies
    return game.owners[city] == r.NOBODY and armies >= armies_needed(set_up, city)


@compiled
def is_open_ordinary(game: Game, set_up: SetUp, city: int) -> bool:
    return game.owners[city] == r.NOBODY and city != set_up.capital


@compiled
def has_open_ordinary_city(game: Game, set_up: SetUp) -> bool:
    return game.open_cities > (game.owners[set_up.capital] == r.NOBODY)


@compiled
def is_exposed(game: Game, set_up: SetUp, city: int) -> bool:
    """Whether `city` is a rival's, and may be taken with a Sack or a Navy."""
    owner = game.owners[city]
    if owner == r.NOBODY or owner == game.turn:
        return False
    shielded = set_up.rules.capital_shields_cities and owner == game.owners[set_up.capital]
    return city == set_up.capital or not shielded


@compiled
def has_sackable_city(game: Game, set_up: SetUp) -> bool:
    for city in range(set_up.cities):  # noqa: SIM110  (numba cannot compile `any` of a generator)
        if is_exposed(game, set_up, city):
            return True
    return False


@compiled
def rebellion_applies(game: Game, set_up: SetUp) -> bool:
    """Whether the player owns a city, and does not own the capital."""
    for city in range(set_up.cities):
        if game.owners[city] == game.turn:
            return game.owners[set_up.capital] != game.turn
    return False


@compiled
def can_turn_greek_fire(game: Game, set_up: SetUp) -> bool:
    return has_ability(game, r.DEMETRIOS) and has_open_ordinary_city(game, set_up)
