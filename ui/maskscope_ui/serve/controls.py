"""The server's entries in the Run menu, and its indicator in the status bar."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMenu, QSpinBox, QWidget

from maskscope.domain.errors import MaskscopeError
from maskscope_ui.serve.switch import ServeSwitch
from maskscope_ui.theme import PADDING
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button, menu_button
from maskscope_ui.widgets.dialogs import Dialog
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.layouts import column, row

_LAST_PORT = 65535


class PortDialog(Dialog):
    def __init__(self, port: int, use: Callable[[int], object], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Serve on another port"))
        label = plain_label(self.tr("Port (0 picks a free one):"))
        self.port = QSpinBox(maximum=_LAST_PORT)
        self.port.setValue(port)
        self.port.selectAll()
        self.port.setAccessibleName(label.text())
        serve = button(self.tr("Serve"), self.accept, "primary")
        answers = row(None, serve, button(self.tr("Cancel"), self.reject))
        self.setLayout(column(row(label, self.port), answers, margin=2 * PADDING, spacing=PADDING))
        serve.setDefault(True)
        self.accepted.connect(lambda: use(self.port.value()))
        self.finished.connect(self.deleteLater)


class ServeIndicator(QWidget):
    """Hidden while the server is off. `toggle` and `choose_port` also go in the Run menu."""

    noticed = Signal(str)
    history_requested = Signal()

    def __init__(self, switch: ServeSwitch, banner: Banner) -> None:
        super().__init__()
        self._switch, self._banner = switch, banner
        self.toggle = QAction(self.tr("Ser&ve the model to other programs"), self)
        self.toggle.setCheckable(True)
        self.toggle.triggered.connect(switch.turn)
        self.choose_port = QAction(self.tr("Serve on another por&t…"), self)
        self.choose_port.triggered.connect(self._ask_port)
        menu = QMenu(self)
        self._copy_action = menu.addAction(self.tr("&Copy the address"), self._copy)
        menu.addAction(self.tr("Show the requests in the &history"), self.history_requested.emit)
        menu.addSeparator()
        menu.addAction(self.choose_port)
        menu.addAction(self.tr("&Stop serving"), lambda: switch.turn(False))
        self.queue = plain_label(role="small")
        self.address = menu_button("", menu, "flat")
        self.address.setAccessibleName(self.tr("Server"))
        self.address.setToolTip(self.tr("The base URL for an OpenAI client on this machine"))
        self.setLayout(row(self.queue, self.address))
        switch.changed.connect(self._refresh)
        switch.failed.connect(self._show_failure)
        self._refresh()

    def _refresh(self) -> None:
        switch = self._switch
        self.queue.setText(self.tr("Requests: {}").format(switch.waiting) if switch.waiting else "")
        serving = self.tr("Serving at {}").format(switch.url)
        self.address.setText(serving if switch.url else self.tr("Starting the server…"))
        self.address.setAccessibleDescription(self.address.text())
        self._copy_action.setEnabled(bool(switch.url))
        self.toggle.setChecked(switch.on)
        self.setHidden(not switch.on)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._switch.url)
        self.noticed.emit(self.tr("Copied the address."))

    def _ask_port(self) -> None:
        PortDialog(self._switch.port, self._use_port, self.window()).open()

    def _use_port(self, port: int) -> None:
        self._banner.dismiss_problem()
        self._switch.use_port(port)

    def _show_failure(self, error: MaskscopeError) -> None:
        self._banner.show_error(error, [(self.tr("Choose a port…"), self._ask_port)])
