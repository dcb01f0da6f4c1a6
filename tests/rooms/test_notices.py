"""Notices, sent to a mock of a webhook on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

import pytest

from tests.rooms.calling import AUCTION, Table, eventually, ok, refusal, rooms_server


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        self.server.posts.put((self.path, self.headers, json.loads(body)))
        if self.path == "/slow":
            self.server.done.wait(60)
        self.send_response(307 if self.path == "/moved" else 204)
        self.send_header("location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def hook():
    with ThreadingHTTPServer(("127.0.0.1", 0), Webhook) as mock:
        mock.posts, mock.done, mock.host = (
            Queue(),
            threading.Event(),
            f"127.0.0.1:{mock.server_port}",
        )
        threading.Thread(target=mock.serve_forever).start()
        yield mock
        mock.done.set()
        mock.shutdown()


@pytest.fixture(scope="module")
def notifying(hook, tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('rooms')}/rooms"
    with rooms_server(database, "--notify-hosts", hook.host, "--log", "requests") as server:
        yield server


def auction(server, url, **body):
    """A table whose second bidder has this webhook, and that bidder."""
    table = Table.started(server, "wargame", rules=AUCTION, **body)
    second = next(seat for seat in table.tokens if seat != table.see()["actor"])
    assert ok(table.post("notify", second, url=url))["notify"]
    return table, second


def test_one_line_serves_discord_slack_and_ntfy_and_holds_no_secret(hook, notifying):
    table, seat = auction(notifying, f"http://{hook.host}/hooks/s3cret?thread=1")
    ok(table.post("rename", seat, name="@everyone"))
    table.play("bid 1")
    path, headers, body = hook.posts.get(timeout=30)
    line = f"Byzantium: the game is waiting for you ({seat.title()})."
    assert (path, body) == ("/hooks/s3cret?thread=1", {"content": line, "text": line})
    assert headers["content-type"] == "application/json"
    assert (headers["x-template"], headers["x-message"]) == ("yes", "{{.text}}")
    for secret in (table.id, *table.tokens.values()):
        assert secret not in str(headers)
    assert "s3cret" not in notifying.log + table.get(seat).text
    assert not any(table.see(each)["notify"] for each in {None, *table.tokens} - {seat})


def test_a_notice_is_sent_only_when_the_wait_begins_and_null_ends_them(hook, notifying):
    table, seat = auction(notifying, f"http://{hook.host}/first")
    bid = table.play("bid 1")
    assert hook.posts.get(timeout=30)[0] == "/first"
    ok(table.post("say", seat, text="Thinking."))
    table.see(after=2**31, wait=1.2)
    assert not ok(table.post("notify", seat, url=None))["notify"]
    for path in (None, "/last"):
        ok(table.post("undo", bid["seat"], version=bid["version"]))
        ok(table.post("notify", seat, url=path and f"http://{hook.host}{path}"))
        bid = table.play("bid 1")
    assert hook.posts.get(timeout=30)[0] == "/last"


def test_a_redirect_is_not_followed_and_a_slow_webhook_delays_no_move(hook, notifying):
    for path in ("/slow", "/moved"):
        table, _ = auction(notifying, f"http://{hook.host}{path}")
        table.play("bid 1")
        assert hook.posts.get(timeout=30)[0] == path
        assert table.play("bid 0")["step"] == 2
        assert path == "/moved" or "TimeoutError" not in notifying.log
    eventually(lambda: "refused a notice (307)" in notifying.log)
    eventually(lambda: "A notice to 127.0.0.1 failed (TimeoutError)" in notifying.log)
    assert hook.posts.empty()


def test_a_new_holder_of_a_seat_does_not_inherit_its_webhook(hook, notifying):
    table = Table.lobby(notifying)
    assert table.join("freydis")["notify_hosts"] == [hook.host]
    ok(table.post("notify", "freydis", url=f"http://{hook.host}/old"))
    ok(table.post("leave", "freydis"))
    assert not table.join("freydis")["notify"]


def test_only_the_hosts_that_the_operator_lists_are_allowed(hook, notifying, server):
    # These stay lobbies, in which no notice is ever due.
    listed, unlisted = Table.lobby(notifying), Table.lobby(server)
    listed.join("freydis"), unlisted.join("freydis")
    for table, url in [
        (unlisted, f"http://{hook.host}/"),
        (listed, f"http://localhost:{hook.server_port}/"),
        (listed, notifying.url),
        (listed, f"http://name:password@{hook.host}/"),
        (listed, f"http://{hook.host}@localhost:{hook.server_port}/"),
        (listed, f"ftp://{hook.host}/"),
        (listed, f"http://{hook.host}/\r\nHost: x"),
        (listed, hook.host),
        (listed, "http://["),
    ]:
        refused = table.post("notify", "freydis", url=url)
        assert refusal(refused) == (422, "host_not_allowed"), url
        assert "--notify-hosts" in refused.json()["detail"]
