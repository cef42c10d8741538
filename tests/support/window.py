"""Simulates a user's actions in the main window."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

CONTROL = Qt.KeyboardModifier.ControlModifier


def paste_over(edit, text):
    QApplication.clipboard().setText(text)
    edit.setFocus()
    QTest.keyClick(edit, Qt.Key.Key_A, CONTROL)
    QTest.keyClick(edit, Qt.Key.Key_V, CONTROL)


def drop(widget, path):
    """Qt passes a drag that a widget refuses up to its parents."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    held = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0))
    for event in (QDragEnterEvent(QPointF(9, 9), *held), QDropEvent(QPointF(9, 9), *held)):
        QApplication.sendEvent(widget, event)


def pick(menu, text):
    """Open a menu, or go through a window's, and choose the entry that starts with `text`."""
    if hasattr(menu, "aboutToShow"):
        menu.aboutToShow.emit()
    next(a for a in menu.findChildren(QAction) if a.iconText().startswith(text)).trigger()


def open_dialogs(window, kind=(QMessageBox, QFileDialog)):
    shown = QApplication.topLevelWidgets()
    return [w for w in shown if isinstance(w, kind) and w.isVisible() and w is not window]


def answer(window, text):
    (box,) = open_dialogs(window, QMessageBox)
    press(box.buttons(), text)


def press(buttons, text):
    next(each for each in buttons if each.text().startswith(text)).click()


def choose_file(window, path):
    (dialog,) = open_dialogs(window, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def edit(window, prompt="Edited"):
    window.prompts.prompt.replace_text(prompt)


def drafts(home):
    return list(home.glob("drafts/*.draft.json"))
