"""The controls that choose an export's target, format, model and address."""

from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from maskscope.domain.exports import TARGETS, ExportTarget, Form
from maskscope.domain.servers import ServerChoice
from maskscope_ui.language.translation import localised
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.layouts import holder, row

_FORMS: tuple[Form, ...] = get_args(Form)


class TargetChoices(QWidget):
    """Shows only the fields that apply to the target. `server` supplies the initial values."""

    changed = Signal()

    def __init__(self, server: ServerChoice | None) -> None:
        super().__init__()
        self.targets = QComboBox()
        self.targets.addItems([localised(target.title) for target in TARGETS])
        self.forms = QComboBox()
        self.forms.addItems([self.tr("Request body"), "curl", "Python"])
        self.model = QLineEdit(server.model if server else "")
        self.address = QLineEdit(server.url if server else "")
        self.address.setPlaceholderText(self.tr("Default"))
        if server and server.kind:
            self.targets.setCurrentIndex([target.name for target in TARGETS].index(server.kind))
        self._form = _labelled(self.tr("&As"), self.forms)
        self._model = _labelled(self.tr("&Model"), self.model)
        self._address = _labelled(self.tr("A&ddress"), self.address)
        line = row(_labelled(self.tr("&For"), self.targets), self._form, spacing=2 * GAP)
        line.addWidget(self._model, 100)
        line.addWidget(self._address, 100)
        line.addStretch(1)
        self.setLayout(line)
        self.setFocusProxy(self.targets)
        for signal in (self.targets.currentIndexChanged, self.forms.currentIndexChanged):
            signal.connect(self._update_fields)
        for field in (self.model, self.address):
            field.textChanged.connect(self.changed)
        self._update_fields()

    @property
    def target(self) -> ExportTarget:
        return TARGETS[self.targets.currentIndex()]

    @property
    def form(self) -> Form:
        return _FORMS[self.forms.currentIndex()]

    @property
    def model_name(self) -> str:
        return "" if self._model.isHidden() else self.model.text().strip()

    @property
    def url(self) -> str:
        return "" if self._address.isHidden() else self.address.text().strip()

    def _update_fields(self) -> None:
        self._form.setVisible(self.target.is_server)
        self._model.setVisible(self.target.names_model)
        self._address.setVisible(self.target.is_server and self.form != "json")
        self.changed.emit()


def _labelled(title: str, field: QWidget) -> QWidget:
    label = plain_label(title, "muted")
    label.setBuddy(field)
    field.setAccessibleName(title.replace("&", ""))
    return holder(row(label, field))
