"""A real server process on a free loopback port."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import httpx
import psutil

START_SECONDS = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def have_ended(processes, seconds=10):
    """Whether all of them end in time. Where nothing reaps an orphan, it stays as a zombie."""

    def runs(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    deadline = time.monotonic() + seconds
    while any(map(runs, processes)) and time.monotonic() < deadline:
        time.sleep(0.05)
    return not any(map(runs, processes))


class Server:
    """`python -m byzantium_api` with these flags. Use it in a `with`, or start and stop it."""

    def __init__(self, *flags, env=None, module="byzantium_api"):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        python = [sys.executable, "-X", "faulthandler"]
        self._command = [*python, "-m", module, "--port", str(self.port), *flags]
        inherited = {key: each for key, each in os.environ.items() if "BYZANTIUM_" not in key}
        self._env = {**inherited, **(env or {})}
        self._output = tempfile.TemporaryFile("a+")  # noqa: SIM115

    def start(self):
        self.process = subprocess.Popen(
            self._command, env=self._env, stdout=self._output, stderr=subprocess.STDOUT
        )
        deadline = time.monotonic() + START_SECONDS
        with httpx.Client(trust_env=False) as http:
            while self.process.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    if http.get(f"{self.url}/health").status_code == 200:
                        return self
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def stop(self):
        """Send SIGTERM, and wait for the process to end."""
        self.process.terminate()
        try:
            self.process.wait(40)
        except subprocess.TimeoutExpired:
            self.process.send_signal(signal.SIGABRT)  # faulthandler logs where each thread is.
            self.process.wait(5)
            raise RuntimeError(f"The server did not stop:\n{self.log}") from None
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def processes(self):
        """The server's process and all its workers."""
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    def cpu_seconds(self):
        """The CPU time of the server and its workers, living or dead."""
        total = 0
        for each in self.processes():
            with suppress(psutil.NoSuchProcess):
                total += sum(each.cpu_times()[:4])
        return total

    @property
    def log(self):
        self._output.seek(0)
        return self._output.read()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._output.close()
