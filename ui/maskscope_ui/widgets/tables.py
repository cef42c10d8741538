"""The plain tables of the Fields, History and Compare tabs."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from maskscope_ui.widgets.empty_page import EmptyPage
from maskscope_ui.widgets.labels import code_html
from maskscope_ui.widgets.layouts import column

Index = QModelIndex | QPersistentModelIndex

_LONGEST_CELL = 200


class Table(QTreeWidget):
    """The `wide` columns share the spare width, and have their whole text as a tooltip."""

    def __init__(self, name: str, headings: Sequence[str], wide: Sequence[int], empty: str) -> None:
        super().__init__()
        self._wide, self._empty = wide, EmptyPage(empty)
        self.viewport().setLayout(column(self._empty))
        self.setAccessibleName(name)
        self.setHeaderLabels(list(headings))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(1)
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setResizeContentsPrecision(50)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for index in wide:
            header.setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)

    def set_rows(self, rows: Iterable[Sequence[str]]) -> list[QTreeWidgetItem]:
        items = [self._item([text[:_LONGEST_CELL] for text in texts]) for texts in rows]
        self.clear()
        self.addTopLevelItems(items)
        self.setHeaderHidden(not items)
        self._empty.setVisible(not items)
        return items

    def selected_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())

    def _item(self, texts: list[str]) -> QTreeWidgetItem:
        item = QTreeWidgetItem([" ".join(text.split()) for text in texts])
        for index in self._wide:
            item.setToolTip(index, texts[index] and code_html(texts[index]))
        return item
