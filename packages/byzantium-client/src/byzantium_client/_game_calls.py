# Generated from the contract by scripts/contract.py. Do not edit.
"""The calls of a game that is chosen at run time."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, TypeAlias

from . import battle, wargame
from ._call import Call, Calls, Mode, call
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
        rules: battle.Rules | Mapping[str, Any] | wargame.Rules | None = None,
        board: str | battle.Board | Mapping[str, Any] | None = None,
        scenario: int | None = None,
        edition: str | wargame.Edition | Mapping[str, Any] | None = None,
    ) -> Call[battle.Turn | wargame.Turn]:
        """Start a game.

        The server keeps nothing: hold on to the answer's `state` and send it with the next
        request.
        """
        return Call(
            f"/v1/{self.id}/new",
            MODELS[self.id].Turn,
            {
                "players": players,
                "seed": seed,
                "manual_chance": manual_chance,
                "viewers": viewers,
                "rules": rules,
                "board": board,
                "scenario": scenario,
                "edition": edition,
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
    ) -> Call[battle.Turn | wargame.Turn]:
        """Take one action.

        The same request always gives the same answer, so it is safe to retry.
        """
        return Call(
            f"/v1/{self.id}/apply",
            MODELS[self.id].Turn,
            {"state": state, "action": action, "actor": actor, "viewers": viewers},
        )

    @call
    def inspect(
        self, state: Mapping[str, Any], *, viewers: Sequence[str] | None = None
    ) -> Call[battle.RecordTurn | wargame.RecordTurn]:
        """Check a state and look at it.

        Nothing is played, so there are no events.
        """
        return Call(
            f"/v1/{self.id}/inspect",
            MODELS[self.id].RecordTurn,
            {"state": state, "viewers": viewers},
        )

    @call
    def autoplay(
        self,
        state: Mapping[str, Any],
        bots: Mapping[str, BotChoice | Mapping[str, Any] | str],
        *,
        seed: str | int | None = None,
        viewers: Sequence[str] | None = None,
    ) -> Call[battle.AutoplayTurn | wargame.AutoplayTurn]:
        """Let bots play.

        They play until a seat with no bot must decide, the game is over, or the request's
        work is spent. The same bots and `seed` play the same game, however many requests it
        takes.
        """
        return Call(
            f"/v1/{self.id}/autoplay",
            MODELS[self.id].AutoplayTurn,
            {"state": state, "bots": bots, "seed": seed, "viewers": viewers},
        )

    @call
    def hint(
        self,
        state: Mapping[str, Any],
        bot: BotChoice | Mapping[str, Any] | str,
        *,
        seed: str | int | None = None,
    ) -> Call[battle.LegalAction | wargame.LegalAction]:
        """Ask what a bot would do.

        The bot sees only the view of the seat that decides now. Nothing is played.
        """
        return Call(
            f"/v1/{self.id}/hint",
            MODELS[self.id].LegalAction,
            {"state": state, "bot": bot, "seed": seed},
        )

    @call
    def replay(
        self,
        state: Mapping[str, Any],
        actions: Sequence[battle.Action | Mapping[str, Any] | str | wargame.Action],
        *,
        viewers: Sequence[str] | None = None,
    ) -> Call[battle.RecordTurn | wargame.RecordTurn]:
        """Apply a list of actions.

        To verify a record, send its `start` and `actions`, and compare the digests. To undo,
        leave the last actions out.
        """
        return Call(
            f"/v1/{self.id}/replay",
            MODELS[self.id].RecordTurn,
            {"state": state, "actions": actions, "viewers": viewers},
        )

    @call
    def render(self, state: Mapping[str, Any], viewer: str | None = None) -> Call[str]:
        """Draw the position as SVG.

        The drawing shows only what the viewer may know.
        """
        return Call(f"/v1/{self.id}/render", str, {"state": state, "viewer": viewer})

    @call
    def catalogue(
        self, state: Mapping[str, Any] | None = None
    ) -> Call[battle.Catalogue | wargame.Catalogue]:
        """Get the fixed facts of a game.

        These are the map, the pieces, the rule options, the bots and the limits: what a
        frontend needs beside a view. GET describes the built-in map, and POST the one in a
        state.
        """
        return Call(
            f"/v1/{self.id}/catalogue",
            MODELS[self.id].Catalogue,
            {"state": state},
            needs_body=False,
        )
