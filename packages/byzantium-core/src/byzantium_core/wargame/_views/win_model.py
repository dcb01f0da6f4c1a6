"""Written by `python -m scripts.fit_win_chances fit wargame`."""

from typing import Final

from ..._play.standings import WinModel

MODEL: Final = WinModel(
    times=(0, 1, 3, 10),
    weights={
        "allied_units": (0.05, 0.05, 0.185, 0.546),
        "allies": (0.368, 0.413, 0.521, 0.785),
        "byzantine": (-0.298, -0.155, -0.086, -0.831),
        "frank": (0.329, 0.273, 0.062, -0.112),
        "holdings": (0.05, 0.05, 0.05, 0.097),
        "khazar": (0.262, 0.195, 0.072, -0.136),
        "muslim": (-0.292, -0.312, -0.048, 1.078),
        "projected_score": (1.695, 1.663, 0.749, 0.5),
        "threat_to_capital": (0.745, 0.783, 0.698, 0.546),
        "units": (0.05, 0.055, 0.269, 0.085),
    },
)
