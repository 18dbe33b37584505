"""Writes the soak's report on a release that lost a PVC or met another violation."""

import json
from datetime import UTC, datetime

from .place import Place


def clock(at: float) -> str:
    """As the audit log tells the time."""
    return datetime.fromtimestamp(at, UTC).strftime("%H:%M:%S.%f")[:-3]


def deletions(place: Place, names: set[str]) -> list[str]:
    """Who deleted these objects of the namespace, according to the audit log."""
    found = []
    for path in sorted(place.cluster.folder.glob("audit*.log")):
        with path.open() as log:
            lines = [line for line in log if place.name in line and '"verb":"delete"' in line]
        for entry in (json.loads(line) for line in lines if line.endswith("}\n")):
            target, options = entry["objectRef"], entry.get("requestObject", {})
            by_stand_in = entry["userAgent"] == "harness"  # the kubelet only ends what another began
            if target.get("name") in names and not by_stand_in and "dryRun" not in options:
                found.append(
                    f"{entry['requestReceivedTimestamp'][11:23]} delete {target['resource']}/{target['name']}"
                    f" by {entry['user']['username']} ({entry['userAgent']}):"
                    f" {entry['responseStatus']['code']}"
                )
    return found


def diagnosis(place: Place, title: str, violations: list[str]) -> str:
    losses = place.judge.losses
    lines = [f"VIOLATION in {title}, namespace {place.name}"]
    lines += [f"  {each}" for each in violations]
    lines += [f"  {each.kind}: {each.name} at {clock(each.at)}, {each.detail}" for each in losses]
    if live := place.stateful_set():
        lines.append(
            f"  The StatefulSet has generation {live['metadata']['generation']}, and {live['status']}"
        )
    lines += ["Steps:", *(f"  {clock(at)} {text}" for at, text in place.log)]
    lines += [
        "Audit log:",
        *(f"  {each}" for each in deletions(place, {"db"} | {each.name for each in losses})),
    ]
    return "\n".join(lines) + "\n"
