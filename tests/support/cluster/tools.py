"""Where scripts/setup puts Helm and Kubernetes, and the environment variables that they run with."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
KUBERNETES = ROOT / ".tools/kubernetes/bin"
GITOPS = ROOT / ".tools/gitops/bin"
KUBECTL = KUBERNETES / "kubectl"
# The plugin under test: this checkout's, unless the variable names another built one.
CHECKOUT = Path(os.environ.get("HELM_MILVUS_CHECKOUT") or ROOT).resolve()
PROGRAM = CHECKOUT / "bin/helm-milvus"
# Helm and kubectl live for a fraction of a second, so collecting garbage and waking threads is wasted work.
# Both also parse kubectl's help texts at every start, which takes 10 ms in English and 1 ms in French,
# because few of them are translated. No locale has this encoding, so other programs go on speaking English.
GO_SETTINGS = {"GOGC": "off", "GOMEMLIMIT": "400MiB", "GOMAXPROCS": "1", "LANG": "fr_FR.none"}
# The servers mostly wait, and with more threads would spend their time on handing requests between them.
GO_SERVER_SETTINGS = {"GOGC": "300", "GOMAXPROCS": "1"}


def helm_program(major: int) -> Path:
    return ROOT / f".tools/helm{major}/bin/helm"
