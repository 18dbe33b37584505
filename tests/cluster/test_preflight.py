"""Preflight against the real cluster. Where it says that Helm would fail, Helm is run, and does."""

import base64
import json

import pytest

from support.cluster.api import wait_for
from support.cluster.tools import PROGRAM
from support.commands import manifests_report
from support.objects import (
    annotated,
    claim,
    config_map,
    crd,
    deployment,
    job,
    merged,
    named,
    quota,
    service,
    sts,
    template,
)
from support.space import CHART, EXAMPLE, HOOK, found, report_of, said

WAIT = ("--wait", "--timeout=2s")
OTHER_SELECTOR = {"selector": {"matchLabels": {"v": "2"}}, "template": {"metadata": {"labels": {"v": "2"}}}}

# id: (check, installed, wanted, Helm's flags, a part of Helm's error)
FAILURES = {
    "fixed-claim": (
        "storage-not-expandable",
        [claim("c", cls="fixed")],
        [claim("c", "2Gi", "fixed")],
        (),
        "resize",
    ),
    "fixed-set": (
        "storage-not-expandable",
        [sts(cls="fixed")],
        [sts(size="2Gi", cls="fixed")],
        (),
        "Forbidden",
    ),
    "shrink": ("storage-shrink", [claim("c", "10Gi")], [claim("c", "10G")], (), "less than"),
    "class": ("storage-class-change", [claim("c")], [claim("c", cls="other")], (), "immutable"),
    "no-class": ("claim-cannot-bind", [config_map()], [sts(cls="gp3")], WAIT, "deadline"),
    "no-claim": ("claim-missing", [config_map()], [job(mounts=["x"])], WAIT, "pre-upgrade hooks failed"),
    "selector": ("immutable-field", [deployment()], [deployment(**OTHER_SELECTOR)], (), "immutable"),
    "job": ("immutable-field", [job(hook=None)], [job(hook=None, image="app:2")], (), "immutable"),
    "kind": ("api-not-served", [config_map()], [named("no.example.com/v1", "Thing", "a")], (), "no matches"),
    "invalid": ("server-refused", [service()], [service(type="Loadbalancer")], (), "Unsupported value"),
}


def assert_predicted(space, user, check, objects, flags=(), error=""):
    report = space.preflight(objects, *flags, user=user)
    assert found(report) == {check}, report
    assert error in said(space.helm(objects, *flags, user=user, code=1))
    return report["findings"][0]


@pytest.mark.parametrize("name", FAILURES)
def test_helm_fails_where_preflight_blocks(space, major, name):
    check, installed, wanted, flags, error = FAILURES[name]
    user = space.user(major)
    space.install(installed, user=user)
    for each in space.sizes():
        space.wait_bound(each)
    assert_predicted(space, user, check, wanted, flags, error)


def test_a_resize_needs_the_plugin_unless_the_hook_is_there(space):
    space.install([sts()])
    larger = [sts(size="2Gi")]
    report = space.preflight(larger)
    assert report["verdict"] == "needs-plugin"
    (row,) = report["plan"]
    assert (row["from"], row["to"], row["claims"], row["class"]) == (
        "1Gi",
        "2Gi",
        ["data-db-0", "data-db-1"],
        "standard",
    )
    assert space.preflight(larger, *HOOK)["verdict"] == "safe"
    assert space.preflight(larger, *HOOK, "--no-hooks")["verdict"] == "needs-plugin"
    assert space.preflight([sts(cls="standard")], *HOOK)["verdict"] == "needs-plugin"
    assert "Forbidden" in said(space.helm(larger, code=1))


def test_what_the_server_drops_from_a_template_is_no_change(space):
    resources = {"requests": {"storage": "1Gi"}, "limits": {"storage": "2048Mi"}}
    objects = [sts(templates=[template(volumeName="", resources=resources, misplaced="x")])]
    space.install(objects, user=space.helm3)
    report = space.preflight(objects, user=space.helm3)
    assert (report["verdict"], report["findings"]) == ("safe", [])
    space.helm(objects, user=space.helm3)


def test_the_text_report(space):
    space.install([sts(cls="fixed"), sts("ok")])
    assert space.plugin("preflight", [sts(size="2Gi", cls="fixed"), sts("ok", "3Gi")], code=2).stdout == (
        f"""Cluster    {space.cluster.url} (context test)
Namespace  {space.name}
Release    r, upgrade from revision 1

CHANGE   OBJECT          DETAILS
changed  StatefulSet db  data.size 1Gi -> 2Gi
changed  StatefulSet ok  data.size 1Gi -> 3Gi

TOTALS  CPU REQUESTS / LIMITS  MEMORY REQUESTS / LIMITS  STORAGE  PODS
before  0 / none               0 / none                  4Gi      4 (4 lack a request)
after   0 / none               0 / none                  10Gi     4 (4 lack a request)

STATEFULSET  TEMPLATE  OLD  NEW  PVCS  STORAGECLASS  POD RESTARTS
ok           data      1Gi  3Gi  2     standard      none

BLOCKED  StatefulSet {space.name}/db  [storage-not-expandable]
  data: 1Gi -> 2Gi needs 2 PVCs to grow, but StorageClass "fixed" does not allow expansion.
  Keep the size at 1Gi, or set allowVolumeExpansion: true on the StorageClass if its driver supports it. \
Or copy the data to new volumes with helm milvus upgrade --move-volumes.

PLUGIN  StatefulSet {space.name}/ok  [storage-resize]
  data: 1Gi -> 3Gi. That cannot change in place; the StatefulSet must be replaced, leaving its pods running.
  Use helm milvus upgrade, or on Helm 4 --post-renderer milvus-render.

Blocked. Nothing was changed.
"""
    )


def test_a_first_install(space, major):
    user = space.user(major)
    command = ["helm", "milvus", "preflight", "r", EXAMPLE, "-o", "json"]
    assert found(report_of(user.run(*command, code=3)), "info") == {"claim-missing"}
    user.run(*command, "--set", "init.enabled=false")
    elsewhere = [*command, "--set=init.enabled=false", "-n", "not-yet"]
    assert found(report_of(user.run(*elsewhere, code=2))) == {"server-refused"}
    user.run(*elsewhere, "--create-namespace")


def test_a_chart_with_its_own_crds(space, major, tmp_path):
    group = f"{space.name}.example.com"
    for path, content in {
        "Chart.yaml": {"apiVersion": "v2", "name": "c", "version": "1.0.0"},
        "crds/thing.yaml": crd(group, "Thing"),
        "templates/thing.yaml": named(f"{group}/v1", "Thing", "one"),
    }.items():
        (tmp_path / "c" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "c" / path).write_text(json.dumps(content))
    user = space.user(major)
    assert "api-not-served" in said(
        user.run("helm", "milvus", "preflight", "r", tmp_path / "c", "--skip-crds", code=2)
    )
    user.run("helm", "milvus", "preflight", "r", tmp_path / "c")
    user.run("helm", "install", "r", tmp_path / "c")

    space.kubectl("delete", "crd", f"things.{group}")
    assert_predicted(space, user, "api-not-served", [config_map()], error="no matches")


def test_quota(space, major):
    user = space.user(major)
    space.apply(quota(**{"requests.storage": "5Gi"}))
    wait_for(lambda: space.get("resourcequotas", "quota")["status"].get("used"), "the quota")
    space.install([claim("a"), claim("b")], "--wait", user=user)
    assert space.preflight([claim("a", "2Gi"), claim("b", "3Gi")], user=user)["verdict"] == "safe"
    assert_predicted(
        space, user, "storage-quota", [claim("a", "3Gi"), claim("b", "3Gi")], error="exceeded quota"
    )


def test_helm_does_delete_a_dropped_claim(space, major):
    user = space.user(major)
    keep = {"helm.sh/resource-policy": "keep"}
    space.install([claim("dropped"), annotated(claim("kept"), keep)], "--wait", user=user)
    report = space.preflight([config_map()], user=user)
    assert [(each["check"], each["object"]["name"]) for each in report["findings"]] == [
        ("claim-deleted", "dropped")
    ]
    space.helm([config_map()], user=user)
    assert set(space.uids("persistentvolumeclaims")) == {"kept"}


def test_ownership(space, major):
    user = space.user(major)
    space.install([service()], user=user)
    space.apply(config_map("a"), config_map("b"))
    objects = [config_map("a"), config_map("b")]
    (finding,) = space.preflight(objects, user=user)["findings"]
    assert all(f"{each['kind']} {each['metadata']['name']}" in finding["message"] for each in objects[-2:])
    assert_predicted(space, user, "ownership-conflict", objects, error="cannot be imported")
    assert space.preflight(objects, "--take-ownership", user=user)["verdict"] == "safe"


def test_field_conflicts(space):
    space.install([deployment(), sts(replicas=None)])
    space.kubectl("scale", "deploy/web", "sts/db", "--replicas=3")
    space.kubectl("set", "image", "deploy/web", "main=app:9")
    agreed = [deployment(replicas=3, image="app:9"), sts(replicas=None)]
    assert space.preflight(agreed)["verdict"] == "safe"
    objects = [deployment(), sts(replicas=None)]
    assert space.preflight(objects, "--force-conflicts")["verdict"] == "safe"
    assert space.preflight(objects, user=space.helm3)["verdict"] == "safe"
    assert len(space.preflight(objects)["findings"]) == 2
    assert_predicted(space, space.helm4, "field-conflict", objects, error="conflict")


def test_a_pending_release(space, major):
    user = space.user(major)
    space.abandon_upgrade([config_map()], user)
    assert_predicted(space, user, "release-pending", [config_map()], error="another operation")


def test_the_hook_needs_a_role_and_room_for_a_pod(space):
    editor = space.user(4, "edit")
    space.install([sts()], user=editor)
    assert_predicted(space, editor, "hook-prerequisites", [sts()], HOOK, "roles")
    assert space.preflight([sts()], *HOOK)["verdict"] == "safe"
    space.apply(quota(pods="2"))
    wait_for(lambda: space.get("resourcequotas", "quota")["status"].get("used"), "the quota")
    assert_predicted(
        space, space.helm4, "hook-prerequisites", [sts()], (*HOOK, "--timeout=3s"), "pre-upgrade"
    )


def test_changes_that_only_look_wrong_to_kubectl(space, major):
    def probed(handler, **spec):
        each = deployment(**spec)
        each["spec"]["template"]["spec"]["containers"][0]["livenessProbe"] = handler
        return each

    user = space.user(major)
    space.install([probed({"httpGet": {"port": 80}}), service(type="NodePort"), job(hook=None)], user=user)
    strategy = {"type": "Recreate"} if major == 3 else None
    wanted = [probed({"tcpSocket": {"port": 80}}, strategy=strategy), service(), job(hook=None)]
    report = space.preflight(wanted, user=user)
    assert (report["findings"], report["notChecked"]) == ([], [])
    space.helm(wanted, user=user)


def test_helm3_merges_lists_with_what_others_added(space):
    user = space.helm3
    space.install([deployment(), claim("a"), claim("b")], user=user)
    container = {
        "name": "main",
        "env": [{"name": "A", "value": "1"}],
        "volumeMounts": [{"name": "x", "mountPath": "/x"}],
    }
    added = {
        "spec": {
            "template": {"spec": {"containers": [container], "volumes": [{"name": "x", "emptyDir": {}}]}}
        }
    }
    space.kubectl("patch", "deploy/web", "-p", json.dumps(added))
    objects = [deployment(mounts=["a"], strategy={"type": "Recreate"}), claim("a"), claim("b")]
    assert space.preflight(objects, user=user)["verdict"] == "safe"
    space.helm(objects, user=user)
    from_field = {"name": "A", "valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}
    objects[0]["spec"]["template"]["spec"]["containers"][0]["env"] = [from_field]
    assert_predicted(space, user, "server-refused", objects, error="may not be specified")


def test_force_cannot_replace_a_bound_claim(space):
    space.install([claim("c"), deployment()], "--wait", user=space.helm3)
    assert_predicted(
        space, space.helm3, "server-refused", [claim("c"), deployment()], ["--force"], "immutable"
    )


def test_a_missing_file_is_no_verdict(space, major):
    for arguments in (
        ["./no-chart"],
        [CHART, "-f", "no-values"],
        ["no-repo/chart"],
        [CHART, "--set=password=a,s3cret"],
    ):
        assert "s3cret" not in said(
            space.user(major).run("helm", "milvus", "preflight", "r", *arguments, code=1)
        )


def test_strict_and_skip(space):
    space.install([sts()], "--set=extra=1")
    assert found(space.preflight([sts()]), "warning") == {"values-dropped"}
    assert space.preflight([sts()])["verdict"] == "safe"
    assert space.preflight([sts()], "--strict")["verdict"] == "blocked"
    report = space.preflight([sts()], "--strict", "--skip", "values-dropped")
    assert (report["verdict"], [each["check"] for each in report["notChecked"]]) == (
        "safe",
        ["values-dropped"],
    )
    assert 'no check "typo"' in said(space.plugin("preflight", [sts()], "--skip=typo", code=1))
    assert "unknown flag: --typo" in said(space.plugin("preflight", [sts()], "--typo", code=1))


def test_releases_in_config_maps(space):
    space.helm4.env["HELM_DRIVER"] = "configmap"
    space.install([sts()])
    assert found(space.preflight([sts("renamed")])) == {"data-detached"}


def test_it_writes_nothing(space, major):
    user = space.user(major, "admin")
    space.install([sts(), claim("c"), deployment()], "--wait", user=user)
    mark = space.audit_mark()
    wanted = [
        sts(size="2Gi"),
        claim("c", "2Gi"),
        deployment(image="app:2"),
        service(),
        job(mounts=["r-logs"]),
    ]
    space.preflight(wanted, *(HOOK if major == 4 else ()), "--dry-run=none", user=user)
    user.run("helm", "milvus", "status", "r")
    requests = [
        each for each in space.audit(mark) if each["user"]["username"].split(":")[-1].startswith("admin-")
    ]
    writes = [each["requestURI"] for each in requests if each["verb"] not in ("get", "list")]
    assert writes and all("dryRun=All" in each for each in writes), writes


def test_list_calls_do_not_grow_with_the_claims(space):
    def calls(objects):
        mark = space.audit_mark()
        space.helm4.run(
            PROGRAM, "preflight", "--manifests", "-", stdin="\n---\n".join(map(json.dumps, objects))
        )
        ours = [each for each in space.audit(mark) if each["userAgent"].startswith("helm-milvus")]
        return len(ours)

    few, many = [sts("s0")], [sts(f"s{n}", replicas=3) for n in range(5)]
    space.install(few)
    baseline = calls(few)
    space.install(many)
    assert calls(many) == baseline


def test_a_read_only_account_gives_the_verdicts_it_can(space, major):
    space.install([sts(size="2Gi"), sts("grows")])
    viewer = space.user(major, "view")
    report = space.preflight([sts(size="1Gi"), sts("grows", "2Gi")], user=viewer)
    assert found(report) == {"storage-shrink"}
    open_checks = {each["check"] for each in report["notChecked"]}
    assert {"storage-not-expandable", "release-pending", "server-refused", "field-conflict"} <= open_checks
    assert "storage-shrink" not in open_checks
    assert (
        "checks did not run, or only in part"
        in space.plugin("preflight", [sts(size="2Gi"), sts("grows")], user=viewer).stdout
    )


def test_no_secret_reaches_any_output(space, major):
    user = space.user(major)
    old, new, variable = "old-s3cret-value", "new-s3cret-value", "unmarked-s3cret"

    def objects(password, note):
        data = {"key": base64.b64encode(password.encode()).decode()}
        task = job(hook=None)
        task["spec"]["template"]["spec"]["containers"][0]["env"] = [{"name": "X", "value": variable + note}]
        labelled = merged(config_map(), {"metadata": {"labels": {"a": password + note}}})
        return [named("v1", "Secret", "s", immutable=True, data=data), task, labelled]

    space.install(objects(old, ""), f"--set=password={old}", user=user)
    runs = [
        (objects(new, "!"), ["--debug", "-o", each])
        for each in ("text", "json", "markdown", "sarif", "junit")
    ]
    runs += [(objects(new, "!"), ["--skip=immutable-field"]), ([], ["--set", f"fail=1,password={new}"])]
    runs += [([], ["--set=fail=1", "--reuse-values"]), ([], ["-f", space.file({"fail": 1, "password": new})])]
    for wanted, flags in runs:
        output = said(space.plugin("preflight", wanted, *flags, user=user, code=2))
        assert "[hidden]" in output.replace("\\", "")
        for secret in ("s3cret", base64.b64encode(new.encode()).decode(), space.cluster.admin_token):
            assert secret not in output, output


def test_a_render_error_is_helms_own(space, major):
    user = space.user(major)
    space.install([config_map()], user=user)
    finding = assert_predicted(
        space, user, "render-failed", [], ("--set=fail=1", "--reuse-values"), "refusing"
    )
    assert "refusing" in finding["message"] and "--reset-then-reuse-values" in finding["remedy"]


def test_manifests_without_a_release_are_judged_by_the_live_objects(space):
    labels = {"metadata": {"labels": {"app.kubernetes.io/instance": "app"}}}
    space.apply(merged(sts(), labels), sts("unrelated"))
    space.settle()

    def verdict(each):
        return manifests_report(space.helm4, space.file(merged(each, labels)))

    assert verdict(sts(image="app:2"))["verdict"] == "safe"
    assert verdict(sts(size="2Gi"))["verdict"] == "needs-plugin"
    renamed = verdict(sts("renamed"))
    assert [(each["check"], each["object"]["name"]) for each in renamed["findings"]] == [
        ("data-detached", "db")
    ]
    assert "claim-deleted" in {each["check"] for each in renamed["notChecked"]}
