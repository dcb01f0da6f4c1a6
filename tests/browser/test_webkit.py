"""A short game at a phone's size in WebKitGTK, which shares its engine with Safari."""

import os
import shutil
import signal
import subprocess

import httpx
import pytest

from tests.browser.phones import MEASURE, SCREENS
from tests.server import free_port

AT_REST = '[aria-busy="false"] :is(.choice, .result)'


@pytest.fixture
def webkit(tmp_path):
    """Gives a function that posts one WebDriver command and returns its value."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("needs WebKitGTK: install Debian's webkit2gtk-driver, xvfb and xauth")
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    # With no GPU, compositing only costs time.
    environment = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    environment |= dict.fromkeys(["HOME", "TMPDIR"], str(tmp_path))
    transport = httpx.HTTPTransport(retries=8)  # Until the driver listens.
    with (
        subprocess.Popen(command, env=environment, start_new_session=True) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", transport=transport, timeout=120) as http,
    ):

        def post(path, **body):
            answer = http.post(path, json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        try:
            wanted = {"alwaysMatch": {"timeouts": {"implicit": 60_000}}}
            session = post("/session", capabilities=wanted)["sessionId"]
            yield lambda path, **body: post(f"/session/{session}/{path}", **body)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def test_a_short_game_is_played_to_its_end_at_a_phones_size(webkit, server_url):
    def run(script, *args):
        return webkit("execute/sync", script=script, args=args)

    def find(selector):
        return webkit("element", using="css selector", value=selector)

    def click(selector):
        webkit(f"element/{next(iter(find(selector).values()))}/click")

    webkit("url", url=server_url)
    find(".preview svg")
    run("localStorage['byzantium:pace'] = 'instant'")
    # The toolbar keeps the window about 450 pixels wide, which still gets the phone's layout.
    webkit("window/rect", **SCREENS[0])
    webkit("refresh")
    find(".preview svg")
    run("arguments[0].value = 12", find("[name=max_actions]"))
    click(".primary.start")
    moves = 0
    while run("return arguments[0].matches('.choice')", find(AT_REST)):
        sizes = run(f"return ({MEASURE})()")
        assert sizes["overflow"] <= 0
        assert sizes["map"] > 240
        if sizes["badged"] and sizes["isMove"]:
            moves += 1
            assert len(sizes["targets"]) == sizes["offered"]
        click(".choice")
    assert moves
    assert "win" in run("return arguments[0].textContent", find(".prompt"))
