"""The tab bar that switches between a trace's branches."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QMenu, QTabBar

from maskscope_ui.language.translation import localised
from maskscope_ui.runs.wording import branch_verdict, code
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import PADDING
from maskscope_ui.widgets.buttons import literal, menu_button
from maskscope_ui.widgets.labels import rich
from maskscope_ui.widgets.layouts import row

_PREVIEW_CHARACTERS = 300


class BranchBar(QFrame):
    """Hidden until there is a second branch."""

    def __init__(self, controller: RunController) -> None:
        super().__init__()
        self.setObjectName("row")
        self._controller = controller
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(self.tr("Branches"))
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self.tabs.currentChanged.connect(controller.view.switch)
        self.compare_menu = QMenu(self)
        line = row(self.tabs, menu_button(self.tr("Compare with"), self.compare_menu, "flat"))
        line.setStretch(0, 1)
        line.setContentsMargins(PADDING, 0, PADDING, 0)
        self.setLayout(line)
        controller.view.branch_changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        view = self._controller.view
        branches = view.branches
        self.setVisible(len(branches) > 1)
        self.setEnabled(not view.live)
        self.compare_menu.clear()
        with QSignalBlocker(self.tabs):
            while self.tabs.count() > len(branches):
                self.tabs.removeTab(self.tabs.count() - 1)
            while self.tabs.count() < len(branches):
                self.tabs.addTab("")
            self.tabs.setCurrentIndex(view.index)
        for index, branch in enumerate(branches):
            self.tabs.setTabText(index, literal(localised(branch.label)))
            text = branch.outcome.text[:_PREVIEW_CHARACTERS] if branch.outcome else ""
            tip = rich(f"{branch_verdict(branch)[0]}\n{code(text)}") if text else ""
            self.tabs.setTabToolTip(index, tip)
            if index != view.index:
                pair = sorted((index, view.index))
                compare = partial(self._controller.compare_branches, *pair)
                self.compare_menu.addAction(literal(localised(branch.label)), compare)
