"""The card that each part of the window sits in."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar, QWidget

from maskscope_ui.theme import GAP, PADDING, current_theme, on_theme_change
from maskscope_ui.widgets.buttons import literal
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.layouts import column, row


class Panel(QFrame):
    """A header over a stack of pages. Give it a title and `set_body`, or else `add_tab`s.

    Pages have no margin of their own.
    """

    page_changed = Signal()

    def __init__(self, title: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(title)
        self.title = plain_label(title, "strong")
        self.tabs = QTabBar()
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self.body = QStackedWidget()
        self._leading = row(self.title, self.tabs)
        self._trailing = row(spacing=GAP // 2)
        self._header = QFrame()
        self._header.setObjectName("panelHeader")
        line = row(self._leading, None, self._trailing, spacing=0)
        line.setContentsMargins(PADDING, 0, PADDING, 0)
        self._header.setLayout(line)
        self.setLayout(column(self._header, self.body, spacing=0))
        self.title.setVisible(bool(title))
        self.tabs.hide()
        self.tabs.currentChanged.connect(self._turn_to)
        self._fit_header()
        on_theme_change(self._fit_header)

    def set_title(self, title: str) -> None:
        self.title.setText(title)
        self.title.setVisible(bool(title))

    def set_body(self, page: QWidget) -> None:
        """Show a page that has no tab. Pages shown earlier stay in the stack."""
        if self.body.indexOf(page) < 0:
            self.body.addWidget(page)
        self.body.setCurrentWidget(page)

    def add_tab(self, title: str, page: QWidget) -> None:
        page.setAccessibleName(page.accessibleName() or title)
        self.body.addWidget(page)
        self.tabs.addTab(literal(title))
        self.tabs.show()

    def set_tab_title(self, page: QWidget, title: str) -> None:
        self.tabs.setTabText(self.body.indexOf(page), literal(title))

    def show_tab(self, page: QWidget) -> None:
        self.tabs.setCurrentIndex(self.body.indexOf(page))

    def add_leading(self, widget: QWidget) -> None:
        """Put a widget in the header, after the title or the tabs."""
        self._leading.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)

    def add_trailing(self, widget: QWidget) -> None:
        """Put a widget at the header's far end."""
        self._trailing.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)

    def _turn_to(self, index: int) -> None:
        self.body.setCurrentIndex(index)
        self.page_changed.emit()

    def _fit_header(self) -> None:
        self._header.setFixedHeight(current_theme().scaled(1.3) + 18)
