"""The examples for Flux, helmfile and kustomize install and resize on a cluster. Flux's controllers are not
run: these tests apply the output in the order that Flux documents. tests/argocd runs a real Argo CD."""

import shutil
import textwrap

import pytest
import yaml

from support.commands import manifests_report
from support.gitops import EXAMPLES, JobError, apply_kustomizations, argo_sync, render_for_flux
from support.objects import annotated, claim, deployment, job, sts
from support.space import PLUGIN_IMAGE, found, said


def flux_sync(space, manifests, *flags):
    render_for_flux(space.helm3, manifests, space.name, *flags)
    apply_kustomizations(space, space.helm3)


@pytest.mark.parametrize("flags", [[], [f"--plugin-image={PLUGIN_IMAGE}"]], ids=["script", "program"])
def test_install_grow_revert_under_flux(space, flags):
    def manifests(size):
        values = f"etcd.size={size},minio.size={size},logs.storageClass=late"
        return space.helm3.run("helm", "template", "my", EXAMPLES / "chart", "--set", values).stdout

    def sync(size):
        flux_sync(space, manifests(size), *flags)

    sync("1Gi")
    before = space.identities()
    for size, claims in (("2Gi", "2Gi"), ("1Gi", "2Gi")):
        sync(size)
        assert space.template_sizes("my-etcd") == space.template_sizes("my-minio") == [size]
        assert space.sizes()["data-my-etcd-2"] == space.sizes()["export-my-minio-1"] == claims
    assert space.identities() == before
    render_for_flux(space.helm3, manifests("3Gi"), space.name, *flags)
    space.helm3.run("helm", "milvus", "preflight", "--manifests=rendered")


def test_the_blank_lines_that_kustomize_adds_to_a_folded_string_are_no_change(space):
    def manifests(script, size):
        objects = [job(hook=None), deployment(), sts(size=size)]
        for each in objects:
            each["spec"]["template"]["spec"]["containers"][0]["args"] = ["SCRIPT"]
        folded = ">\n" + textwrap.indent(script, " " * 10)
        return yaml.safe_dump_all(objects).replace("SCRIPT\n", folded)

    def preflight(script):
        render_for_flux(space.helm3, manifests(script, "2Gi"), space.name)
        return manifests_report(space.helm3, "rendered")

    script = "if a; then\n  b\n\n  c\nelse\n\n  d\nfi\necho\n\ndone\n"
    flux_sync(space, manifests(script, "1Gi"))
    before = space.identities()
    assert "then\n\n  b" in space.get("jobs", "init")["spec"]["template"]["spec"]["containers"][0]["args"][0]
    assert (preflight(script)["verdict"], preflight(script)["restarts"]) == ("safe", [])
    for edited in (script.replace("b\n\n", "b\n"), script.replace("else\n\n", "else\n"), script + "x\n"):
        assert (found(preflight(edited)), len(preflight(edited)["restarts"])) == ({"immutable-field"}, 2)

    flux_sync(space, manifests(script, "2Gi"), f"--plugin-image={PLUGIN_IMAGE}")
    assert (space.template_sizes(), space.identities()) == (["2Gi"], before)


def test_the_hook_and_preflight_know_what_flux_would_prune(space):
    def sync(*objects):
        flux_sync(space, yaml.safe_dump_all(objects), f"--plugin-image={PLUGIN_IMAGE}")

    def blocked():
        report = manifests_report(space.helm3, "rendered", code=2)
        return found(report), [each["object"]["name"] for each in report["findings"]]

    sync(annotated(claim("kept"), {"helm.sh/resource-policy": "keep"}), claim("plain"), deployment(), sts())
    space.apply(claim("by-hand"))
    with pytest.raises(JobError, match=r"/plain  \[claim-deleted"):
        sync(deployment(), sts(size="1Gi"))
    assert blocked() == ({"claim-deleted"}, ["plain"])
    with pytest.raises(JobError, match="data-detached"):
        sync(deployment("renamed"))
    output = said(space.helm3.run("helm", "milvus", "resize", "db", "--size=2Gi", "--dry-run"))
    assert "the size in the Git source of the Flux Kustomization vectors" in output


def test_a_resize_through_helmfile(space, major, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    folder = tmp_path / "examples/helmfile"
    file = folder / f"helm{major}.yaml"
    wrapper = ["--helm-binary", folder / "helm.sh"] if major == 3 else []
    command = ["helmfile", "-f", file, "--kube-context=test", *wrapper, "sync"]
    user = space.user(major)
    user.run(*command, HELMFILE_UPGRADE_NOTICE_DISABLED="1")
    space.settle()
    before = space.identities()
    file.write_text(file.read_text().replace("10Gi", "20Gi"))
    user.run(*command, HELMFILE_UPGRADE_NOTICE_DISABLED="1")
    assert (space.template_sizes("my-etcd"), space.sizes()["data-my-etcd-0"]) == (["20Gi"], "20Gi")
    assert space.identities() == before


def test_the_kustomize_example(space):
    built = space.helm4.run(
        "kustomize", "build", "--enable-alpha-plugins", "--enable-exec", EXAMPLES / "kustomize"
    )
    argo_sync(space, built.stdout)
    assert space.sizes() == {"data-db-0": "10Gi", "db-logs": "2Gi"}
