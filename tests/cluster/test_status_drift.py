"""status finds what has drifted from the stored release. Real Helm shows that the next upgrade would fight
it, and that the advice ends that."""

import base64
import gzip
import json

import pytest
import yaml

from support.cluster.api import wait_for
from support.cluster.milvus import Answer
from support.cluster.tools import ROOT
from support.commands import await_status, follow_advice, installations, resize
from support.milvus_release import install
from support.objects import claim, config_map, deployment, in_namespace, job, named, retention, service, sts
from support.space import Space, said

MISSING, DRIFT = ("object-missing", "blocker"), ("release-drift", "warning")


def strict(user, *flags, code=0):
    return user.run("helm", "milvus", "status", "r", "--strict", *flags, code=code).stdout


def test_a_deleted_coordinator_is_a_problem_and_the_advice_brings_it_back(space, charts, major):
    user = space.user(major)
    install(space, user, charts["5.0.19"], "dataNode.replicas=1")
    await_status(user, [])
    space.kubectl("delete", "deployment", "r-milvus-mixcoord")
    assert f"PROBLEM  Deployment {space.name}/r-milvus-mixcoord  [object-missing]" in strict(user, code=2)
    view = await_status(user, [MISSING])
    assert "milvus-components" not in [each["check"] for each in view["risks"]]
    assert follow_advice(user, view["problems"][0]) == 1
    await_status(user, [])
    assert space.get("deployments", "r-milvus-mixcoord")


def test_a_deleted_coordinator_is_found_without_a_stored_release(space, charts):
    user = space.helm4
    install(space, user, charts["5.0.19"], "dataNode.replicas=1")
    space.kubectl("delete", "secrets", "--all")
    await_status(user, [])
    space.kubectl("delete", "deployment", "r-milvus-mixcoord")
    (problem,) = await_status(user, [("milvus-components", "blocker")])["problems"]
    assert "has no mixcoord" in problem["message"]
    (view,) = installations(user, "--kube-version=1.34")
    assert view["removedApis"] is None


def test_a_deleted_etcd_is_found_without_a_stored_release(space, charts):
    user = space.helm4
    install(space, user, charts["5.0.19"], "dataNode.replicas=1")
    space.kubectl("delete", "secrets", "--all")
    await_status(user, [])
    assert "Removed APIs in Kubernetes 1.34: not checked" in strict(user, "--kube-version=1.34", code=2)
    space.kubectl("delete", "statefulset", "r-etcd")
    view = await_status(user, [("address-unreachable", "blocker")])
    assert view["unusedVolumes"]["leftover"]["volumes"] == []


def test_a_role_of_milvus_with_no_replicas_is_a_problem_even_if_the_values_say_so(space, charts):
    install(space, space.helm4, charts["5.0.19"], "dataNode.replicas=1", "queryNode.replicas=0")
    space.cluster.milvus.answers[space.name] = lambda _: Answer(1, 0)
    view = await_status(space.helm4, [("milvus-components", "blocker")])
    assert [each["health"] for each in view["programs"]] == ["degraded"]


def test_any_kind_may_be_gone_in_any_namespace_and_a_job_may_be_cleaned_up(space, tmp_path):
    other = Space(space.cluster, tmp_path)
    role = named("rbac.authorization.k8s.io/v1", "ClusterRole", space.name)
    secret = named("v1", "Secret", "login", stringData={"word": "correct-horse"})
    space.install(
        [role, secret, in_namespace(config_map(), other.name), job(hook=None), job("hook"), service()]
    )
    space.kubectl("delete", "jobs", "--all")
    await_status(space.helm4, [])
    space.kubectl("delete", "secret/login", f"clusterrole/{space.name}")
    other.kubectl("delete", "configmap/settings")
    for flags in ([], ["-A"]):
        (view,) = (
            each for each in installations(space.helm4, "r", *flags) if each["namespace"] == space.name
        )
        assert {each["object"]["kind"] for each in view["problems"]} == {"ClusterRole", "Secret", "ConfigMap"}
    space.kubectl("delete", "service/web")
    (problem,) = await_status(space.helm4, [MISSING])["problems"]
    assert "4 objects of revision 1 are gone" in problem["message"]
    assert "may generate new contents for a Secret" in problem["remedy"]
    follow_advice(space.helm4, problem)
    strict(space.helm4)


@pytest.mark.parametrize(
    "lost", [["pvc/data", "configmap/settings"], ["statefulset/db"]], ids=["own", "template"]
)
@pytest.mark.parametrize("has_failed", [False, True], ids=["deployed", "failed"])
def test_no_command_is_advised_that_would_replace_a_lost_pvc_by_an_empty_one(space, lost, has_failed):
    release = [claim("data"), config_map(), sts(**retention())]
    space.install(release)
    if has_failed:
        space.helm([*release, job(image="app:broken")], "--timeout=1s", code=1)
        space.kubectl("delete", "jobs", "--all")
    space.kubectl("delete", *lost, "--cascade=foreground")
    problems = await_status(space.helm4, [MISSING] * 2 + [("release-failed", "blocker")] * has_failed)[
        "problems"
    ]
    assert "First bind its old PersistentVolume" in problems[0]["remedy"]
    assert not [each for each in problems if "helm milvus" in each["remedy"]]


def test_no_command_is_advised_that_would_delete_the_pvc_of_an_added_replica(space):
    space.install([sts(**retention()), config_map()], user=space.helm3)
    space.kubectl("scale", "statefulset", "db", "--replicas=3")
    space.settle()
    space.kubectl("delete", "configmap/settings")
    drift, missing = await_status(space.helm3, [("release-drift", "blocker"), MISSING])["problems"]
    assert "delete the PVCs of the other pods" in drift["message"]
    assert "would be blocked by claim-deleted. Fix its other problems first" in missing["remedy"]
    assert follow_advice(space.helm3, drift) == follow_advice(space.helm3, missing) == 0


def test_a_failed_revision_need_not_have_made_its_new_objects(space):
    space.install([config_map()])
    space.helm([config_map(), config_map("new"), job(image="app:broken")], "--timeout=1s", code=1)
    space.kubectl("delete", "jobs", "--all")
    await_status(space.helm4, [("release-failed", "blocker")])
    space.kubectl("delete", "configmap/settings")
    await_status(space.helm4, [("release-failed", "blocker"), MISSING])


@pytest.mark.parametrize("target", ["db", "pvc/data"])
def test_a_resize_that_the_values_have_not_followed(space, major, target):
    def release(size):
        return [sts(size=size)] if target == "db" else [claim("data", size), deployment(mounts=["data"])]

    user = space.user(major)
    space.install(release("1Gi"), "--wait", user=user)
    resize(user, target, "--size=2Gi")
    (problem,) = await_status(user, [DRIFT])["problems"]
    assert (
        "has 2Gi, and release r has 1Gi" in problem["message"]
        and "to 2Gi, and run helm milvus upgrade" in problem["remedy"]
    )
    assert "WARNING" in strict(user, code=2)
    space.helm(release("1Gi"), user=user, code=1)
    await_status(user, [("release-failed", "blocker"), DRIFT])
    space.install(release("2048Mi"), user=user)
    strict(user)


def test_the_value_of_the_milvus_chart_is_named(space, charts):
    install(space, space.helm4, charts["5.0.19"])
    resize(space.helm4, "r-etcd", "--size=2Gi")
    (problem,) = await_status(space.helm4, [DRIFT])["problems"]
    assert problem["remedy"] == (
        "Set the value etcd.persistence.size of Helm release r to 2Gi, "
        "and run helm milvus upgrade with --version 5.0.19."
    )


def test_replicas_that_the_next_upgrade_would_take_back(space):
    user, release = space.helm3, [deployment(replicas=2), deployment("free", replicas=None)]
    space.install(release, "--wait", user=user)
    space.kubectl("scale", "deployment", "free", "web", "--replicas=3")
    (problem,) = await_status(user, [DRIFT])["problems"]
    assert follow_advice(user, problem) == 0, "scaling down may cost data"
    space.helm(release, user=user)
    assert [each["spec"]["replicas"] for each in space.all("deployments").values()] == [3, 2]

    space.kubectl("scale", "deployment", "web", "--replicas=0")
    assert follow_advice(user, await_status(user, [("release-drift", "blocker")])["problems"][0]) == 1
    await_status(user, [])

    space.kubectl("autoscale", "deployment", "web", "--min=3", "--max=4")
    wait_for(lambda: space.get("deployments", "web")["spec"]["replicas"] == 3, "the autoscaler")
    assert [each["check"] for each in await_status(user, [])["risks"]] == ["autoscaling"]


def edit_record(space, edit):
    """Changes what Helm has stored of the only revision."""
    ((name, record),) = space.all("secrets").items()
    stored = json.loads(gzip.decompress(base64.b64decode(base64.b64decode(record["data"]["release"]))))
    edit(stored)
    encoded = base64.b64encode(base64.b64encode(gzip.compress(json.dumps(stored).encode())))
    return space.patch("secrets", name, {"data": {"release": encoded.decode()}})


def test_a_release_that_is_stored_apart_from_its_objects(space, tmp_path):
    """Flux does that with a storageNamespace."""
    space.install([config_map()])
    (record,) = space.all("secrets").values()
    store = Space(space.cluster, tmp_path)
    metadata = {key: record["metadata"][key] for key in ("name", "labels")}
    store.api.call("POST", store.path("secrets"), record | {"metadata": metadata})
    strict(store.helm4)
    space.kubectl("delete", "configmap/settings")
    assert f"ConfigMap {space.name}/settings" in strict(store.helm4, code=2)


def test_the_objects_that_a_version_of_kubernetes_does_not_serve(space):
    user, budget = space.helm4, named("policy/v1", "PodDisruptionBudget", "b", spec={"maxUnavailable": 1})
    space.install([budget, config_map()])
    assert "Removed APIs in Kubernetes 1.37: 0 objects in 1 release\n" in strict(
        user, "--kube-version", "1.37"
    )
    assert "only the removals that were planned" in strict(user, "--kube-version=1.50")
    assert "is not a version of Kubernetes" in said(
        user.run("helm", "milvus", "status", "--kube-version=34", code=1)
    )

    def as_of_an_old_cluster(stored):
        stored["manifest"] = stored["manifest"].replace("policy/v1", "policy/v1beta1")

    edit_record(space, as_of_an_old_cluster)
    assert "no matches for kind" in said(space.helm([budget, config_map()], code=1))
    (view,) = installations(user, "--kube-version=v1.24.9-eks-1")
    assert (view["removedApis"], [each["check"] for each in view["risks"]]) == ([], ["api-not-served"])
    text = strict(user, "--kube-version=1.25", code=2)
    assert f"REMOVED API  PodDisruptionBudget {space.name}/b" in text and "that use policy/v1." in text
    strict(user)


def test_the_table_of_removed_apis_agrees_with_the_real_api_server(space):
    minor = int(space.api.call("GET", "/version")["minor"])

    def serves(api, kinds):
        listed = {
            each["kind"] for each in (space.api.attempt("GET", f"/apis/{api}") or {}).get("resources", [])
        }
        return bool(listed & set(kinds) if kinds else listed)

    rows = yaml.safe_load((ROOT / "rules/removed-apis.yaml").read_text())["removed-apis"]
    past = [row for row in rows if int(row["removed"].split(".")[1]) <= minor]
    assert past and not [row for row in past if serves(row["api"], row.get("kinds"))]
    assert not [row for row in past if "instead" in row and not serves(row["instead"], row.get("kinds"))]
