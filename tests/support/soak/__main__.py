"""Runs random commands under random faults on a throwaway cluster, and exits with 1 on any violation."""

import argparse
import random
import sys

from support.cluster.control_plane import throwaway_cluster
from support.cluster.tools import CHECKOUT

from .run import Limit, soak


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
    parser.add_argument("minutes", nargs="?", type=float, default=10, help="10 by default")
    parser.add_argument(
        "seed", nargs="?", type=int, default=random.randrange(10**6), help="random by default"
    )
    parser.add_argument("--parallel", type=int, default=3, help="releases at a time; 3 by default")
    parser.add_argument("--release", type=int, help="run only the release with this number, over and over")
    arguments = parser.parse_args()
    print(
        f"Seed {arguments.seed}, for {arguments.minutes:g} minutes, with the plugin in {CHECKOUT}", flush=True
    )
    with throwaway_cluster() as cluster:
        limit = Limit(seconds=60 * arguments.minutes)
        tally = soak(cluster, arguments.seed, limit, arguments.parallel, arguments.release)
    print(f"Seed {arguments.seed}\n{tally.summary()}")
    return 1 if tally.reports else 0


sys.exit(main())
