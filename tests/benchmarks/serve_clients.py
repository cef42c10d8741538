"""Requests a second from `maskscope serve`, with one client and with eight at once.

    python -m tests.benchmarks.serve_clients MODEL_FOLDER

Each request has another of the bundled listings. One kind extracts it under its JSON Schema, and
the other answers it in 48 tokens of free text. The two client counts take turns, so that a change
in the machine's speed affects both.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

from maskscope.documents.locations import bundled
from tests.support.command import command_line

FOLDER = bundled("assets") / "bench"
INSTRUCTION = "Extract the listing as JSON. Use null for what it does not say."
ROUNDS = ((1, 4), (8, 24), (1, 4))  # clients, requests


def measure(url, as_json):
    schema = json.loads((FOLDER / "listing.schema.json").read_text(encoding="utf-8"))
    with (FOLDER / "listings.csv").open(encoding="utf-8", newline="") as file:
        texts = [row["text"] for row in csv.DictReader(file)]
    response_format = {"type": "json_schema", "json_schema": {"name": "listing", "schema": schema}}

    def ask(text):
        messages = [{"role": "system", "content": INSTRUCTION}, {"role": "user", "content": text}]
        body = {"messages": messages, "response_format": response_format, "max_tokens": 256}
        if not as_json:
            messages[0]["content"] = "Write a long, friendly reply to this seller."
            body = {"messages": messages, "max_tokens": 48}
        http.post(f"{url}/chat/completions", json=body).raise_for_status()

    seconds, requests = Counter(), Counter()
    with httpx.Client(timeout=600, trust_env=False) as http:
        ask(texts.pop())  # loads the model
        for clients, count in ROUNDS:
            began = time.perf_counter()
            with ThreadPoolExecutor(clients) as threads:
                list(threads.map(ask, [texts.pop() for _ in range(count)]))
            seconds[clients] += time.perf_counter() - began
            requests[clients] += count
    one, eight = (requests[clients] / seconds[clients] for clients in (1, 8))
    print("JSON:" if as_json else "Free text:", end=" ")
    print(f"1 client: {one:.2f} requests/s. 8 clients: {eight:.2f} requests/s, {eight / one:.2f}×")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        command = command_line("serve", "--model", sys.argv[1], "--port", 0, *sys.argv[2:])
        with subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            env=os.environ | {"MASKSCOPE_HOME": home},
        ) as server:
            try:
                url = server.stdout.readline().strip()
                for as_json in (True, False):
                    measure(url, as_json)
            finally:
                server.kill()
