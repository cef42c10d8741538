"""A real `llama-server` on loopback, serving the tiny random GGUF."""

import re
import shutil
import subprocess
import time
from contextlib import contextmanager

import httpx
import pytest

MODEL_NAME = "tiny-llama"
SLOTS = 2
START_SECONDS = 120
LISTENING = re.compile(r"listening on (http://127\.0\.0\.1:[1-9]\d*)")


@pytest.fixture(scope="session")
def llama_server(tiny_gguf, tmp_path_factory):
    """The server's address, without `/v1`. The model is random, with a context of 512 tokens.

    Give every value in a constraint a maximum length.
    """
    program = shutil.which("llama-server")
    if program is None:
        pytest.skip("`llama-server` is not on PATH. It is in conda-forge's `llama.cpp`.")
    with serving(program, tiny_gguf, tmp_path_factory.mktemp("llama") / "server.log") as url:
        yield url


@contextmanager
def serving(program, model, log):
    command = [program, "--model", str(model), "--alias", MODEL_NAME, "--threads", "1"]
    command += ["--host", "127.0.0.1", "--port", "0", "--offline"]
    command += ["--parallel", str(SLOTS), "--ctx-size", str(512 * SLOTS)]
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        yield _wait_until_ready(process, log)
    finally:
        process.kill()
        process.wait()


def _wait_until_ready(process, log):
    """The server picks its own port, and names it in its log."""
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        found = LISTENING.search(log.read_text(encoding="utf-8", errors="replace"))
        if found and httpx.get(f"{found[1]}/health", trust_env=False).is_success:
            return found[1]
        time.sleep(0.05)
    raise RuntimeError(f"llama-server did not start:\n{log.read_text('utf-8', 'replace')[-2000:]}")
