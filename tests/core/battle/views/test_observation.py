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


def test_the_slices_name_every_number():
    state = arrange(armies=4, gold=1, ability_used=True, owners={"smyrna": "al_sadin"})
    state = play(state, "roll", "die 3")
    numbers, slices = (
        battle.observe(battle.view(state, "al_sadin")),
        battle.observation_slices(state),
    )
    assert [number for part in slices.values() for number in numbers[part]] == list(numbers)
    found = {
        name: {place: round(number, 5) for place, number in enumerate(numbers[part]) if number}
        for name, part in slices.items()
    }
    assert {name: part for name, part in found.items() if part} == {
        "player_0.tile": {9: 1}, "player_0.cities": {2: 1}, "player_0.character": {1: 1},
        "player_1.tile": {0: 1}, "player_1.character": {0: 1}, "player_1.armies": {0: 0.25},
        "player_1.gold": {0: 0.1}, "player_1.ability_used": {0: 1}, "player_1.turn": {0: 1},
        "player_1.actor": {0: 1}, "phase": {2: 1}, "steps": {3: 1},
        "deck": {0: 0.75, 1: 0.9, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1}, "navies": {0: 1, 1: 1},
        "rolled": {0: 1}, "decisions": {0: 0.00005},
    }  # fmt: skip
