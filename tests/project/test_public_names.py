"""What was released stays public, and every call to it still works. Additions pass.

public_names.txt is the latest release's list. Make it again at a release, never to mend a failure.
"""

from pathlib import Path

import pytest

from .public_names import MODULES, public_names

SNAPSHOT = Path(__file__).with_name("public_names.txt")
PACKAGES = sorted(Path(__file__).parents[2].glob("packages/*/src/byzantium_*"))


def parse(lines):
    """Each name with its parameters, or with None if it is not callable."""
    parts = (line.removesuffix(")").partition("(") for line in lines)
    return {name: words.replace(",", "").split() if call else None for name, call, words in parts}


def bare(word):
    return word.strip("/:=")


def accepts_every_call(old, new):
    old_places, new_places = ([w for w in words if w[0] not in ":*"] for words in (old, new))
    if len(new_places) < len(old_places):
        return False
    # What each old parameter has become: the one in its place, or the one with its name.
    kept = dict(zip(old_places, new_places, strict=False))
    for word in old:
        if word[0] == "*":
            kept[word] = next((w for w in new if w.count("*") == word.count("*")), None)
        elif word[0] == ":":
            kept[word] = next((w for w in new if bare(w) == bare(word)), None)
    for was, now in kept.items():
        if now is None or (was[-1] == "=" and now[-1] != "="):
            return False
        if was[0] not in "/*" and (now[0] == "/" or bare(now) != bare(was)):
            return False
    return all(word[-1] == "=" or word[0] == "*" for word in new if word not in kept.values())


def broken(released, current):
    old, new = parse(released), parse(current)
    return [
        name
        for name, words in old.items()
        if name not in new
        or (words is not None and (new[name] is None or not accepts_every_call(words, new[name])))
    ]


def test_everything_released_is_still_public():
    assert broken(SNAPSHOT.read_text().splitlines(), public_names()) == []


@pytest.mark.parametrize(
    ("current", "accepted"),
    [
        ("f(a, b=, :c=)", True),
        ("f(a, b=, d=, :e=, :c=)", True),
        ("f(a=, b=, c=, **more)", True),
        ("g(a, b=, :c=)", False),
        ("f", False),
        ("f(a, :c=)", False),
        ("f(a, b=)", False),
        ("f(x, b=, :c=)", False),
        ("f(b=, a=, :c=)", False),
        ("f(a, d=, b=, :c=)", False),
        ("f(a, b, :c=)", False),
        ("f(a, b=, :c)", False),
        ("f(a, b=, :c=, :d)", False),
        ("f(a, :b=, :c=)", False),
        ("f(/a, b=, :c=)", False),
    ],
)
def test_only_additions_are_accepted(current, accepted):
    assert broken(["f(a, b=, :c=)"], [current, "added"]) == ([] if accepted else ["f"])


@pytest.mark.parametrize("folder", PACKAGES, ids=lambda folder: folder.name)
def test_every_other_module_is_private(folder):
    paths = [path.relative_to(folder.parent).with_suffix("") for path in folder.rglob("*.py")]
    public = {".".join(path.parts) for path in paths if not any(p[0] == "_" for p in path.parts)}
    assert public <= set(MODULES)
