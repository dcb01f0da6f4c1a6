"""Rewrite the tables in docs/wargame.md from the second edition."""

from collections.abc import Iterable
from pathlib import Path

from byzantium_core import wargame

PAGE = Path(__file__).parents[1] / "docs" / "wargame.md"
START, END = "<!-- scripts/generate -->\n", "<!-- end of tables -->\n"
RESULTS = {"no_effect": "–", "counterattack": "C", "marginal": "M", "decisive": "D"}


def name(id: str) -> str:
    return id.replace("_", " ").title()


def table(title: str, head: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    names = list(head)
    every_row: list[Iterable[object]] = [names, ["---"] * len(names), *rows]
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in every_row]
    return f"### {title}\n\n" + "\n".join(lines) + "\n"


def tables() -> str:
    catalogue = wargame.catalogue()
    edition, costs, powers = catalogue.edition, catalogue.edition.costs, catalogue.powers
    combat = [
        table(
            f"{name(id)} table",
            ["Die \\ column", *range(1, 9)],
            [[die + 1, *[RESULTS[column[die]] for column in columns]] for die in range(6)],
        )
        for id, columns in edition.tables.items()
    ]
    units = [
        [name(unit), price, costs.upkeep[unit], *[edition.counters[p].get(unit, 0) for p in powers]]
        for unit, price in costs.recruit.items()
    ]
    scenarios = [
        [
            number,
            each.name,
            f"{each.year}–{each.year + each.years - 1}",
            ", ".join(map(name, each.order)),
        ]
        for number, each in enumerate(edition.scenarios, 1)
    ]
    mix = ", ".join(f"{count} {name(marker)}" for marker, count in edition.markers.items())
    return "\n".join(
        [
            *combat,
            table("Units and counter mixes", ["Unit", "Cost", "Upkeep", *map(name, powers)], units),
            f"### Marker mix\n\n{mix}.\n",
            table("Scenarios", ["", "Name", "Years", "Order of play"], scenarios),
        ]
    )


def page() -> str:
    text = PAGE.read_text(encoding="utf-8")
    return text[: text.index(START)] + START + tables() + text[text.index(END) :]


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
