"""An upgrade that fails, with --atomic or --rollback-on-failure. Its rollback may delete no PVC that existed
before, and may grow none to a size that only plain Helm was given."""

import random
from dataclasses import dataclass, replace

from .commands import PLAIN_UPGRADE, UPGRADE, Command, Values
from .disks import Disks
from .faults import SCALE, random_faults
from .runner import EXPECTED, Attempt, Runner
from .tally import WRONG_RESULT, Violation

FAILING = "failing upgrade with an automatic rollback"
IN_HELM, IN_STORAGE = "in Helm", "in the storage steps"
NOTHING, BY_HAND = "a good revision", "scaling by hand"
LARGER, MORE_REPLICAS = "plain Helm failed at a larger size", "plain Helm failed with more replicas"
# Where the upgrade fails, and what came before it.
WEIGHTS = {
    (IN_HELM, NOTHING): 2,
    (IN_HELM, LARGER): 1,
    (IN_HELM, MORE_REPLICAS): 3,
    (IN_HELM, BY_HAND): 3,
    (IN_STORAGE, NOTHING): 1,
    (IN_STORAGE, LARGER): 4,
    (IN_STORAGE, MORE_REPLICAS): 1,
    (IN_STORAGE, BY_HAND): 1,
}
ROLLED_BACK = "rolled back"
OUTCOMES = {
    "has been rolled back": ROLLED_BACK,
    "is not rolled back": "not rolled back, to keep PVCs",
    "failed too": "the rollback failed",
    "Restoring the old volumeClaimTemplates": "volumeClaimTemplates restored",
}
MUCH_LARGER = 900  # no other step comes near this size


@dataclass
class FailingUpgrade:
    runner: Runner
    disks: Disks
    dice: random.Random
    values: Values  # as they are live
    major: int

    def run(self, new_size: int) -> Command:
        """Returns the upgrade that repairs the release."""
        runner, place, dice = self.runner, self.runner.place, self.dice
        where, before = dice.choices(list(WEIGHTS), list(WEIGHTS.values()))[0]
        self.prepare(before)
        runner.tally.count("failing upgrades", f"{where}, after {before}")
        command, good = self.command(where, new_size), runner.last_good().values
        # A rollback may take pods away, and the PVCs that the failed upgrade has added.
        place.judge.protected = {each["metadata"]["uid"] for each in place.claims().values()}
        place.ask_for(command.wanted)
        place.ask_for(good)
        faults = [each for each in random_faults(dice) if each.kind != SCALE and dice.random() < 0.4]
        if where == IN_STORAGE:
            with self.disks.slow(place):
                attempt = runner.run(command, faults)
        else:
            attempt = runner.run(command, faults)
        self.judge(attempt, good)
        if place.stateful_set():
            place.come_to_rest()
        place.judge.protected = set()

        runner.interrupted = True
        if runner.is_pending():
            runner.recover(self.major, [])
        return Command(UPGRADE, replace(self.values, size=new_size), self.major, insist=True)

    def prepare(self, before: str) -> None:
        runner, values = self.runner, self.values
        more = runner.replicas + self.dice.randint(1, 3)
        if before == LARGER:
            runner.run(Command(PLAIN_UPGRADE, replace(values, size=MUCH_LARGER), self.major, insist=True), [])
        elif before == MORE_REPLICAS:
            failing = replace(values, replicas=values.replicas and more, fails=True)
            runner.run(Command(PLAIN_UPGRADE, failing, self.major, insist=True), [])
        if before == BY_HAND or (before == MORE_REPLICAS and not values.replicas):
            runner.scale(more)
        runner.place.come_to_rest()
        runner.replicas = runner.place.stateful_set()["spec"]["replicas"]
        self.values = replace(values, replicas=values.replicas and runner.replicas)

    def command(self, where: str, new_size: int) -> Command:
        """It asks for no fewer replicas than there are, so only its rollback could delete a PVC."""
        dice, wanted = self.dice, replace(self.values, fails=where == IN_HELM)
        if dice.random() < 0.5 or where == IN_STORAGE:
            wanted = replace(wanted, size=new_size)
        if dice.random() < 0.2:
            wanted = replace(wanted, image=f"app:{wanted.era}.{dice.randrange(1000)}")
        if dice.random() < 0.2 and wanted.replicas:
            wanted = replace(wanted, replicas=wanted.replicas + 1)
        flags = ["--atomic" if self.major == 3 else "--rollback-on-failure"]
        flags += ["--timeout=3s"] * (where == IN_STORAGE)
        return Command(UPGRADE, wanted, self.major, insist=dice.random() < 0.6, flags=tuple(flags))

    def judge(self, attempt: Attempt, good: Values) -> None:
        runner = self.runner
        if attempt.code == 0:
            raise Violation(WRONG_RESULT, "an upgrade that must fail ended with 0")
        if not attempt.fired and not attempt.refusals <= EXPECTED:
            raise Violation(WRONG_RESULT, f"the upgrade was refused for {attempt.refusals}")
        outcome = next(
            (name for words, name in OUTCOMES.items() if attempt.says(words)), "stopped or refused"
        )
        runner.tally.count("ends of failing upgrades", outcome)
        if outcome != ROLLED_BACK:
            return
        live = runner.place.stateful_set()
        has = live and (
            runner.place.template_size(),
            live["spec"]["template"]["spec"]["containers"][0]["image"],
        )
        if has != (good.size, good.image):
            raise Violation(WRONG_RESULT, f"it claims a rollback to {good}, but the StatefulSet has {has}")
