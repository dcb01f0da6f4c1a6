"""The rooms' contract, and the client's models for it."""

import json
import textwrap
from pathlib import Path

from byzantium_api._contract.openapi import inline_document as api_document
from byzantium_rooms._contract.openapi import document, inline_document
from byzantium_rooms._games import GAMES
from byzantium_rooms._routes import PREFIX

from .client_models import Schema, Writer, module, tidy

PACKAGES = Path(__file__).parent.parent / "packages"
CONTRACT = PACKAGES / "byzantium-rooms" / "src" / "byzantium_rooms" / "openapi.json"
CLIENT = PACKAGES / "byzantium-client" / "src" / "byzantium_client"

CALLS = """
class {Game}RoomCalls(RoomCalls[Mode, {Game}Room, {Game}JoinedRoom, {Game}Record, {game}.Action]):
    _game = "{game}"
    _room = {Game}Room
    _joined = {Game}JoinedRoom
    _record = {Game}Record

{create}
"""
GROUP = '''
class Rooms(Generic[Mode]):
    """Each game's rooms, on a server that runs `byzantium-rooms`."""

    def __init__(self, send: Callable[[Call[Any]], Any], followers: Followers) -> None:
'''


class RoomsWriter(Writer):
    """Writes the rooms' own models, and takes the rest from the modules of the stateless API."""

    def __init__(self, schemas: Schema) -> None:
        super().__init__(schemas, "")
        self._stateless = api_document()["components"]["schemas"]

    def _use(self, name: str) -> str:
        if name not in self._stateless:
            return super()._use(name)
        for game in GAMES:
            if name.startswith(game.title()):
                return f"{game}.{name.removeprefix(game.title())}"
        self.shared.add(name)
        return name


def generated_files() -> dict[Path, str]:
    exact = json.loads(json.dumps(inline_document()))
    writer = RoomsWriter(exact["components"]["schemas"])
    writer.wanted += [
        game.title() + name for game in GAMES for name in ("Room", "JoinedRoom", "Record")
    ]
    models, calls, group = writer.definitions(), "", GROUP
    for game in GAMES:
        create = writer.call(f"{PREFIX}/{game}", exact["paths"][f"{PREFIX}/{game}"]["post"])
        create = textwrap.indent(create.replace(f"def {game}(", "def create("), "    ")
        calls += CALLS.format(game=game, Game=game.title(), create=create)
        own = f"{game.title()}RoomCalls"
        group += f"        self.{game}: {own}[Mode] = {own}(send, followers)\n"
    imports = f"from . import {', '.join(GAMES)}\nfrom ._shared import {', '.join(writer.shared)}\n"
    sources = {
        "rooms.py": module(
            f"The models of the routes under {PREFIX}/.",
            f"{imports}\n__all__ = {sorted(models)}\n\n" + "\n".join(models.values()),
        ),
        "_rooms.py": module(
            f"The calls under {PREFIX}/ that differ from game to game.",
            f"{imports}from collections.abc import Callable\nfrom typing import Generic\n"
            "from ._following import Followers\n"
            f"from ._room_calls import RoomCalls\nfrom .rooms import {', '.join(models)}\n"
            f"{calls}{group}",
        ),
    }
    return {
        CONTRACT: json.dumps(document(), indent=2, ensure_ascii=False) + "\n",
        **{CLIENT / name: tidy(name, source) for name, source in sources.items()},
    }
