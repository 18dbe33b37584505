"""The binary hook, a Job that runs helm-milvus itself, under Helm 4. tests/argocd has it under Argo CD."""

import json

import pytest
import yaml

from support import drivers
from support.cluster.api import wait_for
from support.cluster.tools import PROGRAM
from support.objects import (
    annotated,
    claim,
    config_map,
    deployment,
    in_namespace,
    job,
    named,
    retention,
    sts,
)
from support.predictions import with_container
from support.space import BINARY_HOOK, HOOK, PLUGIN_IMAGE, Space, found, said


def test_it_installs_grows_stops_harm_and_rolls_back(space):
    def release(size, image="app:1"):
        # The script refuses a StatefulSet with this policy that leaves its replicas to others.
        risky = sts(size=size, replicas=None, **retention())
        return [
            risky,
            claim("files", "1Gi"),
            job(mounts=["files"]),
            deployment(image=image, mounts=["files"]),
        ]

    space.install(release("1Gi"), *BINARY_HOOK)
    space.kubectl("scale", "sts/db", "--replicas=9")
    space.settle()
    before = space.identities()
    assert space.preflight(release("2Gi"), *BINARY_HOOK)["verdict"] == "safe"
    space.install(release("2Gi"), *BINARY_HOOK)
    assert (space.template_sizes(), space.sizes()["data-db-8"]) == (["2Gi"], "2Gi")

    state = space.state()
    harmful = [release("3Gi")[0], deployment(image="app:2")]
    assert "PersistentVolumeClaim" in said(space.helm(harmful, *BINARY_HOOK, code=1))
    assert "[claim-deleted]" in space.hook_log()
    assert space.state() == state

    space.helm4.run("helm", "rollback", "r", "1")
    space.await_collector()
    assert (space.template_sizes(), space.identities()) == (["1Gi"], before)


def test_it_sees_a_field_that_the_manifest_leaves_out(space, major):
    with_folder = with_container(
        sts(), volumeMounts=[{"name": "data", "mountPath": "/data/data", "subPath": "a"}]
    )
    space.install([with_folder], user=space.user(major))
    assert "[data-path]" in said(space.helm([sts()], *BINARY_HOOK, code=1))
    config = space.file({"plugin-image": PLUGIN_IMAGE, "skip": ["data-path"]})
    space.helm([sts()], *HOOK, f"--post-renderer-args=--config={config}")


def test_it_leaves_another_release_alone_and_takes_a_kept_claim_for_kept(space):
    kept = annotated(claim("kept"), {"helm.sh/resource-policy": "keep"})
    space.install([sts("other"), claim("theirs")], release="other")
    space.install([sts(), kept])
    space.helm([sts(size="2Gi")], *BINARY_HOOK)
    assert {"kept", "theirs"} <= set(space.uids("persistentvolumeclaims"))


def test_a_claim_that_becomes_a_hook_is_dropped_from_the_release(space):
    space.install([sts(), claim("c")])
    hook = annotated(claim("c"), {"helm.sh/hook": "pre-upgrade", "helm.sh/hook-delete-policy": "hook-failed"})
    assert "[claim-deleted]" in said(space.helm([sts(), hook], *BINARY_HOOK, code=1))


def test_it_stops_if_it_cannot_tell_which_release_it_serves(space):
    space.install([sts()])
    assert "--release=NAME" in said(space.helm([sts("renamed")], *BINARY_HOOK, code=1))
    named_release = [*BINARY_HOOK, "--post-renderer-args=--release=r"]
    assert "[data-detached]" in said(space.helm([sts("renamed")], *named_release, code=1))


def test_one_pod_serves_two_namespaces_and_changes_neither_for_a_fault_in_one(space, cluster, tmp_path):
    other = Space(cluster, tmp_path)

    def release(size, fixed):
        return [sts(size=size), in_namespace(sts("far", size), other.name), sts("fixed", fixed, "fixed")]

    space.install(release("1Gi", "1Gi"))
    other.settle()
    before = space.state(), other.state()
    assert "[storage-not-expandable]" in said(space.helm(release("2Gi", "2Gi"), *BINARY_HOOK, code=1))
    assert (space.state(), other.state()) == before
    space.helm(release("2Gi", "1Gi"), *BINARY_HOOK)
    assert space.template_sizes() == other.template_sizes("far") == ["2Gi"]
    wait_for(lambda: not space.all("roles") and not other.all("roles"), "its Roles to go")


def test_its_rights_are_narrow_and_a_namespace_admin_can_grant_them(space):
    secret = named("v1", "Secret", "login", stringData={"password": "hunter2-hunter2"})
    reads_it = with_container(deployment(), envFrom=[{"secretRef": {"name": "login"}}])
    objects = [sts(), reads_it, secret, config_map(password="hunter2-hunter2")]
    flags = ["--target=argocd", f"--plugin-image={PLUGIN_IMAGE}", f"--release-namespace={space.name}"]
    rendered = space.helm4.run(PROGRAM, "render", *flags, stdin=yaml.safe_dump_all(objects)).stdout
    hook = list(yaml.safe_load_all(rendered))[len(objects) :]
    assert "hunter2" not in json.dumps(hook)
    (role,) = (each for each in hook if each["kind"] == "Role")
    unnamed = {
        (verb, resource)
        for rule in role["rules"]
        for verb in rule["verbs"]
        for resource in rule["resources"]
        if "resourceNames" not in rule and (verb not in ("get", "list") or resource == "secrets")
    }
    assert unnamed == {("create", "statefulsets"), ("create", "events"), ("patch", "persistentvolumeclaims")}
    deletable = {rule["resources"][0] for rule in role["rules"] if "delete" in rule["verbs"]}
    assert deletable == {"statefulsets", "configmaps"}

    admin = space.user(role="admin")
    space.install(objects, user=admin)
    space.helm([sts(size="2Gi"), *objects[1:]], *BINARY_HOOK, user=admin)
    assert space.template_sizes() == ["2Gi"]
    output = said(space.helm([sts(size="2Gi"), reads_it], *BINARY_HOOK, user=admin, code=1))
    assert "Secret login, which this change deletes" in output


def test_it_runs_as_an_account_with_the_edit_role(space):
    space.kubectl("create", "serviceaccount", "mine")
    space.kubectl(
        "create", "rolebinding", "mine", "--clusterrole=edit", f"--serviceaccount={space.name}:mine"
    )
    space.install([sts()])
    space.helm([sts(size="2Gi")], *BINARY_HOOK, "--post-renderer-args=--service-account=mine")
    assert space.template_sizes() == ["2Gi"]


def test_a_refusal_does_not_lock_a_rollback(space):
    space.install([sts()], *BINARY_HOOK)
    space.kubectl("delete", "sts/db", "--cascade=orphan")
    space.install([sts(serviceName="other")])
    space.helm4.run("helm", "rollback", "r", "1", code=1)
    assert "[immutable-field]" in space.hook_log()
    assert space.status() == "failed"


@pytest.mark.parametrize("write", [drivers.SUSPEND, drivers.DELETE], ids=["suspended", "deleted"])
def test_the_next_pod_finishes_for_one_that_is_killed(space, proxy, write):
    space.install([sts(replicas=9, **retention())])
    before = space.identities()
    space.cluster.kubelet.servers[space.name] = proxy.url
    proxy.arm(write, "after", lambda: space.cluster.kubelet.kill(space.name))
    space.helm([sts(size="2Gi", replicas=9, **retention())], *BINARY_HOOK)
    space.await_collector()
    assert proxy.fired
    assert (space.template_sizes(), space.identities(), space.journals()) == (["2Gi"], before, [])
    assert set(space.policy().values()) == {"Delete"}


def test_it_finishes_a_replacement_after_helm_has_given_up_and_begins_no_other(space, proxy):
    space.install([sts("a"), sts("b")])
    before = space.identities()
    space.cluster.kubelet.servers[space.name] = proxy.url

    def give_up():
        # As Helm does when its timeout ends.
        run.kill()
        (name,) = space.all("jobs")
        for resource in ("rolebindings", "roles", "secrets"):
            space.api.call("DELETE", space.path(resource, name))

    proxy.arm(drivers.DELETE, "pause", give_up)
    run = space.helm4.start("helm", "upgrade", *space.chart([sts("a", "2Gi"), sts("b", "2Gi")]), *BINARY_HOOK)
    run.communicate(timeout=200)
    wait_for(
        lambda: any(each["status"].get("failed") for each in space.all("jobs").values()), "the pod's end"
    )
    space.settle()
    assert (space.template_sizes("a"), space.template_sizes("b")) == (["2Gi"], ["1Gi"])
    assert (space.identities(), space.journals()) == (before, [])


def test_preflight_honours_the_skips_of_the_config_file(space):
    space.install([sts()])
    assert found(space.preflight([config_map()])) == {"data-detached"}
    assert (
        space.preflight([config_map()], "--config", space.file({"skip": ["data-detached"]}))["verdict"]
        == "safe"
    )
    typo = space.plugin("preflight", [sts()], "--config", space.file({"skip": ["data-detach"]}), code=1)
    assert 'there is no check "data-detach"' in typo.stderr
