"""Written by `python -m fitting.win_chances fit wargame`."""

from typing import Final

from ..._play.standings import WinModel

MODEL: Final = WinModel(
    times=(0, 1, 3, 10),
    weights={
        "allied_units": (0.32, 0.114, 0.09, 0.447),
        "allies": (1.328, 0.881, 0.807, 0.665),
        "byzantine": (-0.073, -0.093, -0.1, -0.302),
        "frank": (0.092, 0.081, -0.12, -0.117),
        "khazar": (-0.343, -0.344, -0.492, -0.818),
        "muslim": (0.324, 0.356, 0.712, 1.237),
        "projected_score": (2.129, 2.079, 1.122, 0.512),
        "rise_in_par": (0.05, 0.616, 0.488, 0.41),
        "spare_units": (0.434, 0.44, 0.206, 0.196),
        "tempo": (0.294, 0.02, 0.305, 0.211),
        "tempo_by_size": (0.308, 0.288, 0.059, 0.0),
        "threat_to_capital": (0.785, 0.826, 0.808, 0.831),
    },
)
