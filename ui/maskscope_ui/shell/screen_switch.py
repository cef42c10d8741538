"""The switch between the window's two screens."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.layouts import row


class ScreenSwitch(QFrame):
    switched = Signal(bool)  # whether the screen of all rows is shown

    def __init__(self) -> None:
        super().__init__()
        self.one_run = button(self.tr("One run"), role="flat")
        self.all_rows = button(self.tr("All rows"), role="flat")
        self.all_rows.setToolTip(self.tr("Run the task on documents or a table, and review it"))
        for choice in (self.one_run, self.all_rows):
            choice.setCheckable(True)
        self.one_run.clicked.connect(lambda: self.choose(False))
        self.all_rows.clicked.connect(lambda: self.choose(True))
        self.all_rows.toggled.connect(self.switched)
        self.setLayout(row(self.one_run, self.all_rows, margin=2, spacing=0))
        self.choose(False)

    def choose(self, all_rows: bool) -> None:
        self.one_run.setChecked(not all_rows)
        self.all_rows.setChecked(all_rows)

    def toggle(self) -> None:
        self.choose(not self.all_rows.isChecked())

    def show_progress(self, fraction: float | None) -> None:
        title = self.tr("All rows")
        self.all_rows.setText(title if fraction is None else f"{title} {fraction:.0%}")
