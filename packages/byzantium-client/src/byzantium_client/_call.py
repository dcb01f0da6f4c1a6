"""Each API call is described once, as a `Call`. The blocking and async clients both send it."""

from collections.abc import Callable, Coroutine, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import update_wrapper
from types import MethodType
from typing import Any, Concatenate, Final, Generic, ParamSpec, TypeVar, overload

import httpx
import msgspec

from ._errors import BadAnswer, error_for
from ._model import Model, Tagged, Unknown, decode

P = ParamSpec("P")
R = TypeVar("R")

_MEDIA_TYPES: Final = {"svg": "image/svg+xml", "png": "image/png", "text": "text/plain"}


@dataclass(frozen=True)
class Call(Generic[R]):
    """A request, and the type of its answer."""

    path: str
    answer: type[R]
    arguments: Mapping[str, object]
    needs_body: bool = True
    file: bytes | str | None = None
    """Sent as the body, unchanged, in place of `arguments`."""

    def request(self, http: httpx.Client | httpx.AsyncClient, base_url: httpx.URL) -> httpx.Request:
        url = route_url(base_url, self.path)
        # httpx would replace the URL's query with the client's own parameters.
        params = url.params if http.params else None
        if self.file is not None:
            headers = {"Content-Type": "application/octet-stream"}
            return http.build_request(
                "POST", url, params=params, content=self.file, headers=headers
            )
        body = {
            name: each if name == "state" else _plain(each)  # A state is large, and holds no model.
            for name, each in self.arguments.items()
            if each is not None
        }
        if not body and not self.needs_body:
            return http.build_request("GET", url, params=params)
        return http.build_request(
            "POST",
            url,
            params=params,
            content=msgspec.json.encode(body, enc_hook=_container),
            headers={"Content-Type": "application/json"},
        )

    @property
    def patience(self) -> float:
        """The seconds for which it is tried again through an outage."""
        return 0

    def note_outage(self) -> None:
        """Called each time that a try fails in a way that suggests that the server is away."""

    def read(self, response: httpx.Response) -> R:
        if not response.is_success:
            raise error_for(response)
        if response.history and response.request.method != response.history[0].request.method:
            # httpx follows most redirects with GET and no body, which asks something else.
            raise error_for(response.history[0])
        try:
            return self._decode(response)
        except (ValueError, RecursionError) as error:
            raise BadAnswer(f"{response.url.path} is not the Byzantium API's: {error}") from error

    def _decode(self, response: httpx.Response) -> R:
        return decode(response.content, self.answer)


class PictureCall(Call[Any]):
    """A call to `render`, which gives `bytes` for a PNG and otherwise `str`."""

    def _decode(self, response: httpx.Response) -> str | bytes:
        format = self.arguments["format"] or "svg"
        expected = _MEDIA_TYPES.get(str(format))
        if expected and not response.headers.get("content-type", "").startswith(expected):
            raise ValueError(f"expected {expected}")
        return response.content if format == "png" else response.text


def route_url(base_url: httpx.URL, path: str) -> httpx.URL:
    """The address of a route: the base URL with `path` added to its path, and its query kept."""
    prefix, mark, query = base_url.raw_path.partition(b"?")
    return base_url.copy_with(raw_path=prefix.rstrip(b"/") + path.encode() + mark + query)


def _plain(value: object) -> object:
    """An argument with each model in it as a dict. An unknown action goes back as it came."""
    if isinstance(value, Unknown):
        return value.data
    if isinstance(value, Model):
        data = {name: _plain(each) for name, each in msgspec.structs.asdict(value).items()}
        return {"type": value.type, **data} if isinstance(value, Tagged) else data
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, Sequence) and not isinstance(value, str | bytes):
        return [_plain(each) for each in value]
    return value


def _container(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Sequence | Set):
        return list(value)
    raise TypeError(f"{type(value).__name__} cannot be sent as JSON")


class Blocking:
    """Marks calls that return their answer."""


class Async:
    """Marks calls that are awaited."""


Mode = TypeVar("Mode", bound=Blocking | Async)


class Calls(Generic[Mode]):
    """A group of calls, and the function that sends them."""

    def __init__(self, send: Callable[[Call[Any]], Any]) -> None:
        self._send = send


class call(Generic[P, R]):
    """Turns a method that describes a `Call` into one that makes it."""

    def __init__(self, describe: Callable[Concatenate[Any, P], Call[R]]) -> None:
        def make(calls: Calls[Any], /, *args: P.args, **kwargs: P.kwargs) -> Any:
            return calls._send(describe(calls, *args, **kwargs))

        self._make = update_wrapper(make, describe)

    @overload
    def __get__(self, calls: Calls[Async], _: object) -> Callable[P, Coroutine[Any, Any, R]]: ...
    @overload
    def __get__(self, calls: Calls[Blocking], _: object) -> Callable[P, R]: ...
    def __get__(self, calls: Any, _: object) -> Any:
        return self._make if calls is None else MethodType(self._make, calls)
