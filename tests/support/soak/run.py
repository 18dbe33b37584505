"""Runs releases side by side on one cluster until a limit is reached."""

import itertools
import math
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from support.cluster.control_plane import Cluster

from .diagnosis import diagnosis
from .disks import Disks
from .faults import Controllers
from .place import Place
from .story import Story
from .tally import CLAIM_LOST, SOAK_FAILED, Tally, Violation


@dataclass(frozen=True)
class Limit:
    seconds: float = math.inf
    releases: float = math.inf
    steps: int = 12  # of each release


def soak(cluster: Cluster, seed: int, limit: Limit, parallel: int, only: int | None = None) -> Tally:
    """A seed and a release's number fix its steps and faults, but not how they race with the controllers."""
    tally, controllers, disks = Tally(), Controllers(cluster), Disks(cluster)
    deadline = time.monotonic() + limit.seconds
    turns = itertools.count()

    def run_release(number: int) -> None:
        place = Place(cluster)
        story = Story(place, controllers, disks, tally, f"{seed}/{number}")
        violations = []
        try:
            story.install()
            for step in range(limit.steps):
                if time.monotonic() > deadline or place.judge.losses:
                    break
                story.step(step)
            story.rest()
        except Violation as violation:
            violations.append((violation.kind, str(violation)))
        except Exception:
            violations.append((SOAK_FAILED, traceback.format_exc()))
        violations += [(CLAIM_LOST, breach) for breach in place.invariant.breaches()]
        if violations or place.judge.losses:
            time.sleep(4)  # for the garbage collector to take all that it is going to
            place.judge.stop()
            for kind in [kind for kind, _ in violations] + [each.kind for each in place.judge.losses]:
                tally.count("violations", kind)
            texts = [f"{kind}: {text}" for kind, text in violations]
            tally.report(diagnosis(place, f"release {number} of seed {seed}", texts))
        tally.count(
            "releases", "with a violation" if violations or place.judge.losses else "without a violation"
        )
        place.remove()
        story.runner.close()

    def work() -> None:
        while (turn := next(turns)) < limit.releases and time.monotonic() < deadline:
            run_release(turn if only is None else only)

    with disks.in_control(), ThreadPoolExecutor(parallel) as pool:
        try:
            for worker in [pool.submit(work) for _ in range(parallel)]:
                worker.result()
        finally:
            deadline = 0  # on Ctrl-C, each release ends after its present step
    with controllers.held:  # the cluster is handed back with its controllers running
        return tally
