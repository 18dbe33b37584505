"""helm milvus render, and the verdicts and report formats of the offline preflight."""

import json
import os
import re
import shutil
import subprocess
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml

from support.cluster.tools import PROGRAM, ROOT
from support.objects import claim, config_map, deployment, job, merged, named, sts
from support.space import CHART, EXAMPLE, HOOK, found, report_of, said

GOOD = yaml.safe_dump(config_map())
LOGS_JOB = yaml.safe_dump(job(mounts=["r-logs"]))


def render(data, *flags):
    return subprocess.run([PROGRAM, *flags], input=data, capture_output=True, env={})


def test_the_corpus_passes_byte_for_byte_and_renders_once(corpus):
    files = sorted(corpus.glob("*.yaml"))
    assert files
    for path in files:
        for data in (path.read_bytes(), path.read_bytes().replace(b"\n", b"\r\n")):
            assert render(data, "render", "--target=plain").stdout == data, path.name
            once = render(data, "--target=helm4").stdout
            assert once.startswith(data)
            assert render(once, "--target=helm4").stdout == once


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GOOD + "---\nkind: StatefulSet\nspec: [1\n", "document 2, line 8: did not find expected ',' or ']'"),
        (
            GOOD + "---\nkind: ConfigMap\ndata:\n    a: 1\n  b: 2\n",
            "document 2, line 10: did not find expected key",
        ),
        ('kind: Secret\ndata:\n  a: "cut off', "document 1, line 3: a quote is never closed"),
        ("Error: no such chart\n", "document 1, line 1: this is not a Kubernetes object"),
        ("", "holds no manifests"),
        ("---\n# Source: a.yaml\n", "holds no manifests"),
    ],
)
def test_unreadable_input_gives_a_message_and_no_output(text, message):
    result = render(text.encode(), "render")
    assert (result.returncode, result.stdout) == (1, b"")
    assert message in result.stderr.decode()


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9} x]\n" for n in range(1, 30))
SMALL_BOMB = "---\napiVersion: v1\nkind: Job\n" + "".join(BOMB.splitlines(True)[:6])
PAST_LIMITS = {
    "size": ("yes '# padding' | head -c 2000000000", "larger than the limit of 128 MiB"),
    "document": ("echo 'kind: Job'; yes 'a: b' | head -c 20000000", "limit of 16 MiB for one document"),
    "values": ("echo 'a: ['; yes '[],' | head -c 16000000", "more than the limit of 500000 values"),
    "json-values": (
        """echo '{"a": ['; yes '[],' | head -c 16000000""",
        "more than the limit of 500000 values",
    ),
    "documents": ("yes -- --- | head -c 100000000", "more than the limit of 200000 documents"),
    "nesting": ("yes '[' | tr -d '\\n' | head -c 10000000", "deeper than the limit of 200 levels"),
    "block-nesting": ("yes -- '- ' | tr -d '\\n' | head -c 10000000", "deeper than the limit of 200 levels"),
    "aliases": (f"echo '{BOMB}'", "aliases expand past the limit of 32 MiB"),
    "aliases-in-all": (f"for n in $(seq 999); do echo '{SMALL_BOMB}'; done", "aliases expand past the limit"),
}


@pytest.mark.parametrize("name", PAST_LIMITS)
def test_input_past_a_limit_is_refused_within_bounds(offline, name):
    source, message = PAST_LIMITS[name]
    result = offline.run(
        "bash", "-c", f'{{ {source}; }} | (ulimit -v 600000 -t 20; exec "$0")', PROGRAM, code=1
    )
    assert message in result.stderr and not result.stdout


def test_a_flag_overrides_a_variable_which_overrides_the_file(offline, tmp_path):
    config = tmp_path / "config.yaml"
    config.write_bytes(b"\xef\xbb\xbflogs-size: 1Gi\r\nlogs-storage-class: slow\r\nnode-selector: {a: b}\r\n")

    def logs(*flags, code=0, **env):
        result = offline.run("helm", "milvus", "render", *flags, stdin=LOGS_JOB, code=code, **env)
        if code:
            return result.stderr
        spec = next(yaml.safe_load_all(result.stdout))["spec"]
        return spec["resources"]["requests"]["storage"], spec.get("storageClassName")

    assert logs() == ("10Gi", None)
    assert logs("--config", config) == ("1Gi", "slow")
    assert logs(HELM_MILVUS_CONFIG=str(config), HELM_MILVUS_LOGS_SIZE="2Gi") == ("2Gi", "slow")
    assert logs("--config", config, "--logs-size=3Gi", HELM_MILVUS_LOGS_SIZE="2Gi") == ("3Gi", "slow")
    assert '"2GB" is not a size' in logs(code=1, HELM_MILVUS_LOGS_SIZE="2GB")
    config.write_text("logs_size: 1Gi\n")
    assert 'there is no option "logs_size"' in logs("--config", config, code=1)


def test_under_helm4_the_user_learns_why_rendering_failed(offline, tmp_path):
    (tmp_path / "values.json").write_text(json.dumps({"objects": [sts(size="10GB")]}))
    result = offline.run("helm", "template", CHART, "-f", tmp_path / "values.json", *HOOK, code=1)
    assert '"10GB", which is not a size' in result.stderr
    assert '"10GB", which is not a size' in (offline.home / "cache/milvus-render.log").read_text()


def test_a_resource_list_keeps_its_comments_and_gains_results(offline):
    item = "- # why\n  " + LOGS_JOB.replace("\n", "\n  ").rstrip() + "\n"
    head = "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n"
    text = head + item + "functionConfig: {data: {logs-size: 3Gi}}\n"
    output = offline.run(PROGRAM, stdin=text).stdout
    assert item in output
    assert offline.run(PROGRAM, stdin=output).stdout.count("kind: Job") == 1
    for each in (output, offline.run(PROGRAM, stdin=json.dumps(yaml.safe_load(text))).stdout):
        listed = yaml.safe_load(each)
        assert [entry["kind"] for entry in listed["items"]] == ["PersistentVolumeClaim", "Job"]
        assert listed["items"][0]["spec"]["resources"]["requests"]["storage"] == "3Gi"
        assert listed["results"][0]["resourceRef"]["name"] == "r-logs"


def preflight(user, old, new, *flags, code=None):
    for name, objects in (("old.yaml", old), ("new dir/all.yaml", new)):
        (user.home / name).parent.mkdir(exist_ok=True)
        (user.home / name).write_text(objects if isinstance(objects, str) else yaml.safe_dump_all(objects))
    command = ["helm", "milvus", "preflight", "--offline", "--previous", "old.yaml", "--manifests", "new dir"]
    return user.run(*command, *flags, code=code)


def test_offline_verdicts(offline):
    def report(old, new):
        return report_of(preflight(offline, old, new, "-o", "json"))

    grown = report([sts()], [sts(size="2Gi")])
    assert grown["verdict"] == "needs-plugin"
    assert {"storage-not-expandable", "server-refused"} <= {each["check"] for each in grown["notChecked"]}
    hooked = render(yaml.safe_dump(sts()).encode(), "--target=argocd").stdout.decode()
    assert report([sts(size="2Gi")], hooked)["verdict"] == "safe"
    assert found(report([sts(size="2Gi"), claim("c")], [sts()])) == {"storage-shrink", "claim-deleted"}
    assert found(report([deployment(mounts=["theirs"])], [deployment()])) == {"data-detached"}
    explicit = report([sts()], [sts(cls="standard")])
    assert not found(explicit) and "storage-class-change" in {
        each["check"] for each in explicit["notChecked"]
    }
    assert "holds no manifests" in said(preflight(offline, [sts()], "", code=1))


def test_offline_on_the_milvus_chart(offline, corpus):
    def blockers(old, new, *flags):
        texts = ((corpus / f"milvus-{each}.yaml").read_text() for each in (old, new))
        return found(report_of(preflight(offline, *texts, "-o", "json", *flags)))

    assert blockers("5.0.19-standalone", "5.0.19-standalone") == set()
    assert blockers("4.2.58-cluster", "5.0.19-cluster") == set()
    assert blockers("5.0.19-pulsar-v2", "5.0.19-cluster") == {"milvus-queue-switch"}
    assert blockers("5.0.19-pulsar-v2", "5.0.19-cluster", "--skip=milvus-queue-switch") == {"data-detached"}
    assert {"milvus-version-path", "milvus-topology"} <= blockers("4.1.36-cluster", "5.0.19-pulsar-v2")


MARKUP = '<b>&"x"]]> [a](b) ```|\x1b[2J\n# @all {0}'


def marked_up_report(user, kind):
    def release(selector):
        return [
            config_map(),
            merged(deployment(selector={"matchLabels": {"a": selector}}), {"metadata": {"name": MARKUP}}),
        ]

    return preflight(
        user, [*release("old"), sts()], [*release(MARKUP), sts(size="2Gi")], "-o", kind, code=2
    ).stdout


def test_markup_in_a_name_stays_text(offline):
    assert json.loads(marked_up_report(offline, "json"))["findings"][0]["object"]["name"] == MARKUP
    assert "\x1b" not in marked_up_report(offline, "text")

    outside_code = re.sub(r"(`+).*?(?<!`)\1(?!`)", "", marked_up_report(offline, "markdown"), flags=re.DOTALL)
    assert "**BLOCKED**" in outside_code and not re.search(r"<b>|\[a\]|@all|`", outside_code)

    suite = ElementTree.fromstring(marked_up_report(offline, "junit"))[0]
    (failure,) = suite.findall("testcase[@name='immutable-field']/failure")
    assert '<b>&"x"]]>' in failure.text and not list(failure)
    assert (suite.get("failures"), suite.get("skipped")) == ("1", str(len(suite.findall("*/skipped"))))

    result = json.loads(marked_up_report(offline, "sarif"))["runs"][0]["results"][0]
    assert r"\[a\](b)" in result["message"]["text"] and "{{0}}" in result["message"]["text"]
    line = len(GOOD.splitlines()) + 2
    expected = {"artifactLocation": {"uri": "new%20dir/all.yaml"}, "region": {"startLine": line}}
    assert result["locations"][0]["physicalLocation"] == expected


@pytest.mark.parametrize("kind", ["sarif", "junit"])
def test_reports_are_valid_by_their_schemas(offline, kind):
    variable = f"{kind.upper()}_SCHEMA"
    if variable not in os.environ:
        pytest.skip(f"needs {variable}, the path of that format's schema")
    report = marked_up_report(offline, kind)
    if kind == "junit":
        offline.run("xmllint", "--noout", "--schema", os.environ[variable], "-", stdin=report)
    else:
        with open(os.environ[variable], "rb") as schema:
            jsonschema.validate(json.loads(report), json.load(schema))


def test_the_github_actions_example(offline):
    workflow = yaml.safe_load((ROOT / "examples/github-actions/preflight.yaml").read_text())
    for side, values in (("old", "{}"), ("new", "etcd: {storageClass: null, size: 20Gi}")):
        (offline.home / side).mkdir()
        (offline.home / side / "chart").symlink_to(EXAMPLE)
        (offline.home / side / "values.yaml").write_text(values)
    script = workflow["jobs"]["preflight"]["steps"][-1]["run"]
    offline.run("bash", "-eo", "pipefail", "-c", script, GITHUB_STEP_SUMMARY="summary")
    assert "data: 10Gi -> 20Gi" in (offline.home / "summary").read_text()


def test_the_github_actions_example_for_applications(offline):
    workflow = yaml.safe_load((ROOT / "examples/github-actions/applications.yaml").read_text())
    for side, size in (("old", "10Gi"), ("new", "1Gi")):
        shutil.copytree(EXAMPLE, offline.home / side / "chart")
        (offline.home / side / "apps").mkdir()
        shutil.copy(ROOT / "examples/argocd/application.yaml", offline.home / side / "apps")
        values = offline.home / side / "chart/values.yaml"
        values.write_text(values.read_text().replace("size: 10Gi", f"size: {size}"))
    script = workflow["jobs"]["preflight"]["steps"][-1]["run"]
    github = {"GITHUB_SERVER_URL": "https://git.example.com", "GITHUB_REPOSITORY": "deployments"}
    offline.run("bash", "-eo", "pipefail", "-c", script, GITHUB_STEP_SUMMARY="summary", **github)
    assert "10Gi -> 1Gi is smaller" in (offline.home / "summary").read_text()


def test_the_generated_and_repeated_files_are_current(offline):
    page = ROOT / "docs/reference/checks.md"
    assert offline.run(PROGRAM, "checks", "-o", "markdown").stdout == page.read_text()
    version = offline.run("helm", "milvus", "version").stdout.strip()
    assert yaml.safe_load((ROOT / "plugin/milvus-render/plugin.yaml").read_text())["version"] == version

    completions = yaml.safe_load((ROOT / "completion.yaml").read_text())["commands"]
    commands = re.findall(r"^  ([a-z]+)  ", offline.run(PROGRAM, "--help").stdout, re.MULTILINE)
    assert [each["name"] for each in completions] == commands
    manual = "".join(page.read_text() for page in (ROOT / "docs/reference").glob("*.md"))
    for each in completions:
        text, _, example = offline.run("helm", "milvus", each["name"], "--help").stdout.partition("Example:")
        assert f"helm milvus {each['name']}" in example
        flags = set(re.findall(r"^ +(?:-\w, ?)?--([a-z-]+)", text, re.MULTILINE)) - {"help"}
        assert flags <= set(each.get("flags", []))
        assert not [flag for flag in flags if f"--{flag}" not in manual]
    assert "--claim" in offline.run("helm", "__complete", "milvus", "resize", "--cl").stdout


def test_the_milvus_checks_are_silent_on_other_charts(offline):
    objects = [
        named("v1", "Service", "milvus", spec={"ports": [{"port": 19530}]}),
        deployment(image="milvusdb/attu:v2.1.0"),
    ]
    newer = [objects[0], deployment(image="milvusdb/attu:v2.6.0")]
    report = report_of(preflight(offline, objects, newer, "-o", "json"))
    assert not [
        each for each in report["findings"] + report["notChecked"] if each["check"].startswith("milvus")
    ]


def test_yaml_is_read_as_kubectl_reads_it(offline):
    values = """
      scalars: [yes, No, on, y, ~, 0755, 0o17, 0x1f, 0b11, 089, 1_000, 1e3, .5, -0, +1, 1.0, "1",
        1:30, 1e, 2001-01-01, =]
      base: &base {a: 1, b: 1}
      merged: {a: 0, <<: [*base, {b: 2, c: 2}], c: 3}
      repeated: {a: 1, a: 2, yes: 1, 5: 2}
      folded: >-
        one
        two

        three
      kept: |+
        text

      escapes: "\\u00e9\\t\\x41\\\\"
"""
    document = f"apiVersion: example.com/v1\nkind: Thing\nmetadata: {{name: a}}\nspec:{values}"
    theirs = offline.run("kubectl", "label", "--local", "-f", "-", "a=b", "-o", "json", stdin=document).stdout
    listed = "apiVersion: config.kubernetes.io/v1\nkind: ResourceList\nitems:\n  -\n"
    listed += "".join(f"    {line}\n" for line in document.splitlines())
    (ours,) = yaml.safe_load(offline.run(PROGRAM, stdin=listed).stdout)["items"]
    assert ours["spec"] == json.loads(theirs)["spec"]


def test_every_milvus_of_the_corpus_gets_one_job(offline, corpus):
    files = sorted(corpus.glob("milvus-[45]*.yaml"))
    assert files
    for file in files:
        output = offline.run(PROGRAM, "render", "--target=helm4", stdin=file.read_text()).stdout
        jobs = [each["metadata"] for each in yaml.safe_load_all(output) if each and each["kind"] == "Job"]
        events = [
            each["annotations"]["helm.sh/hook"] for each in jobs if "helm-milvus/hook" in each["labels"]
        ]
        assert events == ["pre-upgrade", "pre-rollback"], file.name
