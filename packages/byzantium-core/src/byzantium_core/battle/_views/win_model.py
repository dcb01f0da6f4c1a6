"""Written by `python -m scripts.fit_win_chances fit battle`."""

from typing import Final

from ..._play.standings import WinModel

MODEL: Final = WinModel(
    times=(0, 2, 6, 20),
    weights={
        "al_sadin_ability": (0.232, 0.374, 0.708, 0.931),
        "armies": (0.539, 0.365, 0.638, 0.814),
        "can_take_capital": (0.856, 0.782, 0.54, 0.517),
        "capital_points": (1.223, 0.922, 0.676, 0.328),
        "cities": (1.353, 1.269, 1.198, 0.756),
        "demetrios_ability": (0.416, 0.527, 0.675, 0.594),
        "freydis_ability": (0.338, 0.192, 0.005, 0.084),
        "gold": (0.052, 0.474, 0.781, 0.777),
        "jean_pierre_ability": (0.0, 0.044, 0.219, 0.272),
        "rolls_soon": (0.0, 0.05, 0.106, 0.074),
        "shield": (0.396, 0.29, 0.348, 0.206),
    },
)
