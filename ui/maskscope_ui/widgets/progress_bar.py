"""A thin progress bar."""

from PySide6.QtWidgets import QProgressBar

_STEPS = 1000


class ProgressBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__(maximum=_STEPS, textVisible=False)
        self.setAccessibleName(name)

    def show_fraction(self, fraction: float | None) -> None:
        """Sets the progress from 0 to 1. None shows a busy indicator."""
        self.setMaximum(0 if fraction is None else _STEPS)
        self.setValue(round((fraction or 0) * _STEPS))
