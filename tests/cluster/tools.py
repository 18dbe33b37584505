"""Where scripts/setup puts the programs."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KUBERNETES = ROOT / ".tools/kubernetes/bin"
KUBECTL = KUBERNETES / "kubectl"
PROGRAM = ROOT / "bin/helm-milvus"


def helm_program(major: int) -> Path:
    return ROOT / f".tools/helm{major}/bin/helm"
