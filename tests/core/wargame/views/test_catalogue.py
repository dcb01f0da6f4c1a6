from byzantium_core import wargame

PLAYERS = ["byzantine", "muslim"]


def test_buda_stands_in_two_areas_under_its_switch():
    state = wargame.new_game(PLAYERS, seed=1, rules=wargame.Rules(buda=True))
    assert wargame.catalogue().city_areas["buda"] == ("magyars",)
    assert wargame.catalogue(state).city_areas["buda"] == ("magyars", "sirmium")


def test_home_areas_are_listed_and_drawn_with_those_that_colonies_add():
    rules = wargame.Rules(colonies=True, home_areas=True)
    state = wargame.position(
        PLAYERS, seed=1, rules=rules, control={"syria": "byzantine"}, colonies=["syria"]
    )
    view = wargame.view(state, None)
    homes = wargame.catalogue(view).home_areas
    assert (homes["thrace"], homes["syria"]) == (("byzantine",), ("byzantine", "muslim"))
    assert "a Byzantine Home Area, a Muslim Home Area" in wargame.render_svg(view)
    assert not wargame.catalogue(wargame.new_game(PLAYERS, seed=1)).home_areas


def test_the_variant_lists_its_seven_parts_and_who_can_use_them():
    parts = {part.name: part for part in wargame.catalogue().variant}
    assert len(parts) == 7
    assert (parts["limited_alliance"].players, parts["buda"].players) == ((2,), (2, 3, 4))
    assert parts["home_areas"].needs == ("colonies",)
