"""What a report says about the change itself: its objects, settings, totals and diff, and its last line."""

import json
import re
from xml.etree import ElementTree

import pytest
import yaml

from support.cluster.api import wait_for
from support.commands import manifests_report, offline_report, only_reads
from support.gitops import helm_release
from support.manual import assert_shows
from support.milvus_charts import AS_IN_THE_GUIDES, write_chart
from support.milvus_release import await_running, sets
from support.objects import annotated, config_map, deployment, job, merged, named, retention, service, sts
from support.public_charts import export_folder
from support.real_charts import MILVUS_HELM, NEEDS_MILVUS_HELM
from support.rollouts import web
from support.space import CHART, HOOK, said
from support.terminal import assert_fits, on_terminal, without_colour


@pytest.fixture(params=["stand-in", "real"])
def milvus_chart(request, tmp_path):
    if request.param == "stand-in":
        return lambda version: write_chart(version, tmp_path / version, AS_IN_THE_GUIDES)
    if not MILVUS_HELM:
        pytest.skip(NEEDS_MILVUS_HELM)

    def export(version):
        export_folder(MILVUS_HELM, f"milvus-{version}", "charts/milvus", tmp_path / version)
        return tmp_path / version

    return export


def test_the_step_to_streaming_nodes_fits_on_a_screen(space, milvus_chart):
    user, old, new = space.helm4, milvus_chart("4.2.58"), milvus_chart("5.0.19")
    user.run("helm", "install", "my", old, "--wait", "--wait-for-jobs")
    await_running(space)

    def settings():
        def flat(value, path):
            items = value.items() if isinstance(value, dict) else ()
            return {k: v for key, each in items for k, v in flat(each, [*path, key]).items()} or {
                ".".join(path): value
            }

        return flat(yaml.safe_load(space.get("configmaps", "my-milvus")["data"]["default.yaml"]), [])

    command = ["helm", "milvus", "preflight", "my", new, "--set=minio.secretKey=hunter2-hunter2"]
    text = without_colour(on_terminal(user, 100, *command))
    markdown = user.run(*command, "-o", "markdown").stdout
    assert_fits(text, 100)
    assert len(text.splitlines()) <= 50, text
    before = settings()
    user.run("helm", "upgrade", *command[3:])
    after = settings()
    changed = {key for key in before | after if before.get(key) != after.get(key)}
    assert "minio.secretAccessKey" in changed
    for report in (text, markdown):
        assert_shows(report, "chart 4.2.58 -> 5.0.19, Milvus 2.5.16 -> 2.6.15")
        assert_shows(report, "removed Deployment my-milvus-indexnode replicas 1")
        assert_shows(report, "removed Job my-pulsarv3... has finished")
        assert_shows(report, "added Deployment my-milvus-streamingnode replicas 1, no requests or limits")
        table = report.split("MILVUS SETTING")[1].split("\n\n")[0]
        assert set(re.findall(r"^(\S+)  ", table, re.MULTILINE)) == changed
        assert "hunter2" not in report and "minioadmin" not in report and "safe" not in report.lower()


def test_a_first_install_shows_its_footprint_and_its_permanent_choices(space, milvus_chart):
    command = ["helm", "milvus", "preflight", "my", milvus_chart("5.0.19"), "--set=minio.bucketName=ours"]
    changes = json.loads(space.helm4.run(*command, "-o", "json").stdout)["changes"]
    assert_shows(
        space.helm4.run(*command).stdout, "PERMANENT\nqueue pulsar\nminio.bucketName ours\nTOTALS\nafter"
    )
    assert changes["milvus"][0]["permanent"] == {
        "mode": "cluster",
        "queue": "pulsar",
        "minio.bucketName": "ours",
        "minio.rootPath": "file",
        "etcd.rootPath": "by-dev",
        "MinIO pool": "4 drives",
    }
    space.helm4.run("helm", "install", *command[3:], "--wait")
    pods = [each for each in space.all("pods").values() if "job-name" not in each["metadata"]["labels"]]
    storage = sum(int(size.removesuffix("Gi")) for size in space.sizes().values())
    assert (changes["totals"]["after"]["pods"], changes["totals"]["after"]["storage"]) == (
        len(pods),
        f"{storage}Gi",
    )


def test_a_pinned_tag_and_the_warning_are_said_once(space, charts):
    space.helm4.run("helm", "install", "my", charts["4.2.8"])
    await_running(space)
    values = sets("image.all.tag=v2.5.27", "pulsar.enabled=true", "pulsarv3.enabled=false")
    output = said(space.helm4.run("helm", "milvus", "upgrade", "my", charts["4.2.58"], *values))
    assert "Versions   chart 4.2.8 -> 4.2.58, Milvus 2.4.9 -> 2.5.27\n" in output
    assert (output.count("4.2.8 -> 4.2.58"), output.count("is one-way"), output.count("2.5.16")) == (1, 1, 0)


def test_an_app_version_heads_the_report_only_if_an_image_follows_it(space, tmp_path):
    def chart(version):
        folder = tmp_path / version
        (folder / "templates").mkdir(parents=True)
        (folder / "Chart.yaml").write_text(
            f"{{apiVersion: v2, name: a, version: 1.0.0, appVersion: {version}}}"
        )
        image = "app:{{ .Values.tag | default .Chart.AppVersion }}"
        (folder / "templates/web.yaml").write_text(json.dumps(deployment(image=image)))
        return folder

    space.helm4.run("helm", "install", "r", chart("v1.1.0"))
    command = ["helm", "milvus", "preflight", "r", chart("v1.2.0")]
    assert "appVersion v1.1.0 -> v1.2.0" in space.helm4.run(*command).stdout
    assert "appVersion" not in space.helm4.run(*command, "--set=tag=v1.3.0").stdout


def test_the_last_line_says_whether_anything_changes(space, major):
    user = space.user(major)
    hook = HOOK if major == 4 else ()
    space.install([sts(replicas=3)], *hook, user=user)

    def last_line(*objects, flags=hook):
        return space.plugin("preflight", objects, *flags, user=user).stdout.splitlines()[-1]

    assert last_line(sts(replicas=3)) == "No changes. No blockers found."
    assert last_line(sts(replicas=3), job()) == "No changes, but 1 hook runs. No blockers found."
    assert last_line(sts(replicas=0)) == "No blockers found."
    space.patch("statefulsets", "db", {"spec": {"replicas": 2}})
    assert_shows(
        space.plugin("preflight", [sts(replicas=3)], user=user, code=None).stdout,
        "changed StatefulSet db replicas 2 -> 3",
    )


def test_what_changes_is_in_every_format_and_command(space):
    ports = [{"name": "a", "port": 80, "targetPort": 8080}, {"name": "b", "port": 53, "protocol": "UDP"}]
    kept = annotated(config_map("kept"), {"helm.sh/resource-policy": "keep"})
    space.install([sts(replicas=3, **retention()), web("1"), service(), config_map(a="1"), kept])
    bigger = web("1500m", "app:2")
    bigger["spec"]["template"]["spec"]["containers"][0]["env"] = [{"name": "MODE", "value": "zebra-mode"}]
    wanted = [
        sts(replicas=1, **retention()),
        bigger,
        service(type="NodePort", ports=ports),
        config_map(a="2"),
    ]
    rows = """kept ConfigMap kept leaves the release, and stays in the cluster
        changed StatefulSet db replicas 3 -> 1
        changed Deployment web requests.cpu 1 -> 1.5; restarts 1 pod for image app 1 -> 2, env MODE, resources
        changed Service web type ClusterIP -> NodePort, ... ports 80 -> 80,53/UDP, targetPorts 80 -> 8080,53
        Also changed ConfigMap settings (data.a)
        before 1 / ... 3Gi 4 (4 lack a request)
        after 1.5 / ... 1Gi 2 (2 lack a request)"""

    def output(*flags):
        text = space.plugin("preflight", wanted, "--skip=claim-deleted", *flags).stdout
        assert "zebra" not in text
        return text

    assert_shows(output(), rows)
    assert_shows(ElementTree.fromstring(output("-o", "junit")).find("testsuite/system-out").text, rows)
    assert_shows(
        output("-o", "markdown"), "### Changes\nchanged StatefulSet db replicas 3 -> 1\nIt restarts 1 pod"
    )
    changes = json.loads(output("-o", "json"))["changes"]
    assert changes == yaml.safe_load(output("-o", "yaml"))["changes"]
    assert changes == json.loads(output("-o", "sarif"))["runs"][0]["properties"]["changes"]
    assert changes["objects"][1]["values"] == [{"of": "replicas", "from": "3", "to": "1"}]

    assert "run helm milvus preflight" in space.plugin("upgrade", wanted, "-o", "markdown", code=1).stderr
    assert_shows(space.plugin("upgrade", wanted, "--skip=claim-deleted").stderr, rows)
    back = space.helm4.run("helm", "milvus", "rollback", "r", "1", "--dry-run", "--diff").stderr
    assert_shows(back, "- replicas: 1\n+ replicas: 3\nchanged StatefulSet db replicas 1 -> 3")


def test_the_storage_steps_count_in_the_diff_and_the_totals(space, major):
    user = space.user(major)
    space.install([sts(), sts("moved")], user=user)
    wanted = [sts(size="3Gi", replicas=3), sts("moved", cls="other")]
    report = space.preflight(wanted, "--move-volumes", "--diff", user=user)
    assert_shows(report["diff"], '- storage: "1Gi"\n+ storage: "3Gi"\n+ storageClassName: other')
    space.plugin("upgrade", wanted, "--move-volumes", "--wait", user=user)
    storage = sum(int(size.removesuffix("Gi")) for size in space.sizes().values())
    assert [report["changes"]["totals"][side]["storage"] for side in ("before", "after")] == [
        "4Gi",
        f"{storage}Gi",
    ]


def test_the_diff_hides_credentials_and_shows_that_they_change(space, major):
    def release(word):
        pod = deployment()
        pod["spec"]["template"]["spec"]["containers"][0] |= {
            "args": ["--token", f"{word}-arg", "--greeting", f"hello {word[0]}"],
            "env": [{"name": "DB_URL", "value": f"postgres://admin:{word}-url@db/main"}],
        }
        settings = config_map(
            **{"user.yaml": f"minio:\n  secretAccessKey: {word}-key \n  note: {word[0]} \n"}
        )
        login = named("v1", "Secret", "login", stringData={"user": f"{word}-user", "same": "constant-one"})
        hook = annotated(
            named("v1", "Secret", "hook", stringData={"a": f"{word}-hook"}), {"helm.sh/hook": "pre-upgrade"}
        )
        return [pod, settings, login, hook]

    user = space.user(major)
    space.install(release("zebra"), user=user)
    space.kubectl(
        "annotate", "secret", "login", "kubectl.kubernetes.io/last-applied-configuration=zebra-applied"
    )
    for output in ("json", "yaml", "markdown", "sarif", "junit", "text"):
        text = said(space.plugin("preflight", release("okapi"), "--diff", "-o", output, user=user))
        assert "hello o" in text and not re.search("zebra|okapi|constant|emVicm|b2thcG|Y29uc3", text), text
    assert_shows(text, '- user: "[hidden]"\n+ user: "[hidden]"\n- secretAccessKey: [hidden]\n+ note: o')
    assert not re.search("^[-+] +same", text, re.MULTILINE)
    assert "hello" not in said(space.plugin("preflight", release("okapi"), user=user))


def test_the_checks_that_could_not_run_are_counted(space):
    broken = space.file({"objects": "{{ fail }}"})
    failed = ["helm", "milvus", "preflight", "r", CHART, "-f", broken]
    files = [space.file(each) for each in (sts(), sts(replicas=3))]
    offline = ["helm", "milvus", "preflight", "--offline", "--previous", files[0], "--manifests", files[1]]
    for command in (failed, offline):
        report = json.loads(space.helm4.run(*command, "-o", "json", code=None).stdout)
        ids = [each["check"] for each in report["notChecked"]]
        for output in ("text", "markdown"):
            short, long = (
                space.helm4.run(*command, "-o", output, *more, code=None).stdout
                for more in ([], ["--verbose"])
            )
            assert sum(map(int, re.findall(r"(\d+) checks?, because", short))) == len(ids) > 20
            assert not [each for each in ids if each in short] and all(each in long for each in ids)


def test_what_could_not_be_compared_is_not_called_unchanged(space):
    objects = [deployment(), named("v1", "Secret", "login", stringData={"a": "b"})]
    space.install(objects)
    text = space.plugin("preflight", objects, user=space.user(role="view")).stdout
    assert_shows(text, "Not compared Secret login\nUnknown Objects may also be removed")
    assert "No changes" not in text
    space.apply(deployment("loose"))
    text = space.helm4.run(
        "helm", "milvus", "preflight", "--manifests", space.file(deployment("loose"))
    ).stdout
    assert text.splitlines()[-1].startswith("No changes in what could be compared. ")


def test_the_charts_of_helm_releases_are_summed(space):
    def releases(replicas):
        return [
            helm_release({"objects": [sts(name, replicas=replicas)]}, "objects", "*", name) for name in "ab"
        ]

    def file(replicas):
        return space.file(yaml.safe_dump_all(releases(replicas)))

    charts = [f"--chart={name}={CHART}" for name in "ab"]
    report = manifests_report(space.helm4, file(3), "--offline", "--previous", file(1), *charts)
    changed = [(each["object"]["kind"], each["object"]["name"]) for each in report["changes"]["objects"]]
    assert changed == [("StatefulSet", "a"), ("StatefulSet", "b"), ("HelmRelease", "a"), ("HelmRelease", "b")]
    assert [report["changes"]["totals"][side]["storage"] for side in ("before", "after")] == ["2Gi", "6Gi"]


@pytest.mark.parametrize(
    "edit",
    [
        {"securityContext": {"fsGroup": 0}},
        {"enableServiceLinks": False},
        {"automountServiceAccountToken": None},
        {"nodeSelector": {}, "hostNetwork": False},
    ],
    ids=["added zero", "added false", "removed false", "not stored"],
)
def test_a_zero_in_a_pod_template_restarts_pods_if_the_server_stores_it(space, major, edit):
    user = space.user(major)
    old = merged(deployment(), {"spec": {"template": {"spec": {"automountServiceAccountToken": False}}}})
    new = merged(old, {"spec": {"template": {"spec": edit}}})
    space.install([old], user=user)
    reports = [space.preflight([new], user=each) for each in (user, space.user(major, only_reads(space)))]
    reports.append(offline_report(user, [old], [new]))
    space.helm([new], "--wait", user=user)
    restarts = len(space.all("replicasets")) - 1
    assert [len(each["restarts"]) for each in reports] == [restarts] * 3
    assert restarts == (0 if "hostNetwork" in edit else 1)


def test_a_user_who_may_only_read_sees_what_helm_will_undo(space):
    policy = named("networking.k8s.io/v1", "NetworkPolicy", "open")
    policy["spec"] = {"podSelector": {}, "ingress": [{"from": [{"podSelector": {}}]}]}
    objects = [deployment(), policy, config_map(empty="", other="a")]
    space.install(objects, user=space.helm3)
    reader = space.user(3, only_reads(space))

    def last_line(*flags):
        return space.plugin("preflight", objects, *flags, user=reader).stdout.splitlines()[-1]

    assert last_line().startswith("No changes. ")
    assert last_line("--force").startswith("No changes in what could be compared. ")
    escalation = "/spec/template/spec/containers/0/securityContext/allowPrivilegeEscalation"
    for target, patch in (
        ("deployment/web", {"op": "remove", "path": escalation}),
        ("networkpolicy/open", {"op": "add", "path": "/spec/ingress/0/ports", "value": [{"port": 80}]}),
        ("configmap/settings", {"op": "remove", "path": "/data/empty"}),
    ):
        space.kubectl("patch", target, "--type=json", "-p", json.dumps([patch]))
    seen, true = (space.preflight(objects, user=each)["changes"]["objects"] for each in (reader, space.helm3))
    assert seen == true and len(true) == 3


def test_manifests_with_zeros_that_the_server_drops_are_unchanged(space):
    each = web("1")
    each["spec"]["template"]["spec"]["containers"][0] |= {"stdin": False, "resources": {"limits": {}}}
    space.install([each], user=space.helm3)
    assert manifests_report(space.helm4, space.file(each))["changes"]["objects"] == []


def test_a_new_daemon_set_counts_once_for_each_node_that_suits_it(space):
    spec = {key: deployment()["spec"][key] for key in ("selector", "template")}
    everywhere = named("apps/v1", "DaemonSet", "web", spec=spec)
    nowhere = merged(everywhere, {"spec": {"template": {"spec": {"nodeSelector": {"pool": "none"}}}}})
    assert space.preflight([nowhere])["changes"]["totals"]["after"]["pods"] == 0
    pods = space.preflight([everywhere])["changes"]["totals"]["after"]["pods"]
    space.helm([everywhere])
    assert (
        wait_for(lambda: space.get("daemonsets", "web")["status"]["desiredNumberScheduled"], "its pods")
        == pods
    )
