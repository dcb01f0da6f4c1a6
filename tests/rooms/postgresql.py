"""A PostgreSQL cluster of the tests' own, in a temporary folder and on loopback."""

import os
import shutil
import subprocess
import tempfile
from glob import glob
from itertools import count
from pathlib import Path

import pytest

from tests.server import free_port

# PostgreSQL refuses to run as root.
OWNER = "postgres" if os.name == "posix" and os.geteuid() == 0 else None


class Cluster:
    def __init__(self):
        pytest.importorskip("psycopg", reason="PostgreSQL's driver, psycopg, is not installed")
        initdb = shutil.which("initdb") or max(glob("/usr/lib/postgresql/*/bin/initdb"), default="")  # noqa: PTH207
        if not initdb:
            pytest.skip("PostgreSQL is not installed (Debian: apt-get install postgresql)")
        self._programs = Path(initdb).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="byzantium-postgresql-"))
        self._port, self._names = free_port(), count()
        if OWNER:
            shutil.chown(self.folder, OWNER)
        self.run("initdb", "data", "--no-sync", "--auth=trust", "--username=rooms", "-E", "UTF8")

    def run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=OWNER, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k ''"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self.run("pg_ctl", "stop", "-D", "data", "--mode=immediate")

    def new_database(self):
        """The URL of an empty database."""
        name = f"rooms_{next(self._names)}"
        self.run("createdb", "-h", "127.0.0.1", "-p", str(self._port), "-U", "rooms", name)
        return f"postgresql://rooms@127.0.0.1:{self._port}/{name}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
