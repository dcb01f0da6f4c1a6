"""Small games that do not depend on how the built-in board and edition are tuned."""

from random import Random

from byzantium_core import Record, battle, dump, load, wargame

HOSTILE = '<img src=x onerror="alert(1)"></text></title><script>alert(2)</script>&amp;'
PEOPLE = {"demetrios": "human", "freydis": "human"}
RIVALS = {"byzantine": "human", "muslim": "human"}


def ring(city="Athens"):
    """Seven tiles in a ring, so that every roll has two places to land."""
    kinds = ["mosaic", "porphyry", "city", "porphyry", "capital", "quarantine", "porphyry"]
    points = [(0, 60), (60, 0), (150, 0), (210, 60), (180, 140), (105, 170), (30, 140)]
    ids = ["start", "red_1", "athens", "red_2", "capital", "ragusa", "red_3"]
    tiles = [
        {"id": id, "kind": kind, "x": x, "y": y}
        for id, kind, (x, y) in zip(ids, kinds, points, strict=True)
    ]
    tiles[2] |= {"name": city, "landmark": city, "history": f"The story of {city}."}
    return {
        "id": "ring",
        "name": "The Ring",
        "tiles": tiles,
        "roads": [{"path": [*ids, "start"]}],
        "starts": {"demetrios": "start", "freydis": "ragusa"},
    }


def ring_game(city="Athens", **options):
    return battle.new_game(list(PEOPLE), board=load(ring(city), battle.Board), **options)


def played(game, state, count):
    """`count` random actions from `state`, in notation."""
    rng, actions = Random(1), []
    while len(actions) < count and game.actor(state):
        actions.append(rng.choice(game.legal_actions(state)))
        state = game.apply(state, actions[-1]).state
    return [str(action) for action in actions]


def record(state, tags, actions=()):
    return {**dump(Record.of(state, actions)), "tags": tags}


def border_edition(name="Marches"):
    """Three areas in a row. The armies begin side by side, and every marker is Tactics."""
    edition = dump(wargame.catalogue().edition)
    areas = [("west", "West"), ("marches", name), ("east", "East")]

    def holdings(area=None):
        return {
            "treasury": 20,
            "par": 0,
            "areas": [area] if area else [],
            "forces": [{"area": "marches", "units": {"field_army": 3}, "basileus": True}]
            if area
            else [],
        }

    return {
        "id": "border",
        "name": "The Border",
        "areas": [
            {"id": id, "name": name, "x": 300 * place, "y": 0, "value": 3}
            for place, (id, name) in enumerate(areas)
        ],
        "home_boxes": [],
        "seas": [],
        "cities": [{"id": "city", "name": "City", "x": 0, "y": 60, "area": "west", "rating": 9}],
        "capital": "city",
        "borders": [{"between": ["west", "marches"]}, {"between": ["marches", "east"]}],
        "tables": edition["tables"],
        "costs": {**edition["costs"], "marker": 1, "move": 1, "attack": 1},
        "counters": {power: {"field_army": 5, "militia": 5} for power in edition["counters"]},
        "markers": {"tactics": 10},
        "scenarios": [
            {
                "name": "A quarrel",
                "year": 800,
                "years": 2,
                "order": ["byzantine", "muslim", "frank", "khazar"],
                "powers": {
                    "byzantine": holdings("west"),
                    "muslim": holdings("east"),
                    "frank": holdings(),
                    "khazar": holdings(),
                },
            }
        ],
    }


def border_game(name="Marches", **options):
    edition = load(border_edition(name), wargame.Edition)
    return wargame.new_game(["byzantine", "muslim"], edition=edition, **options)


def border_position(turn="byzantine", **facts):
    edition = load(border_edition(), wargame.Edition)
    return wargame.position(list(RIVALS), edition=edition, turn=turn, **facts)


def begin_operations(name="Marches"):
    """A record in which the first Byzantine Force has 6 OP, and a foe in its area."""
    state, actions = border_game(name, manual_chance=True), []
    for prefix in ["end", "activate", "roll", "die 6"]:
        action = next(a for a in wargame.legal_actions(state) if str(a).startswith(prefix))
        state = wargame.apply(state, action).state
        actions.append(action)
    return record(border_game(name, manual_chance=True), RIVALS, actions)
