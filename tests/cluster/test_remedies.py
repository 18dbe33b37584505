"""The --set values and other fixes that a blocked report suggests. The Milvus chart is a stand-in."""

import json

from support.milvus_charts import SEPARATE, write_umbrella
from support.milvus_release import blockers, install, preflight, set_line, sets, settings
from support.objects import claim, deployment
from support.space import found, said


def assert_line_mends(space, user, chart, *flags):
    """Adds the report's last line. The upgrade must then work, and keep its data and its workloads."""
    before = space.uids("persistentvolumeclaims"), space.uids("statefulsets"), settings(space)
    line = set_line(user.run("helm", "milvus", "preflight", "r", chart, *flags, code=2).stdout)
    user.run("helm", "milvus", "preflight", "r", chart, *flags, *line)
    user.run("helm", "upgrade", "r", chart, *flags, *line)
    assert (space.uids("persistentvolumeclaims"), space.uids("statefulsets"), settings(space)) == before
    return line[1]


def test_a_chart_bump_past_pulsar_v2_is_one_finding(space, charts, tmp_path, major):
    user = space.user(major)
    old, new = (write_umbrella(charts[each], tmp_path / each, alias="db") for each in ("4.2.8", "4.2.58"))
    install(space, user, old)
    values = {"db.pulsar.enabled": "true", "db.pulsarv3.enabled": "false"}
    report = preflight(user, new)
    assert (blockers(report), report["values"]) == ([("milvus-queue-switch", values)], values)
    assert found(preflight(user, new, "--skip=milvus-queue-switch")) == {
        "data-detached",
        "pulsar-not-initialized",
    }
    assert (
        assert_line_mends(space, user, new)
        == report["set"]
        == "db.pulsar.enabled=true,db.pulsarv3.enabled=false"
    )


def test_a_standalone_is_not_told_to_start_a_pulsar(space, charts):
    values = ["cluster.enabled=false", "pulsar.enabled=false"]
    install(space, space.helm4, charts["4.2.8"], *values)
    assert assert_line_mends(space, space.helm4, charts["4.2.58"], *sets(*values)) == "pulsarv3.enabled=false"


def test_old_values_that_turn_on_the_separate_coordinators(space, charts):
    install(space, space.helm3, charts["4.2.58"])
    flags = ["-f", space.file(SEPARATE)]
    assert found(preflight(space.helm3, charts["5.0.19"], *flags)) == {"milvus-topology"}
    assert_line_mends(space, space.helm3, charts["5.0.19"], *flags)
    assert set(space.all("deployments")) == {
        f"r-milvus-{each}" for each in ("proxy", "mixcoord", "streamingnode")
    }


def test_several_faults_at_once(space, charts):
    user, chart = space.helm4, charts["5.0.19"]
    install(space, user, chart, "minio.secretKey=s3cr3t-key", "minio.bucketName=mine")
    faults = ["etcd.persistence.enabled=false", "kafka.enabled=true", "pulsarv3.enabled=false"]
    flags = sets(*faults, "minio.secretKey=other-key", "image.all.repository=mirror/milvus")
    report = preflight(user, chart, *flags)
    assert blockers(report) == [
        ("data-detached", {"etcd.persistence.enabled": "true"}),
        ("milvus-queue-switch", {"kafka.enabled": "false", "pulsarv3.enabled": "true"}),
        ("milvus-data-location", {"minio.bucketName": "mine"}),
    ]
    assert report["findings"][0]["message"].endswith("The same cause also fails immutable-field.")
    assert "-key" not in json.dumps(report)

    piped = json.dumps({"minio": {"bucketName": "mine"}, "kafka": {"enabled": True}})
    refused = user.run("helm", "milvus", "upgrade", "r", chart, "-f", "-", stdin=piped, code=2).stderr
    assert "\n--set kafka.enabled=false\n" in refused
    assert "mirror" not in assert_line_mends(space, user, chart, *flags)


def test_forgotten_values_are_one_finding(space, charts):
    user, chart = space.helm3, charts["5.0.19"]
    values = {"cluster.enabled": "false", "minio.bucketName": "mine", "pulsarv3.enabled": "false"}
    install(space, user, chart, *map("=".join, values.items()))
    report = preflight(user, chart, "--set=etcd.persistence.size=1Gi")
    assert blockers(report) == [("milvus-mode-change", values)]
    assert report["findings"][0]["remedy"].startswith("The command has none of the release's values")
    assert_line_mends(space, user, chart, "--set=etcd.persistence.size=1Gi")

    # No line can bring a password back.
    user.run("helm", "upgrade", "r", chart, "--reuse-values", "--set=minio.secretKey=s3cr3t-key")
    report = preflight(user, chart, "--set=image.all.repository=mirror/milvus")
    assert (report["verdict"], report["set"], report["findings"][0]["values"]) == ("blocked", "", {})
    assert "Add --reset-then-reuse-values" in report["findings"][0]["remedy"]


def test_a_line_is_offered_only_for_what_it_mends(space, charts):
    user, chart = space.helm4, charts["5.0.19"]
    install(space, user, chart)
    flags = [*sets("pulsar.enabled=true", "nodeSelector.a=b"), "--strict"]
    text = user.run("helm", "milvus", "preflight", "r", chart, *flags, code=2)
    assert "the change is blocked only by pod-placement:\n--set pulsar.enabled=false\n" in text.stdout

    # --set-string wins over --set, so the finding's values change nothing.
    report = preflight(user, chart, "--set-string=kafka.enabled=yes")
    assert (blockers(report), report["set"]) == ([("milvus-queue-switch", {"kafka.enabled": "false"})], "")


def test_the_recreate_strategy_can_be_taken(space, major):
    user = space.user(major)

    def release(image, **spec):
        return [claim("data"), deployment(image=image, mounts=["data"], **spec)]

    space.helm(release("app:1"), "--wait", user=user)
    assert space.preflight(release("app:2"), "--strict", user=user)["verdict"] == "safe"
    assert found(space.preflight(release("app:2"), "--wait", user=user), "warning") == {
        "single-writer-rollout"
    }

    recreated = release("app:2", strategy={"type": "Recreate"})
    report = space.preflight(recreated, "--wait", "--strict", user=user)
    assert report["verdict"] == ("needs-plugin" if major == 4 else "safe")
    if major == 4:
        assert "may not be specified" in said(space.helm(recreated, user=user, code=1))
    space.plugin("upgrade", recreated, "--wait", user=user)
    assert space.get("deployments", "web")["spec"]["strategy"] == {"type": "Recreate"}
    space.helm(release("app:3", strategy={"type": "RollingUpdate"}), user=user)
