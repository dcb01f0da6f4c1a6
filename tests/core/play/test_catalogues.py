"""A catalogue has all that a frontend needs to draw what `render_svg` draws."""

from itertools import pairwise

import pytest
from attrs import evolve

from byzantium_core import GAMES, battle, wargame


def is_at_sea(coastline, x, y):
    """The even-odd rule, with a ray to the left."""
    crossings = 0
    for ring in coastline:
        points = list(zip(ring[::2], ring[1::2], strict=True))
        for (x1, y1), (x2, y2) in pairwise([*points, points[0]]):
            crossings += (y1 > y) != (y2 > y) and x1 + (x2 - x1) * (y - y1) / (y2 - y1) < x
    return crossings % 2 == 1


def test_the_coastline_is_in_the_coordinates_of_each_map():
    board, war = battle.catalogue(), wargame.catalogue()
    tiles = {tile.id: (tile.x, tile.y) for tile in board.board.tiles}
    assert is_at_sea(board.coastline, *tiles["navy_west"])
    assert not is_at_sea(board.coastline, *tiles["ancyra"])
    assert all(is_at_sea(war.coastline, sea.x, sea.y) for sea in war.edition.seas)
    assert not any(is_at_sea(war.coastline, a.x, a.y) for a in war.areas if not a.coasts)


def test_a_map_without_a_backdrop_has_no_coastline():
    board = evolve(battle.catalogue().board, id="plain", backdrop=None)
    edition = evolve(wargame.catalogue().edition, id="plain", backdrop=None)
    assert battle.catalogue(battle.new_game(battle.SEATS, board=board)).coastline == ()
    assert wargame.catalogue(edition=edition).coastline == ()


@pytest.mark.parametrize(("id", "sides"), [("battle", "characters"), ("wargame", "power_info")])
def test_each_side_has_the_name_and_colour_of_the_drawing(id, sides):
    game = GAMES[id]
    catalogue = game.catalogue()
    svg = game.render_svg(game.view(game.new_game(game.SEATS, seed=1), None))
    assert {side.id for side in getattr(catalogue, sides)} == set(game.SEATS)
    for side in getattr(catalogue, sides):
        assert f">{side.name}<" in svg
        assert f'fill="{catalogue.shades[side.colour].fill}"' in svg


def test_every_unit_table_and_result_of_the_edition_has_a_name():
    catalogue = wargame.catalogue()
    results = {face for table in catalogue.tables.values() for column in table for face in column}
    assert {result.id for result in catalogue.results} == results
    assert set(catalogue.table_names) == set(catalogue.tables)
    assert [(unit.id, unit.plural) for unit in catalogue.units] == [
        ("field_army", "Field Armies"),
        ("warrior", "Warriors"),
        ("nomad_horde", "Nomad Hordes"),
        ("militia", "Militia"),
    ]
