"""The Findings tab: where the mask and the constraint differ, and how the text was read."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from maskscope.domain.kinds import writes_json
from maskscope.domain.report import Finding, FindingStatus, Report
from maskscope.domain.shortening import shortened
from maskscope_ui.editor.gutter import SIGNS
from maskscope_ui.language.translation import localised
from maskscope_ui.task.constraint_panel import severity_of
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import (
    ElidedLabel,
    MessageLabel,
    TextRole,
    code_html,
    plain_label,
    rich,
)
from maskscope_ui.widgets.layouts import FlowLayout, clear, column, holder, row, scrolled

_MOST_LISTED = 60
_LONGEST_WITNESS = 300


class FindingRow(QFrame):
    picked = Signal(Finding)
    fix_picked = Signal(Finding)

    def __init__(self, finding: Finding) -> None:
        super().__init__()
        self.finding = finding
        self.setObjectName("row")
        self.setAccessibleName(f"{self._status()[0]}: {localised(finding.message)}")
        lines = column(holder(self._heading()), MessageLabel(finding.message), spacing=2)
        lines.setContentsMargins(0, 0, 0, GAP)
        if finding.witness is not None and f"`{finding.witness}`" not in finding.message:
            lines.addWidget(self._witness(finding.witness))
        if finding.fix:
            label = localised(finding.fix.label)
            self.fix_button = button(label, lambda: self.fix_picked.emit(finding))
            actions = FlowLayout()
            actions.addWidget(self.fix_button)
            lines.addSpacing(GAP // 2)
            lines.addLayout(actions)
        self.setLayout(lines)
        if finding.span:
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(self.finding)

    def _status(self) -> tuple[str, str]:
        """The name of the finding's status, and its explanation."""
        return {
            FindingStatus.GUARDED: (
                self.tr("Guarded"),
                self.tr("The mask cannot enforce this, so values that violate it are retried."),
            ),
            FindingStatus.NARROWED: (
                self.tr("Narrowed"),
                self.tr("The mask blocks some valid values."),
            ),
            FindingStatus.IGNORED: (self.tr("Ignored"), self.tr("The keyword has no effect here.")),
            FindingStatus.ADVICE: (
                self.tr("Advice"),
                self.tr("It compiles, but may not do what you intended."),
            ),
        }[self.finding.status]

    def _heading(self) -> QHBoxLayout:
        finding = self.finding
        name, meaning = self._status()
        severity = severity_of(finding.status)
        status = plain_label(f"{SIGNS[severity]} {name}", severity)
        status.setToolTip(rich(meaning))
        keyword = ElidedLabel(finding.keyword, "muted")
        keyword.setProperty("mono", True)
        heading = row(status, keyword, None)
        if finding.span:
            line = self.tr("Line {}").format(finding.span.line)
            heading.addWidget(button(line, lambda: self.picked.emit(finding), "flat"))
        return heading

    def _witness(self, text: str) -> QWidget:
        excerpt = shortened(text, _LONGEST_WITNESS)
        label = MessageLabel(role="muted")
        label.setText(rich(self.tr("Counterexample: ")) + code_html(excerpt or '""'))
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        return label


class FindingsView(QWidget):
    picked = Signal(Finding)
    fix_picked = Signal(Finding)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[FindingRow] = []
        self.lines: list[str] = []
        self._list = column(spacing=GAP // 2)
        content = column(self._list, None, spacing=0)
        content.setContentsMargins(PADDING, GAP, PADDING, GAP)
        self.setLayout(column(scrolled(content)))

    def show_message(self, message: str) -> None:
        self._clear()
        self.add_line(message)

    def show_report(self, report: Report) -> None:
        self._clear()
        if all(finding.status is FindingStatus.ADVICE for finding in report.findings):
            self._add_all_clear(writes_json(report.kind))
        for finding in report.findings[:_MOST_LISTED]:
            listed = FindingRow(finding)
            listed.picked.connect(self.picked)
            listed.fix_picked.connect(self.fix_picked)
            self.rows.append(listed)
            self._list.addWidget(listed)
        if unlisted := len(report.findings[_MOST_LISTED:]):
            self.add_line(self.tr("{} more are marked beside their lines.").format(unlisted))
        for note in report.notes:
            self.add_line(note)
        if writes_json(report.kind):
            self.add_line(self.tr("Keys are written in the schema's order."))

    def add_line(self, message: str, role: TextRole = "muted") -> None:
        self.lines.append(message)
        self._list.addWidget(MessageLabel(message, role))

    def _clear(self) -> None:
        clear(self._list)
        self.rows, self.lines = [], []

    def _add_all_clear(self, has_keywords: bool) -> None:
        if has_keywords:
            message = self.tr("The mask enforces every keyword.")
        else:
            message = self.tr("The mask enforces the whole constraint.")
        self.lines.append(message)
        line = row(plain_label("✓", "good"), MessageLabel(message), spacing=GAP // 2)
        line.setStretch(1, 1)
        self._list.addWidget(holder(line))
