"""What an action will cost and bring, from the functions that its handler uses."""

from ..._base.frozen_map import FrozenMap
from .._model.actions import Abandon, Ability, Action, Capture, Gold, Move, Pass
from .._model.preview import Preview
from .._model.state import StateFields
from .cards import sent_to
from .cities import points
from .landing import armies_needed, landing
from .turn import walk


def armies_spent(game: StateFields, capture: Capture) -> int:
    """The Armies that a capture costs. One by a card or a Navy is free."""
    return armies_needed(game, capture.city) if game.phase == "city" else 0


def stakes(game: StateFields, action: Action) -> Preview:
    """The preview of a legal action, without its notes."""
    match action, game.phase:
        case Move(tile), _:
            is_open = landing(game, tile) in ("city", "needs_army")
            needed = armies_needed(game, tile) if is_open else None
            return Preview(path=walk(game, tile), armies_needed=needed)
        case Gold(), _:
            return Preview(cost=FrozenMap({"gold": 1}))
        case Capture(city) as capture, phase:
            armies = armies_spent(game, capture)
            return Preview(
                cost=FrozenMap({"armies": armies} if armies else {}),
                city=city,
                points=points(game, city),
                put_on=city if phase == "besiege" else None,
            )
        case Ability(), "city":
            city = game.players[game.turn].tile
            return Preview(city=city, points=points(game, city))
        case Abandon(city), _:
            return Preview(city=city, points=-points(game, city))
        case Pass(), "plague" | "greek_fire":
            return Preview(put_on=sent_to(game, game.phase))
    return Preview()
