"""Preflight, the hook and the CLI agree about admission webhooks and policies, ResourceQuotas and a chart's
own hooks."""

import contextlib
import json

import pytest
import yaml

from support import drivers
from support.cluster.api import wait_for
from support.cluster.tools import PROGRAM
from support.cluster.webhook import mutating_webhook
from support.objects import annotated, job, named, quota, retention, sts, template
from support.predictions import forbid
from support.space import HOOK, found, said

BETA_CLASS = {"annotations": {"volume.beta.kubernetes.io/storage-class": "standard"}}


@pytest.fixture(params=["hook", "client4"])
def driver(request, space):
    return drivers.make(request.param, space)


def flags_of(driver):
    return () if isinstance(driver, drivers.Client) else HOOK


def webhook(space, mutate, operations=("CREATE", "UPDATE")):
    return mutating_webhook(space.cluster, space.name, list(operations), mutate, sts("probe"))


def assert_refused(space, driver, wanted, cause):
    before = space.state()
    report = space.preflight(wanted, *flags_of(driver))
    assert report["verdict"] == "blocked" and cause in report["findings"][0]["message"], report
    assert cause in driver.upgrade(wanted, code=driver.refusal)
    assert space.state() == before


def mirror_images(each):
    container = each["spec"]["template"]["spec"]["containers"][0]
    container["image"] = "mirror/" + container["image"].removeprefix("mirror/")


def test_a_newer_webhook_would_restart_the_pods(space, driver):
    driver.install([sts()])
    with webhook(space, mirror_images, ["CREATE"]):
        assert_refused(space, driver, [sts(size="2Gi")], "pods would restart")
        assert "Its pods restart" in said(space.plugin("upgrade", [sts(size="2Gi")], "--restart-pods"))


@pytest.mark.parametrize(
    ("operations", "spec", "harm"),
    [
        (["CREATE"], {"replicas": 1}, "number of replicas"),
        (["CREATE", "UPDATE"], retention(), "policy to Delete"),
    ],
    ids=["replicas", "policy"],
)
def test_a_newer_webhook_would_cost_claims(space, driver, operations, spec, harm):
    driver.install([sts(**retention())])
    wanted = [sts(size="2Gi", **retention())]
    with webhook(space, lambda each: each["spec"].update(spec), operations):
        assert_refused(space, driver, wanted, harm)
        assert harm in said(space.plugin("upgrade", wanted, "--restart-pods", code=2))


def test_an_account_that_may_not_remove_the_journal(space):
    verbs = ["get", "list", "watch", "create", "update", "patch"]
    rules = [
        {"apiGroups": ["", "apps"], "resources": ["*"], "verbs": verbs},
        {"apiGroups": ["", "apps"], "resources": ["statefulsets", "secrets"], "verbs": ["delete"]},
    ]
    space.apply(named("rbac.authorization.k8s.io/v1", "ClusterRole", space.name, rules=rules))
    space.install([sts()])
    before = space.state()
    output = said(space.plugin("upgrade", [sts(size="2Gi")], user=space.user(4, space.name), code=2))
    assert "journal be removed" in output and space.state() == before


def test_a_webhook_that_hides_from_the_dry_run_is_reported(space, driver):
    driver.install([sts()])
    with webhook(space, lambda each: each["metadata"]["name"] == "db" and mirror_images(each), ["CREATE"]):
        output = driver.upgrade([sts(size="2Gi")])
    assert "pods restart" in output and "kept running" not in output


def test_an_older_webhook_that_uses_the_name_changes_nothing(space, driver):
    def name_the_pods(each):
        each["spec"]["template"]["metadata"]["annotations"] = {"of": each["metadata"]["name"]}

    with webhook(space, name_the_pods):
        driver.install([sts()])
        before = space.identities()
        assert "kept running" in driver.upgrade([sts(size="2Gi")])
        assert space.identities() == before


def set_class_and_label(each):
    for claim in each["spec"]["volumeClaimTemplates"]:
        claim["spec"]["storageClassName"] = "other"
        claim["metadata"]["labels"] = {"backup": "daily"}


def test_what_a_webhook_sets_in_claim_templates_is_no_change(space, driver):
    with webhook(space, set_class_and_label):
        driver.install([sts()])
        before = space.state()
        assert space.preflight([sts()])["findings"] == []
        driver.upgrade([sts()])
        assert space.state() == before
        assert space.preflight([sts(size="2Gi")], *HOOK)["verdict"] == "safe"
        driver.upgrade([sts(size="2Gi")])
        assert (space.template_sizes(), space.identities()) == (["2Gi"], before[2])


def test_a_webhook_that_sets_claim_templates_only_on_creation(space):
    with webhook(space, set_class_and_label, ["CREATE"]):
        driver = drivers.make("client4", space)
        driver.install([sts()])
        assert_refused(space, driver, [sts(size="2Gi")], "but not when it is updated")
        stated = [sts(templates=[template("2Gi", cls="other", metadata={"labels": {"backup": "daily"}})])]
        driver.upgrade(stated)


@contextlib.contextmanager
def policy_against(space, operation, group, resource, probe):
    forbid(space, resource, operation, "request.userInfo.username == 'system'", group, "frozen")
    wait_for(
        lambda: "frozen" in said(space.kubectl(*probe.split(), "--dry-run=server", code=None)), "the policy"
    )
    yield
    space.kubectl("delete", "validatingadmissionpolicybinding", space.name)


@pytest.mark.parametrize(
    "rule",
    [
        ("DELETE", "apps", "statefulsets", "delete sts db --cascade=orphan"),
        ("CREATE", "", "configmaps", "create configmap probe"),
        ("UPDATE", "", "persistentvolumeclaims", "label pvc data-db-0 a=b"),
    ],
    ids=lambda rule: rule[2],
)
def test_a_policy_against_one_of_the_writes(space, driver, rule):
    driver.install([sts()])
    with policy_against(space, *rule):
        assert_refused(space, driver, [sts(size="2Gi")], "frozen")


def test_a_quota_of_config_maps(space, driver):
    def allow(count):
        space.apply(quota(configmaps=count))
        wait_for(
            lambda: space.get("resourcequotas", "quota")["status"].get("hard") == {"configmaps": count},
            "the quota",
        )

    driver.install([sts(), sts("second")])
    allow("1")  # the namespace's root certificate
    wanted = [sts(size="2Gi"), sts("second", "2Gi")]
    assert_refused(space, driver, wanted, "exceeded quota")
    allow("2")
    driver.upgrade(wanted)


def test_the_hook_leaves_the_lagging_claims_of_an_unchanged_template(space):
    def objects(data, log):
        return [sts(templates=[template(data), template(log, "log", "fixed")])]

    space.install(objects("1Gi", "1Gi"))
    space.orphan()
    space.install(objects("1Gi", "2Gi"))
    assert space.preflight(objects("3Gi", "2Gi"), *HOOK)["verdict"] == "safe"
    space.helm(objects("3Gi", "2Gi"), *HOOK)
    assert (space.sizes()["data-db-0"], space.sizes()["log-db-0"]) == ("3Gi", "1Gi")


def test_only_the_client_moves_the_class_out_of_its_annotation(space):
    space.install([sts(templates=[template(metadata=BETA_CLASS)])])
    wanted = [sts(cls="standard")]
    assert space.preflight(wanted, *HOOK)["verdict"] == "needs-plugin"
    assert "use helm milvus upgrade" in said(space.helm(wanted, *HOOK, code=1))
    space.plugin("upgrade", wanted)


def chart_hook(script):
    """A pre-upgrade Job that really runs this script, and its rights."""
    rbac = "rbac.authorization.k8s.io/v1"
    task = job("cleanup", hook="pre-upgrade", image="alpine/kubectl:1.35.2")
    task["spec"]["template"]["spec"]["containers"][0]["command"] = ["sh", "-ec", script]
    task["spec"]["template"]["spec"]["serviceAccountName"] = "cleanup"
    role = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "edit"}
    rights = [
        named("v1", "ServiceAccount", "cleanup"),
        named(
            rbac,
            "RoleBinding",
            "cleanup",
            roleRef=role,
            subjects=[{"kind": "ServiceAccount", "name": "cleanup"}],
        ),
    ]
    return [
        task,
        *(annotated(each, {"helm.sh/hook": "pre-upgrade", "helm.sh/hook-weight": "-1"}) for each in rights),
    ]


@pytest.mark.parametrize("way", ["helm", "hook", "client"])
def test_a_chart_that_deletes_its_own_statefulset(space, way):
    hook = chart_hook('STS="db"; if true; then kubectl delete statefulset "$STS" --cascade=orphan; fi')
    space.install([sts(), sts("other")])
    before, flags = space.identities(), HOOK if way == "hook" else ()
    for harmful in (sts(templates=[], serviceName="new"), sts(cls="other", serviceName="new")):
        assert space.preflight([harmful, sts("other"), *hook], *flags)["verdict"] == "blocked"
    assert found(space.preflight([sts(), sts("other", serviceName="new"), *hook], *flags)) == {
        "immutable-field"
    }
    assert space.preflight([sts(size="2Gi"), sts("other"), *hook])["verdict"] == "needs-plugin"

    wanted = [sts(serviceName="new"), sts("other"), *hook]
    report = space.preflight(wanted, *flags)
    assert (report["verdict"], [each["check"] for each in report["notChecked"]]) == (
        "safe",
        ["storage-resize"],
    )
    space.plugin("upgrade", wanted) if way == "client" else space.helm(wanted, *flags)
    assert (space.get("statefulsets", "db")["spec"]["serviceName"], space.identities()) == ("new", before)


def test_a_chart_that_resizes_by_itself(space, major):
    user = space.user(major)
    space.install([sts(replicas=1)], user=user)
    delete = "kubectl delete sts/db --cascade=orphan\n"
    grow = """kubectl patch pvc data-db-0 -p '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}'"""
    larger = sts(size="2Gi", replicas=1)
    for script, warnings in ((delete, {"storage-resize"}), (delete + grow, set())):
        report = space.preflight([larger, *chart_hook(script)], user=user)
        assert (report["verdict"], found(report, "warning")) == ("safe", warnings)
    mention = delete.replace("sts/db", "sts/other") + "kubectl rollout status sts/db\n"
    assert space.preflight([larger, *chart_hook(mention + grow)], user=user)["verdict"] == "needs-plugin"
    space.helm([larger, *chart_hook(delete + grow)], user=user)
    assert (space.template_sizes(), space.sizes()) == (["2Gi"], {"data-db-0": "2Gi"})
    space.helm([sts(size="3Gi", replicas=1), *chart_hook(delete)], user=user)
    assert (space.template_sizes(), space.sizes()) == (["3Gi"], {"data-db-0": "2Gi"})


def apply_hook(space, objects, *flags):
    rendered = space.helm4.run(PROGRAM, "render", "--target=argocd", stdin=yaml.safe_dump_all(objects)).stdout
    hook = [each for each in yaml.safe_load_all(rendered) if each["kind"] != "StatefulSet"]
    space.kubectl("apply", *flags, "-f", "-", stdin="\n".join(map(json.dumps, hook)))
    return hook[-1]["spec"]["template"]["spec"]["containers"][0]["args"]


def test_a_large_hook_is_packed_so_that_it_can_be_applied_client_side(space):
    apply_hook(space, [sts(f"s{n}") for n in range(200)], "--dry-run=server")

    space.apply(sts())
    space.settle()
    metadata = {"annotations": {"note": "$(HOME) \\ é " * 2000}}
    assert apply_hook(space, [sts(templates=[template("2Gi", metadata=metadata)])])[0] == "packed"
    space.kubectl("wait", "--for=condition=Complete", "job", "--all", "--timeout=90s")
    (stored,) = space.get("statefulsets", "db")["spec"]["volumeClaimTemplates"]
    assert (stored["metadata"], set(space.sizes().values())) == ({"name": "data"} | metadata, {"2Gi"})
