"""Why a player might take each action, for hints."""

from ..._base.words import counted
from .._model import actions
from .._model.names import player_name, tile_name
from .._model.state import State
from .._rules.cities import open_cities, points, scores
from .._rules.landing import can_take, landing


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
            steps = counted(state.board._track.distances[player.tile][city], "step")
            return f"You must lose a city, and this one is {steps} from your pawn."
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
    """How far the pawn would be from the nearest city that it can take, or unspent Navy."""
    steps = state.board._track.distances[tile]
    targets = [*[city for city in open_cities(state) if can_take(state, city)], *state.navies]
    if not targets:
        return ""
    nearest = min(targets, key=steps.__getitem__)
    name = "an unspent Navy" if nearest in state.navies else tile_name(state.board, nearest)
    return f"{joint} leaves you {counted(steps[nearest], 'step')} from {name}"


def _capture(state: State, city: str) -> str:
    totals, worth = scores(state), points(state, city)
    text = f"It scores {counted(worth, 'point')}"
    if owner := state.owners.get(city):
        place = ", who leads" if totals[owner] == max(totals.values()) else ""
        return f"{text}, and takes as much from {player_name(owner)}{place}."
    if open_cities(state) == [city]:
        return f"{text}, and ends the game."
    return f"{text}, for a total of {totals[state.players[state.turn].character] + worth}."
