"""Custom editions: what is refused, the limits, and that whatever loads can be played."""

import os
import random
from collections import Counter
from functools import reduce
from itertools import islice
from operator import getitem

import pytest

from byzantium_core import InvalidData, dump, dumps, load, loads, wargame
from tests.core.conformance.playing import playthrough
from tests.core.conformance.tampering import plausible_values, tamper

from ..manual_game import POWERS, deployment, place, small_edition

TAMPERINGS = int(os.environ.get("TAMPERINGS", "400"))
BYZANTINE = "scenarios.0.powers.byzantine"


def edited(path, value, data=None):
    data = data or small_edition()
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    reduce(getitem, parents, data)[last] = value
    return data


def forces(text):
    return [deployment(each) for each in text.split()]


def test_the_built_in_edition_survives_a_round_trip():
    edition = wargame.catalogue().edition
    assert loads(dumps(edition, indent=2), wargame.Edition) == edition


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("areas.1.id", "thrace", "areas: 'thrace' appears 2 times"),
        ("areas.0.coasts", ["aegaen"], r"areas\[0\].coasts: .* did you mean 'aegean'"),
        ("areas.0.outline", [1, 2, 3], r"areas\[0\].outline: needs three or more"),
        ("home_boxes.0.id", "syria", "home_boxes: 'syria' appears 2 times"),
        ("home_boxes.0.power", "byzantine", "the Byzantine has no home box"),
        ("home_boxes.0.power", "frank", "home_boxes: 'frank' appears 2 times"),
        ("cities.0.area", "trace", r"cities\[0\].area: .* did you mean 'thrace'"),
        ("cities.0.port", ["levant"], r"cities\[0\].port: unknown coast of thrace"),
        ("capital", "rome", "capital: unknown city 'rome'"),
        ("borders.0.between", ["thrace", "thrace"], "cannot border itself"),
        ("borders.0.between", ["greece", "thrace"], "listed twice"),
        ("borders.0.between", ["thrace", "gaul"], r"borders\[0\].between: unknown area 'gaul'"),
        ("tables.raid.7", ["marginal"], r"tables.raid\[7\]: 1 item; at least 6"),
        ("costs.recruit", {"militia": 1}, "costs.recruit: 1 entry; at least 4"),
        ("markers.ambush", 1, "markers: unknown value 'ambush'"),
        ("istria.croatia.id", "dalmatia", "istria.croatia.id: unknown area"),
        ("istria.istria.id", "greece", "istria.istria.id: 'greece' is already on the map"),
        ("istria.venice.area", "lombardy", "istria.venice.area: unknown area"),
        ("istria.venice.id", "buda", "istria.venice.id: 'buda' is already on the map"),
        ("istria.borders.0.between", ["thrace", "syria"], "must name croatia or istria"),
        ("buda.bank", "magyars", "buda.bank: the city already stands there"),
        ("scenarios.0.order.1", "frank", r"scenarios\[0\].order: 'frank' appears 2 times"),
        (f"{BYZANTINE}.areas", ["syria"], "'syria' appears 2 times"),
        (f"{BYZANTINE}.cities", ["antioch"], "goes with its area"),
        (f"{BYZANTINE}.forces", forces("francia:F"), r"forces\[0\].area: unknown area"),
        (f"{BYZANTINE}.forces", forces("thrace:*"), "needs at least one unit"),
        (f"{BYZANTINE}.forces", forces("thrace:F*!"), "Rebels have no leader"),
        (f"{BYZANTINE}.forces", forces("thrace:F* greece:F*"), "second Basileus"),
        (f"{BYZANTINE}.forces", forces("thrace:F thrace:F thrace:F"), "the limit is 2"),
        ("counters.byzantine.militia", 0, "1 Militia; its counter mix has 0"),
        ("counters.frank.militia", 1, "2 Militia; its counter mix has 1"),
    ],
)
def test_a_mistake_is_refused_by_its_field(path, value, message):
    with pytest.raises(InvalidData, match=message):
        load(edited(path, value), wargame.Edition)


def areas(count):
    usual = small_edition()["areas"]
    return usual + [place(f"area_{n}", value=9) for n in range(count - len(usual))]


@pytest.mark.parametrize(
    ("path", "of_size", "limit"),
    [
        ("areas", areas, 200),
        ("scenarios.0.years", int, 100),
        ("counters.khazar", lambda size: {"militia": 300, "warrior": size - 300}, 500),
        ("markers", lambda size: {"revolt": 150, "peace": size - 150}, 200),
        (f"{BYZANTINE}.treasury", int, 9999),
    ],
)
def test_each_limit_admits_its_value_and_refuses_one_more_by_name(path, of_size, limit):
    assert load(edited(path, of_size(limit)), wargame.Edition)
    with pytest.raises(InvalidData, match=f"{path.split('.')[-1]}: .*the limit is {limit:,}( |$)"):
        load(edited(path, of_size(limit + 1)), wargame.Edition)


@pytest.mark.parametrize(
    "cost", ["recruit.militia", "marker", "colony", "move", "sail", "attack", "siege", "conversion"]
)
def test_purchases_and_operations_cost_at_least_one(cost):
    with pytest.raises(InvalidData, match=f"costs.{cost}: 0 is too small; the least is 1"):
        load(edited(f"costs.{cost}", 0), wargame.Edition)


def test_tribes_unite_never_takes_a_power_past_500_units():
    data = edited("counters.byzantine", {"militia": 500})
    state = wargame.new_game(POWERS[:2], edition=data, rules=wargame.Rules(new_stratagems=True))
    saved = dump(state)
    saved["powers"][0]["markers"], saved["cup"]["tribes_unite"] = ["tribes_unite"], 0
    assert wargame.Play("tribes_unite") not in wargame.legal_actions(load(saved, wargame.State))


def test_the_largest_edition_offers_a_few_hundred_actions_at_most():
    data = edited("areas", [area | {"coasts": ["aegean", "levant"]} for area in areas(200)])
    ids = [area["id"] for area in data["areas"]]
    data["borders"] += [{"between": ["thrace", id]} for id in ids[11:]]
    for power, holdings in data["scenarios"][0]["powers"].items():
        data["counters"][power] = {"militia": 50, "field_army": 450}
        holdings |= {"treasury": 9999, "areas": ids * (power == "byzantine")}
        holdings["forces"] = [deployment(f"{id}:FFF") for id in ids[:1]] + [
            deployment(f"{id}:F") for id in ids[1:] * (2 if power == "muslim" else 1)
        ]
    data["costs"]["upkeep"]["field_army"] = 0
    rules = wargame.Rules.sariego(2)
    start = wargame.new_game(POWERS[:2], edition=data, rules=rules, seed=1)
    sizes = Counter()
    for state, _, _ in islice(playthrough(wargame, start, 1), 900):
        kind = state.stack[-1].kind
        sizes[kind] = max(sizes[kind], len(wargame.legal_actions(state)))
    assert min(sizes["spend"], sizes["command"]) >= 200
    assert max(sizes.values()) < 450


def test_a_tampered_edition_is_refused_or_can_be_played():
    rng, accepted = random.Random(0), 0
    original = small_edition({"byzantine": "anatolia:FWM* thrace:N syria:M!", "muslim": "syria:FF"})
    original = dump(load(original, wargame.Edition))
    plausible = plausible_values([original])
    for number in range(TAMPERINGS):
        players = POWERS[: 2 + number % 3]
        try:
            edition = load(tamper(original, plausible, rng), wargame.Edition)
            rules = wargame.Rules.sariego(players) if number % 4 else None
            state = wargame.new_game(players, edition=edition, rules=rules, seed=number)
        except InvalidData:
            continue
        accepted += 1
        for before, action, (state, events) in islice(playthrough(wargame, state, number), 60):  # noqa: B020
            assert wargame.label(before, action)
            assert all(wargame.describe(state, event) for event in events)
        assert load(dump(state), wargame.State) == state
    assert 0 < accepted < TAMPERINGS
