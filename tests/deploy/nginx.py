"""nginx on loopback, with the configuration that docs/hosting.md gives."""

import re
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.deploy.programs import is_listening, program
from tests.rooms.calling import eventually
from tests.server import free_port

MANUAL = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
FLAGS = re.search(r"`(--root-path /byzantium [^`]*)`", MANUAL)[1].split()
USER, PASSWORD = "friend", "secret"


@contextmanager
def nginx(server, *, keeps_host=True):
    """The port of a proxy for `server`. It asks for the password, and serves /byzantium/."""
    executable, port = program("nginx", "nginx"), free_port()
    site, password = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
    site = site.replace("server {", f"server {{ listen 127.0.0.1:{port}; {password}")
    site = site.replace("http://127.0.0.1:8000", server.url)
    if not keeps_host:
        site = site.replace("proxy_set_header Host $http_host;", "")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "byzantium.passwords").write_text(f"{USER}:{{PLAIN}}{PASSWORD}\n")
        Path(folder, "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {}\n"
            f"http {{ access_log off; {folders} {site.replace('/etc/nginx', folder)} }}"
        )
        command = [executable, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command) as process:
            try:
                eventually(lambda: is_listening(port))
                yield port
            finally:
                process.terminate()
