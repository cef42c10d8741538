"""Applies a changed task as one edit, which can be undone."""

from PySide6.QtCore import QObject, Signal

from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.request import Task
from maskscope_ui.state.workspace import Workspace
from maskscope_ui.widgets.text_edit import TextEdit


class TaskEdits(QObject):
    """Only the settings that an edit changes are written, so other edits made meanwhile stay."""

    changed = Signal()

    def __init__(self, workspace: Workspace, constraint_editor: TextEdit) -> None:
        super().__init__(workspace)
        self._workspace, self._editor = workspace, constraint_editor
        self._done: list[tuple[Task, Task]] = []
        self._undone: list[tuple[Task, Task]] = []
        workspace.loaded.connect(self._forget)

    @property
    def can_undo(self) -> bool:
        return bool(self._done) and self.fits(*reversed(self._done[-1]))

    def fits(self, before: Task, after: Task) -> bool:
        """False if the edit would overwrite later changes to the constraint's text."""
        source = before.constraint.source
        return source in (after.constraint.source, self._workspace.spec.source)

    def apply(self, before: Task, after: Task) -> None:
        if after != before and self.fits(before, after):
            self._done.append((before, after))
            self._undone.clear()
            self._write(before, after)

    def undo(self) -> None:
        if self.can_undo:
            self._undone.append(self._done.pop())
            self._write(*reversed(self._undone[-1]))

    def redo(self) -> None:
        if self._undone and self.fits(*self._undone[-1]):
            self._done.append(self._undone.pop())
            self._write(*self._done[-1])

    def _write(self, before: Task, after: Task) -> None:
        settings, constraint = (
            _changes(before, after),
            _changes(before.constraint, after.constraint),
        )
        settings.pop("constraint", None)
        if constraint.pop("source", None) is not None:
            self._editor.replace_text(after.constraint.source)
        self._workspace.edit_constraint(**constraint)
        self._workspace.edit_task(**settings)
        self.changed.emit()

    def _forget(self) -> None:
        self._done.clear()
        self._undone.clear()
        self.changed.emit()


def _changes(before: FrozenModel, after: FrozenModel) -> dict[str, object]:
    return {name: value for name, value in after if getattr(before, name) != value}
