import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from byzantium_core import battle, dump, load, loads
from tests.browser.editor import KINDS, ONE_WAY, POINTS, ROADS, STARTS, Editor, picture, steps_of
from tests.browser.games import HOSTILE, ring
from tests.rooms.calling import rooms_server

COUNT_PRESSES = """addEventListener("pointerdown", () => {
  sessionStorage.presses = Number(sessionStorage.presses ?? 0) + 1;
}, true)"""
ROW = [(300 + 200 * n, 400) for n in range(5)]


def test_a_board_of_40_tiles_is_traced_from_a_picture_and_played_on(board, browser):
    page, photo, sent = board.page, picture(browser), []
    page.add_init_script(COUNT_PRESSES)
    page.on("request", lambda request: sent.append(request.post_data_buffer or b""))
    page = board.visit().page
    page.get_by_role("link", name="Make a board").click()
    with page.expect_file_chooser() as choosing:
        page.get_by_text("Open a photo").click()
    choosing.value.set_files(photo)
    editor = Editor(board).checked()
    expect(editor.missing).to_contain_text(["A road", "A capital", "Ragusa", "porphyry", "A start"])
    editor.trace()
    page.get_by_label("Board name").fill("My box")
    page.get_by_role("link", name="Play on it").click()
    expect(page.get_by_text("My box, your own")).to_be_visible()
    board.set_up("battle", {"Demetrios": "human", "Freydis": "random"}, max_actions=30).start()
    assert int(page.evaluate("sessionStorage.presses")) <= 90

    expect(page.locator(".frame .photo")).to_be_visible()
    board.button("Photo").click()
    while board.offered():
        board.choices.first.click()
    expect(page.locator(".frame .photo")).to_be_hidden()
    record = board.record()
    traced = record.start.board
    assert len(record.actions) == 30
    assert all(body.isascii() and len(body) < len(photo["buffer"]) / 2 for body in sent)

    place = {tile.id: n for n, tile in enumerate(traced.tiles)}
    exits = traced._track.exits
    assert {(place[a], place[b]) for a in exits for b in exits[a]} == steps_of(ROADS, ONE_WAY)
    kinds = {n: name.lower() for name, tiles in KINDS.items() for n in tiles} | {38: "quarantine"}
    assert [tile.kind for tile in traced.tiles] == [kinds.get(n, "mosaic") for n in range(40)]
    assert [place[traced.starts[seat]] for seat in battle.SEATS] == list(STARTS.values())
    for tile, (x, y) in zip(traced.tiles, POINTS, strict=True):
        assert abs(complex(tile.x, tile.y) - 1.25 * complex(x, y)) < 6


def test_tiles_and_roads_are_changed_and_every_change_is_undone_and_redone(board):
    editor, page = Editor(board).begin("A blank sheet"), board.page
    editor.click(*ROW, ROW[-1], ROW[2], (700, 700))
    laid = editor.data()
    assert editor.steps() == steps_of([range(5), [2, 5]])

    editor.tool("Select").click(ROW[1])
    page.get_by_label("Road: East", exact=True).select_option("out")
    assert editor.steps() == steps_of([[4, 3, 2, 5]], [[0, 1, 2]])
    editor.tool("Insert").click((400, 405))
    assert editor.steps() == steps_of([[4, 3, 2, 5]], [[0, 6, 1, 2]])
    editor.drag(ROW[4], (1100, 800))
    moved, before = editor.data()["tiles"][4], laid["tiles"][4]
    assert abs(moved["x"] - before["x"]) < 5 < 400 < moved["y"] - before["y"]
    editor.tool("Erase").click((700, 550), ROW[1])
    assert editor.steps() == steps_of([[1, 2, 3]], [[0, 5, 1]])
    last = editor.data()

    for _ in range(5):
        page.keyboard.press("Control+z")
    assert editor.data() == laid
    for _ in range(5):
        board.button("Redo").click()
    assert editor.data() == last
    expect(board.button("Redo")).to_be_disabled()


def test_a_mistake_is_shown_on_its_tile_and_an_unfinished_board_starts_no_game(
    board, failures_expected
):
    editor, page = Editor(board).begin("A blank sheet"), board.page
    editor.click(*ROW[:3]).tool("One-way").click(ROW[3]).tool("Capital").click(ROW[0])
    words = "A pawn that comes here has no way back to the rest of the track."
    expect(editor.mistakes).to_have_text([f"Mosaic tile 4{words}"])
    expect(page.locator(".sheet .words")).to_have_text(words)
    assert page.locator(".faulty").get_attribute("transform") == editor.tiles.last.get_attribute(
        "transform"
    )
    expect(editor.missing.first).to_have_text("A quarantine tile (Ragusa)")
    expect(page.get_by_role("link", name="Play on it")).to_have_count(0)

    failures_expected += ["422", "net::ERR_"]
    page.route("**/v1/check", lambda route: route.abort(), times=1)
    editor.tool("Erase").click(ROW[3])
    expect(page.locator(".checklist")).to_contain_text("Not checked")
    board.button("Check again").click()
    expect(editor.missing.first).to_be_visible()
    expect(editor.mistakes).to_have_count(0)

    page.get_by_role("link", name="Games").click()
    page.get_by_label("Board", exact=True).select_option(label="My board")
    board.button("Start the game").click()
    expect(page.locator(".problem")).to_contain_text("My board is not finished")


def test_a_board_is_made_with_the_keyboard_alone(board):
    editor, page = Editor(board).begin("A blank sheet"), board.page
    page.locator(".sheet .frame").focus()
    right, down = "ArrowRight " * 4, "ArrowDown " * 4
    keys = f"Enter {right} Enter {down} Enter {right} Space . Enter Escape "
    keys += "k Enter 1 Enter . p Enter . q Enter 4 Enter . c Enter Shift+ArrowDown"
    for key in keys.split():
        page.keyboard.press(key)
    expect(board.announcer).to_have_text("City 1")
    page.get_by_label("One of our cities").select_option(label="Athens")
    expect(page.get_by_text("Ready to play")).to_be_visible()
    made = load(editor.data(), battle.Board)
    assert [tile.kind for tile in made.tiles] == ["capital", "porphyry", "quarantine", "city"]
    assert editor.steps() == steps_of([[0, 1, 2, 3, 0]])
    assert made.starts == {"demetrios": "constantinople", "freydis": "ragusa"}
    athens, ours = made.tiles[3], battle.catalogue().board._track.tiles["athens"]
    assert (athens.id, athens.landmark, athens.history) == (ours.id, ours.landmark, ours.history)
    assert athens.y > made.tiles[2].y
    assert Axe().run(page).response["violations"] == []


def test_fingers_lay_drag_and_pinch_on_a_phone(new_board):
    board = new_board(viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True)
    editor, page = Editor(board, touch=True).begin("A blank sheet"), board.page
    editor.click(*ROW)
    laid, touches = editor.data(), page.context.new_cdp_session(page)
    page.evaluate("scrollTo(0, 0)")

    def swipe(*fingers):
        for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
            points = [{"x": x, "y": y + share * down} for (x, y), down in fingers]
            touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    swipe((editor.on_screen(ROW[0]), 60))
    width = page.locator(".paper").bounding_box()["width"]
    swipe((editor.on_screen(ROW[2]), -40), (editor.on_screen((700, 700)), 40))
    assert page.locator(".paper").bounding_box()["width"] > 1.5 * width
    first, *others = editor.data()["tiles"]
    assert first["y"] > laid["tiles"][0]["y"] + 300
    assert others == laid["tiles"][1:]
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_a_draft_and_its_photo_survive_a_reload_and_another_tab(board, browser):
    editor, page = Editor(board).visit(), board.page
    page.get_by_label("Open a photo").set_input_files(picture(browser))
    board.button("Turn the photo").click()
    expect(page.locator(".sheet .photo")).to_have_attribute("height", "2000")
    editor.click(*ROW).tool("City").click(ROW[1])
    page.get_by_label("Name", exact=True).fill(f"Νίκαια {HOSTILE}"[:80])
    before = editor.data()
    assert before["tiles"][1]["name"].startswith("Νίκαια <img")
    page.reload()
    expect(page.locator(".sheet .photo")).to_have_attribute("height", "2000")
    assert editor.data() == before

    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_label("Board name").fill("Elsewhere")
    expect(page.get_by_label("Board name")).to_have_value("Elsewhere")
    page.get_by_role("link", name="Boards").click()
    board.button("Delete").click()
    board.button("Delete it").click()
    expect(page.get_by_text("Your boards")).to_have_count(0)


def test_a_full_disk_is_reported_and_the_work_goes_on(board, browser):
    editor, page = Editor(board).visit(), board.page
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": board.url, "quotaSize": 1})
    page.get_by_label("Open a photo").set_input_files(picture(browser))
    expect(board.notices).to_contain_text("Your photo is not saved")
    expect(page.locator(".sheet .photo")).to_be_visible()
    page.evaluate("""() => {
      for (let size = 2 ** 22; size >= 1; size /= 2)
        try { localStorage[`filler ${size}`] = "x".repeat(size) } catch {}
    }""")
    editor.click(ROW[0])
    expect(board.notices).to_contain_text("Your board is not saved")
    assert len(editor.click(ROW[1]).data()["tiles"]) == 2

    devtools.send("Storage.overrideQuotaForOrigin", {"origin": board.url})
    page.evaluate("localStorage.clear()")
    board.button("Try again").click()
    expect(board.notices).to_be_empty()
    page.reload()
    expect(editor.tiles).to_have_count(2)
    expect(page.locator(".sheet .photo")).to_be_visible()


def test_a_file_opens_and_downloads_unchanged_even_if_it_is_unfinished(board, new_board):
    editor = Editor(board).begin("The built-in board")
    ours = dump(battle.catalogue().board)
    assert editor.data() == ours | {"id": "my_board", "name": "My board"}
    editor.tool("Freydis").click((0, 0)).tool("City").click((100, 100))
    unfinished = board.download().read_bytes()
    finished = json.dumps(dump(load(ring(), battle.Board)), indent=2).encode() + b"\n"

    other = new_board()
    for content in (unfinished, finished):
        Editor(other).visit().board.upload("Open a file", "mine.json", content)
        Editor(other).checked()
        assert other.download().read_bytes() == content
    other.page.get_by_role("link", name="Games").click()
    other.page.get_by_label("Board", exact=True).select_option(label="The Ring")
    expect(other.page.get_by_text("The Ring, your own")).to_be_visible()
    assert other.start().record().start.board == loads(finished, battle.Board)

    Editor(other).visit().board.upload("Open a file", "bad.json", ring() | {"tiles": 1})
    expect(other.notices).to_contain_text("bad.json: tiles: expected a list")
    other.upload("Open a file", "misspelt.json", ring() | {"starts": {"freya": "start"}})
    expect(other.notices).to_contain_text("misspelt.json: starts: unknown")
    other.upload("Open a photo", "notes.txt", b"words")
    expect(other.notices).to_contain_text("notes.txt is not a picture")


def test_a_room_has_the_board_and_only_its_maker_the_photo(new_board, browser, tmp_path):
    with rooms_server(f"sqlite:///{tmp_path / 'rooms.db'}") as server:
        host, guest = new_board(server.url), new_board(server.url)
        Editor(host).visit().board.upload("Open a file", "ring.json", ring())
        host.page.get_by_label("Add a photo").set_input_files(picture(browser))
        expect(host.page.locator(".sheet .photo")).to_be_visible()
        host.page.get_by_role("link", name="Play on it").click()
        expect(host.page.get_by_text("The Ring, your own")).to_be_visible()
        host.button("Play online").click()
        host.button("Make the room").click()
        guest.page.goto(host.page.get_by_label("Invitation link").input_value())
        expect(guest.page.locator("[data-place]")).to_have_count(7)
        expect(guest.page.locator(".photo")).to_have_count(0)
        expect(host.page.locator(".frame .photo")).to_be_visible()
        host.page.close()
        guest.page.close()


def test_a_board_that_could_not_be_checked_is_not_called_refused(board, failures_expected):
    failures_expected.append("net::ERR_")
    page = board.visit().page
    page.route("**/v1/check", lambda route: route.abort(), times=1)
    board.upload("Upload a board", "ring.json", ring())
    expect(page.locator(".problem")).to_contain_text("ring.json could not be checked")
    expect(page.locator("body")).not_to_contain_text("refused")
    board.button("Try again").click()
    expect(page.get_by_text("from ring.json")).to_be_visible()
    assert board.start().record().start.board.id == "ring"


def test_the_characters_have_their_colours_when_the_editor_is_the_first_screen(board):
    board.page.goto(f"{board.url}/#editor")
    board.page.get_by_text("built-in board").first.click()
    token = board.page.locator('.start-token[data-colour="red"]').first
    expect(token).to_have_css("--dye", battle.catalogue().shades["red"].fill)
