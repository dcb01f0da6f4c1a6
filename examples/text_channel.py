"""Play either game against a bot in a text channel, with the client alone.

python examples/text_channel.py http://127.0.0.1:8000 wargame byzantine muslim

Here the channel is the terminal. For a chat service, send what is printed, and pass each message
to `hear`. The text has the player's secrets, so the channel must be private.
"""

import secrets
import sys
from pathlib import Path

from byzantium_client import AnyTurn, Client


class Table:
    """One game, between the channel's player and greedy bots."""

    def __init__(self, client: Client, game: str, seat: str, *rivals: str) -> None:
        self.game, self.bots = client.game(game), dict.fromkeys(rivals, "greedy")
        self.bot_seed = secrets.token_hex()  # Without one, a bot's choices could be worked out.
        turn = self.game.new([seat, *rivals], viewers=[seat])
        (self.seat,) = turn.seats
        self.turn = self.play_on(turn)

    def hear(self, text: str) -> None:
        state = self.turn.state
        if text == "show":
            print(self.game.render(state, self.seat, format="text"))
        elif text == "map":
            Path("map.png").write_bytes(self.game.render(state, self.seat, format="png"))
            print("The map is in map.png.")
        elif len(found := self.game.match(state, text).actions) == 1:
            self.turn = self.play_on(self.game.apply(state, found[0].action, viewers=[self.seat]))
        elif found:
            print("Which one?", *(each.label for each in found), sep="\n  ")
        else:
            print("Type a number or a name from the list, or: show, map.")

    def play_on(self, turn: AnyTurn) -> AnyTurn:
        """Tell what happens until the player has a choice or the game is over."""
        self.tell(turn)
        while True:
            turn = self.game.autoplay(
                turn.state, self.bots, seed=self.bot_seed, viewers=[self.seat], skip_forced=True
            )
            self.tell(turn)
            if turn.stopped != "budget":
                break
        print(turn.seats[self.seat].view.prompt)
        for number, each in enumerate(turn.legal_actions, 1):
            print(f"{number}. {each.label}")
        return turn

    def tell(self, turn: AnyTurn) -> None:
        for event in turn.seats[self.seat].events:
            print(event.text)


if __name__ == "__main__":
    if len(sys.argv) < 5:
        sys.exit(__doc__)
    with Client(sys.argv[1]) as client:
        table = Table(client, *sys.argv[2:])
        while table.turn.outcome is None and (line := sys.stdin.readline()):
            table.hear(line.strip())
