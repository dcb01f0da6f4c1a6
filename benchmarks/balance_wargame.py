"""The wargame's balance.

Run `python -m benchmarks.balance_wargame [PART ...]`. It prints the tables of
docs/balance-wargame.md.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, get_args, get_type_hints

from byzantium_core import Study, bots, simulate, wargame
from byzantium_core.wargame import Rules

POWERS = sorted(wargame.SEATS)
RIVALS = {1: "muslim", 2: "muslim", 3: "muslim", 4: "frank"}
SWITCHES = ("istria", "buda", "defense_points", "basileus_interception", "new_stratagems")
UNITS = get_args(get_type_hints(wargame.Recruit)["unit"])
TABLES = get_args(get_type_hints(wargame.Attack)["table"])
RESULTS = [*map(str.title, POWERS), "Years", "Sudden wins", "Decisions", "Areas taken"]

Row = Sequence[object]


class Watched:
    """The greedy bot, keeping count of what it sees and does."""

    def __init__(self) -> None:
        self.bot = bots.make("greedy")
        self.counts: Counter[str] = Counter()
        self.last: wargame.View | None = None

    def __call__(self, view: wargame.View, actions: Sequence[wargame.Action], rng: Random) -> Any:
        action = self.bot(view, actions, rng)
        self.counts["decisions"] += 1
        match action:
            case wargame.Recruit(kind) | wargame.Attack(_, kind):
                self.counts[kind] += 1
        if self.last and self.last.step < view.step and self.last.control is not view.control:
            self.counts["conquests"] += len(
                set(view.control.items()) - set(self.last.control.items())
            )
        self.last = view
        return action


def wins(study: Study, name: str) -> str:
    found = study.win_rate_by_seat.get(name)
    return f"{found.rate:.0%} ({100 * found.low:.0f}–{100 * found.high:.0f})" if found else ""


class Bench:
    def __init__(self, seed: str, scale: float) -> None:
        self.seed, self.scale = seed, scale

    def _games(self, games: int) -> int:
        return max(1, round(games * self.scale))

    def _greedy(self, players: Sequence[str], games: int, **set_up: Any) -> tuple[Row, Watched]:
        """The cells of `RESULTS`. Rows of one scenario share their seeds."""
        bot, games, years = Watched(), self._games(games), list[int]()
        study = simulate(
            "wargame",
            [("greedy", bot)] * len(players),
            games,
            seed=f"{self.seed}:{set_up.get('scenario', 1)}",
            players=players,
            on_game=lambda result: years.append(result.turns),
            **set_up,
        )
        return [
            games,
            *[wins(study, power) for power in POWERS],
            f"{sum(years) / games:.1f}",
            f"{study.end_reasons.get('constantinople', 0) / games:.0%}",
            round(bot.counts["decisions"] / games),
            round(bot.counts["conquests"] / games),
        ], bot

    def scenarios(self) -> Iterator[Row]:
        yield "Scenario", "Games", *RESULTS, *UNITS, *TABLES
        for scenario in RIVALS:
            cells, bot = self._greedy(POWERS, 400, scenario=scenario)
            uses = [round(bot.counts[each] / self._games(400)) for each in (*UNITS, *TABLES)]
            yield scenario, *cells, *uses

    def options(self) -> Iterator[Row]:
        yield "Rules", "Games", *RESULTS
        changes = {
            "`years=6`": Rules(years=6),
            "`colonies`": Rules(colonies=True),
            "`colonies`, `home_areas`": Rules(colonies=True, home_areas=True),
            **{f"`{switch}`": Rules(**dict[str, Any]({switch: True})) for switch in SWITCHES},
            "`Rules.sariego(4)`": Rules.sariego(4),
        }
        for name, rules in changes.items():
            yield name, *self._greedy(POWERS, 300, rules=rules)[0]

    def duels(self) -> Iterator[Row]:
        yield "Scenario", "Rules", "Games", *RESULTS
        for scenario, rival in (*RIVALS.items(), (4, "muslim")):
            yield scenario, "", *self._greedy(("byzantine", rival), 100, scenario=scenario)[0]
        for name, rules in {
            "`limited_alliance`": Rules(limited_alliance=True),
            "`Rules.sariego(2)`": Rules.sariego(2),
        }.items():
            yield 1, name, *self._greedy(wargame.SEATS[:2], 100, rules=rules)[0]


PARTS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    part.__name__: part for part in (Bench.scenarios, Bench.options, Bench.duels)
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--seed", default="balance")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of games")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part is called {unknown.pop()}; choose from {', '.join(PARTS)}")

    for part in options.parts or PARTS:
        for number, row in enumerate(PARTS[part](Bench(options.seed, options.scale))):
            print("|", " | ".join(map(str, row)), "|", flush=True)
            if number == 0:
                print("|---" * len(row) + "|")
        print()


if __name__ == "__main__":
    main()
