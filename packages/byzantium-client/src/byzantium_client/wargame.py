# Generated from the contract by scripts/generate. Do not edit.
"""The models of the routes under /v1/wargame/."""

from __future__ import annotations

from typing import Any, TypeAlias

import msgspec

from ._any_game import AnyCandidate, AnyLegalAction
from ._model import Model, Tagged, UnknownAction, UnknownEvent
from ._shared import (
    BotInfo,
    KeyDecision,
    Note,
    Outcome,
    Progress,
    RuleOption,
    Shade,
    Standing,
    Swing,
)

__all__ = [
    "Accept",
    "Action",
    "Activate",
    "Activated",
    "Allied",
    "Analysis",
    "Area",
    "Attack",
    "AttackAnnounced",
    "AutoplayTurn",
    "BasileusCrowned",
    "BasileusLost",
    "Besiege",
    "Bid",
    "BidHundreds",
    "BidSealed",
    "BidsOpened",
    "Border",
    "BudaCrossing",
    "Buy",
    "Candidate",
    "Catalogue",
    "Choose",
    "City",
    "Colony",
    "ColonyBuilt",
    "ColonyLost",
    "Combat",
    "CombatPreview",
    "CombatRolled",
    "ControlChanged",
    "ConversionRolled",
    "Costs",
    "Crown",
    "Decline",
    "Deployment",
    "Die",
    "Draw",
    "Edition",
    "End",
    "Event",
    "Explanation",
    "Force",
    "GameEnded",
    "Halt",
    "Holdings",
    "HomeBox",
    "IncomeCollected",
    "Intercept",
    "InterceptionRolled",
    "Interceptor",
    "IstriaSplit",
    "IstriaStart",
    "Leave",
    "LegalAction",
    "Looted",
    "MarkerDrawn",
    "MarkerInfo",
    "MarkerPlaced",
    "MarkerPlayed",
    "MarkerRemoved",
    "MarkersReturned",
    "Matches",
    "Move",
    "Moved",
    "Offer",
    "OpRolled",
    "ParTable",
    "Pass",
    "Place",
    "Play",
    "PowerInfo",
    "PowerView",
    "Preview",
    "Rebelled",
    "RebelsRose",
    "RecordTurn",
    "Recruit",
    "Recruited",
    "Regrouped",
    "ResultInfo",
    "Review",
    "Roll",
    "Rules",
    "Sail",
    "Scenario",
    "Scored",
    "Sea",
    "Seat",
    "SiegeAnnounced",
    "SiegePreview",
    "SiegeRolled",
    "State",
    "Take",
    "Target",
    "Task",
    "TiebreakRolled",
    "TreasuryRolled",
    "Truce",
    "TruceAnswered",
    "TruceOffered",
    "Turn",
    "TurnSkipped",
    "TurnStarted",
    "UnitInfo",
    "UnitsLost",
    "UpkeepPaid",
    "VariantPart",
    "View",
    "WentNeutral",
    "YearStarted",
]


class Accept(Tagged, frozen=True, tag="accept"):
    """Accept the truce that has been offered."""


class Activate(Tagged, frozen=True, tag="activate"):
    """Choose the Force that acts next. It may regroup, then rolls for Operations Points."""

    force: str


class Activated(Tagged, frozen=True, tag="activated"):
    """A Force began its operations."""

    force: str
    area: str
    text: str
    """The event as a sentence, for a log."""


class Allied(Tagged, frozen=True, tag="allied"):
    """A neutral became a player's ally."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    seat: str
    """Known values: byzantine, frank, khazar, muslim."""
    cause: str
    """Known values: marker, provoked, auction."""
    text: str
    """The event as a sentence, for a log."""


class Analysis(Model, frozen=True, kw_only=True):
    """What each choice in a position is worth."""

    actions: list[Candidate]
    """Every legal action, best first."""


class Area(Model, frozen=True, kw_only=True):
    """A land area of the map, which Forces enter and a power can control."""

    id: str
    name: str
    x: int
    """Grows to the right."""
    y: int
    """Grows downwards."""
    value: int
    """Its treasury value."""
    terrain: str = "clear"
    """Known values: clear, mountains, desert."""
    coasts: list[str] = msgspec.field(default_factory=list)
    """The seas from which a Force can land here."""
    outline: list[int] = msgspec.field(default_factory=list)
    """Its corners as x1, y1, x2, y2 and so on. Only drawings use it."""


class Attack(Tagged, frozen=True, tag="attack"):
    """Attack a Force in the same area, on the chosen combat table."""

    force: str
    table: str
    """Known values: engagement, raid, assault."""


class AttackAnnounced(Tagged, frozen=True, tag="attack_announced"):
    """An attack was announced, with its table."""

    attacker: str
    defender: str
    area: str
    kind: str
    """Known values: attack, interception, counterattack, ambush."""
    table: str
    """Known values: engagement, raid, assault."""
    text: str
    """The event as a sentence, for a log."""


class BasileusCrowned(Tagged, frozen=True, tag="basileus_crowned"):
    """A new Basileus joined a Force, in place of one who was lost."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    force: str
    text: str
    """The event as a sentence, for a log."""


class BasileusLost(Tagged, frozen=True, tag="basileus_lost"):
    """A power's leader, the Basileus, was lost with his Force."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    text: str
    """The event as a sentence, for a log."""


class Besiege(Tagged, frozen=True, tag="besiege"):
    """Lay siege to a city with the active Force."""

    city: str


class Bid(Tagged, frozen=True, tag="bid"):
    """Make a secret bid of Treasury Points for a Limited Ally, on top of any `BidHundreds`."""

    amount: int


class BidHundreds(Tagged, frozen=True, tag="bid_hundreds"):
    """Begin a secret bid with its hundreds. Only a player with 100 or more to spend is
    asked.
    """

    hundreds: int


class BidSealed(Tagged, frozen=True, tag="bid_sealed"):
    """A player made a secret bid for a Limited Ally."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    amount: int | None
    """Null for anyone but the bidder."""
    text: str
    """The event as a sentence, for a log."""


class BidsOpened(Tagged, frozen=True, tag="bids_opened"):
    """Both bids for a Limited Ally were shown."""

    bids: dict[str, int]
    text: str
    """The event as a sentence, for a log."""
    winner: str | None = None
    """Who won the auction, if this settled it. Known values: byzantine, frank, khazar,
    muslim.
    """
    paid: int = 0
    """The Treasury Points that were paid for it."""


class Border(Model, frozen=True, kw_only=True):
    """A land border between two areas, or between an area and a home box."""

    between: list[str]
    danube: bool = False
    """Whether it crosses the Danube."""


class BudaCrossing(Model, frozen=True, kw_only=True):
    """How the map changes if `Rules.buda` is on: Buda stands on both banks of the Danube."""

    city: str
    """The city that moves onto the Danube."""
    bank: str
    """The second area that it then stands in."""
    x: int
    """Grows to the right."""
    y: int
    """Grows downwards."""


class Buy(Tagged, frozen=True, tag="buy"):
    """Buy a Stratagem marker, drawn blind."""


class Candidate(AnyCandidate, frozen=True, kw_only=True):
    """A legal action, and what it is worth to the seat that decides."""

    action: Action
    notation: str
    label: str
    win_chance: float
    """The seat's expected share of the win if it does this."""
    reason: str
    """What the action is for, as a sentence."""


class Catalogue(Model, frozen=True, kw_only=True):
    """The edition, pieces and options of the wargame."""

    edition: Edition
    """In full, even when it is built in."""
    built_in_editions: list[str]
    areas: list[Area]
    """As the state's scenario and switches leave them."""
    cities: list[City]
    """As the state's switches leave them."""
    borders: list[Border]
    """As the state's switches leave them."""
    powers: list[str]
    scenarios: list[Scenario]
    """The first is scenario 1."""
    tables: dict[str, list[list[str]]]
    """By table, column and face of the die."""
    markers: list[MarkerInfo]
    rule_options: list[RuleOption]
    limits: dict[str, int]
    """The most that the game and the service take. `actions` is the highest `max_actions`.
    `replay_actions` is for one request with no `viewers`.
    """
    city_areas: dict[str, list[str]]
    """By city: the areas that it stands in. Buda may have two."""
    home_areas: dict[str, list[str]]
    """By place: the powers whose Home Area it is in this state. Empty without the switch."""
    variant: list[VariantPart]
    """The parts of Sariego's variant."""
    power_info: list[PowerInfo]
    """The name and colours of each of `powers`."""
    units: list[UnitInfo]
    results: list[ResultInfo]
    """What the combat tables can give."""
    table_names: dict[str, str]
    """By combat table: its name."""
    shades: dict[str, Shade]
    """By a side's `colour`: the shade of it that the drawings use."""
    coastline: list[list[int]]
    """The shores of the map's `backdrop`, or none without one. Each is a closed ring, as x1,
    y1, x2, y2 and so on. Paint them as sea over the land, as one shape with the even-odd
    fill rule. They are from Natural Earth, which is in the public domain.
    """
    bots: list[BotInfo]


class Choose(Tagged, frozen=True, tag="choose"):
    """Name a power: an ally, or the victim of a marker."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""


class City(Model, frozen=True, kw_only=True):
    """A fortified city, which changes hands by siege."""

    id: str
    name: str
    x: int
    """Grows to the right."""
    y: int
    """Grows downwards."""
    area: str
    rating: int
    """What a siege roll must reach."""
    port: list[str] = msgspec.field(default_factory=list)
    """The seas on which it is a port."""


class Colony(Tagged, frozen=True, tag="colony"):
    """Build a colony in an area that the power controls."""

    area: str


class ColonyBuilt(Tagged, frozen=True, tag="colony_built"):
    """A colony was built."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    area: str
    text: str
    """The event as a sentence, for a log."""


class ColonyLost(Tagged, frozen=True, tag="colony_lost"):
    """A colony went unpaid, or was lost with its area."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    area: str
    text: str
    """The event as a sentence, for a log."""


class Combat(Model, frozen=True, kw_only=True):
    """An attack that has begun, and whose die is still to be rolled."""

    attacker: str
    defender: str
    kind: str
    """Known values: attack, interception, counterattack, ambush."""
    table: str | None
    """Null until the attacker has picked one. Known values: engagement, raid, assault."""
    tactics: bool = False
    """The attacker has played Tactics."""


class CombatPreview(Model, frozen=True, kw_only=True):
    """The attack in a `Preview`: its column of the combat table, and what a victory
    destroys.
    """

    attacker: str
    defender: str
    kind: str
    """Known values: attack, interception, counterattack, ambush."""
    table: str
    """Known values: engagement, raid, assault."""
    strength: int
    """The attacker's units."""
    defense_points: int
    """Taken off the strength, but never below column 1."""
    tactics: int
    """The columns that Tactics then adds, up to the last."""
    column: int
    marginal_losses: int
    """The units that a Marginal Victory destroys."""
    decisive_losses: int
    """The units that a Decisive Victory destroys."""


class CombatRolled(Tagged, frozen=True, tag="combat_rolled"):
    """The die was rolled for an attack, and gave a result on the combat table."""

    attacker: str
    defender: str
    table: str
    """Known values: engagement, raid, assault."""
    column: int
    die: int
    result: str
    """Known values: no_effect, counterattack, marginal, decisive."""
    text: str
    """The event as a sentence, for a log."""


class ControlChanged(Tagged, frozen=True, tag="control_changed"):
    """An area changed hands, or fell out of anyone's control."""

    area: str
    power: str | None
    """Known values: byzantine, frank, khazar, muslim."""
    previous: str | None
    """Known values: byzantine, frank, khazar, muslim."""
    text: str
    """The event as a sentence, for a log."""


class ConversionRolled(Tagged, frozen=True, tag="conversion_rolled"):
    """The die was rolled for a Conversion marker, to win over another Force's units."""

    force: str
    target: str
    die: int
    units: list[str]
    """Those that changed sides, if any."""
    text: str
    """The event as a sentence, for a log."""


class Costs(Model, frozen=True, kw_only=True):
    """Prices in Treasury Points, and the cost of each operation in Operations Points (OP)."""

    recruit: dict[str, int]
    upkeep: dict[str, int]
    marker: int
    colony: int
    colony_upkeep: int
    colony_income: int
    move: int
    danube: int
    """Added to a move that crosses the Danube."""
    rough: int
    """Added to a move into mountains or desert."""
    sail: int
    attack: int
    siege: int
    conversion: int


class Crown(Tagged, frozen=True, tag="crown"):
    """Choose the Force that a new Basileus joins, after the power has lost that leader."""

    force: str


class Decline(Tagged, frozen=True, tag="decline"):
    """Refuse the truce that has been offered."""


class Deployment(Model, frozen=True, kw_only=True):
    """A Force as it is set up at the start of a scenario or of a `position`."""

    area: str
    """An area, or the power's own home box."""
    units: dict[str, int]
    basileus: bool = False
    rebel: bool = False


class Die(Tagged, frozen=True, tag="die"):
    """Chance: the face that the die shows."""

    face: int


class Draw(Tagged, frozen=True, tag="draw"):
    """Chance: the marker that comes out of the cup."""

    marker: str
    """Known values: alliance, conversion, revolt, tactics, treachery, forced_march, plague,
    usurper, windfall, peace, ambush, leadership, treasury_graft, tribes_unite,
    vacillating_force.
    """


class Edition(Model, frozen=True, kw_only=True):
    """The map, combat tables, costs, counters and scenarios that a game is played with."""

    id: str
    areas: list[Area]
    home_boxes: list[HomeBox]
    seas: list[Sea]
    cities: list[City]
    capital: str
    """The city that is Constantinople."""
    borders: list[Border]
    tables: dict[str, list[list[str]]]
    """Each table's columns 1 to 8, and in each the results of the die's faces 1 to 6."""
    costs: Costs
    counters: dict[str, dict[str, int]]
    """Each power's counter mix."""
    markers: dict[str, int]
    """The marker mix, without the variant's."""
    scenarios: list[Scenario]
    istria: IstriaSplit | None = None
    """Needed for the `istria` switch."""
    buda: BudaCrossing | None = None
    """Needed for the `buda` switch."""
    name: str | None = None
    backdrop: str | None = None
    """The coastline to draw behind the map. Known values: mediterranean."""
    tribes_in_any_order: bool = False
    """The Hordes of Tribes Unite use up no counter until that turn's recruitment is over."""


class End(Tagged, frozen=True, tag="end"):
    """End the recruitment phase, or the turn."""


class Explanation(Model, frozen=True, kw_only=True):
    """Why a hinted action is worth taking, and what else might be done."""

    reason: str
    """What the action is for, as a sentence."""
    win_chance: float
    """The seat's expected share of the win if it does this."""
    alternatives: list[Candidate]
    """Up to three other actions, best first."""


class Force(Model, frozen=True, kw_only=True):
    """A group of one power's units, which move and fight together."""

    id: str
    """Such as `frank_2` or `frank_rebels_1`. A freed number is used again."""
    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    area: str
    """An area or a home box."""
    units: list[str]
    """Each is one strength point."""
    rebel: bool = False
    basileus: bool = False


class GameEnded(Tagged, frozen=True, tag="game_ended"):
    """The game is over."""

    outcome: Outcome
    text: str
    """The event as a sentence, for a log."""


class Halt(Tagged, frozen=True, tag="halt"):
    """End the active Force's operations."""


class Holdings(Model, frozen=True, kw_only=True):
    """What one power starts a scenario with: its treasury, par, areas, cities and Forces."""

    treasury: int
    par: int
    """Taken off the power's score each time that it scores, unless a par table applies."""
    areas: list[str] = msgspec.field(default_factory=list)
    """The areas it controls, with their cities."""
    cities: list[str] = msgspec.field(default_factory=list)
    """Cities it holds in areas that nobody controls."""
    forces: list[Deployment] = msgspec.field(default_factory=list)


class HomeBox(Model, frozen=True, kw_only=True):
    """A power's lands beyond the map, which no other power can enter."""

    id: str
    name: str
    x: int
    """Grows to the right."""
    y: int
    """Grows downwards."""
    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    income: int


class IncomeCollected(Tagged, frozen=True, tag="income_collected"):
    """A power collected its income."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    amount: int
    text: str
    """The event as a sentence, for a log."""


class Intercept(Tagged, frozen=True, tag="intercept"):
    """Try to intercept the Force that has just entered this Force's area."""

    force: str


class InterceptionRolled(Tagged, frozen=True, tag="interception_rolled"):
    """A Force tried to intercept another."""

    force: str
    target: str
    die: int
    success: bool
    text: str
    """The event as a sentence, for a log."""


class Interceptor(Model, frozen=True, kw_only=True):
    """A Force that may try to intercept a move. Each power tries with one Force at most."""

    force: str
    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    highest_roll: int
    """It succeeds on this roll or less."""


class IstriaSplit(Model, frozen=True, kw_only=True):
    """How the map changes if `Rules.istria` is on: Istria, with Venice, is split from
    Croatia.
    """

    croatia: Area
    """Replaces the area that has its id."""
    istria: Area
    """The new area."""
    venice: City
    """The new city, which stands in the new area."""
    borders: list[Border]
    """All borders of the two; the old area's are dropped."""


class IstriaStart(Model, frozen=True, kw_only=True):
    """How Istria is set up in one scenario, if `Rules.istria` is on."""

    militia: str
    """The Frank Militia deployed there. Known values: rebel, loyal."""
    holder: str | None = None
    """Who controls Istria and holds Venice. Known values: byzantine, frank, khazar, muslim."""
    value: int | None = None
    """Its treasury value, if not the area's own."""


class Leave(Tagged, frozen=True, tag="leave"):
    """While regrouping, leave a unit or the Basileus behind in the area."""

    piece: str
    """Known values: field_army, warrior, nomad_horde, militia, basileus."""


class LegalAction(AnyLegalAction, frozen=True, kw_only=True, omit_defaults=True):
    """Something that the actor may do now."""

    action: Action
    notation: str
    """The action as short text, which `apply` takes too."""
    label: str
    """Plain English for a button."""
    preview: Preview | None = None
    """What it costs and risks, if `include` has `previews`."""
    explanation: Explanation | None = None
    """From `hint`, if `include` has `explanation`."""


class Looted(Tagged, frozen=True, tag="looted"):
    """A victory on the Raid table carried off a Treasury Point."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    victim: str
    """Known values: byzantine, frank, khazar, muslim."""
    text: str
    """The event as a sentence, for a log."""


class MarkerDrawn(Tagged, frozen=True, tag="marker_drawn"):
    """A marker came out of the cup."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    seat: str
    """Known values: byzantine, frank, khazar, muslim."""
    marker: str | None
    """Null for other seats, unless it is an event. Known values: alliance, conversion,
    revolt, tactics, treachery, forced_march, plague, usurper, windfall, peace, ambush,
    leadership, treasury_graft, tribes_unite, vacillating_force.
    """
    text: str
    """The event as a sentence, for a log."""
    paid: int = 0
    """The Treasury Points that were paid for it."""


class MarkerInfo(Model, frozen=True, kw_only=True):
    """The name and effect of a kind of Stratagem marker, for showing to players."""

    id: str
    """Known values: alliance, conversion, revolt, tactics, treachery, forced_march, plague,
    usurper, windfall, peace, ambush, leadership, treasury_graft, tribes_unite,
    vacillating_force.
    """
    name: str
    kind: str
    """An event strikes whoever draws it. A variant marker needs `new_stratagems`. Known
    values: stratagem, event, variant.
    """
    text: str


class MarkerPlaced(Tagged, frozen=True, tag="marker_placed"):
    """A marker was put on a Force."""

    force: str
    marker: str
    """Known values: alliance, conversion, revolt, tactics, treachery, forced_march, plague,
    usurper, windfall, peace, ambush, leadership, treasury_graft, tribes_unite,
    vacillating_force.
    """
    text: str
    """The event as a sentence, for a log."""


class MarkerPlayed(Tagged, frozen=True, tag="marker_played"):
    """A marker was played from a hand, or an event marker struck the power that drew it."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    marker: str
    """Known values: alliance, conversion, revolt, tactics, treachery, forced_march, plague,
    usurper, windfall, peace, ambush, leadership, treasury_graft, tribes_unite,
    vacillating_force.
    """
    text: str
    """The event as a sentence, for a log."""
    no_effect: str | None = None
    """Why an event did nothing. Known values: no_large_force, no_basileus, no_ally."""


class MarkerRemoved(Tagged, frozen=True, tag="marker_removed"):
    """A marker came off a Force."""

    force: str
    marker: str
    """Known values: alliance, conversion, revolt, tactics, treachery, forced_march, plague,
    usurper, windfall, peace, ambush, leadership, treasury_graft, tribes_unite,
    vacillating_force.
    """
    text: str
    """The event as a sentence, for a log."""


class MarkersReturned(Tagged, frozen=True, tag="markers_returned"):
    """A power's whole hand went back to the cup, unseen."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    count: int
    text: str
    """The event as a sentence, for a log."""


class Matches(Model, frozen=True, kw_only=True):
    """The legal actions that typed text could mean."""

    actions: list[LegalAction]
    """One if the text is clear, several if not, none for nonsense."""


class Move(Tagged, frozen=True, tag="move"):
    """March the active Force across a border."""

    area: str


class Moved(Tagged, frozen=True, tag="moved"):
    """A Force marched or sailed."""

    force: str
    origin: str
    area: str
    by_sea: bool
    text: str
    """The event as a sentence, for a log."""


class Offer(Tagged, frozen=True, tag="offer"):
    """Offer another player a truce for the year, with a tribute that is paid if they accept."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    tribute: int


class OpRolled(Tagged, frozen=True, tag="op_rolled"):
    """A Force rolled for Operations Points."""

    force: str
    die: int
    op: int
    text: str
    """The event as a sentence, for a log."""


class ParTable(Model, frozen=True, kw_only=True):
    """The par, which is taken off a power's score each year, for one set of played powers."""

    pars: dict[str, list[int]]
    """For each played power, its par in each of the scenario's years, and one more. The
    scoring at the game's end uses the par that follows its last year's.
    """
    colonies: bool = False
    """It is for games with `rules.colonies`, as in Sariego's variant, not without."""


class Pass(Tagged, frozen=True, tag="pass"):
    """Decline to offer a truce, to play a marker or to intercept."""


class Place(Tagged, frozen=True, tag="place"):
    """Say where a recruit, a Horde from Tribes Unite or a Revolt appears."""

    area: str


class Play(Tagged, frozen=True, tag="play"):
    """Play a Stratagem marker. If it needs a target, that is chosen next."""

    marker: str
    """Known values: alliance, conversion, revolt, tactics, treachery, forced_march, plague,
    usurper, windfall, peace, ambush, leadership, treasury_graft, tribes_unite,
    vacillating_force.
    """


class PowerInfo(Model, frozen=True, kw_only=True):
    """A power's name and colours, for showing to players."""

    id: str
    """Known values: byzantine, frank, khazar, muslim."""
    name: str
    initial: str
    """The letter on its counters."""
    colour: str
    """The colour of its counters, as a CSS colour name."""
    tint: str
    """A pale shade for the areas that it controls, as `#rrggbb`."""
    description: str


class PowerView(Model, frozen=True, kw_only=True):
    """One power in a view: as in `PowerState`, but with markers hidden from other seats."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    seat: str | None
    """Who decides for it: itself if played, its patron if allied, or nobody. Known values:
    byzantine, frank, khazar, muslim.
    """
    limited: bool
    """It is a Limited Ally, won at the auction."""
    treasury: int
    score: int
    """Only played powers score."""
    hand_size: int
    markers: list[str] | None
    """Null unless the viewer decides for this power."""


class Preview(Model, frozen=True, kw_only=True):
    """What a legal action will cost and risk, if nobody then plays a marker.

    For a `die` action, `faces`, `combat` and `siege` describe the roll that it decides.
    """

    cost: dict[str, int]
    """What it spends at once, by `op`, `treasury`, `armies` or `gold`. No zero is listed."""
    odds: dict[str, int]
    """How many of the die's six faces give each result: a combat result, or `success` and
    `failure`. No zero is listed, and it is empty if no such roll is at stake.
    """
    path: list[str]
    """A move's first place, then one for each step."""
    notes: list[Note]
    forced: bool
    """Every seat can tell that it is the only legal action, so a frontend may play it."""
    faces: list[str]
    """The results of the die's faces 1 to 6, or empty with no roll."""
    combat: CombatPreview | None
    siege: SiegePreview | None
    converts: list[str]
    """What a successful Conversion wins."""
    interceptors: list[Interceptor]
    provokes: list[str]
    """The neutrals that would join an opponent."""
    takes: list[str]
    """The areas taken by ending the turn, or by ending it where this move leads."""
    barred: dict[str, str]
    """For `activate` and `halt`: the places one move away that the Force may not enter."""
    pledged: int
    """The Treasury Points paid only if this bid wins or this offer is accepted."""
    upkeep: int
    """What a new unit or colony costs each year."""
    income: int
    """What a new colony yields each year."""
    op_bonus: int
    """What is added to the Force's OP, or to its roll for them."""


class Rebelled(Tagged, frozen=True, tag="rebelled"):
    """Units left a Force to become Rebels."""

    force: str
    area: str
    units: list[str]
    text: str
    """The event as a sentence, for a log."""


class RebelsRose(Tagged, frozen=True, tag="rebels_rose"):
    """A Revolt marker raised a Rebel Militia in a power's area."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    area: str
    text: str
    """The event as a sentence, for a log."""


class Recruit(Tagged, frozen=True, tag="recruit"):
    """Buy a unit, to be placed next."""

    unit: str
    """Known values: field_army, warrior, nomad_horde, militia."""


class Recruited(Tagged, frozen=True, tag="recruited"):
    """A new unit joined or formed a Force."""

    force: str
    area: str
    unit: str
    """Known values: field_army, warrior, nomad_horde, militia."""
    text: str
    """The event as a sentence, for a log."""


class Regrouped(Tagged, frozen=True, tag="regrouped"):
    """A unit or the Basileus passed from one Force to another."""

    piece: str
    """Known values: field_army, warrior, nomad_horde, militia, basileus."""
    origin: str
    force: str
    text: str
    """The event as a sentence, for a log."""


class ResultInfo(Model, frozen=True, kw_only=True):
    """The name and effect of a combat result, for showing to players."""

    id: str
    """Known values: no_effect, counterattack, marginal, decisive."""
    name: str
    sign: str
    """The character for it in a combat table."""
    effect: str


class Review(Model, frozen=True, kw_only=True):
    """A game's win chances. A seat's first, plus its `choices` and `luck`, is its last."""

    win_chances: list[dict[str, float]]
    """By seat: at the start, and after each action."""
    swings: list[Swing]
    """Every change in `win_chances`, in order."""
    turning_points: list[Swing]
    """Up to five of the largest swings, each of 1% or more, in order."""
    decisions: list[KeyDecision]
    """Up to five, the costliest first."""
    choices: dict[str, float]
    """By seat: the sum of the swings from everyone's choices."""
    luck: dict[str, float]
    """By seat: the sum of the swings from luck."""
    reviewed: int
    """How many of `actions` this covers, from the first."""
    state: State
    """Where those lead. Send it with any that remain, to go on."""


class Roll(Tagged, frozen=True, tag="roll"):
    """Finish regrouping and roll for Operations Points."""


class Rules(Model, frozen=True, kw_only=True):
    """The wargame's options, among them the seven parts of Sariego's variant."""

    years: int | None = None
    """End the game after this many years, if the scenario is longer."""
    colonies: bool = False
    """Powers may build colonies, which add income and score."""
    istria: bool = False
    """Variant 1: Istria, with the port of Venice, is split off from Croatia."""
    buda: bool = False
    """Variant 2: Buda stands on the Danube, in both Magyars and Sirmium, and its holder
    crosses the river at no extra cost.
    """
    defense_points: bool = False
    """Variant 3: two or three defenders lower the column by one, and more by two."""
    home_areas: bool = False
    """Variant 4: recruitment and Militia are confined to Home Areas. Needs `colonies`."""
    limited_alliance: bool = False
    """Variant 5: the players bid for the neutrals as allies. Two players only."""
    basileus_interception: bool = False
    """Variant 6: a Basileus intercepts on 1–4, except against another Basileus."""
    new_stratagems: bool = False
    """Variant 7: adds the markers Ambush, Leadership, Treasury Graft, Tribes Unite and
    Vacillating Force.
    """
    max_actions: int = 50000
    """The game is cut off after this many player actions."""


class Sail(Tagged, frozen=True, tag="sail"):
    """Move the active Force by sea, from a port that its power holds to a coast."""

    area: str


class Scenario(Model, frozen=True, kw_only=True):
    """A historical set-up. Scenarios are numbered from 1 in the order listed."""

    name: str
    year: int
    """The first year."""
    years: int
    """How many years it lasts."""
    order: list[str]
    """The order of play."""
    powers: dict[str, Holdings]
    history: str = ""
    istria: IstriaStart | None = None
    """Needed for the `istria` switch."""
    buda: str | None = None
    """Who holds Buda under the `buda` switch, if not its usual holder. Known values:
    byzantine, frank, khazar, muslim.
    """
    par_tables: list[ParTable] = msgspec.field(default_factory=list)
    """Pars by year and by who plays. A game that fits none uses each power's `par`."""


class Scored(Tagged, frozen=True, tag="scored"):
    """A player scored its areas, cities and colonies, less its par for the year."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    points: int
    total: int
    text: str
    """The event as a sentence, for a log."""


class Sea(Model, frozen=True, kw_only=True):
    """A sea, which Forces cross from a port and never stop in."""

    id: str
    name: str
    x: int
    """Grows to the right."""
    y: int
    """Grows downwards."""


class Seat(Model, frozen=True, kw_only=True, omit_defaults=True):
    """All that one seat may know. It is safe to forward whole to that player."""

    view: View
    events: list[Event]
    """What happened, as this seat saw it."""
    legal_actions: list[LegalAction]
    """Empty unless this seat decides now."""
    standings: dict[str, Standing] | None = None
    """By seat, if `include` has `standings`. They rest on public facts alone."""
    progress: Progress | None = None
    """How near the end is, if `include` has `standings`."""


class SiegeAnnounced(Tagged, frozen=True, tag="siege_announced"):
    """A Force laid siege to a city."""

    force: str
    city: str
    text: str
    """The event as a sentence, for a log."""


class SiegePreview(Model, frozen=True, kw_only=True):
    """The siege in a `Preview`. The city falls if the die plus both bonuses reach its
    `rating`.
    """

    city: str
    rating: int
    bonus: int
    """For the besieger's strength."""
    treachery: int


class SiegeRolled(Tagged, frozen=True, tag="siege_rolled"):
    """The die was rolled for a siege, and the city fell or held."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    city: str
    die: int
    total: int
    rating: int
    taken: bool
    text: str
    """The event as a sentence, for a log."""
    holder: str | None = None
    """Who held the city before the roll. Known values: byzantine, frank, khazar, muslim."""


State: TypeAlias = dict[str, Any]
"""Plain JSON, to send back as it came."""


class Take(Tagged, frozen=True, tag="take"):
    """While regrouping, take a unit or the Basileus from the power's other Force in the
    area.
    """

    piece: str
    """Known values: field_army, warrior, nomad_horde, militia, basileus."""


class Target(Tagged, frozen=True, tag="target"):
    """Name the Force that a marker is played on."""

    force: str


class Task(Model, frozen=True, kw_only=True):
    """An entry of a state's `stack`: a decision, a roll or a step that is still to be done."""

    kind: str
    """Known values: bid_hundreds, bid, tiebreak, pick_ally, offer, next_offer, turn, income,
    spend, successor, command, regroup, op_roll, operate, year_end, answer, turn_start,
    place_recruit, draw, provoked, intercept, intercept_roll, table, ambush, tactics,
    combat_roll, treachery, siege_roll, alliance, revolt, conversion, conversion_roll,
    plague, usurper, windfall, peace, leadership, treasury_graft, graft_roll,
    tribes_unite, vacillating_power, vacillating_force.
    """
    power: str
    """The power that decides, rolls, or is struck. Known values: byzantine, frank, khazar,
    muslim.
    """
    other: str | None = None
    """The offerer of a truce, an aggressor or a victim. Known values: byzantine, frank,
    khazar, muslim.
    """
    unit: str | None = None
    """The recruit to be placed. Known values: field_army, warrior, nomad_horde, militia."""
    force: str | None = None
    """The interceptor, or the target of a Conversion."""
    city: str | None = None
    """The city under siege."""
    number: int = 0
    """The tribute offered, the die to beat, or Treachery's bonus."""


class TiebreakRolled(Tagged, frozen=True, tag="tiebreak_rolled"):
    """A player rolled to break a tie between the bids."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    die: int
    text: str
    """The event as a sentence, for a log."""
    winner: str | None = None
    """Who won the auction, if this settled it. Known values: byzantine, frank, khazar,
    muslim.
    """
    paid: int = 0
    """The Treasury Points that were paid for it."""


class TreasuryRolled(Tagged, frozen=True, tag="treasury_rolled"):
    """A die was rolled for a Windfall or a Treasury Graft marker, and changed a treasury."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    marker: str
    """Known values: alliance, conversion, revolt, tactics, treachery, forced_march, plague,
    usurper, windfall, peace, ambush, leadership, treasury_graft, tribes_unite,
    vacillating_force.
    """
    die: int
    change: int
    text: str
    """The event as a sentence, for a log."""


class Truce(Model, frozen=True, kw_only=True):
    """Two players, and their allies, at peace until the year's end."""

    offerer: str
    """Known values: byzantine, frank, khazar, muslim."""
    accepter: str
    """Known values: byzantine, frank, khazar, muslim."""


class TruceAnswered(Tagged, frozen=True, tag="truce_answered"):
    """A player accepted or refused a truce."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    offerer: str
    """Known values: byzantine, frank, khazar, muslim."""
    accepted: bool
    text: str
    """The event as a sentence, for a log."""


class TruceOffered(Tagged, frozen=True, tag="truce_offered"):
    """One player offered another a truce."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    to: str
    """Known values: byzantine, frank, khazar, muslim."""
    tribute: int
    text: str
    """The event as a sentence, for a log."""


class Turn(Model, frozen=True, kw_only=True, omit_defaults=True):
    """All that a frontend needs to draw the next screen.

    Anyone may see `step`, `actor`, `outcome`, `view`, `events`, `standings` and
    `progress`. Each entry of `seats` is for that seat. The rest is for the host alone.
    """

    step: int
    """How many actions have been applied since the game began."""
    actor: str | None
    """Who decides now: a seat, `chance`, or null once over."""
    outcome: Outcome | None
    """Null until the game is over."""
    view: View
    """The position as a spectator sees it."""
    events: list[Event]
    """What happened, as a spectator saw it."""
    seats: dict[str, Seat]
    """An entry for each of the request's `viewers`."""
    state: State
    """Send it back with the next request. It holds every secret."""
    legal_actions: list[LegalAction]
    """What the actor may do. It can betray that seat's secrets."""
    played: list[str]
    """The actions that this request applied, for a record."""
    revealed: bool
    """A die or a card was seen, so an undo would be unfair."""
    out_of_turn: bool
    """The actor decides in another seat's turn, or in nobody's."""
    standings: dict[str, Standing] | None = None
    """By seat, if `include` has `standings`. They rest on public facts alone."""
    progress: Progress | None = None
    """How near the end is, if `include` has `standings`."""


class TurnSkipped(Tagged, frozen=True, tag="turn_skipped"):
    """A power with no area, home box or unit missed its turn."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    text: str
    """The event as a sentence, for a log."""


class TurnStarted(Tagged, frozen=True, tag="turn_started"):
    """A power's turn began."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    seat: str
    """Known values: byzantine, frank, khazar, muslim."""
    text: str
    """The event as a sentence, for a log."""


class UnitInfo(Model, frozen=True, kw_only=True):
    """The name of a kind of unit, for showing to players."""

    id: str
    """Known values: field_army, warrior, nomad_horde, militia."""
    name: str
    plural: str
    initial: str
    """The letter for it on a Force's counter."""


class UnitsLost(Tagged, frozen=True, tag="units_lost"):
    """A Force lost units in battle or to the Plague."""

    force: str
    area: str
    units: list[str]
    eliminated: bool
    text: str
    """The event as a sentence, for a log."""


class UpkeepPaid(Tagged, frozen=True, tag="upkeep_paid"):
    """A power paid for its units and colonies."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    amount: int
    text: str
    """The event as a sentence, for a log."""


class VariantPart(Model, frozen=True, kw_only=True):
    """One of the switches that make up Sariego's variant."""

    name: str
    """Its field of `Rules`."""
    players: list[int]
    """The numbers of players that can use it."""
    needs: list[str]
    """The switches that must be on with it."""


class View(Model, frozen=True, kw_only=True):
    """A game as one seat or a spectator sees it."""

    seat: str | None
    """Whose view this is; null for a spectator. Known values: byzantine, frank, khazar,
    muslim.
    """
    rules: Rules
    edition: str | Edition
    """A built-in edition's id, or a custom edition in full. Known values: reconstruction_2,
    reconstruction_1.
    """
    scenario: int
    step: int
    """How many times `apply` has been called."""
    decisions: int
    """The player actions so far; see `max_actions`."""
    year: int
    last_year: int
    phase: str
    """Known values: auction, diplomacy, income, recruitment, operations, over."""
    turn: str | None
    """The power whose turn, offer or bid it is. Known values: byzantine, frank, khazar,
    muslim.
    """
    decision: str | None
    """What is pending: the kind of the last task. Known values: bid_hundreds, bid, tiebreak,
    pick_ally, offer, next_offer, turn, income, spend, successor, command, regroup,
    op_roll, operate, year_end, answer, turn_start, place_recruit, draw, provoked,
    intercept, intercept_roll, table, ambush, tactics, combat_roll, treachery, siege_roll,
    alliance, revolt, conversion, conversion_roll, plague, usurper, windfall, peace,
    leadership, treasury_graft, graft_roll, tribes_unite, vacillating_power,
    vacillating_force.
    """
    actor: str | None
    """Who decides: a seat, `chance`, or null once over."""
    prompt: str
    """The pending decision as a sentence."""
    powers: list[PowerView]
    """In order of play."""
    forces: list[Force]
    """Oldest first."""
    control: dict[str, str]
    """Who controls each area that anyone does."""
    cities: dict[str, str]
    """Who holds each city that anyone does."""
    colonies: list[str]
    """The areas with a colony, which is the controller's."""
    truces: list[Truce]
    withdrawn: list[str]
    """The powers that have gone neutral this year."""
    capital_holder: str | None
    """Who held Constantinople at the last year's end. Known values: byzantine, frank,
    khazar, muslim.
    """
    cup_size: int
    used: dict[str, int]
    """Markers that go back to the cup at the year's end."""
    bids: dict[str, int]
    """The viewer's own bid; both, once they are tied."""
    leadership: str | None
    """The Force under the Leadership marker."""
    vacillating: str | None
    """The Force under the Vacillating Force marker."""
    purchases: int
    """Markers bought in this turn."""
    levies: list[str]
    """Areas outside the power's control that have given it their one unit this turn."""
    activations: int
    """Forces activated in this turn."""
    acted: list[str]
    """Those of them that are still on the map."""
    active: str | None
    """The Force that is conducting operations."""
    op: int
    """The active Force's Operations Points."""
    taken: list[str]
    """Kinds of piece that the regrouping Force has moved this way, and cannot move back."""
    left: list[str]
    """Kinds of piece that the regrouping Force has moved this way, and cannot move back."""
    combat: Combat | None
    column: int | None
    """The column that the combat would be rolled on now."""
    stack: list[Task]
    """The step of the year, then what has interrupted it. The last is being decided."""
    outcome: Outcome | None
    tribal_hordes: int = 0
    """Hordes placed by Tribes Unite in this turn, if the edition has `tribes_in_any_order`."""


class WentNeutral(Tagged, frozen=True, tag="went_neutral"):
    """An ally went neutral."""

    power: str
    """Known values: byzantine, frank, khazar, muslim."""
    cause: str
    """Known values: peace, defeat."""
    text: str
    """The event as a sentence, for a log."""


class YearStarted(Tagged, frozen=True, tag="year_started"):
    """A year began."""

    year: int
    text: str
    """The event as a sentence, for a log."""


class AutoplayTurn(Turn, frozen=True, kw_only=True):
    """A turn, and why the bots stopped."""

    stopped: str
    """`no_bot`: a seat with no bot, or manual chance, must decide. `game_over`. `budget`:
    this request's work is spent, so send `state` again to go on. Known values: no_bot,
    game_over, budget.
    """


class RecordTurn(Turn, frozen=True, kw_only=True):
    """A turn with the digest that a record of the game so far must hold."""

    digest: str
    """SHA-256 of `state` as compact UTF-8 JSON with its keys sorted."""
    resigned: list[str] = msgspec.field(default_factory=list)
    """The seats that the request's `resigned` or `tags` named."""


Action: TypeAlias = (
    Accept
    | Activate
    | Attack
    | Besiege
    | Bid
    | BidHundreds
    | Buy
    | Choose
    | Colony
    | Crown
    | Decline
    | Die
    | Draw
    | End
    | Halt
    | Intercept
    | Leave
    | Move
    | Offer
    | Pass
    | Place
    | Play
    | Recruit
    | Roll
    | Sail
    | Take
    | Target
    | UnknownAction
)

Event: TypeAlias = (
    Activated
    | Allied
    | AttackAnnounced
    | BasileusCrowned
    | BasileusLost
    | BidSealed
    | BidsOpened
    | ColonyBuilt
    | ColonyLost
    | CombatRolled
    | ControlChanged
    | ConversionRolled
    | GameEnded
    | IncomeCollected
    | InterceptionRolled
    | Looted
    | MarkerDrawn
    | MarkerPlaced
    | MarkerPlayed
    | MarkerRemoved
    | MarkersReturned
    | Moved
    | OpRolled
    | Rebelled
    | RebelsRose
    | Recruited
    | Regrouped
    | Scored
    | SiegeAnnounced
    | SiegeRolled
    | TiebreakRolled
    | TreasuryRolled
    | TruceAnswered
    | TruceOffered
    | TurnSkipped
    | TurnStarted
    | UnitsLost
    | UpkeepPaid
    | WentNeutral
    | YearStarted
    | UnknownEvent
)
