"""The panel under the rows: the batch's score, that of each field, and its confusions."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from maskscope.batches.review.assessment import Assessment, Assessor, CurvePoint, Sample
from maskscope_ui.batch.quality.confusion_page import ConfusionPage
from maskscope_ui.batch.quality.field_bars import FieldBars
from maskscope_ui.batch.quality.review_curve import ReviewCurve
from maskscope_ui.batch.rows.browser import RowBrowser
from maskscope_ui.theme import GAP, PADDING
from maskscope_ui.widgets.debounce import debounce
from maskscope_ui.widgets.empty_page import EmptyPage
from maskscope_ui.widgets.labels import ElidedLabel, MessageLabel, plain_label
from maskscope_ui.widgets.layouts import column, holder, row, scrolled
from maskscope_ui.widgets.panel import Panel
from maskscope_ui.widgets.stepped_task import SteppedTask

_PAUSE_MS = 300


class ScorePanel(Panel):
    def __init__(self, browser: RowBrowser) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Score"))
        self.assessment: Assessment | None = None
        self._browser = browser
        self._assessor: Assessor | None = None
        self._is_stale = False
        self._assessing = SteppedTask(self)
        self._timer = debounce(self, self._assess, _PAUSE_MS)
        self.headline = plain_label(role="figure")
        self.interval = ElidedLabel(role="muted")
        self.basis = ElidedLabel(role="muted")
        self.bars, self.curve = FieldBars(), ReviewCurve()
        self.claim = MessageLabel(role="small")
        self.confusions = ConfusionPage()
        self._scores = QStackedWidget()
        self._lay_out()
        browser.replaced.connect(self._start_over)
        browser.indexed.connect(self._mark_stale)
        self._assessing.failed.connect(browser.failed)
        self.curve.pointed.connect(self._describe_point)
        self.confusions.rows_chosen.connect(lambda rows: browser.ask(only=rows, group=""))
        self._show(None)

    @property
    def busy(self) -> bool:
        return self._assessing.busy or self._timer.isActive()

    def showEvent(self, event: QShowEvent) -> None:
        self._schedule()

    def _lay_out(self) -> None:
        about = self.tr(
            "F1 of the model's own answers: it falls with each wrong or missed value. "
            "The range is a 95% interval."
        )
        for label in (self.headline, self.interval):
            label.setToolTip(about)
        bars = column(self.bars, None)
        bars.setContentsMargins(0, 0, GAP // 2, 0)
        left = column(row(self.headline, self.interval, None), scrolled(bars), spacing=2)
        halves = row(left, column(self.claim, self.curve, spacing=2), spacing=PADDING)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        halves.setContentsMargins(PADDING, GAP // 2, PADDING, GAP // 2)
        advice = self.tr(
            "A valid row can still be wrong. Review some rows, or give the inputs an "
            "`expected` column, and the score appears here."
        )
        self._scores.addWidget(EmptyPage(advice))
        self._scores.addWidget(holder(halves))
        self.add_tab(self.tr("Score"), self._scores)
        self.add_tab(self.tr("Confusions"), self.confusions)
        self.add_trailing(self.basis)
        self.body.setMinimumWidth(1)

    def _start_over(self) -> None:
        index = self._browser.index
        self._assessing.cancel()
        self._assessor = None if index is None else Assessor(index)
        self._show(None)

    def _mark_stale(self) -> None:
        self._is_stale = True
        self._schedule()

    def _schedule(self) -> None:
        """Lets an assessment finish, so that a running batch still gets a score now and then."""
        if self._is_stale and not self.busy and self.isVisible():
            self._timer.start()

    def _assess(self) -> None:
        self._is_stale = False
        if self._assessor:
            self._assessing.start(self._assessor.assess(), self._show)

    def _show(self, assessment: Assessment | None) -> None:
        self.assessment = assessment
        self._scores.setCurrentIndex(int(assessment is not None))
        self.set_tab_visible(self.confusions, bool(assessment and assessment.confusions))
        self.basis.setText(self._basis(assessment) if assessment else "")
        if assessment:
            score, is_fair = assessment.overall, assessment.sample is not Sample.CHOSEN
            self.headline.setText(f"{score.f1:.0%}")
            interval = self.tr("F1, between {0:.0%} and {1:.0%}").format(score.low, score.high)
            self.interval.setText(interval if is_fair else self.tr("F1 of these rows only"))
            self.bars.show_scores(assessment.fields)
            self.curve.show_points(assessment.curve, assessment.undoubted)
            self.confusions.show_confusions(assessment.confusions)
        self._schedule()

    def _basis(self, assessment: Assessment) -> str:
        return {
            Sample.EXPECTED: self.tr("Rows with expected values: {0:,}"),
            Sample.ALL: self.tr("All rows are reviewed: {0:,}"),
            Sample.RANDOM: self.tr("From {0:,} random rows of {1:,} reviewed"),
            Sample.CHOSEN: self.tr("Reviewed rows: {0:,}"),
        }[assessment.sample].format(assessment.rows, assessment.known)

    def _describe_point(self, point: CurvePoint | None) -> None:
        assessment = self.assessment
        if assessment and assessment.sample is Sample.CHOSEN:
            text = self.tr(
                "Too few of the reviewed rows were picked at random to estimate the others. "
                "Choose Least sure first, and review from the top. Random rows still needed: {}."
            ).format(assessment.lacking)
        elif point and point.checked:
            text = self.tr(
                "Check the {0:,} least sure, and the rest score about {1:.0%} ({2:.0%} to {3:.0%})."
            ).format(point.checked, point.score.f1, point.score.low, point.score.high)
        elif assessment and assessment.curve:
            text = self.tr("The score of the rows that are left when the least sure are checked.")
        else:
            text = self.tr("There is no plot, because too few scored rows differ in confidence.")
        self.claim.set_message(text)
