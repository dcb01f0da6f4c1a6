"""Every action that a set-up allows: ids and masks for learning."""

from ..._play.arguments import require_kind
from .._model.actions import (
    ACCEPT,
    BUY,
    DECLINE,
    END,
    HALT,
    PASS,
    ROLL,
    Action,
    Activate,
    Attack,
    Besiege,
    Bid,
    BidHundreds,
    Choose,
    Colony,
    Crown,
    Intercept,
    Move,
    Place,
    Sail,
    Target,
)
from .._model.pieces import POWERS, TABLES
from .._model.state import State
from .._model.view import View
from .counters import force_ids
from .diplomacy import OFFERS
from .markers.cup import DRAWS, PLAYS, marker_mix
from .procedure import FACES
from .recruitment import RECRUITS
from .regrouping import LEAVES, TAKES
from .sides import players


def all_actions(state: State | View) -> tuple[Action, ...]:
    """Every player action that can ever be legal in this set-up. Its index is its id for agents."""
    require_kind("state", state, State | View)
    map, rules, seats = state._map, state.rules, players(state)
    mix = marker_mix(state.edition, rules)
    loyal = [id for power in POWERS for id in force_ids(state, power, False)]
    forces = loyal + [id for power in POWERS for id in force_ids(state, power, True)]
    richest = max(map.scenario.powers[seat].treasury for seat in seats)
    bids = range(min(richest, 99) + 1 if rules.limited_alliance else 0)
    hundreds = range(richest // 100 + 1 if rules.limited_alliance and richest > 99 else 0)
    return (
        *(END, HALT, PASS, ROLL, BUY, ACCEPT, DECLINE),
        *[Bid(amount) for amount in bids],
        *[BidHundreds(count) for count in hundreds],
        *[offer for seat in seats if len(seats) > 2 for offer in OFFERS[seat]],
        *RECRUITS.values(),
        *TAKES.values(),
        *LEAVES.values(),
        *[play for marker, play in PLAYS.items() if marker in mix],
        *[Choose(power) for power in POWERS],
        *[verb(place) for verb in (Place, Move) for place in map.places],
        *[Sail(id) for id, area in map.areas.items() if area.coasts],
        *[Colony(area) for area in map.areas if rules.colonies],
        *[Besiege(city) for city in map.cities],
        *[verb(id) for verb in (Activate, Crown, Intercept) for id in loyal],
        *[Target(id) for id in forces],
        *[Attack(id, table) for id in forces for table in TABLES],
    )


def all_chances(state: State | View) -> tuple[Action, ...]:
    """Every die face and marker that chance can ever bring in this set-up, in a fixed order."""
    require_kind("state", state, State | View)
    mix = marker_mix(state.edition, state.rules)
    return (*[die for die, _ in FACES], *[draw for each, draw in DRAWS.items() if each in mix])
