"""Each way in which the CLI can reach the API server and authenticate to it."""

import base64
import json
import select
import shutil
import socket
import socketserver
import subprocess
import threading

import pytest

from support.cluster.api import path_of
from support.cluster.control_plane import SERVER_NAME
from support.cluster.tools import PROGRAM
from support.objects import config_map, merged, named
from support.space import said


def encoded(path):
    return base64.b64encode(path.read_bytes()).decode()


class Probe:
    """Runs a preflight with some kubeconfig, and tells who the server took the caller for."""

    def __init__(self, space):
        self.space = space
        self.user = space.helm4
        self.manifests = space.file(config_map())
        self.token = space.token("view")
        self.account = self.identity_of(lambda: self.configure(user={"token": self.token}))["username"]

    def identity_of(self, configure):
        configure()
        return self.run()

    def configure(self, cluster=None, user=None):
        config = self.space.cluster.kubeconfig(self.space.cluster.admin_token, self.space.name)
        config["clusters"][0]["cluster"] = merged(config["clusters"][0]["cluster"], cluster or {})
        config["users"][0]["user"] = config["users"][0]["user"] if user is None else user
        self.user.kubeconfig.write_text(json.dumps(config))
        return config

    def run(self, *flags, program=("helm", "milvus"), **env):
        mark = self.space.audit_mark()
        self.output = said(self.user.run(*program, "preflight", "--manifests", self.manifests, *flags, **env))
        last = [each for each in self.space.audit(mark) if each["userAgent"].startswith("helm-milvus")][-1]
        return last.get("impersonatedUser", last["user"])

    def fail(self, *flags, **env):
        return said(self.user.run(PROGRAM, "preflight", "--manifests", self.manifests, *flags, code=1, **env))

    def script(self, body):
        path = self.user.home / "login"
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)


@pytest.fixture
def probe(space):
    return Probe(space)


@pytest.fixture(scope="module")
def carol(cluster):
    cluster.certificate("carol", "/CN=carol/O=system:masters")
    return cluster.folder / "carol.crt", cluster.folder / "carol.key"


def test_tokens(probe):
    assert probe.account.startswith(f"system:serviceaccount:{probe.space.name}:view-")
    (probe.user.home / "token").write_text(probe.token + "\r\n")
    oidc = {"auth-provider": {"name": "oidc", "config": {"id-token": probe.token}}}
    for user in ({"tokenFile": "token"}, {"token": "stale", "tokenFile": "token"}, oidc):
        probe.configure(user=user)
        assert probe.run(program=[PROGRAM])["username"] == probe.account


def test_client_certificates(probe, carol):
    certificate, key = carol
    inline = {"client-certificate-data": encoded(certificate), "client-key-data": encoded(key)}
    authority = {"certificate-authority": None, "certificate-authority-data": encoded(probe.space.cluster.ca)}
    for user in ({"client-certificate": str(certificate), "client-key": str(key)}, inline):
        probe.configure(authority, user)
        assert probe.run()["username"] == "carol"


def test_a_list_of_files_with_relative_paths(probe, tmp_path):
    config = probe.configure({"certificate-authority": "certs/ca.crt"})
    (tmp_path / "a/certs").mkdir(parents=True)
    shutil.copy(probe.space.cluster.ca, tmp_path / "a/certs")
    (tmp_path / "a/config").write_text(
        json.dumps({"clusters": config["clusters"], "current-context": "test"})
    )
    second = {
        "name": "second",
        "context": {"cluster": "test", "user": "viewer", "namespace": probe.space.name},
    }
    later = config | {"current-context": "second", "contexts": [*config["contexts"], second]}
    later["clusters"] = [{"name": "test", "cluster": {"server": "https://127.0.0.1:1"}}]
    later["users"] = [*config["users"], {"name": "viewer", "user": {"token": probe.token}}]
    files = f"{tmp_path}/missing::{tmp_path}/a/config:{probe.space.file(later)}"
    assert probe.run(KUBECONFIG=files)["username"] == "admin"
    assert probe.run("--kube-context", "second", KUBECONFIG=files)["username"] == probe.account
    assert 'no context "third"' in probe.fail("--kube-context=third", KUBECONFIG=files)


@pytest.mark.parametrize("kind", ["token", "certificate"])
def test_a_credential_plugin(probe, carol, kind):
    version = "client.authentication.k8s.io/" + ("v1" if kind == "token" else "v1beta1")
    status = {"token": probe.token}
    if kind == "certificate":
        status = {"clientCertificateData": carol[0].read_text(), "clientKeyData": carol[1].read_text()}
    answer = probe.space.file({"apiVersion": version, "kind": "ExecCredential", "status": status})
    probe.script('printf "%s\\n" "$1" "$EXTRA" "$KUBERNETES_EXEC_INFO" >>"$HOME/calls"; cat "$2"')
    plugin = {
        "apiVersion": version,
        "command": "./login",
        "args": ["a $(b)", str(answer)],
        "interactiveMode": "Never",
    }
    probe.configure(
        user={"exec": plugin | {"env": [{"name": "EXTRA", "value": "x"}], "provideClusterInfo": True}}
    )
    assert probe.run()["username"] == (probe.account if kind == "token" else "carol")
    argument, extra, info = (probe.user.home / "calls").read_text().splitlines()
    assert (argument, extra) == ("a $(b)", "x")
    assert json.loads(info)["spec"]["cluster"]["server"] == probe.space.cluster.url


def test_a_credential_plugin_sees_the_cluster_flags_as_it_does_under_helm(probe):
    version = "client.authentication.k8s.io/v1beta1"
    answer = probe.space.file({"apiVersion": version, "status": {"token": probe.token}})
    probe.script(f'echo "$KUBECONFIG $HELM_NAMESPACE" >"$HOME/seen"; cat {answer}')
    probe.configure(user={"exec": {"apiVersion": version, "command": "./login"}})
    config, namespace = probe.user.kubeconfig, probe.space.name
    for program in (["helm", "milvus"], [PROGRAM]):
        probe.user.run(*program, "status", "--kubeconfig", config, "-n", namespace, KUBECONFIG="other")
        assert (probe.user.home / "seen").read_text() == f"{config} {namespace}\n"


def test_a_credential_plugin_is_asked_again_when_its_token_is_refused(probe):
    version = "client.authentication.k8s.io/v1beta1"
    stale, fresh = (
        probe.space.file({"apiVersion": version, "status": {"token": t}}) for t in ("stale", probe.token)
    )
    probe.script(f'if [ -e "$HOME/asked" ]; then cat {fresh}; else touch "$HOME/asked"; cat {stale}; fi')
    probe.configure(user={"exec": {"apiVersion": version, "command": "./login"}})
    assert probe.run()["username"] == probe.account

    probe.script("echo half-a-s3cret; echo please log in >&2")
    message = probe.fail()
    assert "please log in" in message and "no ExecCredential" in message and "s3cret" not in message
    probe.configure(
        user={"exec": {"apiVersion": version, "command": "no-such-login", "installHint": "get it"}}
    )
    assert "cannot run no-such-login" in probe.fail() and "get it" in probe.fail()


def test_impersonation(probe):
    extra = {"example.com/reason": ["a", "b"]}
    admin = {"token": probe.space.cluster.admin_token}
    probe.configure(
        user=admin | {"as": "dana", "as-uid": "7", "as-groups": ["system:masters"], "as-user-extra": extra}
    )
    seen = probe.run()
    assert (seen["username"], seen["uid"], seen["extra"]) == ("dana", "7", extra)
    probe.configure()
    for program in (["helm", "milvus"], [PROGRAM]):
        seen = probe.run(
            "--kube-as-user=erin", "--kube-as-group=system:masters", "--kube-as-group=g", program=program
        )
        assert (seen["username"], seen["groups"][:2]) == ("erin", ["system:masters", "g"])


def test_helms_overrides_need_no_kubeconfig(probe):
    cluster = probe.space.cluster
    probe.user.kubeconfig.unlink()
    flags = ["--kube-apiserver", cluster.url, "--kube-token", probe.token, "-n", probe.space.name]
    assert probe.run(*flags, "--kube-ca-file", cluster.ca)["username"] == probe.account
    assert probe.run(*flags, "--kube-insecure-skip-tls-verify=true")["username"] == probe.account
    assert "certificate" in probe.fail(*flags)


def test_tls_is_verified(probe):
    cluster = probe.space.cluster
    by_name = cluster.url.replace("127.0.0.1", "localhost")
    probe.configure({"server": by_name})
    assert "localhost" in probe.fail()
    assert probe.run("--kube-tls-server-name", SERVER_NAME)["username"] == "admin"
    probe.configure({"server": by_name, "tls-server-name": SERVER_NAME})
    assert probe.run()["username"] == "admin"
    cluster.certificate("wrong-ca", "/CN=wrong")
    probe.configure({"certificate-authority": str(cluster.folder / "wrong-ca.crt")})
    assert "certificate" in probe.fail()


@pytest.fixture
def tunnel(cluster):
    """A CONNECT proxy that leads to the API server, whatever it is asked for."""
    asked = []

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            asked.append(self.rfile.readline().split()[1].decode())
            while self.rfile.readline().strip():
                pass
            with socket.create_connection(("127.0.0.1", cluster.api.port)) as upstream:
                self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                other = {self.connection: upstream, upstream: self.connection}
                while data := (source := select.select(list(other), [], [])[0][0]).recv(65536):
                    other[source].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}", asked
        server.shutdown()


def test_proxies_carry_one_reused_connection(probe, tunnel):
    url, asked = tunnel
    probe.run(HTTPS_PROXY=url)
    assert asked == []  # as in Go, loopback is not proxied
    probe.configure({"proxy-url": url})
    probe.run(NO_PROXY="*")
    probe.configure({"server": f"https://{SERVER_NAME}:6443"})
    probe.run(HTTPS_PROXY=url)
    assert asked == [f"127.0.0.1:{probe.space.cluster.api.port}", f"{SERVER_NAME}:6443"]


def test_the_pods_own_account(probe, tmp_path):
    if subprocess.run(["unshare", "-rm", "true"], capture_output=True).returncode != 0:
        pytest.skip("needs a mount namespace, for the account's files under /var/run")
    (tmp_path / "token").write_text(probe.token)
    (tmp_path / "namespace").write_text(probe.space.name)
    shutil.copy(probe.space.cluster.ca, tmp_path)
    probe.user.kubeconfig.unlink()
    folder = "/var/run/secrets/kubernetes.io"
    mount = f'mount -t tmpfs none /var/run && mkdir -p {folder} && ln -s "$0" {folder}/serviceaccount'
    program = ["unshare", "-rm", "sh", "-c", mount + ' && exec "$@"', tmp_path, PROGRAM]
    service = {
        "KUBERNETES_SERVICE_HOST": "127.0.0.1",
        "KUBERNETES_SERVICE_PORT": str(probe.space.cluster.api.port),
    }
    assert probe.run(program=program, **service)["username"] == probe.account
    assert f"Namespace  {probe.space.name}" in probe.output


def test_failures_name_their_cause(probe):
    probe.configure(user={"token": "expired-s3cret"})
    message = probe.fail("--debug")
    assert "does not accept the credentials" in message and "s3cret" not in message
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        probe.configure({"server": f"https://user:s3cret@{address}"})
        message = probe.fail("--request-timeout=300ms")
        assert f"cannot reach the cluster at https://{address}" in message and "time" in message
        assert "s3cret" not in message
    assert "cannot reach the cluster" in probe.fail()
    probe.user.kubeconfig.unlink()
    assert "no cluster is configured" in probe.fail()


def test_lists_are_paged(probe):
    space = probe.space
    for n in range(501):
        limits = {"type": "PersistentVolumeClaim", "max": {"storage": "1Gi" if n == 500 else "9Gi"}}
        space.api.call(
            "POST",
            space.path("limitranges"),
            named("v1", "LimitRange", f"l{n:03}", spec={"limits": [limits]}),
        )
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "2Gi"}}}
    manifests = space.file(named("v1", "PersistentVolumeClaim", "c", spec=spec))
    assert (
        'LimitRange "l500"' in probe.user.run(PROGRAM, "preflight", "--manifests", manifests, code=2).stdout
    )
    space.api.call("DELETE", path_of("namespaces", name=space.name))
