"""A mutating admission webhook on loopback, for the StatefulSets of one namespace."""

import base64
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

from .api import Json, path_of, wait_for
from .control_plane import Cluster
from .fault_proxy import answer, read_body
from .kubelet import serve

CONFIGURATIONS = "/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations"


@contextmanager
def mutating_webhook(
    cluster: Cluster, namespace: str, operations: list[str], mutate: Callable[[Json], object], probe: Json
) -> Iterator[None]:
    """`mutate` changes a StatefulSet in place. `probe` is one to try until the webhook is in force."""
    calls: list[Json] = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            review = json.loads(read_body(self))
            request = review.pop("request")
            calls.append(request)
            mutate(request["object"])
            patch = json.dumps([{"op": "replace", "path": "/spec", "value": request["object"]["spec"]}])
            verdict = {
                "allowed": True,
                "patchType": "JSONPatch",
                "patch": base64.b64encode(patch.encode()).decode(),
            }
            review["response"] = {"uid": request["uid"]} | verdict
            answer(self, 200, "application/json", json.dumps(review).encode())

        def log_message(self, *_: Json) -> None:
            pass

    server = serve(cluster.folder, Handler)
    rule = {
        "apiGroups": ["apps"],
        "apiVersions": ["v1"],
        "resources": ["statefulsets"],
        "operations": operations,
    }
    webhook = {
        "name": "mutate.helm-milvus.test",
        "clientConfig": {
            "url": f"https://127.0.0.1:{server.server_port}",
            "caBundle": base64.b64encode(cluster.ca.read_bytes()).decode(),
        },
        "rules": [rule],
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": namespace}},
        "sideEffects": "None",
        "admissionReviewVersions": ["v1"],
    }
    cluster.api.call("POST", CONFIGURATIONS, {"metadata": {"name": namespace}, "webhooks": [webhook]})
    try:
        dry_run = path_of("statefulsets", namespace) + "?dryRun=All"
        wait_for(lambda: cluster.api.call("POST", dry_run, probe) and calls, "the webhook")
        yield
    finally:
        cluster.api.call("DELETE", f"{CONFIGURATIONS}/{namespace}")
        server.shutdown()
