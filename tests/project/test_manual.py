"""The README and the manual say what is so."""

import re
import subprocess
import sys
from pathlib import Path

import griffe
import pytest

ROOT = Path(__file__).parents[2]
PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("packages/*/README.md")),
]
BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
PACKAGES = sorted(ROOT.glob("packages/*/src/byzantium_*"))
REFERENCE = {
    path
    for page in ROOT.glob("docs/reference/*.md")
    for path in re.findall(r"^::: (.*)", page.read_text("utf-8"), re.MULTILINE)
}
NOT_IN_THE_REFERENCE = {
    "byzantium_api.contract",
    *(f"byzantium_client.{name}" for name in ("battle", "wargame", "rooms")),
}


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
    pages = {page.name for page in ROOT.glob("docs/*.md")} - {"index.md"}
    assert {page for page in pages if f"docs/{page}" not in readme} == set()


@pytest.mark.parametrize("folder", PACKAGES, ids=lambda folder: folder.name)
def test_every_public_module_is_in_the_reference(folder):
    paths = [path.relative_to(folder.parent).with_suffix("") for path in folder.rglob("*.py")]
    public = {".".join(path.parts) for path in paths if not any(p[0] == "_" for p in path.parts)}
    assert public <= REFERENCE | NOT_IN_THE_REFERENCE


@pytest.mark.parametrize("folder", PACKAGES, ids=lambda folder: folder.name)
def test_every_public_name_has_a_docstring(folder):
    """The reference leaves out a name that has none."""
    loader = griffe.GriffeLoader(search_paths=[each.parent for each in PACKAGES])
    loader.load(folder.name)
    found = [loader.modules_collection[path] for path in REFERENCE if path.startswith(folder.name)]
    names = [each[str(name)] for each in found if each.is_module for name in each.exports]
    assert names
    assert [each.path for each in names if not each.docstring] == []


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The manual as a site. The build is strict, so a broken link or anchor fails it."""
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-d", folder], cwd=ROOT, check=True)
    return folder


def test_the_site_loads_nothing_from_other_hosts(site):
    loads = re.compile(r'<(?:script|img|link(?! rel="canonical"))\b[^>]*"(?:https?:)?//[^>]*>')
    pages = [page.read_text("utf-8") for page in site.rglob("*.html")]
    assert pages
    assert {tag for page in pages for tag in loads.findall(page)} == set()


def test_the_site_holds_the_files_that_its_pages_link_to(site):
    assert 'href="../repository/deploy/"' in (site / "hosting/index.html").read_text("utf-8")
    assert "VOLUME" in (site / "repository/deploy/Containerfile/index.html").read_text("utf-8")
    assert (site / "repository/openapi.json").read_bytes() == (ROOT / "openapi.json").read_bytes()
