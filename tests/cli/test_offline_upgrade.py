"""preflight --offline RELEASE CHART renders both sides of a Helm upgrade itself."""

import json
import select
import shutil
import socket

import pytest

from support.chart_repository import repository_of
from support.cluster.tools import PROGRAM
from support.commands import offline_user
from support.milvus_release import STANDALONE, sets
from support.objects import config_map, sts
from support.public_charts import export_folder
from support.real_charts import MILVUS_HELM, NEEDS_MILVUS_HELM
from support.space import found, report_of, said

DATABASE = """
apiVersion: v1
kind: Secret
metadata: {name: db}
stringData: {password: {{ $password | quote }}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}, annotations: {checksum: {{ sha256sum $password | quote }}}}
    spec:
      containers:
      - name: db
        image: postgres:16.4
        volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
        env: [{name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: password}}}]
  volumeClaimTemplates:
  - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
"""
RANDOM_PASSWORD = "{{ $password := randAlphaNum 20 }}"
KEEP_PASSWORD = """
{{ with lookup "v1" "Secret" .Release.Namespace "db" }}{{ $password = b64dec .data.password }}{{ end }}
"""
REQUIRE_PASSWORD = """
{{ if and .Release.IsUpgrade (not (lookup "v1" "Secret" .Release.Namespace "db")) }}{{ fail "none" }}{{ end }}
"""
JOB = """
---
apiVersion: batch/v1
kind: Job
metadata: %s
spec: {template: {spec: {restartPolicy: Never, containers: [{name: a, image: "app:{{ .Values.tag }}"}]}}}
"""


@pytest.fixture
def user(tmp_path, major):
    return offline_user(tmp_path / "home", major)


def write_chart(folder, template, values=None, version="1.0.0"):
    (folder / "templates").mkdir(parents=True)
    (folder / "Chart.yaml").write_text(
        json.dumps({"apiVersion": "v2", "name": folder.name, "version": version})
    )
    (folder / "values.yaml").write_text(json.dumps(values or {}))
    (folder / "templates/all.yaml").write_text(template)
    return folder


def previous_values(user, values, name="old.yaml"):
    (user.home / name).write_text(json.dumps(values))
    return f"--previous-values={name}"


def preflight(user, chart, *flags, code=None, **more):
    return user.run("helm", "milvus", "preflight", "--offline", "r", chart, *flags, code=code, **more)


def report(user, chart, *flags, **more):
    return report_of(preflight(user, chart, *flags, "-o", "json", **more))


def test_the_verdicts_and_exit_codes_are_those_of_an_upgrade(user, charts):
    chart, old = charts["5.0.19"], previous_values(user, {"minio": {"bucketName": "mine"}})
    same = report(user, chart, old, "-f", "old.yaml", "-n", "vectors")
    assert (same["verdict"], same["findings"], same["restarts"]) == ("safe", [], [])
    assert (same["release"], same["namespace"], same["cluster"]) == ("r", "vectors", "")
    assert {"release-pending", "server-refused"} <= {each["check"] for each in same["notChecked"]}

    grown = preflight(user, chart, old, "-f", "old.yaml", "--set", "etcd.persistence.size=2Gi", code=3).stdout
    assert "Use helm milvus upgrade" in grown and "revision" not in grown

    moved = report(user, chart, old, "--set=minio.bucketName=typo")
    assert (found(moved), moved["set"]) == ({"milvus-data-location"}, "minio.bucketName=mine")
    mistyped = report(user, chart, old, "-f", "old.yaml", "--set=etcd.persistence.sise=2Gi")
    assert found(mistyped, "warning") == {"value-unknown"}


def test_versions_come_from_one_repository_or_from_another_place(user, charts, tmp_path):
    with repository_of(charts.values(), tmp_path / "served") as url:
        flags = ["--repo", url, "--version", "4.2.58"]
        archive = tmp_path / "served/milvus-4.2.8.tgz"
        for old in (
            ["--previous-version", "4.2.8"],
            ["--previous-chart", charts["4.2.8"]],
            ["--previous-chart", archive],
            ["--previous-chart", f"{url}/{archive.name}"],
        ):
            changed = report(user, "milvus", *flags, *old)
            assert all(each in str(changed["versions"]) for each in ("4.2.8", "4.2.58", "2.4.9", "2.5.16"))
            assert "pulsar.enabled=true" in changed["set"]
        assert not report(user, "milvus", *flags, previous_values(user, {}))["versions"]
        assert (
            "previous chart" in preflight(user, "milvus", *flags, "--previous-version=9.9.9", code=1).stderr
        )
        preflight(user, "milvus", "--repo", url, "--version=9.9.9", "--previous-version=4.2.8", code=1)


def test_values_are_reused_as_helm_reuses_them(user, tmp_path):
    template = "{{ if .Values.show }}{{ fail (toJson (list .Values.a .Values.b .Values.c)) }}{{ end }}"
    old = write_chart(tmp_path / "old", json.dumps(config_map()), {"a": 1, "b": 1, "c": [1]})
    new = write_chart(tmp_path / "new", template, {"a": 2, "b": 2, "c": [2], "show": True})
    first, second = previous_values(user, {"b": 0, "c": [3, 3]}), previous_values(user, {"b": 3}, "more.yaml")
    for flags, expected in {
        (): "[2,3,[3,3]]",
        ("--reset-values",): "[2,2,[2]]",
        ("--set=c[0]=4",): "[2,2,[4]]",
        ("--set=c[0]=4", "--reset-then-reuse-values"): "[2,3,[4]]",
        ("--set=show=true", "--reuse-values"): "[1,3,[3,3]]",
    }.items():
        (finding,) = report(user, new, "--previous-chart", old, first, second, *flags)["findings"]
        assert expected in finding["message"], flags


def test_jobs_and_hooks_are_those_of_an_upgrade(user, tmp_path):
    template = "{{ if .Release.IsInstall }}" + JOB % "{name: init}" + "{{ end }}"
    template += JOB % '{name: "migrate-{{ .Release.Revision }}"}'
    template += JOB % "{name: hook, annotations: {helm.sh/hook: pre-upgrade}}"
    flags = [previous_values(user, {"tag": 1}), "--set=tag=2"]
    assert report(user, write_chart(tmp_path / "a", template), *flags)["findings"] == []
    for index, metadata in enumerate(
        ["{name: a}", "{name: a, annotations: {argocd.argoproj.io/hook: Sync}}"]
    ):
        chart = write_chart(tmp_path / f"b{index}", JOB % metadata)
        assert found(report(user, chart, *flags)) == {"immutable-field"}


@pytest.mark.parametrize("requirement", ["", REQUIRE_PASSWORD], ids=["kept", "required"])
def test_lookup_finds_the_password_of_the_previous_side(user, tmp_path, requirement):
    database = write_chart(tmp_path / "db", RANDOM_PASSWORD + KEEP_PASSWORD + requirement + DATABASE)
    (database / "templates/all.yaml").rename(database / f"templates/{'long' * 30}.yaml")
    umbrella = write_chart(tmp_path / "umbrella", "")
    user.run("helm", "package", database, "-d", umbrella / "charts")
    kept = report(user, umbrella, previous_values(user, {}))
    assert (kept["findings"], kept["restarts"]) == ([], [])
    assert any("calls lookup" in each["reason"] for each in kept["notChecked"])


def test_a_password_that_every_upgrade_generates_anew_blocks_as_with_a_cluster(user, tmp_path):
    forgetful = write_chart(tmp_path / "a", RANDOM_PASSWORD + DATABASE)
    assert found(report(user, forgetful, "--previous-chart", forgetful)) == {"first-start-value"}
    fixed = write_chart(tmp_path / "b", RANDOM_PASSWORD + KEEP_PASSWORD + DATABASE)
    assert report(user, fixed, "--previous-chart", forgetful)["findings"] == []


def test_a_failure_blocks_on_the_new_side_and_is_an_error_on_the_previous_one(user, tmp_path):
    template = "{{ if .Values.broken }}{{ fail (print .Values.password ` is weak`) }}{{ end }}"
    chart = write_chart(tmp_path / "a", template + json.dumps(sts()))
    good = previous_values(user, {"password": "0ld-s3cret"})
    bad = previous_values(user, {"password": "0ld-s3cret", "broken": True}, "bad.yaml")
    (user.home / "invalid.yaml").write_text("a: [")
    for flags in (["--set=broken=true,password=n3w-s3cret"], ["--set=broken=true", "--reuse-values"]):
        result = preflight(user, chart, good, *flags, "-o", "json")
        assert [each["check"] for each in report_of(result)["findings"]] == ["render-failed"]
        assert "is weak" in result.stdout and "s3cret" not in said(result)
    assert found(report(user, chart, good, "-f", "invalid.yaml")) == {"render-failed"}
    for old in (
        bad,
        "--previous-values=invalid.yaml",
        "--previous-values=absent.yaml",
        "--previous-chart=./no",
    ):
        error = preflight(user, chart, old, "--set=a=b", code=1).stderr
        assert "the previous chart and values cannot be rendered" in error and "s3cret" not in error
    assert "absent.yaml" in preflight(user, chart, good, "-f", "absent.yaml", code=1).stderr

    unloadable = shutil.copytree(chart, tmp_path / "b")
    (unloadable / "values.yaml").write_text("a: [")
    assert found(report(user, unloadable, "--previous-chart", chart)) == {"render-failed"}


def test_values_come_from_pipes(user, charts):
    script = """echo 'minio: {bucketName: typo, secretKey: n3w-s3cret}' |
        helm milvus preflight --offline r "$0" \
        --previous-values <(echo 'minio: {bucketName: mine, secretKey: 0ld-s3cret}') -f - -o json"""
    result = user.run("bash", "-c", script, charts["5.0.19"], code=2)
    assert report_of(result)["set"] == "minio.bucketName=mine" and "s3cret" not in said(result)


def test_capabilities_and_the_post_renderer_apply_to_both_sides(user, charts, tmp_path):
    template = """{{ if not (and (.Capabilities.APIVersions.Has "a/v1")
        (.Capabilities.APIVersions.Has "b/v1")
        (eq .Capabilities.KubeVersion.Minor "27") (eq .Release.Namespace "ns")) }}
        {{- fail "lacks" }}{{ end }}"""
    chart, old = write_chart(tmp_path / "a", template + json.dumps(sts())), previous_values(user, {})
    flags = ["--kube-version", "1.27", "--api-versions", "a/v1", "-a", "b/v1", "-n", "ns"]
    preflight(user, chart, old, *flags, code=0)

    grow = [charts["5.0.19"], old, "--set=etcd.persistence.size=2Gi"]
    if user.major == 4:
        assert (
            "The prepare hook does this"
            in preflight(user, *grow, "--post-renderer=milvus-render", code=0).stdout
        )
        return
    renderer = tmp_path / "renderer"
    renderer.write_text("#!/bin/sh\nsed '1d; s/storage: [12]Gi/storage: 5Gi/'\n")
    renderer.chmod(0o700)
    preflight(user, *grow, "--post-renderer", renderer, code=0)
    # The first document counts although no "---" comes before it.
    sized = write_chart(tmp_path / "b", json.dumps(sts(size="{{ .Values.size }}")), {"size": "7Gi"})
    preflight(user, sized, old, "--set=size=8Gi", "--post-renderer", renderer, code=3)


def test_the_cluster_of_the_kubeconfig_is_never_contacted(user, tmp_path):
    chart = write_chart(tmp_path / "a", RANDOM_PASSWORD + KEEP_PASSWORD + DATABASE)
    with socket.create_server(("127.0.0.1", 0)) as server:
        cluster = {"server": f"http://127.0.0.1:{server.getsockname()[1]}"}
        context = {"name": "c", "context": {"cluster": "c", "namespace": "mine"}}
        config = {
            "clusters": [{"name": "c", "cluster": cluster}],
            "contexts": [context],
            "current-context": "c",
        }
        user.kubeconfig.write_text(json.dumps(config))
        old = previous_values(user, {})
        flags = ["--dry-run=server", "--install", "--wait", "--create-namespace", "--timeout", "1m"]
        assert report(user, chart, old, *flags)["namespace"] == "mine"
        assert "--validate is not a flag" in preflight(user, chart, old, "--validate", code=1).stderr
        assert select.select([server], [], [], 0)[0] == []


def test_bad_usage(offline, charts):
    (offline.home / "chart").symlink_to(charts["5.0.19"])
    for line, message in {
        "--offline r chart": "give --previous-values, --previous-version or --previous-chart",
        "r chart --previous-values a": "need --offline",
        "r chart --previous-version 1": "need --offline",
        "r chart --previous-chart a": "need --offline",
        "--offline r chart --previous a": "--previous requires --manifests",
        "--offline --manifests a --previous b --previous-values c": "are for RELEASE and CHART",
        "--manifests a --previous-chart b": "--previous-chart requires --previous",
        "--offline r chart --previous-version 1": "Give the previous one with --previous-chart",
        "--offline r chart --previous-chart a --previous-chart b": "only once",
        "--offline r chart --previous-values - -f -": "can be standard input",
        "--offline r chart --previous-chart chart --stirct": 'Did you mean "--strict"?',
    }.items():
        assert message in offline.run(PROGRAM, "preflight", *line.split(), code=1).stderr, line
    preflight(offline, "chart", "--previous-values", "", code=1)


@pytest.mark.skipif(not MILVUS_HELM, reason=NEEDS_MILVUS_HELM)
def test_the_real_chart_keeps_a_standalones_queue_by_lookup(user, tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    export_folder(MILVUS_HELM, "milvus-4.2.58", "charts/milvus", old)
    export_folder(MILVUS_HELM, "milvus-5.0.19", "charts/milvus", new)
    values = {"cluster": {"enabled": False}, "etcd": {"replicaCount": 1}, "minio": {"mode": "standalone"}}
    flags = [previous_values(user, values | {"pulsarv3": {"enabled": False}})]
    flags += sets(*STANDALONE, "pulsarv3.enabled=false")
    assert found(report(user, new, "--previous-chart", old, *flags)) == set()
    same = report(user, new, *flags)
    assert (same["findings"], same["restarts"]) == ([], [])
