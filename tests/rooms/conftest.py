import pytest

from tests.rooms.calling import rooms_server
from tests.rooms.postgresql import Cluster


@pytest.fixture(scope="session")
def database_file(tmp_path_factory):
    return tmp_path_factory.mktemp("rooms") / "rooms.sqlite"


@pytest.fixture(scope="session")
def server(database_file):
    """One worker on SQLite, shared by the whole run."""
    with rooms_server(f"sqlite:///{database_file}", "--log", "requests") as running:
        yield running


@pytest.fixture(scope="session")
def cluster():
    with Cluster() as running:
        yield running


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database(request, tmp_path_factory):
    """The URL of an empty database of each kind."""
    if request.param == "postgresql":
        return request.getfixturevalue("cluster").new_database()
    return f"sqlite:///{tmp_path_factory.mktemp('rooms') / 'rooms.sqlite'}"
