"""What preflight says will keep a pod from starting, where only a real kubelet can show it."""

import pytest

from support.cluster.api import wait_for
from support.objects import config_map, deployment, named
from support.space import found

SECRET = named("v1", "Secret", "login", stringData={"user": "x"})


@pytest.mark.parametrize(
    ("container", "check", "words"),
    [
        (
            {"env": [{"name": "A", "valueFrom": {"secretKeyRef": {"name": "login", "key": "password"}}}]},
            "pod-references",
            "couldn't find key password",
        ),
        ({"envFrom": [{"configMapRef": {"name": "absent"}}]}, "pod-references", '"absent" not found'),
        ({"securityContext": {"runAsUser": 0}}, "pod-admission", "non-root policy"),
    ],
    ids=["key", "config-map", "root"],
)
def test_the_kubelet_holds_back_what_preflight_blocks(space, container, check, words):
    space.kubectl("label", "namespace", space.name, "pod-security.kubernetes.io/enforce-")
    broken = deployment()
    broken["spec"]["template"]["spec"]["containers"][0] |= container
    release = [SECRET, config_map(), broken]
    assert found(space.preflight(release)) == {check}
    space.helm(release)
    wait_for(
        lambda: words in str([pod["status"] for pod in space.all("pods").values()]), "the kubelet's refusal"
    )
