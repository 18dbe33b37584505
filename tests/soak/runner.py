"""Runs a command under faults, sees it through as the docs tell a user to, and checks the result."""

import contextlib
import os
import random
import re
import signal
import subprocess
import time
from dataclasses import dataclass, field, replace

from cluster.api import wait_for

from .commands import HOOK_UPGRADE, RECOVER, ROLLBACK, UPGRADE, Command
from .faults import EVICT, KILL, SCALE, SLOW, STALLED, Controllers, Fault, StormProxy
from .judge import CLAIMS, is_going, ordinal_of
from .place import HELD, Place, Revision
from .tally import NOT_FINISHED, WRONG_RESULT, WROTE_THEN_REFUSED, Tally, Violation

MOST_REPLICAS = 25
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
    fired: list[str] = field(default_factory=list)
    refusals: set[str] = field(default_factory=set)


def random_count(dice: random.Random) -> int:
    """Mostly large, because the controller is then busy for longer."""
    return dice.choice([dice.randint(1, 3), dice.randint(4, 12), *[dice.randint(12, MOST_REPLICAS)] * 2])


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
        self.proxy = StormProxy(place.cluster, self.fired)
        place.cluster.kubelet.servers[place.name] = self.proxy.url
        token = place.cluster.admin_token if admin else place.editor_token()
        self.users = {major: place.user(major, token, self.proxy.url) for major in (3, 4)}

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
        elif fault.kind == SCALE and self.scale(random_count(fault.dice)):
            place.added_in_a_command |= set(range(min(place.counts), self.replicas))
            if command.applies_chart() or command.kind == RECOVER:
                place.ask_for(command.wanted)
            self.fired("scaling during a command", fault)

    def run(self, command: Command, faults: list[Fault]) -> Attempt:
        place, attempt = self.place, Attempt()
        self.attempt = attempt
        words, earlier_logs = command.words(self.server_side), place.hook_logs()
        if command.applies_chart():
            place.ask_for(command.wanted)
        place.note(f"Helm {command.major}: {' '.join(words).replace('--set-json=', '')}")
        process = self.users[command.major].start(*words)
        with self.proxy.armed(faults, lambda fault, sender: self.strike(fault, sender, command, process)):
            try:
                output, _ = process.communicate(timeout=400)
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, signal.SIGKILL)
                raise Violation(NOT_FINISHED, f"it hangs:\n{process.communicate()[0]}") from None
        attempt.code = process.returncode
        logs = "".join(f"{pod}:\n{log}" for pod, log in place.hook_logs().items() if pod not in earlier_logs)
        place.note(f"exit {attempt.code}\n{excerpt(output + logs)}")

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
        writes = [each for each in self.proxy.writes if not each.endswith(" events")]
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

    def faults_of_result(self, command: Command) -> list[str]:
        place, wanted = self.place, command.wanted
        if not (live := place.stateful_set()):
            return ["the StatefulSet is absent"]
        spec = live["spec"]
        pairs = [
            (spec["volumeClaimTemplates"][0]["spec"]["resources"]["requests"]["storage"], f"{wanted.size}Mi"),
            (spec["persistentVolumeClaimRetentionPolicy"], wanted.policy()),
            (spec["volumeClaimTemplates"][0]["spec"]["storageClassName"], wanted.storage_class),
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
        for claim in place.by_ordinal(CLAIMS).values():
            name, size = claim["metadata"]["name"], claim["spec"]["resources"]["requests"]["storage"]
            if int(size.removesuffix("Mi")) < wanted.size and not is_going(claim):
                faults.append(f"claim {name} has {size}, not {wanted.size}Mi")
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
