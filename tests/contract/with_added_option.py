"""Run by `test_added_fields.py`, on a copy of the packages whose `Rules` have `house_rule`."""

import asyncio
import importlib
import json
import sys
from pathlib import Path

import httpx

from byzantium_api import app
from byzantium_api._contract.openapi import inline_document
from byzantium_core import GAMES, Record, dump, load, loads
from generators.client_models import client_sources

FROZEN = Path(__file__).parents[1] / "core" / "compatibility" / "format_1"


def check_saves(game):
    record = min(FROZEN.glob(f"{game.ID}-*.record.json"), key=lambda path: path.stat().st_size)
    assert loads(record.read_bytes(), Record).verify().rules.house_rule is False
    state = game.new_game(game.SEATS, rules=game.Rules(house_rule=True))
    assert load(dump(state), game.State).rules.house_rule is True


def check_contract(game, contract):
    rules = contract["components"]["schemas"][f"{game.ID.title()}Rules"]
    assert rules["properties"]["house_rule"]["default"] is False
    assert "house_rule" not in rules["required"]


async def check_client(game):
    package = importlib.import_module("byzantium_client")
    sent = []

    async def note_rules(request):
        sent.append(json.loads(request.content)["rules"])

    transport, hooks = httpx.ASGITransport(app), {"request": [note_rules]}
    async with httpx.AsyncClient(transport=transport, event_hooks=hooks) as http:
        calls = getattr(package.AsyncClient("http://test", http_client=http), game.ID)
        rules = getattr(package, game.ID).Rules
        off = await calls.new(game.SEATS, rules=rules())
        on = await calls.new(game.SEATS, rules=rules(house_rule=True))
    assert sent == [{**dump(game.Rules()), "house_rule": each} for each in (False, True)]
    assert "house_rule" not in off.state["rules"]
    assert (off.view.rules.house_rule, on.view.rules.house_rule) == (False, True)


if __name__ == "__main__":
    contract = json.loads(json.dumps(inline_document()))
    for name, source in client_sources(contract).items():
        Path(sys.argv[1], "byzantium_client", name).write_text(source, "utf-8")
    for game in GAMES.values():
        check_saves(game)
        check_contract(game, contract)
        asyncio.run(check_client(game))
        print(game.ID)
