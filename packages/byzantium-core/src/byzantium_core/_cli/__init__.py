"""The command line: Typer commands over the public library."""

import io
import sys

import typer

from .._base.errors import ByzantiumError
from ._inspecting import check, export, render, replay
from ._play import play
from ._simulate import simulate

app = typer.Typer(
    name="byzantium",
    help="Play, study and check Battle for Byzantium (battle) and Byzantium (wargame).",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (play, simulate, replay, check, render, export):
    app.command()(command)


def run() -> None:
    # A console that cannot show a Greek name, or a stray byte typed, must not end a game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="byzantium")
    except ByzantiumError as error:
        sys.exit(f"Error: {error}")
