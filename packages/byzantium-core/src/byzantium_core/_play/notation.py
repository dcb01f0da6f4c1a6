"""Actions as short text: the verb, then each field, such as `move athens`."""

import re
import unicodedata
from typing import Any, Literal, get_args, get_origin

from .._base.errors import InvalidData, quote, quote_typed, unknown, unknown_name
from .._base.words import titled
from .._codec.fields import Notation
from .._codec.headers import Tagged
from .._codec.reading import annotations, reader, split
from .._codec.saving import load_argument


class BaseAction(Tagged):
    """A player's choice or a chance outcome. Its fields are ids, words and integers."""

    __slots__ = ()

    def __str__(self) -> str:
        cls: type = type(self)
        return " ".join([self.tag, *[str(getattr(self, name)) for name in annotations(cls)]])


def to_id(name: str) -> str:
    """The id that a typed name stands for: `Al-Sadin` is `al_sadin`, and accents are dropped."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\s\-\u2010-\u2015]+", "_", plain.strip())


def as_typed(id: str) -> str:
    """An id as one word that a player would type, and that `to_id` turns back: `navy-west`."""
    return id.replace("_", "-")


def to_ids(names: object) -> object:
    """`to_id` over a list of names. Anything else is left for the codec to refuse."""
    if isinstance(names, list | tuple):
        return [to_id(name) if isinstance(name, str) else name for name in names]
    return names


def parse(text: str, actions: Any) -> Any:
    """The member of the union `actions` that `text` names, whatever its case and spacing."""
    try:
        return _parse(load_argument("notation", text, Notation), actions)
    except InvalidData as error:
        message = f"cannot read the action {quote(text)}: {error}"
        raise InvalidData(message, code="invalid_notation") from None


def _parse(text: str, actions: Any) -> Any:
    verbs = {cls.tag: cls for cls in get_args(actions)}
    verb, *words = text.split() or [""]
    if (cls := verbs.get(to_id(verb))) is None:
        raise unknown("verb", verb, map(as_typed, verbs))
    fields = annotations(cls)
    if len(words) < len(fields) or (words and not fields):
        usage = " ".join([as_typed(cls.tag), *[name.upper() for name in fields]])
        raise InvalidData(f"write it as {usage!r}")
    if fields:  # The last field takes what is left, so that `draw Greek Fire` reads.
        words[len(fields) - 1 :] = [" ".join(words[len(fields) - 1 :])]
    values = {
        name: _value(name, word, fields[name]) for name, word in zip(fields, words, strict=True)
    }
    return reader(cls)({"type": cls.tag, **values})


def _value(field: str, word: str, annotation: Any) -> str | int:
    """One field of an action. A refusal speaks of names, because a player may have typed it."""
    bare = split(annotation)[0]
    if bare is int:
        return int(word) if re.fullmatch(r"-?[0-9]+", word) else word
    id = to_id(word)
    try:
        reader(annotation)(id)
    except InvalidData:
        if get_origin(bare) is Literal:
            names = {each: titled(each) for each in map(str, get_args(bare))}
            raise unknown_name(field, id, names, names) from None
        raise InvalidData(f"there is no {field} {quote_typed(word)}") from None
    return id
