"""What one player is shown before a decision: the news, what changed, and the choices."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final, NamedTuple

from rich.text import Text

from .._play.briefing import Briefing
from .._play.game import AnyGame
from ..battle._wording.briefing import BattleBriefing
from ..wargame._wording.briefing import WargameBriefing
from ._choices import choice_lines, choices_of
from ._screen import Screen

_BRIEFINGS: Final[dict[str, type[Briefing]]] = {
    "battle": BattleBriefing,
    "wargame": WargameBriefing,
}
_LEAST_NEWS: Final = 4
"""Lines that are kept for the news, even if some choices must then wait for `more`."""


def briefing_of(game: AnyGame) -> Briefing:
    return _BRIEFINGS.get(game.ID, Briefing)(game)


class _Item(NamedTuple):
    text: str
    is_routine: bool = False
    is_aside: bool = False


class Narrator:
    """Keeps what one seat, or a spectator if `seat` is `None`, has not yet been told."""

    def __init__(self, game: AnyGame, seat: str | None, screen: Screen) -> None:
        self.seat = seat
        self._game, self._screen, self._briefing = game, screen, briefing_of(game)
        self._unread: list[_Item] = []
        self._last_news: list[_Item] = []
        self._last_view: Any = None

    def hear(self, state: Any, events: Iterable[Any]) -> None:
        view = self._game.view(state, self.seat)
        for event in self._game.redact(events, self.seat):
            is_routine = self._briefing.is_routine(event)
            self._unread.append(_Item(self._game.describe(state, event), is_routine))
            if aside := self._briefing.aside(view, event):
                self._unread.append(_Item(aside, is_aside=True))

    def forget(self) -> None:
        """Drop the news, as after an undo. The main facts will be told again."""
        self._unread, self._last_news, self._last_view = [], [], None

    def news(self, rows: int | None = None) -> list[Text]:
        """The unread news: in full if that takes at most `rows` lines, or else in brief."""
        items, self._unread = self._unread, []
        self._last_news = items or self._last_news
        full = self._in_full(items)
        return full if rows is None or len(full) <= rows else self._brief(items, rows)

    def last_news(self) -> list[Text]:
        return self._in_full(self._last_news or [_Item("Nothing has happened yet.")])

    def changes(self, view: Any) -> list[Text]:
        """What has changed since this was last asked, under a heading."""
        before, self._last_view = self._last_view, view
        changed = self._screen.wrap_all(self._briefing.changes(before, view))
        heading = self._briefing.heading(view)
        if before and not changed and heading == self._briefing.heading(before):
            return []
        return [self._screen.heading(heading), *changed]

    def ask(self, state: Any) -> None:
        """Show the news, what has changed and the pending decision, on one screen."""
        screen, view = self._screen, self._game.view(state, self.seat)
        changes = self.changes(view)
        room = screen.rows - len(changes)
        question = self.question(state, room - len(self._in_full(self._unread)))
        news = self.news(max(room - len(question), _LEAST_NEWS))
        screen.page(news + changes + question)

    def question(self, state: Any, rows: int) -> list[Text]:
        """The prompt and the choices, in columns if they would take more than `rows` lines."""
        view = self._game.view(state, self.seat)
        prompt = self._screen.wrap(view.prompt, "bold")
        choices = choices_of(state, view, self._briefing)
        plain = prompt + choice_lines(choices, self._screen)
        if len(plain) <= rows:
            return plain
        return min(plain, prompt + choice_lines(choices, self._screen, compact=True), key=len)

    def _in_full(self, items: Sequence[_Item]) -> list[Text]:
        return [line for item in items for line in self._lines(item)]

    def _brief(self, items: Sequence[_Item], rows: int) -> list[Text]:
        """The latest news that fits in `rows` lines, run together and without routine."""
        *earlier, latest = items
        lines: list[Text] = []
        text = "(Type news for all of it.)"
        for item in [latest, *[each for each in reversed(earlier) if not each.is_routine]]:
            text = f"{item.text} {text}"
            longer = self._screen.wrap(text, "cyan", rest="")
            if lines and len(longer) > rows:
                break
            lines = longer
        return lines

    def _lines(self, item: _Item) -> Iterator[Text]:
        style, indent = ("italic", "    ") if item.is_aside else ("cyan", "")
        yield from self._screen.wrap(item.text, style, indent, indent or "  ")
