"""The framed panel that holds each part of the window."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QStackedWidget, QTabBar, QWidget

from maskscope_ui.theme import GAP, PADDING, current_theme, on_theme_change
from maskscope_ui.widgets.buttons import literal
from maskscope_ui.widgets.labels import plain_label
from maskscope_ui.widgets.layouts import column, row

_WIDEST_HEADER = 25  # in font sizes
_SHORTEST_BODY = 56


class _Tabs(QTabBar):
    def __init__(self) -> None:
        super().__init__(drawBase=False, expanding=False, usesScrollButtons=False)
        self.setAccessibleName(self.tr("Tabs"))

    def minimumSizeHint(self) -> QSize:
        whole = self.sizeHint()
        return QSize(whole.width() * 2 // 3, whole.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Elides only when necessary. Otherwise Qt also shortens titles that fit."""
        cramped = self.width() < self.sizeHint().width()
        self.setElideMode(Qt.TextElideMode.ElideRight if cramped else Qt.TextElideMode.ElideNone)
        super().resizeEvent(event)


class Panel(QFrame):
    """A header over a stack of pages. Give it a title and `set_body`, or else `add_tab`s.

    Pages have no margin of their own.
    """

    page_changed = Signal()

    def __init__(self, title: str = "", parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(title)
        self.title = plain_label(title, "strong")
        self.tabs = _Tabs()
        self.body = QStackedWidget()
        self.body.setMinimumHeight(_SHORTEST_BODY)
        self._leading = row(self.title, self.tabs)
        self._trailing = row(spacing=GAP // 2)
        self._header = QFrame()
        self._header.setObjectName("panelHeader")
        line = row(self._leading, None, self._trailing, spacing=0)
        line.setContentsMargins(PADDING, 0, PADDING, 0)
        self._header.setLayout(line)
        self._parts = column(self._header, self.body, spacing=0)
        self.setLayout(self._parts)
        self.title.setVisible(bool(title))
        self.tabs.hide()
        self.tabs.currentChanged.connect(self._show_page)
        self._fit_header()
        on_theme_change(self._fit_header)

    def minimumSizeHint(self) -> QSize:
        """Wide enough for the tabs, up to a limit beyond which they are elided."""
        elidable = self.tabs.sizeHint().width() - self.tabs.minimumSizeHint().width()
        whole = self._header.minimumSizeHint().width() + elidable
        header = min(whole, current_theme().scaled(_WIDEST_HEADER))
        width = max(header, self.body.minimumSizeHint().width()) + 2 * self.frameWidth()
        return QSize(width, super().minimumSizeHint().height())

    def set_title(self, title: str) -> None:
        self.title.setText(title)
        self.title.setVisible(bool(title))

    def set_body(self, page: QWidget) -> None:
        """Shows a page that has no tab. Pages shown earlier stay in the stack."""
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

    def set_tab_visible(self, page: QWidget, wanted: bool) -> None:
        """Shows or hides a tab. Hiding the open tab switches to the first."""
        if not wanted and self.body.currentWidget() is page:
            self.tabs.setCurrentIndex(0)
        index = self.body.indexOf(page)
        if self.tabs.isTabVisible(index) != wanted:  # setting it again makes Qt skip the layout
            self.tabs.setTabVisible(index, wanted)
            self.tabs.updateGeometry()  # or the bar keeps its width, and clips the last tabs

    def add_leading(self, widget: QWidget) -> None:
        """Adds a widget to the header, after the title or the tabs."""
        self._leading.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)

    def add_trailing(self, widget: QWidget) -> None:
        """Adds a widget at the right end of the header."""
        self._trailing.addWidget(widget, alignment=Qt.AlignmentFlag.AlignVCenter)

    def add_footer(self, layout: QLayout) -> None:
        """Adds a part below the pages, which all of them share."""
        self._parts.setStretchFactor(self.body, 1)
        self._parts.addLayout(layout)

    def _show_page(self, index: int) -> None:
        self.body.setCurrentIndex(index)
        self.page_changed.emit()

    def _fit_header(self) -> None:
        self._header.setFixedHeight(current_theme().scaled(1.3) + 18)
