"""The Fields tab: how much probability the mask removed in each value."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from maskscope.domain.steps import Role
from maskscope.runs.fields import FieldSummary, fields
from maskscope_ui.runs.inspector.candidates import paint_bar
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import GAP, current_theme, on_theme_change
from maskscope_ui.widgets.tables import Index, Table

_VALUE, _PRESSURE, _MASKED = 1, 2, 3
_SHARE = Qt.ItemDataRole.UserRole
_BAR_WIDTH = 70


class _PressureDelegate(QStyledItemDelegate):
    """Paints the number, and a bar scaled to the largest number in the table."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        bar = QRectF(option.rect).adjusted(0, 0, -GAP, 0)
        bar.setLeft(bar.right() - _BAR_WIDTH)
        painter.save()
        paint_bar(painter, bar, index.data(_SHARE), current_theme().colors.bar_masked)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(_BAR_WIDTH + 2 * GAP, 0)


class FieldsPage(Table):
    """Computed only while visible, and not after each token of a live run."""

    def __init__(self, controller: RunController) -> None:
        headings = (
            self.tr("Field"),
            self.tr("Value"),
            self.tr("Masked probability (sum)"),
            self.tr("Top choice masked"),
        )
        empty = self.tr(
            "After a local run, this shows how much probability the mask removed in each value."
        )
        super().__init__(self.tr("Fields"), headings, [0, _VALUE], empty)
        self._view = controller.view
        self._fields: list[FieldSummary] = []
        meaning = self.tr(
            "Pressure: the probability that the mask removed, summed over the field's tokens. "
            "1.00 equals one token at which all of the probability was masked."
        )
        self.headerItem().setToolTip(_PRESSURE, meaning)
        self.headerItem().setToolTip(
            _MASKED, self.tr("The number of tokens at which the model's top choice was masked")
        )
        self.setItemDelegateForColumn(_PRESSURE, _PressureDelegate(self))
        self.itemSelectionChanged.connect(self._select_token)
        self.itemClicked.connect(self._select_token)
        self._view.branch_changed.connect(self._refresh)
        controller.state_changed.connect(self._refresh)
        on_theme_change(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        theme = current_theme()
        self._fields = fields(self._view.steps)
        greatest = max([1.0, *(field.pressure for field in self._fields)])
        items = self.set_rows(map(self._row, self._fields))
        for item, field in zip(items, self._fields, strict=True):
            item.setData(_PRESSURE, _SHARE, round(field.pressure, 2) / greatest)
            item.setFont(_VALUE, theme.mono())
            if field.role is not Role.VALUE:
                item.setForeground(0, theme.colors.muted)

    def _row(self, field: FieldSummary) -> list[str]:
        name = {
            Role.VALUE: field.pointer or self.tr("The output"),
            Role.KEY: self.tr("Keys"),
            Role.SYNTAX: self.tr("Punctuation"),
        }[field.role]
        masked = self.tr("{0:,} of {1:,}").format(field.masked, field.tokens)
        return [name, field.text, f"{field.pressure:.2f}", masked]

    def _select_token(self) -> None:
        for row in self.selected_rows():
            self._view.select(self._fields[row].step)
