"""What standings, analysis and reviews must do in every game."""

import pytest

from byzantium_core import Record, bots, seat_in_turn

from .playing import playthrough, positions, positions_by_decision
from .set_ups import SET_UPS
from .test_previews import AN_ID

pytestmark = pytest.mark.parametrize("set_up", SET_UPS, ids=str)


def test_win_chances_sum_to_one_for_every_viewer_and_end_as_the_outcome(set_up):
    game, states = set_up.game, positions(set_up)
    for state in [*states[::9], states[-1]]:
        view = game.view(state, None)
        standings, progress = game.standings(view), game.progress(view)
        chances = {seat: each.win_chance for seat, each in standings.items()}
        assert tuple(chances) == game.seats(state)
        assert sum(chances.values()) == pytest.approx(1)
        assert standings == game.standings(game.view(state, game.seats(state)[0]))
        if outcome := game.outcome(state):
            assert chances == {seat: outcome.share(seat) for seat in chances}
            assert {seat: each.score for seat, each in standings.items()} == outcome.scores
        assert progress.left <= progress.total
        assert (progress.left == 0) or not outcome


def test_every_seat_has_turns_and_all_viewers_agree_on_whose_turn_it_is(set_up):
    game, states, seen = set_up.game, positions(set_up), set()
    for state in states:
        seen.add(seat := seat_in_turn(game.view(state, None)))
        assert seat == seat_in_turn(game.view(state, game.seats(state)[0]))
    assert seen - {None} == set(game.seats(states[0]))


def test_analysis_ranks_every_legal_action_with_a_reason_that_uses_no_secret(set_up):
    game = set_up.game
    for state, *_ in positions_by_decision(set_up).values():
        if (seat := game.actor(state)) in game.seats(state):
            ranked = bots.analyse(game.view(state, seat), effort=12)
            assert sorted(str(each.action) for each in ranked) == sorted(
                map(str, game.legal_actions(state))
            )
            chances = [1, *[each.win_chance for each in ranked], 0]
            assert chances == sorted(chances, reverse=True)
            for each in ranked:
                assert each.reason == game.HEURISTIC.reason(state, each.action)
                assert each.reason.endswith(".")
                assert not AN_ID.search(each.reason)


@pytest.mark.parametrize("manual_chance", [False, True])
def test_a_reviews_swings_add_up_to_its_win_chances(set_up, manual_chance):
    game, start = set_up.game, set_up.new_game(seed=3, manual_chance=manual_chance)
    played = [each for each, _ in zip(playthrough(game, start, 3), range(60), strict=False)]
    review = bots.review(Record.of(start, [action for _, action, _ in played]), effort=1)
    assert len(review.win_chances) == len(played) + 1
    for index, (state, _, _) in enumerate(played):
        swings = [swing for swing in review.swings if swing.index == index]
        for seat, chance in review.win_chances[index].items():
            moved = sum(swing.changes[seat] for swing in swings)
            assert chance + moved == pytest.approx(review.win_chances[index + 1][seat], abs=1e-9)
        if game.chances(state) or len(game.legal_actions(state)) == 1:
            assert all(swing.cause == "luck" for swing in swings)
    for seat, first in review.win_chances[0].items():
        last = first + review.choices[seat] + review.luck[seat]
        assert last == pytest.approx(review.win_chances[-1][seat], abs=1e-9)
