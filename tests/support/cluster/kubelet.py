"""Stands in for the kubelet.

A pod with the hook's image really runs its command, as a process with only BusyBox and kubectl on its PATH,
or only helm-milvus, and with its own ServiceAccount's token. There is no container, so nothing enforces its
security context. Any other pod is Ready at once, or has succeeded if it belongs to a Job; one whose image is
tagged "broken" does neither, and one that a test names in `crashing` restarts for ever. The pods of a move
find every volume empty, since none holds data. But if the new volume is on NFS, its path is taken for a
folder of this machine, and their real script runs on that.
"""

import contextlib
import itertools
import json
import os
import re
import signal
import ssl
import subprocess
import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from .api import Api, ApiError, Json, path_of
from .controller import control
from .invariant import CLAIMS, VOLUMES
from .milvus import NODE_ADDRESS
from .tools import GO_SETTINGS, KUBECTL, PROGRAM

MOVE_RESULTS = {"owner": "owner 1001 0", "measure": "holds 0", "check": "holds 0", "copy": "verified 0"}


def expand(text: str, variables: dict[str, str]) -> str:
    """What the kubelet does to a command, its arguments and its environment."""
    return re.sub(r"\$\$|\$\(([^)]*)\)", lambda m: "$" if m[0] == "$$" else variables.get(m[1], m[0]), text)


def serve(folder: Path, handler: type[BaseHTTPRequestHandler]) -> ThreadingHTTPServer:
    """An HTTPS server on loopback, with the API server's certificate."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "server.crt", folder / "server.key")
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    return server


class Kubelet:
    def __init__(
        self,
        api: Api,
        folder: Path,
        kubeconfig: Callable[[str, str], Json],
        on_mount: Callable[[str, str], None],
    ) -> None:
        self.api = api
        self.folder = folder
        self.kubeconfig = kubeconfig
        self.on_mount = on_mount
        self.started: set[str] = set()
        self.running: dict[tuple[str, str], subprocess.Popen[bytes]] = {}
        self.servers: dict[str, str] = {}  # where a namespace's pods find the API server, if not directly
        self.environment = GO_SETTINGS  # for every pod that really runs
        self.broken_pods: set[tuple[str, str]] = set()
        self.crashing: set[tuple[str, str, str]] = set()  # a namespace, a part of a pod's name, and its tag
        self.usage: dict[tuple[str, str], tuple[int, int]] = {}  # a PVC's used and free bytes

        self.bin = folder / "hook-bin"
        self.bin.mkdir()
        subprocess.run(["busybox", "--install", "-s", self.bin], check=True)
        (self.bin / "kubectl").symlink_to(KUBECTL)
        self.register_node()
        control(api, "pods", self.reconcile)

    def register_node(self) -> None:
        answer = self.answer

        class Logs(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                self.send_response(200)
                self.end_headers()
                self.wfile.write(answer(self.path))

            def log_message(self, *_: Json) -> None:
                pass

        self.logs = serve(self.folder, Logs)
        room = {"cpu": "10000", "memory": "100Ti", "pods": "10000", "ephemeral-storage": "100Ti"}
        status = {
            "capacity": room,
            "allocatable": room,
            "conditions": [{"type": "Ready", "status": "True"}],
            "addresses": [{"type": "InternalIP", "address": NODE_ADDRESS}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": self.logs.server_port}},
        }
        # Several, for charts that keep their pods apart.
        for name in (f"node-{n}" for n in range(6)):
            labels = {"hostname": name, "os": "linux", "arch": "amd64"}
            metadata = {"name": name, "labels": {f"kubernetes.io/{key}": labels[key] for key in labels}}
            self.api.call("POST", path_of("nodes"), {"metadata": metadata, "status": status})
            self.api.call("PATCH", path_of("nodes", name=name), {"spec": {"taints": None}})

    def answer(self, path: str) -> bytes:
        """A pod's log, or the summary, in which every node has every volume."""
        if path == "/stats/summary":
            volumes = [
                {"usedBytes": used, "availableBytes": free, "capacityBytes": used + free}
                | {"inodesUsed": 10, "inodesFree": 990, "pvcRef": {"namespace": namespace, "name": name}}
                for (namespace, name), (used, free) in list(self.usage.items())
            ]
            return json.dumps({"pods": [{"volume": volumes}]}).encode()
        _, _, namespace, pod, _ = path.split("/", 4)
        log = self.folder / "pods" / namespace / pod / "log"
        return log.read_bytes() if log.exists() else b""

    def reconcile(self, pod: Json) -> None:
        metadata, spec = pod["metadata"], pod["spec"]
        namespace, name = metadata["namespace"], metadata["name"]
        if "deletionTimestamp" in metadata:
            self.kill(namespace, name)
            if metadata.get("finalizers") and pod["status"]["phase"] in ("Pending", "Running"):
                self.set_status(pod, {"phase": "Failed", "conditions": None})
            options = {"gracePeriodSeconds": 0, "preconditions": {"uid": metadata["uid"]}}
            self.api.attempt("DELETE", path_of("pods", namespace, name), options)
            return
        if "nodeName" not in spec or metadata["uid"] in self.started:
            return
        self.started.add(metadata["uid"])
        image = spec["containers"][0]["image"]
        if image.endswith(":broken") or (namespace, name) in self.broken_pods:
            return
        for volume in spec.get("volumes", []):
            if "persistentVolumeClaim" in volume:
                self.on_mount(namespace, volume["persistentVolumeClaim"]["claimName"])
        if self.crashes(pod):
            threading.Thread(target=self.crash, args=(pod,), daemon=True).start()
        elif "alpine/kubectl" in image or "/helm-milvus:" in image:
            threading.Thread(target=self.run, args=(pod,), daemon=True).start()
        elif spec["restartPolicy"] == "Always":
            self.set_ready(pod)
        else:
            task = spec["containers"][0].get("command", [""])[-1]
            if task in ("check", "copy") and (target := self.folder_of(pod, "to")):
                self.run_on_folders(pod, target)
            else:
                self.finish(pod, 0, "", MOVE_RESULTS.get(task, ""))

    def set_ready(self, pod: Json) -> None:
        # The address is from a range kept for documentation. The API server hands it to the stand-in for
        # Milvus, so nothing dials it.
        ready = [{"type": "Ready", "status": "True", "lastTransitionTime": now()}]
        status = {"phase": "Running", "podIP": "192.0.2.1", "conditions": ready}
        self.set_status(pod, status | {"containerStatuses": None})

    def crashes(self, pod: Json) -> bool:
        metadata, image = pod["metadata"], pod["spec"]["containers"][0]["image"]
        return any(
            namespace == metadata["namespace"] and part in metadata["name"] and image.endswith(f":{tag}")
            for namespace, part, tag in list(self.crashing)
        )

    def crash(self, pod: Json) -> None:
        """Restarts it twice a second, until it is gone or the test takes it out of `crashing`."""
        metadata, container = pod["metadata"], pod["spec"]["containers"][0]
        status = {
            "name": container["name"],
            "image": container["image"],
            "state": {"waiting": {"reason": "CrashLoopBackOff"}},
            "lastState": {"terminated": {"exitCode": 134}},
        }
        with contextlib.suppress(OSError):  # the cluster is being taken down
            for count in itertools.count():
                live = self.api.attempt("GET", path_of("pods", metadata["namespace"], metadata["name"]))
                if not live or live["metadata"]["uid"] != metadata["uid"]:
                    return
                if not self.crashes(pod):
                    return self.set_ready(pod)
                unready = [{"type": "Ready", "status": "False"}]
                statuses = [status | {"restartCount": count}]
                self.set_status(
                    pod, {"phase": "Running", "conditions": unready, "containerStatuses": statuses}
                )
                time.sleep(0.5)

    def folder_of(self, pod: Json, volume: str) -> str | None:
        for each in pod["spec"]["volumes"]:
            if each["name"] == volume:
                name = each["persistentVolumeClaim"]["claimName"]
                claim = self.api.attempt("GET", path_of(CLAIMS, pod["metadata"]["namespace"], name))
                found = claim and self.api.attempt("GET", path_of(VOLUMES, name=claim["spec"]["volumeName"]))
                return str(found["spec"]["nfs"]["path"]) if found and "nfs" in found["spec"] else None
        return None

    def run_on_folders(self, pod: Json, target: str) -> None:
        container = pod["spec"]["containers"][0]
        home = self.folder / "pods" / pod["metadata"]["uid"]
        (home / "empty").mkdir(parents=True)
        (home / "result").touch()
        variables = {each["name"]: expand(each.get("value", ""), {}) for each in container["env"]}
        variables |= {"PATH": os.environ["PATH"], "TMPDIR": str(home)}
        command = [expand(word, {}) for word in container["command"]]
        command += [self.folder_of(pod, "from") or str(home / "empty"), target, str(home / "result")]
        code = subprocess.run(command, env=variables, stdout=subprocess.DEVNULL).returncode
        self.finish(pod, code, "", (home / "result").read_text())

    def set_status(self, pod: Json, status: Json) -> None:
        metadata = pod["metadata"]
        path = path_of("pods", metadata["namespace"], metadata["name"])
        patch = {"metadata": {"uid": metadata["uid"]}, "status": status | {"startTime": now()}}
        try:
            self.api.attempt("PATCH", f"{path}/status", patch)
        except ApiError as error:
            if "metadata.uid" not in str(error):  # else a new pod has its name by now
                raise

    def finish(self, pod: Json, code: int, log: str, message: str = "") -> None:
        container = pod["spec"]["containers"][0]
        from_log = (
            code != 0 and not message and container["terminationMessagePolicy"] == "FallbackToLogsOnError"
        )
        state = {"terminated": {"exitCode": code, "message": log[-2048:] if from_log else message}}
        statuses = [{"name": container["name"], "image": container["image"], "state": state}]
        self.set_status(pod, {"phase": "Failed" if code else "Succeeded", "containerStatuses": statuses})

    def run(self, pod: Json) -> None:
        namespace, name = pod["metadata"]["namespace"], pod["metadata"]["name"]
        container = pod["spec"]["containers"][0]
        home = self.folder / "pods" / namespace / name
        home.mkdir(parents=True, exist_ok=True)
        account = path_of("serviceaccounts", namespace, pod["spec"]["serviceAccountName"])
        token = self.api.call("POST", f"{account}/token", {"spec": {}})["status"]["token"]
        config = self.kubeconfig(token, namespace)
        if namespace in self.servers:
            config["clusters"][0]["cluster"]["server"] = self.servers[namespace]
        (home / "kubeconfig").write_text(json.dumps(config))

        variables: dict[str, str] = {}
        for variable in container.get("env", []):
            if "valueFrom" in variable:
                field = variable["valueFrom"]["fieldRef"]["fieldPath"].removeprefix("metadata.")
                variables[variable["name"]] = pod["metadata"][field]
            else:
                variables[variable["name"]] = expand(variable.get("value", ""), variables)
        command = [expand(word, variables) for word in container["command"] + container.get("args", [])]
        programs = PROGRAM.parent if "/helm-milvus:" in container["image"] else self.bin
        variables |= {"PATH": str(programs), "KUBECONFIG": str(home / "kubeconfig")}
        variables |= {"HOME": str(home), "TMPDIR": str(home)} | self.environment
        with (home / "log").open("w") as log:
            process = subprocess.Popen(
                command, env=variables, cwd=home, stdout=log, stderr=log, start_new_session=True
            )
        self.running[namespace, name] = process
        code = process.wait()
        del self.running[namespace, name]
        with contextlib.suppress(OSError):  # the cluster is being taken down
            last_words = home / container["terminationMessagePath"].removeprefix("/tmp/").lstrip("/")
            message = last_words.read_text()[-4096:] if last_words.exists() else ""
            last_words.unlink(missing_ok=True)  # a later pod may have its name
            self.finish(pod, code if code >= 0 else 128 - code, (home / "log").read_text(), message)

    def kill(self, namespace: str, name: str = "", number: int = signal.SIGKILL) -> None:
        """Signals one pod's processes, or with no name those of every pod in the namespace."""
        for key, process in list(self.running.items()):
            if key[0] == namespace and name in ("", key[1]):
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, number)

    def stop(self) -> None:
        self.logs.shutdown()
        for namespace, name in list(self.running):
            self.kill(namespace, name)


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
