"""The run settings for the description, the examples and the way of choosing values."""

from typing import get_args

from PySide6.QtWidgets import QCheckBox

from maskscope.domain.request import DescribeAs, DescribeAt, Overlap
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.forms import Form, choice, number

_FORMS: tuple[DescribeAs, ...] = get_args(DescribeAs)
_PLACES: tuple[DescribeAt, ...] = get_args(DescribeAt)
_OVERLAPS: tuple[Overlap, ...] = get_args(Overlap)
_AUTOMATIC = -1
_MOST_SHOTS = 10_000


class AnswersForm(Form):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        edit = workspace.edit_task
        self.describe_as = choice(self.tr("Field list"), self.tr("Whole schema"))
        self.describe_at = choice(self.tr("Before the prompt"), self.tr("After the prompt"))
        self.whole = QCheckBox(self.tr("Choose whole values"))
        self.whole.setToolTip(
            self.tr(
                "Scores each option or span as a whole, without the model's bias. It needs the "
                "traced engine, and a temperature of 0."
            )
        )
        self.spans = QCheckBox(self.tr("Prefer text from the input"))
        self.spans.setToolTip(
            self.tr(
                "Chooses among spans of the input where the examples or the prompt extract text."
            )
        )
        self.overlap = choice(self.tr("Automatic"), self.tr("Allow"), self.tr("Forbid"))
        self.overlap.setToolTip(self.tr("Whether two fields may take the same words of the input."))
        self.shots = number(_AUTOMATIC, _MOST_SHOTS, 1)
        self.shots.setSpecialValueText(self.tr("Automatic"))
        self.nearest = QCheckBox(self.tr("Show the nearest examples"))
        self.calibrate = QCheckBox(self.tr("Calibrate on the examples"))
        self.calibrate.setToolTip(
            self.tr("Runs some of the examples once after each change to the task.")
        )
        self.describe_as.currentIndexChanged.connect(lambda at: edit(describe_as=_FORMS[at]))
        self.describe_at.currentIndexChanged.connect(lambda at: edit(describe_at=_PLACES[at]))
        self.whole.toggled.connect(lambda on: edit(choose="whole" if on else "tokens"))
        self.whole.toggled.connect(self.fill)
        self.spans.toggled.connect(lambda on: edit(spans="auto" if on else ()))
        self.overlap.currentIndexChanged.connect(lambda at: edit(overlap=_OVERLAPS[at]))
        self.shots.valueChanged.connect(lambda n: edit(shots=None if n == _AUTOMATIC else int(n)))
        self.nearest.toggled.connect(lambda on: edit(nearest=on))
        self.calibrate.toggled.connect(lambda on: edit(calibrate=on))
        self.lay_out(
            self.tr("ANSWERS"),
            (self.tr("Description"), self.describe_as),
            (self.tr("Its place"), self.describe_at),
            self.whole,
            self.spans,
            (self.tr("Overlap"), self.overlap),
            (self.tr("Examples shown"), self.shots),
            self.nearest,
            self.calibrate,
        )

    def _show_values(self) -> None:
        task = self._workspace.task
        self.describe_as.setCurrentIndex(_FORMS.index(task.describe_as))
        self.describe_at.setCurrentIndex(_PLACES.index(task.describe_at))
        self.whole.setChecked(task.choose == "whole")
        self.spans.setChecked(bool(task.spans))
        self.overlap.setCurrentIndex(_OVERLAPS.index(task.overlap))
        self.shots.setValue(_AUTOMATIC if task.shots is None else min(task.shots, _MOST_SHOTS))
        self.nearest.setChecked(task.nearest)
        self.calibrate.setChecked(task.calibrate)
        self.spans.setEnabled(task.choose == "whole")
        self.overlap.setEnabled(task.choose == "whole")
        for control in (self.shots, self.nearest, self.calibrate):
            control.setEnabled(bool(task.examples))
