"""Each character's ability works once, and using it is the player's choice."""

from attrs import evolve

from .._model.events import AbilityUsed, Log
from .._model.pieces import Character
from .._model.state import Draft, StateFields


def has_ability(game: StateFields, character: Character) -> bool:
    """Whether it is this character's turn, and their ability is unused."""
    player = game.players[game.turn]
    return player.character == character and not player.ability_used


def use_ability(game: Draft, log: Log) -> None:
    player = game.players[game.turn]
    game.set_player(evolve(player, ability_used=True))
    log.append(AbilityUsed(player.character))
