import attrs
import pytest

from byzantium_core._base.draft import builder


@attrs.frozen
class Pawn:
    tile: str
    gold: int = 0
    cards: tuple[str, ...] = ()


def test_the_faster_constructor_takes_the_same_arguments_and_defaults():
    build = builder(Pawn)
    assert build("athens") == Pawn("athens")
    assert build("athens", cards=("army",)) == Pawn("athens", 0, ("army",))
    with pytest.raises(TypeError, match="tile"):
        build()
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        build("athens").gold = 1


@pytest.mark.parametrize("option", [{"factory": tuple}, {"converter": tuple}])
def test_the_faster_constructor_refuses_a_class_that_it_would_build_wrongly(option):
    with pytest.raises(AssertionError):
        builder(attrs.make_class("Hand", {"cards": attrs.field(**option)}, frozen=True))
