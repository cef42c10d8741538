"""The prompt, the system prompt, any earlier turns, and the full text sent to the model."""

from collections.abc import Callable, Coroutine
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox

from maskscope.domain.errors import MaskscopeError
from maskscope.domain.report import ImportedPrompt
from maskscope.domain.request import Task
from maskscope.domain.templates import placeholders
from maskscope_ui.language.translation import localised
from maskscope_ui.serve.conversation import ConversationView
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, holder, row
from maskscope_ui.widgets.panel import Panel
from maskscope_ui.widgets.text_edit import CodeView, TextEdit

Render = Callable[[], Coroutine[Any, Any, str]]


class PromptPanel(Panel):
    """`render` returns the prompt as it would be sent now."""

    def __init__(self, workspace: Workspace, render: Render) -> None:
        super().__init__()
        self._workspace = workspace
        self._render = render
        self._latest = LatestTask(self)
        self._timer = debounce(self, self._ask)
        self.prompt = TextEdit(self.tr("Prompt"), self.tr("What should the model write?"))
        self.system = TextEdit(self.tr("System prompt"), self.tr("Optional system prompt"))
        self.as_sent = CodeView(self.tr("Prompt as sent"))
        self.describe = QCheckBox()
        self.describe.setAccessibleName(self.tr("Add constraint to prompt"))
        self.describe.setProperty("role", "muted")
        self.describe.setToolTip(
            self.tr(
                "The model cannot see the mask. This adds a description of the constraint to the "
                "prompt."
            )
        )
        self.add_tab(self.tr("Prompt"), self.prompt)
        self.add_tab(self.tr("System"), self.system)
        self.add_tab(self.tr("As sent"), self.as_sent)
        self._add_turns_tab()
        self.of_row = TextEdit(self.tr("The row's prompt"))
        self.of_row.setReadOnly(True)
        self.add_tab(self.tr("Row"), self.of_row)
        self.show_row(None)
        self.add_trailing(self.describe)
        self.setFocusProxy(self.prompt)

        self.prompt.textChanged.connect(lambda: workspace.edit_task(prompt=self.prompt.text()))
        self.system.textChanged.connect(lambda: workspace.edit_task(system=self.system.text()))
        self.describe.toggled.connect(lambda on: workspace.edit_task(describe=on))
        self.page_changed.connect(self._on_page_changed)
        workspace.loaded.connect(self._load)
        workspace.changed.connect(self.refresh)

    def replace_prompts(self, messages: ImportedPrompt) -> ImportedPrompt:
        """Replaces both prompts with edits that can be undone, and returns the old ones."""
        before = ImportedPrompt(self.prompt.text(), self.system.text())
        self.prompt.replace_text(messages.prompt)
        self.system.replace_text(messages.system)
        return before

    def suggest(self, prompt: str) -> None:
        """Fills in the prompt, if the task has none."""
        if not self.prompt.text().strip() and not self._workspace.task.turns:
            self.prompt.replace_text(prompt)

    def show_row(self, ran: Task | None) -> None:
        """Shows the prompt of the displayed run, if a row has filled its placeholders."""
        is_row = (
            ran is not None
            and ran.template is not None
            and bool(placeholders(self._workspace.task))
        )
        self.set_tab_visible(self.of_row, is_row)
        self._label_describe()
        if ran and is_row:
            self.of_row.set_text("\n\n".join(filter(None, (ran.system, ran.prompt))))
            if not (self.prompt.hasFocus() or self.system.hasFocus()):  # the user is editing
                self.show_tab(self.of_row)

    def insert(self, text: str) -> None:
        self.show_tab(self.prompt)
        self.prompt.insertPlainText(text)
        self.prompt.setFocus()

    def minimumSizeHint(self) -> QSize:
        """The size needed when the check box has its short label."""
        return QSize(self._width_with(self.tr("Describe")), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._label_describe()

    def refresh(self) -> None:
        task = self._workspace.task
        self.describe.setChecked(task.describe)
        self.set_tab_title(self.system, self.tr("System •") if task.system else self.tr("System"))
        self._show_turns()
        self._label_describe()
        if self.body.currentWidget() is self.as_sent:
            self._latest.cancel()
            self._timer.start()

    def _width_with(self, label: str) -> int:
        words = self.describe.fontMetrics().horizontalAdvance(label)
        return self.tabs.sizeHint().width() + words + 5 * PADDING

    def _label_describe(self) -> None:
        whole = self.describe.accessibleName()
        fits = self._width_with(whole) <= self.width()
        self.describe.setText(whole if fits else self.tr("Describe"))

    def _add_turns_tab(self) -> None:
        self.turns = ConversationView(self.tr("Turns before the prompt"))
        self.remove_last = button(self.tr("Remove the last"), lambda: self._keep_turns(-1), "flat")
        self.remove_all = button(self.tr("Remove all"), lambda: self._keep_turns(0), "flat")
        buttons = column(self.remove_last, self.remove_all, None, margin=GAP // 2, spacing=0)
        self._turns_page = holder(row(self.turns, buttons, spacing=0))
        self._turns_page.setFocusProxy(self.turns)
        self.add_tab(self.tr("Turns"), self._turns_page)
        self._show_turns()

    def _show_turns(self) -> None:
        turns, page = self._workspace.task.turns, self._turns_page
        self.turns.show_turns(turns)
        self.set_tab_title(page, self.tr("Turns ({})").format(len(turns)))
        self.set_tab_visible(page, bool(turns))

    def _keep_turns(self, end: int) -> None:
        self._workspace.edit_task(turns=self._workspace.task.turns[:end])

    def _load(self) -> None:
        task = self._workspace.task
        self.prompt.set_text(task.prompt)
        self.system.set_text(task.system)
        if task.turns and not task.prompt:  # it ends with a tool's result
            self._show_turns()
            self.show_tab(self._turns_page)

    def _on_page_changed(self) -> None:
        self.setFocusProxy(self.body.currentWidget() or self.prompt)
        if self.body.currentWidget() is self.as_sent:
            self._show_nothing(self.tr("Applying the model's chat template…"))
            self._ask()

    def _ask(self) -> None:
        self._latest.start(self._render(), self.as_sent.set_text, self._failed)

    def _failed(self, error: MaskscopeError) -> None:
        self._show_nothing(str(error))

    def _show_nothing(self, reason: str) -> None:
        self.as_sent.set_text("")
        self.as_sent.setPlaceholderText(localised(reason).replace("`", ""))
