"""The roles in examples/rbac are enough for what they are meant for. A user who may only read gets the
verdict of an administrator, and a user who deploys is stopped by a missing permission."""

import json

import pytest

from support import rbac
from support.cluster.api import wait_for
from support.cluster.user import User
from support.cluster.webhook import mutating_webhook
from support.commands import manifests_report
from support.milvus_release import install, route_of
from support.moving import storage
from support.objects import claim, config_map, deployment, job, sts, template
from support.public_charts import export_folder
from support.real_charts import MILVUS_HELM, NEEDS_MILVUS_HELM
from support.recreating import selecting
from support.space import BINARY_HOOK, HOOK, found, report_of, said

MOVED = [sts(cls="other", replicas=1)]


def outcome(report):
    findings = [(each["check"], each["severity"], each["object"]["name"]) for each in report["findings"]]
    return report["verdict"], findings, report["plan"]


def unchecked(report):
    return {each["check"] for each in report["notChecked"]}


def assert_only_read(space, mark):
    """The gate was refused no read but the proxies, and all else that it sent was a refused dry run."""
    requests = rbac.requests_of(space, rbac.GATE, mark)
    assert requests and rbac.denied(filter(rbac.is_read, requests)) <= rbac.PROXIES
    assert [
        each["requestURI"]
        for each in requests
        if not rbac.is_read(each) and not (each["responseStatus"]["code"] == 403 and rbac.is_dry_run(each))
    ] == []


def test_the_gate_may_only_get_and_list(space):
    rules = [rule for each in rbac.example(space, "gate") for rule in each.get("rules", [])]
    assert {verb for rule in rules for verb in rule["verbs"]} == {"get", "list"}


def test_the_gate_gets_the_verdicts_of_an_administrator(space, major):
    def release(db=None, web=None):
        return [db or sts(), web or deployment(), config_map(), job()]

    def compare(objects, verdict, *flags):
        reports = [space.preflight(objects, "--strict", *flags, user=each) for each in (gate, admin)]
        assert outcome(reports[0]) == outcome(reports[1]) and reports[0]["verdict"] == verdict, reports
        assert "release-record" in unchecked(reports[0]) - unchecked(reports[1])
        return reports[0]

    gate, admin, mark = rbac.user_with(space, "gate", major), space.user(major), space.audit_mark()
    compare(release(), "safe")
    space.install(release(), "--wait", user=admin)
    before = space.state()
    compare(release(), "safe", "--wait")
    assert {"server-refused", "pod-admission"} <= unchecked(compare(release(sts(image="app:2")), "safe"))
    compare(release(sts(size="2Gi")), "needs-plugin")
    assert "move-refused" in unchecked(compare(release(sts(cls="other")), "needs-plugin", "--move-volumes"))
    relabelled = release(selecting(sts(), {"app": "db", "v": "2"}), selecting(deployment(), {"v": "3"}))
    compare(relabelled, "needs-plugin", "--recreate")
    assert found(compare(release(sts(size="500Mi")), "blocked")) == {"storage-shrink"}
    if major == 4:
        compare(release(sts(size="2Gi")), "safe", *HOOK)

    for db, verdict, *flags in [
        (sts(size="2Gi"), "needs-plugin"),
        (sts(cls="other"), "needs-plugin", "--move-volumes"),
        (sts(size="500Mi"), "blocked"),
    ]:
        manifests = space.file("\n---\n".join(map(json.dumps, release(db))))
        reports = [manifests_report(each, manifests, "r", "--strict", *flags) for each in (gate, admin)]
        assert outcome(reports[0]) == outcome(reports[1]) and reports[0]["verdict"] == verdict, reports

    space.plugin("preflight", release(), "--require-all-checks", user=gate, code=2)
    assert "RBAC" in said(space.plugin("upgrade", release(sts(size="2Gi")), user=gate, code=2))
    assert space.state() == before
    assert_only_read(space, mark)


def test_the_gate_gets_the_status_and_the_route(space, charts, major):
    gate, admin = rbac.user_with(space, "gate", major), space.user(major)
    install(space, admin, charts["4.2.58"])
    space.wait_bound("data-r-etcd-0")
    mark = space.audit_mark()
    reports = [
        json.loads(each.run("helm", "milvus", "status", "--strict", "-o", "json").stdout)
        for each in (gate, admin)
    ]
    unchecked = [each["installations"][0].pop("alsoNotChecked") for each in reports]
    assert sorted(each.split()[-1] for each in unchecked[0]) == ["nodes/proxy", "pods/proxy"]
    assert reports[0] == reports[1]
    routes = [
        [(step["milvusVersion"], step["findings"]) for step in route_of(each, "r", charts["5.0.22"])["steps"]]
        for each in (gate, admin)
    ]
    assert routes[0] and routes[0] == routes[1]
    assert_only_read(space, mark)


def test_a_refused_dry_run_hides_nothing_that_the_gate_can_read(space):
    gate = rbac.user_with(space, "gate")
    space.install([sts()], "--wait")
    space.cluster.kubelet.broken_pods.add((space.name, "db-1"))
    old = space.uids("pods")["db-1"]
    space.kubectl("delete", "pod", "db-1", "--wait=false")
    wait_for(lambda: space.uids("pods").get("db-1", old) != old, "the new pod")
    for wanted, flag in [
        (sts(cls="other"), "--move-volumes"),
        (sts(templates=[template(), template(name="log")]), "--restart-pods"),
    ]:
        report = space.preflight([wanted], flag, user=gate)
        assert report["verdict"] == "blocked" and "pod db-1 is not Ready" in str(report), report


def test_what_a_webhook_has_set_does_not_block_the_gate(space):
    def set_class(each):
        each["spec"]["volumeClaimTemplates"][0]["spec"].setdefault("storageClassName", "other")

    gate = rbac.user_with(space, "gate")
    with mutating_webhook(space.cluster, space.name, ["CREATE", "UPDATE"], set_class, sts("probe")):
        space.install([sts()], "--wait")
        for wanted in (sts(), sts(size="2Gi"), sts(cls="standard")):
            report = space.preflight([wanted], user=gate)
            assert outcome(report) == outcome(space.preflight([wanted]))
        assert {"storage-resize", "webhook-unavailable"} <= unchecked(space.preflight([sts()], user=gate))


def test_the_token_of_the_gate_counts_only_without_a_client_certificate(space, major):
    def acts_as(user, *flags, **variables):
        mark = space.audit_mark()
        user.run("helm", "milvus", "preflight", *space.chart([sts()]), "-n", space.name, *flags, **variables)
        return {
            each.get("impersonatedUser", each["user"])["username"]
            for each in space.audit(mark)
            if each["verb"] == "list" and f"/namespaces/{space.name}/secrets" in each["requestURI"]
        }

    cluster, gate = space.cluster, rbac.username(space, rbac.GATE)
    rbac.grant(space, "gate")
    token = space.kubectl("create", "token", rbac.GATE).stdout.strip()
    assert acts_as(space.user(major), HELM_KUBETOKEN=token) == {gate}

    cluster.certificate("root", "/CN=root/O=system:masters")
    config = cluster.kubeconfig("")
    files = {"client-certificate": cluster.folder / "root.crt", "client-key": cluster.folder / "root.key"}
    config["users"][0]["user"] = {key: str(path) for key, path in files.items()}
    root = User(space.folder / "root", config, major)
    root.link_plugin()
    assert acts_as(root, HELM_KUBETOKEN=token) == {"root"}
    assert acts_as(root, "--kube-as-user", gate) == {gate}
    server = {"HELM_KUBEAPISERVER": cluster.url, "HELM_KUBECAFILE": str(cluster.ca)}
    assert acts_as(root, KUBECONFIG="/dev/null", HELM_KUBETOKEN=token, **server) == {gate}


def test_the_upgrade_role_is_enough_for_every_command_but_a_move(space, major):
    def release(size, version="1"):
        labelled = selecting(sts(size=size, replicas=1), {"app": "db", "v": version})
        return [labelled, selecting(deployment(mounts=["logs"]), {"w": version}), claim("logs"), job()]

    def run(*arguments):
        user.run("helm", "milvus", *arguments, "--yes")

    user, mark = rbac.user_with(space, "upgrade", major), space.audit_mark()
    space.plugin("upgrade", release("1Gi"), "--install", "--wait", user=user)
    space.plugin("upgrade", release("2Gi"), "--wait", "--require-all-checks", user=user)
    run("rollback", "r", "1")
    run("resize", "db", "--size=3Gi")
    space.plugin("upgrade", release("3Gi", "2"), "--recreate", user=user)
    space.abandon_upgrade(release("3Gi", "2"), user, install_first=False)
    run("recover", "r", "--older-than=0s")
    assert (space.status(), space.sizes()["data-db-0"]) == ("deployed", "3Gi")
    assert rbac.denied(rbac.requests_of(space, rbac.UPGRADE, mark)) == set()


def test_the_upgrade_role_is_enough_for_both_hooks(space):
    user = rbac.user_with(space, "upgrade")
    space.install([sts(replicas=1)], "--wait", user=user)
    for size, hook in {"2Gi": HOOK, "3Gi": BINARY_HOOK}.items():
        space.helm([sts(size=size, replicas=1)], *hook, user=user)
        assert space.sizes() == {"data-db-0": size}


def test_a_move_needs_its_own_role(space):
    user = rbac.user_with(space, "upgrade")
    space.install([sts(replicas=1)], "--wait", user=user)
    before = space.state()
    for command in ("preflight", "upgrade"):
        refusal = said(space.plugin(command, MOVED, "--move-volumes", user=user, code=2))
        assert "no RBAC permission to patch PersistentVolume" in refusal
    assert space.state() == before

    rbac.grant(space, "move")
    mark = space.audit_mark()
    space.plugin("upgrade", MOVED, "--move-volumes", user=user)
    assert storage(space) == {("1Gi", "other")}
    assert rbac.denied(rbac.requests_of(space, rbac.UPGRADE, mark)) == set()


@pytest.mark.extended
@pytest.mark.skipif(not MILVUS_HELM, reason=NEEDS_MILVUS_HELM)
def test_both_roles_cover_the_real_chart(space, major):
    def compare(verdict, *flags):
        command = ("helm", "milvus", "preflight", "r", chart, "-o", "json", *flags)
        reports = [report_of(each.run(*command, code=None)) for each in (gate, admin)]
        assert outcome(reports[0]) == outcome(reports[1]) and reports[0]["verdict"] == verdict, reports

    chart, grown = space.folder / "milvus", "--set=etcd.persistence.size=20Gi"
    export_folder(MILVUS_HELM, "milvus-5.0.19", "charts/milvus", chart)
    gate, user = (rbac.user_with(space, name, major) for name in ("gate", "upgrade"))
    admin, mark = space.user(major), space.audit_mark()
    compare("safe")
    user.run("helm", "milvus", "upgrade", "--install", "r", chart, "--wait")
    compare("safe")
    compare("needs-plugin", grown)
    compare("needs-plugin", "--set=etcd.persistence.storageClass=other", "--move-volumes")
    compare("blocked", "--set=pulsarv3.enabled=false,kafka.enabled=true")
    gate.run("helm", "milvus", "status", "--strict")
    user.run("helm", "milvus", "upgrade", "r", chart, grown, "--wait")
    user.run("helm", "milvus", "rollback", "r")
    assert_only_read(space, mark)
    assert rbac.denied(rbac.requests_of(space, rbac.UPGRADE, mark)) == set()
