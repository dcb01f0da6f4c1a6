"""The client through nginx, with a password and a path prefix."""

import httpx

from byzantium_client import Client
from tests.deploy.nginx import FLAGS, PASSWORD, USER, nginx
from tests.rooms.calling import PAIRS, http, rooms_server


def test_the_client_plays_a_game_through_nginx(tmp_path):
    flags = [*FLAGS, "--metrics", "--rate-limit", "1"]
    with rooms_server(f"sqlite:///{tmp_path}/rooms", *flags) as server, nginx(server) as port:
        assert http.get(f"http://127.0.0.1:{port}/byzantium/health").status_code == 401
        url = f"http://{USER}:{PASSWORD}@127.0.0.1:{port}/byzantium"
        with Client(url) as client:
            rooms = client.rooms.battle
            id = rooms.create(
                PAIRS["battle"], bots={"freydis": "greedy"}, rules={"max_actions": 12}
            ).id
            token = rooms.join(id, "demetrios", "Ann").token
            for room in rooms.follow(id, token=token):
                assert room.seat == "demetrios"
                if room.legal_actions:
                    rooms.move(id, room.version, room.legal_actions[0].action, token=token)
            assert rooms.record(id).tags["demetrios_name"] == "Ann"

        def create(address):
            transport = httpx.HTTPTransport(local_address=address)
            with httpx.Client(transport=transport, headers={"X-Forwarded-For": "192.0.2.1"}) as new:
                return new.post(f"{url}/v1/rooms/battle", json={"players": PAIRS["battle"]})

        assert [create("127.0.0.2").status_code for _ in range(2)] == [200, 429]
        assert create("127.0.0.3").status_code == 200
        assert http.get(f"{url}/metrics").status_code == 404
