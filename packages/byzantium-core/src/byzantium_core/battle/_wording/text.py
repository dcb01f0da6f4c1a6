"""The position as lines of text."""

from ..._base.words import counted
from ..._play.arguments import require_kind
from .._model.names import player_name, tile_name
from .._model.view import PlayerView, View


def render_text(view: View) -> str:
    """The position as lines for a terminal or a chat."""
    require_kind("view", view, View)
    track = view.board._track
    now = "the game is over" if view.outcome else f"{player_name(view.turn)}'s turn"
    lines = [f"Round {view.round}, {now}"]
    for player in view.players:
        cities = [city for city in track.cities if view.owners.get(city) == player.character]
        lines += [_player_line(view, player), f"    Cities: {_listed(view, cities)}"]
    lines += [
        f"Open cities: {_listed(view, [city for city in track.cities if city not in view.owners])}",
        f"Unspent Navies: {_listed(view, list(view.navies))}",
        f"Deck: {counted(sum(view.deck.values()), 'card')}, "
        f"with {sum(view.discard.values())} discarded",
    ]
    return "\n".join(lines)


def holdings(player: PlayerView) -> str:
    """A player's points, cards and ability."""
    facts = [
        counted(player.score, "point"),
        counted(player.armies, "Army", "Armies"),
        f"{player.gold} Gold",
        "ability used" if player.ability_used else "ability ready",
    ]
    return ", ".join(facts)


def _player_line(view: View, player: PlayerView) -> str:
    where = "in quarantine at" if player.quarantined else "on"
    tile = tile_name(view.board, player.tile)
    return f"  {player_name(player.character)}: {holdings(player)}, {where} {tile}"


def _listed(view: View, tiles: list[str]) -> str:
    return ", ".join(tile_name(view.board, tile) for tile in tiles) or "none"
