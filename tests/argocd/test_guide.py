"""Follows the guide for Argo CD. Its repo server is a process here, so a stand-in takes the patch."""

from support.cluster.tools import ROOT
from support.manual import Reader
from support.objects import deployment, in_namespace, merged, sts


def test_the_guide(app, space):
    volumes = [{"name": name, "emptyDir": {}} for name in ("var-files", "plugins")]
    server = merged(
        deployment("argocd-repo-server", replicas=0), {"spec": {"template": {"spec": {"volumes": volumes}}}}
    )
    space.apply(in_namespace(server, "argocd"))
    app.configure({"spec": {"syncPolicy": {"retry": {"limit": 0}}}})

    with Reader(space.helm4, "argo-cd.md", instead={"vectors": space.name}) as reader:
        reader.cannot_run("docker build")
        reader.runs(folder=ROOT)
        patched = space.kubectl("get", "deployment/argocd-repo-server", "-n", "argocd", "-o", "yaml").stdout
        assert "argocd-cmp-server" in patched and "app:1" in patched

        app.commit_objects([sts(cls="fixed")])
        app.synced()
        app.commit_objects([sts(size="2Gi", cls="fixed")])
        app.refused()
        reader.runs()
