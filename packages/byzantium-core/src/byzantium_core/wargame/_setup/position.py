"""A state from the facts on a table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated

from attrs import evolve

from ..._base.draft import freeze
from ..._base.errors import require
from ..._base.frozen_map import FrozenMap
from ..._base.words import counted
from ..._codec.fields import Doc
from ..._codec.reading import annotations
from ..._play.facts import FactReader, one_of
from .._model.edition import Deployment, Edition
from .._model.names import SEAT_NAMES, city_names, force_name, place_names, titled
from .._model.options import Rules
from .._model.pieces import EVENTS, MARKERS, PIECES, POWERS, Marker, Power
from .._model.state import Draft, ScenarioNumber, State, Truce
from .._model.tasks import Task, TaskKind
from .._rules.engine import advance, draft_of
from .._rules.markers.cup import markers_in_sight
from .._rules.sides import neutrals, players
from .._rules.year import start_year
from . import position_arguments as args
from .new_game import begin, deploy_forces, set_up

_STEPS: dict[str, TaskKind] = {"income": "turn", "recruitment": "spend", "operations": "command"}


def position(
    players: Sequence[str],
    *,
    scenario: Annotated[ScenarioNumber, Doc("Its number in the edition, from 1.")] = 1,
    seed: str | int | None = None,
    rules: Rules | None = None,
    edition: Edition | str | None = None,
    manual_chance: bool = False,
    year: args.Year = None,
    turn: args.Turn = None,
    phase: args.Stage = None,
    control: args.Control = None,
    cities: args.Cities = None,
    forces: args.Forces = None,
    treasuries: args.Treasuries = None,
    scores: args.Scores = None,
    hands: args.Hands = None,
    used: args.Used = None,
    allies: args.Allies = None,
    limited_allies: args.LimitedAllies = (),
    withdrawn: args.Withdrawn = (),
    colonies: args.Colonies = (),
    truces: args.Truces = (),
    capital_holder: args.CapitalHolder = None,
    leadership: args.MarkedForce = None,
    vacillating: args.MarkedForce = None,
) -> State:
    """Set up a game at the start of a turn, from what can be seen on the table.

    Any power, area or city that is left out is as in `new_game`. The cup has every marker that is
    nowhere else. Powers, places, units and markers may be given by id or by printed name.

    If `treasuries` or `scores` names the power whose turn it is, its turn has reached
    recruitment, so those figures stand. Otherwise it first scores, collects income and pays
    upkeep. `phase` overrules this. Any auction is over once `year`, `turn`, `phase`, `treasuries`
    or `allies` is given.
    """
    game = set_up(players, scenario, seed, rules, edition, manual_chance)
    map = game._map
    names = place_names(map) | city_names(map)
    words = (*POWERS, *MARKERS, *PIECES, *_STEPS, *annotations(Deployment))
    read = FactReader(names, words).read

    funds = read("treasuries", treasuries, args.Treasuries) or {}
    points = read("scores", scores, args.Scores) or {}
    if year is not None:
        game.year = read("year", year, args.Year)
    _set_allies(
        game,
        read("allies", allies, args.Allies) or {},
        read("limited_allies", limited_allies, args.LimitedAllies),
    )
    _set_figures(game, funds, points)
    _set_lands(
        game,
        read("control", control, args.Control) or {},
        read("cities", cities, args.Cities) or {},
    )
    _set_forces(game, read("forces", forces, args.Forces) or {})
    read_force = FactReader({force.id: force_name(force.id) for force in game.forces}, ()).read
    game.leadership = read_force("leadership", leadership, args.MarkedForce)
    game.vacillating = read_force("vacillating", vacillating, args.MarkedForce)
    _set_markers(game, read("hands", hands, args.Hands) or {}, read("used", used, args.Used) or {})
    game.colonies = read("colonies", colonies, args.Colonies)
    game.truces = tuple(
        Truce(_power(first, "truces"), _power(second, "truces"))
        for first, second in read("truces", truces, args.Truces)
    )
    game.withdrawn = tuple(
        _power(each, "withdrawn") for each in read("withdrawn", withdrawn, args.Withdrawn)
    )
    if holder := read("capital_holder", capital_holder, args.CapitalHolder):
        game.capital_holder = _power(holder, "capital_holder")
    _check(game)

    mover, stage = read("turn", turn, args.Turn), read("phase", phase, args.Stage)
    if game.rules.limited_alliance and not (year or mover or stage or funds or allies):
        return begin(game, [])
    _start_turn(game, mover, stage, with_figures={*funds, *points})
    return advance(game, [])


def _power(id: str, field: str) -> Power:
    return one_of("power", id, POWERS, field)


def _set_allies(game: Draft, allies: Mapping[str, str], limited: Sequence[str]) -> None:
    for id in limited:
        require(game.rules.limited_alliance, "limited_allies", "this game has no Limited Alliance")
        one_of("ally", id, allies, "limited_allies", SEAT_NAMES)
    for id, patron in allies.items():
        power = one_of("unplayed power", id, neutrals(game), "allies", SEAT_NAMES)
        seat = one_of("seat", patron, players(game), f"allies.{id}", SEAT_NAMES)
        game.put_power(evolve(game._power(power), seat=seat, limited=id in limited))


def _set_figures(game: Draft, treasuries: Mapping[str, int], scores: Mapping[str, int]) -> None:
    for id, treasury in treasuries.items():
        game.put_power(evolve(game._power(_power(id, "treasuries")), treasury=treasury))
    for id, score in scores.items():
        seat = one_of("seat", id, players(game), "scores", SEAT_NAMES)
        game.put_power(evolve(game._power(seat), score=score))


def _set_lands(
    game: Draft, control: Mapping[str, str | None], cities: Mapping[str, str | None]
) -> None:
    map = game._map
    names = place_names(map) | city_names(map)
    areas: dict[str, Power | None] = dict(game.control)
    holders: dict[str, Power | None] = dict(game.cities)
    for area, id in control.items():
        one_of("area", area, map.areas, "control", names)
        areas[area] = power = _power(id, f"control.{area}") if id else None
        if power:  # Buda, on the Danube, can be held against either bank.
            holders |= {city: power for city in map.cities_in[area] if city != map.buda}
    for city, id in cities.items():
        one_of("city", city, map.cities, "cities", names)
        holders[city] = power = _power(id, f"cities.{city}") if id else None
        for area in map.banks[city]:
            if area not in control and areas.get(area) == game.cities.get(city) != power:
                areas[area] = None
    game.control = FrozenMap({area: power for area, power in areas.items() if power})
    game.cities = FrozenMap({city: power for city, power in holders.items() if power})


def _set_forces(game: Draft, forces: Mapping[str, Sequence[Deployment]]) -> None:
    map = game._map
    names = place_names(map)
    for id, deployments in forces.items():
        power = _power(id, "forces")
        places = [*map.areas, *[box.id for box in map.boxes.values() if box.power == power]]
        for number, each in enumerate(deployments):
            field = f"forces.{id}[{number}]"
            one_of(f"place for {titled(power)} Forces", each.area, places, f"{field}.area", names)
            require(each.units, f"{field}.units", "a Force needs at least one unit")
            require(not (each.rebel and each.basileus), field, "Rebels have no Basileus")
        game.forces = tuple(force for force in game.forces if force.power != power)
        deploy_forces(game, power, deployments)


def _set_markers(game: Draft, hands: Mapping[str, Sequence[str]], used: Mapping[str, int]) -> None:
    """Take the markers that are held, used or on a Force out of the cup."""
    cup = Counter(dict(game.cup))

    def take(id: str, count: int, field: str) -> Marker:
        marker = one_of("marker", id, MARKERS, field)
        wanted = counted(count, f"{titled(marker)} marker")
        message = f"needs {wanted}, but the cup has {cup[marker]} left"
        require(count <= cup[marker], field, message)
        cup[marker] -= count
        return marker

    for marker, count in markers_in_sight({}, game.leadership, game.vacillating).items():
        take(marker, count, "leadership" if marker == "leadership" else "vacillating")
    game.used = FrozenMap({take(id, count, "used"): count for id, count in used.items() if count})
    for id, hand in hands.items():
        power, field = _power(id, "hands"), f"hands.{id}"
        require(
            game._power(power).seat or not hand,
            field,
            f"the {titled(power)} is neutral, so holds no markers",
        )
        require(EVENTS.isdisjoint(hand), field, "an event is never held")
        game.set_hand(power, [take(each, 1, field) for each in hand])
    game.cup = FrozenMap(+cup)


def _check(game: Draft) -> None:
    """Refuse what `load` would, before any rule runs on the position."""
    waiting = draft_of(game)
    waiting.stack = (Task("spend", "byzantine"),)
    freeze(waiting, State)._check()


def _start_turn(game: Draft, turn: str | None, phase: str | None, with_figures: set[str]) -> None:
    if not turn and not phase and len(players(game)) > 2:
        start_year(game, [])  # With diplomacy, which two players do without.
        return
    active = [each.power for each in game.powers if each.seat]
    power = one_of("seat or ally", turn or active[0], active, "turn", SEAT_NAMES)
    game.begin(_STEPS[phase or ("recruitment" if power in with_figures else "income")], power)
