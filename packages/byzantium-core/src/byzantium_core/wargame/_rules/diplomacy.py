"""Diplomacy: each player may offer one truce a year."""

from typing import Final

from .._model.actions import ACCEPT, DECLINE, PASS, Accept, Decline, Offer, Pass
from .._model.events import Log, TruceAnswered, TruceOffered
from .._model.pieces import MAX_TRIBUTE, POWERS
from .._model.state import Draft, StateFields, Truce
from .._model.tasks import Task
from .procedure import Options, Procedures, always, automatic, decision
from .sides import players, under_truce

OFFERS: Final = {
    power: [Offer(power, tribute) for tribute in range(MAX_TRIBUTE + 1)] for power in POWERS
}


def _offer_options(game: StateFields, task: Task) -> Options:
    treasury, at_peace = game._power(task.power).treasury, under_truce(game, task.power)
    others = [seat for seat in players(game) if seat != task.power and seat not in at_peace]
    return [*[offer for seat in others for offer in OFFERS[seat][: treasury + 1]], PASS]


def _offer(game: Draft, task: Task, choice: Offer | Pass, log: Log) -> None:
    game.begin("next_offer", task.power)
    if isinstance(choice, Offer):
        log.append(TruceOffered(task.power, choice.power, choice.tribute))
        game.push(Task("answer", choice.power, other=task.power, number=choice.tribute))


def _answer(game: Draft, task: Task, answer: Accept | Decline, log: Log) -> None:
    assert task.other
    log.append(TruceAnswered(task.power, task.other, answer is ACCEPT))
    if answer is ACCEPT:
        game.credit(task.other, -task.number)
        game.credit(task.power, task.number)
        game.truces += (Truce(task.other, task.power),)


def _next_offer(game: Draft, task: Task, log: Log) -> None:
    seats = players(game)
    later = seats[seats.index(task.power) + 1 :]
    game.push(Task("offer", later[0]) if later else Task("turn", game.powers[0].power))


PROCEDURES: Final[Procedures] = {
    "offer": decision(
        "{power}, you may offer one player a truce for the year.",
        _offer_options,
        _offer,
        asks=always,
    ),
    "answer": decision(
        "{power}, the {other} offers a truce for the year, and would pay you {tribute}.",
        lambda game, task: (ACCEPT, DECLINE),
        _answer,
    ),
    "next_offer": automatic(_next_offer),
}
