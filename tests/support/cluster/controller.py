"""The watch loop of the tests' stand-ins for the kubelet and the storage driver."""

import http.client
import sys
import threading
from collections.abc import Callable

from .api import Api, ApiError, Json


def control(api: Api, resource: str, reconcile: Callable[[Json], object]) -> None:
    def loop() -> None:
        try:
            for each in api.watch(resource):
                try:
                    reconcile(each)
                except ApiError as error:
                    print(f"stand-in: {each['metadata']['name']}: {error}", file=sys.stderr)
        except (OSError, http.client.HTTPException):
            return  # the cluster is being taken down

    threading.Thread(target=loop, daemon=True).start()
