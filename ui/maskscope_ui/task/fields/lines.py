"""The field table's model: a line for each field, with its description and choices below it."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, Signal

from maskscope.authoring.field_names import choices_text
from maskscope.authoring.fields import FieldType, SchemaField, SchemaFields, SchemaPath
from maskscope_ui.language.translation import tr
from maskscope_ui.widgets.labels import rich
from maskscope_ui.widgets.tables import Index

Role = Qt.ItemDataRole

_NO_PARENT = QModelIndex()


class FieldColumn(IntEnum):
    NAME = 0
    TYPE = 1
    MISSING = 2
    QUOTE = 3
    MORE = 4


class LineKind(Enum):
    FIELD = auto()
    CHOICES = auto()
    DESCRIPTION = auto()
    ADD = auto()


@dataclass(frozen=True, slots=True)
class FieldLine:
    """A line about `field`, in the object at `owner`. An ADD line's field is its group, if any."""

    kind: LineKind
    owner: SchemaPath
    depth: int
    field: SchemaField | None


def type_title(kind: FieldType) -> str:
    return {
        FieldType.TEXT: tr("Text"),
        FieldType.NUMBER: tr("Number"),
        FieldType.INTEGER: tr("Whole number"),
        FieldType.BOOLEAN: tr("Yes or no"),
        FieldType.DATE: tr("Date"),
        FieldType.DATE_TIME: tr("Date and time"),
        FieldType.CHOICE: tr("Choice"),
        FieldType.GROUP: tr("Group"),
        FieldType.OTHER: tr("Other"),
    }[kind]


def _lines(
    fields: tuple[SchemaField, ...], owner: SchemaPath, group: SchemaField | None
) -> Iterator[FieldLine]:
    depth = group.depth + 1 if group else 0
    for field in fields:
        yield FieldLine(LineKind.FIELD, owner, depth, field)
        if field.spec.type is FieldType.CHOICE:
            yield FieldLine(LineKind.CHOICES, owner, depth, field)
        yield FieldLine(LineKind.DESCRIPTION, owner, depth, field)
        if field.spec.type is FieldType.GROUP:
            yield from _lines(field.children, field.item, field)
    yield FieldLine(LineKind.ADD, owner, depth, group)


class FieldLinesModel(QAbstractTableModel):
    """It changes nothing itself: `typed` carries a line and the text that was entered on it."""

    typed = Signal(object, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines: list[FieldLine] = []

    def show_fields(self, found: SchemaFields | None) -> None:
        """Updates the lines without a reset, which would close the cell that is being edited."""
        lines = list(_lines(found.fields, found.owner, None)) if found else []
        if len(lines) > len(self.lines):
            self.beginInsertRows(_NO_PARENT, len(self.lines), len(lines) - 1)
            self.lines = lines
            self.endInsertRows()
        elif len(lines) < len(self.lines):
            self.beginRemoveRows(_NO_PARENT, len(lines), len(self.lines) - 1)
            self.lines = lines
            self.endRemoveRows()
        self.lines = lines
        if lines:
            self.dataChanged.emit(self.index(0, 0), self.index(len(lines) - 1, FieldColumn.MORE))

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(FieldColumn)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            side = Qt.AlignmentFlag
            across = side.AlignLeft if section <= FieldColumn.TYPE else side.AlignHCenter
            return across | side.AlignVCenter
        if role == Role.ToolTipRole:
            return self._about(section)
        names = self.tr("Name"), self.tr("Type"), self.tr("May be\nmissing")
        return (*names, self.tr("Quote\ninput"), "")[section] if role == Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        is_text = index.isValid() and self.column_of(index) is FieldColumn.NAME
        return flags | Qt.ItemFlag.ItemIsEditable if is_text else flags

    def column_of(self, index: Index) -> FieldColumn:
        """Only a field's own line has several cells."""
        is_whole = self.lines[index.row()].kind is not LineKind.FIELD
        return FieldColumn.NAME if is_whole else FieldColumn(index.column())

    def data(self, index: Index, role: int = 0) -> object:
        line, column = self.lines[index.row()], self.column_of(index)
        if role in (Role.DisplayRole, Role.EditRole):
            return self.text(line, column)
        if role == Role.CheckStateRole and (is_ticked := self.tick(line, column)) is not None:
            return Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
        if role == Role.AccessibleTextRole:
            return self.text(line, column) or self.placeholder(line, column)
        return self._tip(line, column) if role == Role.ToolTipRole else None

    def setData(self, index: Index, value: object, role: int = 0) -> bool:
        line = self.lines[index.row()]
        if value != self.text(line, FieldColumn.NAME):
            self.typed.emit(line, value)
        return True

    def text(self, line: FieldLine, column: FieldColumn) -> str:
        if line.field is None or line.kind is LineKind.ADD:
            return ""
        spec = line.field.spec
        if line.kind is not LineKind.FIELD:
            return choices_text(spec.choices) if line.kind is LineKind.CHOICES else spec.description
        if column is FieldColumn.TYPE:
            title = type_title(spec.type)
            return self.tr("List: {}").format(title) if spec.is_list else title
        return spec.name if column is FieldColumn.NAME else ""

    def placeholder(self, line: FieldLine, column: FieldColumn) -> str:
        if line.kind is LineKind.ADD and line.field:
            return self.tr("+ Add a field to {}").format(line.field.spec.name)
        if line.kind is LineKind.ADD:
            return self.tr("+ Add a field")
        if line.kind is LineKind.DESCRIPTION:
            return self.tr("Add a description")
        if column is FieldColumn.MORE:
            return self.tr("More actions")
        return str(self.headerData(column, Qt.Orientation.Horizontal)).replace("\n", " ")

    def tick(self, line: FieldLine, column: FieldColumn) -> bool | None:
        """Whether a cell's check box is ticked, or None if it has none."""
        if line.field and column is FieldColumn.MISSING:
            return line.field.spec.may_be_missing
        if line.field and column is FieldColumn.QUOTE and line.field.can_quote:
            return line.field.spec.quoted
        return None

    def _about(self, column: int) -> str:
        if column == FieldColumn.MISSING:
            return rich(self.tr("The model may write null if the input does not say."))
        if column == FieldColumn.QUOTE:
            return rich(self.tr("The model can only copy this text from the input."))
        return ""

    def _tip(self, line: FieldLine, column: FieldColumn) -> str:
        if self.tick(line, column) is not None:
            return self._about(column)
        parts = [self.text(line, column)]
        if line.field and line.field.others and line.kind in (LineKind.FIELD, LineKind.DESCRIPTION):
            others = ", ".join(f"`{keyword}`" for keyword in line.field.others)
            parts.append(self.tr("The text also has {}, which the table keeps.").format(others))
        return rich("\n".join(filter(None, parts))) if any(parts) else ""
