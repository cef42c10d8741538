"""The menu bar, which also holds every shortcut."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMenuBar, QPlainTextEdit

from maskscope.documents.preferences import FONT_SIZE, LARGEST_FONT, SMALLEST_FONT
from maskscope_ui.settings.language_menu import LanguageMenu
from maskscope_ui.shell.help_dialogs import AboutBox, ShortcutList
from maskscope_ui.shell.pick_menus import DeviceMenu, ModelMenu, PresetMenu
from maskscope_ui.state.run_controller import RunState

if TYPE_CHECKING:
    from maskscope_ui.shell.window import MainWindow

Key = QKeySequence.StandardKey
RUN_KEYS = ("Ctrl+Enter", "Ctrl+Return", "F5")


def add_action(menu: QMenu, text: str, act: Callable[[], object], *keys: str | Key) -> QAction:
    action = menu.addAction(text)
    bindings = (
        QKeySequence.keyBindings(k) if isinstance(k, Key) else [QKeySequence(k)] for k in keys
    )
    action.setShortcuts(list(dict.fromkeys(key for binding in bindings for key in binding)))
    action.triggered.connect(lambda: act())
    return action


class MenuBar(QMenuBar):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._fill_file(self.addMenu(self.tr("&File")))
        self._fill_edit(self.addMenu(self.tr("&Edit")))
        self._fill_run(self.addMenu(self.tr("&Run")))
        self._fill_view(self.addMenu(self.tr("&View")))
        self._fill_models(self.addMenu(self.tr("&Models")))
        self._fill_help(self.addMenu(self.tr("&Help")))
        window.controller.state_changed.connect(self._show_state)
        window.batches.advanced.connect(self._show_state)
        self._show_state()

    def _fill_file(self, menu: QMenu) -> None:
        window, files = self._window, self._window.files
        add_action(menu, self.tr("&New"), files.new, Key.New)
        add_action(menu, self.tr("&Open…"), files.choose_and_open, Key.Open)
        menu.addMenu(PresetMenu(files, window.settings, menu))
        menu.addSeparator()
        add_action(menu, self.tr("&Save"), files.save, Key.Save)
        add_action(menu, self.tr("Save &as…"), files.save_as, "Ctrl+Shift+S")
        menu.addMenu(window.result.export_menu).setText(self.tr("&Export"))
        menu.addSeparator()
        add_action(menu, self.tr("&Quit"), window.close, "Ctrl+Q")

    def _fill_edit(self, menu: QMenu) -> None:
        text, panel = self._text_box, self._window.constraint
        add_action(menu, self.tr("&Undo"), lambda: text().undo(), Key.Undo)
        add_action(menu, self.tr("&Redo"), lambda: text().redo(), Key.Redo)
        menu.addSeparator()
        # Text boxes have these keys themselves, and other panels may give them another meaning.
        add_action(menu, self.tr("Cu&t\tCtrl+X"), lambda: text().cut())
        add_action(menu, self.tr("&Copy\tCtrl+C"), lambda: text().copy())
        add_action(menu, self.tr("&Paste\tCtrl+V"), lambda: text().paste())
        menu.addSeparator()
        add_action(menu, self.tr("&Find"), panel.find_bar.begin, Key.Find)
        add_action(menu, self.tr("Find &next"), panel.find_bar.find_next, "F3")
        add_action(menu, self.tr("Find pre&vious"), panel.find_bar.find_previous, "Shift+F3")
        menu.addSeparator()
        add_action(menu, self.tr("F&ormat the constraint"), panel.reformat, "Ctrl+Shift+F")

    def _fill_run(self, menu: QMenu) -> None:
        window, conductor = self._window, self._window.conductor
        self._run = add_action(menu, "", conductor.run, *RUN_KEYS)
        self._step = add_action(menu, "", conductor.step, "F10")
        self._stop = add_action(menu, self.tr("St&op"), self._stop_one, "Esc", "Shift+F5")
        compare = self.tr("&Compare with no constraint")
        add_action(menu, compare, conductor.compare, "Ctrl+Shift+Enter", "Ctrl+Shift+Return")
        add_action(menu, self.tr("&Batch"), window.show_batch, "Ctrl+B")
        menu.addSeparator()
        menu.addActions([window.serving.toggle, window.serving.choose_port])
        menu.addSeparator()
        add_action(menu, self.tr("Run s&ettings…"), window.toolbar.open_settings, "Ctrl+,")

    def _fill_view(self, menu: QMenu) -> None:
        window, settings = self._window, self._window.settings
        themes = QActionGroup(menu)
        for mode, text in (
            ("system", self.tr("&System theme")),
            ("light", self.tr("&Light theme")),
            ("dark", self.tr("&Dark theme")),
        ):
            action = themes.addAction(add_action(menu, text, partial(settings.update, theme=mode)))
            action.setCheckable(True)
            action.setChecked(mode == settings.values.theme)
        menu.addMenu(LanguageMenu(settings, window.banner, menu))
        menu.addSeparator()
        add_action(menu, self.tr("Lar&ger text"), partial(self._zoom, 1), Key.ZoomIn, "Ctrl+=")
        add_action(menu, self.tr("S&maller text"), partial(self._zoom, -1), Key.ZoomOut)
        usual_size = partial(settings.update, font_size=FONT_SIZE)
        add_action(menu, self.tr("&Usual text size"), usual_size, "Ctrl+0")
        menu.addSeparator()
        add_action(menu, self.tr("&Next panel"), partial(window.move_focus, 1), "F6")
        add_action(menu, self.tr("&Previous panel"), partial(window.move_focus, -1), "Shift+F6")
        add_action(menu, self.tr("&Reset the layout"), window.panes.reset)

    def _fill_models(self, menu: QMenu) -> None:
        models = self._window.models
        add_action(menu, self.tr("&Manage models…"), models.manage, "Ctrl+M")
        menu.addMenu(ModelMenu(models, menu))
        menu.addMenu(DeviceMenu(models, menu))
        menu.addSeparator()
        benchmark = add_action(menu, self.tr("&Benchmark…"), models.benchmark)
        menu.aboutToShow.connect(lambda: benchmark.setEnabled(models.installed is not None))

    def _fill_help(self, menu: QMenu) -> None:
        window = self._window
        shortcuts, about = self.tr("&Keyboard shortcuts"), self.tr("&About Maskscope")
        add_action(menu, shortcuts, lambda: ShortcutList(self, window).open(), "F1")
        add_action(menu, self.tr("Copy &diagnostics"), self._copy_diagnostics)
        add_action(menu, about, lambda: AboutBox(window.notices.diagnostics, window).open())

    def _text_box(self) -> QPlainTextEdit | QLineEdit:
        """The one being typed in, or else the constraint's."""
        focused = QApplication.focusWidget()
        typing = isinstance(focused, QPlainTextEdit | QLineEdit) and focused
        return typing or self._window.constraint.editor

    def _stop_one(self) -> None:
        """The run if there is one, or else the batch."""
        idle = self._window.controller.state is RunState.IDLE
        (self._window.batches if idle else self._window.controller).stop()

    def _zoom(self, pixels: int) -> None:
        size = self._window.settings.values.font_size + pixels
        self._window.settings.update(font_size=min(max(size, SMALLEST_FONT), LARGEST_FONT))

    def _show_state(self) -> None:
        state = self._window.controller.state
        self._run.setText(self.tr("&Resume") if state is RunState.PAUSED else self.tr("&Run"))
        self._step.setText(self.tr("&Pause") if state is RunState.RUNNING else self.tr("&Step"))
        self._stop.setEnabled(state is not RunState.IDLE or self._window.batches.running)

    def _copy_diagnostics(self) -> None:
        QApplication.clipboard().setText(self._window.notices.diagnostics())
        self._window.status.say(self.tr("Copied the diagnostics. They hold none of your text."))
