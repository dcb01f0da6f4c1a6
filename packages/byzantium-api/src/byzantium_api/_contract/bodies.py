"""What the routes take."""

import inspect
from collections.abc import Callable, Mapping
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Final,
    Literal,
    TypeAlias,
    get_args,
    get_type_hints,
)

from attrs import Factory, frozen

from byzantium_core import bots

from .._core import (
    DEFAULT_WIDTH,
    AnyGame,
    Component,
    Doc,
    Length,
    Notation,
    OrBuiltIn,
    Range,
    Seed,
    annotations,
    limits,
    note,
    split,
)
from .._service.budget import MAX_EFFORT, MAX_PNG_WIDTH, MOST_REVIEWED, MOST_SKIPPED, most_replayed
from .generic import Action, SeatName, State, View, copy_class

LastState: TypeAlias = Annotated[State, Doc("The `state` of an earlier answer, as it came.")]
StateUnlessView: TypeAlias = Annotated[
    State, Doc("The `state` of an earlier answer, as it came. Send either this or `view`.")
]
FirstState: TypeAlias = Annotated[State, Doc("Where to start, such as a record's `start`.")]
DecidingView: TypeAlias = Annotated[
    View, Doc("In place of `state`: the view of the seat that decides now.")
]
Effort: TypeAlias = Annotated[
    Annotated[int, Range(1, MAX_EFFORT)] | None,
    Doc("How many actions may be simulated for one decision; null for the default."),
]
Viewers: TypeAlias = Annotated[
    tuple[SeatName, ...], Length(0, 16), Doc("The seats that get an entry in the answer's `seats`.")
]
Include: TypeAlias = Annotated[
    tuple[Literal["previews", "standings"], ...],
    Length(0, 16),
    Doc(
        "Optional parts of the answer. `previews` adds `preview` to each legal action. "
        "`standings` adds `standings` and `progress`."
    ),
]
SkipForced: TypeAlias = Annotated[
    bool,
    Doc(
        "Go on through each action whose preview is `forced`, and list it in `played`. "
        f"It stops after {MOST_SKIPPED} in a row."
    ),
]
Resigned: TypeAlias = Annotated[
    tuple[SeatName, ...],
    Length(0, 16),
    Doc(
        "The seats that have resigned, in that order. They cannot win, and the game is over when "
        "one seat is left. A state does not hold this, so send it with every request."
    ),
]
Tags: TypeAlias = Annotated[
    Mapping[str, str],
    Doc("In place of `resigned`: a record's `tags`, which may name the seats that have resigned."),
]


@frozen(kw_only=True)
class NewRequest:
    """The set-up of a game."""

    players: Annotated[
        tuple[SeatName, ...], Doc("The seats in play. Case, accents and hyphens are forgiven.")
    ]
    seed: Annotated[
        Seed | int | None,
        Doc("Decides every die and draw. Leave it out and the server picks one nobody can guess."),
    ] = None
    manual_chance: Annotated[
        bool, Doc("Dice and draws become actions of the actor `chance`, and no seed is used.")
    ] = False
    viewers: Viewers = ()
    include: Include = ()
    skip_forced: SkipForced = False


@frozen(kw_only=True)
class PositionRequest(NewRequest):
    """The set-up of a game, and the facts on its table. What is left out is as at set-up."""


def new_request(game: AnyGame) -> type:
    """`NewRequest` with the other keywords of the game's `new_game`."""
    return _with_keywords(NewRequest, game.new_game, players=_players(game))


def position_request(game: AnyGame) -> type:
    """`PositionRequest` with the other keywords of the game's `position`."""
    return _with_keywords(PositionRequest, game.position, players=_players(game))


def _players(game: AnyGame) -> Any:
    players = annotations(NewRequest)["players"]
    return Annotated[players, Length(2, len(game.SEATS))]


def _with_keywords(cls: type, function: Callable[..., Any], **fields: Any) -> type:
    """A copy of `cls` with these `fields`, and with the parameters of `function` that it lacks."""
    defaults = {}
    hints = get_type_hints(function, include_extras=True)
    for name, keyword in inspect.signature(function).parameters.items():
        if name not in annotations(cls):
            fields[name], defaults[name] = _keyword(hints[name]), keyword.default
    return copy_class(cls, {**annotations(cls), **fields}, defaults)


_BUILT_IN: Final = Doc("A built-in one's id, or a custom one in full.")


def _keyword(hint: Any) -> Any:
    """A keyword such as `Board | str | None` as it is saved; any other as it is."""
    bare, notes = split(hint)
    for member in get_args(bare):
        if isinstance(member, type) and issubclass(member, Component):
            return Annotated[Annotated[member, OrBuiltIn()] | None, note(notes, Doc) or _BUILT_IN]
    return hint


@frozen(kw_only=True)
class ApplyRequest:
    """One action in a state."""

    state: LastState
    action: Annotated[Action | Notation, Doc("One of `legal_actions`: its `action` or `notation`.")]
    actor: Annotated[
        SeatName | None,
        Doc("Checked first: the action is refused unless this seat, or `chance`, decides now."),
    ] = None
    viewers: Viewers = ()
    include: Include = ()
    skip_forced: SkipForced = False
    resigned: Resigned = ()


@frozen(kw_only=True)
class MatchRequest:
    """A state or a view, and what the seat that decides has typed."""

    state: StateUnlessView = None
    text: Annotated[
        str,
        Length(0, limits.MAX_PROSE),
        Doc("A number in `legal_actions` from 1, a notation, a label or a name."),
    ]
    view: DecidingView = None
    include: Annotated[
        tuple[Literal["previews"], ...],
        Length(0, 16),
        Doc("`previews` adds `preview` to each action."),
    ] = ()


@frozen(kw_only=True)
class InspectRequest:
    """A state to look at."""

    state: LastState
    viewers: Viewers = ()
    include: Include = ()
    resigned: Resigned = ()
    tags: Tags = Factory(dict)


if TYPE_CHECKING:
    BotName: TypeAlias = str
else:
    BotName = Literal[tuple(bot.name for bot in bots.CATALOGUE)]

BotSeed: TypeAlias = Annotated[
    Seed | int | None, Doc("Varies the bots' choices. Never send the game's own seed here.")
]


@frozen(kw_only=True)
class BotChoice:
    """A built-in bot. The catalogue describes each, and only `search` uses `effort`."""

    name: BotName
    effort: Effort = None


@frozen(kw_only=True)
class AutoplayRequest:
    """A state, and the bots that play on from it."""

    state: LastState
    bots: Annotated[
        Mapping[SeatName, BotChoice | BotName],
        Length(0, 16),
        Doc("By seat: a bot, or just its name."),
    ]
    seed: BotSeed = None
    viewers: Viewers = ()
    include: Include = ()
    skip_forced: SkipForced = False
    resigned: Resigned = ()


@frozen(kw_only=True)
class HintRequest:
    """A state or a view, and the bot to ask about it."""

    state: StateUnlessView = None
    bot: Annotated[BotChoice | BotName, Doc("A bot, or just its name.")]
    seed: BotSeed = None
    view: DecidingView = None
    include: Annotated[
        tuple[Literal["explanation"], ...],
        Length(0, 16),
        Doc("`explanation` adds why, the win chance, and the next best actions."),
    ] = ()


@frozen(kw_only=True)
class AnalyseRequest:
    """A state or a view to analyse."""

    state: StateUnlessView = None
    effort: Effort = None
    seed: BotSeed = None
    view: DecidingView = None


@frozen(kw_only=True)
class ReviewRequest:
    """A game to go over."""

    state: FirstState
    actions: Annotated[
        tuple[Action | Notation, ...],
        Length(0, limits.MAX_ACTIONS),
        Doc(f"Each as an object or in notation. One request covers the first {MOST_REVIEWED}."),
    ]
    seat: Annotated[SeatName | None, Doc("Whose decisions to judge; null for every seat's.")] = None
    effort: Effort = None
    seed: BotSeed = None
    resigned: Resigned = ()


@frozen(kw_only=True)
class ReplayRequest:
    """A state and the actions to apply to it, in order."""

    state: FirstState
    # It has no `Length`, because the most that fits depends on `viewers` and on the map.
    actions: Annotated[
        tuple[Action | Notation, ...],
        Doc(
            f"Each as an object or in notation. Up to {most_replayed(0):,}, and fewer with "
            "`viewers` or on a costly map: 422 `work_limit` then says how many fit."
        ),
    ]
    viewers: Viewers = ()
    include: Include = ()
    resigned: Resigned = ()
    tags: Tags = Factory(dict)


@frozen(kw_only=True)
class RenderRequest:
    """A state or a view to draw."""

    state: StateUnlessView = None
    viewer: Annotated[
        SeatName | None, Doc("Whose view of `state` to draw; null for a spectator's.")
    ] = None
    view: Annotated[View, Doc("In place of `state` and `viewer`.")] = None
    format: Annotated[
        Literal["svg", "png", "text"], Doc("The default is `svg`. `text` is plain lines.")
    ] = "svg"
    width: Annotated[
        int,
        Range(16, MAX_PNG_WIDTH),
        Doc(f"In pixels, for `png` alone. The default is {DEFAULT_WIDTH}."),
    ] = DEFAULT_WIDTH
    resigned: Resigned = ()


@frozen(kw_only=True)
class CatalogueRequest:
    """The game whose catalogue is wanted."""

    state: Annotated[State | None, Doc("A state whose board or edition is wanted.")] = None
    view: Annotated[View | None, Doc("In place of `state`.")] = None


def catalogue_request(game: AnyGame) -> type:
    """`CatalogueRequest` with the other keywords of the game's `catalogue`, such as `edition`."""
    return _with_keywords(CatalogueRequest, game.catalogue)
