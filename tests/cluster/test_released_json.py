"""The JSON fields of earlier releases are still there, with their types. More may be added.

The flags, environment variables, config keys and check ids are in tests/cli/test_released.py.
"""

import json

from support.milvus_release import install, preflight, route_of
from support.moving import move
from support.objects import service, sts, template
from support.releases import assert_released_fields
from support.space import report_of

BOTH = ("0.1.0", "0.2.0")


def status(space):
    return json.loads(space.helm4.run("helm", "milvus", "status", "r", "-o", "json").stdout)


def test_the_json_of_preflight(space):
    space.install([sts()])
    wanted = [sts(volumeClaimTemplates=[template("2Gi"), template(name="log")])]
    result = space.plugin("preflight", wanted, "--restart-pods", "--skip=leftovers", "-o", "json", code=3)
    assert_released_fields(report_of(result), "preflight", BOTH)
    moving = space.preflight([sts(cls="other", image="app:2")], "--move-volumes")
    assert_released_fields(moving, "preflight of a move")


def test_the_json_of_status(space):
    milvus_port = service(ports=[{"port": 19530}])
    space.install([sts(), milvus_port])
    space.helm([sts(size="2Gi"), milvus_port], code=1)
    assert_released_fields(status(space), "status", BOTH)


def test_the_json_about_a_milvus(space, charts):
    user = space.helm4
    install(space, user, charts["4.2.58"], "pulsar.enabled=true", "pulsarv3.enabled=false")
    blocked = preflight(user, charts["5.0.19"], "--set=pulsarv3.enabled=true", "--skip=values-dropped")
    assert_released_fields(blocked, "preflight of a Milvus")
    assert_released_fields(route_of(user, "r", charts["5.0.22"], "--to=2.6"), "route")
    move(user, "pvc/data-r-etcd-0", "--storage-class=other")
    assert_released_fields(status(space), "status of a Milvus")
