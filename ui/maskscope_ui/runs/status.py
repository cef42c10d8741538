"""A run's statistics, for the status bar."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from maskscope.domain.events import Started
from maskscope.domain.outcome import Stats
from maskscope.domain.steps import Mark
from maskscope.runs.token_cells import token_count
from maskscope_ui.language.translation import localised
from maskscope_ui.state.run_controller import RunController
from maskscope_ui.theme import PADDING
from maskscope_ui.widgets.labels import ElidedLabel
from maskscope_ui.widgets.layouts import row

_MOST_FIGURES = 6


class RunFigures(QWidget):
    """Shows the device, its back end, token counts and timings, as far as they are known."""

    def __init__(self, controller: RunController) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Run statistics"))
        self._view = controller.view
        self._device = ""
        self._masked: list[int] = []  # running totals, to avoid a recount for each token
        self._labels = [ElidedLabel(role="small") for _ in range(_MOST_FIGURES)]
        line = row(*self._labels, spacing=2 * PADDING)
        line.setContentsMargins(PADDING, 0, PADDING, 0)
        self.setLayout(line)
        self._view.replaced.connect(self._note_trace)
        self._view.steps_changed.connect(self._count)
        self._view.branch_changed.connect(self._refresh)
        controller.started.connect(self._note_device)
        self._refresh()

    @property
    def figures(self) -> list[str]:
        return [label.text() for label in self._labels if label.text()]

    def _note_trace(self) -> None:
        started = self._view.started
        self._device = self._device_text(started) if started else ""

    def _note_device(self, started: Started) -> None:
        self._device = self._device_text(started)
        self._refresh()

    def _device_text(self, started: Started) -> str:
        texts = {"paged": self.tr("{}, paged"), "stateful": self.tr("{}, stateful")}
        return texts.get(started.model.backend or "", "{}").format(started.model.device)

    def _count(self, changed: int) -> None:
        del self._masked[changed:]
        total = self._masked[-1] if self._masked else 0
        for step in self._view.steps[changed:]:
            total += step.mark is Mark.SUBSTITUTED
            self._masked.append(total)
        self._refresh()

    def _refresh(self) -> None:
        figures = self._figures()
        for label in self._labels:
            label.setText(next(figures, ""))
            label.setVisible(bool(label.text()))

    def _figures(self) -> Iterator[str]:
        if self._device:
            yield self._device
        if self._masked:
            tokens, masked = len(self._masked), self._masked[-1]
            yield localised(token_count(tokens))
            one, many = self.tr("1 top choice masked"), self.tr("{:,} top choices masked")
            yield one if masked == 1 else many.format(masked)
        if outcome := self._view.outcome:
            if self._view.chunks:
                yield localised(token_count(outcome.stats.tokens))
            yield from self._timings(outcome.stats)

    def _timings(self, stats: Stats) -> Iterator[str]:
        if stats.tokens_per_second is not None:
            yield self.tr("{:,.1f} tokens/s").format(stats.tokens_per_second)
        if stats.first_token_seconds is not None:
            yield self.tr("first token {:.2f} s").format(stats.first_token_seconds)
        if stats.mask_seconds is not None:
            yield self.tr("mask time {:,.1f} ms").format(stats.mask_seconds * 1000)
