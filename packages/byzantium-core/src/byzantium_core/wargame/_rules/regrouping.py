"""Regrouping: as it is activated, a Force may take on or leave behind pieces, one at a time."""

from typing import Final

from .._model.actions import ROLL, Action, Leave, Roll, Take
from .._model.events import Log, Regrouped
from .._model.pieces import PIECES, Piece
from .._model.state import Draft, Force, StateFields
from .._model.tasks import Task
from .forces import detach, form_force, reinforce, set_basileus
from .markers.cup import is_marked
from .procedure import Options, Procedures, decision

TAKES: Final = {piece: Take(piece) for piece in PIECES}
LEAVES: Final = {piece: Leave(piece) for piece in PIECES}


def companion(game: StateFields, force: Force) -> Force | None:
    """The power's other Loyal Force in the same area."""
    area, power = force.area, force.power
    for other in game.forces:
        if other.area == area and other.power == power and other.id != force.id and not other.rebel:
            return other
    return None


def _pieces(force: Force) -> list[Piece]:
    kinds: list[Piece] = list(dict.fromkeys(force.units))
    return [*kinds, "basileus"] if force.basileus else kinds


def _options(game: StateFields, task: Task) -> Options:
    force = game._force(game.active)
    other = companion(game, force)
    if is_marked(game, force) or (other and is_marked(game, other)):
        return ()
    # A kind of piece moves one way only, so that regrouping always comes to an end.
    options: list[Action] = []
    if other and other.id not in game.acted:
        options += [TAKES[piece] for piece in _pieces(other) if piece not in game.left]
    for piece in _pieces(force):
        # A Force keeps a unit, and the Basileus never stands alone.
        if piece not in game.taken and (other if piece == "basileus" else len(force.units) > 1):
            options.append(LEAVES[piece])
    return [ROLL, *options] if options else ()


def _regroup(game: Draft, task: Task, choice: Take | Leave | Roll, log: Log) -> None:
    if isinstance(choice, Roll):
        _finish(game, task, log)
        return
    force, piece = game._force(game.active), choice.piece
    other = companion(game, force)
    if isinstance(choice, Take):
        assert other
        game.taken += (piece,) * (piece not in game.taken)
        if other.basileus and len(other.units) == 1 and piece != "basileus":
            _transfer(game, "basileus", other.id, force, log)  # He goes with his last unit.
        _transfer(game, piece, other.id, game._force(force.id), log)
    else:
        game.left += (piece,) * (piece not in game.left)
        _transfer(game, piece, force.id, other, log)
    game.push(task)


def _transfer(game: Draft, piece: Piece, origin: str, to: Force | None, log: Log) -> None:
    """Move a piece from the Force `origin` to `to`, or to a new Force if that is `None`."""
    if piece == "basileus":
        assert to
        set_basileus(game, origin, False)
        set_basileus(game, to.id, True)
    else:
        giver = game._force(origin)
        detach(game, giver, [piece], log)
        to = (
            reinforce(game, to, [piece])
            if to
            else form_force(game, giver.power, giver.area, [piece])
        )
    log.append(Regrouped(piece, origin, to.id))


def _finish(game: Draft, task: Task, log: Log) -> None:
    game.taken = game.left = ()
    game.begin("op_roll", task.power)


PROCEDURES: Final[Procedures] = {
    "regroup": decision(
        "{active} may regroup in {here} before it rolls for Operations Points.",
        _options,
        _regroup,
        otherwise=_finish,
    ),
}
