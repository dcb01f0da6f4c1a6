"""Both clients against a real server."""

import asyncio
import inspect
import subprocess
import sys
from types import MappingProxyType

import httpx
import msgspec
import pytest

import byzantium_client
from benchmarks.maps import board
from byzantium_client import AsyncClient, BotChoice, Client, battle
from byzantium_core import GAMES, dump
from tests.api.calling import random_game

PLAYERS = ["demetrios", "freydis"]


@pytest.fixture(scope="module")
def client(server_url):
    with Client(server_url) as client:
        yield client


def test_a_whole_game_by_first_actions(client):
    turn = client.battle.new(PLAYERS, seed="1025", rules=battle.Rules(deck_end="end"))
    while turn.outcome is None:
        turn = client.battle.apply(turn.state, turn.legal_actions[0].action)
    assert set(turn.outcome.winners) <= set(PLAYERS)
    assert isinstance(turn.events[-1], battle.GameEnded)
    assert (turn.events[-1].type, turn.events[-1].outcome) == ("game_ended", turn.outcome)


def holds(model, plain):
    """Whether a model's data has all of an answer. It also has the fields that were left out."""
    if isinstance(plain, dict):
        return all(holds(model[key], each) for key, each in plain.items())
    if isinstance(plain, list):
        return all(holds(*pair) for pair in zip(model, plain, strict=True))
    return model == plain


@pytest.mark.parametrize("id", GAMES)
def test_the_models_lose_nothing_of_a_game(client, server_url, id):
    states, actions = random_game(GAMES[id])
    with httpx.Client(base_url=f"{server_url}/v1/{id}") as http:
        for start in range(0, len(actions), 149):
            body = {"state": dump(states[start]), "actions": dump(actions[start : start + 149])}
            turn = getattr(client, id).replay(**body, viewers=GAMES[id].SEATS)
            plain = http.post("replay", json={**body, "viewers": GAMES[id].SEATS}).json()
            assert holds(msgspec.to_builtins(turn), plain)
        assert holds(
            msgspec.to_builtins(getattr(client, id).catalogue()), http.get("catalogue").json()
        )


@pytest.mark.parametrize("id", GAMES)
def test_every_call_gives_the_same_blocking_and_awaited(client, server_url, id):
    seats, calls = GAMES[id].SEATS[:2], getattr(client, id)
    turn = calls.new(seats, seed=1)
    state, first = turn.state, turn.legal_actions[0]
    arguments = {
        "new": ([seats], {"seed": 1, "viewers": seats}),
        "position": ([seats], {"seed": 1}),
        "apply": ([state, first.action], {"actor": turn.actor}),
        "match": ([state, first.label], {}),
        "inspect": ([state], {}),
        "autoplay": ([state, {turn.actor: BotChoice(name="search", effort=10)}], {"seed": 2}),
        "hint": ([state, {"name": "greedy"}], {}),
        "analyse": ([state], {"effort": 10}),
        "review": ([state, [first.notation]], {}),
        "replay": ([state, [first.notation]], {}),
        "render": ([state], {"viewer": turn.actor}),
        "catalogue": ([state], {}),
    }
    assert set(arguments) == {name for name in dir(calls) if not name.startswith("_")}

    async def compare():
        async with AsyncClient(server_url) as awaited:
            assert (await awaited.health()).status == client.health().status == "ok"
            for name, (args, keywords) in arguments.items():
                answer = await getattr(getattr(awaited, id), name)(*args, **keywords)
                assert answer == getattr(calls, name)(*args, **keywords)

    asyncio.run(compare())


def test_models_and_plain_data_are_both_arguments(client):
    plain = client.battle.new(tuple(PLAYERS), seed=1, board=MappingProxyType(board()))
    model = client.battle.catalogue(plain.state).board
    assert client.battle.new(PLAYERS, seed=1, board=model) == plain
    rolled = [
        client.battle.apply(plain.state, each) for each in (battle.Roll(), {"type": "roll"}, "roll")
    ]
    assert rolled[0] == rolled[1] == rolled[2]


def test_a_call_shows_its_signature_and_description(client):
    assert list(inspect.signature(client.battle.hint).parameters)[:3] == ["state", "bot", "seed"]
    assert client.battle.hint.__doc__.startswith("Ask what a bot would do.")


def test_problems_become_typed_exceptions(client):
    calls, state = client.battle, client.battle.new(PLAYERS).state
    for name, status, code, field, refused in [
        ("InvalidRequest", 400, "invalid_request", "players", lambda: calls.new(["freydis"])),
        ("InvalidData", 422, "invalid_data", "players[0]", lambda: calls.new(["x", "y"])),
        ("InvalidData", 422, "invalid_notation", "action", lambda: calls.apply(state, "fly")),
        ("IllegalAction", 422, "no_gold", "action", lambda: calls.apply(state, battle.Gold())),
        ("WorkLimit", 422, "work_limit", "actions", lambda: calls.replay(state, ["x"] * 99_999)),
        ("TooLarge", 413, "too_large", None, lambda: calls.new(PLAYERS, seed="s" * 21 * 2**20)),
    ]:
        with pytest.raises(getattr(byzantium_client, name)) as caught:
            refused()
        error = caught.value
        assert (error.status, error.code, error.field) == (status, code, field)
        assert error.detail in str(error)


def test_your_own_httpx_client_is_used_and_left_open(server_url):
    seen = []
    hooks = {"request": [lambda request: seen.append(request.headers["authorization"])]}
    with httpx.Client(base_url=server_url, auth=("a", "b"), event_hooks=hooks) as http:
        with Client(http_client=http) as client:
            client.battle.new(PLAYERS)
        assert not http.is_closed
    assert seen == ["Basic YTpi"]


def test_the_client_imports_neither_of_the_other_packages():
    code = "import sys, byzantium_client; print([m for m in sys.modules if 'byzantium_' in m])"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "byzantium_core" not in loaded
    assert "byzantium_api" not in loaded


@pytest.mark.parametrize("id", GAMES)
def test_a_game_is_picked_by_its_id_or_its_module(client, id):
    seats = GAMES[id].SEATS[:2]
    turn = getattr(client, id).new(seats, seed=1)
    for game in (id, GAMES[id], getattr(byzantium_client, id)):
        assert client.game(game).new(seats, seed=1) == turn
    assert client.game(id).render(turn.state).startswith("<svg")
    assert client.game(id).catalogue() == getattr(client, id).catalogue()


def test_an_unknown_game_is_refused_with_the_games_that_there_are(client):
    with pytest.raises(ValueError, match=r"no game 'chess'\. The games are battle, wargame"):
        client.game("chess")
