"""Bots that a pool's processes cannot import, as in a notebook."""

import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_all_start_methods, get_context

import pytest

from byzantium_core import InvalidData, simulate

SHORT = {"deck_end": "end", "deck": {"army": 2, "besiege": 1}}


def run_cell(monkeypatch, place):
    cell = {"__name__": "__main__"}
    exec(f"def mine(view, actions, rng): return actions[{place}]", cell)
    monkeypatch.setattr(sys.modules["__main__"], "mine", cell["mine"], raising=False)
    return cell["mine"]


def study(bot, pool):
    return simulate("battle", [bot, "random"], 2, executor=pool, rules=SHORT)


def test_a_bot_that_spawned_workers_lack_is_named_and_the_pool_lives_on(monkeypatch):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        with pytest.raises(InvalidData, match=r"cannot run the bot 'mine'.*to a \.py file"):
            study(run_cell(monkeypatch, 0), pool)
        with pytest.raises(InvalidData, match="cannot run the bot '<lambda>'"):
            study(lambda view, actions, rng: actions[0], pool)
        assert study("random", pool).games == 2


@pytest.mark.skipif("fork" not in get_all_start_methods(), reason="needs fork")
def test_a_forked_pool_does_not_play_an_older_version_of_a_bot(monkeypatch):
    with ProcessPoolExecutor(1, get_context("fork")) as pool:
        assert study(run_cell(monkeypatch, 0), pool).games == 2
        with pytest.raises(InvalidData, match="another version"):
            study(run_cell(monkeypatch, -1), pool)
