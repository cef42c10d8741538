"""The real application as a process of its own, which takes a user's actions from its input."""

import contextlib
import subprocess
import sys
import threading

import psutil


@contextlib.contextmanager
def application(*arguments):
    """Yields the process. Send it actions with `tell`."""
    command = [sys.executable, "-P", __file__, *map(str, arguments)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with psutil.Popen(command, encoding="utf-8", **pipes) as process:
        try:
            assert process.stdout.readline() == "shown\n", process.stderr.read()
            yield process
        finally:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()


def tell(process, action):
    """Performs one of `_ACTIONS` in the window, and returns its result as text."""
    print(action, file=process.stdin, flush=True)
    return process.stdout.readline().strip()


_ACTIONS = {
    "run": lambda window: window.toolbar.run_button.click(),
    "steps": lambda window: len(window.controller.view.steps),
    "banner": lambda window: window.banner.message,
    "offered": lambda window: window.welcome.offer is not None,
    "close": lambda window: window.close(),
}


def _run_application():
    from PySide6.QtCore import QTimer

    from maskscope.cli.main import main
    from maskscope_ui.shell.window import MainWindow

    def listen(window):
        # A buffered read would still hold its lock when Python exits.
        for line in sys.stdin.buffer.raw:
            act = _ACTIONS[line.decode().strip()]
            QTimer.singleShot(0, window, lambda act=act: print(act(window), flush=True))

    def warm_up_then_listen(window, **options):
        warm_up(window, **options)
        threading.Thread(target=listen, args=(window,), daemon=True).start()
        print("shown", flush=True)

    warm_up, MainWindow.warm_up = MainWindow.warm_up, warm_up_then_listen
    main()


if __name__ == "__main__":
    _run_application()
