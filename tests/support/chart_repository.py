"""A Helm repository on loopback."""

import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from support.cluster.user import User


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def repository_of(charts, folder):
    """Packages these chart folders into `folder`, and gives its URL."""
    packager = User(folder / "home", {}, 3)
    packager.run("helm", "package", *charts, "-d", folder)
    packager.run("helm", "repo", "index", folder)
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
