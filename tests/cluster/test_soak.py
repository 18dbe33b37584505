"""A short run of scripts/soak: random commands under random faults must lose no PVC."""

from support.soak.commands import HOOK_UPGRADE, MOVE, RECREATE, RESIZE, STAGED, UNDO
from support.soak.failing import FAILING, IN_HELM, IN_STORAGE
from support.soak.overlapping import OVERLAPPING
from support.soak.run import Limit, soak


def test_random_commands_under_random_faults_break_no_promise(cluster):
    tally = soak(cluster, seed=2704, limit=Limit(releases=3, steps=6), parallel=3)
    print(tally.summary())
    assert not tally.reports, "each violation is described in the captured output"
    fired = tally.counts["faults that fired"]
    assert any(name.startswith("kill") for name in fired) and fired["429"] + fired["503"]
    assert len(fired) >= 4 and tally.counts["interruptions"]
    assert {HOOK_UPGRADE, RESIZE, MOVE, RECREATE, STAGED, FAILING, OVERLAPPING} <= set(
        tally.counts["commands"]
    )
    places = {name.split(",")[0] for name in tally.counts["failing upgrades"]}
    assert places == {IN_HELM, IN_STORAGE} and tally.counts["overlaps"]
    assert tally.counts["moves"]["of replicas with two volumes"]
    assert {MOVE, UNDO} <= set(tally.counts["repeated commands"])
