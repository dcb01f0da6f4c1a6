import pytest

from byzantium_core._base.percent import percent


@pytest.mark.parametrize(
    ("chance", "whole", "tenths"),
    [
        (0, "0%", "0.0%"),
        (1e-12, "<1%", "<0.1%"),
        (0.004, "<1%", "0.4%"),
        (0.372, "37%", "37.2%"),
        (0.996, ">99%", "99.6%"),
        (1 - 1e-12, ">99%", ">99.9%"),
        (1, "100%", "100.0%"),
    ],
)
def test_only_a_certainty_is_shown_as_none_or_all(chance, whole, tenths):
    assert (percent(chance), percent(chance, 1)) == (whole, tenths)
