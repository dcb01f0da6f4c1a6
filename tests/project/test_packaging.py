"""Each package builds, carries its data, and works with only what it declares."""

import os
import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import pytest

from generators.version import ROOT, VERSION, versioned_files

PACKAGES = sorted(path.parent.name for path in ROOT.glob("packages/*/pyproject.toml"))


def project(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.fixture(scope="module")
def wheels(tmp_path_factory):
    """Each wheel is built from its sdist, so both are checked. DIST names ones already built."""
    if folder := os.environ.get("DIST"):
        return by_name(Path(folder))
    out = tmp_path_factory.mktemp("dist")
    for folder in (ROOT, *(ROOT / "packages" / name for name in PACKAGES)):
        build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", out, folder]
        subprocess.run(build, check=True, capture_output=True)
    return by_name(out)


def by_name(folder):
    return {wheel.name.split("-")[0].replace("_", "-"): wheel for wheel in folder.glob("*.whl")}


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name for name in archive.namelist() if ".dist-info/" not in name}


def run_alone(wheel, dependencies, folder, *arguments):
    """Runs Python with nothing on its path but the standard library, a wheel and `dependencies`."""
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    for name in dependencies:
        spec = find_spec(name)
        source = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        (folder / source.name).symlink_to(source)
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    command = [sys.executable, "-S", *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


CORE_NEEDS = ["attr", "attrs", "cattrs", "typing_extensions"]


@pytest.mark.parametrize("name", PACKAGES)
def test_a_wheel_holds_every_file_of_its_package(wheels, name):
    source = ROOT / "packages" / name / "src"
    files = [
        path for path in source.rglob("*") if path.is_file() and "__pycache__" not in path.parts
    ]
    assert contents(wheels[name]) == {path.relative_to(source).as_posix() for path in files}
    assert f"{name.replace('-', '_')}/py.typed" in contents(wheels[name])


def test_the_cores_source_distribution_holds_the_manual(wheels):
    stem = f"byzantium_core-{VERSION}"
    with tarfile.open(wheels["byzantium-core"].with_name(f"{stem}.tar.gz")) as archive:
        names = set(archive.getnames())
    assert {f"{stem}/docs/{page.name}" for page in ROOT.glob("docs/*.md")} <= names


def test_the_bundle_is_all_the_packages(wheels):
    assert contents(wheels["byzantium"]) == set().union(*(contents(wheels[n]) for n in PACKAGES))


def test_the_bundle_declares_what_the_packages_declare():
    bundle = project(ROOT)
    packages = [project(ROOT / "packages" / name) for name in PACKAGES]
    extras = project(ROOT / "packages" / "byzantium-core")["optional-dependencies"]
    needed = {*extras.pop("cli"), *extras.pop("png")}
    needed.update(*(each["dependencies"] for each in packages))
    ours = {f"byzantium-core[png]=={VERSION}", f"byzantium-api=={VERSION}"}
    assert needed - ours == set(bundle["dependencies"])
    assert extras.items() <= bundle["optional-dependencies"].items()
    commands = {item for each in packages for item in each.get("scripts", {}).items()}
    assert set(bundle["scripts"].items()) == commands


def test_every_copy_of_the_version_is_current():
    stale = [path for path, text in versioned_files().items() if path.read_text("utf-8") != text]
    assert stale == [], "run scripts/generate"
    assert f"\n## {VERSION}\n" in (ROOT / "CHANGELOG.md").read_text("utf-8")


@pytest.mark.parametrize("name", PACKAGES)
def test_a_package_and_its_wheel_have_the_version(wheels, name):
    assert import_module(name.replace("-", "_")).__version__ == VERSION
    assert wheels[name].name.split("-")[1] == VERSION


@pytest.mark.parametrize("name", PACKAGES)
def test_a_readme_has_no_link_that_would_break_on_pypi(name):
    readme = (ROOT / "packages" / name / "README.md").read_text("utf-8")
    assert re.findall(r"\]\((?!https://).*?\)", readme) == []


def test_every_dependency_is_pinned():
    bundle = project(ROOT)
    pinned = re.findall(r"^([\w-]+)==", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
    for group in (bundle["dependencies"], *bundle["optional-dependencies"].values()):
        assert {re.match(r"[\w-]+", requirement)[0] for requirement in group} <= set(pinned)


def test_the_core_alone_plays_and_draws_both_games(wheels, tmp_path):
    code = """
from byzantium_core import GAMES, bots
for game in GAMES.values():
    start = game.new_game(game.SEATS[:2], seed=1)
    *_, (_, last) = bots.play(start, dict.fromkeys(game.SEATS, bots.make("random")), 1)
    print(game.ID, bool(game.outcome(last.state).winners), last.state._repr_svg_()[:4])
"""
    ran = run_alone(wheels["byzantium-core"], CORE_NEEDS, tmp_path, "-c", code)
    assert ran.stdout.splitlines() == ["battle True <svg", "wargame True <svg"], ran.stderr


@pytest.mark.parametrize("game", ["battle", "wargame"])
def test_importing_a_game_loads_neither_the_other_nor_the_bots(game):
    code = f"""
import sys
from byzantium_core import {game} as game
game.legal_actions(game.new_game(game.SEATS))
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    large = {f"byzantium_core.{name}" for name in ("battle", "wargame", "bots", "_simulation")}
    assert large.intersection(loaded) == {f"byzantium_core.{game}"}


def test_a_file_of_a_game_that_is_not_loaded_is_still_recognised():
    (edition,) = ROOT.glob("packages/*/src/*/wargame/data/reconstruction_1.json")
    code = "from byzantium_core import battle, loads; loads(open(0, 'rb').read(), battle.Board)"
    ran = subprocess.run(
        [sys.executable, "-c", code], input=edition.read_bytes(), capture_output=True
    )
    assert b"this is a wargame edition, not a battle board" in ran.stderr


def test_the_core_lists_and_finds_the_names_that_it_has_not_loaded():
    code = """
import byzantium_core as core
assert set(core.__all__) <= set(dir(core))
assert not hasattr(core, "seat_names")
from byzantium_core import *
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("module", "advice"),
    [
        ("byzantium_core", "[cli] extra"),
        ("byzantium_core.adapters.batch", "[batch] extra"),
        ("byzantium_core.adapters.gymnasium", "[gymnasium] extra"),
        ("byzantium_core.adapters.pettingzoo", "[pettingzoo] extra"),
        ("byzantium_core.adapters.openspiel", "[openspiel] extra"),
    ],
)
def test_without_an_extra_the_core_says_what_to_install(wheels, tmp_path, module, advice):
    ran = run_alone(wheels["byzantium-core"], CORE_NEEDS, tmp_path, "-m", module)
    assert ran.returncode == 1
    assert advice in ran.stderr.splitlines()[-1]
