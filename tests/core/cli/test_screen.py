"""What a person at a terminal of 80 by 24 is shown."""

import io
from pathlib import Path
from random import Random

import pytest
from rich.console import Console

from byzantium_core import GAMES, Record, battle, dump, dumps, game_of, loads, wargame
from byzantium_core._cli._screen import Screen
from generators.terminal_rules import FOLDER, rules_text

from ..battle.table import BESIDE

DUEL = ["byzantine", "muslim"]


@pytest.fixture(autouse=True)
def _small_terminal(byzantium, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")


def screens(byzantium, state, *typed, bots="human,greedy"):
    """The text before each prompt, in a game that goes on from `state`."""
    Path("g.json").write_text(dumps(state))
    game = game_of(state).ID
    ran = byzantium(f"play {game} --resume g.json --bots {bots}", typed="\n".join(typed))
    return ran.out.split("\n> ")


def on_one_line(text):
    return " ".join(text.split())


def near_athens():
    """Demetrios holds an Army, and is to enter a die that can take him to Athens."""
    players = ["demetrios", "freydis"]
    step = battle.catalogue().board._track.exits["athens"][0]
    facts = {"pawns": {"demetrios": step}, "hands": {"demetrios": {"armies": 1}}}
    return battle.apply(battle.position(players, manual_chance=True, **facts), battle.Roll()).state


@pytest.mark.parametrize("game", ["battle", "wargame --sariego"])
def test_a_decision_and_its_news_fit_on_the_screen(byzantium, game):
    rng = Random(1)
    typed = "".join(f"{rng.randint(1, 3)}\n" for _ in range(70))
    out = byzantium(f"play {game} --seed 1 --bot-seed 1", typed=typed).out
    assert out.count("\n> ") == 71
    assert max(map(len, out.replace("\n> ", "\n").splitlines())) <= 80
    assert max(len(each.splitlines()) for each in out.split("\n> ")) <= 23


def test_only_what_has_changed_is_told_again(byzantium):
    first, *_, last, _ = screens(byzantium, near_athens(), "1", "athens", "capture")
    assert "Freydis: 0 points" in first
    assert "Demetrios: 1 point, 0 Armies" in last
    assert "Freydis: " not in last


def test_a_choice_has_its_notes_and_a_city_that_is_taken_has_its_card(byzantium):
    _, moves, _, taken, _ = screens(byzantium, near_athens(), "1", "atens", "capture")
    assert "You can capture Athens for 1 Army." in moves
    assert "Athens: The Parthenon. Byzantine Athens was a small town" in taken


def test_an_ambiguous_name_lists_what_it_could_mean_and_plays_nothing(byzantium):
    state = wargame.position(DUEL, turn="byzantine", phase="recruitment", seed=1)
    asked = screens(byzantium, state, "recruit", bots="human,human")[1]
    assert "Which one?" in asked
    assert "Recruit a Militia" in asked
    assert "End recruitment" not in asked
    assert loads(Path("g.json").read_bytes(), Record).actions == ()


def test_what_borders_an_area_is_told_when_asked_and_when_a_force_is_there(byzantium):
    state = wargame.position(DUEL, turn="byzantine", phase="operations", seed=1)
    typed = ["show Constantinople", "show thrase", "activate byzantine_1"]
    _, asked, slip, active, _ = screens(byzantium, state, *typed, bots="greedy,human")
    assert "Thrace borders Bithynia, Macedonia and Bulgaria." in asked
    assert "Constantinople: rating 12, a port, held by the Byzantine." in asked
    assert "did you mean" in slip
    assert "Thrace borders" in active


def test_a_tile_beside_the_track_can_be_looked_at(byzantium):
    state = battle.new_game(["demetrios", "al_sadin", "freydis"], board=BESIDE, seed=1)
    _, lane, _ = screens(byzantium, state, "show lane", "quit", bots="human,greedy,greedy")
    assert "Al-Sadin is 1 step away." in lane
    assert "No road leads Freydis here." in lane


def test_a_list_that_is_too_long_goes_on_with_more(byzantium):
    rules = wargame.Rules(limited_alliance=True)
    edition = wargame.Edition.built_in("reconstruction_2")
    data = dump(edition)
    data["id"], data["scenarios"][0]["powers"]["muslim"]["treasury"] = "rich", 40
    rich = loads(dumps(data), wargame.Edition)
    pages = screens(byzantium, wargame.new_game(DUEL, rules=rules, edition=rich), *["more"] * 3)
    assert "type more" in pages[0]
    assert "You pay 40 Treasury Points" in "".join(pages[1:])


def test_long_news_is_cut_short_and_can_be_read_in_full(byzantium):
    out = byzantium("play wargame --seed 1 --bot-seed 1 --scenario 4 --players byzantine,frank",
                    typed="news\n").out  # fmt: skip
    brief, full, _ = map(on_one_line, out.split("\n> "))
    assert "(Type news for all of it.)" in brief
    assert "in upkeep" not in brief
    assert "in upkeep" in full


def test_each_player_at_one_keyboard_is_told_their_own_secrets_alone(byzantium):
    hands = {"muslim": ["ambush"], "byzantine": ["leadership"]}
    rules = wargame.Rules(new_stratagems=True)
    state = wargame.position(DUEL, turn="muslim", phase="operations", hands=hands, rules=rules)
    out = "".join(screens(byzantium, state, "end", "", "quit", bots="human,human"))
    muslim, byzantine = out.split("Hand the keyboard to the Byzantine")
    assert ("Ambush" in muslim, "Leadership" in muslim) == (True, False)
    assert ("Ambush" in byzantine, "Leadership" in byzantine) == (False, True)


def test_an_undo_to_the_first_decision_hands_the_keyboard_back(byzantium):
    hands = {"muslim": ["ambush"]}
    rules = wargame.Rules(new_stratagems=True)
    state = wargame.position(DUEL, turn="muslim", phase="operations", hands=hands, rules=rules)
    out = "".join(screens(byzantium, state, "end", "", "undo", "", "quit", bots="human,human"))
    _, later = out.split("Hand the keyboard to the Byzantine")
    byzantine, _, muslim = later.partition("Hand the keyboard to the Muslim")
    assert ("Ambush" in byzantine, "Ambush" in muslim) == (False, True)


def test_a_hand_does_not_stay_in_the_scrollback():
    screen = Screen()
    screen.console = Console(file=io.StringIO(), force_terminal=True, legacy_windows=False)
    screen.wipe()
    assert screen.console.file.getvalue().endswith("\x1b[3J")


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_in_the_package_are_the_manuals(game):
    assert (FOLDER / f"{game}.md").read_text("utf-8") == rules_text(game), "run scripts/generate"


def test_the_rules_are_read_whole_or_in_part(byzantium):
    part = on_one_line(byzantium("rules wargame siege").out)
    assert "Fortified cities fall to siege." in part
    assert "Diplomacy" not in part
    assert "did you mean" in byzantium("rules wargame seiges").error
    out = byzantium("play battle --rule capital_points=3", typed="rules\n").out
    assert "Options in this game: capital_points=3." in out
    assert "The action cards" in out


def test_map_writes_the_kind_of_picture_that_is_named_and_replaces_only_its_own(byzantium):
    Path("photo.png").write_text("precious")
    out = byzantium("play battle", typed="map\nmap\nmap a.png\nmap photo.png\n").out
    assert [path.name for path in Path().glob("*.svg")] == ["battle-map-1.svg"]
    assert Path("battle-map-1.svg").read_text().startswith("<svg")
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    assert "photo.png already exists" in out
    assert Path("photo.png").read_text() == "precious"


@pytest.mark.parametrize("line", ["save a\0b", "save ~a\0b", "map a\0.svg"])
def test_a_name_that_no_file_can_have_is_refused(byzantium, line):
    ran = byzantium("play battle", typed=f"{line}\nroll\n")
    assert "has a character that a file's name cannot" in ran.out
    assert loads(Path("battle-1.json").read_bytes(), Record).actions == ("roll",)


def test_what_another_terminal_has_saved_is_not_overwritten(byzantium, monkeypatch, tmp_path):
    def save_from_elsewhere(console, prompt):
        Path("g.json").write_text("theirs")
        return "quit"

    monkeypatch.setattr("rich.console.Console.input", save_from_elsewhere)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert "another program has changed it" in byzantium("play battle --save g.json").error
    assert Path("g.json").read_text() == "theirs"
    assert loads(Path("battle-1.json").read_bytes(), Record).actions == ()


@pytest.mark.parametrize(("line", "ours"), [("quit", "battle-2.json"), ("save g.json", "g.json")])
def test_an_autosave_that_another_terminal_has_taken_over_is_left_to_it(
    byzantium, monkeypatch, line, ours
):
    lines = [line, "quit"]

    def resume_elsewhere(console, prompt):
        if len(lines) == 2:
            Path("battle-1.json").write_text("theirs")
        return lines.pop(0)

    monkeypatch.setattr("rich.console.Console.input", resume_elsewhere)
    byzantium("play battle")
    assert Path("battle-1.json").read_text() == "theirs"
    assert loads(Path(ours).read_bytes(), Record).actions == ()
