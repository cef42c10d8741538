"""The list of suggestions that opens under the caret."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter, QTreeView

from maskscope.domain.source import Suggestion
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import PADDING, current_theme
from maskscope_ui.widgets.text_edit import TextEdit

_ACCEPTING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


class SuggestionList(QCompleter):
    def __init__(self, editor: TextEdit) -> None:
        super().__init__(editor)
        self._editor = editor
        self.suggestions: Sequence[Suggestion] = ()
        self._rows = QStandardItemModel(self)
        self.view = QTreeView(rootIsDecorated=False, headerHidden=True)
        self.view.setObjectName("suggestions")
        self.view.setAccessibleName(self.tr("Suggestions"))
        self.setModel(self._rows)
        self.setPopup(self.view)
        self.setWidget(editor)
        self.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.view.setSelectionBehavior(QTreeView.SelectionBehavior.SelectRows)
        self.view.clicked.connect(self._insert)

    def offer(self, suggestions: Sequence[Suggestion]) -> None:
        """Opens the list, or closes it if there is nothing to offer."""
        self.suggestions, theme = suggestions, current_theme()
        if not suggestions:
            self.view.hide()
            return
        self._rows.setRowCount(0)
        for each in suggestions:
            word = QStandardItem(each.word)
            summary = QStandardItem(localised(each.summary).replace("`", ""))
            word.setFont(theme.mono())
            summary.setForeground(theme.colors.muted)
            self._rows.appendRow([word, summary])
        self.view.setColumnWidth(0, self.view.sizeHintForColumn(0) + PADDING)
        place = self._editor.cursorRect(self._editor.cursor_at(suggestions[0].edit.start))
        place.translate(self._editor.viewport().pos())
        place.setWidth(self.view.columnWidth(0) + self.view.sizeHintForColumn(1) + 2 * PADDING)
        self.complete(place)
        self.view.setCurrentIndex(self.completionModel().index(0, 0))

    def takes(self, event: QKeyEvent) -> bool:
        """Handles a key that accepts or dismisses the open list."""
        if not self.view.isVisible():
            return False
        if event.key() in _ACCEPTING:
            self._insert(self.view.currentIndex())
        elif event.key() == Qt.Key.Key_Escape:
            self.view.hide()
        return not self.view.isVisible()

    def _insert(self, index: QModelIndex) -> None:
        self.view.hide()
        edit = self.suggestions[max(index.row(), 0)].edit
        self._editor.apply_edits([edit])
        self._editor.setTextCursor(self._editor.cursor_at(edit.start + len(edit.text)))
