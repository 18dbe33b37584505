"""Stands in for GitHub on loopback: serves git repositories and release files from a folder."""

import base64
import contextlib
import functools
import ssl
import threading
from http.server import ThreadingHTTPServer

from support.chart_repository import Quiet


class Handler(Quiet):
    def do_GET(self):
        path, _, query = self.path.partition("?")
        self.server.requests.append(path)
        fault = next((value for end, value in self.server.faults.items() if path.endswith(end)), None)
        if self.server.login and self.headers["Authorization"] != self.expected_authorization():
            self.answer(401, {"WWW-Authenticate": "Basic"})
        elif query == "go-get=1":  # how Helm learns that a URL without .git is a git repository
            name = f"{self.headers['Host']}{path}".rstrip("/")
            page = f'<head><meta name="go-import" content="{name} git http://{name}"></head>'
            self.answer(200, {}, page.encode())
        elif fault:
            fault(self)
        else:
            super().do_GET()

    def guess_type(self, path):
        """Helm 3 takes a URL for an archive only by this type."""
        return "application/gzip" if path.endswith(".tgz") else super().guess_type(path)

    def expected_authorization(self):
        return "Basic " + base64.b64encode(self.server.login.encode()).decode()

    def answer(self, status, headers=None, body=b""):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


@contextlib.contextmanager
def serving(folder, certificate=None):
    """Gives the server. Set its `login` to USER:PASSWORD to demand that. Its `faults` map the end of a path
    to a function that takes the Handler and answers instead. `certificate` is a file with its key, for HTTPS.
    """
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
    if certificate:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate)
        server.socket = tls.wrap_socket(server.socket, server_side=True)
    server.url = f"{'https' if certificate else 'http'}://127.0.0.1:{server.server_port}"
    server.requests, server.faults, server.login = [], {}, None
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
