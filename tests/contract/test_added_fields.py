"""A saved class can gain a field without changing what is already released."""

import ast
import inspect
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from byzantium_api._contract.schema import Components
from byzantium_core import GAMES, Record
from tests.contract.document import ROOT

RELEASED = json.loads(Path(__file__).with_name("released_fields.json").read_bytes())
"""The fields of each saved class when it was first released. Never add a field to a class here."""


def test_a_field_added_to_a_released_saved_class_is_marked_as_added():
    components = Components()
    components.of_body(Record)  # It holds every state, and so every board, edition and option.
    unmarked = [
        f"{name}.{field}"
        for name, released in RELEASED.items()
        for field, schema in components.schemas[name]["properties"].items()
        if field not in released.split() and "x-added" not in schema
    ]
    assert not unmarked, (
        f"{unmarked} would change the digests of released records. Give each a default and "
        "`Added()`, as in `option: Annotated[bool, Doc(...), Added()] = False`."
    )


def add_an_option(cls, copy):
    """Give the class a field `house_rule`, in its source file under `copy`."""
    path = copy / Path(inspect.getsourcefile(cls)).relative_to(
        Path(inspect.getfile(Record)).parents[1]
    )
    source = path.read_text("utf-8")
    node = next(
        each for each in ast.parse(source).body if getattr(each, "name", "") == cls.__name__
    )
    last_field = [each for each in node.body if isinstance(each, ast.AnnAssign)][-1]
    lines = source.splitlines()
    lines.insert(
        last_field.end_lineno, '    house_rule: Annotated[bool, Doc("New."), Added()] = False'
    )
    lines.insert(
        node.decorator_list[0].lineno - 1, "from byzantium_core._codec.fields import Added"
    )
    path.write_text("\n".join(lines), "utf-8")


def test_a_new_rule_option_reaches_saves_the_contract_and_the_client(tmp_path):
    for package in ROOT.glob("packages/*/src/byzantium_*"):
        shutil.copytree(package, tmp_path / package.name)
    for game in GAMES.values():
        add_an_option(game.Rules, tmp_path)
    result = subprocess.run(
        [sys.executable, "-m", "tests.contract.with_added_option", tmp_path],
        cwd=ROOT,
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout.split()) == (0, list(GAMES)), result.stderr
