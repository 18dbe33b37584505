"""Users who have exactly the RBAC permissions of the files in examples/rbac, and what they have requested."""

import yaml

from support.cluster.api import path_of, wait_for
from support.cluster.tools import ROOT
from support.cluster.user import User

GATE, UPGRADE = "helm-milvus-gate", "helm-milvus-upgrade"
REVIEWS = "/apis/authorization.k8s.io/v1/subjectaccessreviews"
# These allow more than reading, so gate.yaml leaves them out, and what needs them is not checked.
PROXIES = {("get", "pods/proxy"), ("get", "nodes/proxy")}


def example(space, name):
    """The objects of a file, in the test's namespace. Cluster-scoped ones get names of their own."""
    text = (ROOT / f"examples/rbac/{name}.yaml").read_text()
    objects = list(yaml.safe_load_all(text.replace("namespace: vectors", f"namespace: {space.name}")))
    for each in objects:
        if each["kind"].startswith("Cluster"):
            each["metadata"]["name"] += f"-{space.name}"
        if each["kind"] == "ClusterRoleBinding":
            each["roleRef"]["name"] += f"-{space.name}"
    return objects


def username(space, account):
    return f"system:serviceaccount:{space.name}:{account}"


def is_allowed(space, account, verb, resource, group=""):
    resource, _, subresource = resource.partition("/")
    attributes = {"verb": verb, "group": group, "resource": resource, "subresource": subresource}
    spec = {"user": username(space, account), "resourceAttributes": attributes | {"namespace": space.name}}
    return space.api.call("POST", REVIEWS, {"spec": spec})["status"]["allowed"]


def grant(space, name):
    """Applies a file, and waits until the API server goes by its roles."""
    objects = example(space, name)
    space.apply(*objects)
    account = GATE if name == "gate" else UPGRADE
    rules = [each["rules"][-1] for each in objects if "rules" in each]
    wait_for(
        lambda: all(
            is_allowed(space, account, each["verbs"][0], each["resources"][0], each["apiGroups"][0])
            for each in rules
        ),
        "the roles",
    )


def token_of(space, account):
    path = path_of("serviceaccounts", space.name, account) + "/token"
    return space.api.call("POST", path, {})["status"]["token"]


def user_with(space, name, major=4):
    """The ServiceAccount of gate.yaml or upgrade.yaml."""
    grant(space, name)
    config = space.cluster.kubeconfig(token_of(space, f"helm-milvus-{name}"), space.name)
    user = User(space.folder / f"{name}{major}", config, major)
    user.link_plugin()
    return user


def requests_of(space, account, mark):
    """Its entries in the audit log, apart from the questions about its own permissions."""
    return [
        each
        for each in space.audit(mark)
        if each["user"]["username"] == username(space, account) and "/selfsubject" not in each["requestURI"]
    ]


def is_read(request):
    return request["verb"] in ("get", "list", "watch")


def is_dry_run(request):
    return "dryRun=All" in request["requestURI"] or "dryRun" in request.get("requestObject", {})


def denied(requests):
    """The verbs and resources that RBAC has refused."""
    return {
        (each["verb"], "/".join(filter(None, map(each["objectRef"].get, ("resource", "subresource")))))
        for each in requests
        if each.get("annotations", {}).get("authorization.k8s.io/decision") == "forbid"
    }
