"""The menu that switches validators and token filters on for a task."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from maskscope_ui.state.checker import Checker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.buttons import literal, menu_button
from maskscope_ui.widgets.labels import rich


class PluginMenu(QMenu):
    """Its `button` is hidden while no plug-in is installed or in use."""

    def __init__(self, workspace: Workspace, checker: Checker, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._checker = checker
        self.button = menu_button("", self, "flat")
        self.button.hide()
        self.setToolTipsVisible(True)
        self.aboutToShow.connect(self._fill)
        self.triggered.connect(self._switch)
        workspace.changed.connect(self._refresh)
        checker.plugins_listed.connect(self._refresh)

    def _refresh(self) -> None:
        count = len(self._workspace.spec.plugins)
        self.button.setText(self.tr("Plug-ins") + (f" · {count}" if count else ""))
        self.button.setVisible(bool(count or self._checker.installed.switches))

    def _fill(self) -> None:
        self.clear()
        switches = {switch.name: switch for switch in self._checker.installed.switches}
        roles = {"validator": self.tr("validator"), "token filter": self.tr("token filter")}
        switched_on = self._workspace.spec.plugins
        for name in dict.fromkeys((*switches, *switched_on)):
            switch = switches.get(name)
            role = roles[switch.role] if switch else self.tr("not installed")
            action = self.addAction(literal(f"{name} ({role})"))
            action.setToolTip(rich(switch.description if switch else role))
            action.setCheckable(True)
            action.setChecked(name in switched_on)
            action.setData(name)

    def _switch(self, action: QAction) -> None:
        others = tuple(name for name in self._workspace.spec.plugins if name != action.data())
        self._workspace.edit_constraint(
            plugins=(*others, action.data()) if action.isChecked() else others
        )
