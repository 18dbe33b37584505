"""The fixtures that only tests on the control plane with its stand-ins use."""

import pytest

from support import drivers


@pytest.fixture(params=["hook", "client4"])
def driver(request, space, proxy):
    """The shell hook or the CLI, with its requests going through the proxy."""
    return drivers.make(request.param, space, proxy.url)
