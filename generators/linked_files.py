"""A MkDocs hook, which copies into the site each file outside docs/ that a page links to.

So a link such as `../examples/api_key.py` works both in the repository and on the site.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT: Final = Path(__file__).resolve().parents[1]
LINK: Final = re.compile(r"\]\(\.\./([^)#]+?)/?(#[^)]*)?\)")


def address(path: Path) -> str:
    """JSON is served as it is, for programs to read. Anything else is shown on a page."""
    # MkDocs leaves out names that start with a dot.
    name = f"repository/{path.relative_to(ROOT).as_posix()}".replace("/.", "/")
    return name if path.suffix == ".json" else f"{name}.md"


def copies(path: Path) -> Iterator[tuple[str, str]]:
    """The address and text of a file's copy, or of a folder's list and the files on it."""
    title = f"---\nsearch: {{exclude: true}}\n---\n# `{path.relative_to(ROOT).as_posix()}`\n\n"
    if path.is_dir():
        inside = sorted(each for each in path.iterdir() if each.is_file())
        folder = address(path).rpartition("/")[0] + "/"
        links = (f"- [`{each.name}`]({address(each).removeprefix(folder)})\n" for each in inside)
        yield address(path), title + "".join(links)
        for each in inside:
            yield from copies(each)
    elif path.suffix == ".json":
        yield address(path), path.read_text("utf-8")
    else:
        yield address(path), f"{title}````{path.suffix[1:]}\n{path.read_text('utf-8')}\n````\n"


def may_link_out(file: File) -> bool:
    """From a page in a subfolder, `../` is still inside docs/."""
    return "/" not in file.src_uri


def on_files(files: Files, config: MkDocsConfig) -> None:
    pages = filter(may_link_out, files.documentation_pages())
    linked = {ROOT / link[1] for page in pages for link in LINK.finditer(page.content_string)}
    for name, text in {name: text for path in linked for name, text in copies(path)}.items():
        files.append(File.generated(config, name, content=text))


def on_page_markdown(markdown: str, page: Page, **_: Any) -> str:
    if not may_link_out(page.file):
        return markdown
    return LINK.sub(lambda link: f"]({address(ROOT / link[1])})", markdown)
