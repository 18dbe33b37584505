"""The three ways to use the plugin, on Helm 3 and 4. The quick tier runs only these tests on a cluster."""

import yaml

from support.cluster.tools import PROGRAM
from support.commands import offline_report
from support.gitops import argo_sync
from support.objects import claim, job, sts
from support.space import HOOK, found, said


def assert_grown(space, before):
    """The PVCs and their template have the new size, and no pod or PVC was replaced."""
    space.settle()
    assert (space.template_sizes(), space.sizes()) == (["2Gi"], {"data-db-0": "2Gi", "data-db-1": "2Gi"})
    assert (space.identities(), space.journals()) == (before, [])


def test_the_post_renderer_of_helm_4_grows_the_pvcs(space):
    space.install([sts()], *HOOK)
    before = space.identities()
    space.helm([sts(size="2Gi")], *HOOK)
    assert_grown(space, before)


def test_the_post_renderer_of_helm_3_adds_the_pvc_that_a_job_lacks(space):
    """Helm 3 runs no hook that a post-renderer has added, so there it cannot grow PVCs."""
    flags = ["--post-renderer", PROGRAM, "--wait", "--wait-for-jobs"]
    space.helm([job(mounts=["r-logs"], hook=None)], *flags, user=space.helm3)
    assert space.sizes() == {"r-logs": "10Gi"}


def test_preflight_and_upgrade_stop_a_smaller_size_and_grow_the_pvcs(space, major):
    user = space.user(major)
    space.install([sts()], user=user)
    before, state = space.identities(), space.state()
    assert space.preflight([sts()], user=user)["verdict"] == "safe"
    assert "[storage-shrink]" in said(space.plugin("upgrade", [sts(size="500Mi")], user=user, code=2))
    assert space.preflight([sts(size="2Gi")], user=user)["verdict"] == "needs-plugin"
    assert space.state() == state
    space.plugin("upgrade", [sts(size="2Gi")], user=user)
    assert_grown(space, before)


def test_a_gitops_pipeline_renders_checks_offline_and_grows_the_pvcs(space, major):
    user = space.user(major)

    def rendered(*objects):
        manifests = user.run("helm", "template", *space.chart(objects)).stdout
        flags = ["--target=argocd", f"--release-namespace={space.name}"]
        output = user.run("helm", "milvus", "render", *flags, stdin=manifests).stdout
        return list(filter(None, yaml.safe_load_all(output)))

    old, new = rendered(sts()), rendered(sts(size="2Gi"))
    assert offline_report(user, old, new)["verdict"] == "safe"
    assert found(offline_report(user, rendered(sts(), claim("files")), new)) == {"claim-deleted"}

    space.apply(sts())
    space.settle()
    before = space.identities()
    argo_sync(space, yaml.safe_dump_all(new))
    assert_grown(space, before)
