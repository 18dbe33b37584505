"""Compares what the plugin predicts with what plain Helm then does."""

import json

from support.cluster.api import wait_for
from support.objects import deployment, merged, named, sts
from support.space import said


def small():
    return sts()


def large():
    return sts(size="2Gi")


def stops_first(space, user, objects, *flags, says, helm_says="", code=2):
    """With a resize beside these objects the plugin changes nothing. Without one, plain Helm fails."""
    before = space.state(), space.all("secrets").keys()
    output = said(space.plugin("upgrade", [large(), *objects], *flags, user=user, code=code))
    assert says in output, output
    assert output.count("BLOCKED") == (code == 2), output
    assert (space.state(), space.all("secrets").keys()) == before
    assert helm_says in said(space.helm([small(), *objects], *flags, user=user, code=1))
    return output


def goes_through(space, user, objects, *flags):
    output = said(space.plugin("upgrade", [large(), *objects], "--timeout=60s", *flags, user=user))
    assert space.template_sizes() == ["2Gi"]
    return output


def with_container(each=None, **fields):
    each = merged(each or deployment(), {})
    each["spec"]["template"]["spec"]["containers"][0] |= fields
    return each


def env(*pairs):
    return [{"name": pair[0], "value": pair[1:]} for pair in pairs]


def write_chart(folder, files, version="1.0.0"):
    for path, content in {
        "Chart.yaml": {"apiVersion": "v2", "name": "c", "version": version},
        **files,
    }.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(content if isinstance(content, str) else json.dumps(content))
    return folder


def user_without(space, major, resource, *verbs):
    """An account that may do all that these tests need, except these verbs on this resource."""
    everything = {"get", "list", "watch", "create", "update", "patch", "delete"}
    resources = "secrets configmaps services pods pods/eviction persistentvolumeclaims events resourcequotas"
    resources += " limitranges statefulsets deployments replicasets jobs"
    rules = [
        {
            "apiGroups": ["", "apps", "batch"],
            "resources": [each],
            "verbs": sorted(everything - set(verbs if each == resource else ())),
        }
        for each in resources.split()
    ]
    name = f"{space.name}-{resource}-{'-'.join(verbs)}"
    space.apply(named("rbac.authorization.k8s.io/v1", "ClusterRole", name, rules=rules))
    user = space.user(major, name)
    wait_for(lambda: user.run("kubectl", "get", "events", code=None).returncode == 0, "the role")
    return user


def forbid(space, resource, operation, expression="false", group="", message="not here"):
    """Has an admission policy refuse this operation in this namespace, where the expression is false."""
    rule = {"apiGroups": [group], "apiVersions": ["*"], "operations": [operation], "resources": [resource]}
    here = {"matchLabels": {"kubernetes.io/metadata.name": space.name}}
    api = "admissionregistration.k8s.io/v1"
    policy = {
        "matchConstraints": {"resourceRules": [rule], "namespaceSelector": here},
        "validations": [{"expression": expression, "message": message}],
    }
    binding = {"policyName": space.name, "validationActions": ["Deny"]}
    space.apply(
        named(api, "ValidatingAdmissionPolicy", space.name, spec=policy),
        named(api, "ValidatingAdmissionPolicyBinding", space.name, spec=binding),
    )
