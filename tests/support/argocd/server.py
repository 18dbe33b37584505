"""Argo CD's real application controller, repo server and plugin server, with the plugin of examples/argocd.

The controller's metrics listen on every address, so they all run in a network namespace of their own.
"""

import contextlib
import json
import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from support.cluster.api import Json, path_of
from support.cluster.control_plane import ControlPlane
from support.cluster.tools import GITOPS, GO_SERVER_SETTINGS, PROGRAM, ROOT, helm_program
from support.node.sandbox import pump

UNSHARE = "unshare --map-root-user --net --pid --fork --kill-child".split()
API = "/apis/argoproj.io/v1alpha1"


def why_unavailable() -> str | None:
    if subprocess.run([*UNSHARE, "true"], capture_output=True).returncode:
        return "Argo CD needs a network namespace, and this account may not make one"
    return None


def definition_of(kind: str) -> Json:
    plural = kind.lower() + "s"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": "argoproj.io",
        "scope": "Namespaced",
        "names": {"kind": kind, "plural": plural},
        "versions": [{"name": "v1alpha1", "served": True, "storage": True, "schema": schema}],
    }
    return {"metadata": {"name": f"{plural}.argoproj.io"}, "spec": spec}


def install(cluster: ControlPlane) -> None:
    api = cluster.api
    for kind in ("Application", "AppProject"):
        api.call("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition_of(kind))
    api.call("POST", path_of("namespaces"), {"metadata": {"name": "argocd"}})
    labels = {"app.kubernetes.io/part-of": "argocd"}
    api.call("POST", path_of("configmaps", "argocd"), {"metadata": {"name": "argocd-cm", "labels": labels}})
    secret = {
        "metadata": {"name": "argocd-secret", "labels": labels},
        "stringData": {"server.secretkey": "x"},
    }
    api.call("POST", path_of("secrets", "argocd"), secret)
    anything = {
        "sourceRepos": ["*"],
        "sourceNamespaces": ["*"],
        "destinations": [{"server": "*", "namespace": "*"}],
        "clusterResourceWhitelist": [{"group": "*", "kind": "*"}],
    }
    project = {"apiVersion": "argoproj.io/v1alpha1", "kind": "AppProject", "metadata": {"name": "default"}}
    cluster.wait(
        lambda: api.call("POST", f"{API}/namespaces/argocd/appprojects", project | {"spec": anything})
    )


def answer(listener: socket.socket, port: int) -> None:
    with contextlib.suppress(OSError):
        while True:
            inner, outer = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
            for ends in ((inner, outer), (outer, inner)):
                ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                threading.Thread(target=pump, args=ends, daemon=True).start()


@contextlib.contextmanager
def argo_cd(cluster: ControlPlane, cache_interval: str = "100ms") -> Iterator[Path]:
    """Gives the folder with its logs. Its cache of the cluster is updated once per `cache_interval`."""
    install(cluster)
    folder = cluster.folder / "argocd"
    for name in ("plugin", "sockets", "tmp", "ssh", "tls"):
        (folder / name).mkdir(parents=True)
    shutil.copy(ROOT / "examples/argocd/plugin.yaml", folder / "plugin")
    (folder / "kubeconfig").write_text(json.dumps(cluster.kubeconfig(cluster.api.token, "argocd")))
    paths = {
        "HOME": "",
        "TMPDIR": "tmp",
        "KUBECONFIG": "kubeconfig",
        "ARGOCD_PLUGINSOCKFILEPATH": "sockets",
        "ARGOCD_ASK_PASS_SOCK": "ask.sock",
        "ARGOCD_SSH_DATA_PATH": "ssh",
        "ARGOCD_TLS_DATA_PATH": "tls",
    }
    environment = {name: str(folder / path) for name, path in paths.items()} | {
        "PATH": f"{PROGRAM.parent}:{helm_program(3).parent}:/usr/bin:/bin:/usr/sbin:/sbin:{GITOPS}",
        "ARGOCD_FAKE_IN_CLUSTER": "true",
        "ARGOCD_GPG_ENABLED": "false",
        "ARGOCD_SYNC_WAVE_DELAY": "0",
        "ARGOCD_CLUSTER_CACHE_EVENTS_PROCESSING_INTERVAL": cache_interval,
        **GO_SERVER_SETTINGS,
    }
    ours, theirs = socket.socketpair()
    inside = [sys.executable, str(Path(__file__).with_name("inside.py")), str(folder), str(theirs.fileno())]
    with (
        ours,
        subprocess.Popen(
            [*UNSHARE, *inside, str(cluster.api.port)],
            env=environment,
            stdin=subprocess.PIPE,
            pass_fds=[theirs.fileno()],
        ),
    ):
        theirs.close()
        listener = socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0])
        threading.Thread(target=answer, args=(listener, cluster.api.port), daemon=True).start()
        ours.settimeout(300)
        if not ours.recv(5):
            raise RuntimeError("".join(log.read_text()[-1000:] for log in folder.glob("*.log")))
        yield folder
