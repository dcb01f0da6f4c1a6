"""Written by `python -m scripts.fit_win_chances fit battle`."""

from typing import Final

from ..._play.standings import WinModel

MODEL: Final = WinModel(
    times=(0, 2, 6, 20),
    weights={
        "al_sadin_ability": (0.23, 0.371, 0.706, 0.93),
        "armies": (0.539, 0.364, 0.635, 0.811),
        "can_take_capital": (0.856, 0.783, 0.539, 0.516),
        "capital_points": (1.223, 0.923, 0.676, 0.328),
        "cities": (1.353, 1.269, 1.198, 0.755),
        "demetrios_ability": (0.417, 0.529, 0.68, 0.599),
        "freydis_ability": (0.338, 0.192, 0.004, 0.082),
        "gold": (0.052, 0.473, 0.781, 0.778),
        "jean_pierre_ability": (0.0, 0.044, 0.219, 0.272),
        "rolls_soon": (0.0, 0.051, 0.107, 0.075),
        "shield": (0.396, 0.29, 0.348, 0.206),
    },
)
