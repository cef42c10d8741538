"""The review's commands, which act on the table's current cell."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from maskscope.authoring.fields import FieldSpec, FieldType
from maskscope.batches.review.index import ReviewState
from maskscope.batches.review.reviewed_row import ReviewedCell, ReviewedRow
from maskscope.batches.review.validation import task_of
from maskscope.batches.rows import one_line
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.request import Task
from maskscope.domain.shortening import shortened
from maskscope.workers.client import Worker
from maskscope_ui.batch.review.decisions import Decision, Decisions
from maskscope_ui.batch.review.output_dialog import OutputDialog
from maskscope_ui.batch.rows.cell_styles import value_text
from maskscope_ui.batch.rows.table import RowsTable
from maskscope_ui.widgets.buttons import literal

Key = Qt.Key

_LONGEST_CHOICE = 80


class ReviewController(QObject):
    """`current` is the row under the cursor, and `name` is its field, if the cell is one."""

    changed = Signal()
    tokens_requested = Signal()

    def __init__(self, table: RowsTable, grammar: Worker) -> None:
        super().__init__(table)
        self._table, self._browser = table, table.browser
        self.decisions = Decisions(table.browser, grammar)
        self.choice_menu = QMenu(table)
        self.current: ReviewedRow | None = None
        self.position = -1
        self.name = ""
        table.installEventFilter(self)
        table.moved.connect(self._read_current)
        table.typed.connect(self._enter)
        table.doubleClicked.connect(self.tokens_requested)
        self._browser.saved.connect(self._read_current)
        for signal in (self._browser.replaced, self._browser.reordered):
            signal.connect(self._go_to_top)
        self._browser.extended.connect(lambda: None if self.current else self._go_to_top())
        self.decisions.restored.connect(self._go_to_position)

    @property
    def cell(self) -> ReviewedCell | None:
        return self.current.cells.get(self.name) if self.current and self.name else None

    @property
    def task(self) -> Task | None:
        """The task that the current row ran."""
        index = self._browser.index
        return (
            task_of(index.results.spec, self.current.row)
            if self.current and index is not None
            else None
        )

    @property
    def field(self) -> FieldSpec | None:
        from maskscope.batches.review.values import field_at

        task, cell = self.task, self.cell
        return field_at(task.constraint, cell.pointer) if task and cell else None

    @property
    def choices(self) -> list[str]:
        """The values that the current cell may take, as JSON, if they can be listed."""
        field = self.field
        if field and field.type is FieldType.BOOLEAN:
            return ["true", "false"]
        return list(map(one_line, field.choices)) if field else []

    def accept(self) -> None:
        """Accepts the value, and goes on to the row's next unchecked one or to the next row."""
        if self.current and (cell := self.cell):
            self._decide(lambda row: row.accepting([cell.pointer]))
            if not self._go_to_field(lambda each: not each.state.is_checked, wrap=True):
                self._go_to_next_row()

    def accept_row(self) -> None:
        if self.current and self.current.cells:
            self._decide(lambda row: row.accepting(cell.pointer for cell in row.cells.values()))
            self._go_to_next_row()

    def correct(self, value: str) -> None:
        if cell := self.cell:
            if cell.value == "[]" and value != "null":
                value = f"[{value}]"
            self._decide(lambda row: row.correcting(cell.pointer, value))

    def edit(self) -> None:
        """Offers the cell's choices, or else opens it for typing."""
        table, cell = self._table, self.cell
        if cell and (choices := self.choices):
            self.choice_menu.clear()
            for value in choices:
                title = literal(shortened(value_text(value), _LONGEST_CHOICE))
                action = self.choice_menu.addAction(title, partial(self.correct, value))
                action.setCheckable(True)
                action.setChecked(value == cell.value)
            corner = table.visualRect(table.currentIndex()).bottomLeft()
            self.choice_menu.popup(table.viewport().mapToGlobal(corner))
        elif cell:
            is_empty = cell.value in ("null", '""', "[]")
            table.begin_editing("" if is_empty else value_text(cell.value))

    def change_list(self, add: bool) -> None:
        """Repeats the list item that has the current cell, or removes it."""
        if self.current and self.cell and (found := self.current.list_around(self.cell.pointer)):
            pointer, items, at = found
            items[at : at + 1] = [items[at]] * (2 if add else 0)
            self._decide(lambda row: row.correcting(pointer, f"[{', '.join(items)}]"))

    def edit_output(self) -> None:
        if self.current:
            save = partial(self._replace_output, self.position)
            OutputDialog(
                self.current.shown, self.decisions, self._browser, save, self._table
            ).open()

    def take_back(self) -> None:
        """Forgets everything that was checked in the row."""
        self._decide(lambda row: ("null", ()))

    def next_to_check(self) -> None:
        if not self._go_to_field(lambda cell: cell.state.is_doubtful, wrap=False):
            self._go_to_next_row(doubtful_only=not self._browser.query.least_sure_first)

    def go_to(self, name: str) -> None:
        self._table.go_to(self._table.currentIndex().row(), name)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        enter = self.accept if self.cell else self.tokens_requested.emit
        commands: dict[int, Callable[[], object]] = {}
        if held == Qt.KeyboardModifier.ShiftModifier:
            commands = dict.fromkeys((Key.Key_Return, Key.Key_Enter), self.accept_row)
        elif not held:
            commands = {
                Key.Key_Return: enter,
                Key.Key_Enter: enter,
                Key.Key_F2: self.edit,
                Key.Key_Delete: partial(self.correct, "null"),
                Key.Key_N: self.next_to_check,
                Key.Key_T: self.tokens_requested.emit,
            }
        is_typing = self._table.state() == RowsTable.State.EditingState
        if (command := commands.get(event.key())) and not is_typing:
            command()
        return command is not None

    def _decide(self, decision: Decision) -> None:
        self.decisions.decide(self.position, self.name, decision)
        self._table.setFocus()

    def _replace_output(self, position: int, value: str) -> None:
        self.decisions.decide(position, "", lambda row: row.correcting("", value))

    def _enter(self, position: int, name: str, text: str) -> None:
        from maskscope.batches.review.values import field_at, typed_value

        def decision(row: ReviewedRow) -> tuple[str, tuple[str, ...]]:
            cell = row.cells[name]
            field = field_at(task_of(spec, row.row).constraint, cell.pointer)
            return row.correcting(cell.pointer, typed_value(text, field, cell.value))

        if self._browser.index is not None:
            spec = self._browser.index.results.spec
            self.decisions.decide(position, name, decision)

    def _read_current(self) -> None:
        line, column = self._table.currentIndex().row(), self._table.column
        self.current, self.position = None, -1
        self.name = column.name if column and column.part == "field" else ""
        if line >= 0:
            with suppress(MaskscopeError):  # the table shows it
                self.position = self._table.rows.position(line)
                self.current = self._table.rows.reviewed(line)
        self.changed.emit()

    def _go_to_field(self, wanted: Callable[[ReviewedCell], bool], wrap: bool) -> bool:
        cells = self.current.cells if self.current else {}
        names = [each.name for each in self._table.rows.columns if each.part == "field"]
        at = names.index(self.name) if self.name in names else -1
        others = names[at + 1 :] + (names[: max(at, 0)] if wrap else [])
        if name := next((n for n in others if n in cells and wanted(cells[n])), None):
            self.go_to(name)
        return name is not None

    def _go_to_next_row(self, doubtful_only: bool = False) -> None:
        line, positions = self._table.currentIndex().row(), self._browser.chosen.positions
        wanted = (ReviewState.TO_CHECK, *[ReviewState.OPEN] * (not doubtful_only))
        states = self._browser.index.states if self._browser.index else []
        for other in chain(range(line + 1, self._table.rows.rowCount()), range(max(line, 0))):
            if positions[other] < len(states) and states[positions[other]] in wanted:
                self._enter_row(other)
                return

    def _enter_row(self, line: int) -> None:
        """Goes to the first value that needs a look."""
        self._table.go_to(line)
        if not self._go_to_field(lambda cell: cell.state.is_doubtful or bool(cell.expected), False):
            self._go_to_field(lambda cell: not cell.state.is_checked, wrap=False)

    def _go_to_top(self) -> None:
        if self._table.rows.rowCount():
            self._table.setAutoScroll(False)  # the first columns say which row it is
            self._enter_row(0)
            self._table.setAutoScroll(True)
            self._table.scrollToTop()
        else:
            self._read_current()

    def _go_to_position(self, position: int, name: str) -> None:
        with suppress(ValueError):  # a filter hides it
            self._table.go_to(self._browser.chosen.positions.index(position), name)
        self._read_current()
