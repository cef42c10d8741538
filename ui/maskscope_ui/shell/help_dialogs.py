"""The About box, and the list of shortcuts."""

import re
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QIcon, QKeySequence
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QMenuBar, QWidget

from maskscope import __version__
from maskscope.documents.locations import bundled, home
from maskscope_ui.theme import GAP, PADDING, current_theme
from maskscope_ui.widgets.buttons import button
from maskscope_ui.widgets.dialogs import Dialog
from maskscope_ui.widgets.labels import MessageLabel, plain_label
from maskscope_ui.widgets.layouts import column, resize_within_screen, row, scrolled

_ICON_SIZE = 56
_TEXT_WIDTH = 32  # in font sizes


class AboutBox(Dialog):
    def __init__(self, report: Callable[[], str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About Maskscope"))
        self._report = report
        self.copy_button = button(self.tr("Copy diagnostics"), self._copy)
        self.copy_button.setToolTip(self.tr("For a bug report. It contains none of your text."))
        icon = plain_label()
        icon.setPixmap(QIcon(str(bundled("assets") / "icon.svg")).pixmap(_ICON_SIZE))
        folder = QUrl.fromLocalFile(home())
        show = button(self.tr("Show the data folder"), lambda: QDesktopServices.openUrl(folder))
        show.setEnabled(home().is_dir())
        close = button(self.tr("Close"), self.accept, "primary")
        close.setDefault(True)
        body = row(column(icon, None), self._text(), spacing=2 * GAP)
        answers = row(self.copy_button, show, None, close)
        self.setLayout(column(body, answers, margin=2 * PADDING, spacing=2 * PADDING))
        self.finished.connect(self.deleteLater)
        close.setFocus()

    def _text(self) -> QLayout:
        about = MessageLabel(self.tr("A playground and debugger for constrained generation."))
        about.setMinimumWidth(current_theme().scaled(_TEXT_WIDTH))
        credit = self.tr(
            "Free software under the MIT licence. It is built on OpenVINO and XGrammar, and on Qt "
            "for Python, which is under the LGPL."
        )
        data = self.tr("Your models, history and preferences are in `{}`.").format(home())
        place = MessageLabel(data, "muted")
        place.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        title = plain_label(f"Maskscope {__version__}", "figure")
        return column(title, about, MessageLabel(credit, "muted"), place)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._report())
        self.copy_button.setMinimumWidth(self.copy_button.width())
        self.copy_button.setText(self.tr("✓ Copied"))


class ShortcutList(Dialog):
    """Lists the shortcuts found in the menus, so it is always up to date."""

    def __init__(self, menus: QMenuBar, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Keyboard shortcuts"))
        groups = [_group(title) for title in menus.actions() if _with_keys(title)]
        pairs = (groups[start : start + 2] for start in range(0, len(groups), 2))
        table = row(*(column(*pair, None, spacing=2 * GAP) for pair in pairs), spacing=3 * PADDING)
        note = self.tr(
            "In the token stream, the arrow keys, Home and End select a token. "
            "Once you type in the constraint, Tab indents and F6 leaves it."
        )
        close = button(self.tr("Close"), self.accept, "primary")
        close.setDefault(True)
        footer = row(MessageLabel(note, "muted"), close, spacing=2 * PADDING)
        footer.setStretch(0, 1)
        area = scrolled(table)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.setLayout(column(area, footer, margin=2 * PADDING, spacing=2 * GAP))
        around = QSize(6 * PADDING, 6 * PADDING + current_theme().scaled(3))
        resize_within_screen(self, table.sizeHint() + around)
        self.finished.connect(self.deleteLater)


def _with_keys(title: QAction, lead: str = "") -> list[tuple[str, QKeySequence]]:
    """The entries of a menu and its submenus that have a shortcut."""
    menu, found = title.menu(), []
    for action in menu.actions() if isinstance(menu, QWidget) else ():
        if not action.shortcut().isEmpty():
            found.append((lead + _name(action), action.shortcut()))
        found += _with_keys(action, f"{_name(action)}: ")
    return found


def _name(action: QAction) -> str:
    """An action's text without its mnemonic, which Chinese adds in brackets."""
    return re.sub(r"\(&\w\)|&|…$", "", action.text())


def _group(title: QAction) -> QLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(2 * PADDING)
    grid.setVerticalSpacing(GAP // 2)
    grid.setColumnStretch(0, 1)
    grid.addWidget(plain_label(_name(title), "strong"), 0, 0)
    for line, (name, shortcut) in enumerate(_with_keys(title), 1):
        keys = shortcut.toString(QKeySequence.SequenceFormat.NativeText)
        grid.addWidget(plain_label(name), line, 0)
        grid.addWidget(plain_label(keys, "muted"), line, 1, Qt.AlignmentFlag.AlignRight)
    return grid
