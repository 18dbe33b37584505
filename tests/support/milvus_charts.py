"""A small stand-in for the Milvus chart, in versions whose defaults change as the real ones do."""

import json
import shutil

import yaml

from support.cluster.tools import ROOT
from support.objects import merged

ON, OFF = {"enabled": True}, {"enabled": False}
BEFORE_STREAMING = {"indexNode": ON, "streaming": OFF, "standalone": {"messageQueue": "rocksmq"}}
PULSAR_V2 = BEFORE_STREAMING | {"pulsar": ON, "pulsarv3": OFF}
SEPARATE = {f"{each}Coordinator": ON for each in ("root", "index", "query", "data")}
VERSIONS = {
    "4.1.11": ("2.3.4", PULSAR_V2 | SEPARATE | {"mixCoordinator": OFF}),
    "4.2.8": ("2.4.9", PULSAR_V2 | {"minio": {"image": {"tag": "RELEASE.2022-03-17T06-34-49Z"}}}),
    "4.2.25": ("2.4.17", BEFORE_STREAMING),
    "4.2.58": ("2.5.16", BEFORE_STREAMING),
    "5.0.19": ("2.6.15", {}),
    "5.0.22": ("2.6.20", {}),
}
# With these, the chart has the real one's workloads, volumes and sizes that the guides show.
AS_IN_THE_GUIDES = {
    "etcd": {"replicaCount": 3, "persistence": {"size": "10Gi", "storageClass": ""}, "pdb": {}},
    "minio": ON | {"replicas": 4, "accessKey": "minioadmin", "persistence": {"size": "500Gi"}},
    "service": {"port": 19530},
    "externalS3": OFF,
    "extraConfigFiles": {},
} | {role: {"replicas": 1} for role in ("proxy", "mixCoordinator", "dataNode", "queryNode", "streamingNode")}


def write_chart(version, folder, more_defaults=None):
    app_version, defaults = VERSIONS[version]
    defaults = merged(defaults, more_defaults or {})
    shutil.copytree(ROOT / "tests/data/milvus-chart", folder)
    for name, patch in {"Chart": {"version": version, "appVersion": app_version}, "values": defaults}.items():
        file = folder / f"{name}.yaml"
        file.write_text(json.dumps(merged(yaml.safe_load(file.read_text()), patch)))
    return folder


def write_umbrella(milvus, folder, **dependency):
    """A chart that has this one as a dependency. Milvus's chart 4.2.8 gives its version 1.4.2."""
    version = yaml.safe_load((milvus / "Chart.yaml").read_text())["version"]
    umbrella = {"apiVersion": "v2", "name": "umbrella", "version": "1." + version.rsplit(".", 1)[0]}
    umbrella["dependencies"] = [{"name": "milvus", "version": version} | dependency]
    shutil.copytree(milvus, folder / "charts/milvus")
    (folder / "Chart.yaml").write_text(json.dumps(umbrella))
    return folder
