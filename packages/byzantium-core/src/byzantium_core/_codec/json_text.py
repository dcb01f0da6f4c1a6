"""Parsing JSON, with limits on size and nesting, and errors that say where the mistake is."""

import json
from collections import Counter
from functools import cache
from typing import Any, Final, NoReturn

from .._base.errors import InvalidData, quote
from .._base.limits import MAX_BYTES, MAX_BYTES_TEXT, MAX_NESTING
from .lines import first_refused_token

_TOO_DEEP: Final = f"nested too deeply; the limit is {MAX_NESTING} levels"


class InvalidJson(InvalidData):
    """The text is not JSON. Its message includes the line, where that is known."""

    def __init__(self, message: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.column = column

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


def as_bytes(text: str | bytes) -> bytes:
    """JSON text as a file would hold it."""
    if isinstance(text, str):
        return text.encode(errors="surrogatepass")
    if not isinstance(text, bytes | bytearray):
        raise InvalidData(f"expected JSON text, got {quote(text)}")
    return text


def decoded(raw: bytes) -> str:
    """The text that `parse_json` parses, given the same bytes."""
    return raw.decode(json.detect_encoding(raw), "surrogatepass").removeprefix("\ufeff")


def parse_json(text: str | bytes) -> Any:
    """Plain data from JSON in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    text = as_bytes(text)
    if len(text) > MAX_BYTES:
        raise InvalidData(f"too large; the limit is {MAX_BYTES_TEXT}")
    try:
        data = json.loads(text, cls=_decoder)  # type: ignore[arg-type]
    except json.JSONDecodeError as error:
        line, column = error.lineno, error.colno
        message = f"not valid JSON at line {line}, column {column}: {_explain(error)}"
        raise InvalidJson(message, line, column) from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        message = f"line {line} is not UTF-8 or UTF-16; save the file as UTF-8"
        raise InvalidJson(message, line) from None
    except InvalidJson as error:  # From a hook, which is not told where it is.
        raise _located(error, decoded(text)) from None
    except ValueError:
        raise InvalidJson("a number has too many digits") from None
    except RecursionError:
        raise InvalidJson(_TOO_DEEP) from None
    # Counting is far quicker than the check, and most requests have too few brackets to fail it.
    if text.count(b"[") + text.count(b"{") > MAX_NESTING:
        _check_nesting(data)
    return data


class _Decoder(json.JSONDecoder):
    def decode(self, s: str, *_: Any, **__: Any) -> Any:
        # A tool that adds a byte-order mark to a file that has one leaves two.
        return super().decode(s.removeprefix("\ufeff"))


@cache
def _decoder() -> json.JSONDecoder:
    """One decoder for all calls. Given the hooks, `json.loads` would build a new one each time."""
    return _Decoder(object_pairs_hook=_unique_keys, parse_constant=_refuse_constant)


def _located(error: InvalidJson, text: str) -> InvalidJson:
    """The error for a repeated key or a `NaN` again, with its line."""
    if not (found := first_refused_token(text)):
        return error
    token, line, column = found
    message = _repeated(json.loads(token)) if token.startswith('"') else _not_a_number(token)
    return InvalidJson(f"{message}, at line {line}, column {column}", line, column)


def _check_nesting(data: Any) -> None:
    level = [data] if type(data) in (dict, list) else []
    for _ in range(MAX_NESTING):
        level = [
            item
            for parent in level
            for item in (parent.values() if type(parent) is dict else parent)
            if type(item) is dict or type(item) is list
        ]
        if not level:
            return
    raise InvalidJson(_TOO_DEEP)


def _explain(error: json.JSONDecodeError) -> str:
    """Advice for the mistakes that people often make by hand, or else the parser's message."""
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
    data = dict(pairs)
    if len(data) < len(pairs):
        repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
        raise InvalidJson(_repeated(repeated))
    return data


def _refuse_constant(name: str) -> NoReturn:
    raise InvalidJson(_not_a_number(name))


def _repeated(key: str) -> str:
    return f"the key {quote(key)} appears twice in one object"


def _not_a_number(name: str) -> str:
    return f"not valid JSON: {name} is not a number"
