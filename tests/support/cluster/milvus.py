"""Stands in for the health and the metrics of Milvus, behind the real API server's proxy to pods.

The API server has this as its HTTP proxy, so it sends here all that it would send to a pod's address. It
refuses to reach a kubelet on loopback, so the nodes have another address, which this leads back there.
"""

import contextlib
import select
import socket
import threading
from collections.abc import Callable
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from .api import Json

NODE_ADDRESS = "192.0.2.2"  # from a range kept for documentation


@dataclass
class Answer:
    collections: int
    loaded: int
    is_healthy: bool = True

    def metrics(self) -> str:
        """One collection is in a database of its own, as each database has its own sample."""
        return (
            "# TYPE milvus_rootcoord_collection_num gauge\n"
            f'milvus_rootcoord_collection_num{{db_name="default"}} {max(self.collections - 1, 0)}\n'
            f'milvus_rootcoord_collection_num{{db_name="other"}} {min(self.collections, 1)}\n'
            f"milvus_querycoord_collection_num {self.loaded}\n"
        )


class MilvusStandIn:
    def __init__(self) -> None:
        # By namespace: what a pod of this name answers. Without an answer, a pod cannot be reached.
        self.answers: dict[str, Callable[[str], Answer | None]] = {}
        answers = self.answers

        class Handler(BaseHTTPRequestHandler):
            def handle(self) -> None:
                with contextlib.suppress(ConnectionError):  # the plugin has given up on a late answer
                    super().handle()

            def do_GET(self) -> None:
                # /api/v1/namespaces/NAMESPACE/pods/POD:PORT/proxy/PATH
                parts = self.headers.get("X-Forwarded-Uri", "").split("/")
                if len(parts) != 9 or parts[4] not in answers or not parts[6].endswith(":9091"):
                    return self.send_error(502)
                answer = answers[parts[4]](parts[6].removesuffix(":9091"))
                if not answer:
                    return self.send_error(502)
                self.send_response(200 if answer.is_healthy or parts[8] == "metrics" else 500)
                self.end_headers()
                self.wfile.write((answer.metrics() if parts[8] == "metrics" else "OK").encode())

            def do_CONNECT(self) -> None:
                host, _, port = self.path.rpartition(":")
                if host != NODE_ADDRESS:
                    return self.send_error(502)
                with (
                    contextlib.suppress(OSError),
                    socket.create_connection(("127.0.0.1", int(port))) as kubelet,
                ):
                    self.send_response(200)
                    self.end_headers()
                    other = {kubelet: self.connection, self.connection: kubelet}
                    while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                        other[ready].sendall(data)

            def log_message(self, *_: Json) -> None:
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self.server.shutdown()
        self.server.server_close()
