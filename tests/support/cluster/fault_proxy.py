"""A proxy in front of the API server that can break a chosen write, or be down for a while."""

import contextlib
import re
import threading
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler

from .api import Json
from .control_plane import ControlPlane
from .kubelet import serve

REASONS = {403: "Forbidden", 409: "Conflict", 429: "TooManyRequests", 503: "ServiceUnavailable"}


class FaultProxy:
    """Faults: "before" and "after" call `act` around the write, and then hang up; "drop" hangs up after
    the write; "pause" calls `act` after it and goes on; a number answers with that status instead."""

    def __init__(self, cluster: ControlPlane) -> None:
        self.writes: list[str] = []
        self.requests: list[tuple[str, str, Json]] = []
        self.fault: str | int = ""
        self.at: int | str = -1
        self.outage = ("", 0, 0.0)
        self.times = 1
        self.fired = False
        self.act: Callable[[], object] = lambda: None
        self.lock = threading.Lock()
        proxy = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def setup(self) -> None:
                super().setup()
                self.upstream = cluster.api.connect()

            def handle(self) -> None:
                with contextlib.suppress(OSError), contextlib.closing(self.upstream):
                    super().handle()

            def relay(self) -> None:
                proxy.relay(self, self.upstream)

            do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay

            def log_message(self, *_: Json) -> None:
                pass

        self.server = serve(cluster.folder, Handler)
        self.url = f"https://127.0.0.1:{self.server.server_port}"

    def arm(
        self, at: int | str, fault: str | int, act: Callable[[], object] = lambda: None, times: int = 1
    ) -> None:
        """Breaks write number `at` from now, counting from 0, and the `times` - 1 after it. A string
        is a pattern for "METHOD /path", and stands for the first write that matches."""
        self.writes, self.at, self.fault, self.act, self.times, self.fired = [], at, fault, act, times, False

    def fail(self, pattern: str, status: int, seconds: float) -> None:
        """For that long, answers with `status` to all but Helm whose "METHOD /path?query" matches."""
        self.outage = (pattern, status, time.monotonic() + seconds)

    def fault_for(self, request: BaseHTTPRequestHandler, body: bytes) -> str | int:
        with self.lock:
            self.requests.append((request.command, request.path, request.headers))
            dry = "dryRun" in request.path or b'"dryRun"' in body or "accessreviews" in request.path
            if request.headers.get("User-Agent", "").startswith("Helm/"):
                return ""
            line = f"{request.command} {request.path}"
            pattern, status, until = self.outage
            if time.monotonic() < until and re.search(pattern, line):
                return status
            if request.command == "GET" or dry:
                return ""
            path = request.path.split("?")[0]
            resource = (
                path.split("/namespaces/")[1].split("/")[1] if "/namespaces/" in path else path.split("/")[3]
            )
            self.writes.append(f"{request.command} {resource}")
            if isinstance(self.at, str):
                if not re.search(self.at, line):
                    return ""
                self.at = len(self.writes) - 1
            if not (self.at >= 0 and 0 <= len(self.writes) - 1 - self.at < self.times):
                return ""
            self.fired = True
            return self.fault

    def relay(self, request: BaseHTTPRequestHandler, upstream: Json) -> None:
        body = read_body(request)
        fault = self.fault_for(request, body)
        if isinstance(fault, int):
            reason = REASONS.get(fault, "InternalError")
            status = f'{{"kind":"Status","apiVersion":"v1","status":"Failure","code":{fault},'
            status += f'"reason":"{reason}","message":"injected"}}'
            answer(request, fault, "application/json", status.encode())
            return
        if fault != "before":
            hop = ("host", "transfer-encoding", "accept-encoding")
            headers = {key: value for key, value in request.headers.items() if key.lower() not in hop}
            upstream.request(request.command, request.path, body or None, headers)
            response = upstream.getresponse()
            content = response.read()
        if fault:
            self.act()
        if fault in ("before", "after", "drop"):
            request.close_connection = True
        else:
            answer(request, response.status, response.getheader("Content-Type", ""), content)


def read_body(request: BaseHTTPRequestHandler) -> bytes:
    if request.headers.get("Transfer-Encoding") != "chunked":
        return request.rfile.read(int(request.headers.get("Content-Length", 0)))
    body = b""
    while size := int(request.rfile.readline(), 16):
        body += request.rfile.read(size + 2)[:-2]
    request.rfile.readline()
    return body


def answer(request: BaseHTTPRequestHandler, status: int, content_type: str, content: bytes) -> None:
    request.send_response(status)
    request.send_header("Content-Type", content_type)
    request.send_header("Content-Length", str(len(content)))
    if status == 429:
        request.send_header("Retry-After", "1")
    request.end_headers()
    request.wfile.write(content)
