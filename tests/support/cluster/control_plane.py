"""Real etcd, kube-apiserver, kube-controller-manager and kube-scheduler, on free loopback ports."""

import json
import random
import secrets
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path

from .api import Api, ApiError, Json, path_of, wait_for
from .kubelet import Kubelet
from .milvus import MilvusStandIn
from .storage_driver import StorageDriver
from .tools import GO_SERVER_SETTINGS, KUBERNETES

SERVER_NAME = "api.helm-milvus.test"
ELLIPTIC_KEY = "ec -pkeyopt ec_paramgen_curve:P-256"
AUDIT_POLICY = {
    "apiVersion": "audit.k8s.io/v1",
    "kind": "Policy",
    "omitStages": ["RequestReceived"],
    "rules": [
        # Of what the controllers do, only this is kept: it tells who removed a pod or a claim.
        {
            "level": "Metadata",
            "users": ["system"],
            "verbs": ["delete"],
            "resources": [{"group": "", "resources": ["pods", "persistentvolumeclaims"]}],
        },
        {"level": "None", "users": ["system"]},
        # A deletion says in its body whether it is a dry run.
        {"level": "Request", "verbs": ["delete"]},
        {"level": "Metadata"},
    ],
}


def free_ports(count: int) -> list[int]:
    """From below the range of outgoing connections, which could take one before its server starts."""

    def is_free(port: int) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) != 0

    return list(islice(filter(is_free, random.sample(range(10000, 32000), 1000)), count))


class ControlPlane:
    ADDRESS = "127.0.0.1"  # where the API server listens

    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.folder = folder
        self.cleanup = cleanup
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self.ca = folder / "ca.crt"
        self.audit_log = folder / "audit.log"
        self.admin_token = secrets.token_hex(16)
        system_token = secrets.token_hex(16)
        (folder / "tokens.csv").write_text(
            f"{self.admin_token},admin,1,system:masters\n{system_token},system,2,system:masters\n"
        )
        (folder / "audit.json").write_text(json.dumps(AUDIT_POLICY))
        self.certificate("ca", "/CN=test-ca")
        names = f"IP:127.0.0.1,IP:{self.ADDRESS},DNS:{SERVER_NAME}"
        # Every run of Helm or kubectl makes new connections, and each costs the server a signature.
        self.certificate("server", "/CN=server", f"subjectAltName={names}", key=ELLIPTIC_KEY)
        command = "openssl ecparam -name prime256v1 -genkey -noout -out tokens.key"
        subprocess.run(command.split(), cwd=folder, check=True)

        port, etcd_port, peer_port = free_ports(3)
        self.url = f"https://127.0.0.1:{port}"
        self.api = Api(port, self.ca, system_token)
        own_port = self.expose(port)
        self.start_api_server(own_port, etcd_port, peer_port)
        self.start_controllers(system_token, own_port)
        self.wait(lambda: self.api.call("GET", path_of("clusterroles", name="edit"))["rules"])

    def expose(self, port: int) -> int:
        """The port that the API server must listen on, to be reached at this one."""
        return port

    def certificate(self, name: str, subject: str, *extensions: str, key: str = "rsa:2048") -> None:
        """Writes NAME.crt and NAME.key, signed by the cluster's CA unless the name ends in "ca"."""
        command = f"openssl req -x509 -nodes -days 2 -newkey {key}".split()
        command += ["-subj", subject, "-keyout", f"{name}.key", "-out", f"{name}.crt"]
        if name.endswith("ca"):
            extensions += ("keyUsage=critical,keyCertSign",)
        else:
            command += ["-CA", "ca.crt", "-CAkey", "ca.key"]
            extensions += ("basicConstraints=CA:FALSE",)
        command += [word for extension in extensions for word in ("-addext", extension)]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)

    def kubeconfig(self, token: str, namespace: str = "default") -> Json:
        cluster = {"server": self.url, "certificate-authority": str(self.ca)}
        context = {"cluster": "test", "user": "test", "namespace": namespace}
        return {
            "apiVersion": "v1",
            "kind": "Config",
            "current-context": "test",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": token}}],
            "contexts": [{"name": "test", "context": context}],
        }

    def launcher(self) -> list[str]:
        """Goes before each program, and ends it even if we are killed too hard to clean up."""
        return ["setpriv", "--pdeathsig", "KILL"]

    def environment(self) -> dict[str, str]:
        """What each program gets besides."""
        return {}

    def start(self, program: str, flags: str, folder: Path = KUBERNETES) -> None:
        command = [*self.launcher(), str(folder / program), *flags.split()]
        with (self.folder / f"{program}.log").open("w") as log:
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                env={"PATH": "/usr/bin:/bin", **GO_SERVER_SETTINGS, **self.environment()},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes[program] = process
        self.cleanup.callback(process.wait)
        self.cleanup.callback(process.kill)

    def wait(self, condition: Json) -> None:
        def ready() -> bool:
            for program, process in self.processes.items():
                if process.poll() is not None:
                    log = (self.folder / f"{program}.log").read_text()
                    raise RuntimeError(f"{program} has stopped:\n{log[-2000:]}")
            try:
                return bool(condition())
            except (OSError, ApiError):
                return False

        wait_for(ready, "the control plane", 180)

    def start_api_server(self, port: int, etcd_port: int, peer_port: int) -> None:
        etcd, peer = f"http://127.0.0.1:{etcd_port}", f"http://127.0.0.1:{peer_port}"
        self.start(
            "etcd",
            f"""--data-dir etcd --unsafe-no-fsync --listen-client-urls {etcd} --advertise-client-urls {etcd}
            --listen-peer-urls {peer} --initial-advertise-peer-urls {peer}
            --initial-cluster default={peer}""",
        )
        # With aggregator routing, a webhook with no endpoints fails at once instead of dialling a cluster IP.
        self.start(
            "kube-apiserver",
            f"""--etcd-servers {etcd} --bind-address {self.ADDRESS} --advertise-address {self.ADDRESS}
            --secure-port {port}
            --endpoint-reconciler-type none --enable-aggregator-routing --authorization-mode RBAC
            --token-auth-file tokens.csv --client-ca-file ca.crt --cert-dir .
            --tls-cert-file server.crt --tls-private-key-file server.key
            --service-account-key-file tokens.key --service-account-signing-key-file tokens.key
            --service-account-issuer https://{SERVER_NAME} --service-cluster-ip-range 10.96.0.0/16
            --kubelet-preferred-address-types InternalIP --allow-privileged
            --enable-priority-and-fairness=false
            --audit-policy-file audit.json --audit-log-path audit.log --audit-log-maxbackup 1""",
        )
        self.wait(lambda: self.api.call("GET", "/readyz"))

    def start_controllers(self, token: str, port: int) -> None:
        config = self.kubeconfig(token)
        config["clusters"][0]["cluster"]["server"] = f"https://{self.ADDRESS}:{port}"
        (self.folder / "system.json").write_text(json.dumps(config))
        common = """--kubeconfig system.json --leader-elect=false --secure-port 0
            --kube-api-qps 500 --kube-api-burst 500"""
        # The scheduler can miss that a pod's claim has been bound, and would look again only after 5 minutes.
        self.start("kube-scheduler", f"{common} --pod-max-in-unschedulable-pods-duration 5s")
        # A move waits twice for the PV controller's next periodic sync, for every volume.
        self.start(
            "kube-controller-manager",
            f"""{common} --controllers *,-node-lifecycle-controller --root-ca-file ca.crt
            --service-account-private-key-file tokens.key --pvclaimbinder-sync-period 500ms
            --flex-volume-plugin-dir flex""",
        )


class Cluster(ControlPlane):
    """With stand-ins for the kubelet, the storage driver and Milvus."""

    def __init__(self, folder: Path, cleanup: ExitStack) -> None:
        self.milvus = MilvusStandIn()
        cleanup.callback(self.milvus.stop)
        super().__init__(folder, cleanup)
        self.storage = StorageDriver(self.api)
        self.kubelet = Kubelet(self.api, folder, self.kubeconfig, self.storage.finish_offline)
        cleanup.callback(self.kubelet.stop)

    def environment(self) -> dict[str, str]:
        return {"HTTP_PROXY": self.milvus.url, "HTTPS_PROXY": self.milvus.url}


@contextmanager
def throwaway_cluster() -> Iterator[Cluster]:
    with ExitStack() as cleanup:
        folder = Path(tempfile.mkdtemp(prefix="helm-milvus-cluster-"))
        cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
        yield Cluster(folder, cleanup)


class SharedCluster:
    """A cluster that tests use one after another, and that is replaced when they have filled it.

    The controllers go on working on all that earlier tests have left. A new cluster costs less than deleting
    their namespaces would.
    """

    MOST_NAMESPACES = 50

    def __init__(self, cleanup: ExitStack) -> None:
        self.cleanup = cleanup
        self.cluster: Cluster | None = None

    def current(self) -> Cluster:
        if (
            self.cluster
            and len(self.cluster.api.call("GET", path_of("namespaces"))["items"]) < self.MOST_NAMESPACES
        ):
            return self.cluster
        return self.fresh()

    def fresh(self) -> Cluster:
        self.cluster = None
        self.cleanup.close()
        self.cluster = self.cleanup.enter_context(throwaway_cluster())
        return self.cluster
