"""The panel under the stream: the result, its fields, the history and comparisons."""

from PySide6.QtGui import QResizeEvent

from maskscope.runs.compare import Comparison
from maskscope_ui.runs.results.compare_page import ComparePage
from maskscope_ui.runs.results.exporting import Exporter
from maskscope_ui.runs.results.fields_page import FieldsPage
from maskscope_ui.runs.results.history_page import HistoryPage
from maskscope_ui.runs.results.result_page import ResultPage
from maskscope_ui.runs.wording import branch_verdict
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button, menu_button
from maskscope_ui.widgets.labels import plain_label, set_role
from maskscope_ui.widgets.layouts import holder, row
from maskscope_ui.widgets.panel import Panel


class ResultPanel(Panel):
    def __init__(self, controller: RunController) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Result"))
        self._view = controller.view
        self.exporter = Exporter(controller, self)
        self.export_menu = self.exporter.menu
        self.result = ResultPage(controller)
        self.fields = FieldsPage(controller)
        self.history = HistoryPage(controller, self.exporter)
        self.comparison = ComparePage()
        self.add_tab(self.tr("Result"), self.result)
        self.add_tab(self.tr("Fields"), self.fields)
        self.add_tab(self.tr("History"), self.history)
        self.add_tab(self.tr("Compare"), self.comparison)
        self.set_tab_visible(self.comparison, False)
        self.verdict = plain_label()
        self.verdict.setContentsMargins(GAP, 0, GAP // 2, 0)
        self.verdict.setToolTip(self.tr("Checked by a validator that is independent of the mask"))
        self.copy_button = button(self.tr("Copy"), self.exporter.copy, "flat")
        self._export_button = menu_button(self.tr("Export"), self.export_menu, "flat")
        tools = self.verdict, self.copy_button, self._export_button
        self._tools = holder(row(*tools, spacing=GAP // 2))
        self.add_trailing(self._tools)
        self._view.replaced.connect(self._on_run_replaced)
        self._view.branch_changed.connect(self._refresh)
        controller.compared.connect(self._show_comparison)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_copy()

    def _place_copy(self) -> None:
        """Hides Copy when the header is too narrow. It is also in the Export menu."""
        parts = self.tabs, self.verdict, self.copy_button, self._export_button
        needed = sum(part.sizeHint().width() for part in parts) + 3 * PADDING
        self.copy_button.setVisible(self.width() >= needed)

    def _refresh(self) -> None:
        branch = None if self._view.live else self._view.branch
        text, role = branch_verdict(branch) if branch else ("", "")
        self.verdict.setText(text)
        set_role(self.verdict, role)
        self.copy_button.setEnabled(self._view.outcome is not None)
        self._place_copy()

    def _on_run_replaced(self) -> None:
        is_cleared = self._view.request is None
        if self._view.live or is_cleared:  # the comparison was about an earlier run
            self.set_tab_visible(self.comparison, False)

    def _show_comparison(self, comparison: Comparison) -> None:
        self.comparison.show_comparison(comparison)
        self.set_tab_visible(self.comparison, True)
        self.show_tab(self.comparison)
