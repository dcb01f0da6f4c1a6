import pytest

from byzantium_client import Client
from byzantium_core import GAMES
from examples.text_channel import Table


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_player_types_labels_and_is_asked_only_for_real_choices(
    game, server_url, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    with Client(server_url) as client:
        table = Table(client, game.ID, *game.SEATS[:2])
        for _ in range(10):
            step, last = table.turn.step, table.turn.legal_actions[-1]
            assert f"{len(table.turn.legal_actions)}. {last.label}\n" in capsys.readouterr().out
            assert len(table.turn.legal_actions) > 1 or game.HAS_SECRETS
            table.hear(last.label)
            assert table.turn.step > step
        for text in ("xyzzy", "show", "map"):
            table.hear(text)
    assert "Type a number" in capsys.readouterr().out
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")
