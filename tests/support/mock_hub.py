"""A model hub on loopback, which answers Hugging Face's client and ModelScope's."""

import contextlib
import hashlib
import json
import re
import threading
from collections import Counter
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
    """A fake hub. `refusals` maps an id to a status and error code. A `stalled` file hangs.

    `cuts` maps a file to the number of its downloads that lose their connection half way.
    `served` has the name and first byte of each download.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repositories = {}
        self.refusals = {}
        self.stalled = None
        self.cuts = Counter()
        self.served = []
        self.honours_ranges = True
        self.checksums = {}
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
        items = []
        for name, data in files.items():
            digest = self.server.checksums.get(name) or hashlib.sha256(data).hexdigest()
            items.append({"type": "file", "path": name, "size": len(data), "oid": digest[:40]})
            if name.endswith((".bin", ".safetensors")):
                items[-1]["lfs"] = {"oid": digest, "size": len(data), "pointerSize": 1}
        self.reply(json.dumps(items).encode())

    def modelscope_tree(self, files):
        items = [{"Type": "blob", "Path": name, "Size": len(data)} for name, data in files.items()]
        self.reply(json.dumps({"Code": 200, "Data": {"Files": items}}).encode())

    def modelscope_file(self, files):
        self.file(files, parse_qs(urlsplit(self.path).query)["FilePath"][0])

    def file(self, files, name):
        headers = {"ETag": hashlib.sha256(files[name]).hexdigest(), "X-Repo-Commit": "0" * 40}
        data, status, start = files[name], 200, 0
        asked = re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", ""))
        if asked and self.server.honours_ranges:
            status, start = 206, int(asked[1])
            headers["Content-Range"] = f"bytes {start}-{len(data) - 1}/{len(data)}"
        cut = False
        if self.command == "GET":
            self.server.served.append((name, start))
            cut = self.server.cuts[name] > 0
            self.server.cuts[name] -= cut
        self.reply(data[start:], status, headers, name == self.server.stalled, cut)

    def refuse(self, status, code=""):
        self.reply(b"{}", status, {"X-Error-Code": code})

    def reply(self, body, status=200, headers=None, stall=False, cut=False):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            with contextlib.suppress(ConnectionError):  # a cancelled client has gone
                self.wfile.write(body[: len(body) // 2])
                if stall:
                    self.server.released.wait()
                if not cut:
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
