"""The operations phase: a power activates Forces, which spend Operations Points (OP)."""

from typing import Final

from .._model.actions import (
    END,
    HALT,
    Activate,
    Attack,
    Besiege,
    Die,
    End,
    Halt,
    Move,
    Play,
    Sail,
    activation_of,
)
from .._model.events import Activated, Log, OpRolled
from .._model.pieces import ACTIVATIONS, Power
from .._model.state import Draft, Force, StateFields
from .._model.tasks import Task
from .combat import attack, attack_options
from .forces import loyal
from .markers.base_stratagems import play, play_options
from .markers.cup import holds_any
from .movement import march, move_options, sail
from .neutrals import is_active
from .procedure import Options, Procedures, die_roll, menu
from .sieges import besiege, siege_options
from .year import end_turn


def _ready(game: StateFields, power: Power) -> list[Force]:
    if game.activations == ACTIVATIONS:
        return []
    idle = (*game.acted, game.vacillating)
    return [force for force in loyal(game, power) if force.id not in idle]


def _can_command(game: StateFields, task: Task) -> object:
    return is_active(game, task) and (holds_any(game, task) or _ready(game, task.power))


def _activation_options(game: StateFields, task: Task) -> Options:
    return [activation_of(force.id) for force in _ready(game, task.power)]


def _command(game: Draft, task: Task, choice: Activate | Play | End, log: Log) -> None:
    match choice:
        case Activate(id):
            game.active = id
            game.acted += (id,)
            game.activations += 1
            log.append(Activated(id, game._force(id).area))
            game.begin("regroup", task.power)
        case Play(marker):
            game.push(task)
            play(game, task.power, marker, log)
        case End():
            end_turn(game, task, log)


def op_bonus(game: StateFields, force: Force) -> int:
    """A Basileus adds 1 to the roll, and so does the Leadership marker."""
    return force.basileus + (force.id == game.leadership)


def _op_roll(game: Draft, task: Task, die: Die, log: Log) -> None:
    force = game._force(game.active)
    game.op = die.face + op_bonus(game, force)
    log.append(OpRolled(force.id, die.face, game.op))
    game.begin("operate", task.power)


def _can_operate(game: StateFields, task: Task) -> object:
    # With no OP left, any marker in hand might be a Forced March.
    return game.active and is_active(game, task) and (game.op or holds_any(game, task))


def _operate(
    game: Draft, task: Task, choice: Move | Sail | Attack | Besiege | Play | Halt, log: Log
) -> None:
    if choice is HALT:
        _halt(game, task, log)
        return
    game.push(task)
    force = game._force(game.active)
    match choice:
        case Move(area):
            march(game, force, area, log)
        case Sail(area):
            sail(game, force, area, log)
        case Attack():
            attack(game, force, choice, log)
        case Besiege(city):
            besiege(game, force, city, log)
        case Play(marker):
            play(game, task.power, marker, log)


def _halt(game: Draft, task: Task, log: Log) -> None:
    game.active, game.op = None, 0
    game.begin("command", task.power)


PROCEDURES: Final[Procedures] = {
    "command": menu(
        "{power}, activate a Force ({activations} left) or end your turn.",
        {Activate: _activation_options, Play: play_options},
        END,
        _command,
        asks=_can_command,
        otherwise=end_turn,
    ),
    "op_roll": die_roll("{active} rolls for Operations Points.", _op_roll),
    "operate": menu(
        "{active} is in {here} with {op} OP.",
        {
            Move: move_options,
            Sail: move_options,
            Attack: attack_options,
            Besiege: siege_options,
            Play: play_options,
        },
        HALT,
        _operate,
        asks=_can_operate,
        otherwise=_halt,
    ),
}
