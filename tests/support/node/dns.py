"""Stands in for the cluster's DNS, for the names of a StatefulSet's pods: POD.SERVICE.NAMESPACE.svc."""

import contextlib
import socket
import struct
import threading

from support.cluster.api import Api, Json
from support.cluster.controller import control

HEADER = 12
ADDRESS_RECORD = b"\0\1\0\1"


def answer(query: bytes, addresses: dict[str, str]) -> bytes:
    labels, at = [], HEADER
    while length := query[at]:
        labels.append(query[at + 1 : at + 1 + length].decode())
        at += 1 + length
    question = query[HEADER : at + 5]
    address = addresses.get(".".join(labels))
    record = b""
    if address and question.endswith(ADDRESS_RECORD):
        record = struct.pack("!H4sIH4s", 0xC000 | HEADER, ADDRESS_RECORD, 0, 4, socket.inet_aton(address))
    flags = 0x8580 if address else 0x8583  # an authority's answer, or "no such name"
    return query[:2] + struct.pack("!5H", flags, 1, bool(record), 0, 0) + question + record


def serve_names(api: Api, server: socket.socket) -> None:
    addresses: dict[str, str] = {}

    def note(pod: Json) -> None:
        spec, namespace = pod["spec"], pod["metadata"]["namespace"]
        if "subdomain" in spec and "podIP" in pod["status"]:
            addresses[f"{spec['hostname']}.{spec['subdomain']}.{namespace}.svc"] = pod["status"]["podIP"]

    def loop() -> None:
        with contextlib.suppress(OSError):  # the node is being taken down
            while True:
                query, client = server.recvfrom(512)
                server.sendto(answer(query, addresses), client)

    control(api, "pods", note)
    threading.Thread(target=loop, daemon=True).start()
