"""Plays the game that stdin sets up, with openapi-python-client's. See test_generators.py."""

import json
import sys
from importlib import import_module

from openapi_python import Client, models

job = json.load(sys.stdin)
game, set_up = job["game"], job["setUp"]
client = Client(job["url"], raise_on_unexpected_status=True)


def model(name):
    return getattr(models, game.title() + name)


def call(route, **arguments):
    module = import_module(f"openapi_python.api.{game}.{game}_{route}")
    answer = module.sync(client=client, **arguments)
    assert not isinstance(answer, models.Problem), answer
    return answer


first, second = set_up["players"]
bots = model("AutoplayRequestBots").from_dict({second: "random"})
call("get_catalogue")
turn = call("new", body=model("NewRequest").from_dict(set_up))
played = []
while turn.outcome is None:
    choice = turn.legal_actions[turn.step % len(turn.legal_actions)]
    if turn.actor == first:
        action = choice.action if turn.step % 5 else choice.notation
        include = [models.Include.PREVIEWS]
        body = model("ApplyRequest")(state=turn.state, action=action, include=include)
        turn = call("apply", body=body)
    else:
        turn = call("autoplay", body=model("AutoplayRequest")(state=turn.state, bots=bots))
    played += turn.played
digest = call("inspect", body=model("InspectRequest")(state=turn.state)).digest
print(json.dumps({"played": played, "digest": digest}))
