"""What taking, leaving, opening and filling seats make of a room."""

from typing import Any, Final

from msgspec.structs import replace

from . import _timing as timing
from ._change import Change, announce, note
from ._log import Note
from ._moves import require_playing
from ._problems import conflict
from ._room import Bot, Room, Seat

REMEMBERED: Final = 16
"""How many former tokens a room keeps, and how many former names a seat does."""


def join(room: Room, seat: str, name: str, token: str, now: float) -> Change | None:
    holder = room.holder_of(token)
    if holder == seat:
        return None
    _require_vacant(room, seat)
    if holder:
        raise conflict("token_in_use", "Each seat needs a token of its own.", "token")
    former = room.seats[seat].name
    told = Note("replaced" if former else "joined", seat, name, former)
    return _give(room, seat, told, now, name=name, token_hash=room.hash_of(token))


def fill(room: Room, caller: str, seat: str, bot: Bot, now: float) -> Change | None:
    if room.seats[seat].bot == bot and not room.seats[seat].resigned:
        return None
    _require_still_playing(room, caller)
    if seat == caller:
        raise conflict("seat_taken", "That seat is your own.", "seat")
    _require_vacant(room, seat)
    return _give(room, seat, note(room, "filled", seat, bot.name, caller), now, bot=bot)


def leave(room: Room, seat: str) -> Change:
    if room.status != "waiting":
        raise conflict("already_started", "Play has started. To give up your seat, resign.")
    return announce(_reseated(room, seat), note(room, "left", seat))


def rename(room: Room, seat: str, name: str) -> Change | None:
    if (former := room.seats[seat].name) == name:
        return None
    return announce(room.with_seat(seat, name=name), Note("renamed", seat, name, former))


def ask_to_open(room: Room, caller: str, id: str, now: float) -> Change | None:
    """Free a seat in a lobby. During play, add the caller to those who ask to open it."""
    seat = room.seats[id]
    if id == caller:
        raise conflict("own_seat", "That seat is your own. Leave, or resign.", "seat")
    if room.status == "waiting":
        freed = note(room, "freed", id, target=caller)
        return None if seat.is_free else announce(_reseated(room, id), freed)
    require_playing(room)
    if room.replace_after is None:
        detail = "This room was made without `replace_after`, so nobody can be replaced in it."
        raise conflict("no_replacing", detail)
    _require_still_playing(room, caller)
    if not seat.is_person or not (id == room.actor or seat.waited):
        raise conflict("not_waiting", "The game is not waiting for a person in that seat.", "seat")
    room = timing.count_wait(room, now)
    asked = [] if caller in seat.asked_by else [note(room, "asked", caller, target=id)]
    if asked:
        room = room.with_seat(id, asked_by=(*seat.asked_by, caller))
    room, opened = timing.open_seats(room)
    return announce(room, *asked, *opened) if asked or opened else None


def seats_for_rematch(room: Room) -> dict[str, Seat]:
    """The same people and bots. Whoever resigned plays again."""
    return {
        id: Seat(name=seat.name, token_hash=seat.token_hash, notify_url=seat.notify_url)
        if seat.token_hash
        else Seat(bot=seat.bot)
        for id, seat in room.seats.items()
    }


def _require_vacant(room: Room, id: str) -> None:
    seat = room.seats[id]
    if not (seat.is_free or (seat.is_open and room.status == "playing")):
        raise conflict("seat_taken", f"The seat {room.title(id)} is taken.", "seat")


def _require_still_playing(room: Room, seat: str) -> None:
    if room.seats[seat].resigned:
        raise conflict("has_resigned", "You have resigned, so the others decide who plays.")


def _give(room: Room, id: str, told: Note, now: float, **holder: Any) -> Change:
    """Give a free or open seat to a person or a bot."""
    seat, in_lobby = room.seats[id], room.status == "waiting"
    former_names = (*seat.former_names, seat.name)[-REMEMBERED:] if seat.name else ()
    room = _reseated(room, id, former_names=former_names, **holder)
    if in_lobby or room.actor == id:
        room = timing.restarted(room, now)
    room, opened = timing.open_seats(room)
    return announce(room, told, *opened, quiet=not in_lobby)


def _reseated(room: Room, id: str, **fields: Any) -> Room:
    """The room with nothing left in a seat of its last holder's: token, webhook or requests."""
    seat = room.seats[id]
    seats = {
        other: replace(each, asked_by=tuple(asker for asker in each.asked_by if asker != id))
        for other, each in room.seats.items()
    }
    seats[id] = Seat(line_count=seat.line_count, **fields)
    lost = (seat.token_hash,) if seat.token_hash else ()
    return replace(room, seats=seats, former_tokens=(*room.former_tokens, *lost)[-REMEMBERED:])
