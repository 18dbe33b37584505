"""Chooses what happens to one release, from its install to its last step."""

import random
from dataclasses import replace

from .commands import (
    HOOK_ROLLBACK,
    HOOK_UPGRADE,
    INSTALL,
    MOVE,
    RECOVER,
    RECREATE,
    RESIZE,
    ROLLBACK,
    STAGED,
    UPGRADE,
    Command,
    Values,
)
from .disks import Disks
from .failing import FAILING, FailingUpgrade
from .faults import EVICT, MOVE_TARGETS, RECREATE_TARGETS, SCALE, STAGED_TARGETS, Controllers, random_faults
from .overlapping import OVERLAPPING, Overlap
from .place import Place, Revision
from .repeating import abort_twice, repeat
from .runner import Runner, random_count
from .tally import Tally

STEPS = {
    UPGRADE: 5,
    HOOK_UPGRADE: 7,
    ROLLBACK: 2,
    HOOK_ROLLBACK: 5,
    RESIZE: 3,
    MOVE: 2,
    RECREATE: 3,
    STAGED: 4,
    RECOVER: 0.3,
    SCALE: 2,
    EVICT: 1,
    FAILING: 7,
    OVERLAPPING: 3,
}
OWN_TARGETS = {MOVE: MOVE_TARGETS, RECREATE: RECREATE_TARGETS, STAGED: STAGED_TARGETS}
POLICIES = ["Delete", "Delete", "Retain"]
MANAGEMENT = ["Parallel", "Parallel", "OrderedReady"]


class Story:
    def __init__(self, place: Place, controllers: Controllers, disks: Disks, tally: Tally, seed: str) -> None:
        self.place = place
        self.disks = disks
        self.tally = tally
        self.seed = seed
        self.dice = dice = random.Random(seed)
        # A release that Helm 4 made is applied server-side, and is never handed to Helm 3.
        self.majors = dice.choice([[4], [3, 3, 4]])
        self.has_hook = dice.random() < 0.75  # otherwise the account has only the edit role
        self.runner = Runner(place, controllers, tally, admin=self.has_hook, server_side=self.majors == [4])
        policy = dice.choices(POLICIES, k=2) if dice.random() < 0.85 else ["", ""]
        has_logs = random.Random(f"{seed} logs").random() < 0.35
        place.templates += ["logs"] * has_logs
        tally.count("volumes of a replica", str(len(place.templates)))
        replicas = self.random_count() if dice.random() < 0.6 else 0
        has_named = random.Random(f"{seed} named").random() < 0.5
        self.values = Values(
            100,
            "app:1",
            replicas,
            dice.choice(MANAGEMENT),
            policy[0],
            policy[1],
            has_named=has_named,
            has_logs=has_logs,
        )
        self.largest = self.values.size
        self.eras = 0
        self.repeat_roll = 1.0  # the lower, the sooner the present step's command is repeated

    def random_count(self) -> int:
        return random_count(self.dice, len(self.place.templates))

    def install(self) -> None:
        command = Command(INSTALL, self.values, self.majors[0])
        self.runner.finish(command, self.runner.run(command, []))
        if not self.values.replicas:
            self.runner.scale(self.random_count())
        self.rest()

    def rest(self) -> None:
        self.place.come_to_rest()
        self.place.judge.forget(self.values.image, self.values.when_scaled)
        self.place.counts, self.place.most_pods = {self.runner.replicas}, self.runner.replicas

    def next_values(self, kind: str) -> Values:
        dice, values = self.dice, self.values
        if kind == MOVE:
            other = "other" if values.storage_class == "standard" else "standard"
            return replace(values, storage_class=other)
        if kind == RESIZE or dice.random() < 0.9:
            self.largest += 1
            values = replace(values, size=self.largest)
        if kind == RESIZE:
            return values
        if kind == RECREATE:
            self.eras += 1
            values = replace(values, era=self.eras)
        if kind == RECREATE or dice.random() < 0.12:
            values = replace(values, image=f"app:{values.era}.{dice.randrange(1000)}")
        if kind == STAGED:
            image = f"app:{values.era}.staged-{dice.randrange(10**9)}"
            values = replace(values, image=image, client_image=image)
        if values.replicas and dice.random() < 0.2:
            values = replace(values, replicas=self.random_count())
        if values.when_deleted and dice.random() < 0.2:
            values = replace(values, when_deleted=dice.choice(POLICIES), when_scaled=dice.choice(POLICIES))
        if kind == UPGRADE and dice.random() < 0.1:
            values = replace(values, management=dice.choice(MANAGEMENT))
        return values

    def targets(self, kind: str) -> list[Revision]:
        good = [each for each in self.place.history() if each.status in ("deployed", "superseded")]
        # When a rollback fails, Helm marks the failed revision before it as superseded.
        same = (self.values.storage_class, self.values.extras, False)
        good = [
            each
            for each in good
            if (each.values.storage_class, each.values.extras, each.values.fails) == same
        ]
        if kind == HOOK_ROLLBACK:
            fixed = (self.values.management, self.values.era)
            good = [
                each for each in good if each.has_hook and (each.values.management, each.values.era) == fixed
            ]
        return [each for each in good if each.values != self.values][-4:]

    def choose_kind(self) -> str:
        weights = dict(STEPS)
        hook_refuses = self.values.when_scaled == "Delete" and self.values.replicas != self.runner.replicas
        for kind in (HOOK_UPGRADE, HOOK_ROLLBACK):
            weights[kind] *= 0 if not self.has_hook else 0.2 if hook_refuses else 1
        for kind in (ROLLBACK, HOOK_ROLLBACK):
            weights[kind] *= bool(self.targets(kind))
        weights[MOVE] *= self.has_hook  # the edit role has no rights on PersistentVolumes
        return self.dice.choices(list(weights), list(weights.values()))[0]

    def command(self, kind: str, target: Revision | None = None) -> Command:
        wanted = target.values if target else self.next_values(kind)
        major = 4 if kind in (HOOK_UPGRADE, HOOK_ROLLBACK) else self.dice.choice(self.majors)
        insist = (
            kind != RESIZE and wanted.replicas not in (0, self.runner.replicas) and self.dice.random() < 0.85
        )
        self.tally.count("commands", f"{kind}, Helm {major}" if kind == UPGRADE else kind)
        if kind == MOVE and wanted.has_logs:
            self.tally.count("moves", "of replicas with two volumes")
        return Command(kind, wanted, major, target.number if target else 0, insist)

    def carry_out(self, command: Command) -> None:
        """After an interruption, a user does not always run the same command again straight away."""
        runner, dice = self.runner, self.dice
        runner.scaled_meanwhile.clear()
        attempt = runner.run(command, random_faults(dice, OWN_TARGETS.get(command.kind, [])))
        if runner.interrupted:
            if dice.random() < 0.25 and self.place.evict_any(dice):
                self.tally.count("commands", EVICT)
            detour = dice.random()
            if detour < 0.2:
                self.tally.count("commands", RECOVER)
                runner.recover(command.major, random_faults(dice))
            elif detour < 0.55 and command.kind != MOVE and not runner.is_pending():
                command = self.command(ROLLBACK, runner.last_good())
                attempt = runner.run(command, random_faults(dice))
            elif detour < 0.55 and command.kind == MOVE:
                abort_twice(runner, command)
        runner.finish(command, attempt)
        self.values = command.wanted
        if self.repeat_roll < (0.7 if command.kind == MOVE else 0.12):
            self.rest()
            repeat(runner, command)

    def fail_or_overlap(self, kind: str) -> None:
        """Both kinds begin at rest, so that no earlier step can account for a lost PVC. Each ends with the
        upgrade by which the user goes on."""
        runner, major = self.runner, self.dice.choice(self.majors)
        self.tally.count("commands", kind)
        self.rest()
        runner.scaled_meanwhile.clear()
        self.largest += 1
        values = replace(self.values, replicas=self.values.replicas and runner.replicas)
        if kind == FAILING:
            command = FailingUpgrade(runner, self.disks, self.dice, values, major).run(self.largest)
        elif self.has_hook and self.dice.random() < 0.4:
            moved = replace(values, storage_class=self.next_values(MOVE).storage_class)
            command = Overlap(runner, self.dice, values, major).during_move(moved)
        else:
            command = Overlap(runner, self.dice, values, major).during_growth(self.disks, self.largest)
        runner.finish(command, runner.run(command, []))
        self.values = command.wanted

    def step(self, number: int) -> None:
        # With dice of its own, a step is the same on a rerun even if earlier ones went differently.
        self.dice = dice = random.Random(f"{self.seed}/{number}")
        rests, self.repeat_roll = dice.random() < 0.3, dice.random()
        kind = self.choose_kind()
        self.place.note(f"STEP {number}: {kind}")
        if kind in (SCALE, EVICT, RECOVER):
            self.tally.count("commands", kind)
        if kind == SCALE:
            self.runner.scale(self.random_count())
        elif kind == EVICT:
            self.place.evict_any(dice)
        elif kind == RECOVER:
            self.runner.recover(dice.choice(self.majors), [])
        elif kind in (FAILING, OVERLAPPING):
            self.fail_or_overlap(kind)
        elif kind in (ROLLBACK, HOOK_ROLLBACK):
            self.carry_out(self.command(kind, dice.choice(self.targets(kind))))
        else:
            # Resizes are the quickest commands, so several in a row leave the controller the least time.
            for _ in range(dice.randint(1, 3) if kind == RESIZE else 1):
                self.carry_out(self.command(kind))
        if rests:
            self.rest()
