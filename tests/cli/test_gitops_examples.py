"""What the examples for Flux and Argo CD render: the real flux build accepts it, and the Argo CD plugin
honours Chart.lock and reports failures."""

import json
import shutil

import pytest
import yaml

from support.chart_repository import repository_of
from support.cluster.tools import GITOPS, PROGRAM
from support.gitops import (
    EXAMPLES,
    kustomizations,
    render_for_flux,
)
from support.milvus_charts import write_umbrella
from support.objects import sts
from support.space import PLUGIN_IMAGE


def flux_build(user, folder, kustomization):
    file = user.home / "kustomization.json"
    file.write_text(json.dumps(kustomization))
    command = [GITOPS / "flux", "build", "kustomization", kustomization["metadata"]["name"], "--dry-run"]
    built = user.run(*command, "--kustomization-file", file, "--path", folder / kustomization["spec"]["path"])
    return list(filter(None, yaml.safe_load_all(built.stdout)))


@pytest.mark.parametrize("flags", [[], [f"--plugin-image={PLUGIN_IMAGE}"]], ids=["script", "program"])
@pytest.mark.extended
def test_flux_builds_every_chart_of_the_corpus(offline, corpus, flags):
    for file in sorted(corpus.glob("*.yaml")):
        render_for_flux(offline, file.read_text(), "milvus", *flags)
        _, release = (flux_build(offline, offline.home, each) for each in kustomizations("milvus"))
        assert len(release) == len(list(filter(None, yaml.load_all(file.read_text(), yaml.CSafeLoader)))), (
            file
        )


@pytest.mark.extended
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
