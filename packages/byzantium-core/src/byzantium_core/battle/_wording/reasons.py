"""Why a player might take each action, for hints."""

from collections.abc import Sequence
from typing import Final

from ..._base.words import counted, listed
from .._model import actions
from .._model.names import player_name, tile_name
from .._model.state import State
from .._rules.cities import open_cities, points, scores
from .._rules.landing import can_take, landing

_FACES: Final = range(1, 7)


def reason(state: State, action: actions.Action) -> str:
    """A sentence that says what a legal action is good for, or what it gives up."""
    player = state.players[state.turn]
    match action:
        case actions.Move(tile):
            return f"It {_landing(state, tile)}."
        case actions.Roll() if player.gold:
            return "It keeps your Gold, which you can still spend after the roll."
        case actions.Roll():
            return "It is the only way to move."
        case actions.Gold():
            return "It buys an extra landing, on a tile that you can see in advance."
        case actions.End():
            return "It keeps your Gold for a better landing."
        case actions.Capture(city):
            return _capture(state, city)
        case actions.Abandon(city):
            if rolls := _rolls_to(state, player.tile, [city]):
                return f"You must lose a city, and {rolls} takes you back to this one."
            return "You must lose a city, and each scores the same."
        case actions.Ability() if state.phase == "city":
            return "It wins the city, and leaves you the Army for another."
        case actions.Ability() if state.phase == "greek_fire":
            return "It wins a city, where the card would send you back to the start."
        case actions.Ability():
            return f"It saves {'a city' if state.phase == 'rebellion' else 'your next turn'}."
        case actions.Pass() if state.phase in ("city", "navy"):
            kept = "any Army that it would cost" if state.phase == "city" else "the Navy"
            return f"It scores nothing, but keeps {kept} and puts off the end of the game."
        case actions.Pass():
            return "It keeps your ability, which works only once, for later."
        case actions.Stop():
            return "If everyone agrees, the scores as they stand decide the game."
    return "It gives everyone more turns in which to take cities."


def _landing(state: State, tile: str) -> str:
    match landing(state, tile):
        case "city":
            worth = counted(points(state, tile), "point")
            return f"lands on a city that you can capture, for {worth}"
        case "navy":
            return "lands on a Navy, which captures a city without an Army"
        case "draw":
            return f"draws a card{_next_target(state, tile, ', and')}"
    return f"gains nothing now{_next_target(state, tile, ', but')}"


def _next_target(state: State, tile: str, joint: str) -> str:
    """The best that the next roll could reach from a tile, or else the city that it nears."""
    track = state.board._track
    cities = [city for city in open_cities(state) if can_take(state, city) and city != tile]
    for name, tiles in [
        *[(tile_name(state.board, city), [city]) for city in _nearest_first(state, tile, cities)],
        ("a Navy", list(state.navies)),
    ]:
        if rolls := _rolls_to(state, tile, tiles):
            return f"{joint} {rolls} next turn reaches {name}"
    here = track.distances[state.players[state.turn].tile]
    for city in _nearest_first(state, tile, cities)[:1]:
        if track.distances[tile][city] < min(here[city], 2 * len(_FACES)):
            return f"{joint} heads for {tile_name(state.board, city)}"
    if rolls := _rolls_to(state, tile, track.porphyry):
        return (
            f"{joint} {rolls} next turn draws {'another' if tile in track.porphyry else 'a card'}"
        )
    return ""


def _nearest_first(state: State, tile: str, cities: Sequence[str]) -> list[str]:
    return sorted(cities, key=state.board._track.distances[tile].__getitem__)


def _rolls_to(state: State, start: str, ends: Sequence[str]) -> str:
    """The rolls that can land on one of `ends`, such as `a roll of 2 or 5`. Empty if none can."""
    walks = state.board._track.walks[start]
    faces = [str(face) for face in _FACES if not walks[face].paths.keys().isdisjoint(ends)]
    if len(faces) == len(_FACES):
        return "any roll"
    return f"a roll of {listed(faces, 'or')}" if faces else ""


def _capture(state: State, city: str) -> str:
    totals, worth = scores(state), points(state, city)
    text = f"It scores {counted(worth, 'point')}"
    if owner := state.owners.get(city):
        place = ", who leads" if totals[owner] == max(totals.values()) else ""
        return f"{text}, and takes as much from {player_name(owner)}{place}."
    if open_cities(state) == [city]:
        return f"{text}, and ends the game."
    return f"{text}, for a total of {totals[state.players[state.turn].character] + worth}."
