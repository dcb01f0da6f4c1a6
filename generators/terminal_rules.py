"""Write the terminal's `rules` from docs/, into the core so that a wheel has them."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "packages" / "byzantium-core" / "src" / "byzantium_core" / "_cli" / "rules"
GAMES = ("battle", "wargame")


def rules_text(game: str) -> str:
    """A game's page of the manual, without its code, its links and its parts for programmers."""
    text = (ROOT / "docs" / f"{game}.md").read_text(encoding="utf-8")
    text = re.sub(r"(?ms)^```.*?^```$|<!--.*?-->|\A# [^\n]*", "", text)
    text = re.sub(r"(?ms)^## (Views and chance|Refusals)\n.*?(?=^## |\Z)", "", text)
    text = re.sub(r"!?\[([^]]*)\]\([^)]*\)", r"\1", text)
    return f"{text.strip()}\n\n<!-- Written from docs/{game}.md by scripts/generate -->\n"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for game in GAMES:
        (FOLDER / f"{game}.md").write_text(rules_text(game), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
