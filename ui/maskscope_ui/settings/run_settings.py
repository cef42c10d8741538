"""The run settings popover."""

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QWidget

from maskscope_ui.settings.answers_form import AnswersForm
from maskscope_ui.settings.machine_form import MachineForm
from maskscope_ui.settings.server_form import ServerForm
from maskscope_ui.settings.task_forms import OutputForm, SamplingForm, ToolsForm
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.user_settings import UserSettings
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.focus import focus_next_stop
from maskscope_ui.widgets.layouts import column, row, scrolled

_FRAME_AND_BAR = QSize(12, 2)


class RunSettings(QFrame):
    """Sized to its forms. It scrolls if the screen is too small."""

    hidden = Signal()

    def __init__(
        self, workspace: Workspace, settings: UserSettings, models: ModelPicker, parent: QWidget
    ) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setObjectName("popover")
        self.setAccessibleName(self.tr("Run settings"))
        self._models = models
        self._corner = QPoint()
        self.sampling = SamplingForm(workspace)
        self.output = OutputForm(workspace, models)
        self.tools = ToolsForm(workspace)
        self.answers = AnswersForm(workspace)
        self.machine = MachineForm(settings, models)
        self.server = ServerForm(models.runner, settings)
        columns = ((self.sampling,), (self.output, self.tools), (self.answers,), (self.machine,))
        top = row(*(column(*forms, None, spacing=2 * GAP) for forms in columns), spacing=3 * GAP)
        self._forms = column(top, self.server, margin=2 * GAP, spacing=2 * GAP)
        self._area = scrolled(self._forms)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._area.viewport().installEventFilter(self)
        self.setLayout(column(self._area))
        self.machine.engine.currentIndexChanged.connect(self._fill)

    def open_under(self, anchor: QWidget) -> None:
        self._corner = anchor.mapToGlobal(anchor.rect().bottomLeft()) + QPoint(0, GAP // 2)
        self.server.fill()
        self._fill()
        self.show()
        first = self.server.address if self._models.needs_address else self.sampling.temperature
        first.setFocus(Qt.FocusReason.TabFocusReason)
        self._area.ensureWidgetVisible(first)

    def hideEvent(self, event: QHideEvent) -> None:
        if typing := self.focusWidget():
            typing.clearFocus()  # which commits what was being typed
        self.hidden.emit()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return focus_next_stop(self, forward)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a message was shown or hidden
            self._fit()
        return False

    def _fill(self) -> None:
        for form in (self.sampling, self.output, self.tools, self.answers, self.machine):
            form.fill()
        self.server.setVisible(self._models.on_server)
        self._fit()

    def _fit(self) -> None:
        toolbar = self.parentWidget()
        assert toolbar
        screen, window = toolbar.screen().availableGeometry(), toolbar.window().geometry()
        self._forms.activate()
        width = self._forms.totalSizeHint().width()
        wanted = QSize(width, self._forms.totalHeightForWidth(width)) + _FRAME_AND_BAR
        size = wanted.boundedTo(screen.size())
        left = min(self._corner.x(), min(window.right(), screen.right()) - size.width() - GAP)
        top = min(self._corner.y(), screen.bottom() + 1 - size.height())
        self.setGeometry(max(left, screen.left()), top, size.width(), size.height())
