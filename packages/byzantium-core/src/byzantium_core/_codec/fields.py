"""Annotations that say what a field may hold. The codec enforces them; the API publishes them."""

from typing import Annotated, TypeAlias

from attrs import frozen

from .._base.limits import MAX_COORDINATE, MAX_INTEGER, MAX_NAME, MAX_NOTATION, MAX_PROSE, MAX_SEED


@frozen
class Range:
    """An integer's inclusive bounds."""

    low: int = -MAX_INTEGER
    high: int = MAX_INTEGER


@frozen
class Length:
    """Inclusive bounds on the size of a string, a tuple or a mapping."""

    low: int = 0
    high: int = MAX_INTEGER


@frozen
class Pattern:
    """A regular expression that a whole string must match, and the same in words."""

    regex: str
    meaning: str


@frozen
class Doc:
    """A field's description."""

    text: str


@frozen
class Tally:
    """The mapping holds counts, and a count of zero is left out."""


@frozen
class Added:
    """The field was added after its class was released, so it is saved only if not at its default.

    Older saves therefore load, and keep their digests. The field must have a default.
    """


@frozen
class OrBuiltIn:
    """The field holds a `Component`, and a built-in one is saved as just its id."""


_PRINTABLE = Pattern(r"[^\u0000-\u001f\u007f-\u009f\ufffe\uffff]*", "printable text on one line")

Id: TypeAlias = Annotated[
    str,
    Pattern(
        r"[a-z][a-z0-9_]{0,31}",
        "an id in lower case, such as 'thrace' or 'tile_2', of up to 32 characters",
    ),
]
Name: TypeAlias = Annotated[str, Length(1, MAX_NAME), _PRINTABLE]
Prose: TypeAlias = Annotated[str, Length(0, MAX_PROSE), _PRINTABLE]
Seed: TypeAlias = Annotated[str, Length(0, MAX_SEED)]
Notation: TypeAlias = Annotated[str, Length(1, MAX_NOTATION)]
Count: TypeAlias = Annotated[int, Range(0)]
Coordinate: TypeAlias = Annotated[int, Range(-MAX_COORDINATE, MAX_COORDINATE)]
Pips: TypeAlias = Annotated[int, Range(1, 6)]
