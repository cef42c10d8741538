"""The three columns of panels, and their sizes."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from maskscope_ui.theme import GAP

Sizes = tuple[tuple[int, ...], ...]

# The columns' widths, then the heights in each. A splitter keeps these proportions at any size.
_USUAL: Sizes = ((4500, 5980, 3600), (4500, 1800, 1400), (4500, 3200), (1000,))


def _splitter(orientation: Qt.Orientation, parts: Sequence[QWidget]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=GAP)
    for part in parts:
        splitter.addWidget(part)
    return splitter


class Panes:
    def __init__(self, columns: Sequence[Sequence[QWidget]], sizes: Sizes) -> None:
        stacks = [_splitter(Qt.Orientation.Vertical, panels) for panels in columns]
        self.widget = _splitter(Qt.Orientation.Horizontal, stacks)
        self._splitters = (self.widget, *stacks)
        self.panels = [panel for panels in columns for panel in panels]
        self._saved_sizes: Sizes | None = None
        fits = [len(part) for part in sizes] == [len(part) for part in _USUAL]
        self._resize(sizes if fits else _USUAL)

    @property
    def sizes(self) -> Sizes:
        return self._saved_sizes or tuple(tuple(each.sizes()) for each in self._splitters)

    def reset(self) -> None:
        self._resize(_USUAL)
        self._saved_sizes = self._saved_sizes and _USUAL

    def hide_panels(self, others: Sequence[QWidget], wanted: bool) -> None:
        """Hides the panels `others` if `wanted`, or else restores them at their earlier sizes."""
        if wanted == bool(self._saved_sizes):
            return
        sizes = self.sizes
        self._saved_sizes = sizes if wanted else None
        for panel in others:
            panel.setVisible(not wanted)
        for stack in self._splitters[1:]:
            stack.setVisible(any(not p.isHidden() for p in self.panels if p.parent() is stack))
        first, *rest = sizes[0]
        self._resize(((first, sum(rest) + GAP, 0), *sizes[1:]) if wanted else sizes)

    def _resize(self, sizes: Sizes) -> None:
        for splitter, parts in zip(self._splitters, sizes, strict=True):
            splitter.setSizes(parts)
