"""Where scripts/setup puts the programs."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
KUBERNETES = ROOT / ".tools/kubernetes/bin"
GITOPS = ROOT / ".tools/gitops/bin"
KUBECTL = KUBERNETES / "kubectl"
# The plugin under test: this checkout's, unless the variable names another built one.
CHECKOUT = Path(os.environ.get("HELM_MILVUS_CHECKOUT") or ROOT).resolve()
PROGRAM = CHECKOUT / "bin/helm-milvus"
# Helm and kubectl are short-lived, and would spend a quarter of their time on collecting garbage.
GO_SETTINGS = {"GOGC": "off", "GOMEMLIMIT": "400MiB"}


def helm_program(major: int) -> Path:
    return ROOT / f".tools/helm{major}/bin/helm"
