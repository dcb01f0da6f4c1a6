"""Write the web board's "Full rules" from docs/."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

from byzantium_core import battle

ROOT = Path(__file__).parents[1]
WEB = ROOT / "packages" / "byzantium-api" / "src" / "byzantium_api" / "web"
GAMES = ("battle", "wargame")
LEFT_OUT = ("Notation", "Views and chance", "Refusals", "Options", "The tables")
"""Sections for programmers, and those that the page gives for the game that is being played."""
COLUMNS_LEFT_OUT = ("Id",)
ACTIONS = ("roll", "gold", "end", "pass", "ability", "stop", "continue")
WORDS: dict[str, str] = {
    "capture CITY": "Capture a city",
    "abandon CITY": "Give up a city",
    "move TILE": "move the pawn there",
    'deck_end="vote"': "the option of a vote,",
    "rules.years": "The option Years",
    "rules.max_actions": "a set number of",
    **{each.id: each.name for each in battle.catalogue().characters},
}
"""What a player reads in place of a piece of code."""


def rules_page(game: str) -> str:
    """A game's page of the manual as HTML, without what only a programmer needs."""
    text = (ROOT / "docs" / f"{game}.md").read_text(encoding="utf-8")
    text = re.sub(r"(?ms)^```.*?^```$|<!--.*?-->|\A# [^\n]*", "", text)
    for heading in LEFT_OUT:
        text = re.sub(rf"(?ms)^## {heading}\n.*?(?=^## |\Z)", "", text)
    text = _without_code(re.sub(r"(?m)(?:^\|.*\n)+", _without_columns, text))
    html: str = MarkdownIt("commonmark", {"html": False}).enable("table").render(text)
    # The other pages are not served, and the content security policy forbids inline styles.
    html = re.sub(r'</?a\b[^>]*>| style="[^"]*"', "", html)
    html = re.sub(r"(</?h)(\d)", lambda tag: f"{tag[1]}{int(tag[2]) + 1}", html)
    html = html.replace("<th></th>", "<td></td>").replace(">\n<t", "><t").replace(">\n</t", "></t")
    return f"<!-- Written from docs/{game}.md by scripts/generate -->\n{html}"


def _without_columns(table: re.Match[str]) -> str:
    rows = [line.split("|") for line in table[0].splitlines()]
    kept = [place for place, head in enumerate(rows[0]) if head.strip() not in COLUMNS_LEFT_OUT]
    return "".join("|".join(row[place] for place in kept) + "\n" for row in rows)


def _without_code(text: str) -> str:
    """Drop the asides and the sentences that are about code, and put the rest of it in words."""
    text = re.sub(r" \((?:reason )?`[^`]*`\)", "", text)
    about_code = r"`(?:code|Rules[^`]*|[^`\s]*\([^`]*)`"
    in_sentence = r"(?:[^.|`\n]|\n(?!\n)|`[^`]*`)*?"
    text = re.sub(rf"(?:(?<=\.)\s|(?<=\n\n)){in_sentence}{about_code}{in_sentence}\.", "", text)
    return re.sub(r"`([^`]*)`", _in_words, text)


def _in_words(code: re.Match[str]) -> str:
    """An id as a name, or an action as a word in quotes."""
    if code[1] in WORDS:
        return WORDS[code[1]]
    if code[1] in ACTIONS:
        return f"“{code[1]}”"
    return code[1].replace("_", " ").capitalize()


def main() -> None:
    for game in GAMES:
        (WEB / game / "rules.html").write_text(rules_page(game), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
