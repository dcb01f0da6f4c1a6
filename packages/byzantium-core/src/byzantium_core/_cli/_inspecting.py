"""`replay`, `check`, `render` and `export`."""

import json
import os
from contextlib import suppress
from itertools import chain, combinations, count
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from typer import Argument, Option, echo

from .._base.errors import InvalidData, require, unknown
from .._base.words import counted
from .._codec.component import Component
from .._codec.saving import dump
from .._files import schema_name, schemas
from .._play.notation import to_id
from .._play.resignation import with_result
from .._record import Record, result_of
from .._registry import GAMES, components, game_of
from ._files import errors_naming, read_or_built_in, read_record, refuse_to_overwrite, write
from ._pictures import write_picture
from ._result import status
from ._set_up import SetUp

FileOrId: TypeAlias = Annotated[
    Path, Argument(help="A board, edition, state or record, or a built-in id.")
]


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
    result = result_of(last, record.resigned)
    position = game.render_text(with_result(game.view(last, viewer), result))
    for state, events in chain([(record.start, game.opening(record.start))], record.steps()):
        for event in game.redact(events, viewer):
            echo(game.describe(state, with_result(event, result)))
    echo(f"\n{position}\n\nVerified: {_record_summary(record, last)}.")


def check(file: FileOrId) -> None:
    """Validate a board, an edition, a state or a record."""
    saved = read_or_built_in(file)
    if isinstance(saved, Record):
        with errors_naming(file):
            summary = _record_summary(saved, saved.verify())
    elif isinstance(saved, Component):
        summary = repr(saved).strip("<>")
    else:
        summary = f"a {game_of(saved).ID} state at step {saved.step}; {status(saved)}"
    echo(f"{file} is valid: {summary}.")


def _record_summary(record: Record, last: Any) -> str:
    length = counted(len(record.actions), "action")
    return f"a {record.game} record of {length}; {status(last, record.resigned)}"


def render(
    file: FileOrId,
    output: Annotated[
        Path | None,
        Option("--output", "-o", help="The .svg or .png to write; otherwise SVG is shown."),
    ] = None,
    seat: Annotated[
        str | None, Option(help="Draw it as this seat sees it, and not as a spectator does.")
    ] = None,
    scenario: Annotated[int | None, Option(help="For an edition: the scenario to set up.")] = None,
    rule: Annotated[
        list[str] | None,
        Option("--rule", metavar="NAME=VALUE", help="For a board or edition: a rule option."),
    ] = None,
) -> None:
    """Draw a board or an edition at set-up, a state, or the last position of a record."""
    if output and output.suffix.lower() != ".svg":
        refuse_to_overwrite(output, "only an .svg file is replaced")
    saved, set_up = read_or_built_in(file), SetUp(rule=rule or None, scenario=scenario)
    with errors_naming(file):
        if isinstance(saved, Component):
            state = _first_state(saved, set_up)
        else:
            require(set_up == SetUp(), "", "a saved game keeps its own scenario and rules")
            state = saved.verify() if isinstance(saved, Record) else saved
    game = game_of(state)
    result = result_of(state, saved.resigned) if isinstance(saved, Record) else None
    view = with_result(game.view(state, seat and to_id(seat)), result)
    if output:
        write_picture(output, view)
    else:
        echo(game.render_svg(view).encode())


def _first_state(component: Component, set_up: SetUp) -> Any:
    """A new game on a board or an edition, with as many players as it and the rules allow."""
    (game, name), *_ = [
        (GAMES[id], name) for id, (name, cls) in components().items() if type(component) is cls
    ]
    refusals = []
    for size in range(len(game.SEATS), 1, -1):
        keywords = {**set_up.keywords(game, size), name: component}
        for players in combinations(game.SEATS, size):
            try:
                return game.new_game(players, manual_chance=True, **keywords)
            except InvalidData as error:
                refusals.append(error)
    raise refusals[0]


def export(
    what: Annotated[str, Argument(help="A game, 'board', 'edition', or a built-in id.")],
    file: Annotated[Path | None, Argument(help="Where to write it; otherwise it is shown.")] = None,
    schema: Annotated[
        bool, Option("--schema", help="Write only the JSON Schema of such files.")
    ] = False,
) -> None:
    """Write out a built-in board or edition, as a starting point for your own.

    Its JSON Schema is written beside it, so that an editor can check the file as you type.
    """
    built_ins: dict[str, Component] = {}
    for game_id, (name, cls) in components().items():
        built_ins |= {id: cls.built_in(id) for id in cls.built_ins}
        built_ins |= dict.fromkeys([game_id, name], cls.built_in(cls.built_ins[0]))
    if to_id(what) not in built_ins:
        raise unknown("board or edition", what, built_ins)
    component = built_ins[to_id(what)]
    name = schema_name(type(component))
    text = _indented(schemas()[name])
    if file:
        refuse_to_overwrite(file)
    if not schema:
        if file:
            name = _write_schema(file, name, text)
        else:
            echo(f"For its schema, run: byzantium export {to_id(what)} {name} --schema", err=True)
        text = _indented({"$schema": f"./{name}", **dump(component)})
    if file:
        write(file, text)
    else:
        echo(text.encode())  # UTF-8 whatever the console's encoding, since it will be redirected.


def _indented(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, indent=2)


def _write_schema(file: Path, name: str, text: str) -> str:
    """Put a schema beside `file` and return its name, which is numbered if `name` is taken."""
    for number in count(1):
        path = file.parent / (name if number == 1 else name.replace(".", f"-{number}.", 1))
        if not os.path.lexists(path) and path.name.casefold() != file.name.casefold():
            write(path, text)
            break
        with suppress(OSError):
            if path.is_file() and path.read_bytes() == f"{text}\n".encode():
                break
    return path.name
