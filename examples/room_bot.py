"""Take a free seat in a room, and play it to the end.

python examples/room_bot.py http://127.0.0.1:8000 battle ROOM_ID
"""

import random
import sys

from byzantium_client import ByzantiumError, Client, Conflict


def play(client: Client, game: str, id: str) -> None:
    rooms = client.rooms.battle if game == "battle" else client.rooms.wargame
    room = rooms.get(id)
    free = [seat for seat, player in room.players.items() if not player.name and not player.bot]
    free += [seat for seat, opening in room.openings.items() if opening.open]
    if not free:
        sys.exit("Every seat is taken.")
    token = rooms.join(id, free[0], "Example bot").token
    for room in rooms.follow(id, token=token):
        for event in room.events:
            print(event.text)
        if room.legal_actions:
            # A better bot would study `room.view`.
            action = random.choice([each.notation for each in room.legal_actions])
            try:
                rooms.move(id, room.version, action, token=token)
            except Conflict:
                continue  # The room changed while we chose, and `follow` brings the new one.


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    with Client(sys.argv[1]) as client:
        try:
            play(client, *sys.argv[2:])
        except ByzantiumError as error:  # The seat was given away, say, or the room deleted.
            sys.exit(str(error))
