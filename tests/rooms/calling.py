"""Calling a rooms server as its users do."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import sqlalchemy as sql

from tests.contract.document import SCHEMAS
from tests.server import Server

PAIRS = {"battle": ["demetrios", "freydis"], "wargame": ["byzantine", "muslim"]}
THREE = ["demetrios", "freydis", "al_sadin"]
SHORT = {"battle": {"max_actions": 60}, "wargame": {"max_actions": 60}}
INCLUDE_ALL = SCHEMAS["Include"]["enum"]
AUCTION = {"limited_alliance": True}

http = httpx.Client(trust_env=False, timeout=60, limits=httpx.Limits(keepalive_expiry=1))


def rooms_server(database, *flags):
    env = {"BYZANTIUM_RATE_LIMIT": "0"}
    return Server("--database", database, *flags, env=env, module="byzantium_rooms")


def refusal(response):
    assert response.headers["content-type"] == "application/problem+json"
    return response.status_code, response.json()["code"]


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return result


def at_once(*calls):
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def run_sql(database, *statements):
    """The rows of the last statement, if it has any."""
    engine = sql.create_engine(database, poolclass=sql.NullPool)
    with engine.begin() as connection:
        result = [connection.execute(sql.text(each)) for each in statements][-1]
        return result.all() if result.returns_rows else None


def stored_sizes(database):
    """Each room's bytes as the server has counted them, and as they are."""
    log = "SELECT sum(length(data)) FROM entries WHERE room_id = id"
    start = "SELECT length(state) FROM starts WHERE room_id = id"
    query = f"SELECT size, length(data) + ({log}) + ({start}) FROM rooms"
    return tuple(zip(*run_sql(database, query), strict=True))


class Table:
    """A room, and the token of each seat that has been taken."""

    def __init__(self, server, game, id, tokens=None):
        self.game, self.id, self.tokens = game, id, tokens if tokens is not None else {}
        self.url = f"{server.url}/v1/rooms/{game}/{id}"

    @classmethod
    def lobby(cls, server, game="battle", **body):
        body = {"players": PAIRS[game], **body}
        return cls(server, game, ok(http.post(f"{server.url}/v1/rooms/{game}", json=body))["id"])

    @classmethod
    def started(cls, server, game="battle", **body):
        table = cls.lobby(server, game, **body)
        for seat, player in table.see()["players"].items():
            if not player["bot"]:
                table.join(seat)
        return table

    def through(self, server):
        """The same room, as another server has it."""
        return Table(server, self.game, self.id, self.tokens)

    def join(self, seat, name="Ann"):
        room = ok(self.post("join", None, seat=seat, name=name))
        self.tokens[room["seat"]] = room["token"]
        return room

    def post(self, route, caller, /, **body):
        return http.post(f"{self.url}/{route}", json=body, headers=self._headers(caller))

    def get(self, caller=None, **query):
        return http.get(self.url, params=query, headers=self._headers(caller))

    def see(self, caller=None, **query):
        return ok(self.get(caller, **query))

    def record(self):
        return http.get(f"{self.url}/record")

    def pending(self):
        """The room as the seat that decides sees it."""
        return self.see(self.see(after=2**31)["actor"], after=2**31)

    def play(self, action=None, choose=lambda actions: actions[0]):
        room = self.pending()
        action = action or choose(room["legal_actions"])["notation"]
        return ok(self.post("move", room["seat"], version=room["version"], action=action))

    def play_until(self, check, **options):
        while not check(room := self.pending()):
            self.play(**options)
        return room

    def wait_until(self, check, caller=None):
        room = self.see(caller)
        while not check(room):
            version, room = room["version"], self.see(caller, after=room["version"], wait=30)
            assert room["version"] > version, "the room stands still"
        return room

    def wait_for_replace_after(self):
        eventually(lambda: self.see()["replace_in"] == 0)

    def open_the_actors_seat(self):
        """All the others ask at once, and the seat opens when the time is up."""
        actor = self.see()["actor"]
        for seat in self.tokens.keys() - {actor}:
            ok(self.post("open", seat, seat=actor))
        self.wait_until(lambda room: room["openings"][actor]["open"])
        return actor

    def _headers(self, caller):
        return {"Authorization": f"Bearer {self.tokens.get(caller, caller)}"} if caller else {}


def is_over(room):
    return room["status"] == "over"


def notes(room, *fields):
    """The type of each note, with these fields."""
    return [(each["type"], *(each[field] for field in fields)) for each in room["notes"]]


def notations(room):
    return [each["notation"] for each in room["legal_actions"]]
