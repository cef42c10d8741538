"""The three columns of panels on each of the two screens, and their sizes."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from maskscope_ui.theme import GAP

Sizes = tuple[tuple[int, ...], ...]
Columns = Sequence[Sequence[QWidget]]

# The columns' widths, then the heights in each. A splitter keeps these proportions at any size.
_USUAL: Sizes = ((4500, 5980, 3600), (4500, 1800, 1400), (4500, 3200), (1000,))
_USUAL_FOR_BATCH: Sizes = ((3750, 7100, 3230), (4120, 1380, 2300), (5400, 2300), (1000,))


def _splitter(orientation: Qt.Orientation, parts: Sequence[QWidget]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=GAP)
    for part in parts:
        splitter.addWidget(part)
    return splitter


class Panes:
    """A panel may be on both screens. `sizes` are those of the screen for one run."""

    def __init__(self, for_run: Columns, for_batch: Columns, sizes: Sizes) -> None:
        pairs = zip(for_run, for_batch, strict=True)
        self._columns = [list(dict.fromkeys((*one, *other))) for one, other in pairs]
        self._stacks = [_splitter(Qt.Orientation.Vertical, panels) for panels in self._columns]
        self.widget = _splitter(Qt.Orientation.Horizontal, self._stacks)
        self.panels = [panel for panels in self._columns for panel in panels]
        self._screens = (for_run, for_batch)
        self._shows_batch = False
        fits = [len(part) for part in sizes] == [len(part) for part in _USUAL]
        self._sizes = [sizes if fits else _USUAL, _USUAL_FOR_BATCH]
        self._arrange()

    @property
    def sizes(self) -> Sizes:
        self._remember()
        return self._sizes[0]

    def reset(self) -> None:
        self._sizes = [_USUAL, _USUAL_FOR_BATCH]
        self._arrange()

    def show_screen(self, for_batch: bool) -> None:
        self._remember()
        self._shows_batch = for_batch
        self._arrange()

    def _remember(self) -> None:
        screen, heights = self._screens[self._shows_batch], []
        for stack, shown in zip(self._stacks, screen, strict=True):
            heights.append(tuple(stack.sizes()[stack.indexOf(panel)] for panel in shown))
        if self.widget.isVisible():
            self._sizes[self._shows_batch] = (tuple(self.widget.sizes()), *heights)

    def _arrange(self) -> None:
        screen, (widths, *heights) = (
            self._screens[self._shows_batch],
            self._sizes[self._shows_batch],
        )
        wanted = {
            panel: height
            for panels, sizes in zip(screen, heights, strict=True)
            for panel, height in zip(panels, sizes, strict=True)
        }
        for panel in sorted(self.panels, key=wanted.__contains__):  # hiding first makes room
            panel.setVisible(panel in wanted)
        for stack, panels in zip(self._stacks, self._columns, strict=True):
            stack.setSizes([wanted.get(panel, 0) for panel in panels])
        self.widget.setSizes(widths)
