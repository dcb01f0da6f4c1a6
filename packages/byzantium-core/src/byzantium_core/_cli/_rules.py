"""`rules`: each game's page of the manual, as shipped in the package."""

import re
from importlib.resources import files
from typing import Annotated, Final

from rich.console import Console
from rich.markdown import Markdown
from rich.text import Text
from typer import Argument

from .._base.errors import InvalidData, unknown
from .._play.notation import to_id
from .._registry import get_game
from ._screen import Screen
from ._set_up import GameName

_HEADING: Final = re.compile(r"(?m)^(#+) (.*)\n")


def rules(
    game_name: GameName,
    topic: Annotated[str, Argument(help="A word of a heading, such as 'turn' or 'siege'.")] = "",
) -> None:
    """Read a game's rules, or one part of them."""
    screen = Screen()
    screen.print(rules_lines(get_game(game_name).ID, topic, screen.console))


def rules_lines(game_id: str, topic: str, console: Console) -> list[Text]:
    """The sections whose headings have `topic` in them, or the whole page under its contents."""
    page = files(__package__) / "rules" / f"{game_id}.md"
    if not page.is_file():
        raise InvalidData(f"{game_id} has no page of rules")
    text = page.read_text(encoding="utf-8")
    headings = list(_HEADING.finditer(text))
    titles = [heading[2] for heading in headings]
    if not topic:
        text = f"Add a word to read one part: {'; '.join(titles)}.\n\n{text}"
    elif found := [each for each in headings if to_id(topic) in to_id(each[2])]:
        text = "".join(map(_section, found))
    else:
        raise unknown("part of the rules", topic, map(str.lower, titles))
    rendered = console.render_lines(Markdown(text), pad=False)
    return [Text.assemble(*[(part.text, part.style or "") for part in line]) for line in rendered]


def _section(heading: re.Match[str]) -> str:
    """From a heading up to the next that is no deeper."""
    later = _HEADING.finditer(heading.string, heading.end())
    end = next((each.start() for each in later if len(each[1]) <= len(heading[1])), None)
    return heading.string[heading.start() : end]
