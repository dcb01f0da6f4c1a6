"""Write the web board's "Full rules" from docs/."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
WEB = ROOT / "packages" / "byzantium-api" / "src" / "byzantium_api" / "web"
GAMES = ("battle", "wargame")
FOR_PROGRAMMERS = ("Notation", "Views and chance", "Refusals")


def rules_page(game: str) -> str:
    """A game's page of the manual as HTML, without what only a programmer needs."""
    text = (ROOT / "docs" / f"{game}.md").read_text(encoding="utf-8")
    text = re.sub(r"(?ms)^```.*?^```$|<!--.*?-->|\A# [^\n]*", "", text)
    for heading in FOR_PROGRAMMERS:
        text = re.sub(rf"(?ms)^## {heading}\n.*?(?=^## |\Z)", "", text)
    html: str = MarkdownIt("commonmark", {"html": False}).enable("table").render(text)
    # The other pages are not served, and the content security policy forbids inline styles.
    html = re.sub(r'</?a\b[^>]*>| style="[^"]*"', "", html)
    html = re.sub(r"(</?h)(\d)", lambda tag: f"{tag[1]}{int(tag[2]) + 1}", html)
    html = html.replace("<th></th>", "<td></td>").replace(">\n<t", "><t").replace(">\n</t", "></t")
    return f"<!-- Written from docs/{game}.md by scripts/generate -->\n{html}"


def main() -> None:
    for game in GAMES:
        (WEB / game / "rules.html").write_text(rules_page(game), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
