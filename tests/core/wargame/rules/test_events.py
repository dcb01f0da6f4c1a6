"""What `apply` reports of each rule, field by field."""

import pytest

from byzantium_core import Outcome, wargame

from ..manual_game import DECISIVE, MARGINAL, ManualGame, with_ally


def test_a_year_opens_with_the_first_turns_score_income_and_upkeep():
    assert ManualGame().until("muslim", "command").do("end").events == [
        wargame.YearStarted(701),
        wargame.TurnStarted("byzantine", "byzantine"),
        wargame.Scored("byzantine", 10, 20),
        wargame.IncomeCollected("byzantine", 14),
        wargame.UpkeepPaid("byzantine", 1),
    ]


def test_the_last_event_is_the_outcome():
    result = Outcome(("byzantine",), {"byzantine": 20, "muslim": 6}, "years")
    assert ManualGame(years=1).finish().events[-1] == wargame.GameEnded(result)


def test_an_auction_reports_each_bid_and_die_and_both_alliances():
    game = ManualGame(limited_alliance=True)
    assert game.do("bid 2", "bid 2", "die 3", "die 5", "choose frank").events[:8] == [
        wargame.BidSealed("byzantine", 2),
        wargame.BidSealed("muslim", 2),
        wargame.BidsOpened({"byzantine": 2, "muslim": 2}),
        wargame.TiebreakRolled("byzantine", 3),
        wargame.TiebreakRolled("muslim", 5, winner="muslim", paid=2),
        wargame.Allied("frank", "muslim", "auction"),
        wargame.Allied("khazar", "byzantine", "auction"),
        wargame.YearStarted(700),
    ]


@pytest.mark.parametrize(("answer", "accepted"), [("accept", True), ("decline", False)])
def test_diplomacy_reports_the_offer_and_its_answer(answer, accepted):
    assert ManualGame(3).do("offer frank 2", answer).events == [
        wargame.TruceOffered("byzantine", "frank", 2),
        wargame.TruceAnswered("frank", "byzantine", accepted),
    ]


def test_spending_reports_what_was_bought():
    game = ManualGame(colonies=True)
    assert game.do("recruit warrior", "place greece", "colony thrace").events == [
        wargame.Recruited("byzantine_2", "greece", "warrior"),
        wargame.ColonyBuilt("byzantine", "thrace"),
    ]


def test_an_allys_turn_and_draw_name_the_player_who_decides():
    game = with_ally(ManualGame()).until("frank")
    assert game.happened(wargame.TurnStarted)[-1] == wargame.TurnStarted("frank", "byzantine")
    drawn = wargame.MarkerDrawn("frank", "byzantine", "revolt", paid=3)
    assert game.do("buy", "draw revolt").events == [drawn]


def test_an_activation_reports_its_regrouping_its_roll_and_each_move():
    game = ManualGame(byzantine="thrace:FW*").do("end")
    game.do("activate byzantine_1", "leave warrior", "roll", "die 5", "sail greece", "move thrace")
    assert game.events == [
        wargame.Activated("byzantine_1", "thrace"),
        wargame.Regrouped("warrior", "byzantine_1", "byzantine_2"),
        wargame.OpRolled("byzantine_1", 5, 6),
        wargame.Moved("byzantine_1", "thrace", "greece", by_sea=True),
        wargame.Moved("byzantine_1", "greece", "thrace", by_sea=False),
    ]


@pytest.mark.parametrize("piece", ["basileus", "militia"])
def test_a_basileus_is_reported_to_change_forces_once_and_before_his_last_unit(piece):
    game = ManualGame(byzantine="thrace:F thrace:M*").do("end", "activate byzantine_1")
    assert game.do(f"take {piece}").events == [
        wargame.Regrouped(each, "byzantine_2", "byzantine_1")
        for each in dict.fromkeys(["basileus", piece])
    ]


@pytest.mark.parametrize(("face", "success"), [(3, True), (4, False)])
def test_an_interception_reports_its_roll(face, success):
    game = ManualGame(byzantine="anatolia:F", muslim="syria:F").operate("byzantine_1")
    game.do("move syria", "intercept muslim_1")
    rolled = wargame.InterceptionRolled("muslim_1", "byzantine_1", face, success)
    assert game.do(f"die {face}").events == [rolled]


def test_an_attack_reports_its_table_roll_losses_and_loot():
    game = ManualGame(byzantine="syria:FF", muslim="syria:FWM").operate("byzantine_1")
    assert game.do("attack muslim_1 raid", MARGINAL).events == [
        wargame.AttackAnnounced("byzantine_1", "muslim_1", "syria", "attack", "raid"),
        wargame.CombatRolled("byzantine_1", "muslim_1", "raid", 2, 5, "marginal"),
        wargame.UnitsLost("muslim_1", "syria", ("militia", "warrior"), eliminated=False),
        wargame.Looted("byzantine", "muslim"),
    ]


def test_a_lost_basileus_is_reported_with_his_forfeited_hand_and_later_his_successor():
    game = ManualGame(byzantine="syria:F", muslim="syria:M* arabia:F")
    game.give("muslim", "revolt", "tactics").operate("byzantine_1")
    assert game.do("attack muslim_1 engagement", MARGINAL).events[2:] == [
        wargame.UnitsLost("muslim_1", "syria", ("militia",), eliminated=True),
        wargame.BasileusLost("muslim"),
        wargame.MarkersReturned("muslim", 2),
    ]
    game.until("muslim").do("end", "crown muslim_2")
    assert game.events == [wargame.BasileusCrowned("muslim", "muslim_2")]


def test_a_siege_reports_its_total_against_the_rating_and_the_control_lost():
    game = ManualGame(byzantine="syria:FFF").operate("byzantine_1")
    assert game.do("besiege antioch", "die 4", "besiege antioch", "die 5").events == [
        wargame.SiegeAnnounced("byzantine_1", "antioch"),
        wargame.SiegeRolled("byzantine", "antioch", 4, 5, 6, taken=False, holder="muslim"),
        wargame.SiegeAnnounced("byzantine_1", "antioch"),
        wargame.SiegeRolled("byzantine", "antioch", 5, 6, 6, taken=True, holder="muslim"),
        wargame.ControlChanged("syria", None, "muslim"),
    ]


def test_a_conquest_reports_both_holders_and_the_colony_lost():
    game = (
        ManualGame(colonies=True, muslim="greece:F").do("colony greece").until("muslim", "command")
    )
    assert game.do("end").events[:2] == [
        wargame.ControlChanged("greece", "muslim", "byzantine"),
        wargame.ColonyLost("byzantine", "greece"),
    ]


def test_an_alliance_reports_what_brought_it_about():
    assert with_ally(ManualGame()).events == [
        wargame.MarkerPlayed("byzantine", "alliance"),
        wargame.Allied("frank", "byzantine", "marker"),
    ]
    game = ManualGame(byzantine="magyars:F").operate("byzantine_1").do("besiege buda", "die 1")
    assert game.events[-1] == wargame.Allied("khazar", "muslim", "provoked")


def test_a_limited_allys_defeat_is_reported_as_the_cause_of_its_neutrality():
    game = ManualGame(limited_alliance=True, muslim="armenia:F", frank="armenia:M")
    game.do("bid 1", "bid 0", "choose frank").operate("muslim_1")
    game.do("attack frank_1 engagement", DECISIVE)
    assert game.events[-1] == wargame.WentNeutral("frank", "defeat")


def test_a_revolt_reports_whose_rebels_rose_and_where():
    game = ManualGame().give("byzantine", "revolt").do("play revolt")
    assert game.do("place arabia").events == [wargame.RebelsRose("muslim", "arabia")]


def test_a_conversion_reports_the_units_won_and_a_marker_lifted_from_the_last_of_them():
    game = ManualGame(new_stratagems=True, byzantine="syria:FF", muslim="syria:WM")
    game.give("byzantine", "conversion", "vacillating_force")
    game.do("play vacillating_force", "choose muslim", "target muslim_1").operate("byzantine_1")
    assert game.do("play conversion", "target muslim_1").do("die 4").events == [
        wargame.ConversionRolled("byzantine_1", "muslim_1", 4, ("militia", "warrior")),
        wargame.MarkerRemoved("muslim_1", "vacillating_force"),
    ]


def test_a_marker_is_reported_as_it_is_put_on_a_force():
    game = ManualGame(new_stratagems=True, muslim="syria:F").give("muslim", "leadership")
    game.until("muslim", "turn_start").do("play leadership", "target muslim_1")
    assert game.events[1] == wargame.MarkerPlaced("muslim_1", "leadership")


def test_treasury_graft_reports_the_die_and_what_was_really_lost():
    game = (
        ManualGame(new_stratagems=True)
        .give("byzantine", "treasury_graft")
        .set("muslim", treasury=2)
    )
    game.do("play treasury_graft", "choose muslim", "die 5")
    assert game.events[1:] == [wargame.TreasuryRolled("muslim", "treasury_graft", 5, -2)]


@pytest.mark.parametrize(
    ("marker", "dice", "effect"),
    [
        ("plague", [], wargame.UnitsLost("byzantine_1", "thrace", ("warrior",), eliminated=False)),
        ("usurper", [], wargame.Rebelled("byzantine_1", "thrace", ("warrior",))),
        ("windfall", ["die 4"], wargame.TreasuryRolled("byzantine", "windfall", 4, 4)),
        ("peace", [], wargame.WentNeutral("frank", "peace")),
    ],
)
def test_an_event_marker_is_reported_as_drawn_and_played_and_then_its_effect(marker, dice, effect):
    game = with_ally(ManualGame(byzantine="thrace:FW*"))
    assert game.do("buy", f"draw {marker}", *dice).events == [
        wargame.MarkerDrawn("byzantine", "byzantine", marker, paid=3),
        wargame.MarkerPlayed("byzantine", marker),
        effect,
    ]
