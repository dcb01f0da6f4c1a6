"""A small edition, and `ManualGame`, with which a test plays it and chooses the dice.

francia - lombardy - croatia ~ magyars - khazaria       ~ crosses the Danube
                         |    ~
                      sirmium - thrace - greece         crete lies in the Aegean
                                  |
                               anatolia - syria - caliphate
                                    |       |
                                armenia   arabia
"""

import pytest

from byzantium_core import IllegalAction, dump, load, wargame

UNITS = {"F": "field_army", "W": "warrior", "N": "nomad_horde", "M": "militia"}
POWERS = ("byzantine", "muslim", "frank", "khazar")
HOMES = {"byzantine": "crete", "muslim": "caliphate", "frank": "francia", "khazar": "khazaria"}
AREAS = {
    "byzantine": "thrace greece anatolia sirmium crete",
    "muslim": "syria arabia",
    "frank": "lombardy",
    "khazar": "magyars",
}
# The faces of the die that give each result, on every table and column.
COUNTERATTACK, NO_EFFECT, MARGINAL, DECISIVE = "die 1", "die 2", "die 5", "die 6"
COLUMN = ["counterattack", "no_effect", "no_effect", "no_effect", "marginal", "decisive"]
MARKERS = "alliance conversion revolt tactics treachery forced_march plague usurper windfall peace"


def place(id, **fields):
    return {"id": id, "name": id.title(), "x": len(id) * 90, "y": ord(id[1]) * 40, **fields}


def borders(text):
    return [
        {"between": each.replace("~", "-").split("-"), "danube": "~" in each}
        for each in text.split()
    ]


def deployment(text):
    """`thrace:FFM*` is two Field Armies, a Militia and the Basileus; `!` marks Rebels."""
    area, letters = text.split(":")
    units = {unit: letters.count(letter) for letter, unit in UNITS.items()}
    return {"area": area, "units": units, "basileus": "*" in letters, "rebel": "!" in letters}


def holdings(power, forces, areas, treasury):
    """Unless the test places a power's Basileus, he waits at home with one Militia."""
    forces += "" if "*" in forces else f" {HOMES[power]}:M*"
    return {
        "treasury": treasury,
        "par": 5,
        "areas": areas.split(),
        "forces": [deployment(each) for each in forces.split()],
    }


def small_edition(forces=None, areas=None, treasury=20, order=POWERS):
    """The edition as plain data, for a test to change."""
    forces, areas = forces or {}, AREAS | (areas or {})
    return {
        "id": "small",
        "areas": [
            place("thrace", value=6, coasts=["aegean"]),
            place("greece", value=2, coasts=["aegean"]),
            place("anatolia", value=3, coasts=["aegean"]),
            place("armenia", value=1, terrain="mountains"),
            place("syria", value=5, coasts=["levant"]),
            place("arabia", value=1, terrain="desert"),
            place("crete", value=1, coasts=["aegean", "levant"]),
            place("sirmium", value=2),
            place("magyars", value=2),
            place("croatia", value=1),
            place("lombardy", value=3),
        ],
        "home_boxes": [place(HOMES[power], power=power, income=4) for power in POWERS[1:]],
        "seas": [place("aegean"), place("levant")],
        "cities": [
            place("constantinople", area="thrace", rating=10, port=["aegean"]),
            place("antioch", area="syria", rating=6, port=["levant"]),
            place("damascus", area="syria", rating=5),
            place("buda", area="magyars", rating=5),
        ],
        "capital": "constantinople",
        "borders": borders(
            "francia-lombardy lombardy-croatia croatia~magyars croatia-sirmium sirmium~magyars "
            "magyars-khazaria sirmium-thrace thrace-greece thrace-anatolia anatolia-armenia "
            "anatolia-syria syria-arabia syria-caliphate"
        ),
        "istria": {
            "croatia": place("croatia", value=1),
            "istria": place("istria", value=2),
            "venice": place("venice", area="istria", rating=6),
            "borders": borders("lombardy-istria istria~croatia istria-sirmium croatia-magyars"),
        },
        "buda": {"city": "buda", "bank": "sirmium", "x": 0, "y": 0},
        "tables": {
            table: [list(COLUMN) for _ in range(8)] for table in ("engagement", "raid", "assault")
        },
        "costs": {
            "recruit": {"field_army": 3, "warrior": 2, "nomad_horde": 2, "militia": 1},
            "upkeep": dict.fromkeys(UNITS.values(), 1),
            **{"marker": 3, "colony": 5, "colony_upkeep": 1, "colony_income": 2},
            **{"move": 1, "danube": 1, "rough": 1, "sail": 3},
            **{"attack": 1, "siege": 2, "conversion": 1},
        },
        "counters": {power: dict.fromkeys(UNITS.values(), 12) for power in POWERS},
        "markers": dict.fromkeys(MARKERS.split(), 2),
        "scenarios": [
            {
                "name": "A small war",
                "year": 700,
                "years": 5,
                "order": list(order),
                "istria": {"militia": "rebel"},
                "powers": {
                    power: holdings(power, forces.get(power, ""), areas[power], treasury)
                    for power in POWERS
                },
            }
        ],
    }


def counters(power, **counts):
    """A `change` to a power's counter mix."""
    return lambda edition: edition["counters"][power].update(counts)


class ManualGame:
    """A game with manual chance. Keywords are a power's Forces, or else rule options."""

    def __init__(self, players=2, *, areas=None, treasury=20, order=POWERS, change=None, **options):
        forces = {power: options.pop(power) for power in POWERS if power in options}
        data = small_edition(forces, areas, treasury, order)
        if change:
            change(data)
        self.state = wargame.new_game(
            POWERS[:players],
            edition=load(data, wargame.Edition),
            rules=wargame.Rules(**options),
            manual_chance=True,
        )
        self.events = []

    def do(self, *notations):
        """Play some actions. `events` is then what they brought."""
        self.events = []
        for notation in notations:
            self.state, events = wargame.apply(self.state, wargame.parse_action(notation))
            self.events += events
        assert load(dump(self.state), wargame.State) == self.state
        return self

    def until(self, power, decision="spend", year=None):
        """Decline everything until a power faces a decision, or else the game is over."""
        events = []
        while self.actor and not (
            (self.view.turn, self.decision) == (power, decision) and year in (None, self.state.year)
        ):
            events += self.do(self.options()[-1]).events
        self.events = events
        return self

    def finish(self):
        return self.until(None)

    def operate(self, force, die=6):
        """Go on to a Force's turn, activate it as it stands, and roll its OP."""
        self.until(force.split("_")[0], "command").do(f"activate {force}")
        if self.decision == "regroup":
            self.do("roll")
        return self.do(f"die {die}")

    def edit(self, change):
        saved = dump(self.state)
        change(saved)
        self.state = load(saved, wargame.State)
        return self

    def set(self, power, **fields):
        place = [each.power for each in self.state.powers].index(power)
        return self.edit(lambda saved: saved["powers"][place].update(fields))

    def give(self, power, *markers):
        """Move markers from the cup to a hand."""

        def change(saved):
            (holder,) = [each for each in saved["powers"] if each["power"] == power]
            holder["markers"] = sorted([*holder["markers"], *markers])
            for marker in markers:
                saved["cup"][marker] -= 1

        return self.edit(change)

    def refuses(self, notation):
        """The code with which an action is refused."""
        with pytest.raises(IllegalAction) as refusal:
            wargame.apply(self.state, wargame.parse_action(notation))
        return refusal.value.code

    def options(self, verb=None):
        legal = wargame.legal_actions(self.state)
        return [str(action) for action in legal if verb in (None, action.tag)]

    def targets(self, verb):
        return {option.split()[1] for option in self.options(verb)}

    def label(self, notation):
        return wargame.label(self.state, wargame.parse_action(notation))

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def power(self, power):
        return next(each for each in self.state.powers if each.power == power)

    def force(self, id):
        """A Force as `deployment` spells it, or None."""
        for force in self.state.forces:
            if force.id == id:
                letters = "".join(key * force.units.count(unit) for key, unit in UNITS.items())
                return f"{force.area}:{letters}{'*' * force.basileus}{'!' * force.rebel}"
        return None

    @property
    def view(self):
        return wargame.view(self.state, None)

    @property
    def actor(self):
        return wargame.actor(self.state)

    @property
    def decision(self):
        return self.view.decision

    @property
    def outcome(self):
        return wargame.outcome(self.state)


def with_ally(game, ally="frank"):
    """The Byzantine, in its recruitment phase, brings a neutral in."""
    return (
        game.until("byzantine").give("byzantine", "alliance").do("play alliance", f"choose {ally}")
    )


def with_truce(game):
    """In a game of three or four, the Byzantine and the Muslim agree a truce."""
    return game.do("offer muslim 0", "accept").until("byzantine")
