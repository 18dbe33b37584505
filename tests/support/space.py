"""A namespace for one test, with ways to run Helm, kubectl and the plugin in it and to read its objects."""

import json
import uuid

from support.cluster.api import is_observed, path_of, wait_for
from support.cluster.tools import ROOT
from support.cluster.user import User
from support.objects import deployment, plural_of

CHART = ROOT / "tests/data/chart"
EXAMPLE = ROOT / "examples/chart"
PLUGIN_IMAGE = "registry.example.com/helm-milvus:1"
HOOK = ("--post-renderer", "milvus-render")
BINARY_HOOK = (*HOOK, f"--post-renderer-args=--plugin-image={PLUGIN_IMAGE}")


def said(result):
    return result.stdout + result.stderr


class Space:
    def __init__(self, cluster, folder):
        self.cluster = cluster
        self.api = cluster.api
        self.folder = folder
        self.name = f"t{uuid.uuid4().hex[:8]}"
        self.api.call("POST", path_of("namespaces"), {"metadata": {"name": self.name}})
        self.helm3, self.helm4 = self.user(3), self.user(4)

    def user(self, major=4, role=None, server=None):
        """An administrator, or an account that has only this ClusterRole, and only here."""
        token = self.token(role) if role else self.cluster.admin_token
        config = self.cluster.kubeconfig(token, self.name)
        config["clusters"][0]["cluster"]["server"] = server or self.cluster.url
        user = User(self.folder / uuid.uuid4().hex[:8], config, major)
        user.link_plugin()
        return user

    def token(self, role):
        name = f"{role}-{uuid.uuid4().hex[:4]}"
        self.api.call("POST", self.path("serviceaccounts"), {"metadata": {"name": name}})
        binding = {
            "metadata": {"name": name},
            "roleRef": {"kind": "ClusterRole", "name": role},
            "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": self.name}],
        }
        self.api.call("POST", self.path("rolebindings"), binding)
        return self.api.call("POST", self.path("serviceaccounts", name) + "/token", {})["status"]["token"]

    def path(self, resource, name=""):
        return path_of(resource, self.name, name)

    def get(self, resource, name):
        return self.api.attempt("GET", self.path(resource, name))

    def all(self, resource):
        return {each["metadata"]["name"]: each for each in self.api.call("GET", self.path(resource))["items"]}

    def patch(self, resource, name, patch):
        return self.api.call("PATCH", self.path(resource, name), patch)

    def orphan(self, name="db"):
        self.api.call("DELETE", self.path("statefulsets", name), {"propagationPolicy": "Orphan"})
        wait_for(lambda: not self.get("statefulsets", name), "the deletion")

    def kubectl(self, *arguments, **options):
        return self.helm4.run("kubectl", *arguments, **options)

    def apply(self, *objects):
        # For a List, kubectl would download and parse the whole OpenAPI document of the cluster.
        self.kubectl("apply", "-f", "-", stdin="\n".join(map(json.dumps, objects)))

    def file(self, content, suffix=".yaml"):
        path = self.folder / f"{uuid.uuid4().hex[:8]}{suffix}"
        path.write_text(content if isinstance(content, str) else json.dumps(content, ensure_ascii=False))
        return path

    def chart(self, objects, release="r"):
        """Helm's arguments for a release that holds these objects."""
        return [release, CHART, "-f", self.file({"objects": objects})]

    def helm(self, objects, *flags, user=None, release="r", code=0):
        command = ["helm", "upgrade", "--install", *self.chart(objects, release), "--timeout=90s", *flags]
        return (user or self.helm4).run(*command, code=code)

    def install(self, objects, *flags, **options):
        self.helm(objects, *flags, **options)
        self.settle()

    def plugin(self, command, objects, *flags, user=None, code=0):
        return (user or self.helm4).run("helm", "milvus", command, *self.chart(objects), *flags, code=code)

    def preflight(self, objects, *flags, user=None):
        return report_of(self.plugin("preflight", objects, "-o", "json", *flags, user=user, code=None))

    def abandon_upgrade(self, objects, user, install_first=True):
        """Leaves the release pending, by killing Helm while it waits for a pod."""
        if install_first:
            self.install(objects, user=user)
        objects = [*objects, deployment("slow", "app:broken")]
        run = user.start("helm", "upgrade", "--install", *self.chart(objects), "--wait")
        wait_for(
            lambda: all(self.get(plural_of(each["kind"]), each["metadata"]["name"]) for each in objects),
            "Helm to apply every object",
        )
        run.kill()
        run.communicate()

    def settle(self):
        """Waits until every StatefulSet has rolled out."""

        def done(each):
            status, replicas = each["status"], each["spec"]["replicas"]
            counts = {status.get(key, 0) for key in ("replicas", "readyReplicas", "updatedReplicas")}
            return is_observed(each) and counts == {replicas}

        try:
            wait_for(lambda: all(map(done, self.all("statefulsets").values())), "the StatefulSets")
        except TimeoutError as error:
            error.add_note(self.kubectl("get", "sts,pods,pvc,events", "-o", "wide").stdout)
            raise

    def wait_bound(self, name):
        wait_for(lambda: self.get("persistentvolumeclaims", name)["status"]["phase"] == "Bound", name)

    def sizes(self):
        claims = self.all("persistentvolumeclaims")
        return {name: each["spec"]["resources"]["requests"]["storage"] for name, each in claims.items()}

    def fill_volumes(self, percent):
        """Has the stand-in for the kubelet report that each PVC has used this much of 1Gi."""
        used = (1 << 30) * percent // 100 + 1
        for name in self.all("persistentvolumeclaims"):
            self.cluster.kubelet.usage[self.name, name] = (used, (1 << 30) - used)

    def template_sizes(self, name="db"):
        templates = self.get("statefulsets", name)["spec"]["volumeClaimTemplates"]
        return [each["spec"]["resources"]["requests"]["storage"] for each in templates]

    def uids(self, resource):
        """Of the objects that are not on their way out, and not a Job's."""
        return {
            name: each["metadata"]["uid"]
            for name, each in self.all(resource).items()
            if "deletionTimestamp" not in each["metadata"]
            and "job-name" not in each["metadata"].get("labels", {})
        }

    def identities(self):
        return self.uids("pods") | self.uids("persistentvolumeclaims")

    def state(self):
        """All that a refusal must leave alone."""
        specs = {
            name: (each["metadata"]["uid"], each["spec"]) for name, each in self.all("statefulsets").items()
        }
        return specs, self.sizes(), self.identities(), self.journals()

    def journals(self):
        """And any other ConfigMap that the plugin has left."""
        return [name for name in self.all("configmaps") if name.startswith("helm-milvus-")]

    def policy(self):
        return self.get("statefulsets", "db")["spec"]["persistentVolumeClaimRetentionPolicy"]

    def await_collector(self):
        """Waits until the garbage collector and the controllers have acted on all that came before."""
        self.settle()
        owner = self.api.call("POST", self.path("configmaps"), {"metadata": {"generateName": "gc-"}})[
            "metadata"
        ]
        reference = {"apiVersion": "v1", "kind": "ConfigMap", "name": owner["name"], "uid": owner["uid"]}
        owned = {"metadata": {"name": "gc-owned", "ownerReferences": [reference]}}
        self.api.call("POST", self.path("configmaps"), owned)
        self.api.call("DELETE", self.path("configmaps", owner["name"]))
        wait_for(lambda: not self.get("configmaps", "gc-owned"), "the garbage collector")
        self.settle()

    def status(self, release="r"):
        return json.loads(self.helm4.run("helm", "history", release, "-o", "json").stdout)[-1]["status"]

    def hook_log(self):
        """The log of the last hook pod that has run here."""
        logs = (self.cluster.folder / "pods" / self.name).glob("*/log")
        return max(logs, key=lambda log: log.stat().st_mtime).read_text()

    def audit(self, since):
        with self.cluster.audit_log.open() as log:
            log.seek(since)
            return [json.loads(line) for line in log if line.endswith("}\n")]

    def audit_mark(self):
        return self.cluster.audit_log.stat().st_size


def report_of(result):
    assert result.returncode in (0, 2, 3), said(result)
    report = json.loads(result.stdout)
    assert report["verdict"] == {0: "safe", 2: "blocked", 3: "needs-plugin"}[result.returncode]
    return report


def found(report, severity="blocker"):
    return {each["check"] for each in report["findings"] if each["severity"] == severity}
