"""The README and the manual say what is so."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from generators import reference

ROOT = Path(__file__).parents[2]
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("packages/*/README.md")),
]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def name(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=name
)
def test_the_python_examples_run_as_they_stand(page, server_url, tmp_path):
    code = "\n".join(BLOCK.findall(page.read_text("utf-8")))
    script = tmp_path / "example.py"
    script.write_text(code.replace("http://127.0.0.1:8000", server_url), "utf-8")
    ran = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, timeout=240)
    assert ran.returncode == 0, ran.stderr.decode()


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"docs/{page.name}" not in readme] == []


def test_the_reference_is_made_from_todays_docstrings():
    assert reference.PAGE.read_text("utf-8") == reference.page(), "run `scripts/generate`"
