"""Random releases whose next change may delete a PVC. Nothing here knows which changes do."""

import random

from support.cluster.api import path_of
from support.objects import annotated, claim, config_map, crd, in_namespace, merged, named, reference_to, sts

GROUP = "owners.helm-milvus.test"
OWNER_CRDS = [crd(GROUP, "Database"), crd(GROUP, "Tenant", "Cluster")]
EVENTS = ["pre-upgrade", "post-upgrade", "pre-rollback", "post-rollback", "pre-delete", "test"]
DELETE_POLICIES = [None, None, "before-hook-creation", "hook-succeeded", "hook-failed"]
DELETE_POLICIES += ["before-hook-creation,hook-succeeded", "before-hook-creation,hook-failed"]
POLICY = "persistentVolumeClaimRetentionPolicy"
KEEP = {"helm.sh/resource-policy": "keep"}


def failing_hook(event):
    """The server refuses it, which fails Helm at once."""
    return annotated(config_map("fails", **{"not a key": "x"}), {"helm.sh/hook": event})


def url_of(each, namespace):
    kind, metadata = each["kind"], each["metadata"]
    root = ("/api/" if each["apiVersion"] == "v1" else "/apis/") + each["apiVersion"]
    is_namespaced = kind not in ("Namespace", "Tenant", "ClusterRole", "CustomResourceDefinition")
    place = f"/namespaces/{metadata.get('namespace', namespace)}" if is_namespaced else ""
    return f"{root}{place}/{kind.lower()}s/{metadata['name']}"


class RandomRelease:
    """`old` and `new` are two revisions, and `failed` is one that may come between them. The names of its
    cluster-scoped objects begin with that of its namespace."""

    def __init__(self, seed, namespace):
        self.dice = dice = random.Random(seed)
        self.namespace = namespace
        self.other_namespace = f"{namespace}-b"
        self.major = dice.choice([3, 4])
        self.installed_by = 3 if self.major == 3 or dice.random() < 0.3 else 4
        self.action = dice.choices(["upgrade", "rollback", "atomic"], [6, 2, 2])[0]
        self.flags = []
        if self.major == 4 and (self.installed_by == 4 or dice.random() < 0.5):
            self.flags = ["--server-side=true", "--force-conflicts"]
        self.old, self.new, self.failed = [], [], []
        self.definition = None  # a CRD that exists beforehand, and that the release adopts
        self.count = 0
        parts = [self.add_set] * 4 + [self.add_owner] * 3 + [self.add_namespace, self.add_claim]
        for part in dice.choices(parts, k=dice.randint(1, 3)):
            part()
        if dice.random() < 0.06:
            self.definition = crd(f"{namespace}.{GROUP}", "Shard")
            self.add(self.definition, may_be_hook=False)
        self.has_failed_revision = self.action != "rollback" and dice.random() < 0.3

    def name(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def as_hook(self, each, install_event=None):
        dice = self.dice
        events = [*filter(None, [install_event]), *dice.sample(EVENTS, dice.randint(1, 2))]
        policy = dice.choice(DELETE_POLICIES)
        return annotated(each, {"helm.sh/hook": ",".join(events), "helm.sh/hook-delete-policy": policy})

    def add(self, old, new=None, failed=None, may_be_hook=True, stays=0.4):
        """Decides how the object comes into the release, and what the new revision does with it."""
        dice, new, failed = self.dice, new or old, failed or old
        if may_be_hook and dice.random() < 0.25:
            marks = self.as_hook(old, "pre-install")["metadata"]["annotations"]
            self.old.append(annotated(old, marks))
            self.new += [annotated(new, marks)] * (dice.random() < 0.85)
            return
        if dice.random() < 0.12:
            old, failed = annotated(old, KEEP), annotated(failed, KEEP)
        self.old.append(old)
        self.failed.append(failed)
        if dice.random() < stays:
            self.new.append(new)
        elif (fate := dice.random()) < 0.2 and may_be_hook:
            self.new.append(self.as_hook(new))
        elif fate < 0.6 and new["kind"] not in ("CustomResourceDefinition", "Namespace"):
            self.new.append(merged(new, {"metadata": {"name": new["metadata"]["name"] + "x"}}))

    def policy(self):
        choose = self.dice.choice
        values = {
            when: choose(["Delete", "Delete", "Retain", None]) for when in ("whenDeleted", "whenScaled")
        }
        return {when: value for when, value in values.items() if value}

    def set_fields(self):
        dice = self.dice
        return {
            "replicas": dice.choice([None, 1, 2, 2, 3, 3]),
            "ordinals": dice.choice([None] * 5 + [{"start": 1}]),
            POLICY: self.policy() or None if dice.random() < 0.65 else None,
        }

    def add_set(self, namespace=None):
        dice, name, fields = self.dice, self.name("db"), self.set_fields()

        def variant(chance):
            changes = {key: value for key, value in self.set_fields().items() if dice.random() < chance}
            each = sts(name, **fields | changes)
            if "replicas" not in each["spec"] and dice.random() < 0.2:
                each["spec"]["replicas"] = None  # as a template with an empty value renders it
            each["spec"]["template"]["spec"]["nodeName"] = "node-0"
            return in_namespace(each, namespace) if namespace else each

        versions = variant(0), variant(0.5), variant(0.6)
        self.add(*versions, may_be_hook=not namespace, stays=0.75)

    def owner(self, may_be_cluster_scoped=True):
        """An object of some kind that can own others."""
        name = self.name("owner")
        kinds = [config_map(name), named(f"{GROUP}/v1", "Database", name), named("v1", "Secret", name)]
        if may_be_cluster_scoped:
            name = f"{self.namespace}-{name}"
            kinds += [
                named(f"{GROUP}/v1", "Tenant", name),
                named("rbac.authorization.k8s.io/v1", "ClusterRole", name),
            ]
        return self.dice.choice(kinds)

    def add_owner(self):
        self.add(self.owner())

    def add_claim(self):
        self.add(claim(self.name("own")))

    def add_namespace(self):
        if any(each["kind"] == "Namespace" for each in self.old):
            return
        self.add(named("v1", "Namespace", self.other_namespace), stays=0.5)
        if self.dice.random() < 0.5:
            self.add_set(self.other_namespace)

    def change_by_hand(self, api, settle):
        """Does what operators and people do to a running release: it makes PVCs with chains of owners, scales
        StatefulSets and changes their retention policies."""
        dice = self.dice
        live = [api.attempt("GET", url_of(each, self.namespace)) for each in self.old]
        live = [each for each in live if each and "deletionTimestamp" not in each["metadata"]]

        def create(each, *owners):
            references = [reference_to(owner) for owner in owners]
            if references and dice.random() < 0.5:
                references[0]["controller"] = True
            each = merged(each, {"metadata": {"ownerReferences": references or None}})
            return api.call("POST", url_of(each, self.namespace).rsplit("/", 1)[0], each)

        for each in live:
            url = url_of(each, self.namespace)
            if each["kind"] == "Namespace":
                create(in_namespace(claim(self.name("theirs")), self.other_namespace))
            if each["kind"] == "StatefulSet" and dice.random() < 0.35:
                api.call("PATCH", url, {"spec": {POLICY: self.policy()}})
            for _ in range(dice.choice([0, 0, 1, 1, 2]) * (each["kind"] == "StatefulSet")):
                api.call("PATCH", f"{url}/scale", {"spec": {"replicas": dice.randint(1, 3)}})
                settle()
            if dice.random() < 0.08:
                api.call("PATCH", url, {"metadata": {"annotations": KEEP}})

        owners = [each for each in live if each["kind"] not in ("StatefulSet", "PersistentVolumeClaim")]
        if self.definition:
            owners.append(create(named(f"{self.namespace}.{GROUP}/v1", "Shard", self.name("shard"))))
        for root in list(owners):
            last = root
            for _ in range(dice.choice([0, 0, 1, 2])):
                last = create(self.owner(may_be_cluster_scoped=False), last)
            if dice.random() < 0.2:
                fields = {"replicas": 1, POLICY: self.policy()}
                create(sts(self.name("made"), **fields), last)
                continue
            others = [each for each in [*owners, create(self.owner(False))] if each is not last]
            create(claim(self.name("owned")), last, *dice.sample(others, int(dice.random() < 0.3)))
        settle()
        # A second owner keeps a replica's PVC, or takes it along.
        for each in api.call("GET", path_of("persistentvolumeclaims", self.namespace))["items"]:
            if each["metadata"]["name"].startswith("data-db") and owners and dice.random() < 0.15:
                references = [*each["metadata"].get("ownerReferences", []), reference_to(dice.choice(owners))]
                path = path_of("persistentvolumeclaims", self.namespace, each["metadata"]["name"])
                api.attempt("PATCH", path, {"metadata": {"ownerReferences": references}})
        settle()

    def races(self):
        """Whether Helm deletes a StatefulSet just after creating it, so that its controller may not act."""
        return any(
            each["kind"] == "StatefulSet"
            and "hook-succeeded"
            in each["metadata"].get("annotations", {}).get("helm.sh/hook-delete-policy", "")
            for each in self.new
        )
