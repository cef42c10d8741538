"""The preset being edited. Panels write their edits here, and everything else reads it here."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from maskscope.documents.autosave import AutosaveState
from maskscope.documents.presets import Preset, is_bundled
from maskscope.domain.request import ConstraintSpec, DerivedSchema, SiblingFile, Task, new_task
from maskscope.domain.templates import filled, fold, placeholders
from maskscope_ui.language.translation import preset_title


@dataclass(frozen=True)
class ReferencedFiles:
    """Where a `$ref` finds files: an opened file's folder, or those stored in a preset."""

    folder: Path | None = None
    carried: tuple[SiblingFile, ...] = ()


@dataclass(frozen=True)
class InputRow:
    """The selected row of a batch's inputs. `unreadable` says why its document was not read."""

    values: Mapping[str, str]
    unreadable: str = ""


class Workspace(QObject):
    """Emits `changed` after every change, preceded by `loaded` if the preset was replaced."""

    changed = Signal()
    loaded = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preset = self.saved = Preset(task=new_task())
        self.path: Path | None = None
        self.siblings = ReferencedFiles()
        self.input_row: InputRow | None = None

    @property
    def task(self) -> Task:
        return self.preset.task

    @property
    def filled_task(self) -> Task:
        """The task for a single run: with the selected row, if that has every placeholder."""
        row, names = self.input_row, set(map(fold, placeholders(self.task)))
        fits = row and not row.unreadable and names and names <= set(map(fold, row.values))
        return filled(self.task, row.values) if row and fits else self.task

    @property
    def spec(self) -> ConstraintSpec:
        return self.task.constraint

    @property
    def title(self) -> str:
        return self.preset.title or (self.path.name if self.path else self.tr("Untitled"))

    @property
    def caption(self) -> str:
        """The title as displayed. A bundled preset's title is translated."""
        return preset_title(self.title) if self.path and is_bundled(self.path) else self.title

    @property
    def modified(self) -> bool:
        """Whether there are unsaved edits, ignoring referenced files and permission to run."""
        preset = _with_spec(self.preset, files=self.saved.task.constraint.files)
        return _permitted(preset, False) != self.saved

    def autosave_state(self) -> AutosaveState:
        folder = self.siblings.folder
        return AutosaveState(preset=self.preset, saved=self.saved, path=self.path, folder=folder)

    def load(self, preset: Preset, path: Path | None = None, folder: Path | None = None) -> None:
        self.restore(AutosaveState(preset=preset, saved=preset, path=path, folder=folder))

    def restore(self, draft: AutosaveState) -> None:
        """Replaces the whole state. Its code may not run until the user asks again."""
        self.preset, self.saved = _permitted(draft.preset, False), _permitted(draft.saved, False)
        self.path = draft.path
        self.siblings = ReferencedFiles(draft.folder, () if draft.folder else self.spec.files)
        self.loaded.emit()
        self.changed.emit()

    def mark_saved(self, preset: Preset, path: Path) -> None:
        self.preset, self.saved, self.path = preset, _permitted(preset, False), path
        self.changed.emit()

    def set_test_strings(self, strings: tuple[str, ...]) -> None:
        self._set(self.preset.replace(test_strings=strings))

    def edit_task(self, **fields: object) -> None:
        self._set(self.preset.replace(task=self.task.replace(**fields)))

    def edit_constraint(self, **fields: object) -> None:
        self._set(_with_spec(self.preset, **fields))

    def edit_source(self, source: str) -> None:
        """Sets the constraint's text. This clears `verbatim`, and the permission to run code."""
        if source != self.spec.source:
            self._set(_permitted(_with_spec(self.preset, source=source, verbatim=False), False))

    def take_derived(self, derived: DerivedSchema) -> None:
        """Stores the schema of classes that the user ran, and lets their validators run."""
        self._set(_permitted(_with_spec(self.preset, derived=derived), True))

    def edit_sampling(self, **fields: object) -> None:
        self.edit_task(sampling=self.task.sampling.replace(**fields))

    def set_detected_kind(self, kind: str) -> None:
        """Sets a detected kind. This is not an edit if the text is still as it was opened."""
        if self.path is None and self.spec.source == self.saved.task.constraint.source:
            self.saved = _with_spec(self.saved, kind=kind)
        self.edit_constraint(kind=kind)

    def _set(self, preset: Preset) -> None:
        if preset != self.preset:
            self.preset = preset
            self.changed.emit()


def _permitted(preset: Preset, may_run: bool) -> Preset:
    spec = preset.task.constraint.permitted(may_run)
    return preset.replace(task=preset.task.replace(constraint=spec))


def _with_spec(preset: Preset, **fields: object) -> Preset:
    return preset.replace(task=preset.task.with_constraint(**fields))
