"""The run settings that are stored in the preset. Each change takes effect at once."""

from typing import get_args

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QCheckBox, QLineEdit

from maskscope.domain.request import CALL_FORMAT_CHOICES, Calls, Layout
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.forms import Form, choice, number

_LAYOUTS: tuple[Layout, ...] = get_args(Layout)
_CALLS: tuple[Calls, ...] = get_args(Calls)
_WITHOUT_LAYOUT = ("regex", "ebnf", "choice")
_MILLION = 1_000_000


class SamplingForm(Form):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        edit = workspace.edit_sampling
        self.temperature = number(0, 100, 0.1, 2)
        self.temperature.setToolTip(self.tr("0 is greedy: always the likeliest allowed token."))
        self.top_k = number(0, _MILLION, 1)
        self.top_k.setToolTip(self.tr("0 keeps every token."))
        self.top_p = number(0.01, 1, 0.05, 2)
        self.min_p = number(0, 0.999, 0.01, 3)
        self.min_p.setToolTip(
            self.tr("Drops tokens whose probability is below this share of the likeliest one's.")
        )
        self.penalty = number(0.01, 100, 0.05, 2)
        self.presence = number(-2, 2, 0.1, 2)
        self.presence.setToolTip(
            self.tr("Subtracted once from the logit of a token that is already in the output.")
        )
        self.frequency = number(-2, 2, 0.1, 2)
        self.frequency.setToolTip(
            self.tr("Subtracted from a token's logit for each time that it is in the output.")
        )
        self.seed = QLineEdit(placeholderText=self.tr("random"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), self))
        self.temperature.valueChanged.connect(lambda value: edit(temperature=value))
        self.top_k.valueChanged.connect(lambda value: edit(top_k=int(value)))
        self.top_p.valueChanged.connect(lambda value: edit(top_p=value))
        self.penalty.valueChanged.connect(lambda value: edit(repetition_penalty=value))
        self.min_p.valueChanged.connect(lambda value: edit(min_p=value))
        self.presence.valueChanged.connect(lambda value: edit(presence_penalty=value))
        self.frequency.valueChanged.connect(lambda value: edit(frequency_penalty=value))
        self.seed.textChanged.connect(lambda text: edit(seed=int(text) if text else None))
        self.lay_out(
            self.tr("SAMPLING"),
            (self.tr("Temperature"), self.temperature),
            (self.tr("Top-k"), self.top_k),
            (self.tr("Top-p"), self.top_p),
            (self.tr("Min-p"), self.min_p),
            (self.tr("Repetition penalty"), self.penalty),
            (self.tr("Presence penalty"), self.presence),
            (self.tr("Frequency penalty"), self.frequency),
            (self.tr("Seed"), self.seed),
        )

    def _show_values(self) -> None:
        sampling = self._workspace.task.sampling
        self.temperature.setValue(sampling.temperature)
        self.top_k.setValue(min(sampling.top_k, _MILLION))
        self.top_p.setValue(sampling.top_p)
        self.min_p.setValue(sampling.min_p)
        self.penalty.setValue(sampling.repetition_penalty)
        self.presence.setValue(sampling.presence_penalty)
        self.frequency.setValue(sampling.frequency_penalty)
        self.seed.setText("" if sampling.seed is None else str(sampling.seed))


class OutputForm(Form):
    def __init__(self, workspace: Workspace, models: ModelPicker) -> None:
        super().__init__()
        self._workspace = workspace
        self._models = models
        task, spec = workspace.edit_task, workspace.edit_constraint
        self.budget = number(1, _MILLION, 32)
        self.think = number(0, _MILLION, 32)
        self.think.setSpecialValueText(self.tr("Off"))
        self.think.setToolTip(
            self.tr("The maximum number of unconstrained reasoning tokens before the answer.")
        )
        self.finish = QCheckBox(self.tr("Finish within the limit"))
        self.finish.setToolTip(
            self.tr("Near the token limit, complete the output with the shortest valid ending.")
        )
        self.json_layout = choice(
            self.tr("Indented"), self.tr("Compact"), self.tr("Free"), self.tr("One line")
        )
        self.extra_keys = QCheckBox(self.tr("Allow extra keys"))
        self.extra_keys.setToolTip(self.tr("Let an object have keys that it does not declare."))
        self.any_order = QCheckBox(self.tr("Allow keys in any order"))
        self.any_order.setToolTip(
            self.tr("Let the model choose the order of an object's keys. None may be repeated.")
        )
        self.budget.valueChanged.connect(lambda value: task(max_tokens=int(value)))
        self.think.valueChanged.connect(lambda value: task(think=int(value)))
        self.finish.toggled.connect(lambda on: task(close=on))
        self.json_layout.currentIndexChanged.connect(lambda index: spec(layout=_LAYOUTS[index]))
        self.extra_keys.toggled.connect(lambda on: spec(extra_keys=on))
        self.any_order.toggled.connect(lambda on: spec(key_order="any" if on else "schema"))
        self.lay_out(
            self.tr("OUTPUT"),
            (self.tr("Token limit"), self.budget),
            (self.tr("Think first"), self.think),
            (self.tr("Layout"), self.json_layout),
            self.finish,
            self.extra_keys,
            self.any_order,
        )

    def _show_values(self) -> None:
        task, spec, here = self._workspace.task, self._workspace.spec, not self._models.on_server
        self.budget.setValue(min(task.max_tokens, _MILLION))
        self.think.setValue(min(task.think, _MILLION))
        self.think.setEnabled(here or task.think > 0)  # so that it can be turned off
        self.finish.setChecked(task.close)
        self.finish.setEnabled(here)
        self.json_layout.setCurrentIndex(_LAYOUTS.index(spec.layout))
        self.json_layout.setEnabled(spec.kind not in _WITHOUT_LAYOUT)
        self.extra_keys.setChecked(spec.extra_keys)
        self.extra_keys.setEnabled(spec.kind not in (*_WITHOUT_LAYOUT, "xsd"))
        self.any_order.setChecked(spec.key_order == "any")
        self.any_order.setEnabled(self.extra_keys.isEnabled())


class ToolsForm(Form):
    """Visible only when the constraint is a list of tools."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        edit = workspace.edit_constraint
        self.calls = choice(self.tr("Exactly one"), self.tr("One or more"), self.tr("Optional"))
        self.calls.setToolTip(self.tr("Optional allows free text, with or without calls."))
        self.call_format = choice(self.tr("The model's own"), *CALL_FORMAT_CHOICES[1:])
        self.calls.currentIndexChanged.connect(lambda index: edit(calls=_CALLS[index]))
        self.call_format.currentIndexChanged.connect(
            lambda index: edit(call_format=CALL_FORMAT_CHOICES[index])
        )
        self.lay_out(
            self.tr("TOOLS"),
            (self.tr("Calls"), self.calls),
            (self.tr("Call format"), self.call_format),
        )

    def _show_values(self) -> None:
        spec = self._workspace.spec
        self.setVisible(spec.kind == "tools")
        self.calls.setCurrentIndex(_CALLS.index(spec.calls))
        name = spec.call_format
        index = CALL_FORMAT_CHOICES.index(name) if name in CALL_FORMAT_CHOICES else -1
        self.call_format.setCurrentIndex(index)
