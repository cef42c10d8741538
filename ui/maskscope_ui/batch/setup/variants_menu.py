"""The menu of variants that an experiment runs alongside the unchanged task."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from maskscope.batches.experiments import THINKING_TOKENS
from maskscope.documents.presets import SUFFIX
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.buttons import literal
from maskscope_ui.widgets.dialogs import ask_open_path


class VariantsMenu(QMenu):
    """Rebuilt each time it opens, to list only the variants that differ from the task."""

    changed = Signal()

    def __init__(self, workspace: Workspace, models: ModelPicker, page: QWidget) -> None:
        super().__init__(page)
        self.chosen: dict[str, str] = {}  # maps each change to its title
        self._workspace = workspace
        self._models = models
        self._page = page
        self.aboutToShow.connect(self._fill)

    def untick_all(self) -> None:
        self.chosen.clear()
        self.changed.emit()

    def _fill(self) -> None:
        self.clear()
        self.addAction(self.tr("Also run, on the same inputs and seeds:")).setEnabled(False)
        for change, title in (self._available() | self.chosen).items():
            action = self.addAction(literal(title), partial(self._toggle, change, title))
            action.setCheckable(True)
            action.setChecked(change in self.chosen)
        self.addSeparator()
        self.addAction(self.tr("Another preset…"), self._choose_preset)

    def _available(self) -> dict[str, str]:
        task, variants = self._workspace.task, {"unconstrained": self.tr("Unconstrained")}
        if task.describe:
            variants["undescribed"] = self.tr("Without the constraint in the prompt")
        else:
            variants["described"] = self.tr("With the constraint in the prompt")
        if self._models.on_server:  # the server's own settings control reasoning
            return variants
        if task.think:
            variants["think=0"] = self.tr("Without thinking first")
        else:
            variants["think"] = self.tr("Thinking first, for {} tokens").format(THINKING_TOKENS)
        for model in self._models.store.installed():
            if model.name != self._models.choice.name:
                variants[f"model={model.name}"] = self.tr("With {}").format(model.title)
        return variants

    def _toggle(self, change: str, title: str) -> None:
        if not self.chosen.pop(change, None):
            self.chosen[change] = title
        self.changed.emit()

    def _choose_preset(self) -> None:
        def add(path: Path) -> None:
            self.chosen[f"preset={path}"] = self.tr("With the preset {}").format(path.name)
            self.changed.emit()

        filters = self.tr("Presets (*{})").format(SUFFIX)
        ask_open_path(self._page, self.tr("Compare with a preset"), filters, add)
