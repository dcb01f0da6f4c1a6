"""Combat: an attack is announced, may be ambushed, may be raised by Tactics, and is rolled."""

from typing import Final

from attrs import evolve

from .._model.actions import PASS, Attack, Die, Pass, Play, attack_on
from .._model.events import AttackAnnounced, CombatRolled, Log, Looted
from .._model.pieces import COLUMNS, CombatKind, Power, Result, Table
from .._model.state import Combat, Draft, Force, StateFields
from .._model.tasks import Task
from .auction import suffer_decisive_defeat
from .forces import suffer_losses
from .markers.cup import discard, holds_any, play_or_pass
from .neutrals import is_active, provoke
from .procedure import Options, Procedures, decision, die_roll
from .sides import enemies

TACTICS_SHIFT: Final = 2


def tables_for(force: Force) -> list[Table]:
    """Raid needs half to be Nomads or Field Armies; Assault, half Warriors or Field Armies."""
    units = force.units
    armies = units.count("field_army")
    tables: list[Table] = ["engagement"]
    if 2 * (armies + units.count("nomad_horde")) >= len(units):
        tables.append("raid")
    if 2 * (armies + units.count("warrior")) >= len(units):
        tables.append("assault")
    return tables


def defense_points(game: StateFields, defender: Force) -> int:
    """Variant 3: one unit is worth nothing, two or three 1, and four or more 2."""
    return min(len(defender.units) // 2, 2) if game.rules.defense_points else 0


def column(game: StateFields, attacker: Force, defender: Force, tactics: bool = False) -> int:
    """The column of the combat table, from 1, on which an attack is rolled."""
    strength = max(1, len(attacker.units) - defense_points(game, defender))
    return min(strength + TACTICS_SHIFT * tactics, COLUMNS)


def combat_faces(
    game: StateFields, table: Table, column: int, kind: CombatKind
) -> tuple[Result, ...]:
    """The results of the die's faces 1 to 6. A counterattack is never counterattacked."""
    printed = game.edition.tables[table][column - 1]
    if kind != "counterattack":
        return printed
    return tuple(["no_effect" if result == "counterattack" else result for result in printed])


def losses(attacker: Force, defender: Force, victory: Result) -> int:
    """The units that the defender loses: all, or as many as attack in a Marginal Victory."""
    units = len(defender.units)
    return units if victory == "decisive" else min(units, len(attacker.units))


def victim_of(defender: Force) -> Power | None:
    """The power that an attack on this Force offends. Nobody minds an attack on Rebels."""
    return None if defender.rebel else defender.power


def opponents(game: StateFields, force: Force) -> list[Force]:
    """The Rebel and enemy Forces in a Force's area."""
    area = force.area
    others = [each for each in game.forces if each.area == area and each.id != force.id]
    if not others:
        return []
    foes = enemies(game, force.power)
    return [each for each in others if each.rebel or each.power in foes]


def attack_options(game: StateFields, task: Task) -> Options:
    if game.op < game.edition.costs.attack:
        return ()
    force = game._force(game.active)
    foes = opponents(game, force)
    tables = tables_for(force) if foes else ()
    return [attack_on(foe.id, table) for foe in foes for table in tables]


def attack(game: Draft, force: Force, choice: Attack, log: Log) -> None:
    game.op -= game.edition.costs.attack
    game.combat = Combat(force.id, choice.force, "attack", None)
    provoke(game, victim_of(game._force(choice.force)), force.power)
    _announce(game, choice.table, log)


def open_combat(game: Draft, attacker: Force, defender: Force, kind: CombatKind) -> None:
    """Begin a free attack, whose table is still to be picked."""
    game.combat = Combat(attacker.id, defender.id, kind, None)
    game.begin("table", attacker.power)


def current_combat(game: StateFields) -> tuple[Combat, Force, Force]:
    """The combat in progress, its attacker and its defender."""
    combat = game.combat
    assert combat
    return combat, game._force(combat.attacker), game._force(combat.defender)


def current_column(game: StateFields) -> int:
    combat, attacker, defender = current_combat(game)
    return column(game, attacker, defender, combat.tactics)


def _table_options(game: StateFields, task: Task) -> Options:
    _, attacker, defender = current_combat(game)
    if attacker.rebel or not is_active(game, task):
        return ()
    return [attack_on(defender.id, table) for table in tables_for(attacker)]


def _pick_table(game: Draft, task: Task, choice: Attack, log: Log) -> None:
    _announce(game, choice.table, log)


def _engage(game: Draft, task: Task, log: Log) -> None:
    """Neutrals and Rebels fight on Engagement."""
    _announce(game, "engagement", log)


def _announce(game: Draft, table: Table, log: Log) -> None:
    combat, attacker, defender = current_combat(game)
    game.combat = Combat(attacker.id, defender.id, combat.kind, table)
    log.append(AttackAnnounced(attacker.id, defender.id, attacker.area, combat.kind, table))
    game.begin("ambush", defender.power)  # See `markers/variant_stratagems.py`. Tactics is next.


def can_ambush(game: StateFields, defender: Force, kind: CombatKind) -> bool:
    """Whether the defender is asked for Ambush: it could play one, and holds some marker."""
    return (
        game.rules.new_stratagems
        and kind in ("attack", "interception")
        and not defender.rebel
        and bool(game._power(defender.power).markers)
    )


def offer_tactics(game: Draft, task: Task, log: Log) -> None:
    game.begin("tactics", current_combat(game)[1].power)


def _may_hold_tactics(game: StateFields, task: Task) -> bool:
    return holds_any(game, task) and not current_combat(game)[1].rebel


def _tactics(game: Draft, task: Task, choice: Play | Pass, log: Log) -> None:
    if choice is not PASS:
        discard(game, task.power, "tactics", log)
        game.combat = evolve(current_combat(game)[0], tactics=True)
    _go_to_roll(game, task, log)


def _go_to_roll(game: Draft, task: Task, log: Log) -> None:
    game.begin("combat_roll", task.power)


def _roll(game: Draft, task: Task, die: Die, log: Log) -> None:
    combat, attacker, defender = current_combat(game)
    assert combat.table
    number = current_column(game)
    game.combat = None
    result = combat_faces(game, combat.table, number, combat.kind)[die.face - 1]
    log.append(CombatRolled(attacker.id, defender.id, combat.table, number, die.face, result))
    if result == "counterattack":
        open_combat(game, defender, attacker, "counterattack")
    elif result != "no_effect":
        decisive = result == "decisive"
        suffer_losses(game, defender, losses(attacker, defender, result), log)
        if combat.table == "raid":
            _loot(game, attacker, defender, log)
        if decisive and not defender.rebel:
            suffer_decisive_defeat(game, defender.power, log)
        if decisive and not attacker.rebel:
            game.begin("draw", attacker.power)


def _loot(game: Draft, raider: Force, victim: Force, log: Log) -> None:
    if not victim.rebel and game.credit(victim.power, -1):
        game.credit(raider.power, 1)
        log.append(Looted(raider.power, victim.power))


PROCEDURES: Final[Procedures] = {
    "table": decision(
        "{power}, pick the table for the {combat} by {attacker} on {defender}.",
        _table_options,
        _pick_table,
        otherwise=_engage,
    ),
    "tactics": decision(
        "{power}, {attacker} attacks {defender} on {table}. You may play Tactics if you hold it.",
        lambda game, task: play_or_pass(game, task.power, "tactics"),
        _tactics,
        asks=_may_hold_tactics,
        otherwise=_go_to_roll,
    ),
    "combat_roll": die_roll("{attacker} rolls against {defender} on {table}.", _roll),
}
