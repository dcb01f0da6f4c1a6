# Generated from the contract by scripts/contract.py. Do not edit.
"""The calls under /v1/wargame/."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ._call import Call, Calls, Mode, call
from ._shared import BotChoice
from .wargame import (
    Action,
    AutoplayTurn,
    Catalogue,
    Edition,
    LegalAction,
    RecordTurn,
    Rules,
    Turn,
)


class WargameCalls(Calls[Mode]):
    @call
    def new(
        self,
        players: Sequence[str],
        *,
        seed: str | int | None = None,
        manual_chance: bool | None = None,
        viewers: Sequence[str] | None = None,
        scenario: int | None = None,
        rules: Rules | Mapping[str, Any] | None = None,
        edition: str | Edition | Mapping[str, Any] | None = None,
    ) -> Call[Turn]:
        """Start a game.

        The server keeps nothing: hold on to the answer's `state` and send it with the next
        request.

        - `players`: The seats in play. Case, accents and hyphens are forgiven.
        - `seed`: Decides every die and draw. Leave it out and the server picks one nobody can
        guess.
        - `manual_chance`: Dice and draws become actions of the actor `chance`, and no seed is
        used.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        - `scenario`: Its number in the edition, from 1.
        - `edition`: A built-in one's id, or a custom one in full.
        """
        return Call(
            "/v1/wargame/new",
            Turn,
            {
                "players": players,
                "seed": seed,
                "manual_chance": manual_chance,
                "viewers": viewers,
                "scenario": scenario,
                "rules": rules,
                "edition": edition,
            },
        )

    @call
    def apply(
        self,
        state: Mapping[str, Any],
        action: Action | Mapping[str, Any] | str,
        *,
        actor: str | None = None,
        viewers: Sequence[str] | None = None,
    ) -> Call[Turn]:
        """Take one action.

        The same request always gives the same answer, so it is safe to retry.

        - `state`: The `state` of an earlier answer, as it came.
        - `action`: One of `legal_actions`: its `action` or `notation`.
        - `actor`: Checked first: the action is refused unless this seat, or `chance`, decides
        now.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        """
        return Call(
            "/v1/wargame/apply",
            Turn,
            {"state": state, "action": action, "actor": actor, "viewers": viewers},
        )

    @call
    def inspect(
        self, state: Mapping[str, Any], *, viewers: Sequence[str] | None = None
    ) -> Call[RecordTurn]:
        """Check a state and look at it.

        Nothing is played, so there are no events.

        - `state`: The `state` of an earlier answer, as it came.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        """
        return Call("/v1/wargame/inspect", RecordTurn, {"state": state, "viewers": viewers})

    @call
    def autoplay(
        self,
        state: Mapping[str, Any],
        bots: Mapping[str, BotChoice | Mapping[str, Any] | str],
        *,
        seed: str | int | None = None,
        viewers: Sequence[str] | None = None,
    ) -> Call[AutoplayTurn]:
        """Let bots play.

        They play until a seat with no bot must decide, the game is over, or the request's
        work is spent. The same bots and `seed` play the same game, however many requests it
        takes.

        - `state`: The `state` of an earlier answer, as it came.
        - `bots`: By seat: a bot, or just its name.
        - `seed`: Varies the bots' choices. Never send the game's own seed here.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        """
        return Call(
            "/v1/wargame/autoplay",
            AutoplayTurn,
            {"state": state, "bots": bots, "seed": seed, "viewers": viewers},
        )

    @call
    def hint(
        self,
        state: Mapping[str, Any],
        bot: BotChoice | Mapping[str, Any] | str,
        *,
        seed: str | int | None = None,
    ) -> Call[LegalAction]:
        """Ask what a bot would do.

        The bot sees only the view of the seat that decides now. Nothing is played.

        - `state`: The `state` of an earlier answer, as it came.
        - `bot`: A bot, or just its name.
        - `seed`: Varies the bots' choices. Never send the game's own seed here.
        """
        return Call("/v1/wargame/hint", LegalAction, {"state": state, "bot": bot, "seed": seed})

    @call
    def replay(
        self,
        state: Mapping[str, Any],
        actions: Sequence[Action | Mapping[str, Any] | str],
        *,
        viewers: Sequence[str] | None = None,
    ) -> Call[RecordTurn]:
        """Apply a list of actions.

        To verify a record, send its `start` and `actions`, and compare the digests. To undo,
        leave the last actions out.

        - `state`: Where to start, such as a record's `start`.
        - `actions`: Each as an object or in notation.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        """
        return Call(
            "/v1/wargame/replay",
            RecordTurn,
            {"state": state, "actions": actions, "viewers": viewers},
        )

    @call
    def render(self, state: Mapping[str, Any], viewer: str | None = None) -> Call[str]:
        """Draw the position as SVG.

        The drawing shows only what the viewer may know.

        - `state`: The `state` of an earlier answer, as it came.
        - `viewer`: Whose view to draw; null for a spectator's.
        """
        return Call("/v1/wargame/render", str, {"state": state, "viewer": viewer})

    @call
    def catalogue(self, state: Mapping[str, Any] | None = None) -> Call[Catalogue]:
        """Get the fixed facts of a game.

        These are the map, the pieces, the rule options, the bots and the limits: what a
        frontend needs beside a view. GET describes the built-in map, and POST the one in a
        state.

        - `state`: A state with a custom board or edition; null for the built-in one.
        """
        return Call("/v1/wargame/catalogue", Catalogue, {"state": state}, needs_body=False)
