"""Turning a request's bytes into an instance of its body class."""

from collections.abc import Mapping
from functools import reduce
from types import UnionType
from typing import Any, Union, get_args, get_origin

import attrs

from byzantium_core import InvalidData, load

from .._contract.generic import may_gain_fields, without_checks
from .._core import Length, annotations, note, parse_json, split
from .._problems import Kind, ProblemError, problem_from


def parse_body(raw: bytes) -> Any:
    """A body as plain data. Raises 400 if it is not JSON."""
    try:
        return parse_json(raw)
    except InvalidData as error:
        detail = f"The body: {error}"
        raise ProblemError(Kind.INVALID_REQUEST, detail, code="invalid_json") from None


def load_body(data: object, cls: type) -> Any:
    """Validate a parsed body. Raises 400 if it breaks the schema, or 422 for any other fault."""
    try:
        return load(data, cls)
    except InvalidData as error:
        # The first message is the better one: it can say that an unknown key is misspelt.
        if (broken := _form_error(data, cls)) and _form_error(_without_new_keys(data, cls), cls):
            detail = str(broken) if broken.field else f"The body: {broken}"
            raise ProblemError(Kind.INVALID_REQUEST, detail, field=broken.field) from None
        raise problem_from(error) from None


def _form_error(data: object, cls: type) -> InvalidData | None:
    try:
        load(data, without_checks(cls))
    except InvalidData as error:
        return error
    return None


def _without_new_keys(data: Any, annotation: Any) -> Any:
    """A copy of `data` without the unknown keys that the schema allows."""
    bare, notes = split(annotation)
    if type(data) not in (dict, list) or len(data) > (note(notes, Length) or Length()).high:
        return data
    origin, args = get_origin(bare), get_args(bare)
    if origin in (Union, UnionType):
        tags = (None, data.get("type")) if type(data) is dict else (None,)
        members = [each for each in args if getattr(each, "tag", None) in tags]
        return reduce(_without_new_keys, members, data)
    if type(data) is list:
        return [_without_new_keys(each, args[0]) for each in data] if origin is tuple else data
    if origin is Mapping:
        return {key: _without_new_keys(each, args[1]) for key, each in data.items()}
    if not attrs.has(bare):
        return data
    fields, header = annotations(bare), getattr(bare, "header", {})
    return {
        key: _without_new_keys(each, fields[key]) if key in fields else each
        for key, each in data.items()
        if key in fields or key in header or not may_gain_fields(bare)
    }
