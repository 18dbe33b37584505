"""Builds small manifests for tests: StatefulSets, Deployments, PVCs, Jobs and others."""

import copy

SAFE_POD = {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}
SAFE_CONTAINER = {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}}


def merged(base, patch):
    """A JSON merge patch."""
    if not isinstance(patch, dict):
        return patch
    result = copy.deepcopy(base) if isinstance(base, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), value)
    return result


def named(api_version, kind, name, **fields):
    return merged({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}}, fields)


def annotated(each, annotations):
    return merged(each, {"metadata": {"annotations": annotations}})


def in_namespace(each, namespace):
    return merged(each, {"metadata": {"namespace": namespace}})


def reference_to(live):
    """An ownerReference."""
    return {key: live[key] for key in ("apiVersion", "kind")} | {
        key: live["metadata"][key] for key in ("name", "uid")
    }


def template(size="1Gi", name="data", cls=None, metadata=None, **spec):
    base = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": size}}}
    return {
        "metadata": {"name": name} | (metadata or {}),
        "spec": merged(base, {"storageClassName": cls} | spec),
    }


def claim(name, size="1Gi", cls=None, release="r", **spec):
    labels = {"labels": {"app.kubernetes.io/instance": release}} if release else {}
    return named("v1", "PersistentVolumeClaim", name, **template(size, name, cls, labels, **spec))


def pod_template(name, image="app:1", mounts=(), **spec):
    container = {"name": "main", "image": image, "securityContext": SAFE_CONTAINER}
    volumes = [{"name": f"v{n}", "persistentVolumeClaim": {"claimName": c}} for n, c in enumerate(mounts)]
    base = {"securityContext": SAFE_POD, "containers": [container], "volumes": volumes or None}
    return {"metadata": {"labels": {"app": name}}, "spec": merged({}, base | spec)}


def sts(name="db", size="1Gi", cls=None, *, templates=None, image="app:1", **spec):
    """Its container mounts every claim template."""
    templates = [template(size, cls=cls)] if templates is None else templates
    pod = pod_template(name, image)
    for each in templates:
        volume, is_block = each["metadata"]["name"], each["spec"].get("volumeMode") == "Block"
        field, path = ("volumeDevices", "devicePath") if is_block else ("volumeMounts", "mountPath")
        pod["spec"]["containers"][0].setdefault(field, []).append({"name": volume, path: f"/data/{volume}"})
    base = {
        "replicas": 2,
        "serviceName": name,
        "podManagementPolicy": "Parallel",
        "selector": {"matchLabels": {"app": name}},
        "template": pod,
        "volumeClaimTemplates": templates,
    }
    return named("apps/v1", "StatefulSet", name, spec=merged(base, spec))


def retention(deleted="Delete", scaled="Delete"):
    return {"persistentVolumeClaimRetentionPolicy": {"whenDeleted": deleted, "whenScaled": scaled}}


def deployment(name="web", image="app:1", mounts=(), **spec):
    base = {
        "replicas": 1,
        "selector": {"matchLabels": {"app": name}},
        "template": pod_template(name, image, mounts),
    }
    return named("apps/v1", "Deployment", name, spec=merged(base, spec))


def job(name="init", mounts=(), hook="pre-install,pre-upgrade", image="app:1"):
    spec = {"template": pod_template(name, image, mounts, restartPolicy="Never")}
    return annotated(named("batch/v1", "Job", name, spec=spec), {"helm.sh/hook": hook})


def config_map(name="settings", **data):
    return named("v1", "ConfigMap", name, data=data)


def service(name="web", **spec):
    return named("v1", "Service", name, spec={"selector": {"app": name}, "ports": [{"port": 80}]} | spec)


def quota(**hard):
    return named("v1", "ResourceQuota", "quota", spec={"hard": hard})


def plural_of(kind):
    return kind.lower() + ("es" if kind.endswith("s") else "s")


def crd(group, kind, scope="Namespaced", version="v1"):
    plural = plural_of(kind)
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    versions = [{"name": version, "served": True, "storage": True, "schema": schema}]
    spec = {"group": group, "scope": scope, "names": {"kind": kind, "plural": plural}, "versions": versions}
    return named("apiextensions.k8s.io/v1", "CustomResourceDefinition", f"{plural}.{group}", spec=spec)
