"""The toolbar above the panels."""

from functools import cached_property

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from maskscope.domain.request import Task
from maskscope.domain.shortening import shortened
from maskscope.runs.token_cells import token_count
from maskscope_ui.files.file_actions import FileActions
from maskscope_ui.language.translation import localised
from maskscope_ui.settings.run_settings import RunSettings
from maskscope_ui.shell.menus import RUN_KEYS
from maskscope_ui.shell.pick_menus import DeviceMenu, ModelMenu, PresetMenu, device_label
from maskscope_ui.shell.run_actions import RunActions
from maskscope_ui.shell.screen_switch import ScreenSwitch
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.run_controller import RunController, RunState
from maskscope_ui.state.user_settings import UserSettings
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP, current_theme, on_theme_change
from maskscope_ui.widgets.buttons import Picker, button
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.layouts import holder, row

_LONGEST_TITLE = 40
_ROOM_FOR_CAPTIONS = 108  # in font sizes


class Toolbar(QFrame):
    def __init__(
        self,
        workspace: Workspace,
        files: FileActions,
        models: ModelPicker,
        settings: UserSettings,
        run_actions: RunActions,
        controller: RunController,
        batch_buttons: QWidget,
    ) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self._workspace = workspace
        self._models = models
        self._settings = settings
        self._run_actions = run_actions
        self._controller = controller
        self.preset_button = Picker(self.tr("Preset"), PresetMenu(files, settings, self))
        self.save_button = button(self.tr("Save"), files.save)
        self.model_button = Picker(self.tr("Model"), ModelMenu(models, self))
        self.device_button = Picker(self.tr("Device"), DeviceMenu(models, self))
        self.server_button = Picker(self.tr("Server"), self.open_settings)
        self.settings_button = Picker(self.tr("Run settings"), self.open_settings)
        self.step_button = button("", run_actions.step)
        self.step_button.setToolTip(self.tr("One token at a time (F10)"))
        self.compare_button = button(self.tr("Compare"), run_actions.compare)
        self.compare_button.setToolTip(self.tr("Run with and without the constraint"))
        self.resume_button = button(self.tr("Resume"), run_actions.run)
        self.run_button = button("", self._run_or_stop, "primary")
        self.screens = ScreenSwitch()
        self._batch_buttons = batch_buttons
        self._lay_out()
        self.screens.switched.connect(self._show_buttons)
        self._show_buttons(False)
        for source in (workspace.changed, models.changed, settings.changed):
            source.connect(self._show_choices)
        controller.state_changed.connect(self._show_state)
        models.changed.connect(self._show_state)
        run_actions.server_needed.connect(self.open_settings)
        on_theme_change(self._free_widths)
        self._show_choices()
        self._show_state()

    @cached_property
    def _popover(self) -> RunSettings:
        popover = RunSettings(self._workspace, self._settings, self._models, self)
        run = QShortcut(popover)  # the window's shortcuts are inactive while it is open
        run.setKeys([QKeySequence(keys) for keys in RUN_KEYS])
        run.activated.connect(popover.close)
        run.activated.connect(self._run_actions.run)
        for opener in (self.server_button, self.settings_button):
            popover.hidden.connect(opener.refresh_hover)
        return popover

    def open_settings(self) -> RunSettings:
        self._popover.open_under(self.settings_button)
        return self._popover

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_place()

    def _lay_out(self) -> None:
        places = (self.model_button, self.device_button, self.server_button)
        self._captions = {each: plain_label(each.accessibleName(), "muted") for each in places}
        line = row(self.preset_button, self.save_button, self.screens, None)
        for picker, caption in self._captions.items():
            line.addWidget(caption)
            line.addWidget(picker)
        runs = (self.step_button, self.resume_button, self.compare_button, self.run_button)
        self._run_buttons = holder(row(*runs))
        for control in (self.settings_button, self._run_buttons, self._batch_buttons):
            line.addWidget(control)
        line.setContentsMargins(GAP, GAP // 2, GAP, GAP)
        self.setLayout(line)

    def _show_buttons(self, for_batch: bool) -> None:
        self._run_buttons.setVisible(not for_batch)
        self._batch_buttons.setVisible(for_batch)

    def _run_or_stop(self) -> None:
        if self._controller.state is RunState.IDLE:
            self._run_actions.run()
        else:
            self._controller.stop()

    def _show_choices(self) -> None:
        workspace, model, server = self._workspace, self._models.installed, self._models.server
        address = " · ".join(filter(None, (server.host, server.model))) if server else ""
        for picker, choice in (
            (self.preset_button, ("• " if workspace.modified else "") + workspace.caption),
            (self.model_button, model.title if model else self.tr("No model yet")),
            (self.device_button, device_label(self._models.choice.device)),
            (self.server_button, address or self.tr("No server yet")),
            (self.settings_button, self._summary(workspace.task)),
        ):
            picker.show_choice(shortened(choice, _LONGEST_TITLE))
        self._show_place()

    def _show_place(self) -> None:
        """Shows the server picker, or the model and device pickers, with captions if they fit."""
        is_wide = self.width() >= current_theme().scaled(_ROOM_FOR_CAPTIONS)
        for picker, caption in self._captions.items():
            wanted = self._models.on_server == (picker is self.server_button)
            picker.setVisible(wanted)
            caption.setVisible(wanted and is_wide)

    def _summary(self, task: Task) -> str:
        temperature = task.sampling.temperature
        parts = [
            self.tr("Temp. {:g}").format(temperature) if temperature else self.tr("Greedy"),
            localised(token_count(task.max_tokens)),
        ]
        if self._settings.values.engine == "native":
            parts.append(self.tr("native"))
        return " · ".join(parts)

    def _show_state(self) -> None:
        state = self._controller.state
        idle, paused = state is RunState.IDLE, state is RunState.PAUSED
        # The buttons keep their width, so that none moves from under the pointer.
        for control in (self.run_button, self.step_button) if self.isVisible() else ():
            control.setMinimumWidth(control.width())
        self.run_button.setText(self.tr("▶ Run  Ctrl+↵") if idle else self.tr("■ Stop  Esc"))
        self.run_button.setAccessibleName(self.tr("Run") if idle else self.tr("Stop"))
        self.step_button.setText(self.tr("Step") if idle or paused else self.tr("Pause"))
        self.step_button.setEnabled(self._run_actions.can_step)
        self.compare_button.setVisible(not paused)
        self.resume_button.setVisible(paused)

    def _free_widths(self) -> None:
        for control in (self.run_button, self.step_button):
            control.setMinimumWidth(0)
