"""Small pieces of English grammar."""

from collections.abc import Sequence


def counted(count: int, one: str, many: str | None = None) -> str:
    """`1 step`, `3 steps`."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(names: Sequence[str], joint: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    return f" {joint} ".join([", ".join(names[:-1]), names[-1]] if len(names) > 2 else names)


def capitalised(text: str) -> str:
    """With its first letter in upper case, and the rest untouched."""
    return text[:1].upper() + text[1:]


def titled(id: str) -> str:
    """An id as a name: `field_army` is `Field Army`."""
    return id.replace("_", " ").title()
