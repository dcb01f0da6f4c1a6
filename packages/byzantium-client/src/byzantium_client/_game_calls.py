# Generated from the contract by scripts/generate. Do not edit.
"""The calls of a game that is chosen at run time."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Mapping, Sequence
from typing import Any, Final, Literal, TypeAlias, overload

from . import battle, wargame
from ._call import Async, Blocking, Call, Calls, Mode, PictureCall, call
from ._shared import BotChoice

MODELS: Final = {"battle": battle, "wargame": wargame}
AnyTurn: TypeAlias = battle.Turn | wargame.Turn
"""A turn of any game."""


class GameCalls(Calls[Mode]):
    def __init__(self, send: Callable[[Call[Any]], Any], id: str) -> None:
        super().__init__(send)
        self.id = id

    @call
    def new(
        self,
        players: Sequence[str],
        *,
        seed: str | int | None = None,
        manual_chance: bool | None = None,
        viewers: Sequence[str] | None = None,
        include: Sequence[str] | None = None,
        skip_forced: bool | None = None,
        rules: battle.Rules | Mapping[str, Any] | wargame.Rules | None = None,
        board: str | battle.Board | Mapping[str, Any] | None = None,
        scenario: int | None = None,
        edition: str | wargame.Edition | Mapping[str, Any] | None = None,
    ) -> Call[battle.Turn | wargame.Turn]:
        """Start a game.

        The server keeps nothing: hold on to the answer's `state` and send it with the next
        request. The events are those before the first decision.
        """
        return Call(
            f"/v1/{self.id}/new",
            MODELS[self.id].Turn,
            {
                "players": players,
                "seed": seed,
                "manual_chance": manual_chance,
                "viewers": viewers,
                "include": include,
                "skip_forced": skip_forced,
                "rules": rules,
                "board": board,
                "scenario": scenario,
                "edition": edition,
            },
        )

    @call
    def position(
        self,
        players: Sequence[str],
        *,
        seed: str | int | None = None,
        manual_chance: bool | None = None,
        viewers: Sequence[str] | None = None,
        include: Sequence[str] | None = None,
        skip_forced: bool | None = None,
        rules: battle.Rules | Mapping[str, Any] | wargame.Rules | None = None,
        board: str | battle.Board | Mapping[str, Any] | None = None,
        turn: str | None = None,
        pawns: Mapping[str, str] | None = None,
        owners: Mapping[str, str | None] | None = None,
        hands: Mapping[str, Mapping[str, int]] | Mapping[str, Sequence[str]] | None = None,
        discard: Mapping[str, int] | None = None,
        abilities_used: Sequence[str] | None = None,
        quarantined: Sequence[str] | None = None,
        spent_navies: Sequence[str] | None = None,
        scenario: int | None = None,
        edition: str | wargame.Edition | Mapping[str, Any] | None = None,
        year: int | None = None,
        phase: str | None = None,
        control: Mapping[str, str | None] | None = None,
        cities: Mapping[str, str | None] | None = None,
        forces: Mapping[str, Sequence[wargame.Deployment | Mapping[str, Any]]] | None = None,
        treasuries: Mapping[str, int] | None = None,
        scores: Mapping[str, int] | None = None,
        used: Mapping[str, int] | None = None,
        allies: Mapping[str, str] | None = None,
        limited_allies: Sequence[str] | None = None,
        withdrawn: Sequence[str] | None = None,
        colonies: Sequence[str] | None = None,
        truces: Sequence[Sequence[str]] | None = None,
        capital_holder: str | None = None,
        leadership: str | None = None,
        vacillating: str | None = None,
    ) -> Call[battle.Turn | wargame.Turn]:
        """Start from a position.

        Give the facts that can be seen on a table. The deck, the cup and the rest are worked
        out, and the position is checked. Setting it up brings no events.
        """
        return Call(
            f"/v1/{self.id}/position",
            MODELS[self.id].Turn,
            {
                "players": players,
                "seed": seed,
                "manual_chance": manual_chance,
                "viewers": viewers,
                "include": include,
                "skip_forced": skip_forced,
                "rules": rules,
                "board": board,
                "turn": turn,
                "pawns": pawns,
                "owners": owners,
                "hands": hands,
                "discard": discard,
                "abilities_used": abilities_used,
                "quarantined": quarantined,
                "spent_navies": spent_navies,
                "scenario": scenario,
                "edition": edition,
                "year": year,
                "phase": phase,
                "control": control,
                "cities": cities,
                "forces": forces,
                "treasuries": treasuries,
                "scores": scores,
                "used": used,
                "allies": allies,
                "limited_allies": limited_allies,
                "withdrawn": withdrawn,
                "colonies": colonies,
                "truces": truces,
                "capital_holder": capital_holder,
                "leadership": leadership,
                "vacillating": vacillating,
            },
        )

    @call
    def apply(
        self,
        state: Mapping[str, Any],
        action: battle.Action | Mapping[str, Any] | str | wargame.Action,
        *,
        actor: str | None = None,
        viewers: Sequence[str] | None = None,
        include: Sequence[str] | None = None,
        skip_forced: bool | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Call[battle.Turn | wargame.Turn]:
        """Take one action.

        The same request always gives the same answer, so it is safe to retry.
        """
        return Call(
            f"/v1/{self.id}/apply",
            MODELS[self.id].Turn,
            {
                "state": state,
                "action": action,
                "actor": actor,
                "viewers": viewers,
                "include": include,
                "skip_forced": skip_forced,
                "resigned": resigned,
            },
        )

    @call
    def match(
        self,
        state: Mapping[str, Any] | None = None,
        text: str | None = None,
        *,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[battle.Matches | wargame.Matches]:
        """Find the legal actions that typed text could mean.

        It forgives a slip of spelling, and uses only what the seat that decides now knows.
        Nothing is played. The answer can betray that seat's secrets, as its `legal_actions`
        can.
        """
        return Call(
            f"/v1/{self.id}/match",
            MODELS[self.id].Matches,
            {"state": state, "text": text, "view": view, "include": include},
        )

    @call
    def inspect(
        self,
        state: Mapping[str, Any],
        *,
        viewers: Sequence[str] | None = None,
        include: Sequence[str] | None = None,
        resigned: Sequence[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Call[battle.RecordTurn | wargame.RecordTurn]:
        """Check a state and look at it.

        Nothing is played, so there are no events.
        """
        return Call(
            f"/v1/{self.id}/inspect",
            MODELS[self.id].RecordTurn,
            {
                "state": state,
                "viewers": viewers,
                "include": include,
                "resigned": resigned,
                "tags": tags,
            },
        )

    @call
    def autoplay(
        self,
        state: Mapping[str, Any],
        bots: Mapping[str, BotChoice | Mapping[str, Any] | str],
        *,
        seed: str | int | None = None,
        viewers: Sequence[str] | None = None,
        include: Sequence[str] | None = None,
        skip_forced: bool | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Call[battle.AutoplayTurn | wargame.AutoplayTurn]:
        """Let bots play.

        They play until a seat with no bot must decide, the game is over, or the request's
        work is spent. The same bots and `seed` play the same game, however many requests it
        takes.
        """
        return Call(
            f"/v1/{self.id}/autoplay",
            MODELS[self.id].AutoplayTurn,
            {
                "state": state,
                "bots": bots,
                "seed": seed,
                "viewers": viewers,
                "include": include,
                "skip_forced": skip_forced,
                "resigned": resigned,
            },
        )

    @call
    def hint(
        self,
        state: Mapping[str, Any] | None = None,
        bot: BotChoice | Mapping[str, Any] | str | None = None,
        *,
        seed: str | int | None = None,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[battle.LegalAction | wargame.LegalAction]:
        """Ask what a bot would do.

        The bot sees only the view of the seat that decides now. Nothing is played. A `view`
        gets the same hint as the state that it came from.
        """
        return Call(
            f"/v1/{self.id}/hint",
            MODELS[self.id].LegalAction,
            {"state": state, "bot": bot, "seed": seed, "view": view, "include": include},
        )

    @call
    def analyse(
        self,
        state: Mapping[str, Any] | None = None,
        *,
        effort: int | None = None,
        seed: str | int | None = None,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
    ) -> Call[battle.Analysis | wargame.Analysis]:
        """Rank the legal actions by their chance of winning.

        It uses only the view of the seat that decides now, and assumes play like the bots'
        after that.
        """
        return Call(
            f"/v1/{self.id}/analyse",
            MODELS[self.id].Analysis,
            {"state": state, "effort": effort, "seed": seed, "view": view},
        )

    @call
    def review(
        self,
        state: Mapping[str, Any],
        actions: Sequence[battle.Action | Mapping[str, Any] | str | wargame.Action],
        *,
        seat: str | None = None,
        effort: int | None = None,
        seed: str | int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Call[battle.Review | wargame.Review]:
        """Go over a game: its win chances, its turning points and its costliest decisions.

        Send a record's `start` and `actions`. A long game takes a few requests: while
        `reviewed` is less than the number sent, send the answer's `state` with the remaining
        actions.
        """
        return Call(
            f"/v1/{self.id}/review",
            MODELS[self.id].Review,
            {
                "state": state,
                "actions": actions,
                "seat": seat,
                "effort": effort,
                "seed": seed,
                "resigned": resigned,
            },
        )

    @call
    def replay(
        self,
        state: Mapping[str, Any],
        actions: Sequence[battle.Action | Mapping[str, Any] | str | wargame.Action],
        *,
        viewers: Sequence[str] | None = None,
        include: Sequence[str] | None = None,
        resigned: Sequence[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Call[battle.RecordTurn | wargame.RecordTurn]:
        """Apply a list of actions.

        To verify a record, send its `start` and `actions`, and compare the digests. To undo,
        leave the last actions out.
        """
        return Call(
            f"/v1/{self.id}/replay",
            MODELS[self.id].RecordTurn,
            {
                "state": state,
                "actions": actions,
                "viewers": viewers,
                "include": include,
                "resigned": resigned,
                "tags": tags,
            },
        )

    @overload
    def render(
        self: Calls[Blocking],
        state: Mapping[str, Any] | None = None,
        viewer: str | None = None,
        *,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        format: Literal["svg", "text"] | None = None,
        width: int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> str: ...
    @overload
    def render(
        self: Calls[Blocking],
        state: Mapping[str, Any] | None = None,
        viewer: str | None = None,
        *,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        format: Literal["png"],
        width: int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> bytes: ...
    @overload
    def render(
        self: Calls[Blocking],
        state: Mapping[str, Any] | None = None,
        viewer: str | None = None,
        *,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        format: str,
        width: int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> str | bytes: ...
    @overload
    def render(
        self: Calls[Async],
        state: Mapping[str, Any] | None = None,
        viewer: str | None = None,
        *,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        format: Literal["svg", "text"] | None = None,
        width: int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Coroutine[Any, Any, str]: ...
    @overload
    def render(
        self: Calls[Async],
        state: Mapping[str, Any] | None = None,
        viewer: str | None = None,
        *,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        format: Literal["png"],
        width: int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Coroutine[Any, Any, bytes]: ...
    @overload
    def render(
        self: Calls[Async],
        state: Mapping[str, Any] | None = None,
        viewer: str | None = None,
        *,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        format: str,
        width: int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Coroutine[Any, Any, str | bytes]: ...
    @call  # type: ignore[misc, operator]  # mypy expects a plain function here.
    def render(
        self,
        state: Mapping[str, Any] | None = None,
        viewer: str | None = None,
        *,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        format: str | None = None,
        width: int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Call[Any]:
        """Draw the position as SVG, PNG or plain text.

        The drawing shows only what the viewer may know.
        """
        return PictureCall(
            f"/v1/{self.id}/render",
            str,
            {
                "state": state,
                "viewer": viewer,
                "view": view,
                "format": format,
                "width": width,
                "resigned": resigned,
            },
        )

    @call
    def catalogue(
        self,
        state: Mapping[str, Any] | None = None,
        *,
        view: battle.View | Mapping[str, Any] | wargame.View | None = None,
        drawings: bool | None = None,
        edition: str | wargame.Edition | Mapping[str, Any] | None = None,
    ) -> Call[battle.Catalogue | wargame.Catalogue]:
        """Get the fixed facts of a game.

        These are the map, the pieces, the rule options, the bots and the limits: what a
        frontend needs beside a view. They are those of the default board or edition, unless
        the request names another, or sends a state or a view.
        """
        return Call(
            f"/v1/{self.id}/catalogue",
            MODELS[self.id].Catalogue,
            {"state": state, "view": view, "drawings": drawings, "edition": edition},
            needs_body=False,
        )
