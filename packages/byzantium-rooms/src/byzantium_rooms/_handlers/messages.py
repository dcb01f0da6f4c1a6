"""The routes for table talk and notices."""

from .. import _talk as talk
from .._change import Change
from .._host import Call, Host
from .._responses import Answer
from .._room import Room


async def say(host: Host, call: Call) -> Answer:
    """Say a line, which the seats and spectators read.

    It comes to them as a note, and makes nobody's move stale. A seat's lines are bounded in rate
    (`too_fast`) and in number (`talk_limit`).
    """
    text, key = call.fields["text"], call.fields.get("key")
    return await host.change_as_seat(call, lambda room, seat, _: talk.say(room, seat, text, key))


async def notify(host: Host, call: Call) -> Answer:
    """Set the webhook that is told when the game begins to wait for your seat.

    It may be Discord's, Slack's or ntfy's, at one of `notify_hosts`. Nobody else is told, and no
    answer holds the address.
    """
    url = call.fields["url"]

    def set_url(room: Room, seat: str, _: float) -> Change | None:
        if url is not None:
            host.notices.require_allowed(url)
        is_new = url != room.seats[seat].notify_url
        return Change(room.with_seat(seat, notify_url=url)) if is_new else None

    return await host.change_as_seat(call, set_url)
