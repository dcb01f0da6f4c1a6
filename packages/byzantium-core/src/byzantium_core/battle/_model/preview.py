"""What an action will cost and bring, as data."""

from typing import Annotated

from attrs import frozen

from ..._codec.fields import Count, Doc, Id
from ..._play.preview import BasePreview


@frozen(kw_only=True)
class Preview(BasePreview):
    """What a legal action will cost and bring. No roll here can fail, so `odds` is empty."""

    city: Annotated[Id | None, Doc("The city that the action captures or gives up.")] = None
    points: Annotated[int, Doc("The change in the player's score.")] = 0
    armies_needed: Annotated[
        Count | None, Doc("For a move to an open city, the Armies that capturing it takes.")
    ] = None
    put_on: Annotated[Id | None, Doc("The tile to which a card then sends the pawn.")] = None
