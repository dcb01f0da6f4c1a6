"""Work for a worker process, which imports it by name. Each takes a request's body."""

import itertools
import mmap
import os
import signal
import time
from multiprocessing.connection import Connection
from pathlib import Path

from byzantium_api._workers.caps import INTERRUPT
from byzantium_core._codec import component
from byzantium_core._svg.png import to_png


def pid(_):
    return b"%d" % os.getpid()


def built_in_maps_read(_):
    return b"%d" % component._read.cache_info().currsize


def spin(_):
    while True:
        pass


def spin_outside_python(_):
    return sum(itertools.repeat(0))


def hoard(_):
    return [bytes(1 << 20) for _ in range(1024)]


def hoard_outside_python(_):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="10"/>'
    return to_png(svg, 8000)  # Its pixels would take 2.4 GiB.


def answer_of_mib(size):
    return bytes(int(size) << 20)


def bug(secret):
    raise KeyError(secret)


def wait_for_removal(path):
    """Make a file, and go on until it has gone."""
    file = Path(path.decode())
    file.touch()
    while file.exists():
        time.sleep(0.01)
    return b"done"


def die_once(path):
    """End the process, unless the file exists. The file is made first."""
    if not (file := Path(path.decode())).exists():
        file.touch()
        os._exit(1)
    return b"done"


def die(_):
    os._exit(1)


def die_while_answering(_):
    """Send the start of a long answer, and end the process."""

    def send_half(connection, _):
        os.write(connection.fileno(), (1 << 20).to_bytes(4) + b"half")
        os._exit(1)

    Connection._send_bytes = send_half


def ignore_interrupts(path):
    signal.signal(INTERRUPT, signal.SIG_IGN)
    return wait_for_removal(path)


_MAPPED = []


def map_read_only_mib(size):
    """Map memory as glibc maps a locale archive, and keep it."""
    _MAPPED.append(mmap.mmap(-1, int(size) << 20, flags=mmap.MAP_PRIVATE, prot=mmap.PROT_READ))
    return pid(None)
