import statistics
import tracemalloc
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from threading import Lock

import pytest
from distributed import Client, LocalCluster

from byzantium_core import InvalidData, WinRate, battle, bots, digest, simulate, wargame

SHORT = battle.Rules(deck_end="end", deck={"army": 3, "besiege": 2, "sack": 1})


def study(bots=("greedy", "random", "random"), games=45, **options):
    results = []
    return simulate("battle", bots, games, rules=SHORT, on_game=results.append, **options), results


def test_games_have_distinct_seeds_and_every_bot_gets_every_seat_in_every_place():
    _, results = study(["greedy", "random", ("other", bots.make("random"))], games=18)
    assert [result.number for result in results] == list(range(18))
    assert len({seed for each in results for seed in (each.seed, each.bot_seed)}) == 36
    places = Counter(
        seating
        for each in results
        for seating in zip(range(3), each.players, each.bots, strict=True)
    )
    assert (len(places), set(places.values())) == (27, {2})
    assert study(seed=1)[1][0].seed != results[0].seed


def test_the_summary_agrees_with_the_games():
    summary, results = study(games=46)
    assert any(len(each.outcome.winners) > 1 for each in results)
    for seat, wins in summary.win_rate_by_seat.items():
        shares = [(seat in each.outcome.winners) / len(each.outcome.winners) for each in results]
        assert wins.rate == pytest.approx(statistics.mean(shares))
    greedy, random = summary.win_rate_by_bot["greedy"], summary.win_rate_by_bot["random"]
    assert greedy.rate + 2 * random.rate == pytest.approx(1)
    assert summary.median_length == statistics.median(each.turns for each in results)
    assert summary.end_reasons == Counter(each.outcome.reason for each in results)


def test_intervals_are_wilsons_and_cut_off_games_are_warned_of():
    with pytest.warns(UserWarning, match="100 of 100 games were cut off"):
        tied = simulate("battle", ["random", "greedy"], 100, rules=battle.Rules(max_actions=1))
    wins = tied.win_rate_by_bot["greedy"]
    assert (wins.rate, wins.low, wins.high) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)


def test_a_result_holds_what_it_takes_to_play_the_game_again():
    result = study()[1][7]
    start = battle.new_game(result.players, seed=result.seed, rules=SHORT)
    seated = dict(zip(result.players, map(bots.make, result.bots), strict=True))
    *_, (_, last) = bots.play(start, seated, result.bot_seed)
    assert digest(last.state) == result.digest


def test_results_are_the_same_for_any_number_of_workers():
    with (
        ThreadPoolExecutor(3) as threads,
        ProcessPoolExecutor(2, get_context("spawn")) as processes,
    ):
        assert study() == study(executor=threads) == study(executor=processes)


def test_a_study_runs_on_a_dask_cluster():
    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        assert study(executor=client.get_executor()) == study()


@pytest.mark.filterwarnings("ignore:.* cut off")
def test_memory_stays_flat_as_the_count_grows(monkeypatch):
    monkeypatch.setattr("byzantium_core._simulation._running._IN_FLIGHT", 4)

    def peak(games):
        tracemalloc.start()
        with ThreadPoolExecutor(1) as executor:
            rules = battle.Rules(max_actions=1)
            simulate("battle", ["random"] * 2, games, executor=executor, rules=rules)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    # Keeping each result would add about 700 bytes a game.
    assert -peak(800) + peak(2400) < 1600 * 200


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"bots": ["greedy"]}, "bots: name 2 to 4"),
        ({"bots": "greedy,random"}, "bots: expected a list"),
        ({"bots": bots.make("greedy")}, "bots: expected a list"),
        ({"bots": ["greedy:5", "random"]}, "an effort is given as search:200"),
        ({"bots": [("mine", "greedy"), "random"]}, "expected a name and a function"),
        ({"games": 0}, "games: 0 is too small"),
        ({"players": ["freydis", "demetrios"]}, "players: 2 seats for 3 bots"),
        ({"manual_chance": True}, "a study rolls its own dice"),
        ({"board": "atlantis"}, "board: unknown built-in board"),
    ],
)
def test_a_bad_study_is_refused(options, message):
    with pytest.raises(InvalidData, match=message):
        study(**options)


@pytest.mark.parametrize(
    ("game", "set_up", "expected"),
    [
        (battle, {}, "5f9da0d4c73feb01"),
        (wargame, {"rules": {"years": 1}, "edition": "reconstruction_1"}, "ec6b10f3a82e09aa"),
    ],
    ids=["battle", "wargame"],
)
def test_a_seed_gives_the_games_that_it_gave_in_release_0_2(game, set_up, expected):
    results = []
    simulate(game, ["random"] * 3, 5, seed=7, on_game=results.append, **set_up)
    assert results[4].digest.startswith(expected)


class Cycling:
    """A bot with memory."""

    def __init__(self):
        self.calls = 0

    def __call__(self, view, actions, rng):
        self.calls += 1
        return actions[self.calls % len(actions)]


def nth(view, actions, rng, place):
    return actions[place]


def failing(view, actions, rng):
    if view.seat == "al_sadin":
        raise KeyError("lost")
    return actions[0]


@pytest.mark.parametrize(
    ("seated", "names"),
    [
        ([bots.make("search", 1), bots.make("search", 2)], {"search:1", "search:2"}),
        ([bots.make("search", 1), bots.make("search", 1), "Search:1"], {"search:1"}),
        ([partial(nth, place=0), partial(nth, place=-1)], {"nth", "nth#2"}),
        ([Cycling(), Cycling(), "random"], {"Cycling", "Cycling#2", "random"}),
        ([("team", Cycling()), ("team", Cycling())], {"team"}),
    ],
)
def test_different_bots_are_reported_apart(seated, names):
    assert set(study(seated, games=1)[0].win_rate_by_bot) == names


def test_a_bot_with_memory_plays_the_same_games_alone_and_in_a_pool():
    seated = [Cycling(), "random"]
    with ProcessPoolExecutor(2) as processes, ThreadPoolExecutor(2) as threads:
        runs = [study(seated, 6, executor=each) for each in (None, processes, threads)]
    assert runs[0] == runs[1] == runs[2]


def test_a_bot_that_cannot_be_copied_is_shared():
    bot = Cycling()
    bot.lock = Lock()
    study([bot, "random"], games=1)
    assert bot.calls > 0


def test_a_bots_error_keeps_its_type_and_says_how_to_play_its_game_again():
    second = study(["random", "random"], games=2, seed=5)[1][1]
    with ProcessPoolExecutor(1) as pool:
        for executor in (None, pool):
            with pytest.raises(KeyError) as raised:
                study([failing, "random"], seed=5, executor=executor)
            (note,) = raised.value.__notes__
            assert "game 1 of the study with seed '5'" in note
            assert f"seed {second.seed}, bot seed {second.bot_seed}" in note
            assert "al_sadin to decide" in note


def test_a_bot_in_every_seat_has_no_interval():
    assert study(["random"] * 4, 3)[0].win_rate_by_bot["random"] == WinRate(0.25, 0.25, 0.25)


def test_results_hold_records_only_when_asked():
    assert study(games=1)[1][0].record is None
    with ProcessPoolExecutor(1) as pool:
        result = study(games=2, records=True, executor=pool)[1][1]
    assert battle.outcome(result.record.verify()) == result.outcome
    assert result.record.tags == dict(zip(result.players, result.bots, strict=True))
