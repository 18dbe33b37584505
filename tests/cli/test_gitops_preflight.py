"""Offline preflight of a Flux HelmRelease or an Argo CD Application, whose chart it fetches and renders."""

import json
import shutil

import pytest
import yaml

from support.chart_repository import repository_of
from support.commands import offline_preflight, offline_report
from support.gitops import SOURCES, charts_in_git, from_git, helm_release
from support.objects import annotated, claim, config_map, deployment, job, merged, named, sts
from support.space import CHART, found

STANDALONE = {"cluster": {"enabled": False}, "pulsarv3": {"enabled": False}}


@pytest.fixture(scope="module")
def repository(charts, tmp_path_factory):
    with repository_of(
        [charts["4.2.58"], charts["5.0.19"], CHART], tmp_path_factory.mktemp("repository")
    ) as url:
        yield url


def application(source, name="my", **spec):
    sources = {"sources": source} if isinstance(source, list) else {"source": source}
    return named(
        "argoproj.io/v1alpha1",
        "Application",
        name,
        spec=sources | {"destination": {"namespace": "db"}} | spec,
    )


def manifests_for(tool, url, values, version="5.0.19"):
    if tool == "flux":
        return [
            helm_release(values, version=version),
            named(SOURCES, "HelmRepository", "charts", spec={"url": url}),
        ]
    return [
        application(
            {"repoURL": url, "chart": "milvus", "targetRevision": version, "helm": {"valuesObject": values}}
        )
    ]


def findings_text(report):
    return json.dumps([report["findings"], report["notChecked"]])


@pytest.mark.parametrize("tool", ["flux", "argocd"])
def test_a_helm_release_or_application_is_judged_by_what_it_renders(offline, repository, tool):
    old = manifests_for(tool, repository, STANDALONE, "4.2.58")
    assert offline_report(offline, old, old)["verdict"] == "safe"
    assert found(offline_report(offline, old, manifests_for(tool, repository, STANDALONE))) == {
        "milvus-queue-switch"
    }
    larger = manifests_for(
        tool, repository, STANDALONE | {"etcd": {"persistence": {"size": "2Gi"}}}, "4.2.58"
    )
    report = offline_report(offline, old, larger)
    assert report["verdict"] == "needs-plugin"
    assert "helm milvus resize my-etcd --size 2Gi -n " in report["findings"][0]["remedy"]
    (result,) = json.loads(offline_preflight(offline, old, larger, "-o", "sarif").stdout)["runs"][0][
        "results"
    ]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "new.yaml"


def test_flux_renders_an_upgrade_and_argo_cd_an_install(offline):
    chart = offline.home / "chart"
    shutil.copytree(CHART, chart)
    on_install = yaml.safe_dump(job(hook=None, image="{{ .Values.image }}"))
    (chart / "templates/job.yaml").write_text("{{ if .Release.IsInstall }}\n" + on_install + "{{ end }}")
    flux = [[helm_release({"image": image, "objects": [sts()]})] for image in ("app:1", "app:2")]
    argo = [
        [
            application(
                {
                    "repoURL": "https://git.example.com/a",
                    "path": "chart",
                    "helm": {"parameters": [{"name": "image", "value": image}]},
                }
            )
        ]
        for image in ("app:1", "app:2")
    ]
    assert offline_report(offline, *flux, "--chart=chart")["verdict"] == "safe"
    report = offline_report(offline, *argo, "--chart=chart")
    assert found(report) == {"immutable-field"}
    assert "both sides were rendered from the same files" in findings_text(report)


@pytest.mark.parametrize(
    ("resource", "words"),
    [
        (helm_release({}), "HelmRepository default/charts is not among the manifests"),
        (application({"repoURL": "http://me:hunter2@127.0.0.1:1", "chart": "milvus"}), "cannot be fetched"),
        (application({"repoURL": "--upload-pack=touch hacked", "path": "."}), "cannot be fetched"),
        (application({}), "cannot be fetched"),
    ],
    ids=["no-source", "no-server", "option-for-url", "empty"],
)
def test_one_that_cannot_be_fetched_is_never_safe(offline, resource, words):
    report = offline_report(offline, [resource], [resource])
    assert found(report) == {"chart-not-rendered"}
    assert words in findings_text(report)
    assert "hunter2" not in findings_text(report)


@pytest.mark.parametrize(
    ("resource", "words"),
    [
        (helm_release({"fail": True, "password": "hunter2"}), "refusing [hidden]"),
        (helm_release({}, valuesFrom=[{"kind": "Secret", "name": "s"}]), "values from Secret s"),
        (helm_release({}, upgrade={"preserveValues": True}), "preserveValues"),
        (application({"path": "a", "plugin": {"name": "sops"}}), "the plugin sops"),
        (application({"path": "a", "helm": {"valueFiles": ["../../x.yaml"]}}), "leads out of its source"),
        (application({"path": "a", "helm": {"valueFiles": ["x.yaml"]}}), "x.yaml does not exist"),
    ],
    ids=["fails", "values-from", "preserve", "plugin", "escapes", "no-file"],
)
def test_nor_is_one_that_cannot_be_rendered(offline, resource, words):
    report = offline_report(offline, [resource], [resource], "--chart", CHART)
    assert found(report) == {"chart-not-rendered"}
    assert words in findings_text(report)


def test_one_chart_does_not_stand_for_two_versions(offline, charts):
    old, new = [helm_release(STANDALONE, version="4.2.58")], [helm_release(STANDALONE)]
    assert "in its previous version" in findings_text(
        offline_report(offline, old, new, "--chart", charts["5.0.19"])
    )
    both = ["--chart", f"my={charts['5.0.19']}", "--previous-chart", charts["4.2.58"]]
    assert found(offline_report(offline, old, new, *both)) == {"milvus-queue-switch"}
    report = offline_report(offline, old, new, "--chart", charts["4.2.58"])
    assert found(report) == {"chart-not-rendered"} and "the one given has 4.2.58" in findings_text(report)


def test_a_chart_that_fits_nothing_is_an_error_and_the_last_helm_release_may_go(offline, repository):
    (offline.home / "old.yaml").write_text(yaml.safe_dump_all(manifests_for("flux", repository, STANDALONE)))
    (offline.home / "apps").mkdir()
    command = ["helm", "milvus", "preflight", "--offline", "--previous=old.yaml"]
    assert (
        "give it as my=CHART"
        in offline.run(*command, "--manifests=old.yaml", f"--chart=ym={CHART}", code=1).stderr
    )
    assert "[data-detached]" in offline.run(*command, "--manifests=apps", code=2).stdout


def test_values_from_and_post_renderers_count(offline):
    def manifests(size, **spec):
        values = named(
            "v1", "Secret", "values", stringData={"values.yaml": json.dumps({"objects": [sts(size=size)]})}
        )
        return [values, helm_release({}, valuesFrom=[{"kind": "Secret", "name": "values"}], **spec)]

    assert found(offline_report(offline, manifests("2Gi"), manifests("1Gi"), "--chart", CHART)) == {
        "storage-shrink"
    }
    patch = {"target": {"kind": "StatefulSet"}, "patch": "- {op: replace, path: /spec/serviceName, value: x}"}
    patched = manifests("2Gi", postRenderers=[{"kustomize": {"patches": [patch]}}])
    assert found(offline_report(offline, manifests("2Gi"), patched, "--chart", CHART)) == {"immutable-field"}


def test_who_prunes_what(offline):
    kept = {"objects": [annotated(claim("c"), {"helm.sh/resource-policy": "keep"}), config_map()]}
    bare = {"objects": [config_map()]}
    chart = ["--chart", CHART, "--previous-chart", CHART]

    def verdict(make):
        return found(offline_report(offline, [make(kept)], [make(bare)], *chart))

    assert verdict(helm_release) == set()
    assert verdict(lambda values: application({"path": "a", "helm": {"valuesObject": values}})) == {
        "claim-deleted"
    }

    with_data = {"objects": [claim("c")]}
    assert found(
        offline_report(offline, [helm_release(with_data)], [helm_release(with_data, releaseName="b")], *chart)
    ) == {"claim-deleted"}
    assert found(offline_report(offline, [helm_release(with_data)], [config_map()], *chart)) == {
        "claim-deleted"
    }
    app = application({"path": "a", "helm": {"valuesObject": with_data}})
    cascading = merged(app, {"metadata": {"finalizers": ["resources-finalizer.argocd.argoproj.io"]}})
    assert found(offline_report(offline, [app], [config_map()], *chart)) == set()
    assert found(offline_report(offline, [cascading], [config_map()], *chart)) == {"claim-deleted"}
    sparing = merged(cascading, {"spec": {"syncPolicy": {"syncOptions": ["Delete=false"]}}})
    assert (
        found(
            offline_report(
                offline,
                [sparing, helm_release(with_data, suspend=True)],
                [config_map()],
                *chart[:2],
                "--previous-chart",
                f"my={CHART}",
            )
        )
        == set()
    )
    renamed = application({"path": "a", "helm": {"valuesObject": bare}}, name="renamed")
    assert found(offline_report(offline, [app], [renamed], *chart)) == {"claim-deleted"}

    forced = {"objects": [annotated(claim("c"), {"argocd.argoproj.io/sync-options": "Force=true"})]}
    app = application({"path": "a", "helm": {"valuesObject": forced}})
    replacing = merged(app, {"spec": {"syncPolicy": {"syncOptions": ["Replace=true"]}}})
    assert found(offline_report(offline, [app], [app], *chart)) == set()
    assert found(offline_report(offline, [app], [replacing], *chart)) == {"claim-deleted"}


def test_a_kustomization_that_may_change_a_helm_release_is_not_passed_over(offline):
    folder = offline.home / "apps"
    folder.mkdir()
    (folder / "my.yaml").write_text(json.dumps(helm_release({"objects": [sts()]})))
    command = [
        "helm",
        "milvus",
        "preflight",
        "--offline",
        "--manifests=apps",
        "--previous=apps",
        "--chart",
        CHART,
    ]
    (folder / "kustomization.yaml").write_text("resources: [my.yaml]")
    offline.run(*command)
    (folder / "kustomization.yaml").write_text("{resources: [my.yaml], namespace: other}")
    assert "Give the output of kustomize build" in offline.run(*command, code=2).stdout


def test_files_come_from_git_or_from_a_checkout(offline, repository):
    remote = offline.home / "remote"
    (remote / "umbrella").mkdir(parents=True)
    dependency = {"name": "milvus", "version": "4.2.58", "repository": repository}
    chart = {"apiVersion": "v2", "name": "umbrella", "version": "1.0.0", "dependencies": [dependency]}
    (remote / "umbrella/Chart.yaml").write_text(json.dumps(chart))
    (remote / "prod.yaml").write_text(json.dumps(STANDALONE))
    for command in (
        "init --initial-branch=main",
        "add --all",
        "-c user.name=a -c user.email=a@example.com commit -m a",
    ):
        offline.run("git", "-C", remote, *command.split())
    shutil.copytree(remote, offline.home / "new")
    (offline.home / "new/prod.yaml").write_text(
        json.dumps(STANDALONE | {"etcd": {"persistence": {"enabled": False}}})
    )

    values = {"repoURL": f"file://{remote}", "targetRevision": "main", "ref": "values"}
    milvus = {"repoURL": repository, "chart": "milvus", "targetRevision": "4.2.58"}
    two = [application([milvus | {"helm": {"valueFiles": ["$values/prod.yaml"]}}, values])]
    assert "data-detached" in found(
        offline_report(offline, two, two, f"--checkout={values['repoURL']}.git=new")
    )

    mistyped = ["--previous=old.yaml", "--manifests=new.yaml", f"--checkout={values['repoURL']}x=new"]
    assert (
        "fits no source" in offline.run("helm", "milvus", "preflight", "--offline", *mistyped, code=1).stderr
    )

    def umbrella(size):
        parameters = [{"name": "milvus.etcd.persistence.size", "value": size}]
        return [
            application(
                {"repoURL": values["repoURL"], "path": "umbrella", "helm": {"parameters": parameters}}
            )
        ]

    assert found(offline_report(offline, umbrella("2Gi"), umbrella("1Gi"))) == {"storage-shrink"}
    assert found(offline_report(offline, umbrella("2Gi"), umbrella("1Gi"), "--checkout=new")) == {
        "storage-shrink"
    }
    assert not (offline.home / "new/umbrella/charts").exists()


def test_an_application_of_our_plugin_has_the_hook_and_a_smaller_size_warns(offline):
    source = {
        "path": "a",
        "plugin": {"name": "helm-milvus", "env": [{"name": "VALUES", "value": "x.yaml,y.yaml"}]},
    }
    for folder, size in {"small": "1Gi", "large": "10Gi"}.items():
        shutil.copytree(CHART, offline.home / folder)
        (offline.home / folder / "x.yaml").write_text(json.dumps({"objects": [deployment()]}))
        (offline.home / folder / "y.yaml").write_text(json.dumps({"objects": [sts(size=size)]}))
    app = [application(source)]
    grown = offline_report(offline, app, app, "--previous-chart=small", "--chart=large")
    assert (grown["verdict"], len(grown["plan"]), found(grown, "warning")) == ("safe", 1, set())
    shrunk = offline_report(offline, app, app, "--previous-chart=large", "--chart=small")
    assert (shrunk["verdict"], found(shrunk, "warning")) == ("safe", {"storage-shrink"})


def test_several_helm_releases_give_one_report(offline, repository):
    def manifests(size, version):
        other = helm_release({"etcd": {"persistence": {"size": size}}}, name="other")
        return [*manifests_for("flux", repository, STANDALONE, version), other]

    report = offline_report(offline, manifests("1Gi", "4.2.58"), manifests("2Gi", "5.0.19"))
    assert (found(report), [row["statefulSet"] for row in report["plan"]]) == (
        {"milvus-queue-switch"},
        ["other-etcd"],
    )
    assert report["findings"][0]["message"].startswith("From HelmRelease default/my: ")


@pytest.mark.parametrize("by_reference", [False, True], ids=["git", "chartRef"])
def test_flux_uninstalls_when_the_loaded_chart_has_another_name(offline, by_reference):
    checkout, objects = charts_in_git(offline.home / "git"), [claim("c")]

    def blockers(path, was_suspended=False, **spec):
        old = from_git("old", objects, by_reference, suspend=was_suspended)
        new = from_git(path, objects, by_reference, **spec)
        return found(offline_report(offline, old, new, checkout, checkout.replace("--", "--previous-", 1)))

    assert blockers("renamed") == blockers("renamed", was_suspended=True) == {"claim-deleted"}
    assert blockers("moved") == set()
    assert blockers("renamed", upgrade={"chartNameChangeStrategy": "InPlaceUpdate"}) == set()
