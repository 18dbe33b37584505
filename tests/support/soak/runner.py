"""Runs a command under faults, sees it through as the docs tell a user to, and checks the result."""

import contextlib
import os
import random
import re
import signal
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from support.cluster.api import Json, wait_for

from .commands import HOOK_ROLLBACK, HOOK_UPGRADE, PLAIN_UPGRADE, RECOVER, ROLLBACK, STAGED, UPGRADE, Command
from .faults import EVICT, KILL, MARKER, SCALE, SLOW, STALLED, Controllers, Fault, StormProxy
from .judge import is_going, ordinal_of, size_of
from .place import HELD, WAITING, Place, Revision
from .tally import NOT_FINISHED, WRONG_RESULT, WROTE_THEN_REFUSED, Tally, Violation

MOST_VOLUMES = 25
HOOK_REFUSAL, HELM_CONFLICT = "the hook", "a field conflict in plain Helm"
# The refusals that the soak's own steps give cause for. The last five meet claims and pods that scaling has
# only just made, or is deleting.
EXPECTED = {
    HOOK_REFUSAL,
    HELM_CONFLICT,
    "field-conflict",
    "claim-deleted",
    "storage-not-expandable",
    "stuck-deleting",
    "move-refused",
    "recreate-refused",
    "storage-class-change",
}


@dataclass
class Attempt:
    code: int = 0
    output: str = ""
    fired: list[str] = field(default_factory=list)
    refusals: set[str] = field(default_factory=set)

    def says(self, words: str) -> bool:
        return words in " ".join(self.output.split())

    def noticed_a_change(self) -> bool:
        """Whether it stopped before Helm because someone else had changed the release or its StatefulSet."""
        return self.says("changed while")


def random_count(dice: random.Random, volumes: int) -> int:
    """Of replicas with so many volumes. Mostly large, because the controller is then busy for longer."""
    count = dice.choice([dice.randint(1, 3), dice.randint(4, 12), *[dice.randint(12, MOST_VOLUMES)] * 2])
    return max(1, count // volumes)


def excerpt(output: str) -> str:
    """Without the heading, Helm's closing table and the line for each claim."""
    routine = re.compile(r"$|PVC \S+: (now )?\d|(Cluster|Namespace|Input|Release)  |(NAME|LAST|TEST)")
    return "\n".join([f"      | {line}" for line in output.splitlines() if not routine.match(line)][-40:])


class Runner:
    def __init__(
        self, place: Place, controllers: Controllers, tally: Tally, admin: bool, server_side: bool
    ) -> None:
        self.place = place
        self.controllers = controllers
        self.tally = tally
        self.server_side = server_side
        self.attempt = Attempt()
        self.replicas = 1  # the count that was last asked for
        self.scaled_meanwhile: set[int] = set()
        self.interrupted = False
        self.left_small: set[tuple[str, int]] = (
            set()
        )  # by UID and template size: what a rollback did not grow
        self.proxy = StormProxy(place.cluster, self.fired)
        place.cluster.kubelet.servers[place.name] = self.proxy.url
        token = place.cluster.admin_token if admin else place.editor_token()
        self.users = {major: place.user(major, token, self.proxy.url) for major in (3, 4)}
        self.colleagues = {major: place.user(major, token, place.cluster.url) for major in (3, 4)}

    def close(self) -> None:
        del self.place.cluster.kubelet.servers[self.place.name]
        self.proxy.server.shutdown()
        self.proxy.server.server_close()

    def fired(self, name: str, fault: Fault) -> None:
        self.attempt.fired.append(name)
        self.tally.count("faults that fired", name)
        self.place.note(f"fault: {fault} ({name})")

    def scale(self, replicas: int) -> bool:
        if accepted := self.place.scale(replicas):
            self.replicas = replicas
            self.scaled_meanwhile.add(replicas)
        return accepted

    def strike(self, fault: Fault, sender: str, command: Command, process: subprocess.Popen[str]) -> None:
        place = self.place
        if fault.kind == KILL and sender in ("hook", "") and place.hook_is_running() and not fault.helm_too:
            place.cluster.kubelet.kill(place.name)
            self.fired("kill of the hook's pod", fault)
        elif fault.kind == KILL and process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
                self.fired("kill of plain Helm" if command.by_hook() else "kill of the client", fault)
        elif fault.kind in (STALLED, SLOW):
            if self.controllers.slow_down(fault.seconds, 0.05 if fault.kind == SLOW else fault.seconds):
                self.fired(fault.kind, fault)
        elif fault.kind == EVICT and place.evict_any(fault.dice):
            self.fired("eviction during a command", fault)
        elif fault.kind == SCALE and self.scale(random_count(fault.dice, len(place.templates))):
            place.added_in_a_command |= set(range(min(place.counts), self.replicas))
            if command.applies_chart() or command.kind == RECOVER:
                place.ask_for(command.wanted)
            self.fired("scaling during a command", fault)

    def announce(self, command: Command) -> list[str]:
        """Tells the judge and the log of a command, and returns its words."""
        place, words = self.place, command.words(self.server_side)
        if command.applies_chart():
            place.ask_for(command.wanted)
        if command.kind == STAGED:
            place.judge.staged_image = command.wanted.image
        if command.kind != PLAIN_UPGRADE:
            place.judge.largest_size = max(place.judge.largest_size, command.wanted.size)
        place.note(f"Helm {command.major}: {' '.join(words).replace('--set-json=', '')}")
        return words

    def run_as_colleague(self, command: Command) -> None:
        """Runs it past the proxy, so that it may overlap another command. It may be refused."""
        result = self.colleagues[command.major].run(*self.announce(command), code=None)
        self.place.note(f"the colleague's exit {result.returncode}\n{excerpt(result.stdout + result.stderr)}")

    def run(
        self,
        command: Command,
        faults: list[Fault],
        meanwhile: Callable[[subprocess.Popen[str]], None] = lambda _process: None,
    ) -> Attempt:
        place, attempt = self.place, Attempt()
        self.attempt = attempt
        words, earlier_logs = self.announce(command), place.hook_logs()
        overlaps_hook = self.interrupted and not place.hook_has_ended()  # it can outlive a Helm that failed
        process = self.users[command.major].start(*words)
        with self.proxy.armed(faults, lambda fault, sender: self.strike(fault, sender, command, process)):
            meanwhile(process)
            try:
                output, _ = process.communicate(timeout=400)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                raise Violation(NOT_FINISHED, f"it hangs:\n{process.communicate()[0]}") from None
        attempt.code, attempt.output = process.returncode, output
        logs = "".join(f"{pod}:\n{log}" for pod, log in place.hook_logs().items() if pod not in earlier_logs)
        place.note(f"exit {attempt.code}\n{excerpt(output + logs)}")

        if overlaps_hook and attempt.noticed_a_change():
            attempt.fired.append("the hook of an earlier command")
        if attempt.code == 2 and not command.by_hook():
            attempt.refusals = set(re.findall(r"^BLOCKED .*\[([a-z-]+)\]$", output, re.MULTILINE)) or {
                "other"
            }
        elif attempt.code > 0 and command.by_hook() and "BLOCKED" in logs:
            attempt.refusals = {HOOK_REFUSAL}
        elif (
            attempt.code > 0
            and command.by_hook()
            and re.search(r"conflict.*\.spec\.replicas", output, re.DOTALL)
        ):
            attempt.refusals = {HELM_CONFLICT}
        for refusal in attempt.refusals:
            self.tally.count("refusals", refusal)
        # What an interrupted command left is settled before any check, and that takes writes.
        killed = any(name.startswith(KILL) for name in attempt.fired)
        writes = [each for each in self.proxy.writes if not each.endswith((" events", MARKER))]
        if attempt.refusals - {HELM_CONFLICT} and writes and not self.interrupted and not killed:
            raise Violation(WROTE_THEN_REFUSED, f"it refused after {writes}")
        if attempt.code != 0 and not attempt.refusals and attempt.fired:
            self.interrupted = True
            self.tally.count("interruptions", command.kind)
        return attempt

    def last_good(self) -> Revision:
        return [each for each in self.place.history() if each.status in ("deployed", "superseded")][-1]

    def is_pending(self) -> bool:
        return self.place.history()[-1].status.startswith("pending")

    def recover(self, major: int, faults: list[Fault]) -> None:
        """Settles any journal. A pending release is also rolled back to its last good revision."""
        try:
            wait_for(self.place.hook_has_ended, "the hook's Job to end", 240)
        except TimeoutError as error:
            raise Violation(NOT_FINISHED, str(error)) from None
        good = self.last_good()
        if self.is_pending():
            self.tally.count("releases left pending", "freed by recover")
            self.place.ask_for(good.values)
        command = Command(RECOVER, good.values, major, insist=True)
        attempt = self.run(command, faults)
        if attempt.code != 0 and attempt.fired:
            attempt = self.run(command, [])
        if attempt.refusals and attempt.refusals <= EXPECTED:
            self.place.come_to_rest()
            command = replace(command, kind=ROLLBACK, revision=good.number, flags=("--no-hooks",))
            attempt = self.run(command, [])
        if attempt.code != 0 or self.is_pending() or not self.place.stateful_set():
            raise Violation(NOT_FINISHED, "recover did not bring back the release and its StatefulSet")

    def finish(self, command: Command, attempt: Attempt) -> None:
        """Goes on from an attempt, without faults. A refusal gets its remedy, and a failure a rerun."""
        for _ in range(4):
            if attempt.code == 0:
                return self.check(command)
            if not attempt.fired and not (attempt.refusals and attempt.refusals <= EXPECTED):
                break
            if self.is_pending():
                self.recover(command.major, [])
            if attempt.refusals & EXPECTED:
                if self.place.stateful_set():
                    self.place.come_to_rest()
                if HOOK_REFUSAL in attempt.refusals:
                    command = replace(command, kind=UPGRADE if command.kind == HOOK_UPGRADE else ROLLBACK)
                command = replace(command, insist=True)
            attempt = self.run(command, [])
        if attempt.code != 0:
            raise Violation(
                NOT_FINISHED, f"{command.kind} ends with {attempt.code} though nothing disturbs it"
            )
        self.check(command)

    def allowed_counts(self, command: Command) -> set[int]:
        if command.applies_chart() and command.wanted.replicas:
            return {command.wanted.replicas} | self.scaled_meanwhile
        # A journal is replayed with no fewer replicas than there are pods, which can undo a scale-down.
        killed = self.interrupted or any(name.startswith(KILL) for name in self.attempt.fired)
        return set(range(self.replicas, (self.place.most_pods if killed else self.replicas) + 1))

    def is_too_small(self, claim: Json, command: Command) -> bool:
        """A rollback grows no PVC, and the hook looks at none while the templates stay as they are."""
        metadata, size = claim["metadata"], command.wanted.size
        if not metadata["name"].startswith("data-") or size_of(claim) >= size or is_going(claim):
            return False
        if command.kind in (ROLLBACK, HOOK_ROLLBACK):
            self.left_small.add((metadata["uid"], size))
            return False
        return not (command.by_hook() and (metadata["uid"], size) in self.left_small)

    def faults_of_result(self, command: Command) -> list[str]:
        place, wanted = self.place, command.wanted
        if not (live := place.stateful_set()):
            return ["the StatefulSet is absent"]
        spec, client = live["spec"], place.api.call("GET", place.path("deployments", "client"))
        pairs = [
            ([each["metadata"]["labels"].get(WAITING) for each in (live, client)], [None, None]),
            (client["spec"].get("paused"), None),
            (spec["volumeClaimTemplates"][0]["spec"]["resources"]["requests"]["storage"], f"{wanted.size}Mi"),
            (spec["persistentVolumeClaimRetentionPolicy"], wanted.policy()),
            (
                {each["spec"]["storageClassName"] for each in spec["volumeClaimTemplates"]},
                {wanted.storage_class},
            ),
            (spec["podManagementPolicy"], wanted.management),
            (
                (spec["selector"]["matchLabels"], spec["serviceName"]),
                (wanted.selector(), f"db-{wanted.era // 2}"),
            ),
            (spec["updateStrategy"], {"type": "RollingUpdate", "rollingUpdate": {"partition": 0}}),
            (live["metadata"]["annotations"].get(HELD), None),
            (spec["template"]["spec"]["containers"][0]["image"], wanted.image),
        ]
        faults = [f"the StatefulSet has {has}, not {asked}" for has, asked in pairs if has != asked]
        if spec["replicas"] not in (counts := self.allowed_counts(command)):
            faults.append(f"it has {spec['replicas']} replicas, not one of {sorted(counts)}")
        for name, claim in place.claims().items():
            if self.is_too_small(claim, command):
                faults.append(f"claim {name} has {size_of(claim)}Mi, not {wanted.size}Mi")
            # A replica that is added between the last move and the replacement has the old template's class.
            is_late = ordinal_of(claim) in place.added_in_a_command
            if claim["spec"]["storageClassName"] != wanted.storage_class and not (is_late or is_going(claim)):
                faults.append(f"claim {name} has not moved")
            # A scale-down that overlaps a replacement may keep its claims, and this owner is what keeps them.
            owners = [each["kind"] for each in claim["metadata"].get("ownerReferences", [])]
            if "Namespace" in owners and ordinal_of(claim) not in place.ever_scaled_away:
                faults.append(f"claim {name} is still owned by the namespace")
        names = [each["metadata"]["name"] for each in place.all("configmaps") if not is_going(each)]
        return faults + [f"ConfigMap {name} is left" for name in names if name.startswith("helm-milvus-")]

    def check(self, command: Command) -> None:
        if self.faults_of_result(command):
            time.sleep(4)  # a claim that scaling has condemned may wait for a stalled controller
            if faults := self.faults_of_result(command):
                raise Violation(WRONG_RESULT, f"{command.kind} ended with 0, but {'; '.join(faults)}")
        self.replicas = self.place.stateful_set()["spec"]["replicas"]
        self.place.counts, self.scaled_meanwhile, self.interrupted = {self.replicas}, set(), False
