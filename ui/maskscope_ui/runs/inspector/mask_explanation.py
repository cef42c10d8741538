"""Explains why the grammar allowed or masked a candidate token."""

import asyncio

from PySide6.QtWidgets import QWidget

from maskscope.domain.calls import Explain
from maskscope.domain.report import Explanation
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.steps import Candidate, Origin, Step, output_bytes
from maskscope.runs.token_cells import token_label
from maskscope_ui.runs.wording import code
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import GAP
from maskscope_ui.widgets.labels import MessageLabel
from maskscope_ui.widgets.latest_task import LatestTask
from maskscope_ui.widgets.layouts import column

# Holding an arrow key passes many tokens. The delay avoids a worker call for each.
_DEBOUNCE_SECONDS = 0.05


class MaskExplanationView(QWidget):
    def __init__(self, controller: RunController) -> None:
        super().__init__()
        self._controller = controller
        self._asking = LatestTask(self)
        self.heading = MessageLabel(role="section")
        self.answer = MessageLabel()
        self.setLayout(column(self.heading, self.answer, spacing=GAP - 2))

    def clear(self) -> None:
        self._asking.cancel()
        self._controller.highlight_span(None)

    def explain(self, index: int, candidate: Candidate) -> None:
        view = self._controller.view
        step, name = view.steps[index], code(token_label(candidate))
        heading = self.tr("WHY {} IS ALLOWED") if candidate.allowed else self.tr("WHY {} IS MASKED")
        self.heading.set_message(heading.format(name))
        if step.in_thought:
            self.clear()
            self.answer.set_message(self._about_thought(step, candidate))
            return
        if view.request is None or not view.constrained_at(index):
            self.clear()
            self.answer.set_message(self.tr("The mask was off here, so any token could follow."))
            return
        self.answer.set_message(self.tr("Checking the grammar…"))
        spec = view.request.as_traced().task.constraint
        self._asking.start(
            self._ask(spec, view.steps[:index], candidate),
            lambda explanation: self._show(step, candidate, explanation),
            lambda error: self.answer.set_message(str(error)),
        )

    async def _ask(
        self, spec: ConstraintSpec, before: list[Step], candidate: Candidate
    ) -> Explanation:
        await asyncio.sleep(_DEBOUNCE_SECONDS)
        token = None if candidate.special else candidate.data
        return await self._controller.runner.grammar.ask(Explain(spec, output_bytes(before), token))

    def _show(self, step: Step, candidate: Candidate, explanation: Explanation) -> None:
        masked_otherwise = explanation.allowed and not candidate.allowed
        self.answer.set_message(
            self._extra_mask_reason(step, candidate) if masked_otherwise else explanation.message
        )
        self._controller.highlight_span(explanation.span)

    def _about_thought(self, step: Step, candidate: Candidate) -> str:
        if step.fixed:
            return self.tr("The reasoning is over, so only its closing text may follow.")
        if not candidate.allowed:
            return self.tr("It is a control token, which is not allowed in the reasoning.")
        if candidate.special:
            return self.tr("It ends the reasoning, and the answer follows.")
        return self.tr("This is the reasoning. The constraint applies only to the answer.")

    def _extra_mask_reason(self, step: Step, candidate: Candidate) -> str:
        """Why a token was masked although the grammar accepts its text."""
        if candidate.special:
            return self.tr("It is a control token, and only a stop token may end the output.")
        if step.origin is Origin.CLOSING:
            return self.tr("The grammar allows it, but it left too few tokens for a valid ending.")
        if step.origin is Origin.RETRIED:
            return self.tr("The grammar allows it, but it led to a value that failed validation.")
        return self.tr("The grammar allows this text, but the token was ruled out in this run.")
