"""What the conformance suite must know about each game."""

from collections import Counter
from collections.abc import Callable

import attrs

from byzantium_core import GAMES, battle, dump, wargame


@attrs.frozen
class SetUp:
    """One way to set a game up."""

    game_id: str
    name: str
    players: tuple[str, ...]
    options: dict = attrs.field(factory=dict, eq=False)

    @property
    def game(self):
        return GAMES[self.game_id]

    def new_game(self, **chance):
        return self.game.new_game(self.players, **self.options, **chance)

    def __str__(self):
        return f"{self.game_id}-{self.name}"


def _battle_pieces(state):
    saved = dump(state)
    cards = Counter(saved["deck"]) + Counter(saved["discard"])
    for player in saved["players"]:
        cards += Counter(army=player["armies"], gold=player["gold"])
    return cards


def _wargame_pieces(state):
    """Units come and go, but every marker is always somewhere."""
    saved = dump(state)
    markers = Counter(saved["cup"]) + Counter(saved["used"])
    for power in saved["powers"]:
        markers += Counter(power["markers"])
    on_forces = {"leadership": saved["leadership"], "vacillating_force": saved["vacillating"]}
    return markers + Counter(marker for marker, force in on_forces.items() if force)


def _sariego(players, years):
    return attrs.evolve(wargame.Rules.sariego(players), years=years)


SET_UPS = [
    SetUp("battle", "full", battle.SEATS),
    SetUp("battle", "short", ("freydis", "al_sadin"), {"rules": battle.Rules(deck_end="end")}),
    SetUp(
        "battle",
        "vote",
        ("jean_pierre", "demetrios", "al_sadin"),
        {
            "rules": battle.Rules(
                deck_end="vote",
                capital_points=3,
                capital_shields_cities=False,
                capture_needs_army=False,
                deck=dict.fromkeys(battle.Rules().deck, 2),
            )
        },
    ),
    SetUp("battle", "cut_off", battle.SEATS[:2], {"rules": battle.Rules(max_actions=45)}),
    SetUp("wargame", "base", wargame.SEATS[:3], {"scenario": 2, "rules": wargame.Rules(years=3)}),
    SetUp("wargame", "sariego", wargame.SEATS, {"scenario": 3, "rules": _sariego(4, years=4)}),
    SetUp("wargame", "auction", wargame.SEATS[:2], {"rules": _sariego(2, years=4)}),
    SetUp(
        "wargame",
        "first_edition",
        wargame.SEATS[:3],
        {"scenario": 4, "rules": _sariego(3, years=2), "edition": "reconstruction_1"},
    ),
    SetUp("wargame", "cut_off", wargame.SEATS[:2], {"rules": wargame.Rules(max_actions=60)}),
]

# Something that no action changes, such as the count of each kind of card.
CONSERVED: dict[str, Callable] = {"battle": _battle_pieces, "wargame": _wargame_pieces}
