# Generated from the contract by scripts/generate. Do not edit.
"""The calls under /v1/battle/."""

from __future__ import annotations

from collections.abc import Coroutine, Mapping, Sequence
from typing import Any, Literal, overload

from ._call import Async, Blocking, Call, Calls, Mode, PictureCall, call
from ._shared import (
    BotChoice,
)
from .battle import (
    Action,
    Analysis,
    AutoplayTurn,
    Board,
    Catalogue,
    LegalAction,
    Matches,
    RecordTurn,
    Review,
    Rules,
    Turn,
    View,
)


class BattleCalls(Calls[Mode]):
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
        rules: Rules | Mapping[str, Any] | None = None,
        board: str | Board | Mapping[str, Any] | None = None,
    ) -> Call[Turn]:
        """Start a game.

        The server keeps nothing: hold on to the answer's `state` and send it with the next
        request. The events are those before the first decision.

        - `players`: The seats in play. Case, accents and hyphens are forgiven.
        - `seed`: Decides every die and draw. Leave it out and the server picks one nobody can
        guess.
        - `manual_chance`: Dice and draws become actions of the actor `chance`, and no seed is
        used.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        - `include`: Optional parts of the answer. `previews` adds `preview` to each legal
        action. `standings` adds `standings` and `progress`.
        - `skip_forced`: Go on through each action whose preview is `forced`, and list it in
        `played`. It stops after 200 in a row.
        - `board`: A built-in one's id, or a custom one in full.
        """
        return Call(
            "/v1/battle/new",
            Turn,
            {
                "players": players,
                "seed": seed,
                "manual_chance": manual_chance,
                "viewers": viewers,
                "include": include,
                "skip_forced": skip_forced,
                "rules": rules,
                "board": board,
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
        rules: Rules | Mapping[str, Any] | None = None,
        board: str | Board | Mapping[str, Any] | None = None,
        turn: str | None = None,
        pawns: Mapping[str, str] | None = None,
        owners: Mapping[str, str | None] | None = None,
        hands: Mapping[str, Mapping[str, int]] | None = None,
        discard: Mapping[str, int] | None = None,
        abilities_used: Sequence[str] | None = None,
        quarantined: Sequence[str] | None = None,
        spent_navies: Sequence[str] | None = None,
    ) -> Call[Turn]:
        """Start from a position.

        Give the facts that can be seen on a table. The deck, the cup and the rest are worked
        out, and the position is checked. Setting it up brings no events.

        - `players`: The seats in play. Case, accents and hyphens are forgiven.
        - `seed`: Decides every die and draw. Leave it out and the server picks one nobody can
        guess.
        - `manual_chance`: Dice and draws become actions of the actor `chance`, and no seed is
        used.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        - `include`: Optional parts of the answer. `previews` adds `preview` to each legal
        action. `standings` adds `standings` and `progress`.
        - `skip_forced`: Go on through each action whose preview is `forced`, and list it in
        `played`. It stops after 200 in a row.
        - `board`: A built-in one's id, or a custom one in full.
        - `turn`: The seat that is about to roll.
        - `pawns`: By seat: the tile under its pawn.
        - `owners`: By city: the seat that owns it.
        - `hands`: By seat: how many `gold` and `armies` it holds.
        - `discard`: By card: how many have been discarded.
        - `abilities_used`: The seats that have used their ability.
        - `quarantined`: The seats that will miss their next turn.
        - `spent_navies`: The Navy tiles that have been used.
        """
        return Call(
            "/v1/battle/position",
            Turn,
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
        include: Sequence[str] | None = None,
        skip_forced: bool | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Call[Turn]:
        """Take one action.

        The same request always gives the same answer, so it is safe to retry.

        - `state`: The `state` of an earlier answer, as it came.
        - `action`: One of `legal_actions`: its `action` or `notation`.
        - `actor`: Checked first: the action is refused unless this seat, or `chance`, decides
        now.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        - `include`: Optional parts of the answer. `previews` adds `preview` to each legal
        action. `standings` adds `standings` and `progress`.
        - `skip_forced`: Go on through each action whose preview is `forced`, and list it in
        `played`. It stops after 200 in a row.
        - `resigned`: The seats that have resigned, in that order. They cannot win, and the
        game is over when one seat is left. A state does not hold this, so send it with every
        request.
        """
        return Call(
            "/v1/battle/apply",
            Turn,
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
        view: View | Mapping[str, Any] | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[Matches]:
        """Find the legal actions that typed text could mean.

        It forgives a slip of spelling, and uses only what the seat that decides now knows.
        Nothing is played. The answer can betray that seat's secrets, as its `legal_actions`
        can.

        - `state`: The `state` of an earlier answer, as it came. Send either this or `view`.
        - `text`: A number in `legal_actions` from 1, a notation, a label or a name.
        - `view`: In place of `state`: the view of the seat that decides now.
        - `include`: `previews` adds `preview` to each action.
        """
        return Call(
            "/v1/battle/match",
            Matches,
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
    ) -> Call[RecordTurn]:
        """Check a state and look at it.

        Nothing is played, so there are no events.

        - `state`: The `state` of an earlier answer, as it came.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        - `include`: Optional parts of the answer. `previews` adds `preview` to each legal
        action. `standings` adds `standings` and `progress`.
        - `resigned`: The seats that have resigned, in that order. They cannot win, and the
        game is over when one seat is left. A state does not hold this, so send it with every
        request.
        - `tags`: In place of `resigned`: a record's `tags`, which may name the seats that
        have resigned.
        """
        return Call(
            "/v1/battle/inspect",
            RecordTurn,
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
    ) -> Call[AutoplayTurn]:
        """Let bots play.

        They play until a seat with no bot must decide, the game is over, or the request's
        work is spent. The same bots and `seed` play the same game, however many requests it
        takes.

        - `state`: The `state` of an earlier answer, as it came.
        - `bots`: By seat: a bot, or just its name.
        - `seed`: Varies the bots' choices. Never send the game's own seed here.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        - `include`: Optional parts of the answer. `previews` adds `preview` to each legal
        action. `standings` adds `standings` and `progress`.
        - `skip_forced`: Go on through each action whose preview is `forced`, and list it in
        `played`. It stops after 200 in a row.
        - `resigned`: The seats that have resigned, in that order. They cannot win, and the
        game is over when one seat is left. A state does not hold this, so send it with every
        request.
        """
        return Call(
            "/v1/battle/autoplay",
            AutoplayTurn,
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
        view: View | Mapping[str, Any] | None = None,
        include: Sequence[str] | None = None,
    ) -> Call[LegalAction]:
        """Ask what a bot would do.

        The bot sees only the view of the seat that decides now. Nothing is played. A `view`
        gets the same hint as the state that it came from.

        - `state`: The `state` of an earlier answer, as it came. Send either this or `view`.
        - `bot`: A bot, or just its name.
        - `seed`: Varies the bots' choices. Never send the game's own seed here.
        - `view`: In place of `state`: the view of the seat that decides now.
        - `include`: `explanation` adds why, the win chance, and the next best actions.
        """
        return Call(
            "/v1/battle/hint",
            LegalAction,
            {"state": state, "bot": bot, "seed": seed, "view": view, "include": include},
        )

    @call
    def analyse(
        self,
        state: Mapping[str, Any] | None = None,
        *,
        effort: int | None = None,
        seed: str | int | None = None,
        view: View | Mapping[str, Any] | None = None,
    ) -> Call[Analysis]:
        """Rank the legal actions by their chance of winning.

        It uses only the view of the seat that decides now, and assumes play like the bots'
        after that.

        - `state`: The `state` of an earlier answer, as it came. Send either this or `view`.
        - `effort`: How many actions may be simulated for one decision; null for the default.
        - `seed`: Varies the bots' choices. Never send the game's own seed here.
        - `view`: In place of `state`: the view of the seat that decides now.
        """
        return Call(
            "/v1/battle/analyse",
            Analysis,
            {"state": state, "effort": effort, "seed": seed, "view": view},
        )

    @call
    def review(
        self,
        state: Mapping[str, Any],
        actions: Sequence[Action | Mapping[str, Any] | str],
        *,
        seat: str | None = None,
        effort: int | None = None,
        seed: str | int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Call[Review]:
        """Go over a game: its win chances, its turning points and its costliest decisions.

        Send a record's `start` and `actions`. A long game takes a few requests: while
        `reviewed` is less than the number sent, send the answer's `state` with the remaining
        actions.

        - `state`: Where to start, such as a record's `start`.
        - `actions`: Each as an object or in notation. One request covers the first 250.
        - `seat`: Whose decisions to judge; null for every seat's.
        - `effort`: How many actions may be simulated for one decision; null for the default.
        - `seed`: Varies the bots' choices. Never send the game's own seed here.
        - `resigned`: The seats that have resigned, in that order. They cannot win, and the
        game is over when one seat is left. A state does not hold this, so send it with every
        request.
        """
        return Call(
            "/v1/battle/review",
            Review,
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
        actions: Sequence[Action | Mapping[str, Any] | str],
        *,
        viewers: Sequence[str] | None = None,
        include: Sequence[str] | None = None,
        resigned: Sequence[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Call[RecordTurn]:
        """Apply a list of actions.

        To verify a record, send its `start` and `actions`, and compare the digests. To undo,
        leave the last actions out.

        - `state`: Where to start, such as a record's `start`.
        - `actions`: Each as an object or in notation. Up to 60,000, and fewer with `viewers`
        or on a costly map: 422 `work_limit` then says how many fit.
        - `viewers`: The seats that get an entry in the answer's `seats`.
        - `include`: Optional parts of the answer. `previews` adds `preview` to each legal
        action. `standings` adds `standings` and `progress`.
        - `resigned`: The seats that have resigned, in that order. They cannot win, and the
        game is over when one seat is left. A state does not hold this, so send it with every
        request.
        - `tags`: In place of `resigned`: a record's `tags`, which may name the seats that
        have resigned.
        """
        return Call(
            "/v1/battle/replay",
            RecordTurn,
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
        view: View | Mapping[str, Any] | None = None,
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
        view: View | Mapping[str, Any] | None = None,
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
        view: View | Mapping[str, Any] | None = None,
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
        view: View | Mapping[str, Any] | None = None,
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
        view: View | Mapping[str, Any] | None = None,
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
        view: View | Mapping[str, Any] | None = None,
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
        view: View | Mapping[str, Any] | None = None,
        format: str | None = None,
        width: int | None = None,
        resigned: Sequence[str] | None = None,
    ) -> Call[Any]:
        """Draw the position as SVG, PNG or plain text.

        The drawing shows only what the viewer may know.

        - `state`: The `state` of an earlier answer, as it came. Send either this or `view`.
        - `viewer`: Whose view of `state` to draw; null for a spectator's.
        - `view`: In place of `state` and `viewer`.
        - `format`: The default is `svg`. `text` is plain lines.
        - `width`: In pixels, for `png` alone. The default is 1600.
        - `resigned`: The seats that have resigned, in that order. They cannot win, and the
        game is over when one seat is left. A state does not hold this, so send it with every
        request.
        """
        return PictureCall(
            "/v1/battle/render",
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
        view: View | Mapping[str, Any] | None = None,
        drawings: bool | None = None,
    ) -> Call[Catalogue]:
        """Get the fixed facts of a game.

        These are the map, the pieces, the rule options, the bots and the limits: what a
        frontend needs beside a view. They are those of the default board or edition, unless
        the request names another, or sends a state or a view.

        - `state`: A state whose board or edition is wanted.
        - `view`: In place of `state`.
        - `drawings`: Fill `city_drawings`, at about 3 kB a city.
        """
        return Call(
            "/v1/battle/catalogue",
            Catalogue,
            {"state": state, "view": view, "drawings": drawings},
            needs_body=False,
        )
