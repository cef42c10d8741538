from contextlib import contextmanager

from PySide6.QtCore import QEvent

from maskscope_ui.language.translation import ChineseTranslator


@contextmanager
def in_chinese(app):
    installed = ChineseTranslator(app)
    try:
        yield
    finally:
        installed.deleteLater()
        app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
