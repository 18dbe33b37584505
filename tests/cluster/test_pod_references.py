"""Preflight tells whether new pods would find their Secrets and ServiceAccounts after Helm has run."""

from support.cluster.api import wait_for
from support.objects import annotated, deployment, job, named, sts
from support.predictions import with_container
from support.rollouts import (
    assert_rolls_out,
    await_event,
    messages,
    start,
    with_pod,
)
from support.space import said


def test_a_hook_that_needs_what_comes_after_it(space, major):
    """Only a real kubelet would wait for a Secret, so the ServiceAccount shows Helm's order."""
    user = space.user(major)
    start(space, [sts()], user=user)
    hook = with_pod(job("b-migrate"), serviceAccountName="a-account")

    def account(name):
        return annotated(named("v1", "ServiceAccount", name), {"helm.sh/hook": "pre-upgrade"})

    for late in (
        [hook, named("v1", "ServiceAccount", "a-account")],
        [with_pod(hook, serviceAccountName="c-account"), account("c-account")],
    ):
        assert "creates only later" in messages(space.preflight([sts(), *late], user=user), "pod-references")
        space.helm([sts(), *late], "--timeout=2s", user=user, code=1)
        await_event(space, "FailedCreate", f'serviceaccount "{late[1]["metadata"]["name"]}" not found')
    assert_rolls_out(space, [sts(), hook, account("a-account")], user)


def test_the_upgrade_deletes_an_account_that_is_in_use(space):
    user_of_it = with_pod(deployment(), serviceAccountName="web")
    start(space, [user_of_it, named("v1", "ServiceAccount", "web")])
    assert "which this change deletes" in messages(space.preflight([user_of_it]), "pod-references")
    space.helm([user_of_it])
    space.kubectl("delete", "pods", "--all")
    await_event(space, "FailedCreate", 'serviceaccount "web" not found')


def test_an_account_that_becomes_a_hook(space, major):
    user = space.user(major)
    account = named("v1", "ServiceAccount", "db")
    start(space, [account, with_pod(sts(), serviceAccountName="db")], user=user)
    wanted = [
        annotated(account, {"helm.sh/hook": "pre-upgrade"}),
        with_pod(sts(image="app:2"), serviceAccountName="db"),
    ]
    assert "which this change deletes" in messages(space.preflight(wanted, user=user), "pod-references")
    space.helm(wanted, user=user)
    assert "db" not in space.all("serviceaccounts")


def test_a_missing_key_costs_the_old_pod(space, major):
    """The controller replaces the pod with one that needs the key. A real kubelet would hold that back."""

    def reading(key):
        source = {"secretKeyRef": {"name": "s", "key": key}}
        return [
            named("v1", "Secret", "s", stringData={"a": "some-value"}),
            with_container(sts(), env=[{"name": "X", "valueFrom": source}]),
        ]

    user = space.user(major)
    start(space, reading("a"), user=user)
    old = space.uids("pods")
    assert "the key b of Secret s" in said(space.plugin("upgrade", reading("b"), user=user, code=2))
    assert space.uids("pods") == old
    space.helm(reading("b"), user=user)
    wait_for(lambda: space.uids("pods").get("db-1", old["db-1"]) != old["db-1"], "the new pod")
    (variable,) = space.get("pods", "db-1")["spec"]["containers"][0]["env"]
    assert variable["valueFrom"]["secretKeyRef"]["key"] not in space.get("secrets", "s")["data"]
