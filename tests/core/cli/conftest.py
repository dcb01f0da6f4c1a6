import io
import sys
from typing import NamedTuple

import pytest

from byzantium_core.__main__ import main


class Ran(NamedTuple):
    out: str
    error: str | int | None
    warnings: str


@pytest.fixture
def byzantium(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, with `typed` as its input."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(command, *more, typed=""):
        monkeypatch.setattr(sys, "argv", ["byzantium", *command.split(), *more])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main()
        printed = capsys.readouterr()
        return Ran(printed.out, ended.value.code or None, printed.err)

    return run
