"""The state of a game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, Final, Literal, Protocol, TypeAlias

from attrs import define, frozen, setters

from ..._base.draft import builder
from ..._codec.fields import Count, Doc, Id, Length, Pips, Range, Seed
from ..._codec.headers import FORMAT, WithHeader
from .board import Board, BoardOrId
from .options import Rules
from .pieces import Card, CardCount, Character, Pile
from .tiles import MAX_CITIES, MAX_TILES

if TYPE_CHECKING:
    from .actions import Action
    from .events import Event
    from .view import View

ID: Final = "battle"
"""The game's name in saves, commands and routes."""

Phase: TypeAlias = Literal[
    "turn", "die", "move", "draw", "city", "navy",
    "besiege", "sack", "rebellion", "plague", "greek_fire", "fire_target",
    "vote", "over",
]  # fmt: skip
"""What the game is waiting for, such as a `move`, the `die` or the answer to a card."""
Ending: TypeAlias = Literal["conquest", "deck", "limit"]
"""Why a game ended: every city was owned, the deck ran out, or `max_actions` was reached."""

# Fields that a state and a view share.
Owners: TypeAlias = Annotated[
    Mapping[Id, Character], Length(0, MAX_CITIES), Doc("Who owns each city that is not open.")
]
Navies: TypeAlias = Annotated[tuple[Id, ...], Length(0, MAX_TILES), Doc("The unspent Navy tiles.")]
Step: TypeAlias = Annotated[Count, Doc("How many times `apply` has been called.")]
Decisions: TypeAlias = Annotated[Count, Doc("The player actions so far; see `max_actions`.")]
Round: TypeAlias = Annotated[int, Range(1), Doc("Goes up each time the turn comes full circle.")]
Rolled: TypeAlias = Annotated[bool, Doc("Whether the die has been rolled in this turn.")]
LastDie: TypeAlias = Annotated[Pips | None, Doc("The last die rolled, by anyone.")]
Steps: TypeAlias = Annotated[int, Range(0, 6), Doc("The length of the pending move, or 0.")]
Stops: TypeAlias = Annotated[int, Range(0, 3), Doc("Votes to stop so far in the pending vote.")]


@frozen
class Player:
    """One player in a state: the character, the pawn's tile and the cards held."""

    character: Character
    tile: Id
    gold: CardCount
    armies: CardCount
    ability_used: bool
    quarantined: Annotated[bool, Doc("The player's next turn will be skipped.")]


# Built on most decisions, and the target for decisions a second needs the faster constructor.
new_player: Final = builder(Player)


class StateOrView(Protocol):
    """The fields that a state and a view have in common, for functions that accept either."""

    @property
    def rules(self) -> Rules: ...
    @property
    def board(self) -> Board: ...
    @property
    def players(self) -> tuple[Player, ...]: ...
    @property
    def owners(self) -> Mapping[str, Character]: ...
    @property
    def deck(self) -> Mapping[Card, int]: ...
    @property
    def navies(self) -> tuple[str, ...]: ...


@define(on_setattr=setters.NO_OP, repr=False)
class StateFields:
    """The fields of a state, for rules that read a `State` and a `Draft` alike."""

    rules: Rules
    board: BoardOrId
    seed: Annotated[Seed | None, Doc("The state's one secret. Null with manual chance.")]
    draws: Annotated[Count, Doc("How many dice and cards have come from the seed.")]
    step: Step
    decisions: Decisions
    players: Annotated[tuple[Player, ...], Length(2, 4), Doc("In order of play.")]
    owners: Owners
    deck: Pile
    discard: Pile
    navies: Navies
    round: Round
    turn: Annotated[int, Range(0, 3), Doc("Whose turn it is, as a place in `players`.")]
    phase: Annotated[Phase, Doc("The pending decision.")]
    rolled: Rolled
    die: LastDie
    steps: Steps
    stops: Stops
    ending: Ending | None


@frozen(repr=False)
class State(StateFields, WithHeader):
    """A whole game of Battle for Byzantium at one moment, without its history."""

    header: ClassVar[Mapping[str, str | int]] = {"game": ID, "format": FORMAT}

    def _check(self) -> None:
        from .._checks.state import check_state

        check_state(self)

    if TYPE_CHECKING:  # See `KnownGame`.

        def _types(self) -> tuple["State", Action, Event, "View"]: ...

    def _repr_svg_(self) -> str:
        from .._drawing import render_svg
        from .._views.view import view

        return render_svg(view(self, None))

    def __repr__(self) -> str:
        seat = self.players[(self.turn + self.stops) % len(self.players)].character
        now = f"over ({self.ending})" if self.ending else f"{seat}: {self.phase}"
        return f"<battle.State step {self.step}, round {self.round}, {now}>"


class Draft(StateFields):
    """A mutable copy of a state, which `apply` changes and then freezes into the next state.

    Its methods change the player whose turn it is.
    """

    __slots__ = ()

    def set_player(self, player: Player) -> None:
        """Replace the player whose turn it is."""
        players = [*self.players]
        players[self.turn] = player
        self.players = tuple(players)

    def put_pawn(self, tile: str) -> None:
        old = self.players[self.turn]
        self.set_player(
            new_player(old.character, tile, old.gold, old.armies, old.ability_used, old.quarantined)
        )

    def set_quarantined(self, quarantined: bool) -> None:
        old = self.players[self.turn]
        self.set_player(
            new_player(old.character, old.tile, old.gold, old.armies, old.ability_used, quarantined)
        )

    def add_cards(self, *, gold: int = 0, armies: int = 0) -> None:
        """Add to the player's hand. A negative number takes cards away."""
        old = self.players[self.turn]
        gold, armies = old.gold + gold, old.armies + armies
        self.set_player(
            new_player(old.character, old.tile, gold, armies, old.ability_used, old.quarantined)
        )
