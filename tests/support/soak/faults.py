"""The faults that the soak injects into one command, and the proxy that injects them."""

import contextlib
import http.client
import random
import re
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler

from support.cluster.api import Json
from support.cluster.control_plane import Cluster
from support.cluster.fault_proxy import FaultProxy

KILL, LOST_ANSWER, SCALE, EVICT = "kill", "lost answer", "scale", "evict"
MARKER = "marker"  # the ConfigMap that tells which revisions have been searched for an unsafe hook
# A stalled controller does nothing. A slow one is like a real cluster's, which may make 20 requests a second.
STALLED, SLOW = "stalled controller", "slow controller"
KINDS = {KILL: 5, "429": 2, "503": 2, LOST_ANSWER: 2, STALLED: 1.5, SLOW: 4, SCALE: 1.5, EVICT: 1}
# Requests at which a fault may strike, each with how many of them a command makes and with its weight. Faults
# at any write would mostly meet the patches of claims, and miss the few writes that replace the StatefulSet.
OURS = "(client|hook)"
TARGETS = [
    (f"{OURS} PATCH persistentvolumeclaims", 3, 1),
    (f"{OURS} (POST|PUT|PATCH|DELETE) configmaps", 4, 3),
    (f"{OURS} (PUT|PATCH) statefulsets", 2, 2),
    (f"{OURS} DELETE statefulsets", 1, 4),
    (f"{OURS} POST statefulsets", 1, 2),
    (f"{OURS} GET .*", 20, 2),
    ("helm (POST|PUT|PATCH) (secrets|statefulsets)", 3, 1),
    ("", 1, 2),
]
MOVE_TARGETS = [
    ("client (POST|PATCH|DELETE) persistentvolumeclaims", 16, 6),
    ("client (POST|PATCH|DELETE) pods", 14, 4),
    ("client PATCH other", 12, 4),  # a PersistentVolume
    ("client PATCH configmaps", 14, 4),
]
RECREATE_TARGETS = [
    ("client PATCH (pods|controllerrevisions)", 8, 4),
    ("client POST pods", 8, 4),  # an eviction
    ("client PATCH statefulsets", 8, 4),
]
STAGED_TARGETS = [
    ("client (POST|PATCH|DELETE) configmaps", 6, 5),
    ("client PATCH (statefulsets|deployments|other)", 8, 8),
]


@dataclass
class Fault:
    kind: str
    request: str  # a pattern for "WHO METHOD RESOURCE"; without one, the fault comes at `moment`
    skip: int  # how many such requests pass first
    moment: float
    before: bool  # whether the server has yet to see the request
    seconds: float
    helm_too: bool  # whether an outage meets Helm's own requests, and a kill for the hook meets Helm instead
    dice: random.Random

    def __str__(self) -> str:
        place = f"{'before' if self.before else 'after'} {self.request}" if self.request else "by the clock"
        length = f" for {self.seconds:.1f} s" if self.kind in ("429", "503", STALLED, SLOW) else ""
        return f"{self.kind}{length} {place}"


def random_faults(dice: random.Random, own_targets: Sequence[tuple[str, int, int]] = ()) -> list[Fault]:
    faults = []
    for kind in dice.choices(list(KINDS), list(KINDS.values()), k=dice.choice([0, 1, 1, 2, 2, 3, 3, 4])):
        targets = [*own_targets, *(TARGETS[:-1] if kind == LOST_ANSWER else TARGETS)]
        request, count, _ = dice.choices(targets, [weight for _, _, weight in targets])[0]
        fault = Fault(
            kind,
            request,
            skip=dice.randrange(count),
            moment=dice.uniform(0, dice.choice([1, 4])),
            before=kind != LOST_ANSWER and dice.random() < 0.4,
            seconds=dice.uniform(3, 6) if kind == SLOW else dice.uniform(0.3, 3),
            helm_too=dice.random() < 0.2,
            dice=random.Random(dice.random()),
        )
        faults.append(fault)
    return faults


class Controllers:
    """Holds up kube-controller-manager, and with it the garbage collector, for every release at once."""

    def __init__(self, cluster: Cluster) -> None:
        self.process = cluster.processes["kube-controller-manager"]
        self.held = threading.Lock()

    def slow_down(self, seconds: float, pause: float) -> bool:
        """Lets them run for only a moment after each pause. False if they are being held up already."""
        if not self.held.acquire(blocking=False):
            return False
        threading.Thread(target=self.hold, args=(time.monotonic() + seconds, pause)).start()
        return True

    def hold(self, until: float, pause: float) -> None:
        while (left := until - time.monotonic()) > 0:
            self.process.send_signal(signal.SIGSTOP)
            time.sleep(min(pause, left))
            self.process.send_signal(signal.SIGCONT)
            time.sleep(0.004)
        self.held.release()


def sender_of(request: BaseHTTPRequestHandler) -> str:
    agent = request.headers.get("User-Agent", "")
    return "client" if agent.startswith("helm-milvus") else "hook" if agent.startswith("kubectl") else "helm"


def resource_of(path: str) -> str:
    if "/configmaps/helm-milvus.checked." in path:
        return MARKER
    match = re.search(r"/namespaces/[^/?]+/([a-z]+)", path)
    return match[1] if match else "other"


class StormProxy(FaultProxy):
    """Sets off several faults in one command, on reads as well as writes. It handles outages and lost answers
    itself, and hands each other fault to `strike`, with the sender of the request that set it off."""

    def __init__(self, cluster: Cluster, on_fired: Callable[[str, Fault], None]) -> None:
        super().__init__(cluster)
        self.on_fired = on_fired
        self.strike: Callable[[Fault, str], None] = lambda _fault, _sender: None
        self.striking = threading.Lock()
        self.waiting: list[Fault] = []
        self.window: Fault | None = None
        self.window_ends = 0.0
        self.window_met = False
        self.thread = threading.local()
        self.act = lambda: self.set_off(self.thread.afterwards, self.thread.sender)

    @contextlib.contextmanager
    def armed(self, faults: list[Fault], strike: Callable[[Fault, str], None]) -> Iterator[None]:
        self.writes, self.waiting, self.strike = [], [each for each in faults if each.request], strike
        timers = [threading.Timer(f.moment, self.set_off, ([f], "")) for f in faults if not f.request]
        for timer in timers:
            timer.start()
        try:
            yield
        finally:
            for timer in timers:
                timer.cancel()
                timer.join()
            with self.striking, self.lock:
                self.waiting, self.window, self.strike = [], None, lambda _fault, _sender: None

    def set_off(self, faults: list[Fault], sender: str) -> None:
        for fault in faults:
            with self.striking:
                if fault.kind in ("429", "503"):
                    self.window_ends, self.window_met = time.monotonic() + fault.seconds, False
                    self.window = fault
                elif fault.kind == LOST_ANSWER:
                    self.on_fired(LOST_ANSWER, fault)
                else:
                    self.strike(fault, sender)

    def due(self, label: str) -> list[Fault]:
        with self.lock:
            met = [each for each in self.waiting if re.fullmatch(each.request, label)]
            for each in met:
                each.skip -= 1
            self.waiting = [each for each in self.waiting if each.skip >= 0]
            return [each for each in met if each.skip < 0]

    def refusal_for(self, sender: str) -> int:
        outage = self.window
        if not outage or time.monotonic() > self.window_ends or (sender == "helm" and not outage.helm_too):
            return 0
        if not self.window_met:
            self.window_met = True
            self.on_fired(outage.kind, outage)
        return int(outage.kind)

    def fault_for(self, request: BaseHTTPRequestHandler, body: bytes) -> str | int:
        sender = sender_of(request)
        if status := self.refusal_for(sender):
            return status
        dry = "dryRun" in request.path or (request.command == "DELETE" and b'"dryRun"' in body)
        method = "GET" if dry or "accessreviews" in request.path else request.command
        label = f"{sender} {method} {resource_of(request.path)}"
        if re.fullmatch("helm (POST|PATCH) configmaps", label):  # see chart/templates/failure.yaml
            return 403
        due = self.due(label)
        before, afterwards = [each for each in due if each.before], [each for each in due if not each.before]
        self.set_off(before, sender)
        if status := self.refusal_for(sender):
            return status
        self.thread.afterwards, self.thread.sender = [], sender
        if any(each.kind == KILL for each in before):
            return "before"
        if method != "GET" and sender != "helm":
            self.writes.append(label)
        self.thread.afterwards = afterwards
        return "drop" if any(each.kind in (KILL, LOST_ANSWER) for each in afterwards) else "pause"

    def relay(self, request: BaseHTTPRequestHandler, upstream: Json) -> None:
        if not re.search(r"[?&](watch|follow)=(true|1)", request.path):
            return super().relay(request, upstream)
        headers = {k: v for k, v in request.headers.items() if k.lower() not in ("host", "accept-encoding")}
        upstream.request("GET", request.path, None, headers)
        response = upstream.getresponse()
        request.send_response(response.status)
        request.send_header("Content-Type", response.getheader("Content-Type", ""))
        request.send_header("Connection", "close")
        request.end_headers()
        with contextlib.suppress(http.client.IncompleteRead):  # the cluster is being taken down
            while chunk := response.read1():
                request.wfile.write(chunk)
