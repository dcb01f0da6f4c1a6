"""What each route does, for any game. A docstring here is the route's public description."""

from typing import Any, Final, cast

import attrs

from byzantium_core import IllegalAction, bots, digest, dump

from .._contract import bodies
from .._contract.answers import (
    Analysis,
    AutoplayTurn,
    Explanation,
    LegalAction,
    RecordTurn,
    Review,
    Turn,
)
from .._core import CHANCE, AnyGame, Reviewer, limits, state_behind, to_id
from .._problems import Kind, ProblemError, problem_from
from .._workers.caps import OutOfTime, running_late
from .bots import SeatedBot, candidates, check_effort, play_bots
from .budget import MOST_REVIEWED, most_replayed
from .runner import GameRunner

_LIMITS: Final = {
    "request_bytes": limits.MAX_BYTES,
    "nesting": limits.MAX_NESTING,
    "actions": limits.MAX_ACTIONS,
    "seed": limits.MAX_SEED,
    "name": limits.MAX_NAME,
    "notation": limits.MAX_NOTATION,
    "effort": bots.MAX_EFFORT,
}


def new(game: AnyGame, body: bodies.NewRequest) -> Turn:
    """Start a game.

    The server keeps nothing: hold on to the answer's `state` and send it with the next request.
    The events are those before the first decision.
    """
    state = game.new_game(**_keywords(body, "viewers", "include"))
    runner = GameRunner(game, state, body.viewers, body.include)
    runner.log(game.opening(state))
    return runner.turn(Turn)


def position(game: AnyGame, body: bodies.PositionRequest) -> Turn:
    """Start from a position.

    Give the facts that can be seen on a table. The deck, the cup and the rest are worked out, and
    the position is checked. There are no events.
    """
    state = game.position(**_keywords(body, "viewers", "include"))
    return GameRunner(game, state, body.viewers, body.include).turn(Turn)


def _keywords(body: Any, *others: str) -> dict[str, Any]:
    """The fields of a body that are keywords of the game's own function: all but `others`."""
    return attrs.asdict(body, recurse=False, filter=attrs.filters.exclude(*others))


def apply(game: AnyGame, body: bodies.ApplyRequest) -> Turn:
    """Take one action.

    The same request always gives the same answer, so it is safe to retry.
    """
    runner = GameRunner(game, body.state, body.viewers, body.include)
    if body.actor is not None:
        _check_actor(runner, body.actor)
    runner.play(body.action, "action")
    return runner.turn(Turn)


def _check_actor(runner: GameRunner, name: str) -> None:
    claimed = CHANCE if to_id(name) == CHANCE else runner.seat(name, "actor")
    actor = runner.game.actor(runner.state)
    if actor is None:
        raise ProblemError(
            Kind.ILLEGAL_ACTION, "The game is over.", field="actor", code="game_over"
        )
    if actor != claimed:
        detail = f"The game is waiting for {actor}, not {claimed}."
        raise ProblemError(Kind.ILLEGAL_ACTION, detail, field="actor", code="wrong_actor")


def inspect(game: AnyGame, body: bodies.InspectRequest) -> RecordTurn:
    """Check a state and look at it.

    Nothing is played, so there are no events.
    """
    return GameRunner(game, body.state, body.viewers, body.include).turn(
        RecordTurn, digest(body.state)
    )


def autoplay(game: AnyGame, body: bodies.AutoplayRequest) -> AutoplayTurn:
    """Let bots play.

    They play until a seat with no bot must decide, the game is over, or the request's work is
    spent. The same bots and `seed` play the same game, however many requests it takes.
    """
    runner = GameRunner(game, body.state, body.viewers, body.include)
    return runner.turn(AutoplayTurn, play_bots(runner, body.bots, body.seed))


def hint(game: AnyGame, body: bodies.HintRequest) -> LegalAction:
    """Ask what a bot would do.

    The bot sees only the view of the seat that decides now. Nothing is played. A `view` gets the
    same hint as the state that it came from.
    """
    runner = _deciding(game, body)
    action = SeatedBot(runner, body.bot, "bot").choose(body.seed)
    chosen = runner.describe_action(action)
    if "explanation" in body.include:
        others = candidates(runner, None, body.seed)
        own = others.pop(action)
        chosen["explanation"] = Explanation(own.reason, own.win_chance, tuple(others.values())[:3])
    return cast(LegalAction, chosen)


def analyse(game: AnyGame, body: bodies.AnalyseRequest) -> Analysis:
    """Rank the legal actions by their chance of winning.

    It uses only the view of the seat that decides now, and assumes play like the bots' after that.
    """
    check_effort(body.effort, "effort")
    return Analysis(tuple(candidates(_deciding(game, body), body.effort, body.seed).values()))


def _deciding(game: AnyGame, body: bodies.HintRequest | bodies.AnalyseRequest) -> GameRunner:
    """A runner at the body's state. For a view, it makes up a state that has that view."""
    _check_state_or_view(body)
    if body.view is None:
        return GameRunner(game, body.state)
    try:
        return GameRunner(game, state_behind(game, body.view))
    except IllegalAction as error:
        raise problem_from(error, "view") from None


def review(game: AnyGame, body: bodies.ReviewRequest) -> Review:
    """Go over a game: its win chances, its turning points and its costliest decisions.

    Send a record's `start` and `actions`. A long game takes a few requests: while `reviewed` is
    less than the number sent, send the answer's `state` with the remaining actions.
    """
    check_effort(body.effort, "effort")
    runner = GameRunner(game, body.state)
    reviewer = Reviewer(body.state, body.effort, body.seed or 0, body.seat)
    for place, action in enumerate(body.actions[:MOST_REVIEWED]):
        reviewer.add(*runner.advance(action, f"actions[{place}]"))
        if running_late():
            break
    found = dump(reviewer.finish(lambda: not running_late()))
    return Review(**found, reviewed=len(runner.played), state=dump(runner.state))


def _check_state_or_view(
    body: bodies.HintRequest
    | bodies.AnalyseRequest
    | bodies.RenderRequest
    | bodies.CatalogueRequest,
    required: bool = True,
) -> None:
    if body.state is not None and body.view is not None:
        detail = "view: send either this or `state`, not both"
        raise ProblemError(Kind.INVALID_DATA, detail, field="view")
    if required and body.state is None and body.view is None:
        detail = "state: is missing; send either this or `view`"
        raise ProblemError(Kind.INVALID_DATA, detail, field="state")


def replay(game: AnyGame, body: bodies.ReplayRequest) -> RecordTurn:
    """Apply a list of actions.

    To verify a record, send its `start` and `actions`, and compare the digests. To undo, leave
    the last actions out.
    """
    runner = GameRunner(game, body.state, body.viewers, body.include)
    if len(body.actions) > (most := most_replayed(runner.count_viewers())):
        raise _too_long(body, most)
    try:
        for place, action in enumerate(body.actions):
            runner.play(action, f"actions[{place}]")
        return runner.turn(RecordTurn, digest(runner.state))
    except OutOfTime:
        # Half of what was played leaves time for the answer, even on a slower replica.
        if not (most := len(runner.played) // 2):
            raise
        raise _too_long(body, most) from None


def _too_long(body: bodies.ReplayRequest, most: int) -> ProblemError:
    detail = (
        f"actions: {len(body.actions):,} are too much work; the limit here is {most:,}. "
        "Replay them in parts, each from the state that the last one gave."
    )
    return ProblemError(Kind.WORK_LIMIT, detail, field="actions")


def render(game: AnyGame, body: bodies.RenderRequest) -> str:
    """Draw the position as SVG.

    The drawing shows only what the viewer may know.
    """
    _check_state_or_view(body)
    if body.view is not None:
        if body.viewer is not None:
            detail = "viewer: goes with `state` only, because a view already has its viewer"
            raise ProblemError(Kind.INVALID_DATA, detail, field="viewer")
        return game.render_svg(body.view)
    runner = GameRunner(game, body.state)
    viewer = None if body.viewer is None else runner.seat(body.viewer, "viewer")
    return game.render_svg(game.view(body.state, viewer))


def catalogue(game: AnyGame, body: bodies.CatalogueRequest) -> dict[str, Any]:
    """Get the fixed facts of a game.

    These are the map, the pieces, the rule options, the bots and the limits: what a frontend
    needs beside a view. They are those of the default board or edition, unless the request names
    another, or sends a state or a view.
    """
    _check_state_or_view(body, required=False)
    own = dump(game.catalogue(body.state or body.view, **_keywords(body, "state", "view")))
    return {**own, "bots": dump(bots.CATALOGUE), "limits": {**_LIMITS, **own.get("limits", {})}}
