"""Writes changes of fields into the constraint editor, whose undo history they share."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from maskscope.authoring import field_edits
from maskscope.authoring.fields import FieldSpec, SchemaPath
from maskscope.authoring.schema_text import Change, SchemaText
from maskscope.domain.errors import ConstraintError, MaskscopeError
from maskscope.domain.source import apply_edits
from maskscope_ui.widgets.text_edit import TextEdit


class FieldWriter(QObject):
    refused = Signal(MaskscopeError)
    added = Signal()

    def __init__(self, editor: TextEdit) -> None:
        super().__init__(editor)
        self._editor = editor

    @property
    def can_add(self) -> bool:
        """Whether the text is blank, or is a schema that the table can show."""
        try:
            return SchemaText(self._editor.text()).fields is not None
        except ConstraintError:
            return False

    def apply(self, change: Change) -> bool:
        """Applies a change as one undo step, or emits `refused`."""
        try:
            edits = SchemaText(self._editor.text()).changed(change)
        except MaskscopeError as error:
            self.refused.emit(error)
            return False
        self._editor.apply_edits(edits)
        return True

    def add(self, specs: Sequence[FieldSpec], owner: SchemaPath | None = None) -> None:
        """Adds fields to the object at `owner`, or else to the outermost one."""
        if owner is None:
            found = SchemaText(self._editor.text()).fields
            owner = found.owner if found else ()
        if self.apply(partial(field_edits.add, owner=owner, specs=specs)):
            self.added.emit()

    def start_with(self, specs: Sequence[FieldSpec]) -> None:
        """Replaces the whole text with a schema of these fields."""
        edits = SchemaText("").changed(partial(field_edits.add, owner=(), specs=specs))
        self._editor.replace_text(apply_edits("", edits))
        self.added.emit()
