"""The panel beside the map: each player's score and hand, and the key to the symbols."""

from functools import cache

from ..._base.words import counted
from ..._svg.markup import Markup
from ..._svg.palette import STONE, SideStyle
from ..._svg.sheet import Card, Legend, key, sample
from .._model.names import player_name
from .._model.view import PlayerView, View
from .shapes import ARROW, SIDE_STYLES, pennant, tile_shape


def legend(view: View) -> Legend:
    deck = counted(sum(view.deck.values()), "card")
    return Legend(
        view.board.name or "Battle for Byzantium",
        f"Round {view.round} · {deck} in the deck · {view.prompt}",
        [_card(view, player) for player in view.players],
        _key(one_way=any(road.one_way for road in view.board.roads)),
    )


def _card(view: View, player: PlayerView) -> Card:
    cities = sum(owner == player.character for owner in view.owners.values())
    hand = f"{counted(player.armies, 'Army', 'Armies')} · {player.gold} Gold"
    ability = "Ability used" if player.ability_used else "Ability ready"
    return Card(
        SIDE_STYLES[player.character],
        player_name(player.character),
        str(player.score),
        (
            f"{counted(cities, 'city', 'cities')} · {hand}",
            ability + " · in quarantine" * player.quarantined,
        ),
        player.character in (view.outcome.winners if view.outcome else [view.turn]),
    )


@cache
def _key(*, one_way: bool) -> list[Markup]:
    return key(
        [
            ("mosaic", sample(tile_shape("mosaic"), 0.8), "Mosaic"),
            ("porphyry", sample(tile_shape("porphyry"), 0.8), "Porphyry: draw a card"),
            ("city", sample(tile_shape("city"), 0.64), "Open city"),
            ("capital", sample(tile_shape("capital"), 0.56), "Capital"),
            ("navy", sample(tile_shape("navy"), 0.64), "Navy"),
            ("spent_navy", sample(tile_shape("navy", spent=True), 0.64), "Spent Navy"),
            ("quarantine", sample(tile_shape("quarantine"), 0.64), "Quarantine"),
            ("start", pennant(SideStyle("", STONE)), "Start"),
            *[("one_way", ARROW, "One way")] * one_way,
        ]
    )
