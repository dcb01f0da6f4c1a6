"""A game in the terminal: taking turns with the bots, and carrying out what is typed."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Final

from .. import bots
from .._base.errors import ByzantiumError, InvalidData, nearest, quote, require, unknown
from .._codec.saving import dumps
from .._play.chance import CHANCE
from .._play.notation import to_id
from .._play.resignation import with_result
from .._registry import match_action
from .._simulation import changed_options
from ._choices import choice_lines, choices_of
from ._files import refuse_to_overwrite, unused_path
from ._hint import hint
from ._history import HUMAN, History
from ._narrator import Narrator, briefing_of
from ._pictures import write_picture
from ._result import status
from ._rules import rules_lines
from ._save_file import SaveFile
from ._screen import Screen

_WELCOME: Final = "Type a choice's number or name. To learn more: help, rules, show or map."
_HOW_TO_CHOOSE: Final = (
    "To choose, type a number, a label, the words in [brackets], or just a name that only one "
    "choice has. Enter alone takes the only choice. Or type:"
)
_COMMANDS: Final = {
    "choices": "List the choices again.",
    "show": "See the whole position.",
    "show PLACE": "See what is in a place, and what lies next to it.",
    "news": "Read in full what has just happened.",
    "map [FILE]": "Write a picture of the board, as .svg or .png.",
    "rules [PART]": "Read the rules, or one part of them.",
    "hint": "Ask a bot what it would do, and why.",
    "undo": "Go back to the last decision that a person made.",
    "save [FILE]": "Keep the game in this file from here on.",
    "more": "Go on with a text or a list that is longer than the screen.",
    "help": "See this list.",
    "quit": "Leave. The game is saved, however you leave.",
}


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
        self._screen, self._briefing = Screen(), briefing_of(self._game)
        self._humans = [seat for seat, who in history.played_by.items() if who == HUMAN]
        alone = self._humans[0] if len(self._humans) == 1 else None
        self._public = Narrator(self._game, alone, self._screen)
        # People who share a keyboard, and have secrets from each other, are each told their own.
        apart = self._humans if self._game.HAS_SECRETS and not alone else []
        self._private = {seat: Narrator(self._game, seat, self._screen) for seat in apart}
        self._narrator = self._public
        self._pictures: list[Path] = []

    def run(self) -> None:
        """Play until the game ends. `quit` raises `EOFError`, as Ctrl-D does."""
        history = self._history
        if self._humans and not history.result:
            self._screen.say(_WELCOME, "dim")
        self._tell(history.state, self._game.opening(history.state))
        while not history.result:
            for action, (state, events) in bots.play(history.state, self._bots, self._bot_seed):
                history.advance(action, state)
                self._tell(state, events)
            if seat := self._game.actor(history.state):
                self._autosave()
                self._ask(seat)
        self._screen.print(self._public.news())
        self._screen.print(self._public.changes(self._view(self._public)))
        self._screen.say(f"Result: {status(history.state, history.resigned)}.", "bold")

    def _view(self, narrator: Narrator) -> Any:
        view = self._game.view(self._history.state, narrator.seat)
        return with_result(view, self._history.result)

    def _tell(self, state: Any, events: Iterable[Any]) -> None:
        result = None if self._game.actor(state) else self._history.result
        events = [with_result(event, result) for event in events]
        for narrator in (self._public, *self._private.values()):
            narrator.hear(state, events)
        if not self._humans:
            self._screen.print(self._public.news())

    def _autosave(self) -> None:
        try:
            self._file.autosave()
        except ByzantiumError as error:
            self._screen.say(f"Could not save: {error}. Try: save FILE", "red")

    def _ask(self, seat: str) -> None:
        if seat != CHANCE and self._private:
            self._hand_over(self._private[seat], seat)
        self._narrator.ask(self._history.state)
        if self._private:
            self._public.news()  # Whoever is at the keyboard has now read it.
        while True:
            try:
                if self._run_command(self._screen.console.input("> ").strip()):
                    return
            except ByzantiumError as error:
                self._screen.say(str(error), "red")

    def _hand_over(self, narrator: Narrator, seat: str) -> None:
        last, self._narrator = self._narrator, narrator
        is_opening = last is self._public and not self._history.state.step
        if last is not narrator and not is_opening:
            self._screen.wipe()
            self._screen.print(self._public.news(self._screen.rows))
            name = self._briefing.seat_name(seat)
            self._screen.console.input(f"Hand the keyboard to {name}, then press Enter. ")
            self._screen.wipe()

    def _run_command(self, line: str) -> bool:
        """Carry out one typed line, and return whether it changed the state."""
        word, _, rest = line.partition(" ")
        screen, state, rest = self._screen, self._history.state, rest.strip()
        match word.lower() or ("more" if screen.has_more else ""):
            case "quit" | "exit" | "q":
                raise EOFError
            case "help" | "?":
                listed = [f"  {name:<14}{text}" for name, text in _COMMANDS.items()]
                screen.read_out(screen.wrap(_HOW_TO_CHOOSE, rest="") + screen.wrap_all(listed))
            case "choices":
                screen.page(self._narrator.question(state, screen.rows))
            case "show":
                self._show(rest)
            case "news":
                screen.read_out(self._narrator.last_news())
            case "more":
                screen.more()
            case "rules":
                self._show_rules(rest)
            case "map":
                self._draw_map(_typed_path(rest))
            case "hint":
                screen.page(screen.wrap_all(hint(state)))
            case "save":
                screen.say(f"Saved to {self._file.save(_typed_path(rest))}.")
            case "undo":
                return self._undo()
            case _:
                return self._choose(line)
        return False

    def _show(self, name: str) -> None:
        screen, view = self._screen, self._view(self._narrator)
        if not name:
            position = screen.wrap_all(self._game.render_text(view).splitlines())
            screen.read_out(position + self._narrator.question(self._history.state, screen.rows))
            return
        places = self._briefing.places(view)
        by_id = {to_id(each): place for each, place in places.items()}
        if to_id(name) not in by_id:
            raise unknown("place", name, places)
        screen.read_out(screen.wrap_all(self._briefing.about(view, by_id[to_id(name)])))

    def _show_rules(self, topic: str) -> None:
        options = changed_options(self._history.state.rules)
        named = ", ".join(f"{name}={dumps(value)}" for name, value in options.items())
        in_force = self._screen.wrap(f"Options in this game: {named or 'the defaults'}.", "bold")
        self._screen.read_out(in_force + rules_lines(self._game.ID, topic, self._screen.console))

    def _draw_map(self, path: Path | None) -> None:
        """Write to `path` or the last picture's file. Only this game's pictures are replaced."""
        if path is None:
            new = unused_path(Path(), f"{self._game.ID}-map", ".svg")
            path = self._pictures[-1] if self._pictures else new
        if path not in self._pictures:
            refuse_to_overwrite(path)
        write_picture(path, self._view(self._public))
        self._pictures.append(path)
        self._screen.say(f"Drew the map in {path}. Type map to draw it there again.")

    def _undo(self) -> bool:
        if not self._history.undo():
            raise InvalidData("There is nothing to undo.")
        for narrator in (self._public, *self._private.values()):
            narrator.forget()
        return True

    def _choose(self, line: str) -> bool:
        """Play the action that `line` means, or list the several that it could mean."""
        game, state = self._game, self._history.state
        legal = game.legal_actions(state)
        meant = legal if not line and len(legal) == 1 else match_action(state, line)
        if len(meant) > 1:
            every = choices_of(state, self._view(self._narrator), self._briefing)
            lines = choice_lines([each for each in every if each.action in meant], self._screen)
            self._screen.page(self._screen.wrap("Which one? Type its number.", "bold") + lines)
            return False
        action = meant[0] if meant else self._illegal_action(line, len(legal))
        step = game.apply(state, action)
        self._history.advance(action, step.state)
        self._tell(*step)
        return True

    def _illegal_action(self, line: str, count: int) -> Any:
        """The action whose notation was typed, so that the rules can say why they refuse it."""
        try:
            return self._game.parse_action(line)
        except InvalidData:
            word = line.partition(" ")[0].lower()
            if any(word == each.tag for each in self._game.all_actions(self._history.state)):
                raise
            if command := nearest(word, [name.split()[0] for name in _COMMANDS]):
                raise InvalidData(f"Did you mean {command}?") from None
            numbers = f"Choose a number from 1 to {count}" if count > 1 else "Press Enter to go on"
            wrong = f"No choice matches {quote(line)}. " if line else ""
            raise InvalidData(f"{wrong}{numbers}, or type help.") from None


def _typed_path(text: str) -> Path | None:
    name = text.strip("\"'")
    require(name.isprintable(), "", f"{quote(name)} has a character that a file's name cannot")
    return Path(os.path.expanduser(name)) if name else None  # noqa: PTH111 (never raises)
