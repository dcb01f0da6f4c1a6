"""Copy the version from its one source, the root pyproject.toml, into every package.

Each package needs its own copy, since it is built and installed without the rest of the repository.
"""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
# A package's `__version__`, and its exact pin on any other of our packages.
COPY = re.compile(r'(^__version__ = "|"byzantium-[^"=]+==)[^"]+', re.MULTILINE)


def versioned_files() -> dict[Path, str]:
    paths = [*ROOT.glob("packages/*/src/*/__init__.py"), *ROOT.glob("packages/*/pyproject.toml")]
    return {path: COPY.sub(rf"\g<1>{VERSION}", path.read_text("utf-8")) for path in paths}


if __name__ == "__main__":
    for path, text in versioned_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
