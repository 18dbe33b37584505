"""Upgrades of the real Milvus chart. They take long, and run only if MILVUS_HELM names a git clone of
github.com/zilliztech/milvus-helm. No Milvus process runs: this tests what Helm and the cluster do."""

import itertools
import json
import subprocess

import pytest

from support.chart_repository import repository_of
from support.cluster.api import path_of, wait_for
from support.milvus_charts import write_umbrella
from support.milvus_release import (
    STANDALONE,
    await_running,
    follow,
    install,
    milvus_deployments,
    preflight,
    route_of,
    sets,
    settings,
)
from support.real_charts import MILVUS_HELM, NEEDS_MILVUS_HELM, recorded_upgrades
from support.recreating import await_finished
from support.space import found, report_of, said
from support.staging import stages_in, writes_to_deployments

CASES = recorded_upgrades("upgrades.json") if MILVUS_HELM else []
pytestmark = pytest.mark.skipif(not MILVUS_HELM, reason=NEEDS_MILVUS_HELM)


def git(*arguments):
    return subprocess.run(["git", "-C", MILVUS_HELM, *arguments], check=True, capture_output=True).stdout


def chart_versions():
    tags = git("tag", "--list", "milvus-[45].*").decode().split() if CASES else []
    versions = sorted(tuple(map(int, tag.removeprefix("milvus-").split("."))) for tag in tags)
    return ["milvus-{}.{}.{}".format(*each) for each in versions if (4, 2, 30) <= each <= (5, 0, 19)]


@pytest.fixture
def space(space):
    yield space
    space.api.call("DELETE", path_of("namespaces", name=space.name))


def arguments(real_chart, case, side):
    return ["r", real_chart(case[side]), *(f"--set={each}" for each in case[f"{side}_set"])]


def prepare(space, real_chart, case, user):
    """Installs the old side, and takes the case's steps."""
    steps = case.get("steps", "")
    installer = space.helm3 if "Installed with Helm 3" in steps else user
    waits = ["--wait", "--timeout=3s"] if "--wait --timeout" in steps else []
    fails = "First install" in steps
    installer.run("helm", "install", *arguments(real_chart, case, "from"), *waits, code=int(fails))
    if not waits:
        space.settle()
        for name in space.sizes():
            space.wait_bound(name)
    if "--cascade=orphan" in steps:
        space.orphan("r-etcd")
    if "patch pvc" in steps:
        space.kubectl(
            "patch", "pvc", "r-milvus", "-p", '{"spec":{"resources":{"requests":{"storage":"80Gi"}}}}'
        )
        wait_for(
            lambda: (
                space.get("persistentvolumeclaims", "r-milvus")["status"]["capacity"]["storage"] == "80Gi"
            ),
            "growth",
        )
    if "kubectl scale" in steps:
        space.kubectl("scale", "deploy", "r-milvus-querynode", "--replicas=3")
    if "helm uninstall" in steps:
        user.run("helm", "uninstall", "r", "--wait")
    if "SIGKILL" in steps:
        run = user.start(
            "helm", "upgrade", *arguments(real_chart, case, "to"), "--wait", "--set=image.all.tag=broken"
        )
        wait_for(lambda: space.get("secrets", "sh.helm.release.v1.r.v2"), "the pending revision")
        run.kill()
        run.communicate()


# Helm 3 has no server-side apply, so there a hand-scaled Deployment is simply scaled back.
ON_THE_OTHER_HELM = {"hand-scaled-querynode-h4": "safe"}

NO_VALUES_MEND = {"killed-helm", "reuse-values-4.2.58-5.0.19", "failed-install-bad-class"}


def assert_mended(space, user, command):
    print("mended by", command[-1])
    claims, stateful_sets, before = (
        space.uids("persistentvolumeclaims"),
        space.uids("statefulsets"),
        settings(space),
    )
    user.run("helm", "milvus", "preflight", *command)
    user.run("helm", "upgrade", *command)
    assert (space.uids("persistentvolumeclaims"), space.uids("statefulsets")) == (claims, stateful_sets)
    assert settings(space) == before


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_verdict(space, real_chart, case, major):
    user = space.user(major)
    prepare(space, real_chart, case, user)
    command = [*arguments(real_chart, case, "to"), *case["flags"]]
    result = user.run("helm", "milvus", "preflight", *command, "-o", "json", code=None)
    report = report_of(result)
    print(
        *(f"{each['severity']} {each['check']}: {each['message']}" for each in report["findings"]), sep="\n"
    )
    expected = (
        case["expected"] if major == case["helm"] else ON_THE_OTHER_HELM.get(case["id"], case["expected"])
    )
    assert report["verdict"] == expected.removesuffix("-with-warning"), said(result)
    assert found(report, "warning") or not expected.endswith("warning"), said(result)
    if not case["from_set"]:
        assert "values-dropped" not in found(report, "warning")
    if report["set"]:
        assert_mended(space, user, [*command, "--set", report["set"]])
    assert bool(report["set"]) == (expected == "blocked" and case["id"] not in NO_VALUES_MEND), said(result)
    if expected != "needs-plugin":
        return

    claims = space.uids("persistentvolumeclaims")
    user.run("helm", "milvus", "upgrade", *command)
    assert space.status() == "deployed"
    assert claims.items() <= space.uids("persistentvolumeclaims").items()
    for row in report["plan"]:
        for name in row["claims"]:
            assert space.get("persistentvolumeclaims", name)["status"]["capacity"]["storage"] == row["to"]
    asked = {each.split("=")[1] for each in case["to_set"] if ".size=" in each}
    assert asked <= set(space.sizes().values())


@pytest.fixture(scope="session")
def repository(real_chart, tmp_path_factory):
    folder = tmp_path_factory.mktemp("repository")
    charts = [
        real_chart(f"milvus-{each}") for each in ("4.1.11", "4.1.36", "4.2.8", "4.2.25", "4.2.58", "5.0.19")
    ]
    charts += [
        write_umbrella(real_chart(f"milvus-{each}"), folder / each, alias="db")
        for each in ("4.2.8", "5.0.19")
    ]
    with repository_of(charts, folder / "served") as url:
        yield url


ROUTES = {
    "2.3-cluster": ("milvus", "4.1.11", []),
    "2.4-cluster": ("milvus", "4.1.36", ["rootCoordinator.enabled=true", "queryNode.replicas=2"]),
    "kafka": ("milvus", "4.2.8", ["pulsar.enabled=false", "kafka.enabled=true"]),
    "rocksmq": ("milvus", "4.2.8", [*STANDALONE, "pulsar.enabled=false", "minio.bucketName=mine"]),
    "umbrella": ("umbrella", "1.4.2", ["db.minio.mode=standalone"]),
}


@pytest.mark.parametrize("start", ROUTES)
def test_a_route_runs_as_it_is_printed(space, repository, major, start):
    name, version, values = ROUTES[start]
    user = space.user(major)
    user.run("helm", "repo", "add", "here", repository)
    user.run("helm", "install", "r", f"here/{name}", "--version", version, *sets(*values))
    await_running(space)
    route = route_of(user, "r", f"here/{name}", "--to=3.0")
    print(json.dumps(route["steps"], indent=1))
    assert [each["milvusVersion"] for each in route["steps"]] == ["2.5.27", "2.6.24", "3.0.2"]
    follow(space, user, route)
    minio = (space.all("statefulsets") | space.all("deployments"))["r-minio"]
    assert minio["spec"]["template"]["spec"]["containers"][0]["image"].startswith("quay.io/minio/minio:")
    cluster = {"mixcoord", "streamingnode", "querynode", "datanode", "proxy"}
    assert set(milvus_deployments(space)) == ({"standalone"} if start == "rocksmq" else cluster)
    assert route_of(user, "r", f"here/{name}")["steps"] == []


def test_the_queues_of_3_0(space, real_chart):
    user, command = space.helm4, ["r", real_chart("milvus-5.0.19"), "--reset-then-reuse-values"]
    service = ["pulsarv3.enabled=false", "woodpecker.enabled=true", "streaming.woodpecker.embedded=false"]
    assert found(preflight(user, command[1], *sets(*service))) == {"milvus-queue-support"}
    install(space, user, command[1], "image.all.tag=v3.0.0", "minio.mode=standalone")
    claims = space.uids("persistentvolumeclaims")

    switch = sets("pulsarv3.enabled=false", "woodpecker.enabled=true")
    (blocker,) = (
        each for each in preflight(user, *command[1:], *switch)["findings"] if each["severity"] == "blocker"
    )
    skip = "--skip=" + blocker["remedy"].rsplit("--skip ", 1)[1].removesuffix(".")
    user.run("helm", "milvus", "upgrade", *command, *switch, skip, "--wait")
    assert (settings(space)["queue"], space.uids("persistentvolumeclaims")) == ("woodpecker", claims)
    assert preflight(user, *command[1:], "--set=log.level=debug")["verdict"] == "safe"


def test_a_reinstall_that_forgets_its_values(space, real_chart):
    user, command = space.helm4, ["r", real_chart("milvus-5.0.19")]
    user.run(
        "helm",
        "milvus",
        "upgrade",
        "--install",
        *command,
        *sets(*STANDALONE, "pulsarv3.enabled=false"),
        "--wait",
    )
    before = settings(space)
    user.run("helm", "uninstall", "r", "--wait")
    report = report_of(user.run("helm", "milvus", "preflight", *command, "-o", "json", code=2))
    assert found(report) == {"milvus-mode-change", "data-detached"}
    user.run(
        "helm",
        "milvus",
        "upgrade",
        "--install",
        *command,
        "--set",
        report["set"],
        "--set=etcd.replicaCount=1",
    )
    assert (set(space.sizes()), settings(space)) == ({"data-r-etcd-0", "r-milvus", "r-minio"}, before)


def test_inside_an_umbrella_with_external_services_and_a_mirrored_image(space, real_chart, tmp_path):
    write_umbrella(real_chart("milvus-5.0.19"), tmp_path / "umbrella")
    values = {each: {"enabled": False} for each in ("etcd", "minio", "pulsarv3")} | {
        "image": {"all": {"repository": "mirror.example.com:5000/search/db"}},
        "externalEtcd": {"enabled": True, "endpoints": ["etcd.example.com:2379"]},
        "externalS3": {"enabled": True, "host": "s3.example.com", "port": 443, "bucketName": "a"},
        "externalKafka": {"enabled": True, "brokerList": "kafka.example.com:9092"},
    }
    command = ["r", tmp_path / "umbrella", "-f", space.file({"milvus": values})]
    space.helm4.run("helm", "install", *command)
    for change, expected in {
        "log.level=debug": set(),
        "externalS3.bucketName=b": {"milvus-data-location"},
        "externalKafka.brokerList=other.example.com:9092": {"milvus-queue-switch"},
        "image.all.tag=v2.5.16": {"milvus-version-path"},
    }.items():
        result = space.helm4.run(
            "helm", "milvus", "preflight", *command, f"--set=milvus.{change}", "-o", "json", code=None
        )
        report = report_of(result)
        assert (found(report), found(report, "warning"), report["notChecked"]) == (expected, set(), [])


@pytest.mark.parametrize(("old", "new"), list(itertools.pairwise(chart_versions())))
def test_neighbouring_versions(space, real_chart, old, new):
    space.helm3.run("helm", "install", "r", real_chart(old))
    space.settle()
    report = report_of(
        space.helm3.run("helm", "milvus", "preflight", "r", real_chart(new), "-o", "json", code=None)
    )
    print(
        *(f"{each['severity']} {each['check']}: {each['message']}" for each in report["findings"]), sep="\n"
    )
    assert not found(report)


def test_the_components_roll_in_the_order_of_the_operator(space, real_chart, major):
    def upgrade(tag, version, *flags):
        """Returns the plan's stages, and from the audit log the writes to Milvus's Deployments."""
        mark, values = space.audit_mark(), sets(f"image.all.tag=v{version}")
        text = said(user.run("helm", "milvus", "upgrade", "r", real_chart(tag), *values, "--wait", *flags))
        await_finished(space)
        writes = writes_to_deployments(space, mark)
        return stages_in(text), [f"{what} {name.removeprefix('r-milvus-')}" for what, name in writes]

    def resumes(*roles):
        return [f"resumes {role}" for role in roles]

    user = space.user(major)
    install(space, user, real_chart("milvus-4.2.58"), "image.all.tag=v2.4.23")
    claims = space.uids("persistentvolumeclaims")
    _, writes = upgrade("milvus-4.2.58", "2.5.27")
    assert writes == resumes("indexnode", "mixcoord", "querynode", "datanode", "proxy")

    stages, writes = upgrade("milvus-5.0.19", "2.6.15")
    assert "r-etcd" in stages[0]
    order = resumes("mixcoord", "querynode", "datanode", "proxy")
    assert writes == ["Helm creates streamingnode", *order, "deletes indexnode"]

    order = resumes("mixcoord", "streamingnode", "querynode", "datanode", "proxy")
    assert upgrade("milvus-5.0.19", "2.6.16", "--staged")[1] == order
    assert upgrade("milvus-5.0.19", "2.6.15", "--staged")[1] == order[::-1]
    assert space.uids("persistentvolumeclaims") == claims
