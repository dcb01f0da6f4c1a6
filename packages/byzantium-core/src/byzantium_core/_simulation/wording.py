"""The results of studies as text, the same in the terminal and on the page."""

from typing import Final

from .._base.percent import percent
from ._differences import MIN_CHANGED, Comparison, Difference
from ._study import Study, WinRate

DIFFERENCE_HEADINGS: Final = ("Measure", "From", "To", "Change", "Interval", "More than luck?")


def interval(wins: WinRate) -> str:
    return f"{percent(wins.low, 1)} to {percent(wins.high, 1)}"


def ends(study: Study) -> str:
    return ", ".join(f"{reason} {count:,}" for reason, count in study.end_reasons.items())


def overview(comparison: Comparison) -> list[list[str]]:
    """A row of headings, then a row for each set-up."""
    seats = list(comparison.studies[comparison.baseline].win_rate_by_seat)
    rows = [["Set-up", *seats, "Median turns", "Ends"]]
    for label, study in comparison.studies.items():
        rates = [percent(study.win_rate_by_seat[seat].rate, 1) for seat in seats]
        rows.append([label, *rates, f"{study.median_length:g}", ends(study)])
    return rows


def measure(each: Difference) -> str:
    return {"seat": each.name, "bot": f"{each.name} (bot)", "length": "mean turns"}[each.measure]


def difference(each: Difference) -> list[str]:
    """The cells under `DIFFERENCE_HEADINGS`. A change in wins is in percentage points."""
    scale, unit = (1, "") if each.measure == "length" else (100, "%")
    if each.significant:
        verdict = "yes"
    elif each.games_needed:
        verdict = f"try {each.games_needed:,} games"
    else:
        verdict = "no change seen"
    return [
        measure(each),
        f"{each.baseline * scale:.1f}{unit}",
        f"{each.value * scale:.1f}{unit}",
        f"{each.difference * scale:+.1f}",
        "too few games"
        if each.low is None or each.high is None
        else f"{each.low * scale:+.1f} to {each.high * scale:+.1f}",
        verdict,
    ]


def method(comparison: Comparison) -> str:
    return (
        f"Games with each set-up: {comparison.games:,}, on the same seeds. The intervals hold "
        f"together with 95% confidence. Mean turns have one only if {MIN_CHANGED} games or more "
        "changed in length. Where a change may be luck, the games to try would probably show it "
        "if it is as large as it looks."
    )
