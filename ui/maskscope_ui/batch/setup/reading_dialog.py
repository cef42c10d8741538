"""Lets the user set an input file's encoding, delimiter, sheet and header row."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from maskscope.batches.inputs import InputSource
from maskscope_ui.theme import PADDING
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.dialogs import Dialog
from maskscope_ui.widgets.forms import form
from maskscope_ui.widgets.layouts import column, row

_ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "gb18030", "big5", "cp932")


class ReadingDialog(Dialog):
    def __init__(
        self, source: InputSource, use: Callable[[InputSource], object], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Reading {}").format(source.path.name))
        self._source = source
        delimiters = {
            ",": self.tr("Comma"),
            ";": self.tr("Semicolon"),
            "\t": self.tr("Tab"),
            "|": self.tr("Vertical bar"),
        }
        self.encoding = self._choice({name: name for name in _ENCODINGS}, source.encoding)
        self.delimiter = self._choice(delimiters, source.delimiter)
        self.sheet = QLineEdit(source.sheet, placeholderText=self.tr("Detect"))
        self.header_row = QSpinBox(maximum=1_000_000)
        self.header_row.setSpecialValueText(self.tr("Detect"))
        self.header_row.setValue(source.header_row or 0)
        fields = form(
            (self.tr("Encoding"), self.encoding),
            (self.tr("Delimiter"), self.delimiter),
            (self.tr("Sheet"), self.sheet),
            (self.tr("Header on line"), self.header_row),
        )
        read = button(self.tr("Read again"), self.accept, "primary")
        read.setDefault(True)
        answers = row(None, button(self.tr("Cancel"), self.reject), read)
        self.setLayout(column(fields, answers, margin=PADDING, spacing=PADDING))
        self.accepted.connect(lambda: use(self._chosen()))
        self.finished.connect(self.deleteLater)

    def _choice(self, titles: Mapping[str, str], current: str) -> QComboBox:
        box = QComboBox()
        for value, title in {"": self.tr("Detect"), **titles}.items():
            box.addItem(title, value)
        box.setCurrentIndex(box.findData(current))
        return box

    def _chosen(self) -> InputSource:
        return self._source.replace(
            encoding=self.encoding.currentData(),
            delimiter=self.delimiter.currentData(),
            sheet=self.sheet.text().strip(),
            header_row=self.header_row.value() or None,
        )
