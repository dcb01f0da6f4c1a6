"""What the routes give. A field of a game's own type holds that value already dumped."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal, TypeAlias

from attrs import field, frozen
from msgspec import UNSET

from byzantium_core import Outcome, Progress, Standing, bots

from .._core import Added, AnyGame, Count, Doc, Id, Notation, Pattern, annotations
from .generic import Action, Event, Included, Preview, State, View, copy_class

_LEFT_OUT: Final[Any] = UNSET
"""The default of a part that was not asked for. The encoder omits it."""

Standings: TypeAlias = Annotated[
    Mapping[Id, Standing],
    Included("standings"),
    Doc("By seat, if `include` has `standings`. They rest on public facts alone."),
]
GameProgress: TypeAlias = Annotated[
    Progress, Included("standings"), Doc("How near the end is, if `include` has `standings`.")
]


@frozen
class Candidate:
    """A legal action, and what it is worth to the seat that decides."""

    action: Action
    notation: Notation
    label: str
    win_chance: Annotated[float, Doc("The seat's expected share of the win if it does this.")]
    reason: Annotated[str, Doc("What the action is for, as a sentence.")]


@frozen
class Analysis:
    """What each choice in a position is worth."""

    actions: Annotated[tuple[Candidate, ...], Doc("Every legal action, best first.")]


@frozen
class Explanation:
    """Why a hinted action is worth taking, and what else might be done."""

    reason: Annotated[str, Doc("What the action is for, as a sentence.")]
    win_chance: Annotated[float, Doc("The seat's expected share of the win if it does this.")]
    alternatives: Annotated[tuple[Candidate, ...], Doc("Up to three other actions, best first.")]


@frozen
class LegalAction:
    """Something that the actor may do now."""

    action: Action
    notation: Annotated[Notation, Doc("The action as short text, which `apply` takes too.")]
    label: Annotated[str, Doc("Plain English for a button.")]
    preview: Annotated[
        Preview, Included("previews"), Doc("What it costs and risks, if `include` has `previews`.")
    ]
    explanation: Annotated[
        Explanation, Included("explanation"), Doc("From `hint`, if `include` has `explanation`.")
    ]


@frozen
class Matches:
    """The legal actions that typed text could mean."""

    actions: Annotated[
        tuple[LegalAction, ...], Doc("One if the text is clear, several if not, none for nonsense.")
    ]


@frozen
class Seat:
    """All that one seat may know. It is safe to forward whole to that player."""

    view: View
    events: Annotated[tuple[Event, ...], Doc("What happened, as this seat saw it.")]
    legal_actions: Annotated[tuple[LegalAction, ...], Doc("Empty unless this seat decides now.")]
    standings: Standings = field(default=_LEFT_OUT, kw_only=True)
    progress: GameProgress = field(default=_LEFT_OUT, kw_only=True)


@frozen
class Turn:
    """All that a frontend needs to draw the next screen.

    Anyone may see `step`, `actor`, `outcome`, `view`, `events`, `standings` and `progress`. Each
    entry of `seats` is for that seat. The rest is for the host alone.
    """

    step: Annotated[Count, Doc("How many actions have been applied since the game began.")]
    actor: Annotated[Id | None, Doc("Who decides now: a seat, `chance`, or null once over.")]
    outcome: Annotated[Outcome | None, Doc("Null until the game is over.")]
    view: Annotated[View, Doc("The position as a spectator sees it.")]
    events: Annotated[tuple[Event, ...], Doc("What happened, as a spectator saw it.")]
    seats: Annotated[Mapping[Id, Seat], Doc("An entry for each of the request's `viewers`.")]
    state: Annotated[State, Doc("Send it back with the next request. It holds every secret.")]
    legal_actions: Annotated[
        tuple[LegalAction, ...], Doc("What the actor may do. It can betray that seat's secrets.")
    ]
    played: Annotated[
        tuple[Notation, ...], Doc("The actions that this request applied, for a record.")
    ]
    revealed: Annotated[bool, Doc("A die or a card was seen, so an undo would be unfair.")]
    out_of_turn: Annotated[
        bool, Doc("The actor decides in another seat's turn, or in nobody's.")
    ] = field(kw_only=True)
    standings: Standings = field(default=_LEFT_OUT, kw_only=True)
    progress: GameProgress = field(default=_LEFT_OUT, kw_only=True)


@frozen
class RecordTurn(Turn):
    """A turn with the digest that a record of the game so far must hold."""

    digest: Annotated[
        str,
        Pattern("[0-9a-f]{64}", "64 hexadecimal digits"),
        Doc("SHA-256 of `state` as compact UTF-8 JSON with its keys sorted."),
    ]
    resigned: Annotated[
        tuple[Id, ...], Added(), Doc("The seats that the request's `resigned` or `tags` named.")
    ] = field(default=(), kw_only=True)


Stop: TypeAlias = Literal["no_bot", "game_over", "budget"]


@frozen
class AutoplayTurn(Turn):
    """A turn, and why the bots stopped."""

    stopped: Annotated[
        Stop,
        Doc(
            "`no_bot`: a seat with no bot, or manual chance, must decide. `game_over`. "
            "`budget`: this request's work is spent, so send `state` again to go on."
        ),
    ]


@frozen
class Review(bots.Review):
    """A game's win chances. A seat's first, plus its `choices` and `luck`, is its last."""

    reviewed: Annotated[Count, Doc("How many of `actions` this covers, from the first.")]
    state: Annotated[State, Doc("Where those lead. Send it with any that remain, to go on.")]


def catalogue_of(game: AnyGame) -> type:
    """The game's own catalogue, with what the service adds."""
    own: type = type(game.catalogue())
    added: dict[str, Any] = {
        "bots": tuple[bots.BotInfo, ...],
        "limits": Annotated[
            Mapping[str, int],
            Doc(
                "The most that the game and the service take. `actions` is the highest "
                "`max_actions`. `replay_actions` is for one request with no `viewers`."
            ),
        ],
    }
    return copy_class(own, {**annotations(own), **added}, game_id=game.ID)


@frozen
class Mistake:
    """Something that is wrong in a file."""

    code: Annotated[
        Id, Doc("The stable cause, such as `invalid_json` or `invalid_data`. More may be added.")
    ]
    message: Annotated[str, Doc("What is wrong, for people. Its wording may change.")]
    field: Annotated[
        str | None, Doc("The value at fault, such as `tiles[0].kind`; null for the whole file.")
    ]
    line: Annotated[Count | None, Doc("Counted from 1; null if it is not known.")]
    column: Annotated[Count | None, Doc("In characters, counted from 1; null if it is not known.")]


@frozen
class FileCheck:
    """What a file is, with either its content or its mistakes."""

    kind: Annotated[
        Id | None,
        Doc("`board`, `edition`, `state` or `record`; null if unrecognised. More may be added."),
    ]
    game: Annotated[Id | None, Doc("The id of the file's game; null if that cannot be told.")]
    content: Annotated[
        Mapping[str, Any] | None,
        Doc(
            "The file as the library saves it, ready for the other routes; null if it has mistakes."
        ),
    ]
    mistakes: Annotated[
        tuple[Mistake, ...],
        Doc("Empty if the file is valid. At most 50; mending them may uncover others."),
    ]


@frozen
class Health:
    """The service is up."""

    status: Literal["ok"]
    version: str


@frozen
class Problem:
    """Why a request was refused, as RFC 9457 has it."""

    type: Annotated[
        str, Doc("The kind of problem, such as `urn:byzantium:problem:illegal-action`.")
    ]
    title: Annotated[str, Doc("The kind, in words.")]
    status: Annotated[int, Doc("The HTTP status.")]
    code: Annotated[Id, Doc("The stable cause, such as `out_of_reach`. More may be added.")]
    detail: Annotated[str, Doc("A sentence for people. Its wording may change.")]
    field: Annotated[
        str | None, Doc("Where in the body the fault lies, such as `state.players[0].tile`.")
    ]
