"""The settings of the next batch: inputs, number of samples, variants and plan items."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QSpinBox, QWidget

from maskscope.batches.experiments import variants
from maskscope.batches.results import BatchResults
from maskscope.batches.spec import BatchSpec
from maskscope.domain.request import Request
from maskscope.domain.templates import fold, placeholders
from maskscope.workers.client import Worker
from maskscope_ui.batch.setup.inputs_picker import InputsPicker
from maskscope_ui.batch.setup.items_dialog import ItemsDialog
from maskscope_ui.batch.setup.variants_menu import VariantsMenu
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP, current_theme, on_theme_change
from maskscope_ui.widgets.buttons import button, literal, menu_button
from maskscope_ui.widgets.labels import code_html, plain_label
from maskscope_ui.widgets.layouts import FlowLayout, clear, holder, row

_USUAL_SAMPLES = 10
_COLUMNS_SHOWN = 24
_LONGEST_EXAMPLE = 300
_LONGEST_KEYS = 30
_FLAT_INSET = 3  # half the height difference between a normal and a flat button


class SetupBar(QWidget):
    """`columns` is a separate line of buttons, each of which inserts a column in the prompt."""

    changed = Signal()
    placeholder_chosen = Signal(str)

    def __init__(self, workspace: Workspace, models: ModelPicker, grammar: Worker) -> None:
        super().__init__()
        self._workspace = workspace
        self._grammar = grammar
        self._usual_count = 0
        self.picker = InputsPicker(workspace, self)
        self.count = QSpinBox(minimum=1, maximum=1_000_000)
        self.count.setAccessibleName(self.tr("Samples"))
        self._count_label = plain_label(role="muted")
        self.variants = VariantsMenu(workspace, models, self)
        self._variants_button = menu_button("", self.variants, "flat")
        self._variants_button.setToolTip(
            self.tr("Compare variants of the task, such as one without the constraint")
        )
        self.stages_button = button("", self.edit_items, "flat")
        self.stages_button.setToolTip(
            self.tr("Two-stage generation: a first run decides how many of each item to generate")
        )
        self._flow = FlowLayout(2)
        self.chips: dict[str, QPushButton] = {}
        self.columns = holder(self._flow)
        self._lay_out()
        self.picker.changed.connect(self._show_columns)
        for signal in (self.picker.changed, self.variants.changed, workspace.changed):
            signal.connect(self._refresh)
        self._show_columns()
        self._refresh()

    @property
    def has_identical_samples(self) -> bool:
        """Whether several samples are requested with greedy sampling."""
        preset = self._workspace.preset
        return self.count.value() > 1 and not (preset.items or preset.task.sampling.temperature)

    @property
    def has_items(self) -> bool:
        return bool(self._workspace.preset.items)

    def has_changed_since(self, results: BatchResults | None) -> bool:
        """Whether these are the inputs of that batch, and the task has been edited since."""
        if results is None or results.spec.source != self.picker.source or not self.picker.source:
            return False
        return results.spec.tasks[0].model_dump() != self._workspace.task.model_dump()

    def job(self, request: Request) -> BatchSpec:
        items = self._workspace.preset.items
        return BatchSpec(
            title=self._workspace.title,
            variants=variants(request, () if items else self.variants.chosen),
            items=items,
            source=self.picker.source,
            count=self.count.value(),
        )

    def sample_at(self, temperature: float) -> None:
        self._workspace.edit_sampling(temperature=temperature)

    def edit_items(self) -> None:
        ItemsDialog(self._workspace, self._grammar, self).open()

    def _lay_out(self) -> None:
        """Uses two groups, so that the second can wrap onto its own line."""
        others = row(self._variants_button, self.stages_button, spacing=0)
        others.setContentsMargins(0, _FLAT_INSET, 0, _FLAT_INSET)
        groups = FlowLayout()
        groups.addWidget(holder(row(self.picker.button, self.count, self._count_label)))
        groups.addWidget(holder(others))
        self.setLayout(groups)
        self._fit_count()
        on_theme_change(self._fit_count)

    def _fit_count(self) -> None:
        self.count.setFixedWidth(current_theme().scaled(5))

    def _refresh(self) -> None:
        items, chosen = self._workspace.preset.items, self.variants.chosen
        source = self.picker.source
        usual = 1 if items or source else _USUAL_SAMPLES
        if usual != self._usual_count:
            self._usual_count = usual
            self.count.setValue(usual)
        unit = self.tr("plans") if items else self.tr("samples")
        self._count_label.setText(self.tr("per input row") if source else unit)
        variants = (
            self.tr("{} variants").format(len(chosen) + 1) if chosen else self.tr("Experiment")
        )
        self._variants_button.setText(variants)
        self._variants_button.setVisible(not items)
        keys = ", ".join(item.key for item in items)
        keys = keys if len(keys) <= _LONGEST_KEYS else str(len(items))
        stages = self.tr("Items: {}…").format(keys) if items else self.tr("Plan, then fill…")
        self.stages_button.setText(literal(stages))
        used = set(map(fold, placeholders(self._workspace.task)))
        for name, chip in self.chips.items():
            chip.setChecked(fold(name) in used)
        self.changed.emit()

    def _show_columns(self) -> None:
        inputs = self.picker.inputs
        clear(self._flow)
        self.chips = {}
        self.columns.setVisible(inputs is not None)
        if inputs is None:
            return
        lead = plain_label(self.tr("Insert in the prompt:"), "muted")
        lead.setContentsMargins(0, GAP // 2, GAP // 2, GAP // 2)
        self._flow.addWidget(lead)
        for name, example in list(inputs.values(0).items())[:_COLUMNS_SHOWN]:
            chip = button(f"{{{{{name[:40]}}}}}", partial(self._choose, name), "flat")
            chip.setProperty("mono", True)
            chip.setCheckable(True)
            chip.setToolTip(code_html(example[:_LONGEST_EXAMPLE]))
            self._flow.addWidget(chip)
            self.chips[name] = chip

    def _choose(self, name: str) -> None:
        self.placeholder_chosen.emit(f"{{{{{name}}}}}")
        self._refresh()
