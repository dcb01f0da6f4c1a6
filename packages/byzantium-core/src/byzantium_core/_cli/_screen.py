"""Lines of text, wrapped to the terminal and shown a screen at a time."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Final

from rich.console import Console
from rich.text import Text

_MORE: Final = "Press Enter, or type more, for the rest."


class Screen:
    def __init__(self) -> None:
        self.console = Console(markup=False, highlight=False, emoji=False)
        self._waiting: list[Text] = []

    @property
    def rows(self) -> int:
        """How many lines fit between the last command and the next prompt."""
        return max(self.console.height - 2, 5)

    @property
    def has_more(self) -> bool:
        return bool(self._waiting)

    def wrap(self, text: str, style: str = "", first: str = "", rest: str = "  ") -> list[Text]:
        """`text` as lines, the first after `first` and the others after `rest`."""
        width = max(self.console.width, 20)
        lines = textwrap.wrap(
            text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        )
        return [Text(line, style) for line in lines]

    def wrap_all(self, texts: Iterable[str], style: str = "") -> list[Text]:
        return [line for text in texts for line in self.wrap(text, style, rest="      ")]

    def heading(self, text: str) -> Text:
        dash = "-" if self.console.options.ascii_only else "─"
        return Text(f"{dash * 2} {text} ".ljust(min(self.console.width, 80), dash), "dim")

    def say(self, text: str, style: str = "") -> None:
        self.console.print(text, style=style, soft_wrap=True)

    def print(self, lines: Iterable[Text]) -> None:
        for line in lines:
            self.console.print(line, soft_wrap=True)

    def page(self, lines: Sequence[Text]) -> None:
        """Print what fits on the screen, and keep the rest for `more`."""
        shown = len(lines) if len(lines) <= self.rows else self.rows - 1
        self.print(lines[:shown])
        self._waiting = list(lines[shown:])
        if self._waiting:
            self.say(_MORE, "dim")

    def read_out(self, lines: Sequence[Text]) -> None:
        """Show a long text: by the page to a person, and whole to a file or a program."""
        if self.console.is_terminal:
            self.page(lines)
        else:
            self.print(lines)

    def more(self) -> None:
        self.page(self._waiting or [Text("There is no more.")])

    def wipe(self) -> None:
        """Clear the screen, and the lines that have scrolled off it."""
        self.console.clear()
        if self.console.is_terminal and not self.console.legacy_windows:
            self.console.file.write("\x1b[3J")
