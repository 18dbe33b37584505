"""The examples. helmfile and kustomize are the real programs. The controllers of Argo CD and Flux are not
run: these tests apply our output in the order that those document."""

import itertools
import json
import shutil

import pytest
import yaml

from cluster.api import wait_for
from cluster.tools import PROGRAM, ROOT
from objects import annotated, claim, job, sts
from space import said

EXAMPLES = ROOT / "examples"
HELM_PHASES = {"pre-install": "PreSync", "pre-upgrade": "PreSync", "post-install": "PostSync"}


def apply(space, objects, manager):
    listed = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
    return space.kubectl(
        "apply",
        "--server-side",
        "--force-conflicts",
        "--field-manager",
        manager,
        "-f",
        "-",
        stdin=listed,
        code=None,
    )


def wait_healthy(space, objects):
    for each in objects:
        name = each["metadata"]["name"]
        if each["kind"] == "Job":
            status = wait_for(lambda name=name: space.get("jobs", name)["status"].get("conditions"), name)
            assert "Fail" not in status[0]["type"], said(space.kubectl("logs", f"job/{name}"))
        if each["kind"] == "PersistentVolumeClaim":
            space.wait_bound(name)
    space.settle()


def argo_sync(space, text):
    """By phase, then by wave; each wave must be healthy before the next. Hooks are made anew."""

    def place(each):
        notes = each["metadata"].get("annotations", {})
        phase = notes.get("argocd.argoproj.io/hook") or HELM_PHASES.get(
            notes.get("helm.sh/hook", "").split(",")[0]
        )
        wave = notes.get("argocd.argoproj.io/sync-wave", notes.get("helm.sh/hook-weight", 0))
        return ["PreSync", "Sync", "PostSync"].index(phase or "Sync"), int(wave), bool(phase)

    objects = sorted(filter(None, yaml.safe_load_all(text)), key=place)
    for _, group in itertools.groupby(objects, lambda each: place(each)[:2]):
        wave = list(group)
        for hook in (each for each in wave if place(each)[2] and each["kind"] == "Job"):
            space.api.attempt(
                "DELETE", space.path("jobs", hook["metadata"]["name"]), {"propagationPolicy": "Background"}
            )
        result = apply(space, wave, "argocd-controller")
        assert result.returncode == 0, said(result)
        wait_healthy(space, wave)


def flux_sync(space, folder):
    """Each Kustomization after the one that it depends on; `force` makes an immutable object anew."""
    done = []
    for each in yaml.safe_load_all((EXAMPLES / "flux/kustomizations.yaml").read_text()):
        spec = each["spec"]
        assert [dependency["name"] for dependency in spec.get("dependsOn", [])] == done
        objects = list(
            yaml.safe_load_all(space.helm4.run("kustomize", "build", folder / spec["path"]).stdout)
        )
        result = apply(space, objects, "kustomize-controller")
        if spec.get("force") and "immutable" in result.stderr:
            space.kubectl(
                "delete", "job", *(job["metadata"]["name"] for job in objects if job["kind"] == "Job")
            )
            result = apply(space, objects, "kustomize-controller")
        assert result.returncode == 0, said(result)
        wait_healthy(space, objects)
        done.append(each["metadata"]["name"])


@pytest.mark.parametrize("tool", ["argocd", "flux"])
def test_install_grow_revert(space, tmp_path, tool):
    shutil.copytree(EXAMPLES / "chart", tmp_path / "chart")
    user = space.helm3

    def sync(size):
        (tmp_path / "chart/mine.yaml").write_text(
            f"etcd: {{size: {size}}}\nminio: {{size: {size}}}\nlogs: {{storageClass: late}}"
        )
        if tool == "flux":
            manifests = user.run(
                "helm", "template", "my", tmp_path / "chart", "-f", tmp_path / "chart/mine.yaml"
            ).stdout
            flags = [
                "--target=flux",
                "--release-namespace",
                space.name,
                "--output-dir",
                tmp_path / "rendered",
            ]
            user.run("helm", "milvus", "render", *flags, stdin=manifests)
            return flux_sync(space, tmp_path)
        return argo_sync(space, generate(user, tmp_path / "chart", space.name).stdout)

    sync("1Gi")
    before = space.identities()
    for size, claims in (("2Gi", "2Gi"), ("1Gi", "2Gi")):
        sync(size)
        assert space.template_sizes("my-etcd") == space.template_sizes("my-minio") == [size]
        assert space.sizes()["data-my-etcd-2"] == space.sizes()["export-my-minio-1"] == claims
    assert space.identities() == before


def generate(user, folder, namespace, code=0):
    command = yaml.safe_load((EXAMPLES / "argocd/plugin.yaml").read_text())["spec"]["generate"]
    variables = {"ARGOCD_APP_NAME": "my", "ARGOCD_APP_NAMESPACE": namespace, "ARGOCD_ENV_VALUES": "mine.yaml"}
    variables |= {"KUBE_VERSION": "1.34.0", "KUBE_API_VERSIONS": "v1,apps/v1"}
    variables["PATH"] = f"{PROGRAM.parent}:{user.env['PATH']}"
    return user.run("env", "-C", folder, *command["command"], *command["args"], code=code, **variables)


def test_a_failed_template_is_never_an_empty_success(offline, tmp_path):
    assert generate(offline, tmp_path, "ns", code=1).stdout == ""
    offline.run(
        "sh", "-c", "helm template x nowhere | helm milvus render --target flux --output-dir out", code=1
    )
    assert not (offline.home / "out").exists()


def test_a_job_in_an_earlier_wave_gets_a_claim_that_waits_for_its_pod(space):
    early = annotated(job(mounts=["c"], hook=None), {"argocd.argoproj.io/sync-wave": "-1"})
    stream = yaml.safe_dump_all([early, claim("c", cls="late"), sts()])
    argo_sync(space, space.helm4.run(PROGRAM, stdin=stream, ARGOCD_APP_NAME="my").stdout)
    assert space.get("jobs", "init")["status"]["succeeded"] == 1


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
