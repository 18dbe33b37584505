"""Makes the disks of one namespace slow to grow."""

import contextlib
from collections.abc import Iterator
from unittest import mock

from support.cluster.api import Json
from support.cluster.control_plane import Cluster

from .place import Place


class Disks:
    def __init__(self, cluster: Cluster) -> None:
        self.driver = cluster.storage
        self.grow_now = self.driver.grow
        self.slow_namespaces: set[str] = set()

    def grow(self, claim: Json) -> None:
        if claim["metadata"]["namespace"] not in self.slow_namespaces:
            self.grow_now(claim)

    @contextlib.contextmanager
    def in_control(self) -> Iterator[None]:
        with mock.patch.object(self.driver, "grow", self.grow):
            yield

    @contextlib.contextmanager
    def slow(self, place: Place) -> Iterator[None]:
        """No volume of the namespace grows until the block ends."""
        self.slow_namespaces.add(place.name)
        place.note("the disks stop growing")
        try:
            yield
        finally:
            self.slow_namespaces.remove(place.name)
            place.note("the disks grow again")
            for claim in place.claims().values():
                if claim["status"].get("capacity") not in (None, claim["spec"]["resources"]["requests"]):
                    self.grow_now(claim)
