"""Lists what an export target would not enforce, with links to the constraint's lines."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.source import Span
from maskscope_ui.editor.gutter import SIGNS, Severity
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.labels import MessageLabel, TextRole, plain_label
from maskscope_ui.widgets.layouts import clear, column, holder, row, scrolled

_MOST_LISTED = 60
_SEVERITIES: dict[CaveatSeverity, Severity] = {
    CaveatSeverity.REFUSED: "error",
    CaveatSeverity.DROPPED: "warning",
}


class CaveatList(QWidget):
    picked = Signal(Span)

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[str] = []
        self.line_buttons: list[QPushButton] = []
        self._list = column(spacing=GAP)
        area = scrolled(column(self._list, None, margin=PADDING, spacing=0))
        area.setAccessibleName(self.tr("Warnings"))
        self.setLayout(column(area))

    def empty(self) -> None:
        clear(self._list)
        self.messages, self.line_buttons = [], []

    def show_caveats(self, caveats: tuple[Caveat, ...]) -> None:
        self.empty()
        if all(
            caveat.severity in (CaveatSeverity.CHANGED, CaveatSeverity.NOTE) for caveat in caveats
        ):
            self._add(
                "✓",
                "good",
                self.tr("This target is not known to drop or reject any part of the constraint."),
            )
        for caveat in caveats[:_MOST_LISTED]:
            severity = _SEVERITIES.get(caveat.severity, "muted")
            role: TextRole = "muted" if caveat.severity is CaveatSeverity.NOTE else ""
            self._add(SIGNS[severity], severity, caveat.message, role, caveat.span)
        if unlisted := len(caveats[_MOST_LISTED:]):
            self._add("", "", self.tr("There are {} more.").format(unlisted), "muted")

    def _add(
        self, sign: str, tone: TextRole, message: str, role: TextRole = "", span: Span | None = None
    ) -> None:
        mark = plain_label(sign, tone)
        mark.setFixedWidth(2 * GAP)
        line = row(mark, MessageLabel(message, role), spacing=GAP // 2)
        line.setStretch(1, 1)
        if span:
            title = self.tr("Line {}").format(span.line)
            self.line_buttons.append(button(title, partial(self.picked.emit, span), "flat"))
            line.addWidget(self.line_buttons[-1])
        self.messages.append(message)
        self._list.addWidget(holder(line))
