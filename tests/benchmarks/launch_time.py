"""Seconds from the launcher's start until the window has drawn itself and taken a keystroke.

    python -m tests.benchmarks.launch_time

It needs an X display (Xvfb with `-noreset` will do) and xdotool.
The keystroke counts once the title shows an unsaved edit.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LAUNCHER = Path(__file__).parents[2] / "packaging" / "launch.py"


def xdotool(*arguments):
    done = subprocess.run(["xdotool", *arguments], capture_output=True, encoding="utf-8")
    return done.stdout.strip()


def launch_once():
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        command = [sys.executable, LAUNCHER, "berlin"]
        with subprocess.Popen(command, env=os.environ | {"MASKSCOPE_HOME": home}) as process:
            while not (window := xdotool("search", "--onlyvisible", "--name", "Maskscope$")):
                assert process.poll() is None, "the window did not open"
                time.sleep(0.02)
            xdotool("windowfocus", "--sync", window, "key", "space")
            while "*" not in xdotool("getwindowname", window):
                time.sleep(0.01)
            seconds = time.perf_counter() - began
            process.kill()
    return seconds


if __name__ == "__main__":
    launch_once()  # writes the bytecode
    times = [launch_once() for _ in range(7)]
    print(f"median {statistics.median(times):.2f} s, worst {max(times):.2f} s")
