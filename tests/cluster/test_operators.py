"""Preflight and status for databases that an operator manages. No operator runs: the tests play its part,
with CRDs that have the real names and no schema."""

import threading

import pytest

from support.cluster.api import wait_for
from support.commands import installations, manifests_report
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
from support.space import CHART, found, said

KUBEBLOCKS = "apps.kubeblocks.io"


@pytest.fixture(scope="module", autouse=True)
def definitions(cluster):
    path = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
    for each in (
        crd("milvus.io", "Milvus", version="v1beta1"),
        crd("awx.ansible.com", "AWX", version="v1beta1"),
        crd(KUBEBLOCKS, "Cluster"),
        crd(KUBEBLOCKS, "ClusterDefinition", "Cluster"),
    ):
        cluster.api.attempt("POST", path, each)
        spec = each["spec"]
        served = f"/apis/{spec['group']}/{spec['versions'][0]['name']}/{spec['names']['plural']}"
        wait_for(lambda served=served: cluster.api.attempt("GET", served), "the CRD")


def milvus(**spec):
    return named("milvus.io/v1beta1", "Milvus", "my", spec=spec)


def preflight(space, each):
    return manifests_report(space.helm4, space.file(each))


def status(space, *name):
    (view,) = installations(space.helm4, *name)
    return view


def problems(view):
    return {
        (each["check"], each["object"]["name"]): each["message"] + " " + each["remedy"]
        for each in view["problems"]
    }


def of_release(each, release):
    labels = {"metadata": {"labels": {"app.kubernetes.io/instance": release}}}
    templates = [merged(t, labels) for t in each["spec"].get("volumeClaimTemplates", [])]
    return merged(merged(each, labels), {"spec": {"volumeClaimTemplates": templates or None}})


def test_an_etcd_release_that_failed_before_its_statefulset(space):
    space.apply(milvus())
    space.helm([sts("my-etcd", replicas=-1)], release="my-etcd", code=1)
    view = status(space, "my")
    assert "helm uninstall my-etcd" in problems(view)["release-never-deployed", "my-etcd"]
    assert "release my-etcd (failed)" in view["endpoint"]["waitingFor"]

    retry = space.helm4.run("helm", "milvus", "upgrade", *space.chart([sts("my-etcd")], "my-etcd"))
    assert "[release-never-deployed]" in said(retry) and "[storage-resize]" not in said(retry)
    space.settle()
    assert not status(space, "my")["problems"]


def test_a_webhook_without_endpoints_then_half_an_installation_then_leftovers(space):
    hook = {
        "name": "milvus.example.com",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "clientConfig": {"service": {"namespace": space.name, "name": "webhook"}},
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": space.name}},
        "rules": [
            {"apiGroups": ["milvus.io"], "apiVersions": ["*"], "operations": ["*"], "resources": ["milvuses"]}
        ],
    }
    configuration = named(
        "admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", space.name, webhooks=[hook]
    )
    space.apply(service("webhook", ports=[{"port": 443}]), configuration)
    policy = {"inCluster": {"deletionPolicy": "Delete"}}
    resource = milvus(dependencies={"etcd": {"inCluster": {"deletionPolicy": "Retain"}}, "storage": policy})
    assert found(preflight(space, resource)) == {"webhook-unavailable"}
    assert preflight(space, config_map())["verdict"] == "safe"
    assert "failed calling webhook" in said(space.helm([resource], code=1))
    space.helm4.run("helm", "uninstall", "r", "--no-hooks", code=None)
    assert ("webhook-unavailable", "my") in problems(status(space, "my"))

    space.kubectl("delete", "mutatingwebhookconfiguration", space.name)
    wait_for(lambda: preflight(space, resource)["verdict"] == "safe", "the webhook to go")
    space.apply(resource)
    space.install([of_release(sts("my-etcd", replicas=1), "my-etcd")], release="my-etcd")
    space.helm(
        [of_release(sts("my-minio", cls="fixed", image="app:broken", replicas=1), "my-minio")],
        release="my-minio",
    )
    wait_for(lambda: "data-my-minio-0" in space.sizes(), "the claim")
    space.wait_bound("data-my-minio-0")
    view = status(space, "my")
    assert (view["endpoint"]["ready"], view["endpoint"]["waitingFor"][0]) == (False, "StatefulSet my-minio")
    assert [(each["class"], each["canGrow"]) for each in view["volumes"]] == [
        ("standard", True),
        ("fixed", False),
    ]
    claims = ["claim data-my-etcd-0", "claim data-my-minio-0"]
    assert view["deletion"] == {"removes": ["release my-minio"], "keeps": ["release my-etcd", *claims]}
    assert "Port 19530 has no endpoint" in space.helm4.run("helm", "milvus", "status").stdout

    space.kubectl("delete", "milvus", "my")
    space.helm4.run("helm", "uninstall", "my-minio", "--wait")
    assert status(space, "my")["leftovers"] == ["release my-etcd", *claims]
    assert found(preflight(space, resource), "warning") == {"leftovers"}


def test_the_status_of_a_helm_release(space):
    ports = [{"port": 19530}]
    space.install(
        [deployment(), service(ports=ports), sts(), claim("c"), job("r-init", ["r-logs"], None)], "--no-hooks"
    )
    wait_for(lambda: status(space)["endpoint"]["ready"], "the endpoint")
    space.wait_bound("c")
    view = status(space, "r")
    assert [(each["name"], each["ready"], each["replicas"]) for each in view["components"]] == [
        ("web", 1, 1),
        ("db", 2, 2),
    ]
    assert view["deletion"] == {
        "removes": ["release r", "claim c"],
        "keeps": ["claim data-db-0", "claim data-db-1"],
    }
    assert [each["check"] for each in view["problems"]] == ["claim-missing"]
    viewed = space.user(4, "view").run("helm", "milvus", "status", "r").stdout
    assert "not checked" in viewed and "has no RBAC permission to read Helm's releases" in viewed
    assert "nothing named other" in said(space.helm4.run("helm", "milvus", "status", "other", code=1))


@pytest.mark.parametrize("keep", [True, False], ids=["kept", "dropped"])
def test_a_definition_that_a_cluster_still_names(space, keep):
    def held(kind, name, **spec):
        return named(
            f"{KUBEBLOCKS}/v1",
            kind,
            name,
            spec=spec,
            metadata={"finalizers": [f"{kind.lower()}.kubeblocks.io/finalizer"]},
        )

    old, new = (held("ClusterDefinition", f"{space.name}-{version}") for version in ("2.3.2", "2.4"))
    name = old["metadata"]["name"]
    space.install([old, held("ClusterDefinition", f"{space.name}-unused")])
    space.apply(held("Cluster", "vectors", clusterDefinitionRef=name))
    (finding,) = space.preflight([new])["findings"]
    assert (finding["check"], finding["object"]["name"]) == ("definition-in-use", name)
    space.plugin("upgrade", [new], code=2)
    if keep:
        space.plugin("upgrade", [new], "--keep-in-use")
        assert "deletionTimestamp" not in space.kubectl("get", "clusterdefinition", name, "-o", "json").stdout
        return

    space.helm([new])
    space.kubectl("delete", "cluster", "vectors", "--wait=false")
    for asked in ("vectors", "r"):
        stuck = problems(status(space, asked))
        assert f"waits for Cluster {space.name}/vectors" in stuck["stuck-deleting", name]
        assert "is being deleted too" in stuck["stuck-deleting", "vectors"]
        assert not any("remove the finalizer" in text.lower() or "patch" in text for text in stuck.values())
    assert found(space.preflight([old, new])) == {"stuck-deleting"}


def test_a_crd_with_instances(space):
    group = f"{space.name}.example.com"
    space.install([crd(group, "Thing")], "--wait")
    assert space.preflight([config_map()])["verdict"] == "safe"
    space.apply(named(f"{group}/v1", "Thing", "one"))
    assert found(space.preflight([config_map()])) == {"definition-in-use"}


@pytest.mark.parametrize("cls", ["standard", "fixed"])
def test_an_operator_that_keeps_applying_a_larger_statefulset(space, cls):
    def awx(size):
        return named(
            "awx.ansible.com/v1beta1",
            "AWX",
            "awx",
            spec={"postgres_storage_requirements": {"requests": {"storage": size}}},
        )

    def postgres(size):
        return sts("awx-postgres-15", templates=[template(size, "postgres-15", cls)], replicas=1)

    space.apply(awx("8Gi"), postgres("8Gi"))
    space.settle()
    before = space.state()
    assert preflight(space, awx("8192Mi"))["verdict"] == "safe"
    (finding,) = preflight(space, awx("20Gi"))["findings"]
    advice = "does not allow expansion" if cls == "fixed" else "helm milvus resize awx-postgres-15"
    assert advice in finding["message"] + finding["remedy"]
    space.apply(awx("20Gi"))
    assert advice in problems(status(space, "awx"))["operator-storage-change", "awx"]

    done = threading.Event()

    def operate():
        while not done.wait(0.002):
            space.api.attempt("POST", space.path("statefulsets"), postgres("20Gi"))

    operator = threading.Thread(target=operate)
    operator.start()
    try:
        result = space.helm4.run(
            "helm", "milvus", "resize", "awx-postgres-15", "--size=20Gi", "--yes", code=None
        )
    finally:
        done.set()
        operator.join()
    if cls == "fixed":
        assert (result.returncode, space.state()) == (2, before)
        return
    assert result.returncode == 0 and "spec.postgres_storage_requirements.requests.storage of AWX" in said(
        result
    )
    assert (space.template_sizes("awx-postgres-15"), set(space.sizes().values())) == (["20Gi"], {"20Gi"})
    assert space.identities() == before[2] and not space.journals()
    assert not status(space, "awx")["problems"]


def test_a_milvus_resource_follows_the_version_and_queue_rules(space):
    def at(version, **spec):
        return milvus(
            mode="cluster", components={"image": f"mirror.example/m:{version}", "mixCoord": {}}, **spec
        )

    space.apply(at("v2.5.4"))
    space.kubectl(
        "patch", "milvus", "my", "--type=merge", "-p", '{"spec":{"dependencies":{"msgStreamType":"kafka"}}}'
    )
    assert preflight(space, at("v2.5.16"))["verdict"] == "safe"
    assert found(preflight(space, at("v2.6.1"))) == {"milvus-version-path"}
    assert found(
        space.preflight([at("v2.5.4", dependencies={"msgStreamType": "pulsar"})], "--take-ownership")
    ) >= {"milvus-queue-switch"}


def test_the_removal_of_an_application_is_judged_by_the_live_pvcs_of_its_milvus(space):
    etcd = {"inCluster": {"deletionPolicy": "Delete", "pvcDeletion": True}}
    resource = milvus(dependencies={"etcd": etcd})
    space.apply(resource)
    labels = {"metadata": {"labels": {"app.kubernetes.io/instance": "my-etcd"}}}
    templates = {"spec": {"volumeClaimTemplates": [merged(template(), labels)]}}
    space.install([merged(sts("my-etcd", replicas=1), labels | templates)], release="my-etcd")
    source = {"path": "a", "helm": {"valuesObject": {"objects": [resource]}}}
    application = named(
        "argoproj.io/v1alpha1",
        "Application",
        "my",
        metadata={"finalizers": ["resources-finalizer.argocd.argoproj.io"]},
        spec={"source": source, "destination": {"namespace": space.name}},
    )
    previous = ("--previous", space.file(application), "--previous-chart", CHART)
    report = manifests_report(space.helm4, space.file(config_map()), *previous)
    assert found(report) == {"claim-deleted"} and "data-my-etcd-0" in report["findings"][0]["message"]


def test_the_operator_uninstalls_a_dependency_by_its_stored_manifest(space):
    space.install([milvus(dependencies={"storage": {"inCluster": {"deletionPolicy": "Delete"}}})])
    kept = annotated(claim("kept", release="my-minio"), {"helm.sh/resource-policy": "keep"})
    space.install([claim("by-hand", release="my-minio"), kept], release="my-minio")
    for name in ("by-hand", "kept"):
        space.wait_bound(name)
    space.kubectl("annotate", "pvc/by-hand", "helm.sh/resource-policy=keep")
    messages = {each["check"]: each["message"] for each in space.preflight([config_map()])["findings"]}
    assert "deletes by-hand with it" in messages["claim-deleted"]
    space.helm4.run("helm", "uninstall", "my-minio", "--wait")
    assert set(space.uids("persistentvolumeclaims")) == {"kept"}
