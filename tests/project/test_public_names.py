"""What the last release made public stays so, and every call to it still works. Additions pass."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import griffe
import pytest

RELEASE = "6accbd8"
INTENDED = {
    # It is another name for `Game`.
    "byzantium_core._play.game.FullGame: OBJECT_CHANGED_KIND",
    # Only `catalogue` builds these, and it fills in every field.
    "byzantium_core.battle._views.catalogue.Catalogue.__init__: PARAMETER_CHANGED_REQUIRED",
    "byzantium_core.wargame._views.catalogue.Catalogue.__init__: PARAMETER_CHANGED_REQUIRED",
    "byzantium_core.battle._views.catalogue.Catalogue.__init__: PARAMETER_ADDED_REQUIRED",
    "byzantium_core.wargame._views.catalogue.Catalogue.__init__: PARAMETER_ADDED_REQUIRED",
    # They have a common base in between, and still descend from `Model`.
    *(
        f"byzantium_client.{game}.{name}: CLASS_REMOVED_BASE"
        for game in ("battle", "wargame")
        for name in ("Candidate", "LegalAction")
    ),
    # Only a client builds these.
    "byzantium_client._room_calls.RoomCalls.__init__: PARAMETER_ADDED_REQUIRED",
    "byzantium_client._rooms.Rooms.__init__: PARAMETER_ADDED_REQUIRED",
    # The values are the same, but griffe compares how they are written.
    "byzantium_api._settings.Settings.__init__: PARAMETER_CHANGED_DEFAULT",
}
"""Findings that are accepted, as the tests print them. A real break goes in CHANGELOG.md too."""

ROOT = Path(__file__).parents[2]
PACKAGES = sorted(ROOT.glob("packages/*/src/byzantium_*"))


class AttrsAsDataclasses(griffe.Extension):
    """griffe works out the constructors of dataclasses, but not those of attrs classes."""

    def on_alias_instance(self, *, alias, **_):
        if alias.target_path in ("attrs.define", "attrs.frozen"):
            alias.target_path = "dataclasses.dataclass"
        elif alias.target_path == "attrs.field":
            alias.target_path = "dataclasses.field"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    archive = subprocess.check_output(["git", "archive", RELEASE, "packages"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def load(root, package):
    return griffe.load(
        package,
        search_paths=list(root.glob("packages/*/src")),
        try_relative_path=False,
        extensions=griffe.load_extensions(AttrsAsDataclasses),
        resolve_aliases=True,
    )


def breakages(old, new):
    """griffe's findings, and those in the classes of attributes, such as `client.rooms.battle`."""
    yield from griffe.find_breaking_changes(old, new)
    for name in old.all_members.keys() & new.all_members.keys():
        if name[0] != "_":
            before, after = (class_of(each.all_members[name]) for each in (old, new))
            if before and after:
                yield from breakages(before, after)


def class_of(attribute):
    with suppress(AttributeError, KeyError):  # It is no attribute, or its class is not ours.
        return attribute.modules_collection[attribute.annotation.canonical_path]


def broken(old_root, new_root, package):
    old, new = load(old_root, package), load(new_root, package)
    found = list(griffe.find_breaking_changes(old, new))
    if package == "byzantium_client":
        found += breakages(old["Client"], new["Client"])
    return {f"{each.obj.path}: {each.kind.name}" for each in found}


@pytest.mark.parametrize("package", [folder.name for folder in PACKAGES])
def test_nothing_released_is_broken_by_accident(released, package):
    assert broken(released, ROOT, package) - INTENDED == set()


@pytest.mark.parametrize(
    ("file", "old", "new", "path"),
    [
        ("core/_play/game.py", "    reason: ", "    cause: ", "Outcome.__init__"),
        ("client/_rooms.py", "def create(", "def make(", "BattleRoomCalls.create"),
    ],
)
def test_a_changed_constructor_or_call_is_found(released, tmp_path, file, old, new, path):
    shutil.copytree(released, tmp_path, dirs_exist_ok=True)
    (changed,) = tmp_path.glob(f"packages/*/src/byzantium_{file}")
    changed.write_text(changed.read_text("utf-8").replace(old, new), "utf-8")
    found = broken(released, tmp_path, f"byzantium_{file.partition('/')[0]}")
    assert any(f"{path}: " in each for each in found)


LIST_FLAGS = """
from typer.main import get_command
from byzantium_core._cli import app
for name, command in get_command(app).commands.items():
    for each in command.params:
        print(*(f"{name}:{flag}" for flag in each.opts + each.secondary_opts))
"""


@pytest.mark.parametrize(
    "arguments",
    [("-c", LIST_FLAGS), ("-m", "byzantium_api", "--help"), ("-m", "byzantium_rooms", "--help")],
    ids=["byzantium", "byzantium-api", "byzantium-rooms"],
)
def test_every_released_flag_is_still_there(released, arguments):
    def flags(root):
        env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, root.glob("packages/*/src")))}
        text = subprocess.check_output([sys.executable, *arguments], env=env, text=True)
        return set(re.findall(r"(?:\w+:)?--[\w-]+", text))

    before = flags(released)
    assert before
    assert before - flags(ROOT) - INTENDED == set()
