"""How the CLI runs Helm to render a chart: where the chart comes from, what Helm's errors mean, and what is
reported after a failure."""

import hashlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.cluster.fault_proxy import FaultProxy, answer
from support.objects import config_map, job, sts, template
from support.predictions import large, small, user_without, write_chart
from support.space import found, report_of, said


class HelmReadFaults(FaultProxy):
    """Breaks those of Helm's reads whose path has `part` in it, for some seconds from the first."""

    part, seconds, since = "nothing", 0.0, 0.0

    def fault_for(self, request, body):
        if (
            not request.headers.get("User-Agent", "").lower().startswith("helm/")
            or self.part not in request.path
        ):
            return ""
        self.since = self.since or time.monotonic()
        return self.fault if time.monotonic() < self.since + self.seconds else ""

    def break_reads(self, part, fault, seconds):
        self.part, self.fault, self.seconds, self.since = part, fault, seconds, 0.0


@pytest.fixture
def faults(cluster):
    each = HelmReadFaults(cluster)
    yield each
    each.server.shutdown()


def test_a_failed_request_of_helms_is_no_verdict(space, faults, major, tmp_path):
    looks_up = '{{ $_ := lookup "v1" "Service" .Release.Namespace "seen" }}'
    chart = write_chart(tmp_path / "c", {"templates/a.yaml": looks_up + json.dumps(config_map())})
    space.install([], user=space.user(major))
    command = ["helm", "milvus", "preflight", "r", chart, "--reset-values"]
    user = space.user(major, server=faults.url)
    for part, status in {
        "/secrets": 503,
        "/services/seen": 500,
        "/configmaps/": 503,
        "/version": 500,
    }.items():
        faults.break_reads(part, status, 0.5)
        assert "No blockers found." in said(user.run(*command))
        assert faults.since
        faults.break_reads(part, status, 600)
        assert "render-failed" not in said(user.run(*command, "--request-timeout=1s", code=1))


HELMS_WORDS = [
    "another operation (install/upgrade/rollback) is in progress",
    "no matches for kind",
    "cluster unreachable",
]


@pytest.mark.parametrize("words", HELMS_WORDS)
def test_a_chart_that_fails_in_helms_words(space, major, tmp_path, words):
    fails = '{{ fail "' + words + '" }}'
    chart = write_chart(tmp_path / "c", {"templates/a.yaml": fails})
    result = space.user(major).run("helm", "milvus", "preflight", "r", chart, "-o", "json", code=2)
    assert found(report_of(result)) == {"render-failed"}


@pytest.mark.parametrize("stamp", ["randAlphaNum 8", "now | unixEpoch"])
def test_a_claim_template_that_differs_each_time(space, tmp_path, stamp):
    marked = template("SIZE", metadata={"annotations": {"stamp": "{{ STAMP }}"}})
    text = json.dumps(sts(templates=[marked])).replace("STAMP", stamp)
    chart = write_chart(tmp_path / "c", {"templates/a.yaml": text.replace("SIZE", "{{ .Values.size }}")})
    space.helm4.run("helm", "install", "r", chart, "--set=size=1Gi", "--wait")
    time.sleep(1)
    before = space.state()
    result = space.helm4.run("helm", "milvus", "upgrade", "r", chart, "--set=size=2Gi", code=2)
    assert "[render-unstable]" in said(result)
    assert space.state() == before


class Registry:
    """An OCI registry on loopback that serves packaged charts by tag."""

    def __init__(self):
        self.blobs, self.tags = {}, {}
        self.after_listing = lambda: None
        registry = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                name = self.path.split("?")[0].rsplit("/", 1)[-1]
                body = registry.blobs.get(registry.tags.get(name, name))
                if name == "list":
                    body = json.dumps({"name": "c", "tags": list(registry.tags)}).encode()
                    registry.after_listing()
                if body is None:
                    return answer(self, 404, "application/json", b"")
                self.send_response(200)
                self.send_header("Content-Type", "application/vnd.oci.image.manifest.v1+json")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Docker-Content-Digest", "sha256:" + hashlib.sha256(body).hexdigest())
                self.end_headers()
                self.wfile.write(body if self.command == "GET" else b"")

            do_HEAD = do_GET

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.url = f"oci://127.0.0.1:{self.server.server_port}/c"

    def store(self, media_type, body):
        digest = "sha256:" + hashlib.sha256(body).hexdigest()
        self.blobs[digest] = body
        return {"mediaType": media_type, "digest": digest, "size": len(body)}

    def package(self, space, version, mark):
        folder = write_chart(space.folder / mark, {"templates/a.yaml": config_map(mark=mark)}, version)
        space.helm3.run("helm", "package", folder, "-d", folder)
        archive = (folder / f"c-{version}.tgz").read_bytes()
        manifest = {
            "schemaVersion": 2,
            "config": self.store(
                "application/vnd.cncf.helm.config.v1+json", (folder / "Chart.yaml").read_bytes()
            ),
            "layers": [self.store("application/vnd.cncf.helm.chart.content.v1.tar+gzip", archive)],
        }
        return self.store("", json.dumps(manifest).encode())["digest"]


@pytest.fixture
def registry():
    each = Registry()
    yield each
    each.server.shutdown()


def test_the_checked_chart_is_the_one_installed(space, major, registry):
    user = space.user(major)

    def installed(reference):
        user.run("helm", "milvus", "upgrade", "--install", "r", reference, "--plain-http")
        return space.get("configmaps", "settings")["data"]["mark"]

    registry.tags["v1.2.3"] = registry.package(space, "1.2.3", "tagged")
    assert installed(registry.url + ":v1.2.3") == "tagged"

    registry.tags["1.3.0"] = registry.package(space, "1.3.0", "checked")
    newer = registry.package(space, "1.4.0", "newer")
    registry.after_listing = lambda: registry.tags.update({"1.4.0": newer})
    assert installed(registry.url) == "checked"

    registry.tags["2.0.0"] = registry.package(space, "1.3.0", "retagged")
    assert installed(registry.url) == "retagged"


def test_a_failure_after_the_steps_says_what_changed_and_what_to_run(space, major):
    user = space.user(major)
    failing = job(hook="post-upgrade,post-rollback", image="app:broken")
    space.install([small(), failing], user=user)
    flags = ["--timeout=8s", "--set=anything=s3cret-word"]
    errors = space.plugin("upgrade", [large(), failing], *flags, user=user, code=1).stderr
    for part in (
        "2 PVCs grew to 2Gi: data-db-0, data-db-1",
        "db was replaced",
        "helm milvus upgrade r again",
    ):
        assert part in errors, errors
    assert "s3cret" not in errors
    undo = f"helm milvus rollback r 1 -n {space.name} --kubeconfig {user.kubeconfig}"
    assert f"their size, run {undo}\n" in errors
    errors = user.run(*undo.split(), "--timeout=4s", code=1).stderr
    assert "db was replaced" in errors and f"fix the cause and run {undo}\n" in errors, errors
    user.run(*undo.split(), "--no-hooks")
    assert (space.template_sizes(), space.status()) == (["1Gi"], "deployed")


def test_a_check_that_guards_data_must_be_made_or_skipped(space):
    space.install([small(), config_map()])
    user = user_without(space, 4, "persistentvolumeclaims", "get", "list")
    assert space.preflight([config_map()], user=user)["verdict"] == "safe"
    assert "--skip data-detached" in said(space.plugin("upgrade", [config_map()], user=user, code=2))
    assert space.get("statefulsets", "db")
    space.plugin("upgrade", [config_map()], "--skip=data-detached", user=user)


def test_a_reader_is_promised_nothing_that_was_not_checked(space):
    space.install([sts(cls="fixed")])
    viewer = space.user(4, "view")
    output = space.plugin("preflight", [sts(size="2Gi", cls="fixed")], user=viewer, code=3).stdout
    assert "make it safe" not in output
    assert "may still be refused, since storage-not-expandable" in output


def test_a_password_that_helm_reads_as_an_alias_is_not_shown(space, major, tmp_path):
    settings = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {key: {{ .Values.password }} } }"
    command = ["preflight", "r", write_chart(tmp_path / "c", {"templates/a.yaml": settings})]
    output = said(space.user(major).run("helm", "milvus", *command, "--set=password=*s3cret", code=2))
    assert "unknown anchor" in output and "s3cret" not in output
