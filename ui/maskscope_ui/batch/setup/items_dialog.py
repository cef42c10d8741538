"""Edits the items of a two-stage preset. The plan is edited in the main window."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QLineEdit,
    QListWidget,
    QMenu,
    QSizePolicy,
    QSpinBox,
    QWidget,
)

from maskscope.batches.plans import plan_schema
from maskscope.documents.presets import PRESETS, SUFFIX, PlanItem, bundled_presets
from maskscope.domain.calls import Detect, Read
from maskscope.domain.errors import MaskscopeError
from maskscope.domain.kinds import InstalledKinds
from maskscope.domain.request import ConstraintSpec, Sampling, Task, new_task
from maskscope.domain.shortening import slug
from maskscope.workers.client import Worker
from maskscope_ui.editor.code_editor import CodeEditor
from maskscope_ui.language.translation import localised
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import PADDING, current_theme
from maskscope_ui.widgets.buttons import button, literal, menu_button
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.dialogs import Dialog, ask_open_path
from maskscope_ui.widgets.empty_page import EmptyPage
from maskscope_ui.widgets.labels import MessageLabel, plain_label, set_role
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column, holder, row
from maskscope_ui.widgets.text_edit import TextEdit

_TEMPERATURE = 0.8  # with greedy sampling, all items would be identical


class ItemsDialog(Dialog):
    def __init__(self, workspace: Workspace, grammar: Worker, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Plan, then fill"))
        self.items = list(workspace.preset.items)
        self._workspace = workspace
        self._grammar = grammar
        self._loading = False
        self._checking = LatestTask(self)
        self._timer = debounce(self, self._check)
        self._make_fields()
        self._lay_out()
        self.list.addItems([item.key for item in self.items])
        self.list.currentRowChanged.connect(self._load)
        self.list.setCurrentRow(0)
        self._load()
        self.accepted.connect(self._apply)
        self.finished.connect(self.deleteLater)
        self.resize_in_ems(63, 43)

    def add(self, name: str, task: Task) -> None:
        key = slug(name, 3, "_") or "item"
        while key in (item.key for item in self.items):
            key += "2"
        sampling = task.sampling.replace(temperature=task.sampling.temperature or _TEMPERATURE)
        self.items.append(PlanItem(key=key, task=task.replace(sampling=sampling)))
        self.list.addItem(key)
        self.list.setCurrentRow(len(self.items) - 1)

    def _make_fields(self) -> None:
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Items"))
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.key = QLineEdit()
        self.key.setAccessibleName(self.tr("Key in the plan"))
        self.temperature = QDoubleSpinBox(maximum=100, singleStep=0.1)
        self.temperature.setAccessibleName(self.tr("Temperature"))
        self.max_tokens = QSpinBox(minimum=1, maximum=1_000_000)
        self.max_tokens.setAccessibleName(self.tr("Token limit"))
        hint = self.tr("{{request}} is replaced by the plan's prompt, and {{number}} counts from 1")
        self.prompt = TextEdit(self.tr("Prompt of the item"), hint)
        self.prompt.setToolTip(hint)
        self.prompt.setMaximumHeight(current_theme().scaled(6))
        self.source = CodeEditor(
            self.tr("Constraint of the item"), self.tr("For example, a JSON Schema")
        )
        self.verdict = MessageLabel()
        self.write_plan = QCheckBox(
            self.tr("Make the main constraint ask for a count of each item")
        )
        self.write_plan.setChecked(not self.items)
        self.apply_button = button(self.tr("Apply"), self.accept, "primary")
        for box in (self.prompt, self.source):
            box.setProperty("boxed", True)
        for typed in (self.key, self.prompt, self.source):
            typed.textChanged.connect(self._store)
        self.temperature.valueChanged.connect(self._store)
        self.max_tokens.valueChanged.connect(self._store)

    def _lay_out(self) -> None:
        about = self.tr(
            "The main window's task runs first, with greedy sampling, and writes a plan: a "
            "count for each item's key. Each item is then sampled that many times with its own "
            "constraint."
        )
        settings = row(
            *(
                part
                for field in (self.key, self.temperature, self.max_tokens)
                for part in (plain_label(field.accessibleName(), "muted"), field)
            )
        )
        prompt = plain_label(self.tr("PROMPT"), "section")
        constraint = plain_label(self.tr("CONSTRAINT"), "section")
        self._form = holder(
            column(settings, prompt, self.prompt, constraint, self.source, self.verdict)
        )
        self._remove_button = button(self.tr("Remove"), self._remove)
        self.add_menu = self._add_menu()
        listing = column(
            self.list, row(menu_button(self.tr("Add"), self.add_menu), self._remove_button)
        )
        advice = self.tr("Press Add for each kind of thing to make, such as a person or a car.")
        self._empty = EmptyPage(advice, self.tr("No items yet"))
        body = row(listing, self._form, self._empty, spacing=PADDING)
        for part in (self._form, self._empty):
            body.setStretchFactor(part, 1)
        answers = row(
            self.write_plan, None, button(self.tr("Cancel"), self.reject), self.apply_button
        )
        page = column(MessageLabel(about, "muted"), body, answers, margin=PADDING, spacing=PADDING)
        page.setStretch(1, 1)
        self.setLayout(page)

    def _add_menu(self) -> QMenu:
        menu, workspace = QMenu(self), self._workspace
        menu.addAction(self.tr("An empty item"), partial(self.add, "item", new_task()))
        menu.addAction(
            self.tr("The current task"), partial(self.add, workspace.title, workspace.task)
        )
        filters = self.tr("Presets (*{})").format(SUFFIX)
        choose = partial(ask_open_path, self, self.tr("Add an item"), filters, self._add_preset)
        menu.addAction(self.tr("A preset file…"), choose)
        bundled = menu.addMenu(self.tr("A bundled preset"))
        for name, path in bundled_presets().items():
            bundled.addAction(literal(name), partial(self._add_preset, path))
        return menu

    def _add_preset(self, path: Path) -> None:
        try:
            self.add(path.name.removesuffix(SUFFIX), PRESETS.load(path).task)
        except MaskscopeError as error:
            self._show_error(error)

    def _remove(self) -> None:
        index = self.list.currentRow()
        self.list.setCurrentRow(-1)
        del self.items[index]
        self.list.takeItem(index)
        self.list.setCurrentRow(min(index, len(self.items) - 1))
        self._load()

    def _load(self) -> None:
        index = self.list.currentRow()
        item = self.items[index] if index >= 0 else PlanItem(key="", task=Task())
        self._loading = True
        self.key.setText(item.key)
        self.temperature.setValue(item.task.sampling.temperature)
        self.max_tokens.setValue(item.task.max_tokens)
        self.prompt.set_text(item.task.prompt)
        self.source.set_text(item.task.constraint.source)
        self._loading = False
        self._form.setVisible(index >= 0)
        self._empty.setVisible(index < 0)
        self._remove_button.setEnabled(index >= 0)
        self.verdict.set_message("")
        self._recheck()

    def _store(self) -> None:
        index = self.list.currentRow()
        if self._loading or index < 0:
            return
        task = self.items[index].task
        task = task.replace(
            constraint=task.constraint.replace(source=self.source.text()),
            prompt=self.prompt.text(),
            max_tokens=self.max_tokens.value(),
            sampling=task.sampling.replace(temperature=self.temperature.value()),
        )
        self.items[index] = PlanItem(key=self.key.text().strip(), task=task)
        self.list.item(index).setText(self.items[index].key)
        self._recheck()

    def _recheck(self) -> None:
        self._checking.cancel()
        self._timer.start()

    def _check(self) -> None:
        index = self.list.currentRow()
        if index >= 0 and (spec := self.items[index].task.constraint).source:
            self.source.highlighter.set_language(InstalledKinds().kind(spec.kind).syntax)
            self._checking.start(
                self._read(spec), partial(self._accept_kind, index), self._show_error
            )

    async def _read(self, spec: ConstraintSpec) -> ConstraintSpec:
        """Checks a constraint. Its kind is detected again only if the user has edited it."""
        if self.source.document().isModified():
            spec = spec.replace(kind=await self._grammar.ask(Detect(spec.source)))
        await self._grammar.ask(Read(spec))
        return spec

    def _accept_kind(self, index: int, spec: ConstraintSpec) -> None:
        item, kind = self.items[index], InstalledKinds().kind(spec.kind)
        self.items[index] = item.replace(task=item.task.replace(constraint=spec))
        self.source.highlighter.set_language(kind.syntax)
        self.verdict.set_message(self.tr("✓ {}").format(localised(kind.title)))
        set_role(self.verdict, "good")

    def _show_error(self, error: MaskscopeError) -> None:
        self.verdict.set_message(str(error))
        set_role(self.verdict, "error")

    def _apply(self) -> None:
        workspace = self._workspace
        preset = workspace.preset.replace(items=tuple(self.items))
        if self.items and self.write_plan.isChecked():
            counts = ConstraintSpec(source=plan_schema(self.items))
            preset = preset.replace(
                task=preset.task.replace(constraint=counts, sampling=Sampling())
            )
        workspace.restore(workspace.autosave_state().replace(preset=preset))
