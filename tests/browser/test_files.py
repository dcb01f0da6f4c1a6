import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from byzantium_core import battle, dump, load, loads, wargame
from tests.browser.games import PEOPLE, played, record, ring, ring_game

GREEK = "Ἀθῆναι"


def byzantium(*arguments, typed=""):
    command = [sys.executable, "-m", "byzantium_core", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)


def test_records_pass_between_the_page_and_the_command_line(board, tmp_path):
    path = tmp_path / "game.json"
    options = ["--bots", "human,random", "--seed", "1", "--save", path]
    byzantium("play", "battle", *options, typed="roll\n1\nquit\n")
    theirs = json.loads(path.read_text())
    assert theirs["actions"]

    board.open({**theirs, "tags": {**theirs["tags"], "place": GREEK}})
    assert board.step == len(theirs["actions"])
    board.choices.first.click()
    board.rest()
    file = board.download()
    ours = json.loads(file.read_text(encoding="utf-8"))
    count = len(theirs["actions"])
    assert ours["actions"][:count] == theirs["actions"]
    assert len(ours["actions"]) > count
    assert ours["tags"] == {**theirs["tags"], "place": GREEK}
    assert byzantium("replay", file).returncode == 0


def test_a_long_record_is_replayed_in_parts(board):
    start = battle.new_game(list(PEOPLE), seed="long", rules=battle.Rules(deck={"greek_fire": 1}))
    actions = played(battle, start, 4500)
    board.open(record(start, PEOPLE, actions))
    assert board.step == 4500
    lines = board.tab("Log").locator("li")
    before = lines.count()
    board.press("Show earlier")
    assert lines.count() > before


def test_files_open_in_the_encodings_that_editors_save(board):
    text = json.dumps(ring(GREEK) | {"name": GREEK}, ensure_ascii=False, indent=2)
    text = text.replace("\n", "\r\n")
    board.visit()
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"):
        board.upload("Upload a board", f"{encoding}.json", text.encode(encoding))
        expect(board.page.get_by_text(f"{GREEK} from {encoding}.json")).to_be_visible()
    assert board.start().record().start.board == load(json.loads(text), battle.Board)


def test_the_built_in_board_downloads_as_a_file_to_edit(board):
    file = board.visit().download("Download one to edit")
    assert loads(file.read_bytes(), battle.Board) == battle.catalogue().board


def test_a_comma_after_the_last_tile_is_reported_with_its_line(board):
    lines = ["{", '"id": "ring",', f'"tiles": {json.dumps(ring()["tiles"])[:-1]},]', "}"]
    board.visit().upload("Upload a board", "mine.json", "\r\n".join(lines).encode("utf-8-sig"))
    expect(board.notices).to_contain_text("mine.json: not valid JSON at line 3, column ")
    expect(board.notices).to_contain_text("remove the comma before the closing bracket")


def spoilt_boards():
    tiles = ring()["tiles"]
    return [
        (ring() | {"tiles": [tiles[0] | {"kind": "mosiac"}, *tiles[1:]]}, "tiles[0].kind: "),
        (ring() | {"roads": [{"path": ["start", "athns"]}]}, "roads[0].path[1]: "),
        (b'{"id": "a",\n "id": "b"}', "the key 'id' appears twice"),
        (b'{"id": "a",\n}', "not valid JSON"),
        ('{"name": "Café"}'.encode("cp1252"), "line 1 is not UTF-8"),
        (b"", "not valid JSON at line 1, column 1: there is no text"),
        (b"[]", "this is not a board"),
        (b"[" * 33 + b"]" * 33, "nested too deeply"),
        (b" " * (20 * 1024 * 1024 + 1), "too large"),
        (dump(ring_game()), "this is a saved game"),
        (dump(wargame.catalogue().edition), "this is another game's map"),
    ]


def spoilt_records():
    good = record(ring_game(manual_chance=True), PEOPLE, ["roll", "die 2"])
    return [
        (good | {"digest": "0" * 64}, "digest: the actions lead to another position"),
        (good | {"actions": ["roll", "die 2", "move capital"]}, "actions[2]: "),
        (good | {"actions": "roll"}, "actions: expected a list"),
        (good | {"start": good["start"] | {"round": "x"}}, "start.round: "),
        (good["start"] | {"round": "x"}, "round: "),
        (good | {"format": 2}, "format: expected 1"),
        (good | {"game": "chess"}, "game: says 'chess'"),
        (good | {"tag": {}}, "unknown key 'tag'"),
        (ring(), "this is a map"),
    ]


@pytest.mark.parametrize(
    ("label", "cases"), [("Upload a board", spoilt_boards), ("Open a record", spoilt_records)]
)
def test_a_mistake_names_the_file_and_the_field(board, failures_expected, label, cases):
    failures_expected += ["422"]
    board.visit().upload("Upload a board", "good.json", ring())
    expect(board.page.get_by_text("from good.json")).to_be_visible()
    for number, (content, words) in enumerate(cases()):
        board.upload(label, f"bad-{number}.json", content)
        expect(board.notices).to_contain_text(f"bad-{number}.json: {words}")
    if label == "Open a record":
        assert board.start().record().start.board.id == "ring"
    else:
        board.button("Start the game").click()
        expect(board.page.locator(".problem")).to_contain_text(f"bad-{number}.json was refused")
        board.button("Use the built-in board").click()
        assert board.start().record().start.board == battle.catalogue().board


def test_all_of_a_files_mistakes_are_listed_with_their_lines(board):
    data = ring()
    data["tiles"][0]["kind"] = "mosiac"
    del data["tiles"][3]["y"]
    text = json.dumps(data, indent=2)
    board.visit().upload("Upload a board", "mine.json", text.encode())
    expect(board.notices).to_contain_text("mine.json: 2 mistakes")
    line = text[: text.index("mosiac")].count("\n") + 1
    expect(board.notices.locator("li")).to_contain_text([f"(line {line})", "tiles[3].y"])


def test_a_game_on_a_map_of_nearly_the_largest_size_is_saved_downloaded_and_opened(board):
    data = ring()
    long = ["a" * 32, "b" * 32]
    data["tiles"] += [
        {"id": id, "kind": "mosaic", "x": 300 + 60 * n, "y": 0} for n, id in enumerate(long)
    ]
    data["roads"] += [{"path": ["athens", long[0]]}, *[{"path": long * 2000}] * 31]
    assert len(json.dumps(data, separators=(",", ":"))) > 4_300_000
    board.visit().upload("Upload a board", "large.json", data)
    expect(board.page.get_by_text("from large.json")).to_be_visible()
    board.set_up("battle", {"Demetrios": "human", "Freydis": "human"}).start().choose("roll")
    expect(board.notices).to_be_empty()
    file = board.download().read_bytes()
    board.games().get_by_role("button", name="Delete").click()
    board.button("Delete it").click()
    board.upload("Open a record", "large-game.json", file)
    assert board.step == 1
