"""What a tile does to the pawn that lands on it."""

from typing import Final, Literal

from ..._base.frozen_map import add
from .._model.actions import ABILITY, PASS, Ability, Capture, Pass
from .._model.events import IdleLanding, Log, NavySpent, Passed
from .._model.state import Draft, StateFields, StateOrView
from .abilities import has_ability, use_ability
from .cities import capture, captures, exposed_cities
from .decision import Decision, Options
from .ending import finish_landing


def landing(game: StateFields, tile: str) -> Literal["draw", "city", "navy", IdleLanding, None]:
    """The decision that landing on `tile` brings, or why a city or a Navy brings none."""
    kind = game.board._track.kinds[tile]
    if kind == "porphyry":
        return "draw"
    if kind in ("city", "capital"):
        if can_take(game, tile):
            return "city"
        return "city_owned" if tile in game.owners else "needs_army"
    if kind == "navy":
        return "navy" if tile in game.navies else "navy_spent"
    return None


# An open city


def armies_needed(game: StateOrView, city: str) -> int:
    """The Armies that it costs to capture `city` by landing on it."""
    if city == game.board._track.capital:
        return 2
    return 1 if game.rules.capture_needs_army else 0


def can_take(game: StateFields, city: str) -> bool:
    """Whether `city` is open, and the player whose turn it is has the Armies to capture it."""
    return city not in game.owners and game.players[game.turn].armies >= armies_needed(game, city)


def _city_options(game: StateFields) -> Options:
    city = game.players[game.turn].tile
    take = game.board._track.captures[city]
    # Freydis keeps one Army: no use where the capture is free, and not enough for the capital.
    if has_ability(game, "freydis") and armies_needed(game, city) == 1:
        return take, ABILITY, PASS
    return take, PASS


def _city(game: Draft, choice: Capture | Ability | Pass, log: Log) -> None:
    player = game.players[game.turn]
    if choice is PASS:
        log.append(Passed(player.character))
    elif choice is ABILITY:
        use_ability(game, log)
        capture(game, player.tile, "army", log)
    elif cost := armies_needed(game, player.tile):
        game.add_cards(armies=-cost)
        game.discard = add(game.discard, "army", cost)
        capture(game, player.tile, "army", log)
    else:
        capture(game, player.tile, "landing", log)
    finish_landing(game, log)


CITY: Final = Decision("{player}, capture {here} or pass.", _city_options, _city)

# An unspent Navy


def _navy_options(game: StateFields) -> Options:
    protected = game.owners.keys() - exposed_cities(game, game.players[game.turn].character)
    cities = [city for city in game.board._track.cities if city not in protected]
    return (*captures(game, cities), PASS)


def _navy(game: Draft, choice: Capture | Pass, log: Log) -> None:
    player = game.players[game.turn]
    if isinstance(choice, Capture):
        game.navies = tuple(tile for tile in game.navies if tile != player.tile)
        log.append(NavySpent(player.character, player.tile))
        capture(game, choice.city, "navy", log)
    else:
        log.append(Passed(player.character))
    finish_landing(game, log)


NAVY: Final = Decision("{player}, send the Navy against a city, or pass.", _navy_options, _navy)
