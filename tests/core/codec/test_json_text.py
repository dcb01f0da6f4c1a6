import pickle

import pytest

from byzantium_core import InvalidData
from byzantium_core._codec.json_text import parse_json

ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.fixture(params=[(name, mark) for name in ENCODINGS for mark in ("", "\ufeff")], ids=ascii)
def saved(request):
    """Turns text into a file's bytes, in each encoding with and without a byte-order mark."""
    encoding, mark = request.param
    return lambda text: (mark + text).encode(encoding)


def error_of(text):
    with pytest.raises(InvalidData) as raised:
        parse_json(text)
    return raised.value


def test_every_unicode_encoding_opens(saved):
    assert parse_json(saved('{\r\n"name": "Πόλις 🏰"\r\n}')) == {"name": "Πόλις 🏰"}


def test_a_syntax_error_has_its_line_and_column_as_data(saved):
    error = pickle.loads(pickle.dumps(error_of(saved('{\r\n"Πόλις": “a”}'))))
    assert (error.line, error.column, error.field) == (2, 10, "")
    assert "line 2, column 10" in str(error)


@pytest.mark.parametrize(
    "text", ['{\n"a":\n"é"}'.encode("cp1252"), '{\n"Ċ":\n"a"}'.encode("utf-16")[:-1]]
)
def test_bytes_that_are_not_unicode_have_their_line(text):
    assert error_of(text).line == 3


@pytest.mark.parametrize("text", [r'{"seed":"a","seed":"\u003a"}', r'[{"seed":1,"s\u0065ed":1}]'])
def test_a_repeated_key_is_refused_however_it_is_spelt(text):
    assert "the key 'seed' appears twice" in str(error_of(text))


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_nesting_stops_at_32_levels(saved, opening, closing):
    assert parse_json(saved(opening * 31 + "[0, 1]" + closing * 31))
    assert parse_json(saved(opening * 30 + "[[], [], []]" + closing * 30))
    for depth in (33, 50_000):
        assert "the limit is 32" in str(error_of(saved(opening * depth + "0" + closing * depth)))


def test_brackets_in_a_string_are_not_nesting():
    assert parse_json('"' + "[" * 40 + '"') == "[" * 40


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_with_two_byte_order_marks_opens(encoding):
    assert parse_json('\ufeff{"a": 1}'.encode(encoding)) == {"a": 1}
