"""Starting a game."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from ..._base.frozen_map import FrozenMap
from ..._codec.fields import Doc
from ..._codec.saving import load_argument
from ..._play.arguments import require_kind
from ..._play.chance import starting_seed
from ..._play.facts import read_players
from .._checks.set_up import check_set_up
from .._model.edition import DEFAULT_EDITION, Deployment, Edition, EditionOrId
from .._model.events import Event, Log
from .._model.map import map_of
from .._model.names import SEAT_NAMES
from .._model.options import Rules
from .._model.pieces import Power
from .._model.state import Draft, PowerState, ScenarioNumber, State
from .._rules.auction import open_auction
from .._rules.engine import advance, seats
from .._rules.forces import add_rebels, form_force, set_basileus
from .._rules.markers.cup import marker_mix
from .._rules.recruitment import deploy
from .._rules.year import start_year


def new_game(
    players: Sequence[str],
    *,
    scenario: Annotated[ScenarioNumber, Doc("Its number in the edition, from 1.")] = 1,
    seed: str | int | None = None,
    rules: Rules | None = None,
    edition: Edition | str | None = None,
    manual_chance: bool = False,
) -> State:
    """Start a game between the Byzantine and one to three other powers.

    The scenario sets the order of play. Without a `seed`, a secret one is made. With
    `manual_chance` no seed is used: dice and draws become actions of the actor `"chance"`.
    `edition` is a custom edition or a built-in one's id.
    """
    game = set_up(players, scenario, seed, rules, edition, manual_chance)
    return begin(game, [])


def opening(state: State) -> tuple[Event, ...]:
    """The events before the first decision, given the state that `new_game` returned.

    Any other state has none, because a state holds no history.
    """
    require_kind("state", state, State)
    if state.step:
        return ()
    manual_chance = state.seed is None
    game = set_up(
        seats(state), state.scenario, state.seed, state.rules, state.edition, manual_chance
    )
    log: Log = []
    return tuple(log) if begin(game, log) == state else ()


def begin(game: Draft, log: Log) -> State:
    """Play from the set-up to the first decision."""
    if game.rules.limited_alliance:
        open_auction(game)
    else:
        start_year(game, log)
    return advance(game, log)


def set_up(
    players: Sequence[str],
    scenario: int,
    seed: str | int | None,
    rules: Rules | None,
    edition: Edition | str | None,
    manual_chance: bool,
) -> Draft:
    """Check the arguments of `new_game`, and put the scenario's pieces on the map."""
    played = read_players(players, "power", SEAT_NAMES)
    number: int = load_argument("scenario", scenario, ScenarioNumber)
    in_force: Rules = load_argument("rules", Rules() if rules is None else rules, Rules)
    parts: Edition = load_argument(
        "edition", DEFAULT_EDITION if edition is None else edition, EditionOrId
    )
    check_set_up(played, parts, number, in_force, "players")
    map = map_of(parts, number, in_force)
    start = map.scenario
    game = Draft(
        rules=in_force,
        edition=parts,
        scenario=number,
        seed=starting_seed(seed, manual_chance),
        draws=0,
        step=0,
        decisions=0,
        year=start.year,
        powers=tuple(
            PowerState(
                each, each if each in played else None, False, start.powers[each].treasury, 0, ()
            )
            for each in start.order
        ),
        forces=(),
        control=FrozenMap(map.start_control),
        cities=FrozenMap(map.start_cities),
        cup=FrozenMap(marker_mix(parts, in_force)),
        stack=(),
        used=FrozenMap(),
        bids=FrozenMap(),
    )
    _deploy_scenario(game)
    return game


def deploy_forces(game: Draft, power: Power, deployments: Sequence[Deployment]) -> None:
    for each in deployments:
        force = form_force(game, power, each.area, Counter(each.units).elements(), each.rebel)
        if each.basileus:
            set_basileus(game, force.id, True)


def _deploy_scenario(game: Draft) -> None:
    start = game._map.scenario
    for power in start.order:
        deploy_forces(game, power, start.powers[power].forces)
    # Variant 1: one Frank Militia in Istria.
    if game.rules.istria and game.edition.istria and start.istria:
        istria = game.edition.istria.istria.id
        if start.istria.militia == "rebel":
            add_rebels(game, "frank", istria, ["militia"])
        else:
            deploy(game, "frank", istria, "militia", [])
