"""Other people's programs that the tests of hosting need."""

import os
import shutil
import socket
import sysconfig

import pytest


def program(name, package):
    """The program's path. Without it, the test is skipped."""
    folders = [sysconfig.get_path("scripts"), os.environ["PATH"], "/usr/sbin"]
    found = shutil.which(name, path=os.pathsep.join(folders))
    return found or pytest.skip(f"{name} is not installed: it is in the package {package}")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
