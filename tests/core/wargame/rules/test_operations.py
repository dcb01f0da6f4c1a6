"""Activation, regrouping, movement and interception."""

import pytest

from byzantium_core import wargame

from ..manual_game import COUNTERATTACK, DECISIVE, MARGINAL, NO_EFFECT, ManualGame, with_ally


def activated(forces, id="byzantine_1", **options):
    return ManualGame(byzantine=forces, **options).do("end", f"activate {id}")


def test_a_force_rolls_one_die_for_its_operations_points():
    assert ManualGame(byzantine="thrace:F").operate("byzantine_1", 4).state.op == 4


def test_a_basileus_adds_one_to_the_roll():
    assert ManualGame(byzantine="thrace:F*").operate("byzantine_1", 4).state.op == 5


def test_a_force_acts_once_a_turn():
    game = ManualGame(byzantine="thrace:F").operate("byzantine_1").do("halt")
    assert game.refuses("activate byzantine_1") == "already_acted"
    assert "activate byzantine_1" in game.until("byzantine", "command", 701).options()


def test_a_power_activates_at_most_four_forces_a_turn():
    game = ManualGame(byzantine="thrace:F greece:F anatolia:F sirmium:F").give(
        "byzantine", "tactics"
    )
    for number in range(1, 5):
        game.operate(f"byzantine_{number}").do("halt")
    assert game.refuses("activate byzantine_5") == "activation_limit"


def test_operations_end_by_themselves_only_for_a_power_with_no_marker():
    game = ManualGame(byzantine="thrace:F*").operate("byzantine_1", 1)
    assert game.do("move greece", "move thrace").view.turn == "muslim"
    game = ManualGame(byzantine="thrace:F*").give("byzantine", "tactics").operate("byzantine_1", 1)
    assert game.do("move greece", "move thrace").options() == ["halt"]
    assert game.do("halt").options() == ["end"]


def test_a_force_may_leave_units_behind_as_a_new_force_that_can_still_act():
    game = activated("thrace:FWM*").do("leave militia", "leave warrior", "roll", "die 1", "halt")
    assert (game.force("byzantine_1"), game.force("byzantine_2")) == ("thrace:F*", "thrace:WM")
    assert "activate byzantine_2" in game.options()


def test_a_force_may_take_on_units_and_the_basileus_from_its_area():
    game = activated("thrace:F thrace:WM* greece:N").do("take warrior", "take basileus")
    assert (game.force("byzantine_1"), game.force("byzantine_2")) == ("thrace:FW*", "thrace:M")
    assert game.refuses("take nomad_horde") == "cannot_regroup"


def test_a_force_regroups_only_as_it_is_activated():
    game = ManualGame(byzantine="greece:FW thrace:M").operate("byzantine_1").do("move thrace")
    assert game.refuses("take militia") == game.refuses("leave warrior") == "wrong_decision"


def test_no_unit_or_basileus_acts_twice():
    game = ManualGame(byzantine="thrace:FW* thrace:MM").operate("byzantine_1")
    assert game.do("halt", "activate byzantine_2").options() == ["roll", "leave militia"]


def test_the_basileus_never_stands_alone():
    assert activated("thrace:FW*").refuses("leave basileus") == "cannot_regroup"
    assert activated("thrace:F thrace:M*").do("take militia").force("byzantine_1") == "thrace:FM*"


def test_a_force_cannot_leave_its_last_unit():
    assert activated("thrace:F thrace:M").refuses("leave field_army") == "cannot_regroup"


def test_each_kind_of_piece_moves_one_way_in_a_regrouping():
    game = activated("thrace:FW* thrace:MM").do("take militia", "leave warrior", "leave basileus")
    assert game.options() == ["roll", "take militia", "leave field_army"]


def test_no_kind_of_piece_that_was_taken_can_be_left_however_many_follow_it():
    game = activated("thrace:FF thrace:WNNM").do("take warrior", "take nomad_horde")
    assert game.do("take nomad_horde").options("leave") == ["leave field_army"]


def test_a_forces_units_are_listed_from_field_armies_down_to_militia():
    kinds = ("field_army", "warrior", "nomad_horde", "militia")
    assert ManualGame(byzantine="thrace:MNWF").state.forces[0].units == kinds
    game = activated("thrace:MN thrace:FW").do("take warrior", "take field_army")
    assert game.state.forces[0].units == kinds


def test_a_move_costs_one_and_goes_to_a_bordering_area():
    game = ManualGame(byzantine="thrace:F").operate("byzantine_1", 2)
    assert game.targets("move") == {"sirmium", "greece", "anatolia"}
    assert game.refuses("move syria") == "not_adjacent"
    assert (game.do("move greece").force("byzantine_1"), game.state.op) == ("greece:F", 1)


@pytest.mark.parametrize(
    ("here", "there"),
    [("sirmium", "magyars"), ("magyars", "sirmium"), ("anatolia", "armenia"), ("syria", "arabia")],
)
def test_crossing_the_danube_or_entering_mountains_or_desert_costs_one_more(here, there):
    assert (
        ManualGame(byzantine=f"{here}:F").operate("byzantine_1").do(f"move {there}").state.op == 4
    )
    short = ManualGame(byzantine=f"{here}:F").operate("byzantine_1", 1)
    assert short.refuses(f"move {there}") == "not_enough_op"


def test_leaving_mountains_costs_nothing_more():
    assert (
        ManualGame(byzantine="armenia:F").operate("byzantine_1").do("move anatolia").state.op == 5
    )


def test_a_force_sails_from_its_powers_port_to_any_coast_of_that_sea_for_three():
    game = ManualGame(byzantine="thrace:F").operate("byzantine_1", 4)
    assert game.targets("sail") == {"greece", "anatolia", "crete"}
    assert (game.do("sail crete").force("byzantine_1"), game.state.op) == ("crete:F", 1)
    assert (
        ManualGame(byzantine="thrace:F").operate("byzantine_1", 2).refuses("sail crete")
        == "not_enough_op"
    )


def test_the_last_three_operations_points_pay_for_a_voyage():
    game = ManualGame(byzantine="thrace:F").operate("byzantine_1", 3)
    assert game.do("sail crete").force("byzantine_1") == "crete:F"


@pytest.mark.parametrize("area", ["greece", "syria"])
def test_no_force_sails_without_a_port_or_from_anothers(area):
    assert (
        ManualGame(byzantine=f"{area}:F").operate("byzantine_1").refuses("sail crete") == "no_port"
    )


@pytest.mark.parametrize("power", ["byzantine", "frank"])
def test_only_its_owner_enters_a_home_box(power):
    game = ManualGame(3, muslim="syria:F", **{power: "syria:F"})
    assert game.operate(f"{power}_1").refuses("move caliphate") == "home_box"
    assert "move caliphate" in game.operate("muslim_1").options()


def test_a_force_has_no_stacking_limit_but_a_power_has_two_loyal_forces_to_an_area():
    game = ManualGame(byzantine="greece:F thrace:FFFFFFFFFF thrace:M anatolia:M anatolia:M!")
    assert game.operate("byzantine_1").refuses("move thrace") == "area_full"
    assert "move anatolia" in game.operate("byzantine_2").options()


def entering(players=2, **forces):
    game = ManualGame(players, byzantine="anatolia:FF", **forces)
    return game.operate("byzantine_1").do("move syria")


@pytest.mark.parametrize("face", range(1, 7))
def test_interception_succeeds_on_one_to_three(face):
    game = entering(muslim="syria:F")
    assert game.actor == "muslim"
    game.do("intercept muslim_1", f"die {face}")
    assert game.decision == ("table" if face <= 3 else "operate")


def test_each_hostile_power_tries_with_one_force_in_order_of_play():
    game = entering(3, frank="syria:F", muslim="syria:F syria:W arabia:F")
    assert game.options() == ["intercept muslim_1", "intercept muslim_2", "pass"]
    assert game.do("intercept muslim_2", "die 6").actor == "frank"
    assert game.do("pass").actor == "byzantine"


def test_an_interception_is_one_free_attack_and_a_surviving_mover_goes_on():
    game = entering(muslim="syria:F").do("intercept muslim_1", "die 1")
    game.do("attack byzantine_1 assault", MARGINAL)
    assert (game.force("byzantine_1"), game.state.op) == ("syria:F", 5)
    assert "move arabia" in game.options()
    assert "activate muslim_1" in game.until("muslim", "command").options()


def test_a_destroyed_mover_is_not_intercepted_again():
    game = entering(3, muslim="syria:F", frank="syria:F").do("intercept muslim_1", "die 1")
    game.do("attack byzantine_1 engagement", DECISIVE, "draw revolt")
    assert (game.actor, game.decision, game.state.op) == ("byzantine", "command", 0)


def test_an_intercepted_force_can_counterattack():
    game = entering(muslim="syria:F").do("intercept muslim_1", "die 1")
    game.do("attack byzantine_1 engagement", COUNTERATTACK, "attack muslim_1 raid", NO_EFFECT)
    assert [event.kind for event in game.happened(wargame.AttackAnnounced)] == [
        "interception",
        "counterattack",
    ]


def test_neutrals_rebels_and_allies_do_not_intercept():
    game = with_ally(
        ManualGame(byzantine="anatolia:F", muslim="syria:F!", frank="syria:F", khazar="syria:F")
    )
    assert game.operate("byzantine_1").do("move syria").decision == "operate"


def test_a_landing_can_be_intercepted():
    game = ManualGame(byzantine="thrace:F", muslim="greece:F").operate("byzantine_1")
    assert game.do("sail greece").decision == "intercept"
