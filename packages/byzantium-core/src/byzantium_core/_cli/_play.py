"""`play`."""

import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import list2cmdline
from typing import Annotated, Final

from typer import Option, echo

from .._base.errors import InvalidData, quote, require
from .._record import Record
from .._registry import get_game
from . import _set_up as options
from ._bots import BUILT_IN, bot_names, is_own, load_bot
from ._files import errors_naming, read_record, refuse_to_overwrite
from ._history import HUMAN, History
from ._save_file import SaveFile
from ._signals import ignore_signals
from ._terminal import Terminal

_OWN_BOT: Final = "python:"
"""In a record's tags, this comes before the name of a bot of the user's own."""


@options.takes_set_up
def play(
    game_name: options.GameName,
    set_up: options.SetUp,
    bots: Annotated[
        str | None,
        Option(
            help="Who plays each seat: human, random, novice, greedy, search, search:EFFORT or "
            "MODULE:FUNCTION. Default: a human in the first seat, and greedy in the rest."
        ),
    ] = None,
    seed: Annotated[str | None, Option(help="The seed of the dice. Default: a secret.")] = None,
    bot_seed: Annotated[str | None, Option(help="The seed of the bots' own choices.")] = None,
    effort: options.Effort = None,
    manual_chance: Annotated[
        bool, Option("--manual-chance", help="Type in the results of real dice and cards.")
    ] = False,
    save: Annotated[Path | None, Option(help="Save to this file after every decision.")] = None,
    resume: Annotated[Path | None, Option(help="Carry on a saved game, in the same file.")] = None,
) -> None:
    """Play in the terminal, with people and bots. However you leave, the game is saved."""
    game = get_game(game_name)
    who = None if bots is None else bot_names(bots, also=[HUMAN])
    if save and save != resume:
        refuse_to_overwrite(save, "carry it on with --resume, or choose another name")
    if resume:
        is_bare = set_up == options.SetUp() and not seed and not manual_chance
        require(is_bare, "--resume", "a saved game keeps its own players, seed and rules")
        record = read_record(resume)
        with errors_naming(resume):
            require(record.game == game.ID, "", f"this is a game of {record.game}, not {game.ID}")
            record.verify()
        seats = list(game.seats(record.start))
    else:
        players = set_up.players
        seats = options.names(players) if players else list(game.SEATS[: len(who) if who else 2])
        keywords = set_up.keywords(game, len(seats))
        start = game.new_game(seats, seed=seed, manual_chance=manual_chance, **keywords)
        record = Record.of(start)

    played_by = _assign(seats, who, record)
    seated = {seat: load_bot(name, effort) for seat, name in played_by.items() if name != HUMAN}
    history = History(record, {seat: _tag(name) for seat, name in played_by.items()})
    file = SaveFile(history, save or resume)
    if save:
        file.save()  # A file that cannot be written is refused before anyone plays.
    again = ["--bots", ",".join(played_by.values())] * any(map(is_own, played_by.values()))
    again += ["--effort", str(effort)] * (effort is not None)
    try:
        Terminal(history, seated, bot_seed, file).run()
    except (EOFError, KeyboardInterrupt):
        pass
    finally:
        # Whatever ended the session, the game is saved first: the terminal may be gone.
        ignore_signals()
        if path := file.close():
            command = _quoted(["byzantium", "play", game.ID, "--resume", str(path), *again])
            is_over = history.result
            with suppress(OSError):
                echo(f"\nSaved to {path}." + ("" if is_over else f"\nResume with: {command}"))


def _assign(seats: list[str], who: list[str] | None, record: Record) -> dict[str, str]:
    """Who plays each seat: as `--bots` says, or as the record does, or by default."""
    if who is not None:
        require(len(who) == len(seats), "--bots", f"names {len(who)} for {len(seats)} seats")
        return dict(zip(seats, who, strict=True))
    played_by = {seat: "greedy" if place else HUMAN for place, seat in enumerate(seats)}
    for seat in seats:
        tag = record.tags.get(seat, "")
        # A file may come from anyone, so it never chooses what code is imported.
        if tag.startswith(_OWN_BOT):
            name = quote(tag.removeprefix(_OWN_BOT))
            raise InvalidData(f"{seat} was played by {name}; say who plays each seat", "--bots")
        if tag in (HUMAN, *BUILT_IN) or re.fullmatch("search:[0-9]+", tag):
            played_by[seat] = tag
    return played_by | dict.fromkeys(record.resigned, "greedy")


def _tag(name: str) -> str:
    return _OWN_BOT + name if is_own(name) else name


def _quoted(words: list[str]) -> str:
    return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
