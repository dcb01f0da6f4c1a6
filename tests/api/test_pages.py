"""The static pages and their headers."""

import re
from pathlib import Path

import pytest

import byzantium_api
from tests.api.calling import problem

PACKAGE = Path(byzantium_api.__file__).parent


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_may_use_only_its_own_origin(http, path):
    response = http.get(path)
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    assert response.headers["x-content-type-options"] == "nosniff"
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self'; style-src 'self';")
    assert "unsafe" not in policy
    links = re.findall(r'<(?:script|link)[^>]* (?:src|href)="(?!data:)([^"]+)"', response.text)
    assert links
    for link in links:
        assert not link.startswith(("/", "http")), "it must work under a path prefix"
        assert http.get(link).status_code == 200


def test_every_file_that_ships_is_served_with_its_media_type(http):
    expected = {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".html": "text/html",
    }
    files = [each for folder in ("web", "docs") for each in (PACKAGE / folder).rglob("*.*")]
    for file in files:
        if file.name != "index.html":
            response = http.get(file.relative_to(PACKAGE).as_posix())
            assert response.content == file.read_bytes()
            assert response.headers["content-type"].startswith(expected.get(file.suffix, "image"))


def test_other_files_are_not_served(http):
    for path in ("/web/missing.js", "/_app.py", "/web/%2e%2e/_app.py", "/web", "/web/play"):
        problem(http.get(path), 404)


def test_a_path_that_no_file_could_have_is_404(http):
    for path in ("/web/main.js/more", "/web/%00", "/docs/" + "long" * 100):
        problem(http.get(path), 404)


def test_the_reference_has_one_address(http):
    assert http.get("/docs/", follow_redirects=True).url.path == "/docs"
