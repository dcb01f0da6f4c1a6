"""Written by `python -m fitting.win_chances fit wargame`."""

from typing import Final

from ..._play.standings import WinModel

MODEL: Final = WinModel(
    times=(0, 1, 3, 10),
    weights={
        "allied_units": (0.05, 0.05, 0.214, 0.396),
        "allies": (0.268, 0.331, 0.539, 0.569),
        "byzantine": (-0.153, -0.115, -0.066, -0.287),
        "frank": (0.116, 0.103, -0.107, -0.122),
        "khazar": (-0.13, -0.188, -0.432, -0.809),
        "muslim": (0.166, 0.2, 0.605, 1.218),
        "projected_score": (1.879, 1.915, 1.105, 0.5),
        "rise_in_par": (0.05, 0.05, 0.39, 0.365),
        "spare_units": (0.708, 0.65, 0.289, 0.202),
        "tempo": (0, 0, 0, 0),
        "tempo_by_size": (0, 0, 0, 0),
        "threat_to_capital": (0.802, 0.842, 0.863, 0.922),
    },
)
