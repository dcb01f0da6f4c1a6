"""Bad set-ups, boards and saves are refused by field."""

import pytest

from byzantium_core import InvalidData, battle, dump, load

from ..table import BOARD, RING, arrange, board_data, draw, land, make_board, play

TWO = ["demetrios", "freydis"]


def refused(build, *args, **kwargs):
    with pytest.raises(InvalidData) as raised:
        build(*args, **kwargs)
    return str(raised.value)


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (TWO[:1], {}, "players: 1 item; at least 2 needed"),
        ([*battle.SEATS, "freydis"], {}, "players: 5 items; the limit is 4"),
        (["freydis", "Freydis"], {}, "players[1]: Freydis cannot play twice"),
        (["freydis", "dimitrios"], {}, "did you mean Demetrios?"),
        ("demetrios", {}, "players: expected a list"),
        (TWO, {"seed": "x" * 257}, "seed: 257 characters; the limit is 256"),
        (TWO, {"seed": 10**5000}, "seed: too many digits; the limit is 256"),
        (TWO, {"seed": 1.5}, "seed: expected text, got 1.5"),
        (TWO, {"seed": True}, "seed: expected text, got true"),
        (TWO, {"manual_chance": "no"}, "manual_chance: expected true or false"),
        (TWO, {"board": "empire"}, "board: unknown built-in board 'empire'; did you mean"),
        (TWO, {"rules": "short"}, "rules: expected an object"),
        (TWO, {"board": make_board(RING, starts={"freydis": "m1"})}, "no start for Demetrios"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_set_up_is_refused(players, options, message):
    assert message in refused(battle.new_game, players, **options)


def test_names_forgive_case_and_an_integer_seed_is_a_string():
    typed = battle.new_game([" Al-Sadin", "JEAN PIERRE"], seed=1025)
    assert typed == battle.new_game(["al_sadin", "jean_pierre"], seed="1025")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"deck_end": "shuffle"}, "deck_end: unknown value 'shuffle'; did you mean 'reshuffle'?"),
        ({"capital_points": "3"}, "capital_points: expected an integer, got '3'"),
        ({"deck": {"army": 5, "gold": 5, "sack": 0}}, "deck: needs a card other than army"),
        ({"deck": {"army": 1000, "sack": 1}}, "deck: 1,001 cards; the limit is 1,000"),
        ({"deck": {"sack": -1}}, "deck.sack: -1 is too small"),
        ({"max_actions": 100_001}, "max_actions: 100001 is too large; the limit is 100,000"),
    ],
)
def test_bad_rules_are_refused(rules, message):
    assert message in refused(battle.Rules, **rules)


def test_rules_at_their_limits_are_accepted_and_frozen():
    deck = {"army": 999, "sack": 1, "gold": 0}
    rules = battle.Rules(deck=deck, max_actions=100_000)
    deck["army"] = 1
    assert rules.deck == {"army": 999, "sack": 1}


def sized_board(tiles=19, cities=4, exits=2):
    names = [f"n{number}" for number in range(tiles - 18)]
    spokes = [f"m1 {name}" for name in names[1 : exits - 1]]
    data = board_data(RING, " ".join(["m5", *names]), *spokes)
    for tile in data["tiles"][18 : 18 + cities - 4]:
        tile["kind"] = "city"
    return data


@pytest.mark.parametrize(("limit", "most"), [("tiles", 500), ("cities", 100), ("exits", 8)])
def test_a_boards_limits(limit, most):
    board = load(sized_board(**{"tiles": 200, limit: most}), battle.Board)
    assert battle.legal_actions(play(arrange(board=board), "roll", "die 6"))
    too_large = sized_board(**{"tiles": 200, limit: most + 1})
    assert f"the limit is {most}" in refused(load, too_large, battle.Board)


def edited(data, path, value):
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    inner = data
    for key in parents:
        inner = inner[key]
    inner[last] = value
    return data


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("tiles.1.id", "home", "tiles[1].id: another tile is called 'home'"),
        ("tiles.1.id", "M 1", "tiles[1].id: expected an id"),
        ("tiles.1.kind", "capital", "tiles[6].kind: only one tile can be the capital, and 2 are"),
        ("tiles.12.kind", "mosaic", "tiles: needs a quarantine tile"),
        ("tiles.2.kind", "mosaic", "tiles: needs at least one porphyry tile"),
        ("tiles.2.x", 1.5, "tiles[2].x: expected an integer, got 1.5"),
        ("tiles.2.name", "x" * 81, "tiles[2].name: 81 characters; the limit is 80"),
        ("tiles.2.name", "a\x1b[2J", "tiles[2].name: expected printable text"),
        (
            "roads.1.path.0",
            "athen",
            "roads[1].path[0]: unknown tile 'athen'; did you mean 'athens'",
        ),
        ("roads.1.path.0", "quay", "roads[1].path[1]: a road cannot lead from 'quay' to itself"),
        ("roads.1.path.1", "m1", "tiles[18]: this tile is cut off"),
        ("roads.1.one_way", True, "tiles[18]: a pawn that comes here has no way back"),
        ("roads.1.oneway", True, "roads[1]: unknown key 'oneway'; did you mean 'one_way'?"),
        ("starts.freydis", "quai", "starts.freydis: unknown tile 'quai'; did you mean 'quay'?"),
    ],
)
def test_a_bad_board_is_refused(path, value, message):
    assert message in refused(load, edited(dump(BOARD), path, value), battle.Board)


def test_a_built_in_board_is_saved_by_id_and_an_edited_copy_in_full():
    built_in = dump(battle.Board.built_in("empire_1"))
    assert dump(battle.new_game(TWO, board=load(built_in, battle.Board)))["board"] == "empire_1"
    copy = load(edited(built_in, "name", "Η Ρωμανία"), battle.Board)  # noqa: RUF001
    state = battle.new_game(TWO, board=copy)
    assert dump(state)["board"] == built_in
    assert battle.catalogue(state).board == copy != battle.catalogue().board


CITIES = ["athens", "smyrna", "antioch", "constantinople"]
MOVING = play(land(land(arrange(), "m1"), "m1"), "roll", "die 2")
CUT_OFF = play(arrange(rules={"max_actions": 1}), "roll", "die 3")


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ("deck.army", 17, "deck.army"),
        ("discard.sack", 1, "deck.sack"),
        ("players.0.gold", 1, "deck.gold"),
        ("players.1.tile", "rome", "players[1].tile"),
        ("players.1.character", "demetrios", "players[1]"),
        ("players.1.quarantined", True, "players[1].quarantined"),
        ("owners.m1", "demetrios", "owners"),
        ("owners.athens", "freydis", "owners.athens"),
        ("owners", dict.fromkeys(CITIES, "al_sadin"), "ending"),
        ("navies.0", "m1", "navies"),
        ("navies.0", "navy_east", "navies"),
        ("turn", 2, "turn"),
        ("stops", 1, "stops"),
        ("steps", 3, "steps"),
        ("die", None, "die"),
        ("ending", "deck", "ending"),
        ("rules.max_actions", 5, "decisions"),
        ("step", 11, "step"),
        ("step", 4, "step"),
        ("draws", 6, "draws"),
        ("round", 12, "round"),
    ],
)  # fmt: skip
def test_an_inconsistent_position_is_refused_by_field(path, value, field):
    message = refused(load, edited(dump(MOVING), path, value), battle.State)
    assert message.startswith(f"{field}: ")


@pytest.mark.parametrize(
    "phase", ["city", "navy", "besiege", "sack", "rebellion", "plague", "fire_target", "vote"]
)
def test_a_decision_with_no_answer_is_refused(phase):
    saved = edited(dump(draw(arrange(), "greek_fire")), "phase", phase)
    assert refused(load, saved, battle.State).startswith("phase: ")


def test_a_seeded_state_cannot_wait_on_chance():
    saved = edited(dump(play(arrange(), "roll")), "seed", "1")
    assert refused(load, saved, battle.State) == "phase: a seeded game never awaits chance"


@pytest.mark.parametrize(
    ("state", "changes", "field"),
    [
        (MOVING, {"actor": "freydis"}, "actor"),
        (MOVING, {"actor": None}, "actor"),
        (MOVING, {"players.0.score": 1}, "players"),
        (MOVING, {"rules.max_actions": 5}, "decisions"),
        (MOVING, {"rules.max_actions": 5, "owners.athens": "freydis"}, "owners.athens"),
        (CUT_OFF, {"outcome.scores": {}}, "outcome"),
        (CUT_OFF, {"outcome.winners": ["freydis"]}, "outcome"),
    ],
)
def test_a_view_that_no_state_would_give_is_refused_by_field(state, changes, field):
    saved = dump(battle.view(state, None))
    for path, value in changes.items():
        edited(saved, path, value)
    assert refused(load, saved, battle.View).startswith(f"{field}: ")
