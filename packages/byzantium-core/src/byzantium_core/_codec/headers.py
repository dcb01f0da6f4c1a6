"""Base classes that tell the codec how a value is saved."""

import re
from collections.abc import Mapping
from typing import ClassVar, Final

FORMAT: Final = 1


class WithHeader:
    """Saved with the constant keys of `header`, such as `format`, which `load` checks first."""

    __slots__ = ()
    header: ClassVar[Mapping[str, str | int]] = {}


class Tagged(WithHeader):
    """A member of a union, saved with `"type"`: its class name in snake case."""

    __slots__ = ()
    tag: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.tag = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
        cls.header = {"type": cls.tag}


class BaseEvent(Tagged):
    """Something that happened during one `apply`."""

    __slots__ = ()
    reveals: ClassVar[bool] = False
    """Whether someone learnt something here (a die, a card), which makes an undo unfair."""
