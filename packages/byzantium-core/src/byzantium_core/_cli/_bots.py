"""The bots that `--bots` names: built in, as `search:200`, or a user's `module:function`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Any, Final

from .._base.errors import InvalidData, quote, require, unknown
from .._play.notation import to_id
from .._simulation import built_in_bot, fresh_copy
from ..bots import CATALOGUE, Bot

BUILT_IN: Final = [bot.name for bot in CATALOGUE]


def bot_names(text: str, also: Sequence[str] = ()) -> list[str]:
    """The names in `--bots`. `also` is what the command accepts besides bots."""
    typed = [name.strip() for name in text.split(",") if name.strip()]
    names = [name if is_own(name) else to_id(name) for name in typed]
    for name in names:
        if ":" not in name and name not in (known := [*also, *BUILT_IN]):
            raise unknown("bot", name, known, "--bots")
    return names


def is_own(name: str) -> bool:
    """Whether a name has the form `module:function`."""
    return name.partition(":")[2][:1].isidentifier()


def load_bot(name: str, effort: int | None) -> Bot:
    """The bot with this name. `effort` is for a search bot whose name gives none."""
    return _OwnBot(name) if is_own(name) else built_in_bot(name, effort)


def module_file(name: str) -> str | None:
    """The file that a loaded `module:function` came from."""
    return getattr(sys.modules.get(name.partition(":")[0]), "__file__", None)


class _OwnBot:
    """A user's bot. A copy imports it again, so even a lambda can go to a worker process."""

    def __init__(self, name: str) -> None:
        if (folder := str(Path.cwd())) not in sys.path:
            sys.path.insert(0, folder)
        try:
            found = resolve_name(name)
        except (ImportError, AttributeError, ValueError) as error:
            raise InvalidData(f"cannot load {quote(name)}: {error}", "--bots") from None
        is_bot = callable(found) and not isinstance(found, type)
        require(is_bot, "--bots", f"{quote(name)} is not a function of (view, legal_actions, rng)")
        self._name, self._bot = name, fresh_copy(found)

    def __call__(self, view: Any, legal_actions: Sequence[Any], rng: Random) -> Any:
        try:
            return self._bot(view, legal_actions, rng)
        except Exception as error:
            error.add_note(f"Raised by the bot {self._name}.")
            raise

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return _OwnBot, (self._name,)
