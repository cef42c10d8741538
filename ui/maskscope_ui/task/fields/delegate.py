"""Paints the field table's cells, and makes the box in which one is edited."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from maskscope.documents.locations import bundled
from maskscope_ui.task.fields.lines import FieldColumn, FieldLine, FieldLinesModel, LineKind
from maskscope_ui.theme import GAP, current_theme
from maskscope_ui.widgets.tables import Index

_INSET = 6
_INDENT = 14
_SMALL = 0.92
_CHEVRON = 10
_LONGEST_ENTRY = 1_000_000  # Qt's own limit would cut a long description


class FieldDelegate(QStyledItemDelegate):
    def __init__(self, model: FieldLinesModel) -> None:
        super().__init__(model)
        self._model = model
        self._tick = QIcon(str(bundled("assets") / "tick.svg"))
        self._chevron = QIcon(str(bundled("assets") / "chevron.svg"))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        line = self._model.lines[index.row()]
        box = QLineEdit(parent, maxLength=_LONGEST_ENTRY)
        box.setFont(_font(line))
        box.setPlaceholderText(
            {
                LineKind.FIELD: self.tr("Name"),
                LineKind.CHOICES: self.tr("Choices, separated by commas"),
                LineKind.DESCRIPTION: self.tr("What the model should write here"),
                LineKind.ADD: self.tr("A name, or several separated by commas"),
            }[line.kind]
        )
        box.setAccessibleName(box.placeholderText())
        return box

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(self._cell(option, index))

    def editorEvent(self, event: QEvent, *_: object) -> bool:
        """The table handles clicks and keys on its check boxes."""
        return False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, column = self._model.lines[index.row()], self._model.column_of(index)
        colors, cell = current_theme().colors, self._cell(option, index)
        painter.save()
        self._paint_rules(painter, option.rect, index)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        focused = QStyle.StateFlag.State_HasFocus in option.state
        if focused or QStyle.StateFlag.State_MouseOver in option.state:
            painter.setPen(colors.accent_text if focused else colors.hover)
            painter.setBrush(colors.info_fill if focused else colors.hover)
            painter.drawRoundedRect(QRectF(cell).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        area = cell.adjusted(_INSET, 0, -_INSET, 0)
        if (is_ticked := self._model.tick(line, column)) is not None:
            self._paint_box(painter, cell, is_ticked)
        elif column is FieldColumn.MORE:
            painter.setPen(colors.muted)
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, "···")
        elif column is FieldColumn.TYPE:
            self._paint_type(painter, area, line)
        elif column is FieldColumn.NAME:
            self._paint_text(painter, area, line)
        painter.restore()

    def _cell(self, option: QStyleOptionViewItem, index: Index) -> QRect:
        line = self._model.lines[index.row()]
        indent = line.depth * _INDENT * (self._model.column_of(index) is FieldColumn.NAME)
        top = 3 if line.kind in (LineKind.FIELD, LineKind.ADD) else 0
        bottom = 2 if line.kind in (LineKind.DESCRIPTION, LineKind.ADD) else 0
        return option.rect.adjusted(indent, top, 0, -bottom)

    def _paint_rules(self, painter: QPainter, rect: QRect, index: Index) -> None:
        """A line above each field, and one down the side of each group."""
        line, colors = self._model.lines[index.row()], current_theme().colors
        depth = line.depth * (self._model.column_of(index) is FieldColumn.NAME)
        if index.row() and line.kind in (LineKind.FIELD, LineKind.ADD):
            painter.setPen(colors.rule)
            painter.drawLine(rect.left() + depth * _INDENT, rect.top(), rect.right(), rect.top())
        painter.setPen(colors.control_border)
        for level in range(depth):
            left = rect.left() + level * _INDENT + _INSET + 1
            painter.drawLine(left, rect.top(), left, rect.bottom())

    def _paint_box(self, painter: QPainter, cell: QRect, is_ticked: bool) -> None:
        theme = current_theme()
        box = QRect(0, 0, theme.scaled(1.1), theme.scaled(1.1))
        box.moveCenter(cell.center())
        painter.setPen(theme.colors.accent if is_ticked else theme.colors.faint)
        painter.setBrush(theme.colors.accent if is_ticked else theme.colors.surface)
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
        if is_ticked:
            self._tick.paint(painter, box.adjusted(1, 1, -1, -1))

    def _paint_type(self, painter: QPainter, area: QRect, line: FieldLine) -> None:
        theme, text = current_theme(), self._model.text(line, FieldColumn.TYPE)
        can_change = bool(line.field and line.field.can_change_type)
        ink = theme.colors.text if can_change else theme.colors.muted
        width = _draw(painter, area.adjusted(0, 0, -_CHEVRON, 0), text, theme.font(), ink)
        if can_change:
            place = QRect(area.left() + width + GAP // 2, area.top(), _CHEVRON, area.height())
            self._chevron.paint(painter, place)

    def _paint_text(self, painter: QPainter, area: QRect, line: FieldLine) -> None:
        theme, text = current_theme(), self._model.text(line, FieldColumn.NAME)
        colors, font = theme.colors, _font(line)
        ink = {
            LineKind.FIELD: colors.text,
            LineKind.CHOICES: colors.syntax_string,
            LineKind.DESCRIPTION: colors.muted if text else colors.faint,
            LineKind.ADD: colors.accent_text,
        }[line.kind]
        if line.kind is LineKind.DESCRIPTION and line.field and line.field.others:
            half = area.adjusted(area.width() // 2, 0, 0, 0)
            others = "+ " + ", ".join(line.field.others)
            right = Qt.AlignmentFlag.AlignRight
            width = _draw(painter, half, others, theme.mono(0.85), colors.muted, right)
            area = area.adjusted(0, 0, -width - GAP, 0)
        _draw(painter, area, text or self._model.placeholder(line, FieldColumn.NAME), font, ink)


def _font(line: FieldLine) -> QFont:
    if line.kind in (LineKind.CHOICES, LineKind.DESCRIPTION):
        return current_theme().font(_SMALL)
    return current_theme().font(bold=line.kind is LineKind.FIELD)


def _draw(
    painter: QPainter,
    area: QRect,
    text: str,
    font: QFont,
    ink: QColor,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> int:
    """Draws one line, elided to fit, and returns its width."""
    painter.setFont(font)
    painter.setPen(ink)
    metrics = painter.fontMetrics()
    line = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter, line)
    return metrics.horizontalAdvance(line)
