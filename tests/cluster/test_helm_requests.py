"""For each object, hook and deletion, preflight sends a dry run of the request that Helm would send."""

import json

import pytest

from support.cluster.api import wait_for
from support.objects import (
    annotated,
    claim,
    config_map,
    crd,
    deployment,
    job,
    merged,
    named,
    service,
    sts,
    template,
)
from support.predictions import (
    env,
    forbid,
    goes_through,
    large,
    small,
    stops_first,
    with_container,
    write_chart,
)
from support.space import found, report_of, said

POLICY = "helm.sh/hook-delete-policy"
REFUSED = "[server-refused]"


def hook(each, events="pre-upgrade", policy=None):
    return annotated(each, {"helm.sh/hook": events, POLICY: policy})


def nameless(each, policy="hook-failed"):
    return hook(merged(each, {"metadata": {"name": None, "generateName": "step-"}}), policy=policy)


ONLY_APPLY_REFUSES = {
    "misspelt": (deployment(replica=2), "not declared in schema"),
    "repeated": (with_container(env=env("A1", "A2")), "duplicate entries"),
    "hook": (merged(job(), {"spec": {"backofLimit": 1}}), "not declared in schema"),
    "nameless": (nameless(config_map()), "name"),
}


@pytest.mark.parametrize("name", ONLY_APPLY_REFUSES)
def test_a_new_object_is_applied_not_created(space, name):
    each, error = ONLY_APPLY_REFUSES[name]
    space.install([small()])
    assert space.preflight([small(), each], user=space.helm3)["verdict"] == "safe"
    stops_first(space, space.helm4, [each], says=REFUSED, helm_says=error)


def test_an_unchanged_object_is_applied_too(space):
    objects = [with_container(env=env("A1", "A2"))]
    space.install([small(), *objects], user=space.helm3)
    assert space.preflight([small(), *objects])["verdict"] == "safe"
    stops_first(space, space.helm4, objects, "--server-side=true", says=REFUSED, helm_says="duplicate")


def test_moving_to_server_side_removes_what_helm_set_before(space):
    space.install([small(), with_container(livenessProbe={"httpGet": {"port": 80}})], user=space.helm3)
    wanted = with_container(livenessProbe={"tcpSocket": {"port": 80}})
    goes_through(space, space.helm4, [wanted], "--server-side=true")


def test_the_new_claim_templates_must_fit_the_schema(space):
    space.install([small()])
    misspelt = sts(templates=[template("2Gi", storageClass="x")])
    assert found(space.preflight([misspelt])) == {"server-refused"}


def test_a_repeated_name_breaks_the_client_side_patch(space):
    space.install([small(), with_container(env=env("A1", "B1", "A2"))], user=space.helm3)
    wanted = with_container(env=env("Aunmarked-value", "B3", "A4"))
    output = stops_first(space, space.helm3, [wanted], says=REFUSED, helm_says="setElementOrder")
    assert "unmarked-value" not in output


CLIENT_SIDE = {
    "one-of-a-pair": ({"env": env("A1", "B1", "A2")}, {"env": env("A1", "B1", "A3")}),
    "around-the-pair": ({"env": env("A1", "B1", "A2")}, {"env": env("A1", "B2", "A3")}),
    "side-by-side": ({"env": env("A1", "A2", "B1")}, {"env": env("A3", "A4", "B2")}),
    "with-a-removal": ({"env": env("A1", "B1", "A2", "C1")}, {"env": env("A3", "B2", "A4")}),
    "newly-repeated": ({"env": env("C1")}, {"env": env("A1", "B1", "A2", "C1")}),
    "first-list": ({}, {"env": env("A1", "B1", "A2")}),
    "misspelt-mapping": ({"resource": {"a": 1}}, {"resource": {"a": 2}}),
    "misspelt-and-new": ({}, {"resource": {"a": 2}}),
}


@pytest.mark.parametrize("name", CLIENT_SIDE)
def test_the_client_side_patch_fails_exactly_where_helms_does(space, name):
    before, after = ([with_container(deployment(replicas=0), **each)] for each in CLIENT_SIDE[name])
    space.helm(before, user=space.helm3)
    report = space.preflight(after, user=space.helm3)
    real = space.helm(after, user=space.helm3, code=None)
    assert (report["verdict"] == "safe") == (real.returncode == 0), (report, said(real))


def test_a_hook_that_is_deleted_first_is_new(space):
    space.install([small(), job()])
    assert space.preflight([small(), job(image="app:2")])["verdict"] == "safe"
    misspelt = merged(job(image="app:2"), {"spec": {"backofLimit": 1}})
    stops_first(space, space.helm4, [misspelt], says="backofLimit", helm_says="backofLimit")


def test_a_hook_is_applied_without_force(space):
    space.install([small()])
    space.apply(config_map(a="theirs"))
    each = hook(config_map(a="ours"), policy="hook-failed")
    stops_first(space, space.helm4, [each], "--force-conflicts", says=REFUSED, helm_says="conflict")


def test_a_definition_that_is_a_hook_is_never_deleted(space):
    each = hook(crd(f"{space.name}.example.com", "Thing"), "pre-install,pre-upgrade")
    space.install([small(), each], user=space.helm3)
    stops_first(space, space.helm3, [each], says=REFUSED, helm_says="already exists")


def test_each_nameless_hook_is_tried(space):
    space.install([small()], user=space.helm3)
    good, bad = nameless(config_map(a="1")), nameless(config_map(**{"a b": "1"}))
    space.plugin("upgrade", [small(), good], user=space.helm3)
    stops_first(space, space.helm3, [good, bad], says="a b", helm_says="a b")


UNSENDABLE = {
    "nameless-deleted-first": ([nameless(config_map(), None)], "may not be empty"),
    "nameless-deleted-after": ([nameless(config_map(), "hook-succeeded")], "may not be empty"),
    "runs-twice": ([hook(config_map(), "pre-upgrade,post-upgrade", "hook-failed")], "already exists"),
    "has-a-twin": ([hook(config_map()), config_map()], "with the name"),
}


@pytest.mark.parametrize("name", UNSENDABLE)
def test_hooks_that_helm3_trips_over(space, name):
    objects, error = UNSENDABLE[name]
    space.install([small()], user=space.helm3)
    stops_first(space, space.helm3, objects, says=REFUSED, helm_says=error)


def test_only_helm4_fails_on_a_deletion(space, major):
    user = space.user(major)
    space.install([small(), config_map()], user=user)
    forbid(space, "configmaps", "DELETE", "oldObject.metadata.name != 'settings'")
    probe = ["delete", "configmap", "settings", "--dry-run=server"]
    wait_for(lambda: space.kubectl(*probe, code=None).returncode, "the policy")
    if major == 3:
        goes_through(space, user, [])
    else:
        stops_first(space, user, [], says="not here", helm_says="not here")


def test_trying_a_deletion_deletes_nothing(space):
    space.install([claim("c"), config_map(), job()], "--wait")
    before = space.uids("persistentvolumeclaims"), space.uids("configmaps"), space.all("jobs").keys()
    mark = space.audit_mark()
    assert space.preflight([job()], "--skip=claim-deleted", "--history-max=1")["verdict"] == "safe"
    assert (
        space.uids("persistentvolumeclaims"),
        space.uids("configmaps"),
        space.all("jobs").keys(),
    ) == before
    ours = [each for each in space.audit(mark) if each["userAgent"].startswith("helm-milvus")]
    assert any(each["verb"] == "delete" for each in ours)
    assert all(each["verb"] in ("get", "list") or "dryRun=All" in each["requestURI"] for each in ours)


def test_helm3_cannot_roll_back_onto_a_kept_object(space):
    user = space.helm3
    space.install([small(), annotated(config_map(), {"helm.sh/resource-policy": "keep"})], user=user)
    space.helm([small()], user=user)
    assert "[ownership-conflict]" in said(user.run("helm", "milvus", "rollback", "r", code=2))
    space.helm4.run("helm", "milvus", "rollback", "r", "--dry-run")
    assert "with the name" in said(user.run("helm", "rollback", "r", code=1))


def test_one_blocker_does_not_hide_a_refusal(space):
    space.install([claim("c"), deployment(mounts=["c"])], "--wait")
    wanted = [claim("c"), deployment(replicas=-1)]
    assert found(space.preflight(wanted, "--skip=data-detached")) == {"server-refused"}
    assert found(space.preflight(wanted)) == {"data-detached", "server-refused"}


def test_a_skipped_refusal_is_still_sent(space, major):
    user = space.user(major)
    space.install([large()], user=user)
    assert found(space.preflight([small()], user=user)) == {"storage-shrink"}
    assert found(space.preflight([small()], "--skip=storage-shrink", user=user)) == {"server-refused"}


def test_an_added_template_may_be_mounted(space, major):
    user = space.user(major)
    space.install([small()], user=user)
    wider = sts(templates=[template(), template(name="wal")])
    data = {"name": "data", "mountPath": "/data/data"}
    mounted = with_container(wider, volumeMounts=[data, {"name": "wal", "mountPath": "/wal"}])
    assert space.preflight([mounted], "--restart-pods", user=user)["verdict"] == "needs-plugin"
    astray = with_container(wider, volumeMounts=[data, {"name": "other", "mountPath": "/wal"}])
    assert found(space.preflight([astray], "--restart-pods", user=user)) == {"server-refused"}


def test_a_conflict_on_a_mapping_that_is_owned_whole(space):
    def reading(key):
        source = {"configMapKeyRef": {"name": "settings", "key": key}}
        return with_container(deployment(replicas=0), env=[{"name": "A", "valueFrom": source}])

    space.install([small(), reading("a")])
    space.patch("deployments", "web", {"spec": reading("b")["spec"]})
    stops_first(space, space.helm4, [reading("a")], says="[field-conflict]", helm_says="conflict")


def test_a_schema_that_the_same_upgrade_widens(space, major):
    group = f"{space.name}.example.com"

    def objects(modes, mode, count=1):
        definition = crd(group, "Thing")
        fields = {"mode": {"type": "string", "enum": modes}, "count": {"type": "integer", "maximum": 5}}
        schema = {"type": "object", "properties": {"spec": {"type": "object", "properties": fields}}}
        definition["spec"]["versions"][0]["schema"]["openAPIV3Schema"] = schema
        return [definition, named(f"{group}/v1", "Thing", "one", spec={"mode": mode, "count": count})]

    user = space.user(major)
    space.helm(objects(["a"], "a")[:1], user=user)
    space.kubectl("wait", "--for=condition=Established", f"crd/things.{group}")
    space.helm(objects(["a"], "a"), user=user)
    report = space.preflight(objects(["a", "b"], "b"), user=user)
    assert (report["verdict"], [each["check"] for each in report["notChecked"]]) == (
        "safe",
        ["server-refused"],
    )
    for wrong in (objects(["a"], "b"), objects(["a", "b"], "c"), objects(["a", "b"], "b", count=9)):
        assert found(space.preflight(wrong, user=user)) == {"server-refused"}


def test_what_an_install_sends_first(space, major, tmp_path):
    editor = space.user(major, "edit")
    assert found(space.preflight([service()], "--create-namespace", user=editor)) == {"server-refused"}
    assert "forbidden" in said(space.helm([service()], "--create-namespace", user=editor, code=1))
    files = {
        "crds/a.yaml": crd(f"{space.name}.example.com", "Thing"),
        "templates/a.yaml": json.dumps(service()),
    }
    command = ["r", write_chart(tmp_path / "c", files), "--install"]
    report = report_of(editor.run("helm", "milvus", "preflight", *command, "-o", "json", code=2))
    assert found(report) == {"server-refused"}
    assert "forbidden" in said(editor.run("helm", "upgrade", *command, code=1))
    editor.run("helm", "milvus", "upgrade", *command, "--skip-crds")


MISSPELT = config_map() | {"dta": {}}


@pytest.mark.parametrize(
    ("document", "says"),
    [
        ({"apiVersion": "v1", "kind": "List", "items": [MISSPELT]}, "unknown field"),
        ({"apiVersion": "v1", "kind": "ConfigMapList", "items": [MISSPELT]}, "unknown field"),
        ({"kind": "ConfigMap", "metadata": {"name": "a"}}, "apiVersion not set"),
    ],
    ids=["list", "typed-list", "no-api-version"],
)
def test_what_helm_validates_itself(space, major, document, says):
    user = space.user(major)
    space.install([small()], user=user)
    assert says in said(space.plugin("preflight", [small(), document], user=user, code=2))
    assert says in said(space.helm([small(), document], user=user, code=1))


def test_helm_reads_openapi_documents_only_before_storage_steps(space, major):
    def reads_them(objects):
        mark = space.audit_mark()
        space.preflight(objects, user=user)
        events = space.audit(mark)
        return any(
            each["requestURI"].startswith("/openapi") and "Helm" in each["userAgent"] for each in events
        )

    user = space.user(major)
    space.install([small()], user=user)
    assert (reads_them([sts(image="app:2")]), reads_them([large()])) == (False, True)
