"""JSON as editors save it, within the limits on size and nesting."""

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from .._base.errors import InvalidData, quote
from .._base.limits import MAX_BYTES, MAX_NESTING

_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_OTHER_BYTES = bytes(set(range(256)) - set(b'"[]{}'))
_DEPTH_CHANGE = [(byte in b"[{") - (byte in b"]}") for byte in range(256)]


def parse_json(text: str | bytes) -> Any:
    """Plain data from JSON in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if not isinstance(text, str | bytes | bytearray):
        raise InvalidData(f"expected JSON text, got {quote(text)}")
    _check_size(len(text))
    if not isinstance(text, str):
        text = _decode(text)
    encoded = text.encode(errors="replace")
    _check_size(len(encoded))
    check_nesting(encoded)
    try:
        return json.loads(
            text.removeprefix("\ufeff"), object_pairs_hook=_unique_keys, parse_constant=_constant
        )
    except json.JSONDecodeError as error:
        raise InvalidData(
            f"not valid JSON at line {error.lineno}, column {error.colno}: {_explain(error)}"
        ) from None
    except ValueError:
        raise InvalidData("a number has too many digits") from None


def check_nesting(encoded: bytes) -> None:
    """Refuse UTF-8 JSON that nests too deeply, without parsing it."""
    marks = _ESCAPE.sub(b"", encoded).translate(None, _OTHER_BYTES)
    brackets = b"".join(marks.split(b'"')[::2])
    if max(accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)), default=0) > MAX_NESTING:
        raise InvalidData(f"nested too deeply; the limit is {MAX_NESTING} levels")


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InvalidData(f"too large; the limit is 2 MiB ({MAX_BYTES:,} bytes)")


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        # Guessing a legacy code page would garble names in silence.
        line = data.count(b"\n", 0, error.start) + 1
        raise InvalidData(f"line {line} is not UTF-8 or UTF-16; save the file as UTF-8") from None


def _explain(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not rest:
        return "there is no text"
    if rest.startswith(("“", "”", "'")):
        return 'use straight double quotes (")'
    if rest.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    if (before.endswith(",") and rest.startswith(("]", "}"))) or "trailing comma" in error.msg:
        return "remove the comma before the closing bracket"
    return error.msg


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise InvalidData(f"the key {quote(key)} appears twice in one object")
        data[key] = value
    return data


def _constant(name: str) -> NoReturn:
    raise InvalidData(f"not valid JSON: {name} is not a number")
