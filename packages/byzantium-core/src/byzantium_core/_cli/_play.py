"""`play`."""

import shlex
from pathlib import Path
from tempfile import gettempdir
from typing import Annotated

from typer import Option, echo

from .._base.errors import ByzantiumError, require, unknown
from .._record import Record
from .._registry import get_game
from ..bots import CATALOGUE, make
from . import _set_up as options
from ._files import errors_naming, read_record, refuse_to_overwrite
from ._history import HUMAN, History
from ._terminal import Terminal


@options.takes_set_up
def play(
    game_name: options.GameName,
    set_up: options.SetUp,
    bots: Annotated[
        str | None,
        Option(
            help="Who plays each seat: human, random, greedy or search. "
            "Default: a human in the first seat, and greedy in the rest."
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
    """Play in the terminal, with people and bots. Quitting or Ctrl-C saves the game."""
    game = get_game(game_name)
    who = None if bots is None else options.names(bots)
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
    seated = {seat: make(name, effort) for seat, name in played_by.items() if name != HUMAN}
    terminal = Terminal(History(record, played_by), seated, bot_seed, save or resume)
    try:
        terminal.run()
    except (EOFError, KeyboardInterrupt):
        echo()
        _save_somewhere(terminal)
        echo(f"Resume with: byzantium play {game.ID} --resume {shlex.quote(str(terminal.path))}")


def _assign(seats: list[str], who: list[str] | None, record: Record) -> dict[str, str]:
    known = [HUMAN, *(bot.name for bot in CATALOGUE)]
    if who is None:
        defaults = {seat: "greedy" if place else HUMAN for place, seat in enumerate(seats)}
        return defaults | {
            seat: record.tags[seat] for seat in seats if record.tags.get(seat) in known
        }
    require(len(who) == len(seats), "--bots", f"names {len(who)} for {len(seats)} seats")
    for name in who:
        if name not in known:
            raise unknown("bot", name, known, "--bots")
    return dict(zip(seats, who, strict=True))


def _save_somewhere(terminal: Terminal) -> None:
    try:
        terminal.save()
    except ByzantiumError as error:
        echo(f"Could not save: {error}")
        terminal.save(terminal.unused_path(Path(gettempdir())))
