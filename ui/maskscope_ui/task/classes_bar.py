"""The bar under Pydantic source: its status, its root class, and the button that runs it."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from maskscope.domain.errors import NotDerivedError
from maskscope.domain.report import STORED_SCHEMA_NOTE
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button, literal, menu_button
from maskscope_ui.widgets.labels import MessageLabel, TextRole, rich, set_role
from maskscope_ui.widgets.layouts import column, row


class ClassesBar(QWidget):
    def __init__(self, workspace: Workspace, checker: Checker) -> None:
        super().__init__()
        self._workspace = workspace
        self._checker = checker
        self.status = MessageLabel()
        self.roots = QMenu(self)
        self.root_button = menu_button("", self.roots, "flat")
        self.root_button.setAccessibleName(self.tr("Root class"))
        self.run_button = button(self.tr("Run classes"), checker.run_classes)
        warning = self.tr("Runs this text as Python, with your user's permissions. Read it first.")
        self.run_button.setToolTip(rich(warning))
        controls = row(self.run_button, self.root_button, None)
        rule = QFrame()
        rule.setObjectName("row")
        rule.setFixedHeight(1)
        layout = column(rule, self.status, controls, spacing=GAP - 2)
        layout.setContentsMargins(PADDING, 0, PADDING, GAP)
        self.setLayout(layout)
        self.roots.aboutToShow.connect(self._list_roots)
        self.roots.triggered.connect(self._pick_root)
        for signal in (workspace.changed, checker.started, checker.finished):
            signal.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        spec = self._workspace.spec
        self.setVisible(spec.kind == "pydantic" and bool(spec.source))
        root = spec.root or next(reversed(self._classes()), "")
        self.root_button.setText(literal(self.tr("Root: {}").format(root)))
        self.root_button.setVisible(bool(root))
        self.run_button.setEnabled(not self._checker.running_classes)
        if self._checker.running_classes or not self._checker.pending:
            message, role = self._status_message()
            self.status.set_message(message)
            self.status.setVisible(bool(message))
            set_role(self.status, role)

    def _status_message(self) -> tuple[str, TextRole]:
        checker = self._checker
        if checker.running_classes:
            return self.tr("Running the classes…"), "muted"
        if isinstance(checker.error, NotDerivedError):
            return checker.error.message, "warning"
        if checker.error:
            return "", ""
        if self._workspace.spec.may_run:
            return self.tr("The classes' own validators also check the output."), "muted"
        return STORED_SCHEMA_NOTE, "warning"

    def _classes(self) -> tuple[str, ...]:
        derived = self._workspace.spec.derived
        return derived.classes if derived else ()

    def _list_roots(self) -> None:
        self.roots.clear()
        for name in ("", *self._classes()):
            action = self.roots.addAction(literal(name) or self.tr("The last class"))
            action.setCheckable(True)
            action.setChecked(name == self._workspace.spec.root)
            action.setData(name)

    def _pick_root(self, action: QAction) -> None:
        self._workspace.edit_constraint(root=action.data())
        if self._workspace.spec.may_run:
            self._checker.run_classes()
