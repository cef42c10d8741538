"""Runs a real server on its own event loop, so that tests can call it as a client."""

import asyncio
import threading
import time

import httpx
import openai

from maskscope.domain.request import ModelChoice
from maskscope.serve.server import HttpServer
from maskscope.session.session import RunOptions, Session

HELLO = [{"role": "user", "content": "Hello."}]


def eventually(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return value


class Serving:
    """Hosts a server, and records its callbacks."""

    def __init__(self, model, home):
        self.session = Session(home)
        self.use(model)
        self.history, self.runner = self.session.history.store, self.session.runner
        self.waiting, self.answered, self.warnings = 0, [], []
        self.session.history.on_failure = lambda error: self.warnings.append(error.message)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.server = self.start_another()
        self.url = self.server.url
        self.client = openai.OpenAI(base_url=self.url, api_key="none", max_retries=0)
        self.http = httpx.Client(base_url=self.url, timeout=300, trust_env=False)

    def use(self, model):
        self.session.options = RunOptions(model=ModelChoice(name=str(model), device="CPU"))

    def on_waiting(self, count):
        self.waiting = count

    def on_answered(self, recording):
        self.answered.append(recording)

    def start_another(self):
        return self.call(HttpServer, self.session, self, 0)

    def call(self, function, *arguments):
        """Calls `function` on the server's loop, and awaits the result if it is a coroutine."""

        async def work():
            result = function(*arguments)
            return await result if asyncio.iscoroutine(result) else result

        return asyncio.run_coroutine_threadsafe(work(), self._loop).result()

    def post(self, messages=HELLO, **fields):
        return self.http.post("/chat/completions", json={"messages": messages, **fields})

    def create(self, messages=HELLO, **fields):
        return self.client.chat.completions.create(model="any", messages=messages, **fields)

    def last_trace(self):
        newest = max(self.history.entries(), key=lambda entry: entry.created)
        return self.history.load(newest.id)

    def close(self):
        self.client.close()
        self.http.close()
        self.call(self.server.close)
        self.call(self.runner.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
