"""No command prints a Helm value that is not on the allow-list, and messages stay readable without them."""

import base64
import itertools
import json
import shutil

import pytest
import yaml

from support.cluster.api import wait_for
from support.milvus_release import await_running
from support.objects import annotated, config_map, deployment, job, merged, named
from support.space import BINARY_HOOK, CHART, said

MARK = "s3cr3t"
FORMATS = ["text", "json", "yaml", "markdown", "sarif", "junit"]
NUMBERS = itertools.count()
POLICIES = "admissionregistration.k8s.io/v1"


def marked():
    return f"{MARK}x{next(NUMBERS)}q"


def assert_clean(result, *expected):
    """Returns the output, which has no mark, not even in base64, and has all that is expected."""
    output = said(result)
    for form in (MARK, base64.b64encode(MARK.encode()).decode()):
        assert form.lower() not in output.lower(), output
    for each in expected:
        assert each in output, output
    return output


def with_texts(workload, *more_variables):
    """Has a new mark in each place where a pod takes free text. None of the keys suggests a secret."""
    workload = annotated(workload, {"example.com/note": marked()})
    pod = workload["spec"]["template"]
    pod["metadata"]["annotations"] = {"note": marked()}
    variables = {
        "OPENAI_KEY": marked(),
        "DSN": f"postgres://me:{marked()}@db/x",
        "HOOK_URL": f"https://hooks.example.com/{marked()}",
        "PROFILE": "cluster",
    }
    pod["spec"]["containers"][0] |= {
        "env": [*({"name": name, "value": value} for name, value in variables.items()), *more_variables],
        "args": [f"--license={marked()}", marked()],
        "command": ["sh", "-c", f'echo "it is not ready"\nlogin {marked()} <in && exit'],
    }
    return workload


@pytest.fixture
def chart(charts, tmp_path):
    """The stand-in for the Milvus chart, with any further objects, and with errors that quote its values."""
    folder = shutil.copytree(charts["5.0.19"], tmp_path / "marked")
    shutil.copy(CHART / "templates/objects.yaml", folder / "templates")
    (folder / "templates/errors.yaml").write_text(
        '{{- if .Values.dump }}{{ fail (print "the cluster value is not standard: " (toYaml .Values)'
        " (toJson .Values) .Values (b64enc .Values.greeting) (upper .Values.greeting)) }}{{ end }}"
    )
    values = yaml.safe_load((folder / "values.yaml").read_text())
    defaults = {"motto": marked(), "greeting": marked(), "tier": "standard", "layout": "cluster", "text": ""}
    (folder / "values.yaml").write_text(json.dumps(values | defaults))
    return folder


def values_of(space, *more_objects):
    """Flags that give every text a new mark, in each way that Helm takes values."""
    objects = [
        with_texts(deployment()),
        with_texts(job(hook=None)),
        config_map(**{"app.ini": f"[db]\nlogin = {marked()}\n", "note": marked()}) | {"immutable": True},
        named("v1", "Secret", "login", stringData={"name": marked()}),
        named(
            "storage.k8s.io/v1", "StorageClass", space.name, provisioner="a", parameters={"login": marked()}
        ),
        named(f"{space.name}.test/v1", "Widget", "widget", spec={"phrase": marked(), "lines": [marked()]}),
        *more_objects,
    ]
    return [
        *("-f", space.file({"objects": objects, "extra": {"deep": [marked()]}})),
        f"--set=greeting={marked()},items={{{marked()},{marked()}}},minio.bucketName={marked()}@x",
        f"--set-string=other={marked()}\\,{marked()}",
        f"--set-literal=literal={marked()},{marked()}",
        "--set-json=document=" + json.dumps({"a": marked()}),
        f"--set-file=content={space.file(marked(), '.txt')}",
    ]


@pytest.fixture
def widgets(space):
    """A kind of custom resource whose refusals quote the old and the new value."""
    rule = {"rule": "self == oldSelf", "messageExpression": "'it was ' + oldSelf + ', and is ' + self"}
    phrase = {"type": "string", "maxLength": 99, "x-kubernetes-validations": [rule]}
    fields = {"phrase": phrase, "lines": {"type": "array", "items": {"type": "string"}}}
    schema = {"type": "object", "properties": {"spec": {"type": "object", "properties": fields}}}
    name = f"widgets.{space.name}.test"
    spec = {
        "group": f"{space.name}.test",
        "scope": "Namespaced",
        "names": {"kind": "Widget", "plural": "widgets"},
        "versions": [{"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": schema}}],
    }
    space.apply(named("apiextensions.k8s.io/v1", "CustomResourceDefinition", name, spec=spec))
    space.kubectl("wait", "--for=condition=Established", f"crd/{name}")
    yield
    space.kubectl("delete", f"crd/{name}", f"storageclass/{space.name}", "--ignore-not-found", "--wait=false")


def test_no_report_or_render_error_has_a_mark(space, chart, widgets, major):
    user = space.user(major)
    old = values_of(space)
    user.run("helm", "install", "r", chart, *old)
    await_running(space)
    new = values_of(space, merged(config_map("labelled"), {"metadata": {"labels": {"a": marked() + "!"}}}))

    def plugin(*arguments, code=2):
        return user.run("helm", "milvus", *arguments, code=code)

    for output in FORMATS:
        assert_clean(plugin("preflight", "r", chart, *new, "-o", output), "milvus-data-location")
    assert_clean(
        plugin("upgrade", "r", chart, *new),
        'minio.bucketName changes from "[hidden]" to "[hidden]"',
        "parameters.login cannot change.",
        "it was [hidden], and is [hidden]",
        'ConfigMap "labelled" is invalid: metadata.labels: Invalid value: "[hidden]": a valid label must be',
    )
    assert_clean(
        plugin("preflight", "r", chart, *new, "--skip=immutable-field"),
        'Job.batch "init" is invalid: spec.template: Invalid value: ...: field is immutable',
    )
    assert_clean(plugin("route", "r", chart, *new[:2]), "does not pass preflight")
    assert_clean(plugin("route", "r", chart, *new, code=1), "--set may hold a secret in greeting")

    before, after = (
        space.file(user.run("helm", "template", "r", chart, *each).stdout) for each in (old, new)
    )
    assert_clean(
        plugin("preflight", "--manifests", after, "--previous", before, "--offline"), "immutable-field"
    )
    assert_clean(plugin("preflight", "r", "--manifests", after), "it was [hidden]")

    for release in ("r", "first"):
        assert_clean(
            plugin("preflight", release, chart, *new, "--set=dump=true"),
            "execution error at (milvus/templates/errors.yaml:1:",
            "the cluster value is not standard",
            "repository: milvusdb/milvus",
        )
    for slip in (marked(), f"a: *{marked()}", f"{{[{marked()}]: 1}}"):
        assert_clean(plugin("preflight", "r", chart, f"--set-literal=text={slip}"), "render-failed")
    assert_clean(plugin("preflight", "r", chart, f"--set=a=b,{marked()}", code=1), "has no value")


def test_a_slip_in_a_list_of_variables_does_not_quote_the_list(space, major):
    user = space.user(major)
    space.install([with_texts(deployment())], user=user)
    space.kubectl("set", "env", "deployment/web", f"ONLY_LIVE={marked()}")
    wanted = [with_texts(deployment(), f"FOO={marked()}")]
    assert_clean(space.plugin("preflight", wanted, user=user, code=2), "Deployment", "env")
    assert_clean(
        space.plugin("upgrade", wanted, "--skip=server-refused,pod-admission", user=user, code=1),
        "UPGRADE FAILED",
    )


def test_what_fails_only_in_helms_real_run_has_no_mark(space, major):
    user = space.user(major)
    for _ in range(2):
        space.install([with_texts(deployment())], user=user)
    space.kubectl("set", "env", "deployment/web", f"ONLY_LIVE={marked()}")

    container = "(object.kind == 'Pod' ? object : object.spec.template).spec.containers[0]"
    texts = (
        f"{container}.env.map(each, each.value) + {container}.args + [{container}.command[2].split('\\n')[1]]"
    )
    validation = {
        "expression": "request.dryRun && request.name != 'probe'",
        "messageExpression": f"'this cluster is not ready for ' + ({texts}).join(' or ')",
    }
    rule = {"apiGroups": ["*"], "apiVersions": ["v1"], "operations": ["CREATE", "UPDATE"]}
    rules = {"resourceRules": [rule | {"resources": ["deployments", "pods"]}]}
    here = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": space.name}}}
    binding = {"policyName": space.name, "validationActions": ["Deny"], "matchResources": here}
    policy = {"matchConstraints": rules, "validations": [validation]}
    space.apply(
        named(POLICIES, "ValidatingAdmissionPolicy", space.name, spec=policy),
        named(POLICIES, "ValidatingAdmissionPolicyBinding", space.name, spec=binding),
    )
    probe = ["run", "probe", "--image=app:1", "--dry-run=server"]
    wait_for(lambda: space.kubectl(*probe, code=None).returncode != 0, "the policy")

    refusal = "this cluster is not ready for [hidden] or"
    upgrade = space.plugin("upgrade", [with_texts(deployment())], "--debug", "--atomic", user=user, code=1)
    assert_clean(upgrade, "UPGRADE FAILED", refusal, space.name)
    assert_clean(user.run("helm", "milvus", "rollback", "r", "1", code=1), refusal)

    space.kubectl("delete", "pods", "--all", "--wait=false")
    wait_for(lambda: "ReplicaFailure" in str(space.get("deployments", "web")["status"]), "a refused pod")
    assert_clean(user.run("helm", "milvus", "status", "r"), refusal)
    for output in ("json", "markdown"):
        assert_clean(user.run("helm", "milvus", "status", "r", "-o", output), "hidden")
    space.kubectl("delete", "validatingadmissionpolicybinding", space.name)


def test_the_log_of_the_binary_hook_has_no_mark(space, charts):
    command = ["helm", "upgrade", "--install", "r", charts["5.0.19"]]
    space.helm4.run(*command, f"--set=minio.bucketName={marked()}@x")
    await_running(space)
    space.helm4.run(*command, f"--set=minio.bucketName={marked()}@x", *BINARY_HOOK, code=1)
    assert 'minio.bucketName changes from "[hidden]" to "[hidden]"' in space.hook_log()
    assert MARK not in space.hook_log()
