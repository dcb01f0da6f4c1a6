"""What each route does, for any game. A docstring here is the route's public description."""

from collections.abc import Collection
from typing import Any, Final, cast

import attrs
from msgspec import UNSET

from byzantium_core import IllegalAction, Record, bots, digest, dump, match_action, render_png

from .._contract import bodies
from .._contract.answers import (
    Analysis,
    AutoplayTurn,
    Explanation,
    LegalAction,
    Matches,
    RecordTurn,
    Review,
    Turn,
)
from .._core import CHANCE, AnyGame, Reviewer, limits, seat_names, state_behind, to_id, with_result
from .._problems import Kind, ProblemError, problem_from
from .._workers.caps import OutOfTime, running_late
from .bots import SeatedBot, candidates, play_bots
from .budget import MAX_EFFORT, MAX_PNG_WIDTH, MOST_REVIEWED, most_replayed
from .pictures import Picture, Png, Svg, Text
from .runner import GameRunner

_LIMITS: Final = {
    "request_bytes": limits.MAX_BYTES,
    "nesting": limits.MAX_NESTING,
    "actions": limits.MAX_ACTIONS,
    "seed": limits.MAX_SEED,
    "name": limits.MAX_NAME,
    "notation": limits.MAX_NOTATION,
    "effort": MAX_EFFORT,
    "match_text": limits.MAX_PROSE,
    "png_width": MAX_PNG_WIDTH,
    "replay_actions": most_replayed(0),
    "review_actions": MOST_REVIEWED,
}


def new(game: AnyGame, body: bodies.NewRequest) -> Turn:
    """Start a game.

    The server keeps nothing: hold on to the answer's `state` and send it with the next request.
    The events are those before the first decision.
    """
    state = game.new_game(**_keywords(body, "viewers", "include", "skip_forced"))
    runner = GameRunner(game, state, body.viewers, body.include)
    runner.log(game.opening(state))
    return _next_turn(runner, body.skip_forced)


def position(game: AnyGame, body: bodies.PositionRequest) -> Turn:
    """Start from a position.

    Give the facts that can be seen on a table. The deck, the cup and the rest are worked out, and
    the position is checked. Setting it up brings no events.
    """
    state = game.position(**_keywords(body, "viewers", "include", "skip_forced"))
    return _next_turn(GameRunner(game, state, body.viewers, body.include), body.skip_forced)


def _next_turn(runner: GameRunner, skip_forced: bool) -> Turn:
    if skip_forced:
        runner.skip_forced()
    return runner.turn(Turn)


def _keywords(body: Any, *others: str) -> dict[str, Any]:
    """The fields of a body that are keywords of the game's own function: all but `others`."""
    return attrs.asdict(body, recurse=False, filter=attrs.filters.exclude(*others))


def apply(game: AnyGame, body: bodies.ApplyRequest) -> Turn:
    """Take one action.

    The same request always gives the same answer, so it is safe to retry.
    """
    runner = GameRunner(game, body.state, body.viewers, body.include, body.resigned)
    if body.actor is not None:
        _check_actor(runner, body.actor)
    if runner.actor is None:
        raise _game_over("action")
    runner.play(body.action, "action")
    return _next_turn(runner, body.skip_forced)


def _game_over(field: str) -> ProblemError:
    return ProblemError(Kind.ILLEGAL_ACTION, "The game is over.", field=field, code="game_over")


def _check_actor(runner: GameRunner, name: str) -> None:
    claimed = CHANCE if to_id(name) == CHANCE else runner.seat(name, "actor")
    if (actor := runner.actor) is None:
        raise _game_over("actor")
    if actor != claimed:
        names = {CHANCE: "a die or a draw", **seat_names(runner.game)}
        detail = f"The game is waiting for {names[actor]}, not {names[claimed]}."
        raise ProblemError(Kind.ILLEGAL_ACTION, detail, field="actor", code="wrong_actor")


def match(game: AnyGame, body: bodies.MatchRequest) -> Matches:
    """Find the legal actions that typed text could mean.

    It forgives a slip of spelling, and uses only what the seat that decides now knows. Nothing is
    played. The answer can betray that seat's secrets, as its `legal_actions` can.
    """
    runner = _deciding(game, body, body.include)
    return Matches(tuple(map(runner.describe_action, match_action(runner.state, body.text))))


def inspect(game: AnyGame, body: bodies.InspectRequest) -> RecordTurn:
    """Check a state and look at it.

    Nothing is played, so there are no events.
    """
    return _record_turn(_record_runner(game, body))


def _record_runner(game: AnyGame, body: bodies.InspectRequest | bodies.ReplayRequest) -> GameRunner:
    """A runner at the body's state, which counts the resignations in `resigned` or `tags`."""
    resigned = body.resigned
    if body.tags:
        if resigned:
            detail = "tags: send either this or `resigned`, not both"
            raise ProblemError(Kind.INVALID_DATA, detail, field="tags")
        resigned = attrs.evolve(Record.of(body.state), tags=body.tags).resigned
    return GameRunner(game, body.state, body.viewers, body.include, resigned)


def _record_turn(runner: GameRunner) -> RecordTurn:
    return runner.turn(RecordTurn, digest(runner.state), resigned=runner.resigned or UNSET)


def autoplay(game: AnyGame, body: bodies.AutoplayRequest) -> AutoplayTurn:
    """Let bots play.

    They play until a seat with no bot must decide, the game is over, or the request's work is
    spent. The same bots and `seed` play the same game, however many requests it takes.
    """
    runner = GameRunner(game, body.state, body.viewers, body.include, body.resigned)
    return runner.turn(AutoplayTurn, play_bots(runner, body.bots, body.seed, body.skip_forced))


def hint(game: AnyGame, body: bodies.HintRequest) -> LegalAction:
    """Ask what a bot would do.

    The bot sees only the view of the seat that decides now. Nothing is played. A `view` gets the
    same hint as the state that it came from.
    """
    runner = _deciding(game, body)
    action = SeatedBot(runner, body.bot).choose(body.seed)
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
    return Analysis(tuple(candidates(_deciding(game, body), body.effort, body.seed).values()))


def _deciding(
    game: AnyGame,
    body: bodies.HintRequest | bodies.AnalyseRequest | bodies.MatchRequest,
    include: Collection[str] = (),
) -> GameRunner:
    """A runner at the body's state. For a view, it makes up a state that has that view."""
    _check_state_or_view(body)
    if body.view is None:
        return GameRunner(game, body.state, include=include)
    try:
        return GameRunner(game, state_behind(game, body.view), include=include)
    except IllegalAction as error:
        raise problem_from(error, "view") from None


def review(game: AnyGame, body: bodies.ReviewRequest) -> Review:
    """Go over a game: its win chances, its turning points and its costliest decisions.

    Send a record's `start` and `actions`. A long game takes a few requests: while `reviewed` is
    less than the number sent, send the answer's `state` with the remaining actions.
    """
    runner = GameRunner(game, body.state, resigned=body.resigned)
    reviewer = Reviewer(body.state, body.effort, body.seed or 0, body.seat)
    for place, action in enumerate(body.actions[:MOST_REVIEWED]):
        reviewer.add(*runner.advance(action, f"actions[{place}]"))
        if running_late():
            break
    resigned = runner.resigned if len(runner.played) == len(body.actions) else ()
    found = dump(reviewer.finish(lambda: not running_late(), resigned))
    return Review(**found, reviewed=len(runner.played), state=dump(runner.state))


def _check_state_or_view(
    body: bodies.HintRequest
    | bodies.AnalyseRequest
    | bodies.MatchRequest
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
    runner = _record_runner(game, body)
    if len(body.actions) > (most := most_replayed(runner.count_viewers())):
        raise _too_long(body, most)
    try:
        for place, action in enumerate(body.actions):
            runner.play(action, f"actions[{place}]")
        return _record_turn(runner)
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


def render(game: AnyGame, body: bodies.RenderRequest) -> Picture:
    """Draw the position as SVG, PNG or plain text.

    The drawing shows only what the viewer may know.
    """
    view = _view_to_draw(game, body)
    if body.format == "png":
        return Png(render_png(view, body.width))
    if body.format == "text":
        return Text(game.render_text(view).encode())
    return Svg(game.render_svg(view).encode())


def _view_to_draw(game: AnyGame, body: bodies.RenderRequest) -> Any:
    _check_state_or_view(body)
    if body.view is None:
        runner = GameRunner(game, body.state, resigned=body.resigned)
        return runner.view(None if body.viewer is None else runner.seat(body.viewer, "viewer"))
    if body.viewer is not None:
        detail = "viewer: goes with `state` only, because a view already has its viewer"
        raise ProblemError(Kind.INVALID_DATA, detail, field="viewer")
    if not body.resigned:
        return body.view
    # A result rests on public facts, so any state that fits the view gives the same one.
    runner = GameRunner(game, game.sample(body.view), resigned=body.resigned)
    return with_result(body.view, runner.result)


def catalogue(game: AnyGame, body: bodies.CatalogueRequest) -> dict[str, Any]:
    """Get the fixed facts of a game.

    These are the map, the pieces, the rule options, the bots and the limits: what a frontend
    needs beside a view. They are those of the default board or edition, unless the request names
    another, or sends a state or a view.
    """
    _check_state_or_view(body, required=False)
    own = dump(game.catalogue(body.state or body.view, **_keywords(body, "state", "view")))
    return {**own, "bots": dump(bots.CATALOGUE), "limits": {**_LIMITS, **own.get("limits", {})}}
