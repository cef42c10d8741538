"""The menu bar, which also holds every shortcut."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMenuBar, QPlainTextEdit, QWidget

from maskscope.documents.preferences import FONT_SIZE, LARGEST_FONT, SMALLEST_FONT
from maskscope_ui.batch.controller import BatchController
from maskscope_ui.batch.improve.panel import ImprovePanel
from maskscope_ui.batch.improve.task_edits import TaskEdits
from maskscope_ui.batch.page import BatchPage
from maskscope_ui.batch.review.decisions import Decisions
from maskscope_ui.files.file_actions import FileActions
from maskscope_ui.serve.controls import ServeIndicator
from maskscope_ui.settings.language_menu import LanguageMenu
from maskscope_ui.shell.doctor_dialog import DoctorDialog
from maskscope_ui.shell.help_dialogs import AboutBox, ShortcutList
from maskscope_ui.shell.notices import Notices
from maskscope_ui.shell.panes import Panes
from maskscope_ui.shell.pick_menus import DeviceMenu, ModelMenu, PresetMenu
from maskscope_ui.shell.run_actions import RunActions
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.run_controller import RunController, RunState
from maskscope_ui.state.user_settings import UserSettings
from maskscope_ui.task.constraint_panel import ConstraintPanel
from maskscope_ui.widgets.banner import Banner

Command = Callable[[], object]
Key = QKeySequence.StandardKey
RUN_KEYS = ("Ctrl+Enter", "Ctrl+Return", "F5")


def add_action(menu: QMenu, text: str, act: Command, *keys: str | Key) -> QAction:
    action = menu.addAction(text)
    bindings = (
        QKeySequence.keyBindings(k) if isinstance(k, Key) else [QKeySequence(k)] for k in keys
    )
    action.setShortcuts(list(dict.fromkeys(key for binding in bindings for key in binding)))
    action.triggered.connect(lambda: act())
    return action


class MenuBar(QMenuBar):
    """Starts empty. Each `add_*_menu` method takes the objects that its entries act on."""

    def __init__(self, settings: UserSettings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings

    def add_file_menu(self, files: FileActions, export_menu: QMenu) -> None:
        menu = self.addMenu(self.tr("&File"))
        add_action(menu, self.tr("&New"), files.new, Key.New)
        add_action(menu, self.tr("&Open…"), files.choose_and_open, Key.Open)
        menu.addMenu(PresetMenu(files, self._settings, menu))
        menu.addSeparator()
        add_action(menu, self.tr("&Save"), files.save, Key.Save)
        add_action(menu, self.tr("Save &as…"), files.save_as, "Ctrl+Shift+S")
        menu.addMenu(export_menu).setText(self.tr("&Export"))
        menu.addSeparator()
        add_action(menu, self.tr("&Quit"), self.window().close, "Ctrl+Q")

    def add_edit_menu(
        self, panel: ConstraintPanel, batch: BatchPage, improve: ImprovePanel
    ) -> None:
        def text() -> QPlainTextEdit | QLineEdit:
            """The text box that has the focus, or else the constraint editor."""
            focused = QApplication.focusWidget()
            return focused if isinstance(focused, QPlainTextEdit | QLineEdit) else panel.editor

        def history() -> Decisions | TaskEdits | QPlainTextEdit | QLineEdit:
            return batch.focused_history() or improve.focused_history() or text()

        def paste() -> None:
            (panel if text() is panel.editor else text()).paste()

        menu = self.addMenu(self.tr("&Edit"))
        add_action(menu, self.tr("&Undo"), lambda: history().undo(), Key.Undo)
        add_action(menu, self.tr("&Redo"), lambda: history().redo(), Key.Redo)
        menu.addSeparator()
        # No shortcuts here: text boxes handle these keys, and other panels may use them too.
        add_action(menu, self.tr("Cu&t\tCtrl+X"), lambda: text().cut())
        add_action(menu, self.tr("&Copy\tCtrl+C"), lambda: text().copy())
        add_action(menu, self.tr("&Paste\tCtrl+V"), paste)
        menu.addSeparator()
        add_action(menu, self.tr("&Find"), panel.find_text, Key.Find)
        add_action(menu, self.tr("Find &next"), panel.find_bar.find_next, "F3")
        add_action(menu, self.tr("Find pre&vious"), panel.find_bar.find_previous, "Shift+F3")
        menu.addSeparator()
        add_action(menu, self.tr("F&ormat the constraint"), panel.reformat, "Ctrl+Shift+F")
        add_action(menu, self.tr("&Explain the keyword"), panel.editor.explain_at_caret, "Ctrl+I")
        menu.addSeparator()
        add_action(menu, self.tr("&Switch between fields and text"), panel.switch_view, "Ctrl+T")
        infer = self.tr("&Infer fields from examples…")
        add_action(menu, infer, panel.commands.ask_for_examples)
        menu.addAction(panel.commands.from_inputs)
        add_action(menu, self.tr("The task's e&xamples…"), improve.edit_examples)

    def add_run_menu(
        self,
        run_actions: RunActions,
        controller: RunController,
        batches: BatchController,
        serving: ServeIndicator,
        switch_screen: Command,
        open_settings: Command,
    ) -> None:
        def stop_run_or_batch() -> None:
            (batches if controller.state is RunState.IDLE else controller).stop()

        menu = self.addMenu(self.tr("&Run"))
        self._controller, self._batches = controller, batches
        self._run = add_action(menu, "", run_actions.run, *RUN_KEYS)
        self._step = add_action(menu, "", run_actions.step, "F10")
        self._stop = add_action(menu, self.tr("St&op"), stop_run_or_batch, "Esc", "Shift+F5")
        compare = self.tr("&Compare with no constraint")
        add_action(menu, compare, run_actions.compare, "Ctrl+Shift+Enter", "Ctrl+Shift+Return")
        add_action(menu, self.tr("Switch &between one run and all rows"), switch_screen, "Ctrl+B")
        menu.addSeparator()
        menu.addActions([serving.toggle, serving.choose_port])
        menu.addSeparator()
        add_action(menu, self.tr("Run s&ettings…"), open_settings, "Ctrl+,")
        controller.state_changed.connect(self._show_state)
        batches.advanced.connect(self._show_state)
        self._show_state()

    def add_view_menu(
        self, panes: Panes, banner: Banner, move_focus: Callable[[int], None]
    ) -> None:
        menu, settings = self.addMenu(self.tr("&View")), self._settings
        themes = QActionGroup(menu)
        for mode, text in (
            ("system", self.tr("&System theme")),
            ("light", self.tr("&Light theme")),
            ("dark", self.tr("&Dark theme")),
        ):
            action = themes.addAction(add_action(menu, text, partial(settings.update, theme=mode)))
            action.setCheckable(True)
            action.setChecked(mode == settings.values.theme)
        menu.addMenu(LanguageMenu(settings, banner, menu))
        menu.addSeparator()
        add_action(menu, self.tr("Lar&ger text"), partial(self._zoom, 1), Key.ZoomIn, "Ctrl+=")
        add_action(menu, self.tr("S&maller text"), partial(self._zoom, -1), Key.ZoomOut)
        usual_size = partial(settings.update, font_size=FONT_SIZE)
        add_action(menu, self.tr("Defa&ult text size"), usual_size, "Ctrl+0")
        menu.addSeparator()
        add_action(menu, self.tr("&Next panel"), partial(move_focus, 1), "F6")
        add_action(menu, self.tr("&Previous panel"), partial(move_focus, -1), "Shift+F6")
        add_action(menu, self.tr("&Reset the layout"), panes.reset)

    def add_models_menu(self, models: ModelPicker, open_benchmark: Command) -> None:
        menu = self.addMenu(self.tr("&Models"))
        add_action(menu, self.tr("&Manage models…"), models.manage, "Ctrl+M")
        menu.addMenu(ModelMenu(models, menu))
        menu.addMenu(DeviceMenu(models, menu))
        menu.addSeparator()
        benchmark = add_action(menu, self.tr("&Benchmark…"), open_benchmark)
        menu.aboutToShow.connect(lambda: benchmark.setEnabled(models.installed is not None))

    def add_help_menu(self, notices: Notices, models: ModelPicker) -> None:
        menu, window = self.addMenu(self.tr("&Help")), self.window()
        shortcuts, about = self.tr("&Keyboard shortcuts"), self.tr("&About Maskscope")
        add_action(menu, shortcuts, lambda: ShortcutList(self, window).open(), "F1")
        add_action(menu, self.tr("&Check this computer…"), lambda: self._open_doctor(models))
        add_action(menu, self.tr("Copy &diagnostics"), notices.copy_diagnostics)
        add_action(menu, about, lambda: AboutBox(notices.diagnostics, window).open())

    def _open_doctor(self, models: ModelPicker) -> None:
        model = models.choice.replace(device="auto") if models.installed else None
        DoctorDialog(model, self.window()).open()

    def _zoom(self, pixels: int) -> None:
        size = self._settings.values.font_size + pixels
        self._settings.update(font_size=min(max(size, SMALLEST_FONT), LARGEST_FONT))

    def _show_state(self) -> None:
        state = self._controller.state
        self._run.setText(self.tr("&Resume") if state is RunState.PAUSED else self.tr("&Run"))
        self._step.setText(self.tr("&Pause") if state is RunState.RUNNING else self.tr("&Step"))
        self._stop.setEnabled(state is not RunState.IDLE or self._batches.running)
