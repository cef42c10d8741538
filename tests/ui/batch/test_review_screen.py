"""Reviewing, scoring and improving a recorded batch in the main window."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from maskscope.documents.presets import Preset
from maskscope.domain.examples import Example
from maskscope.domain.request import ConstraintSpec, Task
from maskscope.session.session import Session
from maskscope_ui.batch.improve.examples_dialog import ExamplesDialog
from maskscope_ui.batch.review.output_dialog import OutputDialog
from maskscope_ui.theme import current_theme
from tests.support.batches import AnsweringRunner, lines_of
from tests.support.review import ORDER, order, order_row, order_text, record_orders
from tests.support.window import CONTROL, choose_file, drop, open_dialogs, pick

Key = Qt.Key
SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def opened(launch, until, tmp_path):
    """A window on these rows. By default the total of row 2 is invented, and that of 1 unsure."""

    def open_rows(rows=None):
        invented = order_row(2, 0.2, total=1002).changed(not_in_input=("/total",))
        record_orders(tmp_path / "out.jsonl", rows or [order_row(0), order_row(1, 0.5), invented])
        window = launch()
        window.workspace.load(Preset(task=Task(constraint=ORDER, prompt="{{text}}")))
        window.batches.session = window.session
        drop(window, tmp_path / "out.jsonl")
        until(lambda: window.batch.review.current and not window.batch.table.browser.busy)
        window.batch.table.setFocus()
        return window

    return open_rows


@pytest.fixture
def press(until):
    def press_key(window, key, *held):
        QTest.keyClick(window.focusWidget(), key, *held)
        QTest.qWait(1)
        until(lambda: not window.batch.review.decisions.busy)

    return press_key


def place(window):
    return window.batch.review.current.row.row, window.batch.review.name


def test_the_least_sure_value_comes_first_and_keeps_its_tint_when_selected(opened):
    window = opened()
    table, source = window.batch.table, window.batch.source
    assert place(window) == (2, "total") and "Not in the input" in source.card.note.message
    assert source.view.text() == order_text(2)
    assert [order_text(2)[slice(*at)] for at in source.view.places["customer"]] == ["Shop 2"]
    cell = table.visualRect(table.currentIndex())
    colour = table.viewport().grab().toImage().pixelColor(cell.right() - 4, cell.center().y())
    assert colour == current_theme().colors.retried_fill


def test_a_selection_corrects_the_value_and_can_be_undone(opened, press, until, tmp_path):
    window = opened()
    review, source, start = window.batch.review, window.batch.source, order_text(2).index("2,50")
    source.view.setTextCursor(source.view.cursor_at(start, start + len("2,50 EUR")))
    assert source.card.offers[0].text() == "Use “2.50”"
    source.card.offers[0].click()
    until(lambda: review.cell.value == "2.50" and not review.decisions.busy)
    assert source.view.places["total"] == [(start, start + 4)]
    press(window, Key.Key_Z, CONTROL)
    assert review.cell.value == "1002" and window.constraint.editor.text() == ORDER.source
    pick(window.menuBar(), "Redo")
    pick(window.batch.export_menu, "Include each value's confidence")
    pick(window.batch.export_menu, "Valid rows as JSONL")
    choose_file(window, tmp_path / "data.jsonl")
    until(lambda: "Rows written" in window.batch.banner.message)
    line = lines_of(tmp_path / "data.jsonl")[2]
    assert (line["output"], line["corrected"], line["not_in_input"]) == (order(2), ["/total"], [])


def test_the_keyboard_corrects_picks_and_accepts(opened, press, until):
    window = opened()
    review, table = window.batch.review, window.batch.table
    for text, value in (("many", "1002"), ("2.5", "2.5")):
        press(window, Key.Key_F2)
        assert isinstance(window.focusWidget(), QLineEdit)
        QTest.keyClicks(window.focusWidget(), text)
        press(window, Key.Key_Return)
        until(lambda: table.hasFocus() and not review.decisions.busy)
        assert review.cell.value == value
        assert ("not saved" in window.batch.source.card.note.message) == (text == "many")
    press(window, Key.Key_Right)
    press(window, Key.Key_F2)
    pick(review.choice_menu, "standard")
    review.choice_menu.close()
    until(lambda: review.cell.value == '"standard"')
    press(window, Key.Key_Return)
    assert place(window) == (2, "customer")
    press(window, Key.Key_Return)
    assert place(window) == (1, "total")
    assert window.batch.summary.counts["reviewed"].text() == "✓ 1 reviewed"


def test_a_failed_row_is_mended_as_a_whole(opened, until):
    window = opened([order_row(0).changed(valid=False, text='{"customer": "Sh', errors=("Cut.",))])
    window.batch.review.edit_output()
    (dialog,) = open_dialogs(window, OutputDialog)
    dialog.text.set_text('{"customer": "Shop 0"}')
    dialog.save_button.click()
    assert "total" in until(lambda: dialog.problem.message)
    dialog.text.set_text(json.dumps(order(0)))
    dialog.save_button.click()
    until(lambda: window.batch.review.current.is_reviewed)
    assert not open_dialogs(window, OutputDialog)


def test_expected_values_give_a_score_and_a_confusion_filters_the_rows(opened, until):
    labels = ["express", "standard", "express", "standard", "express"]
    window = opened([order_row(n, inputs={"expected.delivery": e}) for n, e in enumerate(labels)])
    until(lambda: window.score.assessment)
    rows, page = window.batch.table.rows, window.score.confusions
    assert window.score.headline.text() == "60%"
    assert rows.index(1, 4).data() == "✕ express → standard"
    page.table.clicked.emit(page.matrix.index(1, 0))
    until(lambda: rows.rowCount() == 2)
    assert [rows.index(line, 0).data() for line in range(2)] == ["1", "3"]
    window.batch.rows.filter.show_all.click()
    until(lambda: rows.rowCount() == 5)


def test_reviewed_rows_become_examples_and_survive_running_again(opened, press, until):
    window = opened()
    improve, review = window.improve, window.batch.review
    review.correct("2.5")
    press(window, Key.Key_Return, SHIFT)
    improve.use_reviewed.click()
    (example,) = until(lambda: window.workspace.task.examples)
    assert (example.inputs, json.loads(example.expected)) == ({"text": order_text(2)}, order(2))
    improve.examples.click()
    (dialog,) = open_dialogs(window, ExamplesDialog)
    dialog.expected.replace_text(json.dumps(order(2, delivery="drone")))
    dialog.save_button.click()
    assert "Row 1" in until(lambda: dialog.problem.message)
    dialog.remove.click()
    dialog.save_button.click()
    assert window.workspace.task.examples == ()
    improve.undo.click()
    assert window.workspace.task.examples == (example,)

    first, answers = (
        window.batches.results.files.rows,
        AnsweringRunner(lambda _: json.dumps(order(2))),
    )
    window.batches.session = Session(window.session.home, runner=answers)
    improve.run_again.click()
    until(lambda: not window.batches.running and window.batches.results.files.rows != first)
    assert window.batch.table.browser.index.reviewed(2).is_reviewed
    window.batch.compare.compare_with(first)
    changes = until(lambda: window.batch.compare.changes)
    assert (changes.fixed, len(changes.changed)) == ([(2, 2)], 2)


def test_optimize_runs_on_the_model_and_its_result_is_applied(opened, until):
    window = opened()
    sounds = {"purrs": "cat", "barks": "dog"}
    examples = tuple(
        Example(inputs={"text": f"Number {number} {sound}."}, expected=pet)
        for number in range(10)
        for sound, pet in sounds.items()
    )
    pets = ConstraintSpec(kind="choice", source="cat\ndog")
    before = Task(constraint=pets, prompt="{{text}}", examples=examples, shots=0)
    window.batches.put_away()
    window.workspace.load(Preset(task=before))
    improve = window.improve
    improve.optimize_menu.actions()[0].trigger()
    assert improve.stop.isVisible() and not improve.apply.isVisible()
    until(improve.apply.isVisible)
    found = improve.optimizer.result
    assert found.after.f1 == 1 and window.workspace.task == before
    improve.apply.click()
    assert window.workspace.task == found.task != before


def test_an_optimized_task_is_applied_and_undone_as_one_edit(opened):
    window = opened()
    before = window.workspace.task
    quoted = ORDER.source.replace('"string"', '"string", "x-quote": true')
    window.improve.edits.apply(before, before.with_constraint(source=quoted).replace(shots=0))
    assert (window.constraint.editor.text(), window.workspace.task.shots) == (quoted, 0)
    window.improve.undo.setFocus()
    QTest.keyClick(window.focusWidget(), Key.Key_Z, CONTROL)
    assert window.workspace.task == before and window.constraint.editor.text() == ORDER.source
