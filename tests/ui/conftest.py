"""Qt and asyncio together.

The asyncio loop counts as running throughout, and moves whenever Qt's does. So tests are plain
functions: act, then `until(...)` or `complete(coroutine)`.
"""

import asyncio

import pytest
import qasync

from maskscope.runs.runner import Runner
from maskscope_ui.theme import theme_switch

# Qt's warnings fail a test, except the offscreen platform's about itself.
_PLATFORM_LIMITS = "This plugin does not support"


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.qt_log_ignore(_PLATFORM_LIMITS, extend=True))


@pytest.fixture(scope="session")
def qt_loop(qapp):
    qapp.setQuitOnLastWindowClosed(False)
    loop = qasync.QEventLoop(qapp, already_running=True)
    asyncio._set_running_loop(None)
    return loop


@pytest.fixture(scope="module", autouse=True)
def running_loop(qt_loop):
    """Only for a module at a time, since tests elsewhere run loops of their own."""
    asyncio._set_running_loop(qt_loop)
    yield qt_loop
    asyncio._set_running_loop(None)


@pytest.fixture(autouse=True)
def _light_theme_and_no_stray_errors(running_loop):
    theme_switch().choose("light")
    stray = []
    running_loop.set_exception_handler(lambda _, context: stray.append(context))
    yield
    assert not stray


@pytest.fixture
def until(qtbot):
    """Run the loops until `condition()` is true, and return its value."""

    def wait(condition, seconds=120):
        qtbot.waitUntil(lambda: bool(condition()), timeout=int(seconds * 1000))
        return condition()

    return wait


@pytest.fixture
def complete(until):
    """Run the loops until a coroutine is done, and return its result."""

    def wait(coroutine, seconds=120):
        task = asyncio.ensure_future(coroutine)
        until(task.done, seconds)
        return task.result()

    return wait


@pytest.fixture(scope="session")
def runner(qt_loop, tmp_path_factory):
    """One pair of workers for all tests, since starting them takes seconds."""
    shared = Runner(tmp_path_factory.mktemp("runner"))
    yield shared
    shared.close()
