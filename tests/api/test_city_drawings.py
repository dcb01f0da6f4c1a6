"""The city cards' pictures, over HTTP."""

from byzantium_client import Client
from byzantium_core import battle


def test_the_catalogue_has_the_librarys_drawings_when_asked(server_url):
    with Client(server_url) as client:
        assert client.battle.catalogue().city_drawings == {}
        served = client.battle.catalogue(drawings=True).city_drawings
    assert served == dict(battle.catalogue(drawings=True).city_drawings)
    assert len(served) == 18
