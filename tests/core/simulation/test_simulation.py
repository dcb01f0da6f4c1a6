import statistics
import tracemalloc
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest
from distributed import Client, LocalCluster

from byzantium_core import InvalidData, battle, bots, digest, simulate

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


def test_intervals_are_wilsons():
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
        ({"games": 0}, "games: 0 is too small"),
        ({"players": ["freydis", "demetrios"]}, "players: 2 seats for 3 bots"),
        ({"manual_chance": True}, "a study rolls its own dice"),
        ({"board": "atlantis"}, "board: unknown built-in board"),
    ],
)
def test_a_bad_study_is_refused(options, message):
    with pytest.raises(InvalidData, match=message):
        study(**options)
