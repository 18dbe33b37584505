"""The chart's values, and the commands that the soak runs."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

CHART = Path(__file__).parent / "chart"
UPGRADE, HOOK_UPGRADE, ROLLBACK, HOOK_ROLLBACK = (
    "client upgrade",
    "hook upgrade",
    "client rollback",
    "hook rollback",
)
INSTALL, RESIZE, RECOVER = "install", "resize", "recover"
MOVE = "client upgrade with a move"
RECREATE = "client upgrade with --recreate"
STAGED = "client upgrade with --staged"
PLAIN_UPGRADE, UNDO = "plain Helm upgrade", "move --undo"


@dataclass(frozen=True)
class Values:
    size: int  # in Mi; always below 1024, which the server would write as 1Gi
    image: str
    replicas: int  # 0 leaves them out of the chart
    management: str
    when_deleted: str  # "" leaves the retention policy out of the chart
    when_scaled: str
    storage_class: str = "standard"
    era: int = 0  # each has another selector and images of its own, and every other one another serviceName
    has_named: bool = False  # adds idle StatefulSets that name their namespace
    has_logs: bool = False  # gives each replica a second volume, which moves with the first and never grows
    extras: int = 0  # how many PVCs the chart declares itself
    client_image: str = "app:1"  # a staged upgrade gives it the StatefulSet's new image
    fails: bool = False  # makes Helm fail after it has applied the StatefulSet

    def selector(self) -> dict[str, str]:
        return {"name": "db", "era": f"e{self.era}"} if self.era % 3 else {"app": "db"}

    def policy(self) -> dict[str, str]:
        return {"whenDeleted": self.when_deleted or "Retain", "whenScaled": self.when_scaled or "Retain"}


@dataclass(frozen=True)
class Command:
    kind: str
    wanted: Values
    major: int = 4
    revision: int = 0
    insist: bool = False  # overrides the refusals of a scale-down, and of a count that was scaled by hand
    flags: tuple[str, ...] = ()

    def by_hook(self) -> bool:
        return self.kind in (HOOK_UPGRADE, HOOK_ROLLBACK)

    def applies_chart(self) -> bool:
        return self.kind not in (RESIZE, RECOVER, UNDO)

    def words(self, server_side: bool) -> list[str]:
        values = [f"--set-json={key}={json.dumps(value)}" for key, value in asdict(self.wanted).items()]
        chart = ["r", str(CHART), *values]
        words = {
            INSTALL: ["install", *chart],
            PLAIN_UPGRADE: ["upgrade", *chart],
            UPGRADE: ["milvus", "upgrade", *chart],
            MOVE: ["milvus", "upgrade", *chart, "--move-volumes"],
            RECREATE: ["milvus", "upgrade", *chart, "--recreate"],
            STAGED: ["milvus", "upgrade", *chart, "--staged"],
            HOOK_UPGRADE: ["upgrade", *chart, "--post-renderer=milvus-render"],
            ROLLBACK: ["milvus", "rollback", "r", str(self.revision), "--recreate"],
            HOOK_ROLLBACK: ["rollback", "r", str(self.revision)],
            RESIZE: ["milvus", "resize", "db", "--claim=data", f"--size={self.wanted.size}Mi", "--yes"],
            UNDO: ["milvus", "move", "db", "--undo", "--yes"],
            RECOVER: ["milvus", "recover", "r", "--yes", "--older-than=0s"],
        }[self.kind]
        if self.applies_chart() and self.kind != INSTALL:
            words.append("--history-max=0")
        if self.insist and self.applies_chart() and server_side:
            words.append("--force-conflicts")
        if self.insist and words[0] == "milvus":
            words.append("--skip=claim-deleted")
        return ["helm", *words, "--timeout=150s", *self.flags]
