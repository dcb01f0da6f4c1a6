import random
from collections import Counter

import attrs
import pytest

from byzantium_core import GAMES, IllegalAction, InvalidData, battle, bots, simulate
from byzantium_core.bots._search import search_bot

from ..battle.table import arrange, play
from ..conformance.playing import positions_by_decision
from ..conformance.set_ups import SET_UPS

NAMES = [bot.name for bot in bots.CATALOGUE]
ONE_TABLE_A_GAME = list({set_up.game_id: set_up for set_up in SET_UPS}.values())


@pytest.mark.parametrize("set_up", SET_UPS, ids=str)
@pytest.mark.parametrize("name", NAMES)
def test_a_bot_answers_every_kind_of_decision_reproducibly_and_blind_to_the_seed(set_up, name):
    game, bot = set_up.game, bots.make(name, effort=60)
    for states in positions_by_decision(set_up).values():
        state = states[len(states) // 2]
        if game.actor(state) in set_up.players:
            action = bots.choose(state, bot, random.Random(1))
            assert action in game.legal_actions(state)
            assert bots.choose(attrs.evolve(state, seed="other"), bot, random.Random(1)) == action


@pytest.mark.parametrize("set_up", ONE_TABLE_A_GAME, ids=str)
def test_bots_and_standings_do_not_depend_on_how_a_python_version_sums_floats(set_up, monkeypatch):
    def sum_of_no_floats(items, start=0, plain_sum=sum):
        total = plain_sum(items, start)
        assert not isinstance(total, float), "sum rounds otherwise from Python 3.12 on: use fsum"
        return total

    game, positions = set_up.game, positions_by_decision(set_up)
    monkeypatch.setattr("builtins.sum", sum_of_no_floats)
    for states in positions.values():
        state = states[len(states) // 2]
        if game.actor(state) in set_up.players:
            for name in NAMES:
                assert bots.choose(state, bots.make(name), random.Random(1))
            assert game.standings(game.view(state, game.actor(state)))


@pytest.mark.parametrize("set_up", SET_UPS, ids=str)
def test_evaluate_shares_out_one_win_in_every_kind_of_position(set_up):
    for states in positions_by_decision(set_up).values():
        state = states[len(states) // 2]
        if set_up.game.actor(state):
            shares = [set_up.game.HEURISTIC.evaluate(state, seat) for seat in set_up.players]
            assert sum(shares) == pytest.approx(1)
            assert min(shares) >= 0


@pytest.mark.parametrize("set_up", ONE_TABLE_A_GAME, ids=str)
def test_a_users_bot_is_one_function_that_sees_only_its_seats_view(set_up):
    game, seen = set_up.game, []

    def last_option(view, legal_actions, rng):
        seen.append((view, legal_actions))
        return legal_actions[-1]

    state = set_up.new_game(seed=1)
    seat = game.actor(state)
    for _, step in bots.play(state, {seat: last_option}):
        assert seen[-1] == (game.view(state, seat), game.legal_actions(state))
        state = step.state
    assert seen
    assert game.actor(state) != seat


@pytest.mark.parametrize("effort", [1, 50, 400])
def test_search_simulates_no_more_actions_than_its_effort(effort, monkeypatch):
    state, applied, apply = play(arrange(), "roll", "die 1"), [], battle.apply
    monkeypatch.setattr(battle, "apply", lambda *both: applied.append(both) or apply(*both))
    bots.choose(state, bots.make("search", effort), random.Random(0))
    assert 0 < len(applied) <= effort


def test_search_overrules_a_heuristic_that_would_throw_the_game_away(monkeypatch):
    owners = {"constantinople": "al_sadin", "smyrna": "demetrios", "antioch": "demetrios"}
    state = play(arrange(armies=1, owners=owners), "roll", "die 4", "move athens")
    backwards = attrs.evolve(battle.HEURISTIC, rate=lambda view, actions: range(len(actions)))
    monkeypatch.setattr(battle, "HEURISTIC", backwards)
    chosen = {name: bots.choose(state, bots.make(name), random.Random(0)) for name in NAMES[2:]}
    assert chosen == {"greedy": battle.Pass(), "search": battle.Capture("athens")}


def judged_by(monkeypatch, evaluate, **changes):
    """Battle with another evaluation, and a heuristic that prefers the first legal action."""
    changes.setdefault("rate", lambda view, actions: range(len(actions), 0, -1))
    heuristic = attrs.evolve(battle.HEURISTIC, evaluate=evaluate, **changes)
    monkeypatch.setattr(battle, "HEURISTIC", heuristic)


def searched(state, seeds=10):
    search = bots.make("search")
    return {str(bots.choose(state, search, random.Random(seed))) for seed in range(seeds)}


@pytest.mark.parametrize(("worth", "choice"), [(0.079, "move red"), (0.081, "move antioch")])
def test_a_fork_weighs_each_card_exactly(worth, choice, monkeypatch):
    def evaluate(state, seat):  # Four of the fifty cards are Sacks.
        return worth if state.players[0].tile == "antioch" else state.discard.get("sack", 0)

    judged_by(monkeypatch, evaluate)
    assert searched(play(arrange(), "roll", "die 2")) == {choice}


def test_search_stops_early_when_nothing_is_left_to_luck(monkeypatch):
    state, drawn, sample = play(arrange(), "roll", "die 2"), [], battle.sample
    monkeypatch.setattr(battle, "sample", lambda *a, **k: drawn.append(a) or sample(*a, **k))
    bots.choose(state, bots.make("search", 100_000), random.Random(0))
    assert len(drawn) == 1


@pytest.mark.parametrize(("gain", "choice"), [(0.09, "move red"), (0.11, "move antioch")])
@pytest.mark.parametrize("forks", [0, 2])
def test_search_overrules_the_heuristic_only_by_its_margin(gain, choice, forks, monkeypatch):
    def evaluate(state, seat):
        return 0.5 + gain * (state.players[0].tile == "antioch")

    judged_by(monkeypatch, evaluate, margin=0.1, forks=forks)
    assert searched(play(arrange(), "roll", "die 2")) == {choice}


def test_search_is_not_fooled_by_a_lucky_start(monkeypatch):
    def evaluate(state, seat):  # A card is worth 0.32 on average, but 1 when it is an Army.
        return 0.6 if state.players[0].tile == "antioch" else state.players[0].armies

    judged_by(monkeypatch, evaluate, forks=0, rate=lambda view, actions: [0, 1])
    assert searched(play(arrange(), "roll", "die 2"), seeds=40) == {"move antioch"}


@pytest.mark.parametrize("game", GAMES)
def test_greedy_beats_random(game):
    study = simulate(game, ["greedy", "random"], games=4, seed=1)
    assert study.win_rate_by_bot["greedy"].rate >= 0.75


def test_novice_mistakes_a_good_action_for_the_best_but_never_takes_a_harmful_one(monkeypatch):
    heuristic = attrs.evolve(battle.HEURISTIC, rate=lambda view, actions: [2, 1, 0, -0.01])
    monkeypatch.setattr(battle, "HEURISTIC", heuristic)
    view, novice, rng = battle.view(arrange(), "demetrios"), bots.make("novice"), random.Random(0)
    chosen = Counter(novice(view, ["best", "good", "pass", "bad"], rng) for _ in range(200))
    assert [action for action, _ in chosen.most_common()] == ["best", "good"]


@pytest.mark.parametrize("game", GAMES)
def test_novice_beats_random(game):
    study = simulate(game, ["novice", "random"], games=4, seed=1)
    assert study.win_rate_by_bot["novice"].rate >= 0.75


def test_no_bot_decides_for_chance():
    with pytest.raises(IllegalAction, match="A die or a draw is pending"):
        bots.choose(play(arrange(), "roll"), bots.make("random"), random.Random(0))


def test_a_bad_bot_is_refused():
    with pytest.raises(InvalidData, match="unknown bot 'gredy'; did you mean 'greedy'"):
        bots.make("gredy")
    with pytest.raises(InvalidData, match="effort: 0 is too small"):
        bots.make("search", 0)
    with pytest.raises(InvalidData, match=r"such as bots\.make\('greedy'\)"):
        next(bots.play(arrange(), {"demetrios": "greedy"}))
    with pytest.raises(InvalidData, match=r"bot: .* such as bots\.make\('search'\)"):
        bots.choose(battle.new_game(battle.SEATS, seed="1"), "search", random.Random(1))


def test_search_stops_when_it_may_not_go_on():
    state = battle.new_game(battle.SEATS[:2], seed=1)
    while len(battle.legal_actions(state)) < 2:
        state = battle.apply(state, battle.legal_actions(state)[0]).state
    answers = [False, True, True]
    view, actions = battle.view(state, battle.actor(state)), battle.legal_actions(state)
    chosen = search_bot(view, actions, random.Random(0), None, may_go_on=answers.pop)
    assert not answers
    assert chosen == bots.make("greedy")(view, actions, random.Random(0))
