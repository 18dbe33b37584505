"""Preflight of a Flux HelmRelease against the cluster. Flux's controllers are not run: plain Helm, with the
labels that helm-controller adds, stands in for them."""

import re
import shlex
import shutil

import yaml

from support.commands import manifests_report
from support.gitops import charts_in_git, from_git, helm_release
from support.objects import claim, merged, sts
from support.space import CHART, found, said


def test_the_resize_that_preflight_names_lets_a_helm_release_grow(space, major):
    user = space.user(major)
    origin = {"helm.toolkit.fluxcd.io/name": "r", "helm.toolkit.fluxcd.io/namespace": space.name}

    def objects(size, cls=None):
        return [merged(sts(size=size, cls=cls), {"metadata": {"labels": origin}})]

    def preflight(wanted):
        manifest = space.file(helm_release({"objects": wanted}, name="r", version="*"))
        return manifests_report(user, manifest, "--chart", CHART)

    space.install(objects("1Gi"), user=user)
    before = space.identities()
    assert found(preflight(objects("1Gi", "fixed"))) == {"storage-class-change"}
    space.helm(objects("2Gi"), user=user, code=1)
    report = preflight(objects("2Gi"))
    assert report["verdict"] == "needs-plugin"
    (command,) = re.findall("^helm milvus resize.*", report["findings"][0]["remedy"], re.MULTILINE)
    output = said(user.run(*shlex.split(command), "--yes"))
    assert "the Flux HelmRelease r" in output
    assert f"flux reconcile helmrelease r -n {space.name} --reset --kubeconfig {user.kubeconfig}" in output
    assert preflight(objects("2Gi"))["verdict"] == "safe"
    space.helm(objects("2Gi"), user=user)
    assert space.identities() == before


def test_a_helm_release_may_keep_its_record_in_another_namespace(space, major):
    far = {"metadata": {"namespace": f"{space.name}-far"}}
    space.kubectl("create", "namespace", far["metadata"]["namespace"])
    space.helm([merged(sts(), far), merged(claim("c"), far)], user=space.user(major))
    space.kubectl("wait", "-n", far["metadata"]["namespace"], "pvc/c", "--for=jsonpath={.status.phase}=Bound")
    chart = shutil.copytree(CHART, space.folder / "chart")
    (chart / "templates/revision.yaml").write_text(
        '{{ if ne .Release.Revision 2 }}{{ fail "not 2" }}{{ end }}'
    )
    resource = helm_release(
        {"objects": [sts()]}, releaseName="r", targetNamespace=far["metadata"]["namespace"]
    )
    assert found(manifests_report(space.user(major), space.file(resource), "--chart", chart, code=2)) == {
        "claim-deleted"
    }


def test_the_stored_release_tells_the_name_of_the_last_chart(space):
    checkout = charts_in_git(space.folder / "git")
    origin = {"helm.toolkit.fluxcd.io/name": "r", "helm.toolkit.fluxcd.io/namespace": space.name}

    def blockers(path):
        manifests = space.file(yaml.safe_dump_all(from_git(path, [claim("c")], by_reference=True)))
        return found(manifests_report(space.helm4, manifests, checkout))

    space.helm([claim("c")])
    space.wait_bound("c")
    assert blockers("renamed") == set(), "Flux upgrades a release that it takes over"
    space.helm([merged(claim("c"), {"metadata": {"labels": origin}})])
    assert (blockers("renamed"), blockers("moved")) == ({"claim-deleted"}, set())
