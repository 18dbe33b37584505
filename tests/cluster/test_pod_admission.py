"""Preflight tells whether new pods would be admitted. Each verdict is compared with the real controllers."""

import json

import pytest

from support.cluster.api import wait_for
from support.objects import config_map, deployment, named, quota, sts
from support.predictions import forbid, with_container
from support.rollouts import (
    AS_ROOT,
    RESTRICTED,
    assert_never_admitted,
    assert_rolls_out,
    await_event,
    await_quotas,
    label_namespace,
    messages,
    start,
    web,
    with_pod,
)
from support.space import found, said

RBAC = "rbac.authorization.k8s.io/v1"


def limit_range(**limits):
    return named("v1", "LimitRange", "limits", spec={"limits": [{"type": "Container"} | limits]})


def forbid_pods(space, expression, probe_spec):
    """`probe_spec` makes a pod that the policy refuses from an administrator."""
    forbid(space, "pods", "CREATE", expression)
    pod = named("v1", "Pod", "probe", spec=deployment()["spec"]["template"]["spec"] | probe_spec)
    dry_run = ["create", "--dry-run=server", "-f", "-"]
    wait_for(
        lambda: "not here" in said(space.kubectl(*dry_run, stdin=json.dumps(pod), code=None)), "the policy"
    )


@pytest.mark.parametrize("role", [None, "edit"])
def test_pod_security_costs_the_old_pod(space, major, role):
    user = space.user(major, role)
    label_namespace(space, RESTRICTED)
    start(space, [sts(replicas=12)], user=user)
    wanted = [with_pod(sts(size="1Gi", replicas=12), initContainers=AS_ROOT)]
    assert_never_admitted(space, wanted, "pod-admission", "violates PodSecurity", user=user)
    assert "db-11" not in space.all("pods")


def test_a_level_that_is_newer_than_the_pods(space):
    def database(image):
        return with_pod(sts(image=image), initContainers=AS_ROOT)

    start(space, [database("app:1")])
    label_namespace(space, RESTRICTED)
    assert_rolls_out(space, [database("app:1"), config_map(a="b")])
    assert_never_admitted(space, [database("app:2")], "pod-admission", "violates PodSecurity")


def test_the_servers_warning_is_passed_on(space):
    start(space, [sts()])
    label_namespace(space, {"pod-security.kubernetes.io/warn": "restricted"})
    report = assert_rolls_out(space, [with_pod(sts(), initContainers=AS_ROOT)], warnings=["pod-admission"])
    assert 'would violate PodSecurity "restricted:latest"' in messages(report, "pod-admission", "warning")


@pytest.mark.parametrize(
    ("rule", "wanted", "check", "says", "controller_says"),
    [
        (
            limit_range(min={"cpu": "500m"}),
            web("100m"),
            "pod-admission",
            "minimum cpu usage per Container",
            None,
        ),
        (quota(**{"requests.cpu": "9"}), deployment(), "pod-admission", "must specify requests.cpu", None),
        (
            None,
            with_pod(web("1"), priorityClassName="none"),
            "pod-admission",
            "no PriorityClass with name none",
            None,
        ),
        (
            None,
            with_pod(web("1"), runtimeClassName="none"),
            "pod-admission",
            'RuntimeClass "none" not found',
            None,
        ),
        (
            None,
            with_pod(web("1"), serviceAccountName="none"),
            "pod-references",
            "ServiceAccount none, which does not exist",
            'serviceaccount "none" not found',
        ),
        (None, sts("d" * 60), "pod-admission", "must be no more than 63", None),
    ],
    ids=["limit-range", "quota-needs-requests", "priority-class", "runtime-class", "account", "long-name"],
)
def test_admission_refuses(space, rule, wanted, check, says, controller_says):
    start(space, [web("1")], *filter(None, [rule]))
    assert_never_admitted(space, [wanted], check, says, controller_says)


def test_what_the_same_upgrade_creates(space, major):
    user = space.user(major)
    start(space, [sts()], user=user)
    space.apply(quota(**{"requests.cpu": "9"}))
    await_quotas(space)
    wanted = with_pod(
        sts(), serviceAccountName="new", priorityClassName=space.name, runtimeClassName=space.name
    )
    wanted = with_container(wanted, envFrom=[{"secretRef": {"name": "new"}}])
    report = assert_rolls_out(
        space,
        [
            wanted,
            named("v1", "ServiceAccount", "new"),
            named("v1", "Secret", "new", stringData={"A": "some-value"}),
            named("scheduling.k8s.io/v1", "PriorityClass", space.name, value=1),
            named("node.k8s.io/v1", "RuntimeClass", space.name, handler="runc"),
            limit_range(defaultRequest={"cpu": "1"}),
        ],
        user,
    )
    assert report["notChecked"] == []


def test_the_releases_own_limit_range(space):
    start(space, [web("1")])
    wanted = [web("2"), limit_range(max={"cpu": "4"}, min={"cpu": "3"})]
    assert "must request at least 3 CPUs" in messages(space.preflight(wanted), "pod-admission")
    space.helm([web("1"), wanted[1]])
    space.helm(wanted)
    await_event(space, "FailedCreate", "minimum cpu usage per Container is 3")


@pytest.mark.parametrize("role", [None, "edit"])
def test_a_policy_on_images(space, role):
    user = space.user(4, role)
    start(space, [sts()], user=user)
    latest = {"containers": [{"name": "main", "image": "app:latest"}]}
    forbid_pods(space, "object.spec.containers.all(c, !c.image.endsWith(':latest'))", latest)
    assert_never_admitted(space, [sts(image="app:latest")], "pod-admission", "not here", user=user)


@pytest.mark.parametrize(("role", "warnings"), [(None, []), ("edit", ["pod-admission"])])
def test_a_policy_that_lets_only_controllers_create_pods(space, role, warnings):
    """The controllers of this cluster are the user "system", and elsewhere accounts of kube-system."""
    user = space.user(4, role)
    start(space, [sts()], user=user)
    name = "request.userInfo.username"
    forbid_pods(space, f"{name} == 'system' || {name}.startsWith('system:serviceaccount:kube-system:')", {})
    assert_rolls_out(space, [sts(image="app:2")], user, warnings)


def test_a_policy_that_spares_the_caller_but_not_the_controller(space):
    start(space, [sts()])
    forbid(
        space, "pods", "CREATE", "request.userInfo.username == 'admin' || !has(object.spec.initContainers)"
    )
    wanted = [with_pod(sts(), initContainers=AS_ROOT)]
    wait_for(lambda: found(space.preflight(wanted)), "the policy")
    assert_never_admitted(space, wanted, "pod-admission", "not here")


def test_a_policy_that_judges_the_pods_account(space):
    start(space, [sts(), named("v1", "ServiceAccount", "db")])
    account = f"authorizer.serviceAccount('{space.name}', object.spec.serviceAccountName)"
    may = f"{account}.group('').resource('roots').namespace('{space.name}').check('use').allowed()"
    forbid_pods(space, f"!has(object.spec.initContainers) || {may}", {"initContainers": AS_ROOT})
    wanted = [
        with_pod(sts(), initContainers=AS_ROOT, serviceAccountName="db"),
        named("v1", "ServiceAccount", "db"),
    ]
    assert found(space.preflight(wanted)) == {"pod-admission"}
    rights = [
        named(RBAC, "Role", "root", rules=[{"apiGroups": [""], "resources": ["roots"], "verbs": ["use"]}]),
        named(
            RBAC,
            "RoleBinding",
            "root",
            roleRef={"apiGroup": RBAC[:-3], "kind": "Role", "name": "root"},
            subjects=[{"kind": "ServiceAccount", "name": "db"}],
        ),
    ]
    assert_rolls_out(space, [*wanted, *rights], warnings=["pod-admission"])


def test_a_viewer_is_told_what_was_not_tried(space):
    start(space, [sts()])
    label_namespace(space, RESTRICTED)
    report = space.preflight([with_pod(sts(), initContainers=AS_ROOT)], user=space.user(4, "view"))
    assert {"pod-admission", "pod-placement"} <= {each["check"] for each in report["notChecked"]}


def test_the_upgrade_deletes_the_defaults_that_a_quota_relies_on(space):
    start(space, [limit_range(defaultRequest={"cpu": "1"}), sts()], quota(**{"requests.cpu": "9"}))
    wanted = [sts(image="app:2")]
    assert "demands requests.cpu" in messages(space.preflight(wanted), "pod-admission")
    space.helm(wanted)
    space.kubectl("delete", "pods", "--all", "--wait=false")
    await_event(space, "FailedCreate", "must specify requests.cpu")
