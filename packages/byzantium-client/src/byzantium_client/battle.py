# Generated from the contract by scripts/generate. Do not edit.
"""The models of the routes under /v1/battle/."""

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
    "Abandon",
    "Abandoned",
    "Ability",
    "AbilityUsed",
    "Action",
    "Analysis",
    "AutoplayTurn",
    "Board",
    "Candidate",
    "Capture",
    "Captured",
    "CardDrawn",
    "CardInfo",
    "Catalogue",
    "CharacterInfo",
    "Continue",
    "Die",
    "Draw",
    "End",
    "Event",
    "Explanation",
    "GameEnded",
    "Gold",
    "GoldSpent",
    "LegalAction",
    "Matches",
    "Move",
    "Moved",
    "NavySpent",
    "NoEffect",
    "Pass",
    "Passed",
    "PawnPut",
    "PlayerView",
    "Preview",
    "RecordTurn",
    "Reshuffled",
    "Review",
    "Road",
    "Roll",
    "Rolled",
    "Rules",
    "Seat",
    "State",
    "Stop",
    "Tile",
    "Turn",
    "TurnSkipped",
    "TurnStarted",
    "View",
    "Voted",
]


class Abandon(Tagged, frozen=True, tag="abandon"):
    """Give up one of your cities, after drawing a Rebellion card."""

    city: str


class Abandoned(Tagged, frozen=True, tag="abandoned"):
    """A player lost a city to a Rebellion, so it has no owner again."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    city: str
    text: str
    """The event as a sentence, for a log."""


class Ability(Tagged, frozen=True, tag="ability"):
    """Use the character's once-a-game ability."""


class AbilityUsed(Tagged, frozen=True, tag="ability_used"):
    """A character used their one ability."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    text: str
    """The event as a sentence, for a log."""


class Analysis(Model, frozen=True, kw_only=True):
    """What each choice in a position is worth."""

    actions: list[Candidate]
    """Every legal action, best first."""


class Board(Model, frozen=True, kw_only=True):
    """Tiles, the roads between them, and where each character starts."""

    id: str
    tiles: list[Tile]
    roads: list[Road]
    starts: dict[str, str]
    """Each character in play needs one."""
    name: str | None = None
    backdrop: str | None = None
    """A coastline to draw under the tiles: x = (lon − 5) × 63, y = (52 − lat) × 80. Known
    values: mediterranean.
    """


class Candidate(AnyCandidate, frozen=True, kw_only=True):
    """A legal action, and what it is worth to the seat that decides."""

    action: Action
    notation: str
    label: str
    win_chance: float
    """The seat's expected share of the win if it does this."""
    reason: str
    """What the action is for, as a sentence."""


class Capture(Tagged, frozen=True, tag="capture"):
    """Take a city: the one just landed on, or the target of a card or a Navy."""

    city: str


class Captured(Tagged, frozen=True, tag="captured"):
    """A city changed hands."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    city: str
    means: str
    """`landing` is a free capture, where none needs an Army. Known values: army, landing,
    navy, besiege, sack, greek_fire.
    """
    previous_owner: str | None
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    text: str
    """The event as a sentence, for a log."""


class CardDrawn(Tagged, frozen=True, tag="card_drawn"):
    """An action card was drawn."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    card: str
    """Known values: army, gold, besiege, greek_fire, rebellion, plague, sack."""
    text: str
    """The event as a sentence, for a log."""


class CardInfo(Model, frozen=True, kw_only=True):
    """The name and effect of a kind of action card, for showing to players."""

    id: str
    """Known values: army, gold, besiege, greek_fire, rebellion, plague, sack."""
    name: str
    """The printed name."""
    effect: str


class Catalogue(Model, frozen=True, kw_only=True):
    """The board, pieces and options of Battle for Byzantium."""

    board: Board
    """In full, even when it is built in."""
    built_in_boards: list[str]
    cities: list[Tile]
    """The city cards."""
    characters: list[CharacterInfo]
    cards: list[CardInfo]
    rule_options: list[RuleOption]
    limits: dict[str, int]
    """The most that the game and the service take. `actions` is the highest `max_actions`.
    `replay_actions` is for one request with no `viewers`.
    """
    tile_names: dict[str, str]
    """By tile: its name, or words for where it lies, as labels have them."""
    shades: dict[str, Shade]
    """By a side's `colour`: the shade of it that the drawings use."""
    coastline: list[list[int]]
    """The shores of the map's `backdrop`, or none without one. Each is a closed ring, as x1,
    y1, x2, y2 and so on. Paint them as sea over the land, as one shape with the even-odd
    fill rule. They are from Natural Earth, which is in the public domain.
    """
    city_drawings: dict[str, str]
    """By city: the picture on its card, as a square SVG document. A city with a built-in
    one's name or id has that landmark, and any other a plain gate. Empty unless
    `drawings` is asked for.
    """
    bots: list[BotInfo]


class CharacterInfo(Model, frozen=True, kw_only=True):
    """A character's name, colour and ability, for showing to players."""

    id: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    name: str
    title: str
    colour: str
    """The colour of the pawn and tokens, as a CSS colour name."""
    initial: str
    """The letter on the conquest tokens."""
    ability: str
    """What the character may do once a game."""


class Continue(Tagged, frozen=True, tag="continue"):
    """Vote to reshuffle the discards and play on, now that the deck is empty."""


class Die(Tagged, frozen=True, tag="die"):
    """Chance: the face that the die shows."""

    face: int


class Draw(Tagged, frozen=True, tag="draw"):
    """Chance: the card that comes off the deck."""

    card: str
    """Known values: army, gold, besiege, greek_fire, rebellion, plague, sack."""


class End(Tagged, frozen=True, tag="end"):
    """End the turn, keeping any Gold."""


class Explanation(Model, frozen=True, kw_only=True):
    """Why a hinted action is worth taking, and what else might be done."""

    reason: str
    """What the action is for, as a sentence."""
    win_chance: float
    """The seat's expected share of the win if it does this."""
    alternatives: list[Candidate]
    """Up to three other actions, best first."""


class GameEnded(Tagged, frozen=True, tag="game_ended"):
    """The game is over."""

    outcome: Outcome
    text: str
    """The event as a sentence, for a log."""


class Gold(Tagged, frozen=True, tag="gold"):
    """Spend a Gold card on a move of four steps."""


class GoldSpent(Tagged, frozen=True, tag="gold_spent"):
    """A Gold card was discarded for a move."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    text: str
    """The event as a sentence, for a log."""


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


class Matches(Model, frozen=True, kw_only=True):
    """The legal actions that typed text could mean."""

    actions: list[LegalAction]
    """One if the text is clear, several if not, none for nonsense."""


class Move(Tagged, frozen=True, tag="move"):
    """Move the pawn by the steps that the die or the Gold gave, to land on this tile."""

    tile: str


class Moved(Tagged, frozen=True, tag="moved"):
    """A pawn moved along the roads, by the die or by Gold, and landed on a tile."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    path: list[str]
    """The tile it left, then one tile for each step."""
    text: str
    """The event as a sentence, for a log."""
    no_effect: str | None = None
    """Why landing on a city or a Navy brought nothing. Known values: needs_army, city_owned,
    navy_spent.
    """


class NavySpent(Tagged, frozen=True, tag="navy_spent"):
    """A Navy tile was used for a capture, and nobody can use it again."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    tile: str
    text: str
    """The event as a sentence, for a log."""


class NoEffect(Tagged, frozen=True, tag="no_effect"):
    """The card just drawn had nothing to act on."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    card: str
    """Known values: army, gold, besiege, greek_fire, rebellion, plague, sack."""
    text: str
    """The event as a sentence, for a log."""
    reason: str | None = None
    """Known values: no_open_city, no_rival_city, no_own_city, holds_capital."""


class Pass(Tagged, frozen=True, tag="pass"):
    """Decline a capture or an ability."""


class Passed(Tagged, frozen=True, tag="passed"):
    """A player declined a capture or an ability."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    text: str
    """The event as a sentence, for a log."""


class PawnPut(Tagged, frozen=True, tag="pawn_put"):
    """A card put a pawn on a tile. This is not a landing, so the tile has no effect."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    tile: str
    card: str
    """Known values: besiege, plague, greek_fire."""
    text: str
    """The event as a sentence, for a log."""


class PlayerView(Model, frozen=True, kw_only=True):
    """One player in a view: the character, the pawn's tile, the cards held and the score."""

    character: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    tile: str
    gold: int
    armies: int
    ability_used: bool
    quarantined: bool
    """The player's next turn will be skipped."""
    score: int


class Preview(Model, frozen=True, kw_only=True):
    """What a legal action will cost and bring. No roll here can fail, so `odds` is empty."""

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
    city: str | None
    """The city that the action captures or gives up."""
    points: int
    """The change in the player's score."""
    armies_needed: int | None
    """For a move to an open city, the Armies that capturing it takes."""
    put_on: str | None
    """The tile to which a card then sends the pawn."""


class Reshuffled(Tagged, frozen=True, tag="reshuffled"):
    """The deck ran out, and the discards became the new deck."""

    cards: int
    text: str
    """The event as a sentence, for a log."""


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


class Road(Model, frozen=True, kw_only=True):
    """A road or sea lane, which joins each tile of its path to the next."""

    path: list[str]
    one_way: bool = False


class Roll(Tagged, frozen=True, tag="roll"):
    """Roll the die for a move. A player does this once a turn."""


class Rolled(Tagged, frozen=True, tag="rolled"):
    """The die was rolled."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    die: int
    text: str
    """The event as a sentence, for a log."""


class Rules(Model, frozen=True, kw_only=True):
    """The rule options of Battle for Byzantium. The defaults give the full game."""

    deck_end: str = "reshuffle"
    """When the deck runs out: reshuffle (the full game), end (the short game), or vote (the
    game ends only if everyone agrees). Known values: reshuffle, end, vote.
    """
    capital_points: int = 2
    """What the capital scores. Any other city scores 1."""
    capital_shields_cities: bool = True
    """Whoever holds the capital can lose no other city to a Sack or a Navy."""
    capture_needs_army: bool = True
    """Capturing a city that you land on costs an Army. If off, only the capital does."""
    deck: dict[str, int] = msgspec.field(
        default_factory=lambda: {
            "army": 16,
            "besiege": 6,
            "gold": 10,
            "greek_fire": 5,
            "plague": 4,
            "rebellion": 5,
            "sack": 4,
        }
    )
    """How many action cards there are of each kind."""
    max_actions: int = 20000
    """The game is cut off after this many player actions."""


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


State: TypeAlias = dict[str, Any]
"""Plain JSON, to send back as it came."""


class Stop(Tagged, frozen=True, tag="stop"):
    """Vote to end the game now that the deck is empty."""


class Tile(Model, frozen=True, kw_only=True):
    """A place on the board where a pawn can stand."""

    id: str
    kind: str
    """Known values: mosaic, porphyry, city, capital, navy, quarantine."""
    x: int
    """Grows to the right."""
    y: int
    """Grows downwards."""
    name: str | None = None
    landmark: str | None = None
    """The picture on a city's card."""
    history: str | None = None
    """The text on a city's card."""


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
    """A quarantined player missed a turn, and is now free."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    text: str
    """The event as a sentence, for a log."""


class TurnStarted(Tagged, frozen=True, tag="turn_started"):
    """The turn passed to a player."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    text: str
    """The event as a sentence, for a log."""


class View(Model, frozen=True, kw_only=True):
    """A game as one seat or a spectator sees it."""

    seat: str | None
    """Whose view this is; null for a spectator. Known values: demetrios, al_sadin,
    jean_pierre, freydis.
    """
    rules: Rules
    board: str | Board
    """A built-in board's id, or a custom board in full. Known values: empire_1."""
    step: int
    """How many times `apply` has been called."""
    decisions: int
    """The player actions so far; see `max_actions`."""
    players: list[PlayerView]
    """In order of play."""
    owners: dict[str, str]
    """Who owns each city that is not open."""
    deck: dict[str, int]
    discard: dict[str, int]
    navies: list[str]
    """The unspent Navy tiles."""
    round: int
    """Goes up each time the turn comes full circle."""
    turn: str
    """Whose turn it is. Known values: demetrios, al_sadin, jean_pierre, freydis."""
    phase: str
    """The pending decision. Known values: turn, die, move, draw, city, navy, besiege, sack,
    rebellion, plague, greek_fire, fire_target, vote, over.
    """
    actor: str | None
    """Who decides: a seat, `chance`, or null once over."""
    prompt: str
    """The pending decision as a sentence."""
    rolled: bool
    """Whether the die has been rolled in this turn."""
    die: int | None
    """The last die rolled, by anyone."""
    steps: int
    """The length of the pending move, or 0."""
    stops: int
    """Votes to stop so far in the pending vote."""
    outcome: Outcome | None


class Voted(Tagged, frozen=True, tag="voted"):
    """A player voted on ending the game."""

    seat: str
    """Known values: demetrios, al_sadin, jean_pierre, freydis."""
    vote: str
    """Known values: stop, continue."""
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
    Abandon
    | Ability
    | Capture
    | Continue
    | Die
    | Draw
    | End
    | Gold
    | Move
    | Pass
    | Roll
    | Stop
    | UnknownAction
)

Event: TypeAlias = (
    Abandoned
    | AbilityUsed
    | Captured
    | CardDrawn
    | GameEnded
    | GoldSpent
    | Moved
    | NavySpent
    | NoEffect
    | Passed
    | PawnPut
    | Reshuffled
    | Rolled
    | TurnSkipped
    | TurnStarted
    | Voted
    | UnknownEvent
)
