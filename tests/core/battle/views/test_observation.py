import pytest

from byzantium_core import battle

from ..table import arrange, draw, land, play

TILES, CITIES = 19, 4


def test_an_observation_is_laid_out_as_documented_with_the_viewer_first():
    state = arrange(armies=4, gold=1, ability_used=True, owners={"smyrna": "al_sadin"})
    state = play(land(draw(state, "plague"), "navy_west"), "capture antioch", "roll", "die 3")
    numbers = list(battle.observe(battle.view(state, "al_sadin")))

    def one_hot(place, size):
        return [float(each == place) for each in range(size)]

    assert numbers == pytest.approx(
        [
            *(*one_hot(8, TILES), 0, 0, 1, 1, *one_hot(1, 4), 0, 0, 0, 0, 1, 1),
            *(*one_hot(12, TILES), *[0] * CITIES, *one_hot(0, 4), 4 / 16, 1 / 10, 1, 0, 0, 0),
            *one_hot(2, 14),
            *one_hot(3, 7),
            *(12 / 16, 9 / 10, 1, 1, 1, 3 / 4, 1),
            *(0, 0, 0, 0, 0, 1 / 4, 0),
            *(0, 1, 1, 6 / 20_000),
        ]
    )
