"""Variant 7: Ambush, Leadership, Treasury Graft, Tribes Unite and Vacillating Force."""

from typing import Final

from ..._model.actions import PASS, Choose, Die, Pass, Place, Play, Target
from ..._model.events import Log, TreasuryRolled
from ..._model.pieces import Power
from ..._model.state import Draft, StateFields
from ..._model.tasks import Task
from ..combat import can_ambush, current_combat, offer_tactics, open_combat
from ..counters import extra_hordes, units_in_play
from ..forces import loyal
from ..procedure import Options, Procedures, decision, die_roll
from ..recruitment import deploy, recruitment_places
from ..sides import enemies, hostiles
from .cup import discard, holds_any, place_marker, play_or_pass


def _may_hold_ambush(game: StateFields, task: Task) -> bool:
    combat, _, defender = current_combat(game)
    return can_ambush(game, defender, combat.kind)


def _ambush(game: Draft, task: Task, choice: Play | Pass, log: Log) -> None:
    if choice is PASS:
        offer_tactics(game, task, log)
    else:
        discard(game, task.power, "ambush", log)
        _, attacker, defender = current_combat(game)
        open_combat(game, defender, attacker, "ambush")


def _without_basileus(game: StateFields, power: Power) -> Options:
    return [Target(force.id) for force in loyal(game, power) if not force.basileus]


def _may_hold_leadership(game: StateFields, task: Task) -> object:
    return (
        game.rules.new_stratagems and holds_any(game, task) and _without_basileus(game, task.power)
    )


def _turn_start(game: Draft, task: Task, choice: Play | Pass, log: Log) -> None:
    if choice is not PASS:
        discard(game, task.power, "leadership", log)
        game.begin("leadership", task.power)


def _leadership(game: Draft, task: Task, target: Target, log: Log) -> None:
    place_marker(game, target.force, "leadership", log)


def _graft_options(game: StateFields, task: Task) -> Options:
    return [Choose(power) for power in enemies(game, task.power)]


def _graft(game: Draft, task: Task, victim: Choose, log: Log) -> None:
    game.begin("graft_roll", victim.power)


def _graft_roll(game: Draft, task: Task, die: Die, log: Log) -> None:
    change = game.credit(task.power, -die.face)
    log.append(TreasuryRolled(task.power, "treasury_graft", die.face, change))


def _tribes_options(game: StateFields, task: Task) -> Options:
    power = task.power
    most = game.edition.counters[power].get("nomad_horde", 0) + extra_hordes(game, power)
    if units_in_play(game, power).count("nomad_horde") >= most:
        return ()  # Only the limit of 500 units a power ever comes to this.
    return [Place(area) for area in recruitment_places(game, power, levied=())]


def _tribes(game: Draft, task: Task, place: Place, log: Log) -> None:
    deploy(game, task.power, place.area, "nomad_horde", log)
    if game.edition.tribes_in_any_order:
        game.tribal_hordes += 1


def _vacillating_power_options(game: StateFields, task: Task) -> Options:
    return [Choose(power) for power in hostiles(game, task.power) if _without_basileus(game, power)]


def _vacillating_power(game: Draft, task: Task, victim: Choose, log: Log) -> None:
    game.push(Task("vacillating_force", task.power, other=victim.power))


def _vacillating_options(game: StateFields, task: Task) -> Options:
    assert task.other
    return _without_basileus(game, task.other)


def _vacillate(game: Draft, task: Task, target: Target, log: Log) -> None:
    place_marker(game, target.force, "vacillating_force", log)


PROCEDURES: Final[Procedures] = {
    "ambush": decision(
        "{power}, {attacker} attacks {defender} on {table}. You may play Ambush if you hold it.",
        lambda game, task: play_or_pass(game, task.power, "ambush"),
        _ambush,
        asks=_may_hold_ambush,
        otherwise=offer_tactics,
    ),
    "turn_start": decision(
        "{power}, your turn begins. You may play Leadership if you hold it.",
        lambda game, task: play_or_pass(game, task.power, "leadership"),
        _turn_start,
        asks=_may_hold_leadership,
    ),
    "leadership": decision(
        "{power}, choose the Force that your lieutenant leads.",
        lambda game, task: _without_basileus(game, task.power),
        _leadership,
    ),
    "treasury_graft": decision(
        "{power}, choose the power that suffers Treasury Graft.", _graft_options, _graft
    ),
    "graft_roll": die_roll("{power} rolls for the Treasury Points lost to graft.", _graft_roll),
    "tribes_unite": decision(
        "{power}, place a Nomad Horde of the united tribes.", _tribes_options, _tribes
    ),
    "vacillating_power": decision(
        "{power}, choose whose Force will vacillate.",
        _vacillating_power_options,
        _vacillating_power,
    ),
    "vacillating_force": decision(
        "{power}, choose the {other} Force that vacillates.", _vacillating_options, _vacillate
    ),
}
