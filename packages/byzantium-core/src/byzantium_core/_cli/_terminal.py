"""Showing a game in the terminal, and reading the players' commands."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Final

from rich.console import Console

from .. import bots
from .._base.errors import ByzantiumError, InvalidData
from .._play.chance import CHANCE
from .._play.notation import to_id
from .._play.resignation import with_result
from ._hint import hint
from ._history import HUMAN, History
from ._result import status
from ._save_file import SaveFile

_HELP: Final = "Type a number or an action, or: undo, hint, show, save [FILE], quit."


class Terminal:
    def __init__(
        self,
        history: History,
        seated: Mapping[str, bots.Bot],
        bot_seed: str | None,
        file: SaveFile,
    ) -> None:
        self._file = file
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
        self._tell(self._history.state, self._game.opening(self._history.state))
        while not self._history.result:
            for action, (state, events) in bots.play(
                self._history.state, self._bots, self._bot_seed
            ):
                self._advance(action, state, events)
            if seat := self._game.actor(self._history.state):
                self._autosave()
                self._ask(seat)
        self._show_position(self._viewer)
        if resigned := self._history.resigned:
            self._console.print(f"Result: {status(self._history.state, resigned)}.")

    def _advance(self, action: object, state: Any, events: Iterable[Any]) -> None:
        self._history.advance(action, state)
        self._tell(state, events)

    def _tell(self, state: Any, events: Iterable[Any]) -> None:
        is_over = self._game.actor(state) is None
        for event in self._game.redact(events, self._viewer):
            told = with_result(event, self._history.result) if is_over else event
            self._console.print(self._game.describe(state, told), style="cyan")

    def _autosave(self) -> None:
        try:
            self._file.autosave()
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
        # Rich draws a rule with no title in box characters, whatever the console can show.
        line = "-" if self._console.options.ascii_only else "─"
        self._console.rule(style="dim", characters=line)
        view = with_result(self._game.view(self._history.state, seat), self._history.result)
        self._console.print(self._game.render_text(view))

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
                self._console.print("\n".join(hint(state)))
            case "save":
                name = os.path.expanduser(rest.strip().strip("\"'"))  # noqa: PTH111 (never raises)
                path = self._file.save(Path(name) if name else None)
                self._console.print(f"Saved to {path}.", soft_wrap=True)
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
