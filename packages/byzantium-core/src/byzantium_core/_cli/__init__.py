"""The command line: Typer commands over the public library."""

import io
import sys
from contextlib import suppress

import typer

from .._base.errors import ByzantiumError
from ._inspecting import check, export, render, replay
from ._play import play
from ._review import review
from ._rules import rules
from ._signals import exiting_on_signals
from ._simulate import compare, simulate

app = typer.Typer(
    name="byzantium",
    help="Play, study and check Battle for Byzantium (battle) and Byzantium (wargame).",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (play, rules, simulate, compare, replay, review, check, render, export):
    app.command()(command)


def run() -> None:
    # A stray byte typed, or a console that cannot show a Greek name, must not end a game.
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    try:
        with exiting_on_signals():
            app(prog_name="byzantium")
    except ByzantiumError as error:
        sys.exit("\n".join([f"Error: {error}", *getattr(error, "__notes__", ())]))
    except OSError as error:
        if hasattr(error, "__notes__"):  # A user's bot raised it, and its author needs the trace.
            raise
        # Python would fail again as it exits, flushing what could not be written.
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(f"Error: {error}")
