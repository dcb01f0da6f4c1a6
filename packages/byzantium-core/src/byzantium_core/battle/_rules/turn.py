"""A turn: roll or spend Gold, then move."""

from typing import Final

from ..._base.draft import builder
from ..._base.frozen_map import add
from ..._play.chance import seeded_number
from ..._play.dice import fair_faces
from .._model.actions import END, GOLD, ROLL, Die, End, Gold, Move, Roll
from .._model.events import GoldSpent, Log, Moved, Rolled
from .._model.pieces import CHARACTERS, GOLD_STEPS
from .._model.state import Draft, StateFields
from .decision import Chances, Decision, Options, chance
from .ending import finish_landing, pass_turn
from .landing import landing

FACES: Final[Chances] = fair_faces(Die)
_ROLLED: Final = {seat: {face: Rolled(seat, face) for face in range(1, 7)} for seat in CHARACTERS}
# Built on most decisions, and the target for decisions a second needs the faster constructor.
_moved: Final = builder(Moved)
_ROLL_ONLY: Final = (ROLL,)
_ROLL_OR_GOLD: Final = (ROLL, GOLD)
_GOLD_OR_END: Final = (GOLD, END)


def _turn_options(game: StateFields) -> Options:
    if game.rolled:  # Having rolled, only a player with Gold is asked at all.
        return _GOLD_OR_END
    return _ROLL_OR_GOLD if game.players[game.turn].gold else _ROLL_ONLY


def _turn(game: Draft, choice: Roll | Gold | End, log: Log) -> None:
    if choice is ROLL:
        game.phase = "die"
    elif choice is GOLD:
        game.add_cards(gold=-1)
        game.discard = add(game.discard, "gold", 1)
        game.phase, game.steps = "move", GOLD_STEPS
        log.append(GoldSpent(game.players[game.turn].character))
    else:
        pass_turn(game, log)


TURN: Final = Decision("{player}, it is your turn.", _turn_options, _turn)


def _die(game: Draft, die: Die, log: Log) -> None:
    game.die = game.steps = die.face
    game.rolled = True
    game.phase = "move"
    log.append(_ROLLED[game.players[game.turn].character][die.face])


DIE: Final = chance(
    "{player} rolls the die.",
    lambda game: FACES,
    lambda game, seed: FACES[seeded_number(seed, game.draws, 6)][0],
    _die,
)


def _move_options(game: StateFields) -> Options:
    return game.board._track.walks[game.players[game.turn].tile][game.steps].moves


def walk(game: StateFields, tile: str) -> tuple[str, ...]:
    """The path of the pending move, if it ends on `tile`."""
    return game.board._track.walks[game.players[game.turn].tile][game.steps].paths[tile]


def _move(game: Draft, move: Move, log: Log) -> None:
    seat, tile = game.players[game.turn].character, move.tile
    path = walk(game, tile)
    game.put_pawn(tile)
    game.steps = 0
    brings = landing(game, tile)
    if brings in ("draw", "city", "navy"):
        log.append(_moved(seat, path))
        game.phase = brings
    else:
        log.append(_moved(seat, path, brings))
        finish_landing(game, log)


MOVE: Final = Decision("{player}, move {steps}.", _move_options, _move)
