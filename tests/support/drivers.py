"""Runs an upgrade with the shell hook or with the CLI, behind one interface, so that a test can try both."""

import contextlib
import os
import signal

from support.space import HOOK, said

# Writes of a resize, for FaultProxy.arm.
GROW = "PATCH .*/persistentvolumeclaims/"
JOURNAL = "PATCH .*/helm-milvus-journal-"
SUSPEND = "PATCH .*/statefulsets/"
DELETE = "DELETE .*/statefulsets/"
CREATE = "POST .*/statefulsets"
EVICTION = "POST .*/eviction"


class Hook:
    """Helm 4 with the post-renderer."""

    failure = refusal = 1

    def __init__(self, space, server=None):
        self.space = space
        self.user = space.helm4
        if server:
            space.cluster.kubelet.servers[space.name] = server

    def command(self, objects):
        return ["helm", "upgrade", "--install", *self.space.chart(objects), "--timeout=90s", *HOOK]

    def install(self, objects):
        self.space.install(objects, user=self.user)

    def upgrade(self, objects, *flags, code=0):
        return said(self.user.run(*self.command(objects), *flags, code=code))

    def keep_larger(self):
        return "--post-renderer-args=--keep-larger-volumes"

    def signal(self, _run, number=signal.SIGKILL):
        """Signals the hook's pod, and lets no other follow it."""
        for name in self.space.all("jobs"):
            self.space.patch("jobs", name, {"spec": {"backoffLimit": 0}})
        self.space.cluster.kubelet.kill(self.space.name, number=number)


class Client(Hook):
    """helm milvus upgrade, as an account with only the edit role."""

    refusal = 2

    def __init__(self, space, server=None, major=4):
        self.space = space
        self.user = space.user(major, "edit", server)

    def command(self, objects):
        return ["helm", "milvus", "upgrade", "--install", *self.space.chart(objects), "--timeout=90s"]

    def keep_larger(self):
        return "--keep-larger-volumes"

    def signal(self, run, number=signal.SIGKILL):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(run.pid, number)


def make(name, space, server=None):
    return Hook(space, server) if name == "hook" else Client(space, server, int(name[-1]))


def interrupt(driver, proxy, objects, at, fault, *flags):
    """Runs an upgrade that is killed at one of its writes. Gives its output."""
    proxy.arm(at, fault, lambda: driver.signal(run))
    run = driver.user.start(*driver.command(objects), *flags)
    output, _ = run.communicate(timeout=200)
    assert proxy.fired, output
    proxy.arm(-1, "")
    return output


def kill_resize(space, proxy, at, name="db"):
    driver = make("client4", space, proxy.url)
    proxy.arm(at, "after", lambda: driver.signal(run))
    run = driver.user.start("helm", "milvus", "resize", name, "--size=2Gi", "--yes")
    run.communicate(timeout=100)
    assert proxy.fired
