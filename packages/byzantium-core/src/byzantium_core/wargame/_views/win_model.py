"""Written by `python -m scripts.fit_win_chances fit wargame`."""

from typing import Final

from ..._play.standings import WinModel

MODEL: Final = WinModel(
    times=(0, 1, 3, 10),
    weights={
        "allied_units": (0.029, 0.0, 0.077, 0.529),
        "allies": (0.379, 0.385, 0.495, 0.72),
        "byzantine": (-0.015, -0.008, -0.352, -1.048),
        "capital": (0.417, 0.431, 0.438, 0.431),
        "frank": (0.412, 0.425, 0.449, 0.486),
        "holdings": (0.0, 0.009, 0.111, 0.294),
        "invasions": (0.031, 0.024, 0.044, 0.068),
        "khazar": (0.133, 0.122, 0.308, 0.482),
        "massed_units": (0.0, 0.0, 0.0, 0.0),
        "muslim": (-0.53, -0.54, -0.405, 0.079),
        "projected_score": (1.866, 1.92, 1.586, 0.339),
        "units": (0.178, 0.195, 0.376, 0.341),
    },
)
