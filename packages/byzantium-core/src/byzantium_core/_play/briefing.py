"""What a person who cannot see the board is told between decisions."""

from collections.abc import Mapping
from typing import Any

from .game import AnyGame


class Briefing:
    """A game's short reports in words. These defaults serve a game that has none of its own."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def seat_name(self, seat: str) -> str:
        """A seat's name, as it stands inside a sentence."""
        return seat

    def heading(self, view: Any) -> str:
        """Where the game stands, in one short line."""
        return self._game.progress(view).text

    def changes(self, before: Any, view: Any) -> list[str]:
        """What is new since the view `before`, or the main facts if that is `None`."""
        known = self.facts(before) if before else []
        return [fact for fact in self.facts(view) if fact not in known]

    def facts(self, view: Any) -> list[str]:
        """The main facts, each of which is told again only when it changes."""
        return self._game.render_text(view).splitlines()

    def is_routine(self, event: Any) -> bool:
        """Whether an event can be left out of news that is too long for the screen."""
        return False

    def aside(self, view: Any, event: Any) -> str | None:
        """What a player at the table would read when this event happens."""
        return None

    def remark(self, view: Any, action: Any) -> str | None:
        """What a glance at the board would add to an action's label and notes."""
        return None

    def places(self, view: Any) -> Mapping[str, str]:
        """The ids of the places that can be looked at, by each of their names."""
        return {}

    def about(self, view: Any, place: str) -> list[str]:
        """What is in one of `places`, and what lies next to it."""
        return []
