"""Whether new pods will start: each verdict is held against the real controllers and the scheduler."""

import json

import pytest

from cluster.api import path_of, wait_for
from objects import annotated, config_map, deployment, job, merged, named, quota, sts
from predictions import forbid, with_container
from rollouts import (
    asking,
    assert_never_admitted,
    assert_rolls_out,
    await_event,
    await_quotas,
    await_rollouts,
    label_namespace,
    messages,
    with_pod,
)
from space import found, said

RESTRICTED = {"pod-security.kubernetes.io/enforce": "restricted"}
AS_ROOT = [
    {"name": "chown", "image": "busybox:1", "securityContext": {"runAsUser": 0, "runAsNonRoot": False}}
]
RBAC = "rbac.authorization.k8s.io/v1"


def web(cpu, image="app:1", name="web", **spec):
    return with_container(deployment(name, image, **spec), resources=asking(cpu))


def limit_range(**limits):
    return named("v1", "LimitRange", "limits", spec={"limits": [{"type": "Container"} | limits]})


def start(space, objects, *others, user=None):
    """Installs a release, and then adds objects that are not of it."""
    space.helm(objects, user=user)
    await_rollouts(space)
    if others:
        space.apply(*others)
        await_quotas(space)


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
    assert "must request at least 3 of cpu" in messages(space.preflight(wanted), "pod-admission")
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


def test_a_hook_that_needs_what_comes_after_it(space, major):
    """Only a real kubelet would wait for a Secret, so the ServiceAccount shows Helm's order."""
    user = space.user(major)
    start(space, [sts()], user=user)
    hook = with_pod(job("b-migrate"), serviceAccountName="a-account")

    def account(name):
        return annotated(named("v1", "ServiceAccount", name), {"helm.sh/hook": "pre-upgrade"})

    for late in (
        [hook, named("v1", "ServiceAccount", "a-account")],
        [with_pod(hook, serviceAccountName="c-account"), account("c-account")],
    ):
        assert "creates only later" in messages(space.preflight([sts(), *late], user=user), "pod-references")
        space.helm([sts(), *late], "--timeout=2s", user=user, code=1)
        await_event(space, "FailedCreate", f'serviceaccount "{late[1]["metadata"]["name"]}" not found')
    assert_rolls_out(space, [sts(), hook, account("a-account")], user)


def test_the_upgrade_deletes_an_account_that_is_in_use(space):
    user_of_it = with_pod(deployment(), serviceAccountName="web")
    start(space, [user_of_it, named("v1", "ServiceAccount", "web")])
    assert "which this change deletes" in messages(space.preflight([user_of_it]), "pod-references")
    space.helm([user_of_it])
    space.kubectl("delete", "pods", "--all")
    await_event(space, "FailedCreate", 'serviceaccount "web" not found')


def test_a_fault_that_the_upgrade_does_not_touch(space):
    def broken(image):
        return with_pod(deployment("broken", image), serviceAccountName="none", priorityClassName="none")

    space.install([broken("app:1"), sts()])
    assert space.preflight([broken("app:1"), sts(image="app:2")], "--strict")["findings"] == []
    report = space.preflight([broken("app:2"), sts()])
    assert (found(report), found(report, "warning")) == (set(), {"pod-admission", "pod-references"})


CPU_QUOTA = {"requests.cpu": "12", "pods": "99"}
ONE_EXTRA = {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}


@pytest.mark.parametrize(
    ("before", "after", "says"),
    [
        (
            web("1", replicas=12, strategy=ONE_EXTRA),
            web("1", "app:2", replicas=12, strategy=ONE_EXTRA),
            "would hang",
        ),
        (
            web("1", replicas=10, strategy=ONE_EXTRA),
            web("1200m", replicas=10, strategy=ONE_EXTRA),
            "takes 13 of",
        ),
        (web("1", replicas=10), web("1", replicas=13), "takes 13 of"),
        (
            with_container(sts(replicas=6), resources=asking("1")),
            with_container(sts(replicas=6), resources=asking("2100m")),
            "takes 12600m of",
        ),
    ],
    ids=["first-step", "last-step", "replicas", "requests"],
)
def test_the_quota_has_no_room(space, before, after, says):
    start(space, [before], quota(**CPU_QUOTA))
    assert_never_admitted(space, [after], "pod-quota", says, "exceeded quota")
    workload = space.get(after["kind"].lower() + "s", after["metadata"]["name"])
    assert workload["status"].get("updatedReplicas", 0) < after["spec"]["replicas"]


@pytest.mark.parametrize(
    ("before", "after", "warnings"),
    [
        (
            [web("1", replicas=11, strategy=ONE_EXTRA)],
            [web("1", "app:2", replicas=11, strategy=ONE_EXTRA)],
            [],
        ),
        ([web("3", replicas=4)], [web("3", "app:2", replicas=4)], ["pod-quota"]),
        (
            [with_container(sts(replicas=6), resources=asking("1"))],
            [with_container(sts(replicas=6), resources=asking("2"))],
            [],
        ),
        ([web("12")], [web("12", name="renamed")], []),
    ],
    ids=["one-spare", "no-surge", "to-the-limit", "renamed"],
)
def test_the_old_pods_make_room(space, before, after, warnings):
    start(space, before, quota(**CPU_QUOTA))
    assert_rolls_out(space, after, warnings=warnings)


def test_a_hook_finds_the_quota_full(space):
    start(space, [web("12")], quota(**CPU_QUOTA))
    wanted = [web("1"), with_container(job(), resources=asking("1"))]
    assert "while all old pods are there" in messages(space.preflight(wanted), "pod-quota")
    space.helm(wanted, "--timeout=2s", code=1)
    await_event(space, "FailedCreate", "exceeded quota")


@pytest.fixture
def special_node(space):
    """A tainted node that only this test's pods select."""
    room = {"cpu": "4", "memory": "8Gi", "pods": "99"}
    labels = {"pool": space.name, "kubernetes.io/hostname": space.name}
    path = path_of("nodes", name=space.name)
    node = {
        "metadata": {"name": space.name, "labels": labels},
        "status": {"capacity": room, "allocatable": room},
    }
    space.api.call("POST", path_of("nodes"), node)
    space.api.call("PATCH", path, {"spec": {"taints": [{"key": "special", "effect": "NoSchedule"}]}})
    yield {"nodeSelector": {"pool": space.name}, "tolerations": [{"key": "special", "operator": "Exists"}]}
    space.api.call("DELETE", path)


def required(kind, terms):
    return {"affinity": {kind: {"requiredDuringSchedulingIgnoredDuringExecution": terms}}}


def on_host(*names):
    key = "kubernetes.io/hostname"
    return {"nodeSelectorTerms": [{"matchExpressions": [{"key": key, "operator": "In", "values": names}]}]}


def beside(app):
    return [{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": app}}}]


@pytest.mark.parametrize(
    ("change", "cpu", "says", "scheduler_says"),
    [
        ({"nodeSelector": {"pool": "none"}}, "1", "without the label pool=none", "node affinity/selector"),
        (
            required("nodeAffinity", on_host("none")),
            "1",
            "outside its required node affinity",
            "node affinity/selector",
        ),
        ({"tolerations": None}, "1", "with the taint special", "untolerated taint"),
        ({}, "5", "with less than 5 of cpu allocatable", "Insufficient cpu"),
        (required("podAntiAffinity", beside("db")), "1", "keeps 2 pods apart", "anti-affinity"),
        (required("podAffinity", beside("none")), "1", "asks for a neighbour", "pod affinity"),
    ],
    ids=["selector", "affinity", "taint", "requests", "anti-affinity", "neighbour"],
)
def test_no_node_suits(space, special_node, change, cpu, says, scheduler_says):
    start(space, [sts()])
    placed = with_pod(sts(), **special_node)
    assert space.preflight([placed])["findings"] == []
    wanted = [with_container(with_pod(placed, **change), resources=asking(cpu))]
    report = space.preflight(wanted)
    assert report["verdict"] == "safe" and says in messages(report, "pod-placement", "warning"), report
    space.helm(wanted)
    await_event(space, "FailedScheduling", scheduler_says)


def test_one_volume_of_many_is_on_another_node(space):
    start(space, [sts(replicas=8)])
    volume = space.get("persistentvolumeclaims", "data-db-5")["spec"]["volumeName"]
    pinned = {"spec": {"nodeAffinity": {"required": on_host("node-1")}}}
    space.api.call("PATCH", path_of("persistentvolumes", name=volume), pinned)
    assert_rolls_out(
        space, [with_pod(sts(replicas=8), **required("nodeAffinity", on_host("node-0", "node-1")))]
    )
    wanted = [with_pod(sts(replicas=8), nodeSelector={"kubernetes.io/hostname": "node-0"})]
    assert "PVC data-db-5 is bound" in messages(space.preflight(wanted), "pod-placement", "warning")
    space.helm(wanted)
    await_event(space, "FailedScheduling", "PersistentVolume's node affinity")


def test_several_faults_at_once(space):
    label_namespace(space, RESTRICTED)
    start(space, [sts(), web("1")], quota(pods="4"))
    database = with_pod(sts(size="20Gi"), initContainers=AS_ROOT, nodeSelector={"pool": "none"})
    database = with_container(database, volumeMounts=[], envFrom=[{"configMapRef": {"name": "none"}}])
    report = space.preflight([database, merged(web("1"), {"spec": {"replicas": 3}})])
    assert found(report) == {"pod-admission", "pod-references", "pod-quota", "data-path"}
    assert found(report, "warning") == {"pod-placement", "storage-growth"}


def test_the_plan_names_the_pods_that_restart(space, major):
    def release(image, scaled, cpu):
        return [
            sts(image=image, replicas=5, updateStrategy={"rollingUpdate": {"partition": 2}}),
            sts("by-hand", image=image, updateStrategy={"type": "OnDelete"}),
            deployment("web", image, replicas=2),
            deployment("scaled", replicas=scaled),
            web(cpu, name="respelt"),
        ]

    user = space.user(major)
    start(space, release("app:1", 1, "1"), user=user)
    before = set(space.uids("pods").values())
    wanted = release("app:2", 2, "1000m")
    rows = {each["name"]: each for each in space.preflight(wanted, user=user)["restarts"]}
    counts = {name: (each["pods"], each["heldBack"]) for name, each in rows.items()}
    assert counts == {"db": (3, 2), "by-hand": (0, 2), "web": (2, 0)}
    assert rows["db"]["images"] == [{"container": "main", "from": "app:1", "to": "app:2"}]

    output = space.plugin("upgrade", wanted, "--wait", user=user).stderr
    assert "It restarts 5 pods of db, web. It changes app 1 -> 2.\n" in output
    wait_for(lambda: len(before - set(space.uids("pods").values())) == 5, "the restarts")


@pytest.mark.parametrize("workload", [deployment, sts])
def test_the_way_back_from_pods_that_were_never_admitted(space, major, workload):
    def release(image):
        return [with_pod(workload(image=image, replicas=3), initContainers=AS_ROOT)]

    user = space.user(major)
    start(space, release("app:1"), user=user)
    label_namespace(space, RESTRICTED)
    space.helm(release("app:2"), user=user)
    await_event(space, "FailedCreate", "violates PodSecurity")
    survivors = space.uids("pods")
    assert found(space.preflight(release("app:3"), user=user)) == {"pod-admission"}

    # The StatefulSet has lost a pod, which cannot come back either way.
    lost = 3 - len(survivors)
    wait_for(lambda: not found(space.preflight(release("app:1"), user=user)), "the controller's status")
    report = space.preflight(release("app:1"), user=user)
    assert [each["pods"] for each in report["restarts"]] == [1] * lost
    user.run("helm", "milvus", "rollback", "r")
    assert space.uids("pods") == survivors


def test_an_account_that_becomes_a_hook(space, major):
    user = space.user(major)
    account = named("v1", "ServiceAccount", "db")
    start(space, [account, with_pod(sts(), serviceAccountName="db")], user=user)
    wanted = [
        annotated(account, {"helm.sh/hook": "pre-upgrade"}),
        with_pod(sts(image="app:2"), serviceAccountName="db"),
    ]
    assert "which this change deletes" in messages(space.preflight(wanted, user=user), "pod-references")
    space.helm(wanted, user=user)
    assert "db" not in space.all("serviceaccounts")


def test_the_upgrade_deletes_the_defaults_that_a_quota_relies_on(space):
    start(space, [limit_range(defaultRequest={"cpu": "1"}), sts()], quota(**{"requests.cpu": "9"}))
    wanted = [sts(image="app:2")]
    assert "demands requests.cpu" in messages(space.preflight(wanted), "pod-admission")
    space.helm(wanted)
    space.kubectl("delete", "pods", "--all", "--wait=false")
    await_event(space, "FailedCreate", "must specify requests.cpu")


def test_a_missing_key_costs_the_old_pod(space, major):
    """The controller replaces the pod with one that needs the key. A real kubelet would hold that back."""

    def reading(key):
        source = {"secretKeyRef": {"name": "s", "key": key}}
        return [
            named("v1", "Secret", "s", stringData={"a": "some-value"}),
            with_container(sts(), env=[{"name": "X", "valueFrom": source}]),
        ]

    user = space.user(major)
    start(space, reading("a"), user=user)
    old = space.uids("pods")
    assert "the key b of Secret s" in said(space.plugin("upgrade", reading("b"), user=user, code=2))
    assert space.uids("pods") == old
    space.helm(reading("b"), user=user)
    wait_for(lambda: space.uids("pods").get("db-1", old["db-1"]) != old["db-1"], "the new pod")
    (variable,) = space.get("pods", "db-1")["spec"]["containers"][0]["env"]
    assert variable["valueFrom"]["secretKeyRef"]["key"] not in space.get("secrets", "s")["data"]
