"""The list of a task's examples, where they are edited, added and removed."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QWidget

from maskscope.batches.examples import with_example_rows, with_examples_from
from maskscope.batches.inputs import InputSource
from maskscope.batches.review.examples import with_more_examples
from maskscope.domain.examples import Example
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import Task
from maskscope.domain.templates import template_of
from maskscope.session.session import Session
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.dialogs import Dialog, ask_open_path
from maskscope_ui.widgets.labels import MessageLabel, plain_label
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import clear, column, holder, row
from maskscope_ui.widgets.text_edit import TextEdit

_LONGEST_TITLE = 60
Outcome = tuple[Task, tuple[str, ...]]


class ExamplesDialog(Dialog):
    """`save` gets the task with its new examples, once they have been validated."""

    def __init__(
        self, session: Session, task: Task, save: Callable[[Outcome], object], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._session, self._task, self._save = session, task, save
        self._checking = LatestTask(self)
        self.examples = list(task.examples)
        self.inputs: dict[str, TextEdit] = {}
        self.setWindowTitle(self.tr("Examples"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.titles = QListWidget()
        self.titles.setAccessibleName(self.tr("Examples"))
        self.titles.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.expected = self._editor(self.tr("The right output"))
        self.expected.setProperty("mono", True)
        self.problem = Banner()
        self.remove = button(self.tr("Remove"), self._remove)
        self.save_button = button(self.tr("Save"), self._check, "primary")
        self._input_layout = column(spacing=GAP // 2)
        self._lay_out()
        self.titles.currentRowChanged.connect(self._show_example)
        self._list(0)

    def add_from(self, path: Path) -> None:
        reading = with_examples_from(self._session, self._task, InputSource(path=path))
        self._checking.start(reading, self._add_read, self.problem.show_error)

    def _lay_out(self) -> None:
        about = self.tr("The model learns from these. They are saved in the preset.")
        label = plain_label(self.tr("The right output"), "section")
        self._form = holder(column(self._input_layout, label, self.expected, spacing=GAP // 2))
        halves = row(self.titles, self._form, spacing=PADDING)
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        table = button(self.tr("Add from a table…"), self._choose_table)
        own = button(self.tr("Add"), self._add), table, self.remove
        buttons = row(*own, None, button(self.tr("Cancel"), self.reject), self.save_button)
        parts = MessageLabel(about, "muted"), halves, self.problem, buttons
        self.setLayout(column(*parts, margin=PADDING + 4, spacing=PADDING))
        self.resize_in_ems(60, 36)

    def _editor(self, name: str) -> TextEdit:
        editor = TextEdit(name)
        editor.setProperty("boxed", True)
        editor.setMinimumHeight(1)
        editor.textChanged.connect(self._store)
        return editor

    def _list(self, current: int) -> None:
        with QSignalBlocker(self.titles):
            self.titles.clear()
            self.titles.addItems([_title(*each) for each in enumerate(self.examples, 1)])
            self.titles.setCurrentRow(min(current, len(self.examples) - 1))
        self._show_example()

    def _show_example(self) -> None:
        at = self.titles.currentRow()
        example = self.examples[at] if at >= 0 else Example(expected="")
        self._form.setEnabled(at >= 0)
        self.remove.setEnabled(at >= 0)
        clear(self._input_layout)
        self.inputs = {name: self._editor(name) for name in example.inputs}
        for name, editor in self.inputs.items():
            self._input_layout.addWidget(plain_label(name, "section"))
            self._input_layout.addWidget(editor)
            with QSignalBlocker(editor):
                editor.set_text(example.inputs[name])
        with QSignalBlocker(self.expected):
            self.expected.set_text(example.expected)

    def _store(self) -> None:
        if (at := self.titles.currentRow()) >= 0:
            inputs = {name: editor.text() for name, editor in self.inputs.items()}
            self.examples[at] = Example(inputs=inputs, expected=self.expected.text())
            self.titles.item(at).setText(_title(at + 1, self.examples[at]))

    def _add(self) -> None:
        """The new example starts with the current one's output, which shows the form."""
        inputs = dict.fromkeys(template_of(self._task).names, "")
        self.examples.append(Example(inputs=inputs, expected=self.expected.text()))
        self._list(len(self.examples))
        next(iter(self.inputs.values()), self.expected).setFocus()

    def _remove(self) -> None:
        del self.examples[self.titles.currentRow()]
        self._list(self.titles.currentRow())

    def _choose_table(self) -> None:
        ask_open_path(self, self.tr("Table with expected values"), "", self.add_from)

    def _add_read(self, outcome: Outcome) -> None:
        read, notes = outcome
        task = with_more_examples(self._task.with_examples(self.examples), read.examples)
        self.examples = list(task.examples)
        self._list(len(self.examples))
        self.problem.show_message(sentences(*notes))
        self.problem.setVisible(bool(notes))

    def _check(self) -> None:
        if tuple(self.examples) == self._task.examples:
            self.accept()
        elif not self.examples:
            self._finish((self._task.with_examples(()), ()))
        else:
            rows = [each.inputs | {"expected": each.expected.strip()} for each in self.examples]
            checking = with_example_rows(self._session, self._task, rows, msg("the list"))
            self._checking.start(checking, self._finish, self.problem.show_error)

    def _finish(self, outcome: Outcome) -> None:
        task, notes = outcome
        if task.examples and not self._task.examples:
            task = with_more_examples(self._task, task.examples)
        self._save((task, notes))
        self.accept()


def _title(number: int, example: Example) -> str:
    text = " ".join(cell[:_LONGEST_TITLE] for cell in example.inputs.values())
    return f"{number}.  {' '.join(text.split())}"
