"""Showing a game in the terminal, and reading the players' commands."""

from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, Final

from rich.console import Console

from .. import bots
from .._base.errors import ByzantiumError, InvalidData
from .._play.chance import CHANCE
from .._play.notation import to_id
from ._files import refuse_to_overwrite
from ._history import HUMAN, History

_HELP: Final = "Type a number or an action, or: undo, hint, show, save [FILE], quit."


class Terminal:
    def __init__(
        self,
        history: History,
        seated: Mapping[str, bots.Bot],
        bot_seed: str | None,
        path: Path | None,
    ) -> None:
        self.path = path
        """Where the game is saved after every decision, once it has a file."""
        self._history, self._game = history, history.game
        self._bots, self._bot_seed = seated, bot_seed
        self._humans = [seat for seat, who in history.played_by.items() if who == HUMAN]
        self._viewer = self._humans[0] if len(self._humans) == 1 else None
        self._at_keyboard = self._viewer
        self._console = Console(markup=False, highlight=False, emoji=False)

    def run(self) -> None:
        """Play until the game ends. `quit` raises `EOFError`, as Ctrl-D does."""
        if self._humans:
            self._console.print(_HELP, style="dim")
        while True:
            for action, (state, events) in bots.play(
                self._history.state, self._bots, self._bot_seed
            ):
                self._advance(action, state, events)
            self._autosave()
            seat = self._game.actor(self._history.state)
            if seat is None:
                self._show_position(self._viewer)
                return
            self._ask(seat)

    def _advance(self, action: object, state: Any, events: Iterable[Any]) -> None:
        self._history.advance(action, state)
        for event in self._game.redact(events, self._viewer):
            self._console.print(self._game.describe(state, event), style="cyan")

    def _autosave(self) -> None:
        try:
            if self.path:
                self._history.save(self.path)
        except ByzantiumError as error:
            self._console.print(f"Could not save: {error}. Try: save FILE", style="red")

    def _ask(self, seat: str) -> None:
        if seat != CHANCE:
            self._hand_over(seat)
            self._show_position(seat)
        self._show_choices()
        while True:
            try:
                if self._run_command(seat, self._console.input("> ").strip()):
                    return
            except ByzantiumError as error:
                self._console.print(str(error), style="red")

    def _hand_over(self, seat: str) -> None:
        last, self._at_keyboard = self._at_keyboard, seat
        if last not in (None, seat) and self._game.HAS_SECRETS:
            self._console.clear()
            self._console.input(f"Hand the keyboard to {seat}, then press Enter. ")

    def _show_position(self, seat: str | None) -> None:
        self._console.rule(style="dim")
        self._console.print(self._game.render_text(self._game.view(self._history.state, seat)))

    def _show_choices(self) -> None:
        game, state = self._game, self._history.state
        seat = game.actor(state)
        self._console.print(game.view(state, None if seat == CHANCE else seat).prompt, style="bold")
        for number, action in enumerate(game.legal_actions(state), start=1):
            self._console.print(f"{number:>3}. {game.label(state, action)}  [{action}]")

    def _run_command(self, seat: str, line: str) -> bool:
        """Carry out one typed line, and return whether it changed the state."""
        word, _, rest = line.partition(" ")
        state = self._history.state
        match word.lower():
            case "quit" | "exit" | "q":
                raise EOFError
            case "help" | "?":
                self._console.print(_HELP)
            case "show":
                self._show_position(self._viewer if seat == CHANCE else seat)
                self._show_choices()
            case "hint":
                action = bots.choose(state, bots.make("search"), Random(state.step))
                self._console.print(f"Try: {self._game.label(state, action)}  [{action}]")
            case "save":
                self.save(Path(rest.strip().strip("\"'")) if rest.strip() else None)
            case "undo":
                if self._history.undo():
                    return True
                self._console.print("There is nothing to undo.")
            case _:
                action = self._read_action(line)
                self._advance(action, *self._game.apply(state, action))
                return True
        return False

    def _read_action(self, line: str) -> Any:
        game, state = self._game, self._history.state
        legal = game.legal_actions(state)
        if not line and len(legal) == 1:
            return legal[0]
        if not line or line.isdecimal():
            if not line or len(line) > 9 or not 1 <= int(line) <= len(legal):
                raise InvalidData(f"Choose a number from 1 to {len(legal)}, or type help.")
            return legal[int(line) - 1]
        # The label will do as well, which is how a place is typed by its Greek name.
        by_label = {to_id(game.label(state, action)): action for action in legal}
        return by_label.get(to_id(line)) or game.parse_action(line)

    def save(self, path: Path | None = None) -> None:
        """Save to `path`, or to the game's own file, or to a new one in this folder."""
        if path and path != self.path:
            refuse_to_overwrite(path)
        path = path or self.path or self.unused_path()
        self._history.save(path)
        self.path = path
        self._console.print(f"Saved to {path}.", soft_wrap=True)

    def unused_path(self, folder: Path = Path()) -> Path:
        paths = (folder / f"{self._game.ID}-{number}.json" for number in count(1))
        return next(path for path in paths if not path.exists())
