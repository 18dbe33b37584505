"""What only the post-renderer and its shell hook do. test_scenarios.py has what they share with the CLI."""

import json
import re

import pytest
import yaml

from support.cluster.api import path_of, wait_for
from support.cluster.tools import PROGRAM
from support.moving import invariant_held, run_until, storage
from support.objects import annotated, claim, config_map, deployment, in_namespace, job, sts, template
from support.space import CHART, EXAMPLE, HOOK, PLUGIN_IMAGE, Space, said


def test_the_example_grows_and_then_takes_a_new_image(space, major):
    first = space.user(major)
    first.run("helm", "install", "r", EXAMPLE, *(HOOK if major == 4 else ["--set=init.enabled=false"]))
    space.settle()
    before = space.identities()
    larger = ["helm", "upgrade", "r", EXAMPLE, f"--set=init.enabled={major == 4}"]
    larger += ["--set=etcd.size=20Gi,minio.size=1Ti,bookie.journalSize=15Gi,bookie.ledgersSize=40Gi"]

    space.helm4.run(*larger, *HOOK)
    space.settle()
    assert space.identities() == before
    sizes = {(name.split("-")[0], size) for name, size in space.sizes().items() if name != "r-logs"}
    assert sizes == {("data", "20Gi"), ("export", "1Ti"), ("journal", "15Gi"), ("ledgers", "40Gi")}

    space.helm4.run(*larger, *HOOK, "--set=image=app:2")
    assert (
        space.get("statefulsets", "r-etcd")["spec"]["template"]["spec"]["containers"][0]["image"] == "app:2"
    )
    assert not space.all("roles") and not space.all("jobs") and not space.journals()


def test_rollback_and_upgrade_after_a_resize(space):
    space.install([sts()], *HOOK)
    before = space.identities()
    space.helm([sts(size="2Gi")], *HOOK)
    space.helm4.run("helm", "rollback", "r", "1")
    assert (space.status(), space.template_sizes(), set(space.sizes().values())) == (
        "deployed",
        ["1Gi"],
        {"2Gi"},
    )
    space.helm([sts(size="3Gi")], *HOOK)
    assert set(space.sizes().values()) == {"3Gi"}
    assert space.identities() == before


def test_rollback_on_failure_after_a_resize(space):
    space.install([sts()], *HOOK)
    invalid = deployment(replicas=-1)
    assert "has been rolled back" in said(
        space.helm([sts(size="2Gi"), invalid], *HOOK, "--rollback-on-failure", code=1)
    )
    assert (space.status(), space.template_sizes()) == ("deployed", ["1Gi"])
    space.helm([sts(size="2Gi", image="app:2")], *HOOK)
    assert space.template_sizes() == ["2Gi"]


def test_a_refused_rollback_does_not_lock_the_release(space):
    space.install([sts()], *HOOK)
    space.orphan()
    space.helm([sts(serviceName="new")], *HOOK)
    assert "serviceName" in said(space.helm4.run("helm", "rollback", "r", "1", code=1))
    assert space.status() == "failed"
    space.helm([sts(serviceName="new")], *HOOK)


def test_a_refusal_is_in_the_log_the_termination_message_and_an_event(space):
    space.install([sts(cls="fixed")], *HOOK)
    reason = "cannot grow from 1Gi to 2Gi"
    assert reason in said(space.helm([sts(size="2Gi", cls="fixed")], *HOOK, code=1))
    (pod,) = (each for name, each in space.all("pods").items() if "prepare" in name)
    assert reason in pod["status"]["containerStatuses"][0]["state"]["terminated"]["message"]
    assert any(reason in each["message"] for each in space.all("events").values())
    assert not space.all("roles")


def test_nothing_to_do_reads_each_statefulset_once(space):
    notes = {"annotations": {"note": "<a> & é"}}
    objects = [
        sts(size="1024Mi"),
        sts("bare", templates=[]),
        sts("noted", templates=[template(1e9, metadata=notes)]),
    ]
    space.install(objects, *HOOK)
    mark = space.audit_mark()
    assert "Nothing to do" in said(space.helm(objects, *HOOK))
    by_hook = [
        each for each in space.audit(mark) if "prepare" in each["user"]["username"] and "objectRef" in each
    ]
    assert {each["verb"] for each in by_hook} == {"get"}
    read = [each["objectRef"]["name"] for each in by_hook if each["objectRef"]["resource"] == "statefulsets"]
    assert sorted(read) == ["bare", "db", "noted"]


def test_a_fault_in_one_namespace_stops_the_change_in_another(space, cluster, tmp_path):
    elsewhere = Space(cluster, tmp_path)

    def objects(size, cls):
        return [sts(size=size), in_namespace(sts("far", size, cls), elsewhere.name)]

    space.install(objects("1Gi", None), *HOOK)
    elsewhere.settle()
    space.helm(objects("2Gi", None), *HOOK)
    assert set(space.sizes().values()) == set(elsewhere.sizes().values()) == {"2Gi"}
    before = space.state(), elsewhere.state()
    assert "StorageClass" in said(space.helm(objects("3Gi", "other"), *HOOK, code=1))
    assert (space.state(), elsewhere.state()) == before


def test_a_full_quota_leaves_every_statefulset_alone(space):
    def objects(size):
        return [sts(size=size), in_namespace(sts("named", size), space.name)]

    space.install(objects("1Gi"), *HOOK)
    space.kubectl("create", "quota", "disk", "--hard=requests.storage=7Gi")
    wait_for(lambda: space.get("resourcequotas", "disk")["status"].get("used"), "the quota")
    before = space.uids("statefulsets")
    assert "exceeded quota" in said(space.helm(objects("2Gi"), *HOOK, code=1))
    assert space.uids("statefulsets") == before


@pytest.mark.parametrize("cls", ["standard", "late"])
def test_hook_jobs_get_their_claims(space, cls):
    def objects(size, *more):
        mounts = ["scratch", "data-db-0", "r-logs-pvc"]
        return [job(mounts=mounts), claim("scratch", size, cls), sts(size=size, cls=cls), *more]

    flags = [*HOOK, f"--post-renderer-args=--logs-storage-class={cls}"]
    refused = annotated(job("later", image=""), {"helm.sh/hook-weight": "9"})
    space.helm(objects("1Gi", refused), *flags, code=1)
    claims = space.uids("persistentvolumeclaims")
    assert set(claims) == {"scratch", "data-db-0", "r-logs-pvc"}

    space.install(objects("1Gi"), *flags)
    space.helm(objects("1Gi", refused), *flags, code=1)
    space.helm(objects("2Gi"), *flags)
    assert claims.items() <= space.uids("persistentvolumeclaims").items()
    assert space.sizes() == {"scratch": "2Gi", "data-db-0": "2Gi", "data-db-1": "2Gi", "r-logs-pvc": "10Gi"}


def test_a_claim_that_appears_meanwhile_is_not_touched(space, proxy):
    space.cluster.kubelet.servers[space.name] = proxy.url
    proxy.arm(0, "pause", lambda: space.apply(claim("b-logs", "3Gi")))
    space.helm([job(mounts=["a-logs", "b-logs"])], *HOOK)
    assert space.sizes() == {"a-logs": "10Gi", "b-logs": "3Gi"}
    assert (
        "helm.sh/resource-policy"
        not in space.get("persistentvolumeclaims", "b-logs")["metadata"]["annotations"]
    )


def test_a_declared_claim_needs_the_name_of_its_release(space):
    objects = [job(mounts=["scratch"]), claim("scratch", release=None)]
    assert "--release=NAME" in said(space.helm(objects, *HOOK, code=1))
    assert not space.sizes()
    space.helm(objects, *HOOK, "--post-renderer-args=--release=r")
    assert space.sizes() == {"scratch": "1Gi"}


def test_under_the_restricted_standard_beside_a_second_release(space):
    labels = {"pod-security.kubernetes.io/enforce": "restricted"}
    space.api.call("PATCH", path_of("namespaces", name=space.name), {"metadata": {"labels": labels}})
    for name in "ab":
        space.install([sts(f"{name}-db")], *HOOK, release=name)
    mark = space.audit_mark()
    runs = [
        space.helm4.start("helm", "upgrade", *space.chart([sts(f"{name}-db", size)], name), *HOOK)
        for name, size in (("a", "2Gi"), ("b", "3Gi"))
    ]
    for run in runs:
        output, _ = run.communicate()
        assert run.returncode == 0, output
    assert space.template_sizes("a-db") + space.template_sizes("b-db") == ["2Gi", "3Gi"]
    deleters = {
        each["objectRef"]["name"]: each["user"]["username"].split(":")[-1]
        for each in space.audit(mark)
        if each["verb"] == "delete" and each["objectRef"]["resource"] == "statefulsets"
    }
    assert deleters["a-db"].startswith("a-db-prepare-") and deleters["b-db"].startswith("b-db-prepare-")


def test_the_role_cannot_delete_claims_or_touch_other_statefulsets(space):
    stream = yaml.safe_dump_all([sts()])
    hook = list(yaml.safe_load_all(space.helm4.run(PROGRAM, "render", "--target=helm4", stdin=stream).stdout))
    rights = [each for each in hook if each["kind"] in ("ServiceAccount", "Role", "RoleBinding")]
    space.apply(*rights)
    account = f"--as=system:serviceaccount:{space.name}:{rights[0]['metadata']['name']}"
    space.kubectl("auth", "can-i", "delete", "sts/db", account)
    for denied in (
        "delete pvc",
        "delete pods",
        "delete sts/other",
        "patch sts/other",
        "get secrets",
        "get cm/other",
    ):
        space.kubectl("auth", "can-i", *denied.split(), account, code=1)


def test_an_error_is_not_taken_for_an_absent_statefulset(space):
    space.install([sts()], *HOOK)
    before = space.state()
    powerless = "--post-renderer-args=--service-account=default"
    (open_check,) = space.preflight([sts(size="2Gi")], *HOOK, powerless)["notChecked"]
    assert open_check["check"] == "hook-prerequisites"
    output = said(space.helm([sts(size="2Gi"), config_map()], *HOOK, powerless, code=1))
    assert "Forbidden" in output and "Give ServiceAccount default that RBAC permission" in output
    assert space.state() == before
    assert not space.get("configmaps", "settings")


def test_a_chart_that_renders_nothing(space):
    space.helm([], *HOOK)
    assert space.status() == "deployed"


def test_helm3_gets_no_hook_and_a_missing_logs_claim(space):
    objects = [sts(), job(mounts=["r-logs"], hook=None)]
    flags = ["--post-renderer", PROGRAM, "--post-renderer-args=--logs-size=2Gi", "--wait", "--wait-for-jobs"]
    space.helm(objects, *flags, user=space.helm3)
    manifest = yaml.safe_load_all(space.helm3.run("helm", "get", "manifest", "r").stdout)
    assert [each["kind"] for each in manifest if each] == ["StatefulSet", "PersistentVolumeClaim", "Job"]
    space.helm3.run("helm", "uninstall", "r")
    assert "r-logs" in space.uids("persistentvolumeclaims") and space.sizes()["r-logs"] == "2Gi"


def test_the_milvus_cluster_grows_four_volumes(space, corpus):
    text = (corpus / "milvus-5.0.19-cluster.yaml").read_text()
    text = re.sub('namespace: "?milvus"?', f"namespace: {space.name}", text)

    def upgrade(manifests):
        values = space.file(json.dumps({"text": manifests}))
        space.helm4.run("helm", "upgrade", "--install", "my", CHART, "-f", values, *HOOK)
        space.settle()

    upgrade(text)
    wait_for(
        lambda: all(each["status"].get("readyReplicas") for each in space.all("deployments").values()),
        "Milvus",
    )
    before = space.identities()
    for old, new in (('"10Gi"', "21Gi"), ("500Gi", "600Gi"), ("100Gi", "150Gi"), ("200Gi", "400Gi")):
        head, found, tail = text.partition("kind: StatefulSet")
        text = head + found + tail.replace(f"storage: {old}", f"storage: {new}", 1)
    upgrade(text)
    sizes = space.sizes()
    assert [sizes[f"data-my-etcd-{n}"] for n in range(3)] == ["21Gi"] * 3
    assert [sizes[f"export-my-minio-{n}"] for n in range(4)] == ["600Gi"] * 4
    assert sorted(size for name, size in sizes.items() if "bookie" in name) == ["150Gi"] * 3 + ["400Gi"] * 3
    assert space.identities() == before


def test_preflight_lists_the_restart_that_helm_4_causes_with_any_post_renderer(space):
    """Helm writes a folded scalar again around the post-renderer, and adds lines to it."""
    folded = (
        "- args:\n        - >\n          until ready; do\n            sleep 3\n          done\n        image:"
    )
    text = yaml.safe_dump(sts()).replace("- image:", folded)
    release = ["r", CHART, "-f", space.file({"text": text})]
    space.helm4.run("helm", "install", *release)
    space.settle()

    def restarts(*flags):
        report = space.helm4.run("helm", "milvus", "preflight", *release, "-o", "json", *flags).stdout
        return [each["name"] for each in json.loads(report)["restarts"]]

    assert (restarts(), restarts(*HOOK)) == ([], ["db"])


@pytest.mark.parametrize("has_statefulset", [False, True], ids=["alone", "beside-a-statefulset"])
def test_helm_does_not_create_a_pvc_that_a_move_has_deleted(space, proxy, has_statefulset):
    named_set = in_namespace(sts(replicas=1), space.name)  # as in a standalone Milvus, so one Job serves all
    objects = [claim("data"), deployment(mounts=["data"]), *[named_set] * has_statefulset]
    by_binary = f"--post-renderer-args=--plugin-image={PLUGIN_IMAGE}"
    space.install(objects, "--wait", *HOOK, *[by_binary] * has_statefulset)
    shrink = ["helm", "milvus", "move", "pvc/data", "--size=500Mi", "--yes"]
    with invariant_held(space):
        user = space.user(server=proxy.url)
        assert run_until(user, proxy, shrink, "DELETE .*/persistentvolumeclaims/.*-copy-")
        while space.get("persistentvolumeclaims", "data"):
            assert run_until(user, proxy, shrink, "(PATCH|DELETE) .*/persistentvolumeclaims/")
        assert "A move of volumes is under way" in said(space.helm(objects, *HOOK, code=1))
        if has_statefulset:
            assert "[move-in-progress]" in said(space.helm(objects, *HOOK, by_binary, code=1))
        assert "A move of" in said(space.helm4.run("helm", "rollback", "r", "1", code=1))
        assert not space.get("persistentvolumeclaims", "data")
        if has_statefulset:
            space.helm4.run(*shrink)
        space.helm4.run("helm", "milvus", "recover", "r", "--yes", "--older-than=0s")
        assert space.status() == "failed"
    assert ("500Mi", "standard") in storage(space)


def test_an_account_that_may_read_only_some_journals_still_sees_their_moves(space):
    objects = [sts(replicas=1), deployment(mounts=["elsewhere"])]
    space.install(objects)
    space.kubectl("create", "serviceaccount", "mine")
    rules = [
        {"apiGroups": ["apps"], "resources": ["statefulsets"], "verbs": ["get"]},
        {"apiGroups": [""], "resources": ["configmaps"], "verbs": ["get"]}
        | {"resourceNames": ["helm-milvus-journal-db", "helm-milvus-move-db"]},
    ]
    space.api.call("POST", space.path("roles"), {"metadata": {"name": "mine"}, "rules": rules})
    space.kubectl("create", "rolebinding", "mine", "--role=mine", f"--serviceaccount={space.name}:mine")
    flags = (*HOOK, "--post-renderer-args=--service-account=mine")
    assert "Nothing to do" in said(space.helm(objects, *flags))
    space.apply(config_map("helm-milvus-move-db"))
    assert "A move of volumes is under way" in said(space.helm(objects, *flags, code=1))
