"""The counts that the soak prints, and the kinds of violation that it reports."""

import threading
from collections import Counter, defaultdict

CLAIM_LOST = "claims lost"
CLAIM_TOO_LARGE = "PVCs larger than asked for"
DATA_CHANGED = "volumes changed by a repeated command"
POD_RESTARTED = "pods restarted unasked"
NOT_FINISHED = "commands not finished"
WRONG_RESULT = "wrong results"
WROTE_THEN_REFUSED = "writes before a refusal"
SOAK_FAILED = "errors of the soak itself"
VIOLATIONS = (
    CLAIM_LOST,
    CLAIM_TOO_LARGE,
    DATA_CHANGED,
    POD_RESTARTED,
    NOT_FINISHED,
    WRONG_RESULT,
    WROTE_THEN_REFUSED,
    SOAK_FAILED,
)


class Violation(Exception):
    """Ends a release's steps, since the soak no longer knows what state it is in."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Tally:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)
        self.counts["violations"].update(dict.fromkeys(VIOLATIONS, 0))
        self.reports: list[str] = []

    def count(self, group: str, name: str) -> None:
        with self.lock:
            self.counts[group][name] += 1

    def report(self, text: str) -> None:
        """Prints at once, so that a long run can be stopped at its first violation."""
        with self.lock:
            self.reports.append(text)
            print(text, flush=True)

    def summary(self) -> str:
        lines = []
        for group, counts in sorted(self.counts.items()):
            lines.append(f"{group}: {counts.total()}")
            lines += [f"  {count:6}  {name}" for name, count in sorted(counts.items())]
        return "\n".join(lines)
