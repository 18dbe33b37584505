"""The Application of examples/argocd, on a Git repository of its own."""

import json
import shutil
from datetime import UTC, datetime

import yaml

from support.argocd.server import API
from support.cluster.api import wait_for
from support.cluster.tools import ROOT
from support.objects import merged
from support.space import CHART


class Application:
    def __init__(self, space):
        self.space = space
        self.repository = space.folder / "deployments"
        self.chart = self.repository / "chart"
        self.chart.mkdir(parents=True)
        self.git("init", "--initial-branch=main")
        example = yaml.safe_load((ROOT / "examples/argocd/application.yaml").read_text())
        spec = {"source": {"repoURL": f"file://{self.repository}"}, "destination": {"namespace": space.name}}
        self.manifest = merged(example, {"metadata": {"name": space.name}, "spec": spec})
        self.is_created = False

    def configure(self, patch):
        self.manifest = merged(self.manifest, patch)

    def path(self, name=""):
        return f"{API}/namespaces/{self.manifest['metadata']['namespace']}/applications/{name}".rstrip("/")

    def own_path(self):
        return self.path(self.manifest["metadata"]["name"])

    def git(self, *arguments):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        return self.space.helm4.run("git", "-C", self.repository, *identity, *arguments).stdout.strip()

    def commit(self, chart, values=None, config=None):
        """Commits this chart with these values over its own, and has Argo CD look."""
        shutil.rmtree(self.chart)
        shutil.copytree(chart, self.chart)
        file = self.chart / "values.yaml"
        file.write_text(
            json.dumps(merged(yaml.safe_load(file.read_text()) if file.exists() else {}, values or {}))
        )
        if config:
            (self.chart / "helm-milvus.yaml").write_text(json.dumps(config))
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message=change")
        if self.is_created:
            refresh = {"metadata": {"annotations": {"argocd.argoproj.io/refresh": "normal"}}}
            self.space.api.call("PATCH", self.own_path(), refresh)
        else:
            self.space.api.call("POST", self.path(), self.manifest)
            self.is_created = True

    def commit_objects(self, objects, config=None):
        self.commit(CHART, {"objects": objects}, config)

    def status(self):
        return self.space.api.call("GET", self.own_path()).get("status", {})

    def await_status(self, condition, what):
        try:
            return wait_for(lambda: (status := self.status()) and condition(status) and status, what, 120)
        except TimeoutError as error:
            error.add_note(self.describe(self.status()))
            raise

    def await_operation(self):
        """The end of the sync of the last commit, with its retries."""
        revision = self.git("rev-parse", "HEAD")

        def has_ended(status):
            state = status.get("operationState", {})
            is_its = state.get("syncResult", {}).get("revision") == revision
            return is_its and state["phase"] in ("Succeeded", "Failed", "Error")

        return self.await_status(has_ended, "the sync")["operationState"]

    def describe(self, state):
        """The operation, and the termination message and log of each hook pod, also of a deleted one."""
        parts = [yaml.safe_dump(state)]
        for name, pod in self.space.all("pods").items():
            for container in pod["status"].get("containerStatuses", []) if "-prepare-" in name else []:
                created = pod["metadata"]["creationTimestamp"]
                parts.append(f"Pod {name}, created at {created}:\n{yaml.safe_dump(container['state'])}")
        logs = (self.space.cluster.folder / "pods" / self.space.name).glob("*/log")
        for log in sorted(logs, key=lambda each: each.stat().st_mtime):
            written = datetime.fromtimestamp(log.stat().st_mtime, UTC)
            parts.append(f"Log of pod {log.parent.name}, last written at {written:%T}:\n{log.read_text()}")
        return "\n".join(parts)

    def synced(self):
        state = self.await_operation()
        assert state["phase"] == "Succeeded", self.describe(state)
        self.await_status(
            lambda status: (status["sync"]["status"], status["health"]["status"]) == ("Synced", "Healthy"),
            "Synced and Healthy",
        )
        self.space.settle()

    def refused(self):
        """What the Application says about the failed sync, in which only hooks may have run."""
        state = self.await_operation()
        results = state["syncResult"]["resources"]
        assert state["phase"] == "Failed", self.describe(state)
        assert all("hookType" in each for each in results), self.describe(state)
        return "\n".join(each.get("message", "") for each in results)

    def hook_log(self):
        """The log of the hook's Job in the last sync."""
        results = self.status()["operationState"]["syncResult"]["resources"]
        (name,) = (each["name"] for each in results if each["kind"] == "Job" and "-prepare-" in each["name"])
        return self.space.kubectl("logs", f"job/{name}").stdout

    def versions(self):
        """Changes with any write to the specs and settings of the application."""
        workloads = {
            name: (each["metadata"]["uid"], each["metadata"]["generation"])
            for resource in ("statefulsets", "deployments")
            for name, each in self.space.all(resource).items()
        }
        settings = {name: each.get("data") for name, each in self.space.all("configmaps").items()}
        identities = {name: uid for name, uid in self.space.identities().items() if "-prepare-" not in name}
        return workloads, settings, self.space.sizes(), identities

    def remove(self):
        self.space.api.attempt("DELETE", self.own_path())
