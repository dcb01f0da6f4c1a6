# Generated from the contract by scripts/generate. Do not edit.
"""The calls under /v1/rooms/ that differ from game to game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic

from . import battle, wargame
from ._call import Call, Mode, call
from ._following import Followers
from ._room_calls import RoomCalls
from ._shared import BotChoice
from .rooms import (
    BattleJoinedRoom,
    BattleRecord,
    BattleRoom,
    WargameJoinedRoom,
    WargameRecord,
    WargameRoom,
)


class BattleRoomCalls(RoomCalls[Mode, BattleRoom, BattleJoinedRoom, BattleRecord, battle.Action]):
    _game = "battle"
    _room = BattleRoom
    _joined = BattleJoinedRoom
    _record = BattleRecord

    @call
    def create(
        self,
        players: Sequence[str],
        *,
        rules: battle.Rules | Mapping[str, Any] | None = None,
        board: str | battle.Board | Mapping[str, Any] | None = None,
        include: Sequence[str] | None = None,
        bots: Mapping[str, BotChoice | Mapping[str, Any] | str] | None = None,
        move_limit: int | None = None,
        replace_after: int | None = None,
    ) -> Call[BattleRoom]:
        """Make a room.

        Its `id` is the invitation: anyone who knows it may watch, or take a free seat. The
        server picks the seed. Whoever makes a room joins it as the others do, and sees no
        more than they.

        - `players`: The seats in play. Case, accents and hyphens are forgiven.
        - `board`: A built-in one's id, or a custom one in full.
        - `include`: Optional parts of the answer. `previews` adds `preview` to each legal
        action. `standings` adds `standings` and `progress`.
        - `bots`: By seat: a bot, or just its name.
        - `move_limit`: Seconds for each decision, after which a bot takes it; null for no
        limit.
        - `replace_after`: Seconds that the game waits for a seat before the others can open
        it; null for never.
        """
        return Call(
            "/v1/rooms/battle",
            BattleRoom,
            {
                "players": players,
                "rules": rules,
                "board": board,
                "include": include,
                "bots": bots,
                "move_limit": move_limit,
                "replace_after": replace_after,
            },
        )


class WargameRoomCalls(
    RoomCalls[Mode, WargameRoom, WargameJoinedRoom, WargameRecord, wargame.Action]
):
    _game = "wargame"
    _room = WargameRoom
    _joined = WargameJoinedRoom
    _record = WargameRecord

    @call
    def create(
        self,
        players: Sequence[str],
        *,
        scenario: int | None = None,
        rules: wargame.Rules | Mapping[str, Any] | None = None,
        edition: str | wargame.Edition | Mapping[str, Any] | None = None,
        include: Sequence[str] | None = None,
        bots: Mapping[str, BotChoice | Mapping[str, Any] | str] | None = None,
        move_limit: int | None = None,
        replace_after: int | None = None,
    ) -> Call[WargameRoom]:
        """Make a room.

        Its `id` is the invitation: anyone who knows it may watch, or take a free seat. The
        server picks the seed. Whoever makes a room joins it as the others do, and sees no
        more than they.

        - `players`: The seats in play. Case, accents and hyphens are forgiven.
        - `scenario`: Its number in the edition, from 1.
        - `edition`: A built-in one's id, or a custom one in full.
        - `include`: Optional parts of the answer. `previews` adds `preview` to each legal
        action. `standings` adds `standings` and `progress`.
        - `bots`: By seat: a bot, or just its name.
        - `move_limit`: Seconds for each decision, after which a bot takes it; null for no
        limit.
        - `replace_after`: Seconds that the game waits for a seat before the others can open
        it; null for never.
        """
        return Call(
            "/v1/rooms/wargame",
            WargameRoom,
            {
                "players": players,
                "scenario": scenario,
                "rules": rules,
                "edition": edition,
                "include": include,
                "bots": bots,
                "move_limit": move_limit,
                "replace_after": replace_after,
            },
        )


class Rooms(Generic[Mode]):
    """Each game's rooms, on a server that runs `byzantium-rooms`."""

    def __init__(self, send: Callable[[Call[Any]], Any], followers: Followers) -> None:
        self.battle: BattleRoomCalls[Mode] = BattleRoomCalls(send, followers)
        self.wargame: WargameRoomCalls[Mode] = WargameRoomCalls(send, followers)
