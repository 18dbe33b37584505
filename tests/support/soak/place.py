"""The namespace of one of the soak's releases: reads its objects, and changes them without the plugin."""

import base64
import gzip
import json
import random
import shutil
import time
import uuid
from dataclasses import dataclass

from support.cluster.api import Json, path_of
from support.cluster.control_plane import Cluster
from support.cluster.invariant import Invariant
from support.cluster.user import User

from .commands import Values
from .judge import CLAIMS, PODS, Judge, is_going, ordinal_of, size_of
from .tally import WRONG_RESULT, Violation

HELD, WAITING = "helm-milvus/held", "helm-milvus/staged"


@dataclass(frozen=True)
class Revision:
    number: int
    status: str
    values: Values
    has_hook: bool


class Place:
    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self.api = cluster.api
        self.name = f"soak-{uuid.uuid4().hex[:8]}"
        self.folder = cluster.folder / self.name
        self.hook_folder = cluster.folder / "pods" / self.name
        self.api.call("POST", path_of("namespaces"), {"metadata": {"name": self.name}})
        self.judge = Judge(self.api, self.name)
        self.invariant = Invariant(self.api, self.name)
        self.added_in_a_command: set[int] = set()
        self.counts = {1}  # each replica count that may be in force, since a command can stop at any point
        self.most_pods = 1  # since it was last at rest
        self.ever_scaled_away: set[int] = set()
        self.templates = ["data"]
        self.log: list[tuple[float, str]] = []

    def note(self, text: str) -> None:
        self.log.append((time.time(), text))

    def path(self, resource: str, name: str = "") -> str:
        return path_of(resource, self.name, name)

    def all(self, resource: str) -> list[Json]:
        return list(self.api.call("GET", self.path(resource))["items"])

    def pods(self) -> dict[int, Json]:
        """The StatefulSet's, by ordinal."""
        return {ordinal: each for each in self.all(PODS) if (ordinal := ordinal_of(each)) is not None}

    def claims(self) -> dict[str, Json]:
        """The StatefulSet's, by name."""
        return {each["metadata"]["name"]: each for each in self.all(CLAIMS) if ordinal_of(each) is not None}

    def claim_names(self, ordinal: int) -> list[str]:
        return [f"{template}-db-{ordinal}" for template in self.templates]

    def template_size(self) -> int:
        """0 while the StatefulSet is absent."""
        live = self.stateful_set()
        return size_of(live["spec"]["volumeClaimTemplates"][0]) if live else 0

    def stateful_set(self) -> Json:
        """None while it is absent or terminating."""
        live = self.api.attempt("GET", self.path("statefulsets", "db"))
        return None if not live or is_going(live) else live

    def editor_token(self) -> str:
        self.api.call("POST", self.path("serviceaccounts"), {"metadata": {"name": "editor"}})
        binding = {
            "metadata": {"name": "editor"},
            "roleRef": {"kind": "ClusterRole", "name": "edit"},
            "subjects": [{"kind": "ServiceAccount", "name": "editor", "namespace": self.name}],
        }
        self.api.call("POST", self.path("rolebindings"), binding)
        return str(self.api.call("POST", self.path("serviceaccounts", "editor/token"), {})["status"]["token"])

    def user(self, major: int, token: str, server: str) -> User:
        config = self.cluster.kubeconfig(token, self.name)
        config["clusters"][0]["cluster"]["server"] = server
        user = User(self.folder / uuid.uuid4().hex[:8], config, major)
        user.link_plugin()
        return user

    def history(self) -> list[Revision]:
        revisions = []
        for secret in self.all("secrets"):
            if secret["type"] == "helm.sh/release.v1":
                record = json.loads(
                    gzip.decompress(base64.b64decode(base64.b64decode(secret["data"]["release"])))
                )
                values = Values(**record["config"])
                has_hook = any(each["kind"] == "Job" for each in record.get("hooks", []))
                revisions.append(Revision(record["version"], record["info"]["status"], values, has_hook))
        return sorted(revisions, key=lambda each: each.number)

    def hook_logs(self) -> dict[str, str]:
        logs = sorted(self.hook_folder.glob("*/log"), key=lambda log: log.stat().st_mtime)
        return {log.parent.name: log.read_text() for log in logs}

    def hook_is_running(self) -> bool:
        return any(namespace == self.name for namespace, _ in list(self.cluster.kubelet.running))

    def hook_has_ended(self) -> bool:
        def ended(job: Json) -> bool:
            return any(each["type"] in ("Complete", "Failed") for each in job["status"].get("conditions", []))

        return all(map(ended, self.all("jobs"))) and not self.hook_is_running()

    def ask_for_count(self, replicas: int) -> None:
        self.judge.scaled_away |= set(range(replicas, max(self.counts)))
        self.ever_scaled_away |= self.judge.scaled_away
        self.counts.add(replicas)
        self.most_pods = max(self.most_pods, replicas)

    def ask_for(self, values: Values) -> None:
        """Tells the judge what applying the chart with these values may do."""
        self.judge.allow(values.image, values.when_scaled)
        if values.replicas:
            self.ask_for_count(values.replicas)

    def scale(self, replicas: int) -> bool:
        """Gives up if the StatefulSet is absent or terminating, since nobody could honour the count then."""
        while live := self.stateful_set():
            self.ask_for_count(replicas)
            version = live["metadata"]["resourceVersion"]
            patch = {"metadata": {"resourceVersion": version}, "spec": {"replicas": replicas}}
            if self.api.attempt("PATCH", self.path("statefulsets", "db/scale"), patch):
                self.note(f"scaled from {live['spec']['replicas']} to {replicas}")
                return True
        return False

    def evict(self, pod: Json) -> bool:
        name, uid = pod["metadata"]["name"], pod["metadata"]["uid"]
        self.judge.evicted.add(uid)
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
        eviction["deleteOptions"] = {"preconditions": {"uid": uid}}
        self.note(f"evicting {name}")
        return self.api.attempt("POST", self.path(PODS, f"{name}/eviction"), eviction) is not None

    def evict_any(self, dice: random.Random) -> bool:
        pods = list(self.pods().values())
        return bool(pods) and self.evict(dice.choice(pods))

    def unrest(self) -> str:
        """What the controllers have yet to do, or the judge has yet to see; "" if nothing."""
        live, pods, claims = self.stateful_set(), self.pods(), self.claims()
        if not live:
            return "the StatefulSet is absent"
        status, replicas = live["status"], live["spec"]["replicas"]
        # While it is paused, only a command updates its pods.
        is_held = HELD in live["metadata"]["annotations"] or WAITING in live["metadata"]["labels"]
        counts = {
            status.get(key, 0) for key in ("replicas", "readyReplicas", "updatedReplicas")[: 3 - is_held]
        }
        if status.get("observedGeneration", 0) < live["metadata"]["generation"] or counts != {replicas}:
            return f"it wants {replicas} replicas, and its status is {status}"
        needed = {name for ordinal in pods for name in self.claim_names(ordinal)}
        if set(pods) != set(range(replicas)) or not needed <= set(claims):
            return f"there are pods {sorted(pods)} and claims {sorted(claims)}"
        image = live["spec"]["template"]["spec"]["containers"][0]["image"]
        if not is_held and any(pod["spec"]["containers"][0]["image"] != image for pod in pods.values()):
            return f"not every pod has {image}"
        if any(not pod["metadata"].get("ownerReferences") for pod in pods.values()):
            return "a pod is an orphan"
        for claim in claims.values():
            owners = [each["kind"] for each in claim["metadata"].get("ownerReferences", [])]
            if is_going(claim) or "Pod" in owners or claim["status"]["phase"] != "Bound":
                return f"claim {claim['metadata']['name']} is unbound, or on its way out"
        uids = {each["metadata"]["uid"] for each in (*pods.values(), *claims.values())}
        return "" if uids == self.judge.alive else "the watch is behind"

    def free_stuck_pods(self) -> None:
        """Scaling down and straight up again can leave a pod with a claim that is being deleted, and the
        controller does not watch claims. That is Kubernetes' own, and this is what its users do about it."""
        claims = self.claims()
        for ordinal, pod in self.pods().items():
            lacks_one = any(
                name not in claims or is_going(claims[name]) for name in self.claim_names(ordinal)
            )
            if ordinal in self.judge.scaled_away and lacks_one:
                self.evict(pod)
        touch = {"metadata": {"annotations": {"soak/touched": str(time.time())}}}
        self.api.attempt("PATCH", self.path("statefulsets", "db"), touch)

    def come_to_rest(self) -> None:
        for turn in range(1, 400):
            if self.judge.losses or not (unrest := self.unrest()):
                return self.note("at rest")
            if turn % 15 == 0:
                self.free_stuck_pods()
            time.sleep(0.3)
        raise Violation(WRONG_RESULT, f"it does not come to rest: {unrest}")

    def remove(self) -> None:
        self.judge.stop()
        self.invariant.stop()
        self.api.call("DELETE", path_of("namespaces", name=self.name))
        for volume in self.api.call("GET", path_of("persistentvolumes"))["items"]:
            if volume["spec"].get("claimRef", {}).get("namespace") == self.name:
                self.api.attempt("DELETE", path_of("persistentvolumes", name=volume["metadata"]["name"]))
        for folder in (self.folder, self.hook_folder):
            shutil.rmtree(folder, ignore_errors=True)
