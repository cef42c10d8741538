"""Dialogs that answer through a callback, because `exec()` would block the asyncio loop."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from maskscope_ui.language.translation import localised
from maskscope_ui.theme import current_theme
from maskscope_ui.widgets.banner import BannerAction
from maskscope_ui.widgets.buttons import literal
from maskscope_ui.widgets.focus import focus_next_stop
from maskscope_ui.widgets.labels import restyle
from maskscope_ui.widgets.layouts import resize_within_screen

OnPath = Callable[[Path], object]


class Dialog(QDialog):
    """A dialog whose Tab order is its reading order."""

    def resize_in_ems(self, width: float, height: float) -> None:
        """Resizes it in multiples of the font size, within the limits of the screen."""
        theme = current_theme()
        resize_within_screen(self, QSize(theme.scaled(width), theme.scaled(height)))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus_next_stop(self, forward)


def ask_open_path(parent: QWidget, title: str, filters: str, on_path: OnPath) -> QFileDialog:
    dialog = QFileDialog(parent, title, "", filters)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _open(dialog, on_path)


def ask_folder(parent: QWidget, title: str, on_path: OnPath) -> QFileDialog:
    dialog = QFileDialog(parent, title)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return _open(dialog, on_path)


def ask_save_path(
    parent: QWidget, title: str, filters: str, suggested: str, on_path: OnPath
) -> QFileDialog:
    """`suggested` is a name or a path. Its suffixes are added to a name typed without one."""
    dialog = QFileDialog(parent, title, "", filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("".join(Path(suggested).suffixes[-2:]))
    dialog.selectFile(suggested)
    return _open(dialog, on_path)


def _open(dialog: QFileDialog, on_path: OnPath) -> QFileDialog:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: on_path(Path(name)))
    dialog.open()
    return dialog


def ask(
    parent: QWidget, question: str, detail: str, answers: Iterable[BannerAction]
) -> QMessageBox:
    """Each answer is a button's text and its action. The first is the default. Cancel is added."""
    box = QMessageBox(parent)
    box.setWindowTitle("Maskscope")
    box.setText(localised(question))
    box.setInformativeText(localised(detail))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    actions = {
        box.addButton(literal(text), QMessageBox.ButtonRole.AcceptRole): action
        for text, action in answers
    }
    box.setDefaultButton(next(iter(actions)))
    restyle(box.defaultButton(), "role", "primary")
    box.addButton(QMessageBox.StandardButton.Cancel)

    def act() -> None:
        for answer, action in actions.items():
            if answer is box.clickedButton():
                action()

    box.finished.connect(act)
    box.open()
    return box
