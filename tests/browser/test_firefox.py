"""A short game in Firefox. Playwright drives only its own build, so this speaks WebDriver BiDi."""

import itertools
import json
import shutil
import subprocess

import pytest
from websockets.sync.client import connect

from tests.server import free_port

# What Firefox would otherwise fetch in the background goes to a proxy at a closed local port.
PREFERENCES = """
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", {port});
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", {port});
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("ui.prefersReducedMotion", 1);
"""
PLAY = """async () => {
  const find = async (selector) => {
    while (!document.querySelector(selector)) {
      const notice = document.querySelector(".notice");
      if (notice) throw new Error(notice.textContent);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return document.querySelector(selector);
  };
  await find(".preview svg");
  (await find("[name=max_actions]")).value = 12;
  (await find(".primary.start")).click();
  for (let clicks = 0; ; clicks++) {
    const next = await find('[aria-busy="false"] :is(.choice, .result)');
    if (next.matches(".result")) {
      const { width, height } = (await find(".frame [data-pawn]")).getBoundingClientRect();
      const heading = (await find(".prompt")).textContent;
      return JSON.stringify({ clicks, heading, isDrawn: width > 5 && height > 5 });
    }
    next.click();
  }
}"""


@pytest.fixture
def firefox(tmp_path):
    """Gives a function that sends one BiDi command and returns its result."""
    if not (path := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("needs Firefox: put `firefox-esr` or `firefox` on PATH")
    (tmp_path / "user.js").write_text(PREFERENCES.format(port=free_port()))
    flags = ["--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0"]
    with subprocess.Popen([path, *flags], stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stderr if "ws://" in line).split()[-1]
            with connect(f"{address}/session", proxy=None, open_timeout=60) as socket:
                ids = itertools.count()

                def send(method, **params):
                    socket.send(json.dumps({"id": next(ids), "method": method, "params": params}))
                    answer = json.loads(socket.recv(timeout=120))
                    assert answer["type"] == "success", answer
                    return answer["result"]

                send("session.new", capabilities={})
                yield send
        finally:
            process.terminate()


def test_a_short_game_is_played_to_its_end(firefox, server_url):
    context = firefox("browsingContext.create", type="tab")["context"]
    instant = "() => { try { localStorage['byzantium:pace'] = 'instant' } catch {} }"
    firefox("script.addPreloadScript", functionDeclaration=instant)
    firefox("browsingContext.navigate", context=context, url=server_url, wait="complete")
    played = firefox(
        "script.callFunction",
        functionDeclaration=PLAY,
        target={"context": context},
        awaitPromise=True,
    )
    assert played["type"] == "success", played
    seen = json.loads(played["result"]["value"])
    assert seen["clicks"] >= 2
    assert "win" in seen["heading"]
    assert seen["isDrawn"]
