"""The run settings that are stored in this computer's preferences."""

import re
from typing import get_args

from PySide6.QtWidgets import QCheckBox

from maskscope.domain.request import EXACT_PRECISION, EngineName
from maskscope_ui.state.model_picker import ModelPicker
from maskscope_ui.state.user_settings import UserSettings
from maskscope_ui.widgets.forms import Form, choice, number, text_field
from maskscope_ui.widgets.labels import MessageLabel, plain_label

_ENGINES: tuple[EngineName, ...] = get_args(EngineName)


class MachineForm(Form):
    def __init__(self, settings: UserSettings, models: ModelPicker) -> None:
        super().__init__()
        self._settings = settings
        self._models = models
        update = settings.update
        self.engine = choice(self.tr("Traced"), self.tr("Native"), self.tr("Server"))
        self.engine.setToolTip(
            self.tr(
                "Traced is Maskscope's own engine, which records every step. "
                "Native is OpenVINO GenAI's pipeline, whose output is replayed to record a trace. "
                "Server sends runs to vLLM, OpenVINO Model Server, llama.cpp, Ollama or a similar "
                "server."
            )
        )
        self.limit = number(1, 3600, 5)
        self.limit.setSuffix(self.tr(" s"))
        self.drafts = QCheckBox(self.tr("Speculative decoding (faster)"))
        self.exact = QCheckBox(self.tr("Exact precision"))
        self.exact.setToolTip(
            self.tr(
                "Slower. Without it, rounding can shift probabilities, so the same seed may give "
                "different output."
            )
        )
        self.properties = text_field("KEY=VALUE …", room_for="=".join(EXACT_PRECISION))
        self.properties.setAccessibleName(self.tr("Device properties"))
        self.error_label = MessageLabel(role="error")
        self.engine.currentIndexChanged.connect(lambda index: update(engine=_ENGINES[index]))
        self.limit.valueChanged.connect(lambda value: update(compile_seconds=value))
        self.drafts.toggled.connect(lambda on: update(drafts=on))
        self.exact.toggled.connect(self._set_exact)
        self.properties.editingFinished.connect(self._apply_properties)
        self.properties.textChanged.connect(self._validate_properties)
        self.lay_out(
            self.tr("THIS COMPUTER"),
            (self.tr("Engine"), self.engine),
            (self.tr("Compile time limit"), self.limit),
            self.drafts,
            self.exact,
            plain_label(self.properties.accessibleName()),
            self.properties,
            self.error_label,
        )

    def _show_values(self) -> None:
        values = self._settings.values
        self.engine.setCurrentIndex(_ENGINES.index(values.engine))
        self.limit.setValue(values.compile_seconds)
        self.drafts.setChecked(values.drafts)
        self.exact.setChecked(EXACT_PRECISION in self._models.choice.properties)
        self.properties.setText(" ".join(map("=".join, self._models.choice.properties)))
        self._validate_properties()
        for control in (self.drafts, self.exact, self.properties):
            control.setEnabled(not self._models.on_server)

    def _set_exact(self, on: bool) -> None:
        name, _ = EXACT_PRECISION
        others = tuple(each for each in self._models.choice.properties if each[0] != name)
        self._models.adjust(properties=(*others, EXACT_PRECISION) if on else others)
        self.fill()

    def _typed_properties(self) -> tuple[tuple[str, str], ...] | None:
        """The properties, or None if malformed. A value ends at the next `KEY=`, not a space."""
        before, *parts = re.split(r"(?:^|\s+)(\w+)=", self.properties.text().strip())
        return None if before else tuple(zip(parts[::2], parts[1::2], strict=True))

    def _validate_properties(self) -> None:
        bad = self._typed_properties() is None
        self.error_label.set_message(self.tr("Write each property as `KEY=VALUE`.") if bad else "")

    def _apply_properties(self) -> None:
        typed = self._typed_properties()
        if typed is not None and typed != self._models.choice.properties:
            self._models.adjust(properties=typed)
            self.fill()
