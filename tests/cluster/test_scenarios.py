"""Storage changes that must end alike with the shell hook, and with the CLI on Helm 3 and 4."""

import pytest

from support import drivers
from support.cluster.api import wait_for
from support.objects import claim, config_map, merged, sts, template
from support.predictions import forbid
from support.space import said


@pytest.fixture(params=["hook", "client3", "client4"])
def driver(request, space):
    return drivers.make(request.param, space)


def two(first, second):
    return [template(first), template(second, "log")]


def test_sizes_and_metadata_change_with_no_restart(space, driver):
    text = 'it\'s "quoted" $(touch x) $(HOME) $$ `id` \\n %s\nsecond line é 😀'
    metadata = {"annotations": {"note": text}, "labels": {"tier": "fast"}}
    driver.install([sts(templates=two("1Gi", "1Gi")), sts("noted")])
    before = space.identities()
    wanted = [sts(templates=two("1.5Gi", "2e9")), sts("noted", templates=[template(metadata=metadata)])]
    driver.upgrade(wanted)
    space.settle()
    assert space.identities() == before
    assert [space.sizes()[f"{name}-1"] for name in ("data-db", "log-db", "data-noted")] == [
        "1536Mi",
        "2e9",
        "1Gi",
    ]
    noted = space.get("statefulsets", "noted")
    assert noted["spec"]["volumeClaimTemplates"][0]["metadata"] == {"name": "data"} | metadata
    assert "helm-milvus/replaces" not in noted["metadata"]["annotations"]
    assert "StorageChanged" in {each["reason"] for each in space.all("events").values()}
    assert not space.journals()

    wanted[0] = sts(templates=two("1.5Gi", "2e9"), image="app:2")
    space.helm(wanted, user=driver.user)


def test_any_name_and_an_empty_selector(space, driver):
    def objects(size):
        return [sts(name, templates=[template(size, selector={})], replicas=1) for name in ("claims", "out")]

    driver.install(objects("1Gi"))
    driver.upgrade(objects("2Gi"))
    assert set(space.sizes().values()) == {"2Gi"}


def test_the_same_size_in_other_units_does_nothing(space, driver):
    driver.install([sts(name) for name in "abc"])
    before = space.state()
    driver.upgrade([sts("a", "1024Mi"), sts("b", 1073741824), sts("c", "1073741824000m")])
    assert space.uids("statefulsets") == {name: uid for name, (uid, _) in before[0].items()}
    assert space.state()[1:] == before[1:]


def test_each_impossible_change_is_refused_and_nothing_is_changed(space, driver):
    rolling = {"type": "RollingUpdate", "rollingUpdate": {"partition": 1}}
    legacy = {"annotations": {"volume.beta.kubernetes.io/storage-class": "other"}}
    # name: (installed, wanted, a word of the cause)
    cases = {
        "fixed": (sts(cls="fixed"), sts(size="2Gi", cls="fixed"), "resize"),
        "unbound": (sts(cls="unbound"), sts(size="2Gi", cls="unbound"), "not Bound"),
        "shrink": (sts(size="1Gi"), sts(size="1G"), "shrink"),
        "class": (sts(), sts(cls="other"), "StorageClass"),
        "legacy": (sts(), sts(templates=[template(metadata=legacy)]), "StorageClass"),
        "access": (sts(), sts(templates=[template(accessModes=["ReadWriteMany"])]), "access mode"),
        "block": (sts(), sts(templates=[template(volumeMode="Block")]), "volume mode"),
        "removed": (sts(), sts(templates=[]), "removed"),
        "renamed": (sts(), sts(templates=[template(name="new")]), "renamed"),
        "added": (sts(), sts(templates=two("1Gi", "1Gi")), "--restart-pods"),
        "first": (sts(templates=[]), sts(), "--restart-pods"),
        "held": (
            merged(sts(), {"metadata": {"finalizers": ["example.com/keep"]}}),
            sts(size="2Gi"),
            "finalizer",
        ),
        "service": (sts(), sts(serviceName="new"), "serviceName"),
        "selector": (
            sts(),
            sts(selector={"matchExpressions": [{"key": "app", "operator": "Exists"}]}),
            "selector",
        ),
        "rollout": (
            sts(updateStrategy=rolling),
            sts(size="2Gi", updateStrategy=rolling),
            "partitioned rollout",
        ),
    }

    def release(side, size):
        def renamed(name, each):
            labels = {"app": name}
            spec = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}}}
            spec["replicas"] = 2 if name == "rollout" else 1
            return merged(each, {"metadata": {"name": name}, "spec": spec})

        return [sts("a-sound-one", size), *(renamed(name, case[side]) for name, case in cases.items())]

    space.helm(release(0, "1Gi"), user=driver.user)
    wait_for(
        lambda: sum(bool(p["status"].get("podIP")) for p in space.all("pods").values()) == len(cases) + 2,
        "pods",
    )
    held = space.uids("pods")["rollout-1"]
    space.patch(
        "statefulsets", "rollout", {"spec": {"template": {"metadata": {"annotations": {"new": "1"}}}}}
    )
    wait_for(lambda: space.uids("pods").get("rollout-1", held) != held, "the rollout")
    before = space.state()

    output = driver.upgrade([*release(1, "2Gi"), config_map()], code=driver.refusal)
    blocks = output.split("BLOCKED  ")
    for name, (_, _, cause) in cases.items():
        title = f"StatefulSet {space.name}/{name}"
        assert any(each.startswith(title) and cause in each.removeprefix(title) for each in blocks), name
    assert not any(each.startswith(f"StatefulSet {space.name}/a-sound-one") for each in blocks)
    assert space.state() == before
    assert not space.get("configmaps", "settings")


def test_one_fault_in_the_last_statefulset_stops_all(space, driver):
    def objects(size):
        last = merged(sts("z", size, "fixed"), {"metadata": {"namespace": space.name}})
        return [sts("a", size), last]

    driver.install(objects("1Gi"))
    before = space.state()
    assert "Nothing was changed" in driver.upgrade(objects("2Gi"), code=driver.refusal)
    assert space.state() == before


def test_a_smaller_template_keeps_the_larger_claims_when_asked(space, driver):
    driver.install([sts(size="2Gi")])
    before = space.identities()
    assert "keep their size" in driver.upgrade([sts(size="1Gi")], driver.keep_larger())
    assert (space.template_sizes(), set(space.sizes().values())) == (["1Gi"], {"2Gi"})
    assert space.identities() == before


def test_scaled_statefulsets_keep_their_replicas_and_all_their_claims(space, driver):
    def objects(size):
        policy = {"whenDeleted": "Delete", "whenScaled": "Retain"}
        return [sts(size=size, replicas=None, persistentVolumeClaimRetentionPolicy=policy), sts("db-1")]

    driver.install(objects("1Gi"))
    for replicas in (4, 3):
        space.kubectl("scale", "sts/db", f"--replicas={replicas}")
        space.settle()
    space.patch(
        "persistentvolumeclaims", "data-db-2", {"spec": {"resources": {"requests": {"storage": "5Gi"}}}}
    )
    space.apply(merged(claim("data-db-7"), {"metadata": {"labels": {"app": "someone-else"}}}))
    before = space.identities()

    driver.upgrade(objects("2Gi"))
    space.settle()
    assert space.get("statefulsets", "db")["spec"]["replicas"] == 3
    assert space.identities() == before
    assert space.sizes() == {
        **{f"data-db-{n}": "2Gi" for n in (0, 1, 3)},
        "data-db-2": "5Gi",
        **{f"data-db-{n}": "1Gi" for n in ("7", "1-0", "1-1")},
    }


def test_a_retry_after_an_install_that_failed_before_its_statefulset(space, driver):
    space.helm([sts(replicas=-1)], user=driver.user, code=1)
    assert not space.all("statefulsets")
    driver.upgrade([sts()])
    assert (space.status(), space.template_sizes()) == ("deployed", ["1Gi"])


def test_a_policy_against_creation_stops_the_change_before_the_deletion(space, driver):
    driver.install([sts()])
    forbid(space, "statefulsets", "CREATE", group="apps", message="frozen")
    probe = ["create", "--dry-run=server", "-f", space.file(sts("probe"))]
    wait_for(lambda: "frozen" in said(space.kubectl(*probe, code=None)), "the policy")
    before = space.state()
    assert "frozen" in driver.upgrade([sts(size="2Gi")], code=driver.refusal)
    assert space.state() == before
