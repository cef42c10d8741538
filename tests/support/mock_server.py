"""A scripted chat server on loopback, and an in-memory keyring."""

import json
import math
import select
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import keyring
import pytest
from keyring.backend import KeyringBackend

MODEL = "mock-model"
EVENTS = "text/event-stream"
HOLD = object()  # as a part of a reply: send no more, and wait for the client to leave
CUT = object()  # as a part of a reply: drop the connection in mid-body


@dataclass
class Reply:
    parts: list
    status: int = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": EVENTS})


@dataclass
class Asked:
    path: str
    key: str | None
    body: dict | None


def event(fields):
    return f"data: {json.dumps(fields, ensure_ascii=False)}\n\n"


def delta(ending=None, logprobs=None, **fields):
    listed = logprobs and {"content": logprobs}
    return event({"choices": [{"delta": fields, "logprobs": listed, "finish_reason": ending}]})


def odds(token, probability, **others):
    listed = [odds(text, share) for text, share in others.items()]
    return {"token": token, "logprob": math.log(probability), "top_logprobs": listed}


def stream(*parts, ending="stop"):
    """A part is a text to write, or a whole event."""
    events = [part if part.startswith("data:") else delta(content=part) for part in parts]
    usage = event({"choices": [], "usage": {"completion_tokens": len(parts)}})
    return Reply([*events, delta(ending), usage, "data: [DONE]\n\n"])


def page(fields, status=200, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Reply([json.dumps(fields)], status, {"Content-Type": "application/json", **named})


def refusal(status, message, **headers):
    return page({"error": {"message": message}}, status, **headers)


def listing(owner, *models):
    return page({"data": [{"id": model, "owned_by": owner} for model in models or [MODEL]]})


class MockServer(ThreadingHTTPServer):
    """Sends `replies` in order, repeating the last. A reply may be a function of the body."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pages = {"/v1/models": listing("vllm")}
        self.replies = []
        self.asked = []
        self.client_left = threading.Event()

    @property
    def posts(self):
        return [each for each in self.asked if each.body]

    def answer(self, *replies):
        self.replies = list(replies)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self._note(None)
        self._send(self.server.pages.get(self.path) or refusal(404, "Not found"))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self._note(body)
        replies = self.server.replies
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        self._send(reply(body) if callable(reply) else reply)

    def log_message(self, *_):
        pass

    def _note(self, body):
        self.server.asked.append(Asked(self.path, self.headers["Authorization"], body))

    def _send(self, reply):
        self.close_connection = True
        try:
            self.send_response(reply.status)
            for name, value in {**reply.headers, "Transfer-Encoding": "chunked"}.items():
                self.send_header(name, value)
            self.end_headers()
            for part in [*reply.parts, b""]:
                if part is HOLD and select.select([self.connection], [], [], 60)[0]:
                    self.server.client_left.set()
                if part is HOLD or part is CUT:
                    return
                data = part if isinstance(part, bytes) else part.encode()
                self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        except ConnectionError:
            self.server.client_left.set()


@contextmanager
def serving(tls=None):
    with MockServer() as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


class MemoryKeyring(KeyringBackend):
    priority = 0

    def __init__(self):
        self.kept = {}

    def get_password(self, service, username):
        return self.kept.get((service, username))

    def set_password(self, service, username, password):
        self.kept[service, username] = password

    def delete_password(self, service, username):
        del self.kept[service, username]


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("maskscope.remote.rate_limiter.FIRST_WAIT", 0.01)
    with serving() as mock:
        yield mock


@pytest.fixture(autouse=True)
def vault(monkeypatch):
    """Keeps this process, and any command that it starts, away from the user's own keys."""
    monkeypatch.delenv("MASKSCOPE_API_KEY", raising=False)
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    memory = MemoryKeyring()
    keyring.set_keyring(memory)
    return memory.kept
