"""A model hub on loopback, which answers Hugging Face's client and ModelScope's."""

import contextlib
import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

_ID = r"(?P<id>[^/]+/[^/]+)"
_ROUTES = {
    "tree": rf"/api/models/{_ID}/tree/main",
    "modelscope_tree": rf"/api/v1/models/{_ID}/repo/files",
    "modelscope_file": rf"/api/v1/models/{_ID}/repo",
    "file": rf"/{_ID}/resolve/main/(?P<name>.+)",
}


class MockHub(ThreadingHTTPServer):
    """A fake hub. `refusals` maps an id to a status and error code. A `stalled` file hangs."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories = {}
        self.refusals = {}
        self.stalled = None
        self.released = threading.Event()
        self.requests = []

    def publish(self, repository, folder):
        """The files, by name, for the test to change."""
        self.repositories[repository] = {file.name: file.read_bytes() for file in folder.iterdir()}
        return self.repositories[repository]

    def was_asked_for(self, text):
        return any(text in request for request in self.requests)

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        for route, pattern in _ROUTES.items():
            if found := re.fullmatch(pattern, urlsplit(self.path).path):
                arguments = found.groupdict()
                repository = arguments.pop("id")
                if repository in self.server.refusals:
                    return self.refuse(*self.server.refusals[repository])
                if repository in self.server.repositories:
                    return getattr(self, route)(self.server.repositories[repository], **arguments)
        return self.refuse(404, "RepoNotFound")

    do_HEAD = do_GET

    def tree(self, files):
        items = [{"type": "file", "path": n, "size": len(d), "oid": "0"} for n, d in files.items()]
        self.reply(json.dumps(items).encode())

    def modelscope_tree(self, files):
        items = [{"Type": "blob", "Path": name, "Size": len(data)} for name, data in files.items()]
        self.reply(json.dumps({"Code": 200, "Data": {"Files": items}}).encode())

    def modelscope_file(self, files):
        self.file(files, parse_qs(urlsplit(self.path).query)["FilePath"][0])

    def file(self, files, name):
        headers = {"ETag": hashlib.sha256(files[name]).hexdigest(), "X-Repo-Commit": "0" * 40}
        self.reply(files[name], headers=headers, stall=name == self.server.stalled)

    def refuse(self, status, code=""):
        self.reply(b"{}", status, {"X-Error-Code": code})

    def reply(self, body, status=200, headers=None, stall=False):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            with contextlib.suppress(ConnectionError):  # a cancelled client has gone
                self.wfile.write(body[: len(body) // 2])
                if stall:
                    self.server.released.wait()
                self.wfile.write(body[len(body) // 2 :])

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path_factory):
    """The hub that child processes now use. Their clients keep no files of the user's."""
    server = MockHub()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    for name in ("HF_ENDPOINT", "MODELSCOPE_ENDPOINT"):
        monkeypatch.setenv(name, server.url)
    for name in ("HF_HOME", "MODELSCOPE_HOME", "MODELSCOPE_CACHE"):
        monkeypatch.setenv(name, str(tmp_path_factory.mktemp("client")))
    for name in ("HF_HUB_OFFLINE", "HF_TOKEN", "MODELSCOPE_API_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    yield server
    server.stop()
