"""Plain Helm and the real garbage collector judge which PVCs the plugin says that a change would delete.

HELM_MILVUS_RELEASES=FIRST:COUNT chooses the random releases. A release's number is its seed.
"""

import contextlib
import json
import os
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support.cluster.api import is_observed, path_of, wait_for
from support.cluster.invariant import CLAIMS
from support.objects import config_map, merged, named, reference_to
from support.random_releases import OWNER_CRDS, RandomRelease, failing_hook, url_of
from support.space import Space, said

FIRST, COUNT = map(int, os.environ.get("HELM_MILVUS_RELEASES", "0:32").split(":"))
READER = "reads-everything"


def create(space, each):
    return space.api.call("POST", url_of(each, space.name).rsplit("/", 1)[0], each)


def await_collection(space, owner, depth=1):
    """Waits until the garbage collector has followed a chain from a new object of this kind."""
    last = root = create(space, owner)
    for level in range(depth):
        name = f"{owner['metadata']['name']}-{level}"
        last = create(
            space, merged(config_map(name), {"metadata": {"ownerReferences": [reference_to(last)]}})
        )
    space.api.call("DELETE", url_of(root, space.name))
    wait_for(lambda: not space.get("configmaps", name), "the garbage collector")


def register(space, definitions):
    """The garbage collector looks for new kinds only twice a minute."""
    for each in definitions:
        space.api.attempt("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", each)
    for each in definitions:
        spec = each["spec"]
        wait_for(
            lambda spec=spec: space.api.attempt("GET", f"/apis/{spec['group']}/v1/{spec['names']['plural']}"),
            "a CRD",
        )
        owner = create(space, named(f"{spec['group']}/v1", spec["names"]["kind"], space.name))
        owned = {"metadata": {"name": "probe", "ownerReferences": [reference_to(owner)]}}
        space.api.call("POST", space.path("configmaps"), owned)
        await_collection(space, config_map("before"))  # by now it has looked the owner up once
        space.api.call("DELETE", url_of(owner, space.name))
        wait_for(lambda: not space.get("configmaps", "probe"), "the garbage collector to know the kind")


class Trial:
    def __init__(self, cluster, folder, number):
        self.number = number
        self.space = space = Space(cluster, folder)
        self.release = RandomRelease(number, space.name)
        self.user = space.helm3 if self.release.major == 3 else space.helm4
        self.log = []

    def items(self, resource):
        places = (self.space.name, self.release.other_namespace)
        return [each for ns in places for each in self.space.api.call("GET", path_of(resource, ns))["items"]]

    def living_claims(self):
        """By UID: the name."""
        metadata = [each["metadata"] for each in self.items(CLAIMS)]
        return {each["uid"]: each["name"] for each in metadata if "deletionTimestamp" not in each}

    def is_settled(self):
        pods = {each["metadata"]["name"] for each in self.items("pods")}
        wanted = set()
        for each in self.items("statefulsets"):
            first = each["spec"].get("ordinals", {}).get("start", 0)
            wanted |= {f"{each['metadata']['name']}-{first + n}" for n in range(each["spec"]["replicas"])}
            if not is_observed(each):
                return False
        other = self.space.api.attempt("GET", path_of("namespaces", name=self.release.other_namespace))
        claims = self.items(CLAIMS)
        return (
            pods == wanted
            and not (other and "deletionTimestamp" in other["metadata"])
            and all(
                each["status"]["phase"] == "Bound" or "deletionTimestamp" in each["metadata"]
                for each in claims
            )
        )

    def settle(self):
        for _ in range(2):
            wait_for(self.is_settled, f"the controllers, in release {self.number}", 180)
            await_collection(self.space, config_map("probe"), depth=4)

    def helm(self, objects, *flags, user=None):
        result = self.space.helm(objects, *flags, user=user or self.user, code=None)
        self.log.append(f"helm {' '.join(flags)}: {json.dumps(objects)}\n{said(result)}")
        return result

    def set_up(self):
        space, release = self.space, self.release
        if release.definition:
            owner = {"meta.helm.sh/release-name": "r", "meta.helm.sh/release-namespace": space.name}
            marks = {"labels": {"app.kubernetes.io/managed-by": "Helm"}, "annotations": owner}
            register(space, [merged(release.definition, {"metadata": marks})])
        installer = space.helm3 if release.installed_by == 3 else space.helm4
        self.helm(release.new if release.action == "rollback" else release.old, user=installer)
        self.settle()
        if release.action == "rollback":
            self.helm(release.old, *release.flags)
        elif release.has_failed_revision:
            self.helm([*release.failed, failing_hook("post-upgrade")], *release.flags)
        self.settle()
        release.change_by_hand(space.api, self.settle)

    def reader(self):
        """A user who gets no dry runs, so that the prediction must do without the server's help."""
        token = self.space.token("view")
        account = next(name for name in self.space.all("serviceaccounts") if name.startswith("view-"))
        subject = {"kind": "ServiceAccount", "name": account, "namespace": self.space.name}
        role = {"kind": "ClusterRole", "name": READER}
        binding = {"metadata": {"name": self.space.name}, "roleRef": role, "subjects": [subject]}
        self.space.api.call("POST", path_of("clusterrolebindings"), binding)
        user = self.space.user(self.release.major)
        user.kubeconfig.write_text(json.dumps(self.space.cluster.kubeconfig(token, self.space.name)))
        return user

    def predict(self, command, user, names):
        """The PVCs that claim-deleted names, or None if Helm would refuse the change from the start."""
        output = said(user.run("helm", "milvus", *command, code=None))
        self.log.append(output)
        if re.search(r"rendered\s+no\s+manifests", output) or "Cluster " not in output:
            return None
        findings = [each for each in output.split("\n\n") if "[claim-deleted]" in each]
        assert not any(re.search(r"\d\s+more", each) for each in findings), "a list of PVCs was cut short"
        return set(re.findall(r"[\w-]+", " ".join(findings))) & names

    def run(self):
        """Gives what has happened, for the counts, and what is wrong."""
        self.set_up()
        release, before = self.release, self.living_claims()
        objects, flags = release.new, release.flags
        if release.action == "atomic":
            objects = [*objects, failing_hook(release.dice.choice(["pre-upgrade", "post-upgrade"]))]
            flags = [*flags, "--atomic" if release.major == 3 else "--rollback-on-failure"]
        if release.action == "rollback":
            asks, command = [self.user], ["rollback", "r", "1", *flags]
            question = [*command, "--dry-run"]
        else:
            asks, command = [self.user, self.reader()], ["upgrade", *self.space.chart(objects), *flags]
            question = ["preflight", *command[1:]]
        predictions = [self.predict(question, user, set(before.values())) for user in asks]
        result = self.user.run("helm", *command, "--timeout=60s", code=None)
        self.log.append(
            f"Helm {release.major} {release.action} {flags}: {json.dumps(objects)}\n{said(result)}"
        )

        def lost():
            now = self.living_claims()
            return {name for uid, name in before.items() if uid not in now}

        # A failed run does only a part of what it would have done.
        is_exact = result.returncode == 0 and not release.races()
        self.settle()
        with contextlib.suppress(TimeoutError):
            wait_for(
                lambda: not is_exact or lost() >= (predictions[0] or set()), "the predicted PVCs to go", 90
            )
        gone, faults = lost(), []
        for predicted in predictions:
            if missed := gone - (predicted or set()):
                faults.append(f"missed {sorted(missed)}")
            if is_exact and (spared := (predicted or set()) - gone):
                faults.append(f"false alarm for {sorted(spared)}")
        outcome = "succeeded" if result.returncode == 0 else "failed"
        counts = Counter({f"{release.action} {outcome}, {'lost' if gone else 'kept all'} PVCs": 1})
        counts.update({"PVCs before": len(before), "PVCs lost": len(gone)})
        return counts, faults

    def remove(self):
        for name in (self.space.name, self.release.other_namespace):
            self.space.api.attempt("DELETE", path_of("namespaces", name=name))


def test_every_pvc_that_goes_was_predicted_and_no_other(cluster, space, tmp_path):
    rules = [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["get", "list"]}]
    space.api.attempt("POST", path_of("clusterroles"), {"metadata": {"name": READER}, "rules": rules})
    register(space, OWNER_CRDS)

    def try_release(number):
        trial = Trial(cluster, tmp_path, number)
        counts, faults = trial.run()
        if faults:
            print(f"RELEASE {number}: {faults}", *trial.log, sep="\n", flush=True)
        trial.remove()
        return counts, [f"release {number}: {each}" for each in faults]

    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(try_release, range(FIRST, FIRST + COUNT)))
    counts = sum((each for each, _ in results), Counter())
    print("COUNTS", json.dumps(counts, indent=1, sort_keys=True))
    assert [fault for _, faults in results for fault in faults] == []
    assert counts["upgrade succeeded, lost PVCs"] and counts["upgrade succeeded, kept all PVCs"]
