"""The routes that look at a room."""

import time

from .._host import Call, Host
from .._log import played_actions
from .._problems import conflict, no_such_room
from .._responses import Answer, own_settings, record_tags
from .._room import Room


async def get(host: Host, call: Call) -> Answer:
    """Look at a room, or wait for it to change.

    The answer comes as soon as the version is past `after`, or the seat's own `deputy` or `notify`
    changes, or the wait is over. Without a token, it is a spectator's.
    """
    rooms, after, wait = host.rooms, call.fields["after"], call.fields["wait"]
    snapshot = rooms.recent(call.id)
    # One who is about to wait needs no query: a change made elsewhere would wake them.
    if not (wait and snapshot and _is_up_to_date(snapshot.room, call.token, after)):
        snapshot = await rooms.load(call.id)
    if seat := call.viewer(snapshot.room):
        snapshot = await host.attend(snapshot)
    settings, end = own_settings(snapshot.room, seat), time.monotonic() + wait
    while wait and snapshot.room.version <= after and own_settings(snapshot.room, seat) == settings:
        revision = snapshot.room.revision
        del snapshot  # An idle watcher must not hold a state in memory.
        changed = await rooms.watchers.wait(
            call.client, call.id, revision, wait, call.disconnection
        )
        wait = max(0, end - time.monotonic()) if changed else 0
        snapshot = rooms.recent(call.id)
        if not snapshot or snapshot.room.revision <= revision:
            snapshot = await rooms.load(call.id)
    # Asked again, since the seat may have gone to someone else in the meantime.
    return await host.answer(call, snapshot, call.viewer(snapshot.room))


async def record(host: Host, call: Call) -> Answer:
    """Get the game's record, once it is over.

    Replay it to verify it. The SHA-256 of its `start.seed` is the room's `seed_digest`.
    """
    rooms = host.rooms
    snapshot = await rooms.load(call.id)
    room = snapshot.room
    call.viewer(room)
    if not room.outcome:
        raise conflict("not_over", "The record holds every secret, so it waits for the end.")
    entries = await rooms.entries_after(snapshot, 0)
    if (start := await rooms.store.start(room.id)) is None:
        raise no_such_room()
    return {
        "format": 1,
        "game": room.game,
        "start": start,
        "actions": played_actions(entries.values()),
        "digest": (await rooms.fetch_turn(room, "inspect")).digest,
        "tags": record_tags(room),
    }


def _is_up_to_date(room: Room, token: str | None, version: int) -> bool:
    return room.version == version and (token is None or room.holder_of(token) is not None)
