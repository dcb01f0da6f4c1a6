"""`replay`, `check` and `export`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, echo

from .._base.errors import unknown
from .._base.words import counted, listed
from .._codec.component import Component
from .._codec.saving import dumps
from .._play.notation import to_id
from .._record import Record
from .._registry import components, game_of
from ._files import errors_naming, read, read_record, refuse_to_overwrite, write


def replay(
    file: Annotated[Path, Argument(help="A record, such as a game saved by `play`.")],
    seat: Annotated[
        str | None, Option(help="Tell it as this seat saw it, and not as a spectator did.")
    ] = None,
) -> None:
    """Verify a record, and tell the game."""
    record = read_record(file)
    game, viewer = game_of(record.start), seat and to_id(seat)
    with errors_naming(file):
        last = record.verify()
    position = game.render_text(game.view(last, viewer))
    for state, events in record.steps():
        for event in game.redact(events, viewer):
            echo(game.describe(state, event))
    echo(f"\n{position}\n\nVerified: {_record_summary(record, last)}.")


def check(file: Annotated[Path, Argument(help="A board, edition, state or record.")]) -> None:
    """Validate a board, an edition, a state or a record."""
    saved = read(file)
    if isinstance(saved, Record):
        with errors_naming(file):
            summary = _record_summary(saved, saved.verify())
    elif isinstance(saved, Component):
        summary = repr(saved).strip("<>")
    else:
        summary = f"a {game_of(saved).ID} state at step {saved.step}; {_status(saved)}"
    echo(f"{file} is valid: {summary}.")


def _record_summary(record: Record, last: Any) -> str:
    return f"a {record.game} record of {counted(len(record.actions), 'action')}; {_status(last)}"


def _status(state: Any) -> str:
    game = game_of(state)
    if outcome := game.outcome(state):
        return f"won by {listed(outcome.winners)} ({outcome.reason})"
    return f"{game.actor(state)} decides next"


def export(
    what: Annotated[str, Argument(help="A game, 'board', 'edition', or a built-in id.")],
    file: Annotated[Path | None, Argument(help="Where to write it; otherwise it is shown.")] = None,
) -> None:
    """Write out a built-in board or edition, as a starting point for your own."""
    built_ins: dict[str, Component] = {}
    for game_id, (name, cls) in components().items():
        built_ins |= {id: cls.built_in(id) for id in cls.built_ins}
        built_ins |= dict.fromkeys([game_id, name], cls.built_in(cls.built_ins[0]))
    if to_id(what) not in built_ins:
        raise unknown("board or edition", what, built_ins)
    text = dumps(built_ins[to_id(what)], indent=2)
    if file is None:
        echo(text.encode())  # UTF-8 whatever the console's encoding, since it will be redirected.
    else:
        refuse_to_overwrite(file)
        write(file, text)
