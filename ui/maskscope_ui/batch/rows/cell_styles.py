"""How each cell of a batch's row is worded and tinted."""

import json
from dataclasses import dataclass

from maskscope.batches.review.index import ReviewState, RowColumn, review_state
from maskscope.batches.review.reviewed_row import CellState, ReviewedCell, ReviewedRow
from maskscope.batches.rows import field_name
from maskscope.batches.summary import BatchSummary
from maskscope.batches.values import found_values
from maskscope_ui.language.translation import localised, tr
from maskscope_ui.runs.wording import code, verdict
from maskscope_ui.widgets.labels import code_html, rich

FILLS = {
    CellState.NOT_IN_INPUT: "retried_fill",
    CellState.UNSURE: "masked_fill",
    CellState.CORRECTED: "chosen_fill",
}
_LONGEST_CELL, _LONGEST_TIP, _LONGEST_QUOTED = 200, 1500, 80


@dataclass(frozen=True, slots=True)
class CellStyle:
    """A cell's text and appearance. `tone` and `fill` are names of theme colours."""

    text: str
    tone: str = "text"
    fill: str = ""
    remark: str = ""
    is_forced: bool = False

    @property
    def line(self) -> str:
        return " ".join(self.text[:_LONGEST_CELL].split())

    @property
    def tip(self) -> str:
        text, remark = self.text[:_LONGEST_TIP], self.remark[:_LONGEST_TIP]
        return "<br>".join(filter(None, (text and code_html(text), remark and rich(remark))))


def value_text(value: str) -> str:
    """A JSON value as a person reads it: a string without its quotes."""
    return (json.loads(value) or value) if value.startswith('"') else value


def remarks(reviewed: ReviewedRow, name: str, cell: ReviewedCell) -> list[str]:
    """What a reviewer should know about a value, as messages."""
    said = {
        CellState.NOT_IN_INPUT: tr(
            "Not in the input, or only as part of a word. The model may have invented it."
        ),
        CellState.UNSURE: tr("The model is unsure of this value.")
        if cell.confidence is not None
        else tr("An earlier run wrote this value, and nobody has checked it."),
        CellState.ACCEPTED: tr("Accepted."),
        CellState.CORRECTED: tr("Corrected. The model wrote {}.").format(_quoted(cell.original))
        if cell.original
        else tr("Added in the review."),
    }.get(cell.state, "")
    found = [said] if said else []
    if name in reviewed.row.forced and not cell.state.is_checked:
        found.append(tr("Forced: the model's top choice was masked."))
    if cell.expected is not None:
        found.append(
            tr("Wrong. The expected value is {}.").format(code(cell.expected[:_LONGEST_QUOTED]))
        )
    return found


def _quoted(value: str) -> str:
    return code(value_text(value)[:_LONGEST_QUOTED])


def cell_style(
    reviewed: ReviewedRow, column: RowColumn, summary: BatchSummary, is_random: bool
) -> CellStyle:
    row = reviewed.shown
    match column.part:
        case "row":
            return CellStyle(str(row.row), "muted")
        case "variant":
            return CellStyle(localised(summary.variant_title(row.variant)))
        case "item":
            return CellStyle(tr("the plan"), "muted") if row.plan else CellStyle(row.item)
        case "status":
            return _status(reviewed, is_random)
        case "field":
            return _field(reviewed, column.name) if row.valid else _salvaged(row.text, column.name)
        case "note":
            note = row.output if row.plan and row.valid else " ".join(row.errors).replace("`", "")
            return CellStyle(note, "muted", remark=row.text if row.errors else "")
        case "input":
            return CellStyle(row.inputs.get(column.name, ""), "muted")


def _status(reviewed: ReviewedRow, is_random: bool) -> CellStyle:
    row, state = reviewed.shown, review_state(reviewed)
    if state is ReviewState.REVIEWED:
        return CellStyle(tr("✓ Reviewed"), "good")
    if reviewed.mistakes:
        lacking = tr("Missing from {0}: {1}")
        missed = (each for each in reviewed.mistakes if each.pointer is None)
        lines = [lacking.format(code(each.field), code(str(each.expected))) for each in missed]
        why = "\n".join([tr("Valid, but not the expected answer."), *lines])
        return CellStyle(tr("✕ Wrong"), "error", remark=why)
    if is_random:
        why = tr("Drawn at random. Check all its values: such rows show how good the rest are.")
        return CellStyle(tr("Spot check"), "accent_text", remark=why)
    if state is ReviewState.TO_CHECK:
        return CellStyle(tr("To check"), "warning", remark=tr("Valid, but a value is doubtful."))
    if row.duplicate_of is not None:
        return CellStyle(tr("= Same as {}").format(row.duplicate_of), "muted")
    text, tone = verdict(row.finish, row.valid, row.undecided)
    # Green is kept for rows that a person has checked, since valid does not mean right.
    return CellStyle(text, "muted" if tone == "good" else tone, remark="\n".join(row.errors))


def _field(reviewed: ReviewedRow, name: str) -> CellStyle:
    if (cell := reviewed.cells.get(name)) is None:
        missed = [p.expected for p in reviewed.mistakes if p.pointer is None and p.field == name]
        return CellStyle(f"✕ → {missed[0]}" if missed else "", "error")
    text, notes = value_text(cell.value), remarks(reviewed, name, cell)
    tone = "muted" if cell.value in ("null", '""') else "text"
    if cell.expected is not None:
        text, tone = f"✕ {text} → {cell.expected}", "error"
    elif cell.state is CellState.ACCEPTED:
        tone = "good"
    if cell.confidence is not None and not cell.state.is_checked:
        notes.append(tr("Confidence: {:.0%}").format(cell.confidence))
    is_forced = name in reviewed.row.forced and not cell.state.is_checked
    return CellStyle(text, tone, FILLS.get(cell.state, ""), "\n".join(notes), is_forced)


def _salvaged(text: str, name: str) -> CellStyle:
    """A value that can be recovered from an invalid output, such as JSON inside prose."""
    values = {field_name(pointer): value for pointer, value in found_values(text).items()}
    return CellStyle(value_text(values.get(name, "")), "muted")
