"""What preflight says is what happens: random pairs of StatefulSets, tried in every way.

HELM_MILVUS_PAIRS sets how many pairs are tried. A pair's number is its seed.
"""

import copy
import os
import random
from dataclasses import dataclass, field

import pytest

from support.cluster.storage_driver import BETA_CLASS
from support.objects import merged, named, sts, template
from support.space import HOOK, Space, found, said

ONCE, MANY = "ReadWriteOnce", "ReadOnlyMany"
SPELLINGS = {1: ["1Gi", "1024Mi", "1073741824"], 2: ["2Gi", "2048Mi"], 3: ["3Gi", "3072Mi", "3G"]}
# The hook looks at storage alone, so it lets Helm go on with a change that only these checks block.
BEYOND_THE_HOOK = {"claim-deleted", "server-refused"}


@dataclass
class Volume:
    name: str
    size: str = "2Gi"
    cls: str | None = None
    by_annotation: bool = False
    modes: tuple[str, ...] = (ONCE,)
    metadata: dict = field(default_factory=dict)

    def template(self):
        if self.by_annotation and self.cls:
            metadata = merged(self.metadata, {"annotations": {BETA_CLASS: self.cls}})
            return template(self.size, self.name, None, metadata, accessModes=list(self.modes))
        return template(self.size, self.name, self.cls, self.metadata, accessModes=list(self.modes))


@dataclass
class Side:
    volumes: list[Volume]
    spec: dict
    container: dict = field(default_factory=dict)

    def objects(self):
        each = sts(templates=[volume.template() for volume in self.volumes], **self.spec)
        mounts = [{"name": name, "mountPath": f"/{name}"} for name in sorted(v.name for v in self.volumes)]
        each["spec"]["template"]["spec"]["containers"][0] |= {"volumeMounts": mounts} | self.container
        return [each]


class Pair:
    """Each public method is one kind of difference. Some also arrange the installed side for it."""

    def __init__(self, number):
        self.dice = dice = random.Random(number)
        classes = [None, None, "standard", "other"]
        volumes = [Volume(name, dice.choice(SPELLINGS[2]), dice.choice(classes)) for name in ("data", "log")]
        spec = {"replicas": dice.randint(1, 2), "podManagementPolicy": "Parallel"}
        self.old = Side(volumes, spec | self._retention() if dice.random() < 0.5 else spec)
        self.new = copy.deepcopy(self.old)
        self.lagging = []
        self.major = dice.choice([3, 4])
        # The first round has each lead alone, so that its outcomes are known. Later rounds mix in more.
        self.differences, self.must_meet = LEADS[number % len(LEADS)]
        if number >= len(LEADS):
            self.differences, self.must_meet = (
                self.differences + dice.sample(DIFFERENCES, dice.randint(1, 3)),
                set(),
            )
        for difference in self.differences:
            difference(self)

    def _retention(self):
        policy = {when: self.dice.choice(["Retain", "Delete"]) for when in ("whenDeleted", "whenScaled")}
        return {"persistentVolumeClaimRetentionPolicy": policy}

    def _change(self, name, old=None, new=None):
        for side, fields in ((self.old, old), (self.new, new)):
            for volume in side.volumes:
                if volume.name == name:
                    vars(volume).update(fields or {})

    def grow(self):
        self._change("data", new={"size": self.dice.choice(SPELLINGS[3])})

    def shrink(self):
        self._change(self.dice.choice(["data", "log"]), new={"size": self.dice.choice(SPELLINGS[1])})

    def respell(self):
        old, new = self.dice.sample([*SPELLINGS[2], "2147483648"], 2)
        self._change("log", {"size": old}, {"size": new})

    def cannot_expand(self):
        self._change("data", {"cls": "fixed"}, {"cls": "fixed"})

    def other_class(self):
        old, new = self.dice.sample([self.dice.choice([None, "standard"]), "other", "fixed"], 2)
        self._change("log", {"cls": old}, {"cls": new})

    def name_the_default_class(self):
        self._change("log", {"cls": None}, {"cls": "standard"})

    def leave_the_class_to_the_default(self):
        self._change("log", {"cls": self.dice.choice(["standard", "other"])}, {"cls": None})

    def class_from_annotation(self):
        self._change(
            "data", {"cls": "other", "by_annotation": True}, {"cls": "other", "by_annotation": False}
        )

    def class_to_annotation(self):
        self._change("log", {"cls": "other"}, {"cls": "other", "by_annotation": True})

    def other_modes(self):
        self._change("data", new={"modes": self.dice.choice([("ReadWriteMany",), (ONCE, MANY)])})

    def reorder_modes(self):
        self._change("log", {"modes": (ONCE, MANY)}, {"modes": (MANY, ONCE)})

    def other_metadata(self):
        key = self.dice.choice(["labels", "annotations"])
        old, new = self.dice.sample([{}, {key: {"tier": "a"}}, {key: {"tier": "b"}}], 2)
        self._change("data", {"metadata": old}, {"metadata": new})

    def reorder_templates(self):
        self.new.volumes.reverse()

    def add_template(self):
        name = f"extra{sum(volume.name.startswith('extra') for volume in self.new.volumes)}"
        self.new.volumes.insert(self.dice.randint(0, 2), Volume(name))

    def remove_template(self):
        self.new.volumes = [volume for volume in self.new.volumes if volume.name != "log"]

    def lag(self):
        self.lagging.append("log")

    def lag_and_cannot_expand(self):
        self._change("log", {"cls": "fixed"}, {"cls": "fixed"})
        self.lag()

    def other_service(self):
        self.new.spec["serviceName"] = "other"

    def other_selector(self):
        labels = {"app": "db", "tier": "a"}
        self.new.spec |= {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}}}

    def other_management(self):
        self.new.spec["podManagementPolicy"] = self.dice.choice(["OrderedReady", None])

    def other_retention(self):
        self.new.spec |= self._retention()

    def other_replicas(self):
        self.old.spec["replicas"], self.new.spec["replicas"] = self.dice.sample([1, 2, 3], 2)

    def other_image(self):
        self.new.container["image"] = "app:2"

    def invalid_field(self):
        self.new.spec |= self.dice.choice(
            [{"minReadySeconds": -1}, {"updateStrategy": {"type": "Sometimes"}}]
        )

    def early_claims(self):
        """Made before the install, and smaller than their template."""
        for volume in (volume for volume in self.old.volumes if volume.name in self.lagging):
            patch = {"metadata": {"name": f"{volume.name}-db-0", "labels": {"app": "db"}}}
            patch["spec"] = {"resources": {"requests": {"storage": "512Mi"}}}
            yield merged(named("v1", "PersistentVolumeClaim", "", **volume.template()), patch)


PLAIN, HOOKED, HOOK_REFUSES = "plain Helm succeeds", "the hook succeeds", "the hook refuses"
CLIENT, CLIENT_REFUSES, WITH_FLAGS = "the client succeeds", "the client refuses", "flags let it succeed"
BOTH, NEITHER = {HOOKED, CLIENT}, {HOOK_REFUSES, CLIENT_REFUSES}
# What leads a pair, and the outcomes that it must meet, so that refusing everything cannot pass.
LEADS = [
    ([Pair.respell, Pair.other_image, Pair.other_retention], {PLAIN, *BOTH}),
    ([Pair.grow, Pair.other_metadata], BOTH),
    ([Pair.shrink], {CLIENT_REFUSES, WITH_FLAGS}),
    ([Pair.grow, Pair.cannot_expand], NEITHER),
    ([Pair.add_template], {*NEITHER, WITH_FLAGS}),
    ([Pair.grow, Pair.lag_and_cannot_expand], {CLIENT}),
    ([Pair.class_from_annotation], {CLIENT}),
    ([Pair.name_the_default_class, Pair.other_management], {HOOK_REFUSES, CLIENT}),
    ([Pair.reorder_templates, Pair.lag], {CLIENT}),
    ([Pair.reorder_modes], set()),
    ([Pair.grow, Pair.invalid_field], {CLIENT_REFUSES}),
    ([Pair.grow, Pair.remove_template], NEITHER),
    ([Pair.leave_the_class_to_the_default, Pair.other_service], NEITHER),
    ([Pair.grow, Pair.other_selector], NEITHER),
]
DIFFERENCES = [
    each for name, each in vars(Pair).items() if not name.startswith("_") and each is not Pair.early_claims
]
PAIRS = int(os.environ.get("HELM_MILVUS_PAIRS", 26))


def is_a_write_of_ours(entry):
    ours = entry["userAgent"].startswith("helm-milvus") or entry["user"]["username"].startswith(
        "system:serviceaccount:"
    )
    resource = entry.get("objectRef", {}).get("resource", "")
    dry = "dryRun" in entry["requestURI"] or "dryRun" in entry.get("requestObject", {})
    harmless = dry or resource == "events" or resource.endswith("reviews")
    return ours and entry["verb"] not in ("get", "list", "watch") and not harmless


class Trial:
    """Tries a pair in one way after another. It installs afresh whenever a way has changed something."""

    def __init__(self, pair, cluster, folder):
        self.pair, self.cluster, self.folder = pair, cluster, folder
        self.wanted = pair.new.objects()
        self.space = None
        self.met = set()
        self.disagreements = []

    def installed(self):
        if not self.space:
            self.space = space = Space(self.cluster, self.folder)
            for claim in self.pair.early_claims():
                space.api.call("POST", space.path("persistentvolumeclaims"), claim)
            space.install(self.pair.old.objects(), user=self.user(self.pair.major))
            self.verdicts = {}
        return self.space

    def user(self, major):
        return self.space.helm3 if major == 3 else self.space.helm4

    def preflight(self, major, *flags):
        space = self.installed()
        if (major, flags) not in self.verdicts:
            self.verdicts[major, flags] = space.preflight(self.wanted, *flags, user=self.user(major))
        return self.verdicts[major, flags]

    def run(self, report, major, command, flags):
        """Gives the result, and what the plugin and its hook wrote. No claim may go unless it was blocked."""
        space = self.space
        claims, mark = space.uids("persistentvolumeclaims"), space.audit_mark()
        words = ["helm", *command.split(), *space.chart(self.wanted), "--timeout=90s", *flags]
        result = self.user(major).run(*words, code=None)
        entries = [each for each in space.audit(mark) if space.name in each["requestURI"]]
        writes = [f"{each['verb']} {each['requestURI']}" for each in entries if is_a_write_of_ours(each)]
        self.story = f"Helm {major}, {command} {' '.join(flags)}: preflight said {report['verdict']}"
        self.details = f"{report['findings']}\nexit {result.returncode}\n{said(result)}"
        print(f"{self.story} {sorted(found(report))}, exit {result.returncode}")
        if result.returncode == 0 and report["verdict"] != "blocked":
            space.settle()
            self.require(claims.items() <= space.uids("persistentvolumeclaims").items(), "a claim is gone")
        if result.returncode != 2 or writes:
            self.space = None
        return result, writes

    def require(self, condition, otherwise):
        if not condition:
            self.disagreements.append(f"{self.story}, but {otherwise}\n{self.details}")

    def plain(self, major):
        report = self.preflight(major)
        if report["verdict"] == "safe":
            result, _ = self.run(report, major, "upgrade", ())
            self.require(result.returncode == 0, "it failed")
            self.met.add(PLAIN)

    def client(self, major, *flags):
        report = self.preflight(major, *flags)
        result, writes = self.run(report, major, "milvus upgrade", flags)
        if report["verdict"] == "blocked":
            self.require(result.returncode == 2, "it did not refuse")
            self.require(not writes, f"it wrote {writes}")
            self.met.add(CLIENT_REFUSES)
        else:
            self.require(result.returncode == 0, "it failed")
            replaces = any(row["replaces"] for row in report["plan"])
            self.require(writes or not replaces, "the audit log shows no write for its plan")
            self.met.add(WITH_FLAGS if flags else CLIENT)

    def hook(self, *flags):
        report, space = self.preflight(4, *HOOK, *flags), self.space
        result, writes = self.run(report, 4, "upgrade", (*HOOK, *flags))
        logs = "".join(log.read_text() for log in (self.cluster.folder / "pods" / space.name).glob("*/log"))
        self.details += logs
        if report["verdict"] == "safe":
            self.require(result.returncode == 0, "it failed")
            self.met.add(HOOKED)
        elif result.returncode != 0 and "BLOCKED" in logs:
            self.require(not writes, f"it wrote {writes}")
            self.met.add(HOOK_REFUSES)
        elif not (found(report) and found(report) <= BEYOND_THE_HOOK):
            self.require(result.returncode != 0, "it succeeded")
            self.require(result.returncode == 0 or not writes, f"it failed only after it wrote {writes}")


@pytest.mark.parametrize("number", range(PAIRS))
def test_what_preflight_says_is_what_happens(cluster, tmp_path, number):
    pair = Pair(number)
    print([each.__name__ for each in pair.differences], f"installed by Helm {pair.major}")
    print(pair.old, pair.new, sep="\n")
    trial = Trial(pair, cluster, tmp_path)
    trial.plain(3)
    trial.plain(4)
    trial.client(pair.major)
    flags = ["--restart-pods", "--keep-larger-volumes"]
    flags = pair.dice.sample(flags, 2 if pair.must_meet else pair.dice.randint(1, 2))
    trial.client(pair.dice.choice([pair.major, 4]), *flags)
    trial.hook(*pair.dice.choice([[], [], ["--post-renderer-args=--keep-larger-volumes"]]))
    if trial.disagreements:
        pytest.fail("\n\n".join(trial.disagreements), pytrace=False)
    assert trial.met >= pair.must_meet and trial.met & {CLIENT, CLIENT_REFUSES}
