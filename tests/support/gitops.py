"""Flux's objects for tests, and stand-ins for how Flux and Argo CD apply manifests to a cluster."""

import itertools
import json
import shutil

import yaml

from support.cluster.api import wait_for
from support.cluster.tools import ROOT
from support.objects import merged, named
from support.space import CHART, said

EXAMPLES = ROOT / "examples"
HELM_PHASES = {"pre-install": "PreSync", "pre-upgrade": "PreSync", "post-install": "PostSync"}
SOURCES = "source.toolkit.fluxcd.io/v1"


def helm_release(values, chart="milvus", version="5.0.19", name="my", **spec):
    source = {"chart": chart, "version": version, "sourceRef": {"kind": "HelmRepository", "name": "charts"}}
    return named(
        "helm.toolkit.fluxcd.io/v2",
        "HelmRelease",
        name,
        spec={"chart": {"spec": source}, "values": values} | spec,
    )


def charts_in_git(folder):
    """A checkout with one chart at two paths, and the same chart under another name."""
    for path in ("old", "moved", "renamed"):
        shutil.copytree(CHART, folder / path)
    metadata = folder / "renamed/Chart.yaml"
    metadata.write_text(metadata.read_text().replace("name: objects", "name: other"))
    return f"--checkout={folder}"


def from_git(path, objects, by_reference=False, **spec):
    chart = {"chart": path, "sourceRef": {"kind": "GitRepository", "name": "git"}}
    release = helm_release({"objects": objects}, name="r", **spec)
    if not by_reference:
        return [merged(release, {"spec": {"chart": {"spec": chart | {"version": None}}}})]
    reference = {"chart": None, "chartRef": {"kind": "HelmChart", "name": "chart"}}
    return [merged(release, {"spec": reference}), named(SOURCES, "HelmChart", "chart", spec=chart)]


def kustomizations(namespace):
    examples = yaml.safe_load_all((EXAMPLES / "flux/kustomizations.yaml").read_text())
    return [merged(each, {"spec": {"targetNamespace": namespace}}) for each in examples]


def render_for_flux(user, manifests, namespace, *flags):
    flags = ["--target=flux", "--release-namespace", namespace, "--output-dir=rendered", *flags]
    user.run("helm", "milvus", "render", *flags, stdin=manifests)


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


def apply_kustomizations(space, user):
    """Applies the user's rendered folders in Flux's order; `force` makes an immutable object anew."""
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
