"""The options that set a game up, shared by `play` and `simulate`."""

from inspect import signature
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from typer import Argument, Option

from .._base.errors import InvalidData, require
from .._codec.json_text import parse_json
from .._codec.saving import dump, load_argument
from .._play.game import AnyGame
from .._play.notation import to_id
from .._registry import GAMES, component_of
from ._files import read, read_json

GameName: TypeAlias = Annotated[str, Argument(metavar="GAME", help=" or ".join(GAMES))]
Players: TypeAlias = Annotated[
    str | None, Option(help="Characters or powers, with commas between them.")
]
Effort: TypeAlias = Annotated[
    int | None, Option(help="How many actions the search bot simulates for one decision.")
]
RuleChanges: TypeAlias = Annotated[
    list[str] | None,
    Option("--rule", metavar="NAME=VALUE", help="Set one rule option. NAME alone turns it on."),
]
RulesJson: TypeAlias = Annotated[
    str | None, Option("--rules", help="Rule options as a JSON object, or a file that holds one.")
]
Sariego: TypeAlias = Annotated[
    bool, Option("--sariego", help="Wargame: turn on all of Sariego's variant that applies.")
]
Scenario: TypeAlias = Annotated[int | None, Option(help="Wargame: the scenario's number.")]
BoardFile: TypeAlias = Annotated[
    str | None, Option("--board", help="Battle: a custom board's file, or a built-in id.")
]
EditionFile: TypeAlias = Annotated[
    str | None, Option("--edition", help="Wargame: a custom edition's file, or a built-in id.")
]


def names(text: str) -> list[str]:
    return [to_id(name) for name in text.split(",") if name.strip()]


def read_rules(
    game: AnyGame, seats: int, base: str | None, changes: list[str] | None, sariego: bool
) -> Any:
    """Sariego's switches, then `--rules`, then each `--rule`."""
    options: dict[str, Any] = {}
    if sariego:
        preset = getattr(game.Rules, "sariego", None)
        if preset is None:
            raise InvalidData(f"does not apply to {game.ID}", "--sariego")
        options = dump(preset(seats))
    if base is not None:
        given = parse_json(base) if base.lstrip().startswith("{") else _rules_file(game, base)
        options.update(given)
    for change in changes or ():
        name, has_value, value = change.partition("=")
        options[to_id(name)] = _rule_value(value) if has_value else True
    return load_argument("rules", options, game.Rules)


def _rules_file(game: AnyGame, name: str) -> Any:
    read(Path(name), game.Rules)  # So that a mistake is blamed on the file.
    return read_json(Path(name))


def _rule_value(text: str) -> Any:
    word = to_id(text)
    if word in ("on", "yes", "off", "no"):
        return word in ("on", "yes")
    return word if word.isidentifier() and word not in ("true", "false", "null") else _json(text)


def _json(text: str) -> Any:
    try:
        return parse_json(text.lower())
    except InvalidData as error:
        raise error.inside("--rule") from None


def read_keywords(game: AnyGame, **given: Any) -> dict[str, Any]:
    """The options that were given, as keywords of `new_game`."""
    keywords = {name: value for name, value in given.items() if value is not None}
    for name in keywords:
        applies = name in signature(game.new_game).parameters
        require(applies, f"--{name}", f"does not apply to {game.ID}")
    name, cls = component_of(game)
    if name in keywords and keywords[name] not in cls.built_ins:
        keywords[name] = read(Path(keywords[name]), cls)
    return keywords
