"""Measures us beside our peers, for docs/performance.md. Run it through benchmarks/run."""

import platform
import shutil
from argparse import ArgumentParser

from . import batch, contest, cores, engines, release, saves, serving

CONTESTS = {
    "engines": engines.contests,
    "release": release.contests,
    "http": serving.contests,
    "cores": cores.contests,
    "batch": batch.contests,
}
MEASURES = [*CONTESTS, "saves"]


def main() -> None:
    parser = ArgumentParser(prog="benchmarks/run")
    parser.add_argument("measures", nargs="*", default=MEASURES, help=", ".join(MEASURES))
    parser.add_argument("--rounds", type=int, default=11)
    options = parser.parse_args()
    if not set(options.measures) <= set(MEASURES) or options.rounds < 2:
        parser.error(f"choose from {', '.join(MEASURES)}, and at least two rounds")
    if "http" in options.measures and not shutil.which("wrk"):
        parser.error("the http measures need wrk (Debian: apt-get install wrk)")

    print(f"Python {platform.python_version()} on {platform.machine()}, {options.rounds} rounds\n")
    print("| Measure | Ours, a second | Peer | Peer, a second | Ratio (quartiles) | Target |")
    print("|---|--:|---|--:|---|---|")
    for measure in options.measures:
        if measure == "saves":
            print(*saves.rows(), sep="\n")
        else:
            for each in CONTESTS[measure]():
                print(contest.run(each, options.rounds), flush=True)
        if measure == "batch":
            print(*batch.first_call_rows(), sep="\n")


if __name__ == "__main__":
    main()
