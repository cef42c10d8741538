"""The All rows screen in the main window, over scripted runs."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from maskscope.batches.rows import RowStatus
from maskscope.documents.locations import bundled
from maskscope_ui.batch.setup.items_dialog import ItemsDialog
from maskscope_ui.batch.setup.reading_dialog import ReadingDialog
from tests.support.batches import echo, lines_of, make_row, record_rows
from tests.support.window import choose_file, drop, open_dialogs, pick, press


@pytest.fixture
def start(until, tmp_path):
    """Drop a table on the window, put its column in the prompt, and start."""

    def begin(window):
        path = tmp_path / "in.csv"
        path.write_text("text\none\n<b>two\nthree\n", encoding="utf-8")
        drop(window, path)
        window.prompts.prompt.selectAll()
        until(lambda: window.batch.setup.chips)["text"].click()
        window.batch.buttons.start.click()

    return begin


def cells(window):
    rows = window.batch.table.rows
    columns = range(rows.columnCount())
    return [
        [rows.index(row, column).data() for column in columns] for row in range(rows.rowCount())
    ]


def test_a_dropped_document_is_read_as_an_input(launch, until):
    window = launch()
    drop(window, bundled("assets") / "samples" / "orders" / "pinecrest-hotels.pdf")
    ((name, text),) = until(lambda: window.batch.setup.picker.inputs).rows
    assert name == "pinecrest-hotels.pdf" and "Order number: PO-58213" in text


def test_rows_fill_the_table_and_one_opens_its_trace(launch, start, until):
    window = launch()
    sizes = window.panes.sizes
    start(window)
    until(lambda: not window.batches.running)
    assert cells(window)[1] == ["1", "✓ Valid", "<b>two", "<b>two"]
    assert "&lt;b&gt;" in window.batch.table.rows.index(1, 2).data(Qt.ItemDataRole.ToolTipRole)
    assert not window.tokens.isVisible() and window.batch.source.isVisible()
    window.batch.table.go_to(2)
    QTest.keyClick(window.batch.table, Qt.Key.Key_Return)
    assert window.controller.trace.request.task.prompt == "three"
    assert window.prompts.of_row.isVisible() and window.prompts.of_row.text() == "three"
    until(lambda: window.tokens.isVisible() and window.panes.sizes == sizes, 5)


def test_closing_the_window_midway_loses_nothing(launch, start, until):
    first = launch(lambda request: None if request.task.prompt == "three" else echo(request))
    start(first)
    until(lambda: len(first.batches.session.runner.requests) == 3)
    assert first.toolbar.screens.all_rows.text() == "All rows 67%"
    first.close()
    press(open_dialogs(first)[0].buttons(), "Discard")
    second = launch()
    pick(second.menuBar(), "Switch between one run")
    until(second.batch.buttons.resume.isVisible)
    second.batch.buttons.resume.click()
    until(lambda: not second.batches.running)
    assert [row[2] for row in cells(second)] == ["one", "<b>two", "three"]
    assert len(second.batches.session.runner.requests) == 1


def test_a_count_narrows_the_table_and_failures_are_exported_apart(launch, start, until, tmp_path):
    window = launch(lambda request: "prose" if request.task.prompt == "three" else echo(request))
    start(window)
    until(lambda: not window.batches.running)
    window.batch.summary.counts[RowStatus.FAILED].click()
    until(lambda: not window.batch.table.browser.busy)
    assert cells(window) == [["2", "✕ Invalid", "", "It is no object.", "three"]]
    pick(window.batch.export_menu, "Valid rows as JSONL")
    choose_file(window, tmp_path / "data.jsonl")
    until(lambda: "Excluded rows" in window.batch.banner.message)
    assert len(lines_of(tmp_path / "data.jsonl")) == 2


def test_greedy_samples_are_questioned_and_duplicates_resampled(launch, until):
    window = launch(lambda _: "{}")
    window.show_batch()
    window.batch.buttons.start.click()
    assert "greedy" in window.batch.banner.message and not window.batches.running
    press(window.batch.banner.buttons, "Use temperature")
    until(window.batch.summary.resample.isVisible)
    assert cells(window)[9][1] == "= Same as 0"
    window.batches.session.runner.answer = lambda request: json.dumps(
        {"n": request.task.sampling.seed}
    )
    window.batch.summary.resample.click()
    until(lambda: not window.batches.running)
    assert [row[1] for row in cells(window)] == ["✓ Valid"] * 10


def test_an_experiment_is_compared_side_by_side(launch, start, until):
    window = launch(lambda request: echo(request) if request.constrained else "prose")
    pick(window.batch.setup.variants, "Unconstrained")
    start(window)
    until(lambda: not window.batches.running)
    valid = window.batch.compare.variants.topLevelItem(0)
    assert [valid.text(column) for column in range(3)] == ["Valid", "100% (3/3)", "0% (0/3)"]


def test_an_ambiguous_file_is_resolved_in_the_reading_options(launch, until, tmp_path):
    window, path = launch(), tmp_path / "in.csv"
    path.write_text("a,b\n1,2\n1,2\nid,text,more\n1,2,3\n", encoding="utf-8")
    drop(window, path)
    until(lambda: "Line 4" in window.batch.banner.message)
    press(window.batch.banner.buttons, "Reading options")
    (dialog,) = open_dialogs(window, ReadingDialog)
    dialog.header_row.setValue(4)
    dialog.accept()
    assert list(until(lambda: window.batch.setup.chips)) == ["id", "text", "more"]


def test_a_user_builds_a_two_stage_preset_and_runs_it(launch, until):
    window = launch(
        lambda request: echo(request) if request.task.prompt == "Purr" else '{"cat": 2}'
    )
    window.show_batch()
    window.batch.setup.stages_button.click()
    (dialog,) = open_dialogs(window, ItemsDialog)
    pick(dialog.add_menu, "An empty item")
    dialog.key.setText("cat")
    dialog.prompt.replace_text("Purr")
    dialog.source.replace_text("pu+r{2,5}")
    until(lambda: dialog.verdict.message == "✓ Regex")
    dialog.apply_button.click()
    (item,) = window.workspace.preset.items
    assert (item.key, item.task.constraint.kind) == ("cat", "regex") and window.workspace.modified
    assert json.loads(window.constraint.editor.text())["required"] == ["cat"]
    window.batch.buttons.start.click()
    until(lambda: not window.batches.running)
    assert [row[1] for row in cells(window)] == ["the plan", "cat", "cat"]


def test_a_long_table_reads_only_the_rows_that_it_shows(launch, until, tmp_path, monkeypatch):
    window, read = launch(), []
    record_rows(tmp_path / "out.jsonl", (make_row(n, f'{{"n": {n}}}') for n in range(5000)), 5000)
    drop(window, tmp_path / "out.jsonl")
    results, table = until(lambda: window.batches.results), window.batch.table
    row = results.row
    monkeypatch.setattr(results, "row", lambda position: read.append(position) or row(position))
    QTest.keyClick(table, Qt.Key.Key_End)
    table.viewport().repaint()
    assert table.currentIndex().siblingAtColumn(2).data() == "4999" and len(read) < 100


def test_the_stop_command_reaches_a_batch(launch, start, until):
    window = launch(lambda request: None)
    start(window)
    until(lambda: window.status.label.text() == "Running a batch")
    pick(window.menuBar(), "Stop")
    until(lambda: not window.batches.running, 10)


def test_the_first_rows_run_alone_and_the_rest_can_follow(launch, until, tmp_path):
    window, path = launch(), tmp_path / "in.csv"
    path.write_text("text\n" + "".join(f"row {n}\n" for n in range(5)), encoding="utf-8")
    drop(window, path)
    window.prompts.prompt.replace_text("{{text}}")
    pick(window.batch.buttons.first_menu, "Run the first 3")
    until(lambda: not window.batches.running)
    assert len(cells(window)) == 3 and window.batch.buttons.resume.property("role") == "primary"
    window.prompts.prompt.replace_text("Edited: {{text}}")
    assert window.batch.buttons.start.property("role") == "primary"
    window.batch.buttons.resume.click()
    until(lambda: not window.batches.running)
    assert [row[2] for row in cells(window)] == [f"row {n}" for n in range(5)]


def test_inputs_are_previewed_and_one_is_tried(launch, until, tmp_path, monkeypatch):
    window, folder, tried = launch(), tmp_path / "mail", []
    folder.mkdir()
    (folder / "a.pdf").write_bytes(b"%PDF-1.4 and nothing else")
    (folder / "b.txt").write_text("<b>An order</b> {{name}}", encoding="utf-8")
    window.prompts.prompt.replace_text("Read: {{text}}")
    drop(window, folder)
    assert window.batch.inputs.reading.isVisible()
    until(lambda: window.batch.setup.picker.inputs)
    assert window.batch.source.view.text() == "<b>An order</b> {{name}}"
    monkeypatch.setattr(window.controller, "start", lambda request, _: tried.append(request))
    window.batch.buttons.try_row.click()
    assert until(lambda: tried)[0].task.prompt == "Read: <b>An order</b> {{name}}"
    assert not window.banner.message
    window.batch.inputs.unread.click()
    assert "a.pdf" in window.batch.source.note.message
    assert not window.batch.buttons.try_row.isEnabled()
