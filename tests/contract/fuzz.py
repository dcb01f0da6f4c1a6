"""Run every schemathesis check on a server: `python -m tests.contract.fuzz URL [OPTION...]`.

Point it only at a server of your own. Further options, such as `--max-examples 2000`, go to
`schemathesis run`.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def main(arguments: list[str]) -> int:
    if not arguments or not arguments[0].startswith(("http://", "https://")):
        print(__doc__, file=sys.stderr)
        return 2
    url, *options = arguments
    url = url.rstrip("/")
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{url}/openapi-fuzzing.json"]
    command += ["--url", url, "--checks", "all", *options]
    return subprocess.call(command, cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
