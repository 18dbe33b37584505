"""Starts Argo CD in the network namespace that this runs in, and stays until its input ends.

Arguments: its folder, a socket's descriptor, and ports. For each port, it sends a listening socket over that
one, so that whoever is outside can answer there.
"""

import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

REDIS = "--redis 127.0.0.1:6379"
PROGRAMS = {
    "argocd-cmp-server": "--config-dir-path plugin",
    "argocd-repo-server": f"--address 127.0.0.1 --metrics-address 127.0.0.1 --disable-tls {REDIS}",
    "argocd-application-controller": f"""-n argocd --application-namespaces * --repo-server 127.0.0.1:8081
        --repo-server-plaintext {REDIS}""",
}


def is_healthy(port: int) -> bool:
    try:
        with urllib.request.urlopen(f"http://127.0.0.1:{port}/healthz"):
            return True
    except OSError:
        return False


def main() -> None:
    folder, outside = Path(sys.argv[1]), socket.socket(fileno=int(sys.argv[2]))
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    for port in sys.argv[3:]:
        with socket.create_server(("127.0.0.1", int(port))) as listener:
            socket.send_fds(outside, [b"."], [listener.fileno()])
    commands = {"redis": ["redis-server", "--bind", "127.0.0.1", "--save", ""]}
    for name, flags in PROGRAMS.items():
        commands[name] = ["env", f"ARGOCD_BINARY_NAME={name}", "argocd", *flags.split()]
    processes = []
    for name, command in commands.items():
        with (folder / f"{name}.log").open("w") as log:
            processes.append(subprocess.Popen(command, cwd=folder, stdout=log, stderr=log))
    while not (is_healthy(8082) and is_healthy(8084) and any(folder.glob("sockets/*.sock"))):
        if any(each.poll() is not None for each in processes):
            sys.exit("a part of Argo CD has stopped")
        time.sleep(0.2)
    outside.sendall(b"ready")
    sys.stdin.read()


if __name__ == "__main__":
    main()
