"""What an action costs and what its roll can bring, from the functions that its handler uses.

Labels and previews are both made from these.
"""

from collections.abc import Callable
from typing import Any, Final

from attrs import define

from .._model import actions
from .._model.pieces import CombatKind, Table, Unit
from .._model.preview import CombatPreview, Face, SiegePreview
from .._model.state import Force, StateFields
from .auction import total_bid
from .combat import TACTICS_SHIFT, column, combat_faces, current_combat, defense_points, losses
from .interception import interception_faces
from .markers.base_stratagems import FORCED_MARCH, conversion_faces, converts, play_cost
from .movement import march_costs
from .operations import op_bonus
from .sieges import TREACHERY_BONUS, siege_bonus, siege_faces


@define
class Stakes:
    """An action's price and roll. `op` and `treasury` are its cost; the rest is as in `Preview`."""

    op: int = 0
    treasury: int = 0
    faces: tuple[Face, ...] = ()
    combat: CombatPreview | None = None
    siege: SiegePreview | None = None
    converts: tuple[Unit, ...] = ()
    pledged: int = 0
    upkeep: int = 0
    income: int = 0
    op_bonus: int = 0


def stakes(game: StateFields, action: actions.Action) -> Stakes:
    """The stakes of an action. `LookupError` if it names something that is not there."""
    work_out = _BY_CLASS.get(type(action))
    return work_out(game, action) if work_out else Stakes()


def _recruit(game: StateFields, recruit: actions.Recruit) -> Stakes:
    costs = game.edition.costs
    return Stakes(treasury=costs.recruit[recruit.unit], upkeep=costs.upkeep[recruit.unit])


def _colony(game: StateFields, colony: actions.Colony) -> Stakes:
    costs = game.edition.costs
    return Stakes(treasury=costs.colony, upkeep=costs.colony_upkeep, income=costs.colony_income)


def _attack(game: StateFields, attack: actions.Attack) -> Stakes:
    if game.combat:  # A free attack, of which only the table is chosen.
        combat, attacker, defender = current_combat(game)
        return _combat(game, attacker, defender, combat.kind, attack.table)
    attacker, defender = game._force(game.active), game._force(attack.force)
    return _combat(game, attacker, defender, "attack", attack.table, op=game.edition.costs.attack)


def _combat(
    game: StateFields,
    attacker: Force,
    defender: Force,
    kind: CombatKind,
    table: Table,
    tactics: bool = False,
    op: int = 0,
) -> Stakes:
    number = column(game, attacker, defender, tactics)
    combat = CombatPreview(
        attacker.id, defender.id, kind, table,
        len(attacker.units), defense_points(game, defender), TACTICS_SHIFT * tactics, number,
        losses(attacker, defender, "marginal"), losses(attacker, defender, "decisive"),
    )  # fmt: skip
    return Stakes(op, faces=combat_faces(game, table, number, kind), combat=combat)


def _siege(game: StateFields, city: str, treachery: int = 0, op: int = 0) -> Stakes:
    force = game._force(game.active)
    siege = SiegePreview(city, game._map.cities[city].rating, siege_bonus(force), treachery)
    return Stakes(op, faces=siege_faces(game, force, city, treachery), siege=siege)


def _interception(game: StateFields, id: str | None) -> Stakes:
    return Stakes(faces=interception_faces(game, game._force(id), game._force(game.active)))


def _conversion(game: StateFields, id: str | None) -> Stakes:
    won = converts(game, game._force(game.active), game._force(id))
    return Stakes(faces=conversion_faces(won), converts=tuple(won))


def _pending_roll(game: StateFields, action: actions.Pass | actions.Die | actions.Play) -> Stakes:
    """The roll that the game is on its way to, with Tactics or Treachery if that is the action."""
    task, played = game.stack[-1], isinstance(action, actions.Play)
    if game.combat and game.combat.table:
        combat, attacker, defender = current_combat(game)
        tactics = combat.tactics or played
        return _combat(game, attacker, defender, combat.kind, game.combat.table, tactics)
    if task.city:
        return _siege(game, task.city, TREACHERY_BONUS if played else task.number)
    if task.kind == "intercept_roll":
        return _interception(game, task.force)
    return _conversion(game, task.force) if task.kind == "conversion_roll" else Stakes()


def _play(game: StateFields, play: actions.Play) -> Stakes:
    if play.marker in ("tactics", "treachery"):
        return _pending_roll(game, play)
    gain = FORCED_MARCH if play.marker == "forced_march" else 0
    return Stakes(play_cost(game, play.marker), op_bonus=gain)


def _target(game: StateFields, target: actions.Target) -> Stakes:
    return _conversion(game, target.force) if game.stack[-1].kind == "conversion" else Stakes()


_BY_CLASS: Final[dict[type, Callable[[StateFields, Any], Stakes]]] = {
    actions.Bid: lambda game, bid: Stakes(pledged=total_bid(game, game.stack[-1].power, bid)),
    actions.Offer: lambda game, offer: Stakes(pledged=offer.tribute),
    actions.Recruit: _recruit,
    actions.Colony: _colony,
    actions.Buy: lambda game, _: Stakes(treasury=game.edition.costs.marker),
    actions.Play: _play,
    actions.Target: _target,
    actions.Activate: lambda game, each: Stakes(op_bonus=op_bonus(game, game._force(each.force))),
    actions.Roll: lambda game, _: Stakes(op_bonus=op_bonus(game, game._force(game.active))),
    actions.Move: lambda game, move: Stakes(march_costs(game, game._force(game.active))[move.area]),
    actions.Sail: lambda game, _: Stakes(game.edition.costs.sail),
    actions.Attack: _attack,
    actions.Besiege: lambda game, siege: _siege(game, siege.city, op=game.edition.costs.siege),
    actions.Intercept: lambda game, intercept: _interception(game, intercept.force),
    actions.Pass: _pending_roll,
    actions.Die: _pending_roll,
}
