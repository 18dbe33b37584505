"""If the cluster changes while a command waits, the command runs its checks again before it goes on."""

from support import drivers
from support.cluster.api import wait_for
from support.cluster.invariant import CLAIMS
from support.objects import claim, retention, sts
from support.space import HOOK, PLUGIN_IMAGE, said


def waiting_for_a_disk(space, user, *command):
    run = user.start("helm", *command, "--timeout=90s")

    def is_replaced():
        templates = (space.get("statefulsets", "db") or {}).get("spec", {}).get("volumeClaimTemplates")
        return "2Gi" in str(templates) and not space.journals()

    wait_for(is_replaced, "the replacement")
    return run


def finish_growing(space, run):
    for each in space.all(CLAIMS).values():
        space.cluster.storage.grow(each)
    return " ".join(run.communicate(timeout=120)[0].split())


def test_a_second_upgrade_that_adds_a_pvc_stops_the_first(space, major):
    user, larger = space.user(major), sts(size="2Gi", cls="stuck")
    space.install([sts(cls="stuck")], user=user)
    run = waiting_for_a_disk(space, user, "milvus", "upgrade", *space.chart([larger]))
    space.plugin("upgrade", [larger, claim("added")], user=user)
    space.wait_bound("added")
    output = finish_growing(space, run)
    assert (run.returncode, "revision 2 is deployed" in output) == (1, True), output
    assert "added" in space.uids(CLAIMS)
    assert "[claim-deleted]" in said(space.plugin("upgrade", [larger], user=user, code=2))


def test_a_scale_up_during_a_move_stops_the_upgrade(space, proxy):
    user = space.user(3, server=proxy.url)
    space.install([sts(**retention())], user=user)
    proxy.arm(
        "DELETE .*/persistentvolumeclaims/", "pause", lambda: space.kubectl("scale", "sts/db", "--replicas=3")
    )
    output = said(
        space.plugin("upgrade", [sts(cls="other", **retention())], "--move-volumes", user=user, code=1)
    )
    assert "was scaled from 2 to 3 replicas" in " ".join(output.split())
    space.await_collector()
    assert "data-db-2" in space.uids(CLAIMS)


def test_the_binary_hook_checks_again_after_it_has_waited(space):
    flags = [*HOOK, f"--post-renderer-args=--plugin-image={PLUGIN_IMAGE}", "--force-conflicts"]
    space.install([sts(cls="stuck", **retention())])
    wanted = space.chart([sts(size="2Gi", cls="stuck", **retention())])
    run = waiting_for_a_disk(space, space.helm4, "upgrade", *wanted, *flags)
    space.kubectl("scale", "sts/db", "--replicas=3")
    space.settle()
    output = finish_growing(space, run)
    assert (run.returncode, "deletes data-db-2" in output) == (1, True), output
    space.await_collector()
    assert "data-db-2" in space.uids(CLAIMS)


def test_a_refusal_after_a_recovery_does_not_claim_that_nothing_was_changed(space, proxy):
    driver = drivers.Client(space, proxy.url)
    driver.install([sts(), claim("c")])
    drivers.interrupt(driver, proxy, [sts(size="2Gi"), claim("c")], drivers.DELETE, "after")
    output = " ".join(driver.upgrade([sts(size="2Gi")], code=2).split())
    assert space.get("statefulsets", "db") and "Nothing was changed" not in output
    assert "Nothing was changed" in " ".join(driver.upgrade([sts(size="2Gi")], code=2).split())
