"""--check-images, against real registries. Every image here names one on loopback."""

import base64
import json
import socket
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from support.cluster.api import path_of
from support.cluster.control_plane import free_ports
from support.cluster.registry import (
    DOCKER,
    PASSWORD,
    PASSWORD_BCRYPT,
    USERNAME,
    Registry,
    TokenService,
    basic,
    blob_store,
)
from support.objects import deployment, job, merged, named, pod_template
from support.space import said

CHECK = "image-missing"


@pytest.fixture(scope="module")
def registries(cluster, tmp_path_factory):
    """`plain` speaks HTTP and is open. The others speak HTTPS, and have the same images."""
    folder = tmp_path_factory.mktemp("registries")
    (folder / "htpasswd").write_text(f"{USERNAME}:{PASSWORD_BCRYPT}\n")
    htpasswd = {"htpasswd": {"realm": "test", "path": str(folder / "htpasswd")}}
    with ExitStack() as cleanup:
        plain = Registry(folder, cleanup)
        digest = plain.push("app", "1", "amd64")["digest"]
        plain.push("app", "latest", "amd64", DOCKER)
        plain.push("public/app", "1", "amd64")
        plain.push("app", "arm", "arm64")
        plain.push_index("app", "both", ["amd64", "arm64", "unknown"])
        plain.push_index("app", "index", ["arm64", "s390x", "unknown"])
        plain.push_index("app", "list", ["arm64", "ppc64le"], DOCKER)
        pruned, _ = plain.push_index("pruned", "1", ["amd64", "arm64"])
        plain.call("DELETE", f"pruned/manifests/{pruned['digest']}")

        tokens, clear_tokens = TokenService(cleanup, cluster), TokenService(cleanup, cluster, tls=False)
        store = blob_store(folder, cleanup, cluster)
        redirect = {"storage": [{"name": "redirect", "options": {"baseurl": store.url}}]}
        yield SimpleNamespace(
            plain=plain,
            digest=digest,
            basic=Registry(folder, cleanup, cluster, auth=htpasswd, middleware=redirect),
            store=store,
            bearer=Registry(folder, cleanup, cluster, auth=tokens.auth),
            tokens=tokens,
            clear_bearer=Registry(folder, cleanup, cluster, auth=clear_tokens.auth),
            clear_tokens=clear_tokens,
        )


@pytest.fixture(autouse=True)
def label_node(cluster):
    """All nodes are amd64, until a test labels one otherwise."""

    def label(name, architecture):
        patch = {"metadata": {"labels": {"kubernetes.io/arch": architecture}}}
        cluster.api.call("PATCH", path_of("nodes", name=name), patch)

    nodes = [each["metadata"] for each in cluster.api.call("GET", path_of("nodes"))["items"]]
    for each in nodes:
        label(each["name"], "amd64")
    yield label
    for each in nodes:
        label(each["name"], each["labels"].get("kubernetes.io/arch"))


@pytest.fixture
def user(space):
    """Trusts the registries' certificate."""
    space.helm4.env["SSL_CERT_FILE"] = str(space.cluster.ca)
    return space.helm4


def web(name, image, *secrets, **spec):
    references = [{"name": each} for each in secrets] or None
    return deployment(name, template=pod_template(name, image, imagePullSecrets=references, **spec))


def pull_secret(name, location, password=PASSWORD, encoded=False):
    entry = {"auth": basic(password)} if encoded else {"username": USERNAME, "password": password}
    text = json.dumps({"auths": {location: entry}})
    field, value = ("data", base64.b64encode(text.encode()).decode()) if encoded else ("stringData", text)
    content = {field: {".dockerconfigjson": value}}
    return named("v1", "Secret", name, type="kubernetes.io/dockerconfigjson", **content)


def judged(space, objects, **options):
    """The check's findings by the name of their object, and its reasons for not checking."""
    report = space.preflight(objects, "--check-images", **options)
    findings = {
        each["object"]["name"]: f"{each['severity']}: {each['message']}"
        for each in report["findings"]
        if each["check"] == CHECK
    }
    return findings, [each["reason"] for each in report["notChecked"] if each["check"] == CHECK]


def absent(image, container="main"):
    return f"blocker: Container {container} needs image {image}, which its registry does not have."


def test_an_absent_tag_or_digest_blocks(space, registries):
    app = f"{registries.plain.host}/app"
    present = {"tag": f"{app}:1", "latest": app, "digest": f"{app}:none@{registries.digest}"}
    missing = {"no-tag": f"{app}:2", "no-digest": f"{app}:1@sha256:{'0' * 64}", "no-repository": f"{app}x:1"}
    pod = pod_template("cron", f"{app}:2", restartPolicy="Never")
    cron = {"schedule": "0 0 1 1 *", "jobTemplate": {"spec": {"template": pod}}}
    objects = [
        *(web(name, image) for name, image in (present | missing).items()),
        web("init", f"{app}:1", initContainers=[{"name": "first", "image": f"{app}:2"}]),
        job("hook", image=f"{app}:2"),
        named("batch/v1", "CronJob", "cron", spec=cron),
    ]
    before = len(registries.plain.requests())
    expected = {name: absent(image) for name, image in missing.items()}
    expected["no-tag"] += "\nThe same holds for:\n- Deployment init (container first)"
    expected["no-tag"] += "\n- CronJob cron, Job hook (container main)"
    assert judged(space, objects) == (expected, [])
    requests = registries.plain.requests()[before:]
    assert "GET /v2/app/manifests/2" in requests and len(requests) == len(set(requests))


def test_an_image_for_no_node_blocks(space, registries):
    images = {tag: f"{registries.plain.host}/app:{tag}" for tag in ("both", "arm", "index", "list")}
    images["pruned"] = f"{registries.plain.host}/pruned:1"
    has = {
        "arm": "linux/arm64",
        "index": "linux/arm64, linux/s390x",
        "list": "linux/arm64, linux/ppc64le",
        "pruned": "linux/arm64",
    }
    expected = {
        name: f"blocker: Container main needs image {images[name]}, which exists only for {platforms}. "
        "All nodes that its pods may run on are linux/amd64."
        for name, platforms in has.items()
    }
    assert judged(space, [web(*each) for each in images.items()]) == (expected, [])


def test_an_image_for_some_nodes_warns_unless_the_pod_chooses(space, registries, label_node):
    label_node("node-0", "arm64")
    app = f"{registries.plain.host}/app"
    objects = [
        web("anywhere", f"{app}:1"),
        web("both", f"{app}:both"),
        *(web(each, f"{app}:1", nodeSelector={"kubernetes.io/arch": each}) for each in ("amd64", "arm64")),
    ]
    findings, open_reasons = judged(space, objects)
    assert {name: text.split(":")[0] for name, text in findings.items()} == {
        "anywhere": "warning",
        "arm64": "blocker",
    }
    assert not open_reasons


def test_without_the_right_to_read_nodes_only_existence_is_checked(space, registries):
    app = f"{registries.plain.host}/app"
    objects = [web("arm", f"{app}:arm"), web("none", f"{app}:2")]
    assert judged(space, objects, user=space.user(role="edit")) == (
        {"none": absent(f"{app}:2")},
        [
            "the images' architecture is not compared with the nodes': "
            "this user has no RBAC permission to read Node objects"
        ],
    )


def test_pull_secrets_come_from_the_pod_or_its_account_as_the_upgrade_leaves_them(space, registries, user):
    host = registries.basic.host
    space.apply(pull_secret("live", f"https://{host}/v2/", encoded=True))
    space.install([pull_secret("rotated", host, "expired-password"), named("v1", "ServiceAccount", "puller")])
    by_rotated = {"imagePullSecrets": [{"name": "rotated"}]}
    objects = [
        pull_secret("rotated", host),
        pull_secret("wrong", f"{host}/app", "wrong-password"),
        named("v1", "ServiceAccount", "puller", **by_rotated),
        web("present", f"{host}/app:1", "live"),
        web("live", f"{host}/app:2", "live"),
        web("account", f"{host}/app:3", serviceAccountName="puller"),
        web("second", f"{host}/app:4", "wrong", "rotated"),
        merged(job("hook", image=f"{host}/app:5"), {"spec": {"template": {"spec": by_rotated}}}),
    ]
    findings, (reason,) = judged(space, objects)
    tags = {"live": 2, "account": 3, "second": 4}
    assert findings == {name: absent(f"{host}/app:{tag}") for name, tag in tags.items()}
    # The hook runs before the Secret is updated.
    assert reason.startswith(f"the registry denies access to {host}/app:5 with the pod's pull secrets")


def test_a_hook_before_a_rollback_pulls_with_the_live_secret(space, registries, user):
    host = registries.basic.host
    hook = job("hook", hook="pre-rollback", image=f"{host}/app:2")
    hook["spec"]["template"]["spec"]["imagePullSecrets"] = [{"name": "s"}]
    space.helm([pull_secret("s", host, "expired-password"), hook])
    space.helm([pull_secret("s", host)])
    result = user.run("helm", "milvus", "rollback", "r", "--check-images", code=2)
    assert f"{host}/app:2, which its registry does not have" in result.stderr


def test_a_redirect_to_storage_is_followed_without_the_credential(space, registries, user):
    host = registries.basic.host
    registries.store.authorizations.clear()
    findings, open_reasons = judged(space, [pull_secret("s", host), web("web", f"{host}/app:arm", "s")])
    assert "exists only for linux/arm64" in findings["web"] and not open_reasons
    assert registries.store.authorizations == [None]


def test_tokens_are_fetched_with_a_pull_secret_or_anonymously(space, registries, user):
    host = registries.bearer.host
    objects = [
        pull_secret("s", host),
        web("private", f"{host}/app:both", "s"),
        web("no-private", f"{host}/app:2", "s"),
        web("public", f"{host}/public/app:1"),
        web("no-public", f"{host}/public/app:2"),
    ]
    registries.tokens.authorizations.clear()
    expected = {"no-private": absent(f"{host}/app:2"), "no-public": absent(f"{host}/public/app:2")}
    assert judged(space, objects) == (expected, [])
    assert sorted(registries.tokens.authorizations, key=str) == [f"Basic {basic()}", None]


def test_a_pull_secret_for_another_registry_is_not_sent(space, registries, user):
    """Both registries would accept its password."""
    images = [f"{registries.basic.host}/app:1", f"{registries.bearer.host}/app:1"]
    objects = [pull_secret("s", registries.plain.host), web("a", images[0], "s"), web("b", images[1], "s")]
    registries.tokens.authorizations.clear()
    findings, open_reasons = judged(space, objects)
    assert not findings and registries.tokens.authorizations == [None]
    assert [each.split(";")[0] for each in open_reasons] == [
        f"the registry denies access to {image} and no pull secret is for it" for image in images
    ]


def test_a_token_service_on_plain_http_is_not_asked(space, registries, user):
    host = registries.clear_bearer.host
    service = registries.clear_tokens
    assert judged(space, [pull_secret("s", host), web("web", f"{host}/app:1", "s")]) == (
        {},
        [f"registry {host} could not be asked: its token service is at {service.url}, which is not HTTPS"],
    )
    assert service.authorizations == []


def test_a_registry_that_is_down_silent_or_untrusted_is_not_checked(space, registries):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        causes = {
            f"127.0.0.1:{free_ports(1)[0]}": "connect",
            f"127.0.0.1:{silent.getsockname()[1]}": "time",
            registries.basic.host: "certificate",
        }
        objects = [
            web(f"web-{n}-{tag}", f"{host}/app:{tag}") for n, host in enumerate(causes) for tag in range(6)
        ]
        start = time.monotonic()
        findings, open_reasons = judged(space, objects)
        assert time.monotonic() - start < 25, "the silent registry should cost one timeout, not six"
    assert not findings
    for reason, (host, cause) in zip(open_reasons, causes.items(), strict=True):
        assert reason.startswith(f"registry {host} could not be asked: cannot reach") and cause in reason


def test_an_invalid_name_blocks_and_is_not_requested(space, registries):
    names = ["app/../public/app:1", "app:1?a=b", "App:1", "app:", "app@sha256:00"]
    before = registries.plain.requests()
    objects = [web(f"web-{n}", f"{registries.plain.host}/{each}") for n, each in enumerate(names)]
    findings, _ = judged(space, objects)
    assert len(findings) == len(names) and all("InvalidImageName" in each for each in findings.values())
    assert registries.plain.requests() == before


def test_no_output_holds_a_secret(space, registries, user):
    host = registries.bearer.host
    objects = [
        pull_secret("right", host, encoded=True),
        pull_secret("wrong", host, "wrong-password"),
        web("none", f"{host}/app:2", "right"),
        web("denied", f"{host}/app:1", "wrong"),
    ]
    for command, *flags in (["preflight", "-o", "sarif"], ["upgrade", "--install", "--debug"]):
        output = said(space.plugin(command, objects, "--check-images", *flags, code=2))
        assert "does not have" in output and "denies access" in output
        hidden = [PASSWORD, "wrong-password", basic(), basic("wrong-password"), *registries.tokens.tokens]
        assert not [each for each in hidden if each in output]


def test_without_the_flag_nothing_is_asked_or_claimed(space, registries):
    objects = [web("web", f"{registries.plain.host}/app:2")]
    before = registries.plain.requests()
    assert CHECK not in json.dumps(space.preflight(objects))
    assert CHECK not in space.plugin("preflight", objects, "-o", "junit").stdout
    assert registries.plain.requests() == before
    junit = space.plugin("preflight", objects, "-o", "junit", "--check-images", code=2).stdout
    assert f'<failure type="{CHECK}"' in junit


def test_the_variable_and_the_config_file_turn_it_on(space, registries):
    objects = [web("web", f"{registries.plain.host}/app:2")]
    config = space.file("check-images: true\n")
    command = ["helm", "milvus", "preflight", *space.chart(objects)]
    assert CHECK in space.helm4.run(*command, code=2, HELM_MILVUS_CHECK_IMAGES="true").stdout
    assert CHECK in space.helm4.run(*command, "--config", config, code=2).stdout
    assert CHECK not in space.helm4.run(*command, "--config", config, HELM_MILVUS_CHECK_IMAGES="false").stdout
    rendered = space.helm4.run("helm", "milvus", "render", "--config", config, stdin=json.dumps(objects[0]))
    assert "app:2" in rendered.stdout


def test_install_upgrade_and_rollback_stop_for_a_changed_image_only(space, registries, major):
    app, user = f"{registries.plain.host}/app", space.user(major)
    gone, good = [web("web", f"{app}:gone")], [web("web", f"{app}:1")]

    def upgrade(objects, *flags, code=0):
        return space.plugin("upgrade", objects, "--install", "--check-images", *flags, user=user, code=code)

    assert CHECK in upgrade(gone, code=2).stderr and not space.get("deployments", "web")
    upgrade(gone, "--skip", CHECK)
    before = registries.plain.requests()
    upgrade([web("web", f"{app}:gone", terminationGracePeriodSeconds=5)])
    assert registries.plain.requests() == before
    upgrade(good)
    assert CHECK in user.run("helm", "milvus", "rollback", "r", "--check-images", code=2).stderr
    assert space.get("deployments", "web")["spec"]["template"]["spec"]["containers"][0]["image"] == f"{app}:1"
