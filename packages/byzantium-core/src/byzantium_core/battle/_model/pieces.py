"""The characters and the action cards."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, TypeAlias

from attrs import frozen

from ..._codec.fields import Doc, Range, Tally

Character: TypeAlias = Literal["demetrios", "al_sadin", "jean_pierre", "freydis"]
"""The id of one of the four characters, which is also the name of its seat."""
Card: TypeAlias = Literal["army", "gold", "besiege", "greek_fire", "rebellion", "plague", "sack"]
"""The id of a kind of action card."""

MAX_CARDS: Final = 1000
GOLD_STEPS: Final = 4
KEPT_CARDS: Final = ("army", "gold")

CardCount: TypeAlias = Annotated[int, Range(0, MAX_CARDS)]
Pile: TypeAlias = Annotated[Mapping[Card, CardCount], Tally()]


@frozen
class CharacterInfo:
    """A character's name, colour and ability, for showing to players."""

    id: Character
    name: str
    title: str
    colour: Annotated[str, Doc("The colour of the pawn and tokens, as a CSS colour name.")]
    initial: Annotated[str, Doc("The letter on the conquest tokens.")]
    ability: Annotated[str, Doc("What the character may do once a game.")]


@frozen
class CardInfo:
    """The name and effect of a kind of action card, for showing to players."""

    id: Card
    name: Annotated[str, Doc("The printed name.")]
    effect: str


CHARACTERS: Final[Mapping[Character, CharacterInfo]] = {
    each.id: each
    for each in (
        CharacterInfo(
            "demetrios", "Demetrios", "Byzantine cataphract commander", "red", "D",
            "Turn Greek Fire on an open city other than the capital, and capture it.",
        ),
        CharacterInfo(
            "al_sadin", "Al-Sadin", "Arab general", "green", "A",
            "Put down a Rebellion and lose no city.",
        ),
        CharacterInfo(
            "jean_pierre", "Jean-Pierre", "Norman knight", "blue", "J",
            "Shrug off the Plague.",
        ),
        CharacterInfo(
            "freydis", "Freydis", "Varangian warrior", "gold", "F",
            "Capture a city other than the capital with an Army, and keep the card.",
        ),
    )
}  # fmt: skip

CARDS: Final[Mapping[Card, CardInfo]] = {
    each.id: each
    for each in (
        CardInfo(
            "army", "Gain an Army",
            "Keep it. Spend it to capture an open city that you land on; the capital takes two.",
        ),
        CardInfo(
            "gold", "Gain Gold",
            f"Keep it. Spend it to move {GOLD_STEPS} steps, before or after your roll.",
        ),
        CardInfo(
            "besiege", "Besiege a City",
            "Capture the nearest open city other than the capital, and move there.",
        ),
        CardInfo("greek_fire", "Greek Fire", "Go back to your starting tile."),
        CardInfo("rebellion", "Rebellion", "Give up one city, unless you hold the capital."),
        CardInfo("plague", "Plague", "Go into quarantine and miss your next turn."),
        CardInfo("sack", "Sack a City", "Take a city from another player."),
    )
}  # fmt: skip
