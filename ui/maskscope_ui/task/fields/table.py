"""The field table, and what each click and key does in it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QLineEdit,
    QMenu,
    QTableView,
    QWidget,
)

from maskscope.authoring import field_edits
from maskscope.authoring.field_names import fields_named, parse_choices
from maskscope.authoring.fields import FieldType, SchemaField, SchemaFields, SchemaPath
from maskscope_ui.task.fields.delegate import FieldDelegate
from maskscope_ui.task.fields.lines import (
    FieldColumn,
    FieldLine,
    FieldLinesModel,
    LineKind,
    type_title,
)
from maskscope_ui.task.fields.writer import FieldWriter
from maskscope_ui.theme import current_theme, on_theme_change

Hint = QAbstractItemDelegate.EndEditHint
Key = Qt.Key

# In font sizes
_WIDTHS = {
    FieldColumn.TYPE: 9.4,
    FieldColumn.MISSING: 4.7,
    FieldColumn.QUOTE: 3.9,
    FieldColumn.MORE: 1.8,
}
_NARROW_TABLE = 29
_NARROW_WIDTHS = _WIDTHS | {FieldColumn.TYPE: 6.0, FieldColumn.MISSING: 4.2, FieldColumn.QUOTE: 3.5}
_HEIGHTS = {
    LineKind.FIELD: 1.9,
    LineKind.CHOICES: 1.5,
    LineKind.DESCRIPTION: 1.6,
    LineKind.ADD: 2.2,
}


class FieldTable(QTableView):
    """`not_names` carries text that was entered as names, but is something else."""

    text_requested = Signal(object)  # the SchemaPath to show in the text
    not_names = Signal(str)

    def __init__(self, writer: FieldWriter) -> None:
        super().__init__()
        self._writer = writer
        self._added_to: SchemaPath | None = None
        self.lines = FieldLinesModel(self)
        self.menu = QMenu(self)
        self.setAccessibleName(self.tr("Fields of the schema"))
        self.setAccessibleDescription(
            self.tr("Enter edits a cell. Insert adds a field, and Delete removes one.")
        )
        self.setModel(self.lines)
        self.setItemDelegate(FieldDelegate(self.lines))
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setMinimumSize(1, 1)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(self.EditTrigger.AnyKeyPressed)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setSectionsClickable(False)
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(FieldColumn.NAME, QHeaderView.ResizeMode.Stretch)
        self.lines.typed.connect(self._take_text)
        self.clicked.connect(self.activate)
        on_theme_change(self._fit)

    @property
    def cell_editor(self) -> QLineEdit | None:
        return next((box for box in self.findChildren(QLineEdit) if box.isVisible()), None)

    def show_fields(self, found: SchemaFields | None) -> None:
        row, column = self.currentIndex().row(), self.currentIndex().column()
        self.lines.show_fields(found)
        self._fit()
        if found and self.currentIndex().row() != row:  # its line was one of those removed
            self._go_to(min(row, len(self.lines.lines) - 1), column)

    def begin_adding(self, owner: SchemaPath | None = None) -> None:
        """Opens the line that adds fields to the object at `owner`, or to the outermost one."""
        if self.lines.lines:
            self._go_to_line(LineKind.ADD, lambda line: line.owner == owner, default=-1)
            self.setFocus()
            self.edit(self.currentIndex())

    def finish_editing(self) -> None:
        if box := self.cell_editor:
            self.commitData(box)
            self.closeEditor(box, Hint.NoHint)

    def paste(self) -> None:
        owner = self._current_line().owner if self.lines.lines else None
        if owner is not None and self._add(owner, QApplication.clipboard().text()):
            self._go_to_line(LineKind.ADD, lambda line: line.owner == owner, default=-1)

    def activate(self, index: QModelIndex) -> None:
        """Edits a text, flips a check box or opens a menu, whichever the cell has."""
        line, column = self.lines.lines[index.row()], self.lines.column_of(index)
        field, is_ticked = line.field, self.lines.tick(line, column)
        if field is None or column is FieldColumn.NAME:
            if not self.cell_editor:
                self.edit(index)
        elif column is FieldColumn.MISSING:
            self._change(field_edits.set_may_be_missing, field, not is_ticked)
        elif column is FieldColumn.QUOTE and is_ticked is not None:
            self._change(field_edits.set_quoted, field, not is_ticked)
        elif column is FieldColumn.TYPE and field.can_change_type:
            self._open_types(field, self._below(index))
        elif column is not FieldColumn.QUOTE:
            self._open_actions(field, self._below(index))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.lines.lines or self.cell_editor:  # a key that the cell's editor passed on
            event.ignore()
            return
        line, key = self._current_line(), event.key()
        field = None if line.kind is LineKind.ADD else line.field
        with_alt = event.modifiers() & Qt.KeyboardModifier.AltModifier
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space, Key.Key_F2):
            self.activate(self.currentIndex())
        elif key == Key.Key_Insert:
            self.begin_adding(line.owner)
        elif key == Key.Key_Delete and field and line.kind is LineKind.FIELD:
            self._change(field_edits.remove, field)
        elif key == Key.Key_Delete and field:
            self._take_text(line, "")
        elif key in (Key.Key_Up, Key.Key_Down) and with_alt and field:
            self._move(field, -1 if key == Key.Key_Up else 1)
        else:
            super().keyPressEvent(event)

    def moveCursor(
        self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Outside the first column, Up and Down go from field to field."""
        here = self.currentIndex()
        step = {self.CursorAction.MoveUp: -1, self.CursorAction.MoveDown: 1}.get(action)
        if step is None or here.column() <= FieldColumn.NAME:
            return super().moveCursor(action, modifiers)
        lines = self.lines.lines
        rows = range(here.row() + step, len(lines) if step > 0 else -1, step)
        found = next((row for row in rows if lines[row].kind is LineKind.FIELD), None)
        if found is None:
            return self.lines.index(len(lines) - 1, 0) if step > 0 else here
        return here.siblingAtRow(found)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() is QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if by_key else self.indexAt(event.pos())
        if index.isValid() and (line := self.lines.lines[index.row()]).field:
            self._open_actions(line.field, self._below(index) if by_key else event.globalPos())

    def closeEditor(self, editor: QWidget, hint: Hint) -> None:
        """After Enter has added a field, the next name can be typed at once."""
        owner, self._added_to = self._added_to, None
        super().closeEditor(editor, Hint.NoHint)
        if hint is Hint.SubmitModelCache and owner is not None:
            self.begin_adding(owner)
        elif hint is Hint.EditNextItem and self._current_line().kind is LineKind.FIELD:
            self._go_to(self.currentIndex().row(), FieldColumn.TYPE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_columns()
        super().resizeEvent(event)

    def _fit_columns(self) -> None:
        """In a narrow panel, the types give up room to the names."""
        theme = current_theme()
        is_narrow = self.width() < theme.scaled(_NARROW_TABLE)
        for column, width in (_NARROW_WIDTHS if is_narrow else _WIDTHS).items():
            self.setColumnWidth(column, theme.scaled(width))

    def _fit(self) -> None:
        theme = current_theme()
        self._fit_columns()
        self.clearSpans()
        for row, line in enumerate(self.lines.lines):
            self.setRowHeight(row, theme.scaled(_HEIGHTS[line.kind]))
            if line.kind is not LineKind.FIELD:
                self.setSpan(row, 0, 1, len(FieldColumn))

    def _current_line(self) -> FieldLine:
        if not self.currentIndex().isValid():
            self._go_to(0)
        return self.lines.lines[self.currentIndex().row()]

    def _go_to(self, row: int, column: int = 0) -> None:
        row = max(row, 0)
        is_field = self.lines.lines[row].kind is LineKind.FIELD
        self.setCurrentIndex(self.lines.index(row, max(column, 0) * is_field))
        self.updateGeometries()  # so that it can scroll to a line that has just been added
        self.scrollTo(self.currentIndex())

    def _go_to_line(
        self, kind: LineKind, fits: Callable[[FieldLine], object], default: int = 0
    ) -> None:
        lines = self.lines.lines
        rows = (row for row, line in enumerate(lines) if line.kind is kind and fits(line))
        self._go_to(next(rows, default % len(lines)), self.currentIndex().column())

    def _go_to_field(self, field: SchemaField, kind: LineKind) -> None:
        self._go_to_line(kind, lambda line: line.field and line.field.path == field.path)

    def _below(self, index: QModelIndex) -> QPoint:
        return self.viewport().mapToGlobal(self.visualRect(index).bottomLeft())

    def _change(self, change: Callable[..., None], field: SchemaField, *values: object) -> bool:
        return self._writer.apply(lambda root: change(root, field, *values))

    def _take_text(self, line: FieldLine, text: str) -> None:
        if line.field is None or line.kind is LineKind.ADD:
            self._added_to = line.owner if self._add(line.owner, text) else None
        elif line.kind is LineKind.CHOICES:
            choices = parse_choices(text, line.field.spec.choices)
            self._change(field_edits.set_choices, line.field, choices)
        elif line.kind is LineKind.DESCRIPTION:
            self._change(field_edits.describe, line.field, text.strip())
        elif text.strip() != line.field.spec.name:
            self._change(field_edits.rename, line.field, text.strip())

    def _add(self, owner: SchemaPath, text: str) -> bool:
        if specs := fields_named(text):
            self._writer.add(specs, owner)
        elif text.strip():
            self.not_names.emit(text)
        return bool(specs)

    def _move(self, field: SchemaField, step: int) -> None:
        if self._change(field_edits.move, field, step):
            self._go_to_field(field, LineKind.FIELD)

    def _set_type(self, field: SchemaField, kind: FieldType, is_list: bool) -> None:
        if not self._change(field_edits.set_type, field, kind, is_list) or kind is field.spec.type:
            return
        if kind in (FieldType.CHOICE, FieldType.GROUP):  # neither is of any use while empty
            self._go_to_field(field, LineKind.CHOICES if kind is FieldType.CHOICE else LineKind.ADD)
            self.edit(self.currentIndex())

    def _open_types(self, field: SchemaField, place: QPoint) -> None:
        spec = field.spec
        self.menu.clear()
        for kind in (kind for kind in FieldType if kind is not FieldType.OTHER):
            choose = partial(self._set_type, field, kind, spec.is_list)
            action = self.menu.addAction(type_title(kind), choose)
            action.setCheckable(True)
            action.setChecked(kind is spec.type)
            if kind is spec.type:
                self.menu.setActiveAction(action)
        self.menu.addSeparator()
        flip = partial(self._set_type, field, spec.type, not spec.is_list)
        action = self.menu.addAction(self.tr("A list of these"), flip)
        action.setCheckable(True)
        action.setChecked(spec.is_list)
        self.menu.popup(place)

    def _open_actions(self, field: SchemaField, place: QPoint) -> None:
        self.menu.clear()
        for text, act in (
            (self.tr("Move up\tAlt+Up"), partial(self._move, field, -1)),
            (self.tr("Move down\tAlt+Down"), partial(self._move, field, 1)),
            (self.tr("Remove\tDelete"), partial(self._change, field_edits.remove, field)),
            (self.tr("Show in the text"), partial(self.text_requested.emit, field.path)),
        ):
            self.menu.addAction(text, act)
        self.menu.popup(place)
