"""The preset, model and device menus, which are rebuilt each time they open."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtWidgets import QMenu, QWidget

from maskscope.documents.presets import FIRST, PRESETS, bundled_presets
from maskscope_ui.files.file_actions import FileActions
from maskscope_ui.language.translation import preset_title, tr
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.user_settings import UserSettings
from maskscope_ui.widgets.buttons import literal


class _PickMenu(QMenu):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.aboutToShow.connect(self.refill)

    def refill(self) -> None:
        self.clear()
        self._fill()

    def _fill(self) -> None:
        raise NotImplementedError

    def _add(self, text: str, pick: Callable[[], object], current: bool | None = None) -> None:
        action = self.addAction(literal(text))
        action.setCheckable(current is not None)
        action.setChecked(bool(current))
        action.triggered.connect(lambda: pick())

    def _add_heading(self, text: str) -> None:
        self.addSeparator()
        self.addAction(text).setEnabled(False)


class PresetMenu(_PickMenu):
    """Lists recent files and the first example. The other examples are in submenus."""

    def __init__(self, files: FileActions, settings: UserSettings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTitle(self.tr("Examples and &recent files"))
        self._files = files
        self._settings = settings

    def _fill(self) -> None:
        if self._settings.values.recent:
            self._add_heading(self.tr("Recent"))
        for path in self._settings.values.recent:
            self._add(f"{path.name}\t{path.parent.name}", partial(self._files.open, path))
        self._add_heading(self.tr("Examples"))
        first = bundled_presets()[FIRST]
        self._add(preset_title(PRESETS.load(first).title), partial(self._files.open, first))
        self._add(self.tr("Sample orders: from documents to a table"), self._files.new_for_samples)
        for group in self._groups:
            self.addMenu(group)
        self.addSeparator()
        self._add(self.tr("Open a file…"), self._files.choose_and_open)

    @cached_property
    def _groups(self) -> tuple[QMenu, ...]:
        titles = (
            self.tr("JSON Schemas"),
            self.tr("Other constraints"),
            self.tr("Plans and reasoning"),
        )
        schemas, others, staged = groups = tuple(QMenu(title, self) for title in titles)
        paths = (path for name, path in bundled_presets().items() if name != FIRST)
        examples = ((PRESETS.load(path), path) for path in paths)
        for preset, path in sorted(examples, key=lambda example: example[0].title):
            if preset.items or preset.task.think:
                group = staged
            else:
                group = schemas if preset.task.constraint.kind == "json_schema" else others
            group.addAction(literal(preset_title(preset.title)), partial(self._files.open, path))
        return groups


class ModelMenu(_PickMenu):
    def __init__(self, models: ModelPicker, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTitle(self.tr("M&odel"))
        self._models = models

    def _fill(self) -> None:
        current = self._models.installed
        listed = self._models.store.installed()
        for model in (current, *listed) if current and current not in listed else listed:
            self._add(model.title, partial(self._models.use, model), model == current)
        self.addSeparator()
        self._add(self.tr("Manage models…"), self._models.manage)


def device_label(name: str) -> str:
    return tr("auto") if name == "auto" else name


class DeviceMenu(_PickMenu):
    def __init__(self, models: ModelPicker, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTitle(self.tr("&Device"))
        self._models = models
        models.changed.connect(self._refill_if_open)

    def _refill_if_open(self) -> None:
        if self.isVisible():
            self.refill()

    def _fill(self) -> None:
        models, current = self._models, self._models.choice.device
        titles = {"auto": self.tr("the best device for the model")}
        titles |= {device.name: device.title for device in models.devices}
        if models.devices and not any(name.startswith("NPU") for name in titles):
            titles["NPU"] = self.tr("not found")  # a device property can emulate one
        titles.setdefault(current, self.tr("not found") if models.devices else "…")
        for name, title in titles.items():
            label = f"{device_label(name)}: {title}"
            self._add(label, partial(models.adjust, device=name), name == current)
        if not models.devices:
            models.find_devices()  # again, if the search at launch failed
            self._add_heading(self.tr("Looking for devices…"))
