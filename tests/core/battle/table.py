"""A small board, and ways to arrange a position on it with manual chance.

home - m1 - red - m2 - athens - m3 - constantinople - m4 - navy_west
 |                       |                                     |
 m9                    quay                                    m5
 |                                                             |
antioch - m8 - navy_east - m7 - ragusa --- m6 ------------- smyrna
"""

import pytest

from byzantium_core import IllegalAction, battle, dump, load

RING = (
    "home m1 red m2 athens m3 constantinople m4 navy_west m5 smyrna m6 ragusa m7 navy_east m8 "
    "antioch m9 home"
)
KINDS = {
    "red": "porphyry",
    "athens": "city",
    "smyrna": "city",
    "antioch": "city",
    "constantinople": "capital",
    "navy_west": "navy",
    "navy_east": "navy",
    "ragusa": "quarantine",
}


def board_data(*roads, starts=None):
    """A board from roads written as text. One that begins with `>` is one-way."""
    paths = [road.removeprefix(">").split() for road in roads]
    tiles = dict.fromkeys(tile for path in paths for tile in path)
    return {
        "id": "test",
        "tiles": [
            {"id": tile, "kind": KINDS.get(tile, "mosaic"), "x": 40 * place, "y": 40 * (place % 3)}
            for place, tile in enumerate(tiles)
        ],
        "roads": [
            {"path": path, "one_way": road.startswith(">")}
            for road, path in zip(roads, paths, strict=True)
        ],
        "starts": starts or dict.fromkeys(battle.SEATS, "home"),
    }


def make_board(*roads, starts=None):
    return load(board_data(*roads, starts=starts), battle.Board)


STARTS = {"demetrios": "home", "al_sadin": "m5", "jean_pierre": "m7", "freydis": "m9"}
BOARD = make_board(RING, "athens quay", starts=STARTS)
BESIDE = make_board(
    "m1 red m2 athens m3 constantinople navy_west smyrna m1",
    ">home m1", ">ragusa m2", ">camp lane m3",
    starts={"demetrios": "home", "al_sadin": "camp", "jean_pierre": "home", "freydis": "m1"},
)  # fmt: skip
"""A ring, with two starts and Ragusa beside it."""


def arrange(players="demetrios al_sadin", *, board=BOARD, owners=None, rules=None, **first):
    """A new game in which the first player has the given tile, cards and so on."""
    state = battle.new_game(
        players.split(), board=board, rules=battle.Rules(**rules or {}), manual_chance=True
    )
    saved = dump(state)
    saved["players"][0].update(first)
    saved["owners"] = owners or {}
    for card, hand in (("army", "armies"), ("gold", "gold")):
        if hand in first:
            saved["deck"][card] -= first[hand]
    return load(saved, battle.State)


def play(state, *notations):
    for notation in notations:
        state = battle.apply(state, battle.parse_action(notation)).state
    return state


def land(state, tile):
    """Set the pawn down beside `tile`, and roll a 1 to land on it."""
    saved, ring = dump(state), RING.split()
    saved["players"][state.turn]["tile"] = ring[ring.index(tile, 1) - 1]
    return play(load(saved, battle.State), "roll", "die 1", f"move {tile}")


def draw(state, card):
    return play(land(state, "red"), f"draw {card}")


def options(state):
    return [str(action) for action in battle.legal_actions(state)]


def spectator_view(state):
    return battle.view(state, None)


def first_player(state):
    return spectator_view(state).players[0]


def events(state, notation):
    return battle.apply(state, battle.parse_action(notation)).events


def sentences(state, notation):
    return [battle.describe(state, event) for event in events(state, notation)]


def refusal(state, notation):
    with pytest.raises(IllegalAction) as raised:
        play(state, notation)
    return raised.value.code, str(raised.value)
