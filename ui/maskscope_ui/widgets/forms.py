"""The controls and grids of the run settings."""

from contextlib import ExitStack

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QGridLayout, QLineEdit, QWidget

from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.labels import plain_label

Row = tuple[str, QWidget] | QWidget


def number(least: float, most: float, step: float, decimals: int = 0) -> QDoubleSpinBox:
    box = QDoubleSpinBox(decimals=decimals, minimum=least, maximum=most, singleStep=step)
    box.setKeyboardTracking(False)
    return box


def choice(*titles: str) -> QComboBox:
    box = QComboBox()
    box.addItems(titles)
    return box


def text_field(placeholder: str, room_for: str = "") -> QLineEdit:
    """A line edit wide enough for the text `room_for`, or else for its placeholder."""
    field = QLineEdit(placeholderText=placeholder)
    width = field.fontMetrics().horizontalAdvance(room_for or placeholder)
    field.setMinimumWidth(width + 2 * PADDING)
    return field


def form(*rows: Row) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(PADDING)
    grid.setVerticalSpacing(GAP)
    for line, entry in enumerate(rows):
        if isinstance(entry, QWidget):
            grid.addWidget(entry, line, 0, 1, 2)
        else:
            name, control = entry
            control.setAccessibleName(name)
            grid.addWidget(plain_label(name), line, 0)
            grid.addWidget(control, line, 1)
    return grid


class Form(QWidget):
    """A section whose controls store each change at once. `fill` sets them without storing."""

    def lay_out(self, title: str, *rows: Row) -> None:
        grid = form(plain_label(title, "section"), *rows)
        grid.setContentsMargins(0, 0, 0, 0)
        self.setLayout(grid)

    def fill(self) -> None:
        with ExitStack() as blockers:
            for control in self.children():
                blockers.enter_context(QSignalBlocker(control))
            self._show_values()

    def _show_values(self) -> None:
        raise NotImplementedError
