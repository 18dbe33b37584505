"""The hook of a release in which, as in the Milvus chart, most workloads name a namespace and some do not."""

import time

import pytest

from support.cluster.api import wait_for
from support.drivers import DELETE
from support.objects import deployment, in_namespace, job, retention, sts
from support.objects import named as manifest
from support.space import HOOK, Space, found, said


@pytest.fixture(params=["same", "other"])
def named(request, space, cluster, tmp_path):
    """The namespace that the manifests name: the release's, or another."""
    return space if request.param == "same" else Space(cluster, tmp_path)


@pytest.fixture
def other(cluster, tmp_path):
    return Space(cluster, tmp_path)


def release(named, minio="1Gi", etcd="1Gi", replicas=2, **changes):
    def store(name, size):
        return sts(name, size, changes.get(f"{name}_class"), replicas=replicas, **retention())

    return [
        store("minio", minio),
        *(in_namespace(each, named.name) for each in (store("etcd", etcd), deployment())),
    ]


def install(space, named, objects):
    space.install(objects, *HOOK)
    named.settle()
    return identities(space, named)


def identities(*spaces):
    for each in spaces:
        each.await_collector()
    return [
        {name: uid for name, uid in each.identities().items() if not name.startswith("web")}
        for each in spaces
    ]


def sizes(space, named):
    return space.template_sizes("minio") + named.template_sizes("etcd")


def jobs_since(space, mark):
    made = [each for each in space.audit(mark) if each["verb"] in ("create", "patch") and "objectRef" in each]
    return {
        (ref["namespace"], ref["name"])
        for each in made
        if (ref := each["objectRef"])["resource"] == "jobs" and each["userAgent"].startswith("Helm")
    }


def assert_nothing_is_left(*spaces):
    def rights_in(space):
        return [name for name in space.all("roles") | space.all("rolebindings") if "-prepare-" in name]

    for each in spaces:
        wait_for(lambda each=each: not rights_in(each), "the rights to go")
        assert not each.journals()


def test_one_job_grows_both_and_rolls_them_back(space, named):
    before = install(space, named, release(named, replicas=8))
    grown = release(named, "2Gi", "3Gi", replicas=8)
    assert space.preflight(grown, *HOOK)["verdict"] == "safe"
    mark = space.audit_mark()
    space.helm(grown, *HOOK)
    assert [namespace for namespace, _ in jobs_since(space, mark)] == [named.name]
    assert sizes(space, named) == ["2Gi", "3Gi"]
    assert (space.sizes()["data-minio-7"], named.sizes()["data-etcd-7"]) == ("2Gi", "3Gi")
    assert "Nothing to do" in said(space.helm(grown, *HOOK))
    space.helm4.run("helm", "rollback", "r", "1")
    assert (sizes(space, named), identities(space, named)) == (["1Gi", "1Gi"], before)
    assert_nothing_is_left(space, named)


@pytest.mark.parametrize("fixed", ["minio_class", "etcd_class"])
def test_a_refusal_in_either_namespace_changes_neither(space, other, fixed):
    install(space, other, release(other, **{fixed: "fixed"}))
    before = space.state(), other.state()
    output = said(space.helm(release(other, "2Gi", "2Gi", **{fixed: "fixed"}), *HOOK, code=1))
    where = {"minio_class": f"{space.name}/minio", "etcd_class": f"{other.name}/etcd"}[fixed]
    assert f"BLOCKED  StatefulSet {where}" in output
    assert (space.state(), other.state()) == before


def test_a_namesake_beside_the_job_is_left_alone(space, other):
    other.install([sts("minio")], release="theirs")
    install(space, other, release(other))
    theirs = other.get("statefulsets", "minio")["metadata"]["uid"]
    space.helm(release(other, "2Gi"), *HOOK)
    assert space.template_sizes("minio") == ["2Gi"]
    assert (other.get("statefulsets", "minio")["metadata"]["uid"], other.sizes()["data-minio-0"]) == (
        theirs,
        "1Gi",
    )


def test_the_roles_of_a_killed_helm_do_not_mislead_a_release_elsewhere(space, other):
    other.install(release(other), *HOOK)
    run = other.helm4.start("helm", "upgrade", *other.chart(release(other)), *HOOK)
    wait_for(lambda: other.all("jobs"), "the hook")
    run.kill()
    run.communicate()
    other.helm4.run("helm", "uninstall", "r", "--wait")
    assert any(name.endswith("-release") for name in other.all("roles"))
    other.install([sts("minio")], release="theirs")
    install(space, other, release(other))
    space.helm(release(other, "2Gi"), *HOOK)
    assert (space.template_sizes("minio"), other.template_sizes("minio")) == (["2Gi"], ["1Gi"])


def test_a_deployment_is_enough_to_show_the_releases_namespace(space, other):
    minio, _, web = release(other)
    install(space, other, [minio, web])
    assert space.preflight(release(other, "2Gi"), *HOOK)["verdict"] == "safe"
    space.helm(release(other, "2Gi"), *HOOK)
    assert sizes(space, other) == ["2Gi", "1Gi"]


def test_a_first_statefulset_in_another_namespace_gets_a_job_of_its_own(space, other):
    space.install(release(other)[:1], *HOOK)
    space.helm(release(other, "2Gi")[:2], *HOOK)
    assert sizes(space, other) == ["2Gi", "1Gi"]


def test_where_nothing_shows_the_releases_namespace_it_stops_as_preflight_says(space, other):
    space.install(release(other)[:1], *HOOK)
    before, grown = space.state(), release(other, "2Gi")
    report = space.preflight(grown, *HOOK)
    assert found(report) == {"hook-prerequisites"}
    assert "--release-namespace" in said(space.helm(grown, *HOOK, code=1))
    assert (space.state(), other.all("statefulsets")) == (before, {})
    space.helm(grown, *HOOK, report["findings"][0]["remedy"].removeprefix("Add ").removesuffix("."))
    assert sizes(space, other) == ["2Gi", "1Gi"]


def test_an_install_gets_its_early_claim(space, named):
    install(space, named, [*release(named), in_namespace(job(mounts=["r-logs"]), named.name)])
    assert named.sizes()["r-logs"] == "10Gi"


def test_an_install_with_an_early_claim_may_create_a_namespace(space):
    new = space.name + "-new"
    more = [in_namespace(sts("kafka"), new), in_namespace(job(mounts=["r-logs"]), space.name)]
    space.install([manifest("v1", "Namespace", new), *release(space), *more], *HOOK)
    assert space.sizes()["r-logs"] == "10Gi"


def test_a_rollback_that_brings_back_all_named_workloads_is_sent_to_the_client(space, other):
    install(space, other, release(other))
    space.helm(release(other, "2Gi")[:1], *HOOK)
    assert "use helm milvus rollback" in said(space.helm4.run("helm", "rollback", "r", "1", code=1))
    space.helm4.run("helm", "milvus", "rollback", "r", "1")
    assert sizes(space, other) == ["1Gi", "1Gi"]


@pytest.mark.parametrize(
    "at",
    [DELETE + "minio", DELETE + "etcd", "DELETE .*-journal-minio$"],
    ids=["release", "home", "at-its-end"],
)
def test_the_next_pod_finishes_for_a_killed_one(space, other, proxy, at):
    before = install(space, other, release(other, replicas=8))
    space.cluster.kubelet.servers[other.name] = proxy.url
    proxy.arm(at, "after", lambda: space.cluster.kubelet.kill(other.name))
    space.helm(release(other, "2Gi", "2Gi", replicas=8), *HOOK)
    assert proxy.fired
    assert (sizes(space, other), identities(space, other)) == (["2Gi", "2Gi"], before)
    assert_nothing_is_left(space, other)


def test_the_next_pod_finishes_even_after_helms_timeout(space, named, proxy):
    def outlast_helm_and_kill():
        run.wait()
        time.sleep(1)  # for the API server to see that Helm's Roles are gone
        space.cluster.kubelet.kill(named.name)

    before = install(space, named, release(named))
    space.cluster.kubelet.servers[named.name] = proxy.url
    proxy.arm(DELETE + "minio", "after", outlast_helm_and_kill)
    grown = release(named, "2Gi")
    run = space.helm4.start("helm", "upgrade", *space.chart(grown), *HOOK, "--timeout=25s")
    output, _ = run.communicate(timeout=100)
    assert (proxy.fired, run.returncode) == (True, 1), output
    wait_for(lambda: space.get("statefulsets", "minio") and not space.journals(), "the next pod")
    assert (sizes(space, named), identities(space, named)) == (["2Gi", "1Gi"], before)
    space.helm(grown, *HOOK)
    assert_nothing_is_left(space, named)


def test_on_a_release_that_helm_3_made_and_for_a_deployer_with_one_namespace(space):
    space.install(release(space), user=space.helm3)
    before, admin = identities(space), space.user(4, "admin")
    assert space.preflight(release(space, "2Gi"), *HOOK, user=admin)["verdict"] == "safe"
    space.helm(release(space, "2Gi"), *HOOK, user=admin)
    space.helm(release(space, "2Gi", "3Gi"), *HOOK, user=admin)
    space.helm3.run("helm", "rollback", "r", "2")
    assert (sizes(space, space), identities(space)) == (["2Gi", "1Gi"], before)
    assert found(
        space.preflight(release(space), *HOOK, "--keep-larger-volumes", user=space.user(4, "edit"))
    ) >= {"hook-prerequisites"}
    assert_nothing_is_left(space)
