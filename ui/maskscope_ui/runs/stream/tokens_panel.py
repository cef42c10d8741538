"""The panel that holds the token stream, its pressure strip and the state of the run."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from maskscope.domain.events import Progress
from maskscope.domain.steps import Mark
from maskscope_ui.runs.stream.branch_bar import BranchBar
from maskscope_ui.runs.stream.chips import LegendChip
from maskscope_ui.runs.stream.pressure_strip import PressureStrip
from maskscope_ui.runs.stream.token_stream import SIDE_MARGIN, TokenStream
from maskscope_ui.state.run_controller import RunController, RunState
from maskscope_ui.theme import GAP, PADDING, current_theme
from maskscope_ui.widgets.banner import Banner
from maskscope_ui.widgets.empty_page import EmptyPage
from maskscope_ui.widgets.labels import ElidedLabel, MessageLabel
from maskscope_ui.widgets.layouts import column, holder, row
from maskscope_ui.widgets.panel import Panel
from maskscope_ui.widgets.progress_bar import ProgressBar

_PROGRESS_WIDTH = 160
_LOWEST_STRIP, _TALLEST_STRIP = 20, 41
_CAPTION_FROM = 22  # the panel's height, in font sizes
_LEGEND_BY_NEED = Mark.SUBSTITUTED, Mark.CHOSEN, Mark.FIXED


class TokensPanel(Panel):
    def __init__(self, controller: RunController) -> None:
        super().__init__(self.tr("Tokens"))
        self._controller = controller
        self._view = controller.view
        self._placeholder: QWidget | None = None
        self._just_failed = False
        self.branches = BranchBar(controller)
        self.banner = Banner(inline=True)
        self.stream = TokenStream(self._view)
        self.strip = PressureStrip(self._view)
        self.progress_label = MessageLabel(role="muted")
        self._progress_bar = ProgressBar(self.tr("Progress"))
        self.legend = {mark: LegendChip(mark) for mark in Mark}
        self._progress = self._progress_row()
        self._notice = holder(column(self.banner, margin=GAP))
        self._empty = self._empty_page()
        self._tokens = self._tokens_page()
        self._pages = QStackedWidget()
        self._pages.addWidget(self._empty)
        self._pages.addWidget(self._tokens)
        parts = self.branches, self._notice, self._progress, self._pages
        self.set_body(holder(column(*parts, spacing=0)))
        legend = holder(row(*self.legend.values()))
        legend.setMinimumWidth(1)
        self.add_trailing(legend)
        self._view.replaced.connect(self._forget_failure)
        self._view.steps_changed.connect(self._note_steps)
        self._view.branch_changed.connect(self._refresh)
        self._view.streamed.connect(self._note_streaming)
        controller.state_changed.connect(self._refresh)
        controller.progressed.connect(self._show_progress)
        controller.run_failed.connect(self._note_failure)
        self._refresh()

    def set_placeholder(self, widget: QWidget | None) -> None:
        """Shows `widget` instead of the stream, until None is set. The caller still owns it."""
        if self._placeholder:
            self._pages.removeWidget(self._placeholder)
        self._placeholder = widget
        if widget:
            self._pages.addWidget(widget)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Shrinks or hides the legend, strip and caption first, to leave room for the tokens."""
        self._place_legend()
        self.strip.setFixedHeight(max(_LOWEST_STRIP, min(_TALLEST_STRIP, self.height() // 11)))
        self._caption.setVisible(self.height() >= current_theme().scaled(_CAPTION_FROM))

    def _place_legend(self) -> None:
        room = self.width() - self.title.sizeHint().width() - 2 * PADDING - GAP // 2
        for mark in _LEGEND_BY_NEED:
            room -= self.legend[mark].sizeHint().width() + GAP
            self.legend[mark].setVisible(room >= 0 and not self._view.from_server)

    def _progress_row(self) -> QWidget:
        self._progress_bar.setFixedWidth(_PROGRESS_WIDTH)
        line = row(self.progress_label, self._progress_bar)
        line.setStretch(0, 1)
        line.setContentsMargins(SIDE_MARGIN, PADDING, SIDE_MARGIN, 0)
        made = holder(line)
        made.hide()
        return made

    def _empty_page(self) -> QWidget:
        advice = self.tr(
            "Write a constraint and a prompt, then press Run (Ctrl+Enter).\n"
            "Each token appears here, with what the mask did to it."
        )
        return EmptyPage(advice, self.tr("No tokens yet"))

    def _tokens_page(self) -> QWidget:
        caption = self.tr("Probability removed by the mask, token by token")
        self._caption = ElidedLabel(caption, "small")
        self._footer = holder(column(self._caption, self.strip, spacing=GAP // 2))
        self._footer.setContentsMargins(SIDE_MARGIN, GAP // 2, SIDE_MARGIN, GAP // 2)
        note = self.tr(
            "Remote servers do not report masks. An underline's length is the token's probability."
        )
        self._server_note = MessageLabel(note, "small")
        self._server_note.setContentsMargins(SIDE_MARGIN, GAP // 2, SIDE_MARGIN, GAP)
        return holder(column(self.stream, self._footer, self._server_note, spacing=0))

    def _show_progress(self, progress: Progress) -> None:
        if self._view.live:
            self.progress_label.set_message(progress.message)
            self._progress_bar.show_fraction(progress.fraction)
            self._progress.show()

    def _note_streaming(self) -> None:
        self._show_progress(
            Progress(self.tr("Generating. Token probabilities are computed when it ends."))
        )

    def _note_steps(self, changed: int) -> None:
        self._progress.hide()
        if changed == 0:
            self._refresh()

    def _forget_failure(self) -> None:
        self._just_failed = False

    def _note_failure(self) -> None:
        """The window's banner reports a new failure. This panel's reports a reopened one."""
        self._just_failed = True
        self._refresh()

    def _refresh(self) -> None:
        view = self._view
        if not view.live:
            self._progress.hide()
        page = self._tokens if view.tokens or view.live else self._empty
        self._pages.setCurrentWidget(self._placeholder or page)
        self._footer.setVisible(bool(view.steps))
        self._server_note.setVisible(bool(view.chunks))
        self._place_legend()
        self._refresh_banner()
        self._notice.setVisible(bool(self.banner.message))

    def _refresh_banner(self) -> None:
        controller, branch = self._controller, self._view.branch
        if controller.state is RunState.PAUSED:
            actions = (self.tr("Step"), controller.step), (self.tr("Resume"), controller.resume)
            self.banner.show_message(self.tr("Paused after this token."), "info", actions)
        elif branch and branch.error and not self._just_failed:
            self.banner.show_message(branch.error, "error")
        elif self._view.replayed and self._view.index == 0:
            self.banner.show_message(self._replay_message(), "info", title=self.tr("Replayed."))
        else:
            self.banner.hide()

    def _replay_message(self) -> str:
        message = self.tr(
            "The native engine generated this, and the probabilities were computed afterwards."
        )
        disputed = sum(step.disputed for step in self._view.steps)
        if disputed:
            return (
                message
                + " "
                + self.tr("Tokens on which the two engines' masks disagree: {}, marked ≠.").format(
                    disputed
                )
            )
        return message
