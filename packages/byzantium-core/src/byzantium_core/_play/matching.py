"""Finding the legal actions that a player's typed text could mean."""

import re
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from typing import Final, NamedTuple, TypeAlias, TypeVar

from .._base.limits import MAX_PROSE
from .._codec.saving import load_argument
from .notation import BaseAction, to_id

A = TypeVar("A", bound=BaseAction)
Words: TypeAlias = tuple[str, ...]

_FILLER: Final = frozenset({"a", "an", "in", "on", "the", "to"})
_DETAILS: Final = re.compile(r" \([^)]*\)|: .*|, [a-z].*")
"""The costs, odds and explanations in a label, which are not part of the action's name."""
_SHORTEST_GUESSED: Final = 3
_MOST_GUESSED: Final = 3
_SIMILARITY: Final = 0.75
"""Allows one wrong letter in four."""


class _Wording(NamedTuple):
    """The ways to say one action, without filler words."""

    verbs: frozenset[str]
    """The first word of its notation, and of its label."""
    names: frozenset[Words]
    """The phrases that name it in full, such as `move western navy` and `western navy`."""
    words: frozenset[str]
    """The words that a part of a name may use."""


def match(
    text: str, legal: Sequence[A], label: Callable[[A], str], possible: Iterable[A]
) -> tuple[A, ...]:
    """The actions of `legal` that `text` could mean, in their order.

    `possible` has every action of the game. Text that names an illegal one is not taken for a
    similar legal one: `western navy` is never a misspelling of `eastern navy`.
    """
    text = load_argument("text", text, str).strip()
    if len(text) > MAX_PROSE:  # Longer than any label.
        return ()
    if number := re.fullmatch(r"#?(\d{1,9})[.)]?", text):
        return tuple(each for place, each in enumerate(legal, 1) if place == int(number[1]))
    return (
        tuple(each for each in legal if str(each) == text)
        or _as_shown(_words(text), legal, label)
        or _by_name(_keywords(text), legal, label, possible)
    )


def _as_shown(typed: Words, legal: Sequence[A], label: Callable[[A], str]) -> tuple[A, ...]:
    """The actions whose notation, label, or line in a numbered list has just these words."""

    def forms(place: int, action: A) -> list[Words]:
        shown = (str(action), label(action), f"{label(action)} [{action}]")
        return [_words(start + each) for each in shown for start in ("", f"{place}. ")]

    return tuple(each for place, each in enumerate(legal, 1) if typed in forms(place, each))


def _by_name(
    typed: Words, legal: Sequence[A], label: Callable[[A], str], possible: Iterable[A]
) -> tuple[A, ...]:
    """The actions that these words name in full or in part, allowing for slips of spelling."""
    if not any(word[0].isalpha() for word in typed):
        return ()
    every = dict.fromkeys([*legal, *possible])
    legal_tags = {each.tag for each in legal}
    wordings = {each: _wording(each, label(each)) for each in every if each.tag in legal_tags}
    verbs = {each.tag for each in every}
    known = verbs | {word for each in wordings.values() for name in each.names for word in name}
    if sum(word not in known for word in typed) > _MOST_GUESSED:
        return ()
    readings = [_readings(word, known) for word in typed]

    def is_named(wording: _Wording) -> bool:
        names = (name for name in wording.names if len(name) == len(readings))
        return any(all(map(set.__contains__, readings, name)) for name in names)

    def is_partly_named(wording: _Wording) -> bool:
        other_verb = typed[0] in verbs and typed[0] not in wording.verbs
        return not other_verb and all(each & wording.words for each in readings)

    named = {each for each, wording in wordings.items() if is_named(wording)}
    # `athens` names the move to Athens, so it is not also the move to a tile near Athens.
    settled = {each.tag for each in named}
    return tuple(
        each
        for each in legal
        if each in named or (each.tag not in settled and is_partly_named(wordings[each]))
    )


def _wording(action: BaseAction, label: str) -> _Wording:
    verb, _, arguments = str(action).partition(" ")
    notation, title = _keywords(str(action)), _keywords(_DETAILS.sub("", label))
    name = title[1:]
    names = {notation, title, _keywords(label)}
    if arguments:
        names |= {_keywords(arguments), name, (*_keywords(verb), *name)}
    return _Wording(frozenset({verb, *title[:1]}), frozenset(names), frozenset(notation + title))


def _readings(word: str, known: set[str]) -> set[str]:
    """The known words that `word` may be: itself, those that it begins, or the most like it."""
    if word in known or len(word) < _SHORTEST_GUESSED or not word.isalpha():
        return {word}
    if begun := {each for each in known if each.startswith(word)}:
        return begun
    swaps = {word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in range(len(word) - 1)}
    if swapped := swaps & known:  # difflib counts two swapped letters as two slips.
        return swapped
    close = get_close_matches(word, known, cutoff=_SIMILARITY)
    likeness = {each: SequenceMatcher(None, each, word).ratio() for each in close}
    return {each for each in close if likeness[each] == likeness[close[0]]}


def _words(text: str) -> Words:
    """The words of `text`, without case, accents or punctuation. A number keeps its minus sign."""
    signed = re.sub(r"(?<!\S)-(?=\d)", "−", text)
    return tuple(re.findall(r"−?[^\W_]+", to_id(signed)))


def _keywords(text: str) -> Words:
    return tuple(word for word in _words(text) if word not in _FILLER)
