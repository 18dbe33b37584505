"""Two commands at once. While an upgrade waits for a disk or a move, a colleague adds a PVC or replicas that
the first upgrade's values lack. It must not go on to delete them."""

import contextlib
import os
import random
import signal
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, replace

from support.cluster.api import Json, wait_for

from .commands import MOVE, PLAIN_UPGRADE, UPGRADE, Command, Values
from .disks import Disks
from .runner import EXPECTED, Runner
from .tally import WRONG_RESULT, Violation

OVERLAPPING = "two commands at once"
ADDS_PVC, ADDS_REPLICAS, SCALES = "an upgrade adds a PVC", "an upgrade adds replicas", "scaling by hand"


@dataclass
class Overlap:
    """Both scenarios return the upgrade that has the changes of both users."""

    runner: Runner
    dice: random.Random
    values: Values  # as they are live, and later with the colleague's change
    major: int

    def during_growth(self, disks: Disks, new_size: int) -> Command:
        place = self.runner.place
        self.values = replace(self.values, size=new_size)
        colleague = self.dice.choice([UPGRADE, PLAIN_UPGRADE])

        def is_waiting() -> bool:
            return place.template_size() == new_size and not self.journal("helm-milvus-journal-db")

        with contextlib.ExitStack() as slowness:
            slowness.enter_context(disks.slow(place))

            def meanwhile(process: subprocess.Popen[str]) -> None:
                self.interfere(process, is_waiting, colleague, "a disk")
                slowness.close()

            self.run_first(Command(UPGRADE, self.values, self.major, insist=True), meanwhile)
        return Command(UPGRADE, self.values, self.major, insist=True)

    def during_move(self, moved: Values) -> Command:
        def is_waiting() -> bool:
            journal = self.journal("helm-milvus-move-db")
            return bool(journal) and journal["data"]["phase"] != "idle"

        # The plugin would refuse the colleague's upgrade during a move.
        self.run_first(
            Command(MOVE, moved, self.major, insist=True),
            lambda process: self.interfere(process, is_waiting, PLAIN_UPGRADE, "a move"),
        )
        return Command(MOVE, replace(self.values, storage_class=moved.storage_class), self.major, insist=True)

    def journal(self, name: str) -> Json:
        return self.runner.place.api.attempt("GET", self.runner.place.path("configmaps", name))

    def run_first(self, command: Command, meanwhile: Callable[[subprocess.Popen[str]], None]) -> None:
        runner = self.runner
        attempt = runner.run(command, [], meanwhile)
        has_noticed = attempt.noticed_a_change()
        if attempt.code != 0 and not has_noticed and not (attempt.refusals and attempt.refusals <= EXPECTED):
            raise Violation(
                WRONG_RESULT, f"the first of two commands ends with {attempt.code} for another reason"
            )
        runner.tally.count(
            "ends of overlapped upgrades", "stopped" if has_noticed else f"exit {attempt.code}"
        )
        runner.interrupted = True

    def interfere(
        self, process: subprocess.Popen[str], is_waiting: Callable[[], bool], kind: str, waits_for: str
    ) -> None:
        """Suspends the first command, so that the colleague has finished before its wait ends. No check could
        notice a change that lands as Helm starts."""
        change = self.dice.choice([ADDS_PVC, ADDS_PVC, ADDS_REPLICAS, SCALES])
        if change == ADDS_REPLICAS and not self.values.replicas:
            change = SCALES
        added = self.dice.randint(1, 2)
        wait_for(lambda: process.poll() is not None or is_waiting(), "the first command to wait", 400)
        if process.poll() is not None:
            return
        os.killpg(process.pid, signal.SIGSTOP)
        try:
            if is_waiting():
                self.make_change(change, kind, self.runner.replicas + added)
                self.runner.tally.count("overlaps", f"{change}, during a wait for {waits_for}")
        finally:
            os.killpg(process.pid, signal.SIGCONT)

    def make_change(self, change: str, kind: str, more: int) -> None:
        runner, place = self.runner, self.runner.place
        if change == ADDS_PVC:
            self.values = replace(self.values, extras=self.values.extras + 1)
        else:
            place.added_in_a_command |= set(range(runner.replicas, more))
            self.values = replace(self.values, replicas=self.values.replicas and more)
        if change != SCALES:
            runner.run_as_colleague(Command(kind, self.values, self.major, insist=True))
        else:
            runner.scale(more)
