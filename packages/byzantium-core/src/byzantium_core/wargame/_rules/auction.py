"""Variant 5, the Limited Alliance: two players bid for the two neutrals."""

from typing import Final

from ..._base.frozen_map import FrozenMap, put
from .._model.actions import Bid, BidHundreds, Choose, Die
from .._model.events import BidSealed, BidsOpened, Log, TiebreakRolled
from .._model.pieces import Power
from .._model.state import Draft, StateFields
from .._model.tasks import Task
from .neutrals import ally, go_neutral
from .procedure import Options, Procedures, decision, die_roll
from .sides import neutrals, players
from .year import start_year


def open_auction(game: Draft) -> None:
    game.begin("bid_hundreds", players(game)[0])


def _rival(game: StateFields, power: Power) -> Power:
    return next(seat for seat in players(game) if seat != power)


def bidders(game: StateFields) -> list[Power]:
    """The players who have made a bid, or its first step, that is still to be settled."""
    seats = players(game)
    match game.stack[:1]:
        case (Task("tiebreak"),):
            return seats
        case (Task("bid_hundreds" | "bid" as kind, power),) if power in seats:
            begun = kind == "bid" and game._power(power).treasury >= 100
            return seats[: seats.index(power) + begun]
    return []


def _hundreds_options(game: StateFields, task: Task) -> Options:
    # The treasury is public, so a bid's number of steps says nothing about its size.
    most = game._power(task.power).treasury // 100
    return [BidHundreds(hundreds) for hundreds in range(most + 1)] if most else ()


def _bid_hundreds(game: Draft, task: Task, bid: BidHundreds, log: Log) -> None:
    game.bids = put(game.bids, task.power, 100 * bid.hundreds)
    _ask_for_bid(game, task, log)


def _ask_for_bid(game: Draft, task: Task, log: Log) -> None:
    game.begin("bid", task.power)


def _bid_options(game: StateFields, task: Task) -> Options:
    rest = game._power(task.power).treasury - game.bids.get(task.power, 0)
    return [Bid(amount) for amount in range(min(rest, 99) + 1)]


def total_bid(game: StateFields, power: Power, bid: Bid) -> int:
    """A bid with the hundreds that the power has already bid."""
    return game.bids.get(power, 0) + bid.amount


def _bid(game: Draft, task: Task, bid: Bid, log: Log) -> None:
    amount = total_bid(game, task.power, bid)
    game.bids = put(game.bids, task.power, amount)
    log.append(BidSealed(task.power, amount))
    first, second = players(game)
    if task.power == first:
        game.begin("bid_hundreds", second)
        return
    if game.bids[first] == amount:
        log.append(BidsOpened(game.bids))
        game.begin("tiebreak", first)
    else:
        winner = first if game.bids[first] > amount else second
        log.append(BidsOpened(game.bids, winner, game.bids[winner]))
        _win(game, winner)


def _tiebreak(game: Draft, task: Task, die: Die, log: Log) -> None:
    rival = _rival(game, task.power)
    if task.number and die.face != task.number:
        winner = task.power if die.face > task.number else rival
        log.append(TiebreakRolled(task.power, die.face, winner, game.bids[winner]))
        _win(game, winner)
    else:  # The rival must beat a first roll. After a tie, both roll again.
        log.append(TiebreakRolled(task.power, die.face))
        game.push(Task("tiebreak", rival, number=0 if task.number else die.face))


def _win(game: Draft, winner: Power) -> None:
    game.credit(winner, -game.bids[winner])
    game.bids = FrozenMap()
    game.begin("pick_ally", winner)


def _ally_options(game: StateFields, task: Task) -> Options:
    return [Choose(power) for power in neutrals(game)]


def _pick_ally(game: Draft, task: Task, choice: Choose, log: Log) -> None:
    ally(game, choice.power, task.power, "auction", log)
    ally(game, neutrals(game)[0], _rival(game, task.power), "auction", log)
    start_year(game, log)


def suffer_decisive_defeat(game: Draft, power: Power, log: Log) -> None:
    """A Limited Alliance lasts until the ally's first Decisive Defeat."""
    if game._power(power).limited:
        go_neutral(game, power, "defeat", log)


PROCEDURES: Final[Procedures] = {
    "bid_hundreds": decision(
        "{power}, bid in secret for the choice of a Limited Ally: first the hundreds.",
        _hundreds_options,
        _bid_hundreds,
        otherwise=_ask_for_bid,
    ),
    "bid": decision(
        "{power}, bid in secret for the choice of a Limited Ally. Only the winner pays.",
        _bid_options,
        _bid,
    ),
    "tiebreak": die_roll("The bids are tied. {power} rolls, and the higher die wins.", _tiebreak),
    "pick_ally": decision(
        "{power}, pick your Limited Ally. Your opponent gets the other.", _ally_options, _pick_ally
    ),
}
