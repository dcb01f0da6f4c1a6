"""Make a faster copy of the core for long runs: `python -m scripts.compile_wargame FOLDER`.

mypyc compiles the copy's wargame rules and heuristic, which needs a C compiler and setuptools.
With FOLDER on `PYTHONPATH`, the bots play the same games in less time.
"""

import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

import byzantium_core


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    copy = shutil.copytree(byzantium_core.__path__[0], folder / "byzantium_core")
    # Not the model or the codec: cattrs cannot read compiled classes.
    sources = [
        str(path.relative_to(folder))
        for part in ("_rules", "_strategy")
        for path in sorted((copy / "wargame" / part).rglob("[a-z]*.py"))
        if "attrs import" not in path.read_text(encoding="utf-8").replace("attrs import evolve", "")
    ]
    subprocess.run([sys.executable, "-m", "mypyc", *sources], cwd=folder, check=True)


if __name__ == "__main__":
    main()
