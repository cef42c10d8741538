"""Starts the Qt application and shuts it down."""

import asyncio
import ctypes
import os
import signal
import sys
from pathlib import Path

import qasync
from PySide6.QtCore import (
    QLibraryInfo,
    QMessageLogContext,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from maskscope import __version__
from maskscope.documents.locations import bundled, home
from maskscope.documents.preferences import PREFERENCES, Language
from maskscope.domain.errors import DocumentError
from maskscope.session.session import Session
from maskscope_ui.language.translation import ChineseTranslator, selects_chinese
from maskscope_ui.shell.window import MainWindow

# Long enough for the first frame to be drawn before the workers compete for the processor.
_FIRST_FRAME_SECONDS = 0.05


def launch(file: Path | None) -> None:
    """Shows the window, and returns when it has closed."""
    app = _application()
    if selects_chinese(_chosen_language()):
        ChineseTranslator(app)
    # Python's Ctrl+C handler would only run at the next Qt slot. Autosave keeps any edits.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with asyncio.Runner(loop_factory=lambda: qasync.QEventLoop(app)) as loop:
        loop.run(_show(file))


async def _show(file: Path | None) -> None:
    session = Session(home())
    try:
        window = MainWindow(session)
        closed = asyncio.Event()
        window.closed.connect(closed.set)
        sys.excepthook = lambda _type, fault, _traceback: window.notices.report_exception(fault)
        window.begin(file)
        window.show()
        await asyncio.sleep(_FIRST_FRAME_SECONDS)
        window.warm_up(may_ask_hub=file is None)
        await closed.wait()
    finally:
        session.close()


def _application() -> QApplication:
    qInstallMessageHandler(_explain_fatal)
    app = QApplication(["maskscope"])
    qInstallMessageHandler(None)
    app.setApplicationName("Maskscope")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("maskscope")
    app.setWindowIcon(QIcon(str(bundled("assets") / "icon.svg")))
    app.setQuitOnLastWindowClosed(False)  # the loop has to outlive the window, to clean up
    return app


def _chosen_language() -> Language:
    """Reads the language before any widget exists. The window reports a read error later."""
    try:
        return PREFERENCES.load(home() / "preferences.json").language
    except DocumentError:
        return "system"


def _explain_fatal(level: QtMsgType, _context: QMessageLogContext, _message: str) -> None:
    """Prints the cause when Qt cannot open the display, just before Qt aborts."""
    if level != QtMsgType.QtFatalMsg:
        return
    if missing := _missing_library():
        cause = f"Qt lacks a system library ({missing}). `python packaging/launch.py` installs it."
    else:
        cause = "Qt cannot open the display."
    print(f"Error: {cause} `maskscope run` works without a window.", file=sys.stderr, flush=True)
    os._exit(3 if missing else 2)


def _missing_library() -> str:
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    for plugin in plugins.glob("platforms/libqxcb.so"):
        try:
            ctypes.CDLL(str(plugin))
        except OSError as error:
            return str(error).partition(":")[0]
    return ""
