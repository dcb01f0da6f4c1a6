"""Short reports for a person who cannot see the board."""

from collections.abc import Mapping
from typing import cast

from ..._base.words import counted, listed
from ..._play.briefing import Briefing
from .._model import events
from .._model.board import Board
from .._model.names import player_name, tile_name
from .._model.pieces import Character
from .._model.view import View
from .text import holdings


class BattleBriefing(Briefing):
    def seat_name(self, seat: str) -> str:
        return player_name(cast(Character, seat))

    def heading(self, view: View) -> str:
        left = len(view.board._track.cities) - len(view.owners)
        return f"Round {view.round}, {counted(left, 'city', 'cities')} open"

    def facts(self, view: View) -> list[str]:
        return [f"{player_name(each.character)}: {holdings(each)}" for each in view.players]

    def changes(self, before: View | None, view: View) -> list[str]:
        lines = super().changes(before, view)
        if view.phase == "turn" and not view.rolled and not view.outcome:
            (tile,) = [each.tile for each in view.players if each.character == view.turn]
            lines.append(f"{player_name(view.turn)} is on {tile_name(view.board, tile)}.")
        return lines

    def is_routine(self, event: events.Event) -> bool:
        return isinstance(event, events.TurnStarted | events.Rolled)

    def aside(self, view: View, event: events.Event) -> str | None:
        return _card(view.board, event.city) if isinstance(event, events.Captured) else None

    def places(self, view: View) -> Mapping[str, str]:
        tiles = view.board._track.tiles
        return {id: id for id in tiles} | {tile_name(view.board, id): id for id in tiles}

    def about(self, view: View, place: str) -> list[str]:
        board, track = view.board, view.board._track
        lines = [_card(board, place) or tile_name(board, place)]
        if place in track.cities:
            owner = view.owners.get(place)
            lines.append(f"{player_name(owner)} owns it." if owner else "It is open.")
        elif place in track.navies:
            lines.append("It is unspent." if place in view.navies else "It is spent.")
        near = [
            f"{tile_name(board, city)} ({counted(steps, 'step')})"
            for city, steps in track.distances[place].items()
            if city in track.cities and steps
        ]
        if near:
            lines.append(f"The nearest cities: {listed(near[:4])}.")
        for each in view.players:
            name, away = player_name(each.character), track.distances[each.tile].get(place)
            if away is None:  # The place lies beside the track.
                lines.append(f"No road leads {name} here.")
            else:
                lines.append(f"{name} is {counted(away, 'step') + ' away' if away else 'here'}.")
        return lines


def _card(board: Board, city: str) -> str | None:
    """The front and back of a city's card, as far as the board gives them."""
    tile = board._track.tiles[city]
    sides = [side for side in (tile.landmark, tile.history) if side]
    return f"{tile_name(board, city)}: {'. '.join(sides)}" if sides else None
