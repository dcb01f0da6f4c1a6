"""The JSON Schemas of boards and editions, and `$schema`."""

import json

import jsonschema_rs
import pytest

from byzantium_core import digest, dump, load
from byzantium_core._files import schema_name, schemas
from byzantium_core._registry import GAMES, components
from generators.schemas import FOLDER

each_component = pytest.mark.parametrize(
    ("game", "field", "cls"),
    [(GAMES[id], *field) for id, field in components().items()],
    ids=components(),
)


def test_the_published_schemas_have_not_drifted():
    published = {path.name: json.loads(path.read_bytes()) for path in FOLDER.iterdir()}
    assert published == schemas(), "run `scripts/generate`"


@each_component
def test_a_schema_accepts_the_built_ins_and_refuses_mistakes_of_form(game, field, cls):
    validator = jsonschema_rs.validator_for(schemas()[schema_name(cls)])
    for id in cls.built_ins:
        data = {"$schema": "./a.json", **dump(cls.built_in(id))}
        validator.validate(data)
        items = "tiles" if "tiles" in data else "areas"
        for change in ({"x": "1"}, {"id": "Athens"}, {"nmae": "Athens"}, {"y": 10**7}):
            assert not validator.is_valid({**data, items: [data[items][0] | change]})


@each_component
def test_a_schema_key_changes_no_digest(game, field, cls):
    state = game.new_game(game.SEATS, seed=1)
    inline = {"$schema": "./a.json", **dump(getattr(state, field))}
    assert digest(game.new_game(game.SEATS, seed=1, **{field: inline})) == digest(state)
    assert digest(load({**dump(state), field: inline}, game.State)) == digest(state)
