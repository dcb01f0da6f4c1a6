"""Filling in the page's template."""

from base64 import b64encode
from collections.abc import Mapping
from itertools import groupby
from typing import Any, Final

from jinja2 import Environment, PackageLoader, StrictUndefined

from .._base.percent import percent
from .._codec.component import Component
from .._codec.saving import dumps
from .._registry import get_game
from .._simulation import Comparison, Plan, changed_options, cut_off_warning, wording
from ._charts import chart_style, colour, favourites_chart, lengths_chart, wins_chart
from ._heat import Drawing
from ._totals import PageTotals

_PLACES: Final = ("first", "second", "third", "fourth")


def page(
    plans: Mapping[str, Plan], totals: Mapping[str, PageTotals], comparison: Comparison
) -> str:
    """The whole page, which loads nothing and runs no script."""
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"percent": percent, "data_url": _data_url}
    pictures = {label: _picture(plan) for label, plan in plans.items() if totals[label].spots}
    # Set-ups that look alike share one copy of the picture.
    drawings = {svg: Drawing(svg) for svg in pictures.values()}
    with chart_style():
        set_ups = [
            {
                "label": label,
                "colour": colour(number),
                "description": _description(plans[label]),
                "warning": cut_off_warning(study, label),
                "associations": totals[label].associations(study.win_rate_by_seat, len(plans)),
            }
            for number, (label, study) in enumerate(comparison.studies.items())
        ]
        charts = _charts(totals, comparison)
    return environment.get_template("page.html").render(
        plan=plans[comparison.baseline],
        comparison=comparison,
        differences=groupby(comparison.differences, lambda each: each.set_up),
        wording=wording,
        set_ups=set_ups,
        charts=charts,
        drawings=list(drawings.values()),
        heat_maps=_heat_maps(totals, {label: drawings[svg] for label, svg in pictures.items()}),
    )


def _charts(totals: Mapping[str, PageTotals], comparison: Comparison) -> dict[str, str]:
    """Each chart that has something to show, by its title."""
    studies = list(comparison.studies.values())
    seats = len(studies[0].win_rate_by_seat)
    places = [dict(zip(_PLACES, each.wins_by_place(), strict=False)) for each in totals.values()]
    charts = {
        "Wins by seat": wins_chart([study.win_rate_by_seat for study in studies], seats),
        "Wins by place in the order": wins_chart(places, seats),
    }
    if len(studies[0].win_rate_by_bot) > 1:
        charts["Wins by bot"] = wins_chart([study.win_rate_by_bot for study in studies], seats)
    charts["Game lengths"] = lengths_chart([each.lengths for each in totals.values()])
    stages = [each.wins_by_stage() for each in totals.values()]
    charts["How early games are decided"] = favourites_chart(stages, seats)
    return charts


def _heat_maps(
    totals: Mapping[str, PageTotals], drawings: Mapping[str, Drawing]
) -> list[dict[str, Any]]:
    """Each kind of map for each set-up. Maps of one kind share a scale."""
    maps = []
    for title in dict.fromkeys(spot.map for each in totals.values() for spot in each.spots):
        counts = {
            label: {spot: n / each.games for spot, n in each.spots.items() if spot.map == title}
            for label, each in totals.items()
        }
        most = max(count for each in counts.values() for count in each.values())
        for label, drawing in drawings.items():
            discs = drawing.discs(counts[label], most)
            maps.append({"title": title, "label": label, "drawing": drawing, "discs": discs})
    return maps


def _picture(plan: Plan) -> str:
    game = get_game(plan.game_id)
    return game.render_svg(game.view(game.new_game(plan.players, seed=0, **plan.set_up), None))


def _description(plan: Plan) -> str:
    """The rule options that are not at their defaults, and any scenario, board or edition."""
    given = dict(plan.set_up)
    rules = changed_options(given.pop("rules"))
    parts = [f"{name}={dumps(value)}" for name, value in rules.items()] or ["the default rules"]
    for name, value in given.items():
        parts.append(f"{name} {value.id if isinstance(value, Component) else value}")
    return ", ".join(parts)


def _data_url(svg: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg.encode(errors="replace")).decode()
