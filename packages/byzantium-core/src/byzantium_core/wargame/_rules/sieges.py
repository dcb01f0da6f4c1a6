"""Sieges of fortified cities."""

from typing import Final

from .._model.actions import PASS, Besiege, Die, Pass, Play
from .._model.events import Log, SiegeAnnounced, SiegeRolled
from .._model.preview import Face
from .._model.state import Draft, Force, StateFields
from .._model.tasks import Task
from .control import take_city
from .forces import loyal_in
from .markers.cup import discard, holds_any, play_or_pass
from .neutrals import provoke
from .procedure import Options, Procedures, decision, die_roll, success_on
from .sides import enemies

MAX_SIEGE_BONUS: Final = 4
TREACHERY_BONUS: Final = 2


def siege_bonus(force: Force) -> int:
    return min(len(force.units) // 2, MAX_SIEGE_BONUS)


def siege_faces(game: StateFields, force: Force, city: str, treachery: int) -> tuple[Face, ...]:
    """The results of the die's faces 1 to 6. With its bonuses, it must reach the city's rating."""
    return success_on(game._map.cities[city].rating - siege_bonus(force) - treachery)


def can_besiege(game: StateFields, force: Force, city: str) -> bool:
    """The city is nobody's, or an enemy's with no Loyal Force in the besieger's area."""
    holder = game.cities.get(city)
    return holder is None or (
        holder != force.power
        and holder in enemies(game, force.power)
        and not loyal_in(game, holder, force.area)
    )


def siege_options(game: StateFields, task: Task) -> Options:
    if game.op < game.edition.costs.siege:
        return ()
    force = game._force(game.active)
    cities = game._map.cities_in[force.area]
    return [Besiege(city) for city in cities if can_besiege(game, force, city)]


def besiege(game: Draft, force: Force, city: str, log: Log) -> None:
    game.op -= game.edition.costs.siege
    log.append(SiegeAnnounced(force.id, city))
    provoke(game, game.cities.get(city), force.power)
    game.push(Task("treachery", force.power, city=city))


def _treachery(game: Draft, task: Task, choice: Play | Pass, log: Log) -> None:
    if choice is PASS:
        _go_to_roll(game, task, log)
    else:
        discard(game, task.power, "treachery", log)
        game.push(Task("siege_roll", task.power, city=task.city, number=TREACHERY_BONUS))


def _go_to_roll(game: Draft, task: Task, log: Log) -> None:
    game.push(Task("siege_roll", task.power, city=task.city))


def _roll(game: Draft, task: Task, die: Die, log: Log) -> None:
    assert task.city
    force, rating = game._force(game.active), game._map.cities[task.city].rating
    total = die.face + siege_bonus(force) + task.number
    taken = siege_faces(game, force, task.city, task.number)[die.face - 1] == "success"
    holder = game.cities.get(task.city)
    log.append(SiegeRolled(task.power, task.city, die.face, total, rating, taken, holder))
    if taken:
        take_city(game, task.city, task.power, log)


PROCEDURES: Final[Procedures] = {
    "treachery": decision(
        "{power}, you are besieging {city}. You may play Treachery if you hold it.",
        lambda game, task: play_or_pass(game, task.power, "treachery"),
        _treachery,
        asks=holds_any,
        otherwise=_go_to_roll,
    ),
    "siege_roll": die_roll("{active} rolls for the siege of {city}.", _roll),
}
