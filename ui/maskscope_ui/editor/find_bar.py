"""The editor's search bar."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor, QTextDocument
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit

from maskscope_ui.theme import GAP
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.keys import LocalKey
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.layouts import row


class FindBar(QFrame):
    """Ignores case and wraps around. Return finds the next match, Shift+Return the previous."""

    def __init__(self, edit: QPlainTextEdit) -> None:
        super().__init__()
        self._edit = edit
        self.setObjectName("row")
        self.query = QLineEdit(placeholderText=self.tr("Find"))
        self.query.setAccessibleName(self.tr("Find in the constraint"))
        self.count = plain_label(role="small")
        line = row(self.query, self.count, margin=GAP, spacing=GAP // 2)
        for sign, name, action in (
            ("↑", self.tr("Previous match"), self.find_previous),
            ("↓", self.tr("Next match"), self.find_next),
            ("✕", self.tr("Close the search"), self._dismiss),
        ):
            control = button(sign, action, "flat")
            control.setAccessibleName(name)
            control.setToolTip(name)
            line.addWidget(control)
        self.setLayout(line)
        LocalKey(self, QKeySequence.StandardKey.Cancel, self._dismiss)
        self.query.textChanged.connect(self._find_from_here)
        self.hide()

    def begin(self) -> None:
        selected = self._edit.textCursor().selectedText()
        if selected and selected.isprintable():
            self.query.setText(selected)
        self.show()
        self.query.selectAll()
        self.query.setFocus()

    def find_next(self) -> None:
        self._find(self._edit.textCursor().selectionEnd())

    def find_previous(self) -> None:
        self._find(self._edit.textCursor().selectionStart(), backward=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.find_previous()
        else:
            self.find_next()

    def _find_from_here(self) -> None:
        self._find(self._edit.textCursor().selectionStart())

    def _find(self, position: int, backward: bool = False) -> None:
        document, query = self._edit.document(), self.query.text()
        flags = QTextDocument.FindFlag.FindBackward if backward else QTextDocument.FindFlag(0)
        match = document.find(query, position, flags)
        if match.isNull():
            match = document.find(query, document.characterCount() - 1 if backward else 0, flags)
        if match.isNull():
            self.count.setText(self.tr("No match") if query else "")
            return
        self._edit.setTextCursor(match)
        before = QTextCursor(document)
        before.setPosition(match.selectionEnd(), QTextCursor.MoveMode.KeepAnchor)
        place, total = (
            text.replace("\u00a0", " ").lower().count(query.lower())
            for text in (before.selectedText(), document.toRawText())
        )
        self.count.setText(self.tr("{} of {}").format(place, total))

    def _dismiss(self) -> None:
        self.hide()
        self._edit.setFocus()
