"""Written by `python -m fitting.win_chances fit battle`."""

from typing import Final

from ..._play.standings import WinModel

MODEL: Final = WinModel(
    times=(0, 2, 6, 20),
    weights={
        "al_sadin_ability": (0.238, 0.38, 0.715, 0.942),
        "armies": (0.539, 0.365, 0.638, 0.814),
        "can_take_capital": (0.856, 0.783, 0.541, 0.518),
        "capital_points": (1.225, 0.922, 0.674, 0.326),
        "cities": (1.353, 1.269, 1.199, 0.757),
        "demetrios_ability": (0.424, 0.535, 0.684, 0.605),
        "freydis_ability": (0.352, 0.211, 0.05, 0.101),
        "gold": (0.052, 0.474, 0.781, 0.778),
        "jean_pierre_ability": (0.05, 0.062, 0.229, 0.282),
        "rolls_soon": (0.05, 0.057, 0.107, 0.074),
        "shield": (0.398, 0.291, 0.35, 0.209),
    },
)
