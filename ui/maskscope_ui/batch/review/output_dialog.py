"""The dialog that corrects a row's whole output, which also mends a failed row."""

import json
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from maskscope.batches.rows import BatchRow, one_line
from maskscope.domain.kinds import writes_json
from maskscope_ui.batch.review.decisions import Decisions
from maskscope_ui.batch.rows.browser import RowBrowser
from maskscope_ui.theme import PADDING
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.dialogs import Dialog
from maskscope_ui.widgets.layouts import column, row
from maskscope_ui.widgets.text_edit import TextEdit


class OutputDialog(Dialog):
    """`save` takes the output as JSON. The dialog stays open if that is refused."""

    def __init__(
        self,
        shown: BatchRow,
        decisions: Decisions,
        browser: RowBrowser,
        save: Callable[[str], object],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self._is_json, self._save = writes_json(shown.kind), save
        self.setWindowTitle(self.tr("Correct the whole output"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.text = TextEdit(self.tr("Output"))
        self.text.setProperty("mono", True)
        self.text.setProperty("boxed", True)
        self.text.set_text(shown.text)
        self.problem = Banner()
        self.save_button = button(self.tr("Save"), self._submit, "primary")
        buttons = row(None, button(self.tr("Cancel"), self.reject), self.save_button)
        self.setLayout(
            column(self.text, self.problem, buttons, margin=PADDING + 4, spacing=PADDING)
        )
        self.resize_in_ems(44, 28)
        decisions.refused.connect(self.problem.show_error)
        browser.saved.connect(self.accept)

    def _submit(self) -> None:
        text = self.text.text()
        try:
            if self._is_json:
                json.loads(text, parse_int=str, parse_constant=int)
        except (ValueError, RecursionError) as error:
            self.problem.show_message(self.tr("This is not JSON: {}").format(error), "error")
        else:
            self._save(text.strip() if self._is_json else one_line(text))
