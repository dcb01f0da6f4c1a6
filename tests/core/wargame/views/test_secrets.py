"""Hands, the cup and sealed bids stay secret."""

import random
from itertools import islice

import attrs
import pytest

from byzantium_core import IllegalAction, dump, dumps, load, wargame
from tests.core.conformance.playing import playthrough

from ..manual_game import MARGINAL, POWERS, ManualGame, with_ally

EVENTS = {"plague", "usurper", "windfall", "peace"}


def twin_of(state, seat, rng):
    """The same position, with every secret that `seat` does not know dealt again."""
    saved = dump(state)
    hidden = [each for each in saved["powers"] if each["seat"] != seat]
    pool = [marker for each in hidden for marker in each["markers"]]
    for marker in sorted(set(saved["cup"]) - EVENTS):
        pool += [marker] * saved["cup"].pop(marker)
    rng.shuffle(pool)
    for each in hidden:
        each["markers"] = sorted(pool.pop() for _ in each["markers"])
    saved["cup"] |= {marker: pool.count(marker) for marker in pool}
    for each in hidden:
        if each["power"] in saved["bids"] and saved["stack"][0]["kind"] != "tiebreak":
            saved["bids"][each["power"]] = rng.randint(0, each["treasury"])
    return load(saved, wargame.State)


def known_to(seat, state, events=()):
    """All that a host would send to a seat, and what it would hear back on a wrong move."""
    view, events = wargame.view(state, seat), wargame.redact(events, seat)
    known = [view, wargame.render_text(view), wargame.actor(state), events]
    known += [wargame.describe(state, event) for event in events]
    if seat and wargame.actor(state) == seat:
        legal = wargame.legal_actions(state)
        known += [legal, [wargame.label(state, action) for action in legal[:12]]]
        for action in map(wargame.parse_action, ["buy", "play ambush", "play revolt", "bid 99"]):
            if action not in legal:
                with pytest.raises(IllegalAction) as refusal:
                    wargame.apply(state, action)
                known.append((refusal.value.code, str(refusal.value)))
    return known


@pytest.mark.parametrize("players", [2, 3, 4])
def test_states_that_differ_only_in_anothers_secrets_look_and_play_the_same(players):
    rules = attrs.evolve(wargame.Rules.sariego(players), years=8)
    start = wargame.new_game(POWERS[:players], scenario=players, rules=rules, manual_chance=True)
    rng, differed = random.Random(players), 0
    for state, action, step in islice(playthrough(wargame, start, players), 450):
        seat = rng.choice([*wargame.seats(state), None])
        twin = twin_of(state, seat, rng)
        differed += twin != state
        assert known_to(seat, twin) == known_to(seat, state)
        opens_bids = any(isinstance(event, wargame.BidsOpened) for event in step.events)
        if action in wargame.legal_actions(twin) and not opens_bids:
            assert known_to(seat, *wargame.apply(twin, action)) == known_to(seat, *step)
    assert differed > 150


@pytest.mark.parametrize("seat", ["muslim", None])
def test_which_marker_another_seat_draws_cannot_be_told(seat):
    tables = [ManualGame().do("buy", f"draw {marker}") for marker in ("revolt", "tactics")]
    first, second = (known_to(seat, game.state, game.events) for game in tables)
    assert first == second
    assert "The Byzantine pays 3 Treasury Points and draws a marker." in first
    own = known_to("byzantine", tables[0].state, tables[0].events)
    assert "The Byzantine pays 3 Treasury Points and draws Revolt." in own


@pytest.mark.parametrize(
    ("treasury", "low", "high"),
    [(20, "bid 0", "bid 20"), (500, "bid_hundreds 0,bid 3", "bid_hundreds 5,bid 0")],
)
@pytest.mark.parametrize("seat", ["muslim", None])
def test_a_sealed_bid_cannot_be_told_at_any_step(seat, treasury, low, high):
    tables = [ManualGame(limited_alliance=True, treasury=treasury) for _ in range(2)]
    for pair in zip(low.split(","), high.split(","), strict=True):
        first, second = (game.do(bid) for game, bid in zip(tables, pair, strict=True))
        assert known_to(seat, first.state, first.events) == known_to(
            seat, second.state, second.events
        )
    assert wargame.view(second.state, "byzantine").bids == {"byzantine": treasury}


def test_an_event_is_shown_to_all_as_it_is_drawn():
    game = ManualGame().do("buy", "draw plague")
    assert wargame.redact(game.events, None) == tuple(game.events)


def test_a_player_sees_its_allys_markers():
    game = with_ally(ManualGame()).until("frank").do("buy", "draw revolt")
    for seat, hand in [("byzantine", ("revolt",)), ("muslim", None)]:
        frank = wargame.view(game.state, seat).powers[2]
        assert (frank.hand_size, frank.markers) == (1, hand)
        assert wargame.redact(game.events, seat)[0].marker == (hand and "revolt")


def test_a_forfeited_hand_is_never_shown():
    game = ManualGame(byzantine="syria:F", muslim="syria:M*").give("muslim", "treachery")
    game.operate("byzantine_1").do("attack muslim_1 raid", MARGINAL)
    assert game.happened(wargame.MarkersReturned)
    assert "treachery" not in dumps((game.view.used, game.view.powers, game.events))


def test_a_sample_deals_the_unknown_markers_and_bids_afresh():
    seen = wargame.view(ManualGame().give("muslim", "revolt").state, "byzantine")
    hands = {wargame.sample(seen, seed).powers[1].markers for seed in range(60)}
    assert {marker for (marker,) in hands} == set(ManualGame().state.cup) - EVENTS
    seen = wargame.view(ManualGame(limited_alliance=True, treasury=3).do("bid 2").state, "muslim")
    assert {wargame.sample(seen, seed).bids["byzantine"] for seed in range(40)} == {0, 1, 2, 3}
