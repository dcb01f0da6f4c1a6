"""An event as a sentence for the log. Only the map's names come from the state."""

from typing import Final, assert_never

from ..._base.words import counted, listed
from ..._play.arguments import require_kind
from ..._play.game import Outcome
from .._model import events
from .._model.map import Map
from .._model.names import (
    PIECE_NAMES,
    RESULT_NAMES,
    city_name,
    force_name,
    money,
    place_name,
    titled,
    units_text,
)
from .._model.pieces import EVENTS
from .._model.state import State
from .._model.view import View

_ALLIANCES: Final = {
    "marker": "The {power} becomes the {seat}'s ally.",
    "provoked": "Provoked, the {power} allies with the {seat}.",
    "auction": "The {power} becomes the {seat}'s Limited Ally.",
}
_ATTACKS: Final = {
    "attack": "attacks",
    "interception": "falls on",
    "counterattack": "counterattacks",
    "ambush": "ambushes",
}
_WHY_IDLE: Final = {
    None: "",
    "no_large_force": ", but has no Force large enough to suffer",
    "no_basileus": ", but has no Basileus to betray",
    "no_ally": ", but has no ally that can make peace",
}
_ENDINGS: Final = {
    "years": "The last year is over",
    "constantinople": "Constantinople has fallen and been held",
    "limit": "The limit on actions is reached",
    "resignation": "Everyone else has resigned",
}


def describe(state: State | View, event: events.Event) -> str:
    """An event as a sentence for the log. Any state or view of the same game will do."""
    require_kind("state", state, State | View)
    map = state._map
    match event:
        case events.BidSealed(power, amount):
            return f"{_the(power)} seals a bid{'' if amount is None else f' of {amount}'}."
        case events.BidsOpened(bids, winner, paid):
            each = [f"{bid} from the {titled(power)}" for power, bid in bids.items()]
            return f"The bids are {listed(each)}{_won(winner, paid)}."
        case events.TiebreakRolled(power, die, winner, paid):
            return f"{_the(power)} rolls {die} to break the tie{_won(winner, paid)}."
        case events.YearStarted(year):
            return f"The year {year} begins."
        case events.TruceOffered(power, to, tribute):
            terms = f", with {money(tribute)} of tribute" if tribute else ""
            return f"{_the(power)} offers the {titled(to)} a truce{terms}."
        case events.TruceAnswered(power, offerer, accepted):
            verb = "accepts" if accepted else "declines"
            return f"{_the(power)} {verb} the {titled(offerer)}'s truce."
        case events.Allied(power, seat, cause):
            return _ALLIANCES[cause].format(power=titled(power), seat=titled(seat))
        case events.WentNeutral(power, cause):
            why = "makes peace" if cause == "peace" else "has suffered a Decisive Defeat"
            return f"{_the(power)} {why} and goes neutral."
        case events.TurnStarted(power, seat):
            patron = f", played by the {titled(seat)}" if seat != power else ""
            return f"It is the {titled(power)}'s turn{patron}."
        case events.TurnSkipped(power):
            return f"{_the(power)} has no area or unit, and is skipped."
        case events.Scored(power, points, total):
            return f"{_the(power)} scores {points:+} against par, for a total of {total}."
        case events.IncomeCollected(power, amount):
            return f"{_the(power)} collects {money(amount)}."
        case events.UpkeepPaid(power, amount):
            return f"{_the(power)} pays {money(amount)} in upkeep."
        case events.Recruited(force, area, unit):
            return f"A {PIECE_NAMES[unit]} is raised for {_at(map, force, area)}."
        case events.ColonyBuilt(power, area):
            return f"{_the(power)} builds a colony in {place_name(map, area)}."
        case events.ColonyLost(power, area):
            return f"{_the(power)} loses the colony in {place_name(map, area)}."
        case events.Rebelled(force, area, units):
            return f"{_at(map, force, area)} loses {units_text(units)} to rebellion."
        case events.RebelsRose(power, area):
            return f"A Rebel Militia rises against the {titled(power)} in {place_name(map, area)}."
        case events.BasileusLost(power):
            return f"The {titled(power)} Basileus is lost."
        case events.BasileusCrowned(_, force):
            return f"A new Basileus joins {force_name(force)}."
        case events.MarkerDrawn(power, _, marker, paid):
            verb = f"pays {money(paid)} and draws" if paid else "draws"
            return f"{_the(power)} {verb} {titled(marker) if marker else 'a marker'}."
        case events.MarkerPlayed(power, marker, why):
            verb = "must play" if marker in EVENTS else "plays"
            return f"{_the(power)} {verb} {titled(marker)}{_WHY_IDLE[why]}."
        case events.MarkerPlaced(force, marker):
            return f"The {titled(marker)} marker is put on {force_name(force)}."
        case events.MarkerRemoved(force, marker):
            return f"The {titled(marker)} marker comes off {force_name(force)}."
        case events.MarkersReturned(power, count):
            return f"{_the(power)} returns {counted(count, 'marker')} to the cup."
        case events.TreasuryRolled(power, marker, die, change):
            verb = "gains" if marker == "windfall" else "loses"
            return f"{_the(power)} rolls {die} and {verb} {money(abs(change))}."
        case events.Activated(force, area):
            return f"{_at(map, force, area)} is activated."
        case events.Regrouped(piece, origin, force):
            who = "The Basileus" if piece == "basileus" else f"A {PIECE_NAMES[piece]}"
            return f"{who} passes from {force_name(origin)} to {force_name(force)}."
        case events.OpRolled(force, die, op):
            return f"{force_name(force)} rolls {die} and has {op} OP."
        case events.Moved(force, origin, area, by_sea):
            way = f"from {place_name(map, origin)} to {place_name(map, area)}"
            return f"{force_name(force)} {'sails' if by_sea else 'marches'} {way}."
        case events.InterceptionRolled(force, target, die, success):
            verb = "intercepts" if success else "fails to intercept"
            return f"{force_name(force)} rolls {die} and {verb} {force_name(target)}."
        case events.AttackAnnounced(attacker, defender, area, kind, table):
            blow = f"{force_name(attacker)} {_ATTACKS[kind]} {_at(map, defender, area)}"
            return f"{blow}, on the {titled(table)} table."
        case events.CombatRolled(attacker, _, table, column, die, result):
            where = f"{titled(table)} column {column}"
            return f"{force_name(attacker)} rolls {die} on {where}: {RESULT_NAMES[result]}."
        case events.UnitsLost(force, area, units, eliminated):
            fate = ", and is destroyed" * eliminated
            return f"{_at(map, force, area)} loses {units_text(units)}{fate}."
        case events.Looted(power, victim):
            return f"{_the(power)} loots a Treasury Point from the {titled(victim)}."
        case events.SiegeAnnounced(force, city):
            return f"{force_name(force)} besieges {city_name(map, city)}."
        case events.SiegeRolled(power, city, die, total, rating, taken, holder):
            lost = f", and the {titled(holder)} loses it" if holder else ""
            fate = f"{city_name(map, city)} {f'falls{lost}' if taken else 'holds'}"
            return f"{_the(power)} rolls {die}, for {total} against {rating}: {fate}."
        case events.ConversionRolled(force, target, die, units):
            won = units_text(units) or "nobody"
            return f"{force_name(force)} rolls {die} and converts {won} from {force_name(target)}."
        case events.ControlChanged(area, power, previous):
            if power is None:
                return f"{_the(previous or '')} loses control of {place_name(map, area)}."
            loser = f" from the {titled(previous)}" if previous else ""
            return f"{_the(power)} takes control of {place_name(map, area)}{loser}."
        case events.GameEnded(outcome):
            return outcome_sentence(outcome)
        case _:
            require_kind("event", event, events.Event)
            assert_never(event)


def outcome_sentence(outcome: Outcome) -> str:
    winners = listed([f"the {titled(seat)}" for seat in outcome.winners])
    verb = "wins" if len(outcome.winners) == 1 else "share the win"
    return f"{_ENDINGS.get(outcome.reason, 'The game is over')}: {winners} {verb}."


def _won(winner: str | None, paid: int) -> str:
    return f": the {titled(winner)} wins, and pays {money(paid)}" if winner else ""


def _the(power: str) -> str:
    return f"The {titled(power)}"


def _at(map: Map, force: str, area: str) -> str:
    return f"{force_name(force)} in {place_name(map, area)}"
