"""The API reference at /docs."""

import json

from playwright.sync_api import expect

from tests.contract.document import CONTRACT
from tests.rooms.calling import http, ok, rooms_server


def test_every_example_runs_from_the_page(board, server_url):
    page = board.page
    page.goto(f"{server_url}/docs")
    for methods in CONTRACT["paths"].values():
        for operation in methods.values():
            route = page.locator(f"#{operation['operationId']}")
            route.locator("> summary").click()
            route.get_by_role("button", name="Send").click()
            expect(route.locator("output b")).to_have_text("200")
            route.locator("> summary").click()


def test_a_named_type_opens_in_place(board, server_url):
    board.page.goto(f"{server_url}/docs")
    route = board.page.locator("#wargame_new")
    route.locator("> summary").click()
    route.locator("summary", has_text="WargameRules").click()
    expect(route.locator("dt", has_text="limited_alliance")).to_be_visible()


def test_a_link_opens_its_route_which_names_its_types(board, server_url):
    board.page.goto(f"{server_url}/docs#wargame_autoplay")
    route = board.page.locator("#wargame_autoplay")
    expect(route.locator(".name").first).to_have_text("WargameAutoplayRequest")
    expect(route.locator(".answer .name").first).to_have_text("WargameAutoplayTurn")
    expect(route.locator(".answer .name").last).to_have_text("Problem")
    expect(route.locator("> summary")).to_be_in_viewport()
    board.page.get_by_role("link", name="Link to POST /v1/battle/hint").click()
    expect(board.page.locator("#battle_hint textarea")).to_be_visible()


def test_the_last_answers_state_is_carried_into_the_next_example(board, server_url):
    page = board.page
    page.goto(f"{server_url}/docs#battle_new")
    page.locator("#battle_new").get_by_role("button", name="Send").click()
    expect(page.locator("#battle_new output b")).to_have_text("200")
    route = page.locator("#battle_apply")
    route.locator("> summary").click()
    for step in range(3):
        expect(route).to_contain_text(f"at step {step}.")
        assert json.loads(route.locator("textarea").input_value())["state"]["step"] == step
        route.get_by_role("button", name="Send").click()


def test_a_rooms_server_lists_its_rooms_routes_too(new_board, tmp_path):
    with rooms_server(f"sqlite:///{tmp_path}/rooms") as server:
        paths = ok(http.get(f"{server.url}/v1/rooms/openapi.json"))["paths"]
        page = new_board(server.url).page
        page.goto(f"{server.url}/docs#battle_get_room")
        expect(page.locator("#rooms .route > summary code")).to_have_text(list(paths))
        expect(page.locator("#battle_get_room")).to_contain_text("Byzantium-Token")
        expect(page.locator("#battle_get_room dt", has_text="wait")).to_be_visible()
        expect(page.locator("main > p").first).to_contain_text("whose games it stores")
        expect(page.locator("main")).not_to_contain_text("stores nothing")
