"""The options that set a game up, shared by `play`, `simulate` and `compare`."""

from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from attrs import evolve, frozen
from typer import Argument, Option

from .._base.errors import InvalidData, require
from .._codec.json_text import parse_json
from .._codec.saving import dump, load_argument
from .._play.game import AnyGame
from .._play.notation import to_id
from .._registry import GAMES, component_of
from .._simulation import with_option
from ._files import read, read_json, read_or_built_in

GameName: TypeAlias = Annotated[str, Argument(metavar="GAME", help=" or ".join(GAMES))]
Effort: TypeAlias = Annotated[
    int | None, Option(help="How many actions the search bot simulates for one decision.")
]


@frozen
class SetUp:
    """The options that set a game up. `takes_set_up` gives them to a command."""

    players: Annotated[
        str | None, Option(help="Characters or powers, with commas between them.")
    ] = None
    rule: Annotated[
        list[str] | None,
        Option(
            "--rule",
            metavar="NAME=VALUE",
            help="Set one rule option, or one count as in deck.sack=8. NAME alone turns it on.",
        ),
    ] = None
    rules: Annotated[
        str | None,
        Option("--rules", help="Rule options as a JSON object, or a file that holds one."),
    ] = None
    sariego: Annotated[
        bool, Option("--sariego", help="Wargame: turn on all of Sariego's variant that applies.")
    ] = False
    scenario: Annotated[int | None, Option(help="Wargame: the scenario's number.")] = None
    board: Annotated[
        str | None, Option("--board", help="Battle: a custom board's file, or a built-in id.")
    ] = None
    edition: Annotated[
        str | None, Option("--edition", help="Wargame: a custom edition's file, or a built-in id.")
    ] = None

    def changed(self, name: str, text: str) -> "SetUp":
        """This set-up with one option, or else one rule option, set to what was typed."""
        if name in ("board", "edition", "rules"):
            return evolve(self, **dict[str, Any]({name: text}))
        if name in ("scenario", "sariego"):
            value = load_argument(name, _rule_value(text), int if name == "scenario" else bool)
            return evolve(self, **{name: value})
        return evolve(self, rule=[*(self.rule or ()), f"{name}={text}"])

    def game_options(self) -> dict[str, Any]:
        """The options given that only some games take, as they were typed."""
        given = {"scenario": self.scenario, "board": self.board, "edition": self.edition}
        return {name: value for name, value in given.items() if value is not None}

    def keywords(self, game: AnyGame, seats: int) -> dict[str, Any]:
        """The keywords for `new_game`, with the rules and any board or edition file read."""
        rules, keywords = self._read_rules(game, seats), self.game_options()
        for name in keywords:
            applies = name in signature(game.new_game).parameters
            require(applies, f"--{name}", f"does not apply to {game.ID}")
        field = component_of(game)
        if field and field.name in keywords and keywords[field.name] not in field.cls.built_ins:
            keywords[field.name] = read_or_built_in(Path(keywords[field.name]), field.cls)
        return {"rules": rules, **keywords}

    def _read_rules(self, game: AnyGame, seats: int) -> Any:
        """Sariego's switches, then `--rules`, then each `--rule`."""
        options: dict[str, Any] = {}
        if self.sariego:
            preset = getattr(game.Rules, "sariego", None)
            if preset is None:
                raise InvalidData(f"does not apply to {game.ID}", "--sariego")
            options = dump(preset(seats))
        if (base := self.rules) is not None:
            given = parse_json(base) if base.lstrip().startswith("{") else _rules_file(game, base)
            options.update(given)
        for change in self.rule or ():
            name, has_value, value = change.partition("=")
            options = with_option(game, options, name, _rule_value(value) if has_value else True)
        return load_argument("rules", options, game.Rules)


def takes_set_up(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of `SetUp` in place of the command's second parameter, `set_up`."""
    fields = signature(SetUp).parameters

    @wraps(command)
    def run(**options: Any) -> None:
        command(set_up=SetUp(**{name: options.pop(name) for name in fields}), **options)

    game, _, *rest = signature(command).parameters.values()
    run.__signature__ = Signature([game, *fields.values(), *rest])  # type: ignore[attr-defined]
    return run


def names(text: str) -> list[str]:
    return [to_id(name) for name in text.split(",") if name.strip()]


def _rules_file(game: AnyGame, name: str) -> Any:
    read(Path(name), game.Rules)  # So that an error names the file.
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
