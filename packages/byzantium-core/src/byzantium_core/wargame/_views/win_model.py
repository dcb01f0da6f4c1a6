"""Written by `python -m fitting.win_chances fit wargame`."""

from typing import Final

from ..._play.standings import WinModel

MODEL: Final = WinModel(
    times=(0, 1, 3, 10),
    weights={
        "allied_units": (0.295, 0.05, 0.142, 0.406),
        "allies": (1.142, 0.819, 0.687, 0.8),
        "byzantine": (-0.089, -0.104, -0.133, -0.325),
        "frank": (0.08, 0.081, -0.113, -0.111),
        "khazar": (-0.295, -0.324, -0.482, -0.812),
        "muslim": (0.304, 0.347, 0.728, 1.248),
        "projected_score": (2.174, 2.058, 1.15, 0.51),
        "rise_in_par": (0.199, 0.508, 0.544, 0.387),
        "spare_units": (0.401, 0.408, 0.161, 0.153),
        "tempo": (0.306, 0.097, 0.288, 0.257),
        "tempo_by_size": (0.229, 0.28, 0.064, 0.0),
        "threat_to_capital": (0.843, 0.885, 0.819, 0.812),
    },
)
