"""The examples. helmfile, kustomize and flux build are the real programs, and tests/argocd runs a real
Argo CD. Flux's controllers are not run: these tests apply our output in the order that they document."""

import itertools
import json
import shutil

import pytest
import yaml

from support.chart_repository import repository_of
from support.cluster.api import wait_for
from support.cluster.tools import GITOPS, PROGRAM, ROOT
from support.milvus_charts import write_umbrella
from support.objects import annotated, claim, deployment, merged, sts
from support.space import PLUGIN_IMAGE, found, report_of, said

EXAMPLES = ROOT / "examples"
HELM_PHASES = {"pre-install": "PreSync", "pre-upgrade": "PreSync", "post-install": "PostSync"}


def apply(space, objects, manager):
    return space.kubectl(
        "apply",
        "--server-side",
        "--force-conflicts",
        "--field-manager",
        manager,
        "-f",
        "-",
        stdin="\n".join(map(json.dumps, objects)),
        code=None,
    )


class JobError(Exception):
    pass


def wait_healthy(space, objects):
    for each in objects:
        name = each["metadata"]["name"]
        if each["kind"] == "Job":
            status = wait_for(lambda name=name: space.get("jobs", name)["status"].get("conditions"), name)
            if "Fail" in status[0]["type"]:
                raise JobError(said(space.kubectl("logs", f"job/{name}")))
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


def flux_build(user, folder, kustomization):
    file = user.home / "kustomization.json"
    file.write_text(json.dumps(kustomization))
    command = [GITOPS / "flux", "build", "kustomization", kustomization["metadata"]["name"], "--dry-run"]
    built = user.run(*command, "--kustomization-file", file, "--path", folder / kustomization["spec"]["path"])
    return list(filter(None, yaml.safe_load_all(built.stdout)))


def kustomizations(namespace):
    examples = yaml.safe_load_all((EXAMPLES / "flux/kustomizations.yaml").read_text())
    return [merged(each, {"spec": {"targetNamespace": namespace}}) for each in examples]


def render_for_flux(user, manifests, namespace, *flags):
    flags = ["--target=flux", "--release-namespace", namespace, "--output-dir=rendered", *flags]
    user.run("helm", "milvus", "render", *flags, stdin=manifests)


def flux_sync(space, manifests, *flags):
    """Each Kustomization after the one that it depends on; `force` makes an immutable object anew."""
    user = space.helm3
    render_for_flux(user, manifests, space.name, *flags)
    done = []
    for each in kustomizations(space.name):
        spec = each["spec"]
        assert [dependency["name"] for dependency in spec.get("dependsOn", [])] == done
        # flux build hides the values of Secrets, so kustomize builds, and this adds Flux's labels.
        labels = {
            f"kustomize.toolkit.fluxcd.io/{key}": each["metadata"][key] for key in ("name", "namespace")
        }
        built = yaml.safe_load_all(user.run("kustomize", "build", spec["path"]).stdout)
        objects = [merged(one, {"metadata": {"labels": labels}}) for one in built]
        result = apply(space, objects, "kustomize-controller")
        if spec.get("force") and "immutable" in result.stderr:
            space.kubectl(
                "delete", "job", *(job["metadata"]["name"] for job in objects if job["kind"] == "Job")
            )
            result = apply(space, objects, "kustomize-controller")
        assert result.returncode == 0, said(result)
        wait_healthy(space, objects)
        done.append(each["metadata"]["name"])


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


def test_the_hook_and_preflight_know_what_flux_would_prune(space):
    def sync(*objects):
        flux_sync(space, yaml.safe_dump_all(objects), f"--plugin-image={PLUGIN_IMAGE}")

    def blocked():
        command = ["helm", "milvus", "preflight", "--manifests=rendered", "-o", "json"]
        report = report_of(space.helm3.run(*command, code=2))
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


@pytest.mark.parametrize("flags", [[], [f"--plugin-image={PLUGIN_IMAGE}"]], ids=["script", "program"])
def test_flux_builds_every_chart_of_the_corpus(offline, corpus, flags):
    for file in sorted(corpus.glob("*.yaml")):
        render_for_flux(offline, file.read_text(), "milvus", *flags)
        _, release = (flux_build(offline, offline.home, each) for each in kustomizations("milvus"))
        assert len(release) == len(list(filter(None, yaml.load_all(file.read_text(), yaml.CSafeLoader)))), (
            file
        )


def test_flux_builds_a_document_that_repeats_a_key(offline):
    render_for_flux(
        offline, yaml.safe_dump(sts()).replace("  name: db\n", "  name: first\n  name: db\n", 1), "ns"
    )
    prepare, release = (flux_build(offline, offline.home, each) for each in kustomizations("ns"))
    assert (prepare[-1]["kind"], release[0]["metadata"]["name"]) == ("Job", "db")


def run_plugin(user, folder, step, code=0, **variables):
    command = yaml.safe_load((EXAMPLES / "argocd/plugin.yaml").read_text())["spec"][step]
    variables = {
        "ARGOCD_APP_NAME": "team_my",
        "ARGOCD_APP_NAMESPACE": "ns",
        "KUBE_VERSION": "1.34.0",
    } | variables
    variables |= {"KUBE_API_VERSIONS": "v1,apps/v1", "PATH": f"{PROGRAM.parent}:{user.env['PATH']}"}
    return user.run("env", "-C", folder, *command["command"], *command["args"], code=code, **variables).stdout


def test_the_argo_cd_plugin_honours_the_lock_and_vendored_charts(offline, charts, tmp_path):
    folder = tmp_path / "umbrella"
    with repository_of([charts["4.2.58"]], tmp_path / "repository") as url:
        write_umbrella(charts["4.2.58"], folder, repository=url, version=">=4.0.0")
        shutil.rmtree(folder / "charts")
        offline.run("helm", "dependency", "update", folder)
        shutil.rmtree(folder / "charts")
        offline.run("helm", "package", charts["5.0.19"], "-d", tmp_path / "repository")
        offline.run("helm", "repo", "index", tmp_path / "repository")
        run_plugin(offline, folder, "init")
    assert [each.name for each in (folder / "charts").iterdir()] == ["milvus-4.2.58.tgz"]
    run_plugin(offline, folder, "init")  # with the repository gone

    assert "name: my-etcd" in run_plugin(offline, folder, "generate")
    (folder / "a b.yaml").write_text("milvus: {etcd: {persistence: {size: 2Gi}}, minio: {bucketName: mine}}")
    (folder / "c.yaml").write_text("milvus: {etcd: {persistence: {size: 3Gi}}}")
    rendered = run_plugin(offline, folder, "generate", ARGOCD_ENV_VALUES="a b.yaml, c.yaml")
    assert "storage: 3Gi" in rendered and "mine" in rendered
    assert "alpine/kubectl" in run_plugin(offline, folder, "generate", HELM_MILVUS_PLUGIN_IMAGE="")


def test_a_failed_template_is_never_an_empty_success(offline, tmp_path):
    assert run_plugin(offline, tmp_path, "generate", code=1) == ""
    offline.run(
        "sh", "-c", "helm template x nowhere | helm milvus render --target flux --output-dir out", code=1
    )
    assert not (offline.home / "out").exists()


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
