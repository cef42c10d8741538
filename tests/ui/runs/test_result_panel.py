from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMessageBox

from maskscope.documents.traces import TRACES
from maskscope.domain.outcome import Diagnosis, Finish, RunAnalysis
from maskscope.domain.report import Fix, Violation
from maskscope.domain.source import Span
from maskscope.export.outputs import OutputFormat
from tests.support.chinese import in_chinese
from tests.support.traces import make_step, make_steps, make_trace


@pytest.fixture
def save_to(dialog, until):
    def accept(path):
        chooser = dialog(QFileDialog)
        chooser.fileSelected.emit(str(path))
        chooser.close()
        until(path.exists, 10)
        return path.read_text(encoding="utf-8")

    return accept


@pytest.fixture
def history(panels, until):
    """The History tab over a valid, a closed and a cut-off run."""
    for text, finish in (("[1]", Finish.COMPLETE), ("[2]", Finish.CLOSED), ("[3", Finish.LENGTH)):
        panels.history.add(make_trace(make_steps(text), finish=finish))
    page = panels.result.history
    panels.result.show_tab(page)
    until(lambda: page.table.topLevelItemCount() == 3, 10)
    return page


def test_the_history_translates_the_titles_of_examples_only(panels, qapp, until):
    page = panels.result.history
    with in_chinese(qapp):
        for title in ("Berlin: a city the enum lacks", "12 tokens"):
            panels.history.add(replace(make_trace(make_steps("1")), title=title))
        panels.result.show_tab(page)
        until(lambda: page.table.topLevelItemCount() == 2, 10)
        titles = "".join(page.table.topLevelItem(index).text(1) for index in range(2))
    assert "12 tokens" in titles and "a city" not in titles


def select(history, *previews):
    for item in map(history.table.topLevelItem, range(history.table.topLevelItemCount())):
        item.setSelected(item.text(3) in previews)


@pytest.mark.parametrize(
    ("finish", "verdict", "card"),
    [
        (Finish.COMPLETE, "✓ Valid", ""),
        (Finish.CLOSED, "✓ Valid, closed", "Closed at the token limit"),
        (Finish.LENGTH, "! Cut off", "Cut off"),
    ],
)
def test_the_verdict_names_the_ending(panels, finish, verdict, card):
    panels.controller.show_trace(make_trace(make_steps("{}"), finish=finish))
    assert panels.result.verdict.text() == verdict
    assert panels.result.result.pager.banner.message.partition(".")[0] == card


def test_an_output_without_a_verdict_is_not_called_invalid(panels):
    timeout = Violation("It took too long.", undecided=True)
    panels.controller.show_trace(make_trace(make_steps("a"), violations=[timeout]))
    assert panels.result.verdict.text() == "? Not validated"


def test_a_violation_is_located_in_the_output_and_the_constraint(panels):
    violation = Violation("Too big.", "/1", "maximum", Span(0, 1, 7, 1), Span(6, 8, 1, 7))
    panels.controller.show_trace(make_trace(make_steps('["😀", 99]'), violations=[violation]))
    page = panels.result.result
    place = "(output line 1, column 7; constraint line 7)"
    assert page.pager.banner.message == f"Invalid at `/1`. Too big. {place}"
    (underlined,) = page.output.extraSelections()
    assert underlined.cursor.selectedText() == "99"


def test_every_diagnosis_is_reachable_and_leaves_room_for_the_output(panels, qtbot, until):
    fixes = Fix("First"), Fix("Second")
    found = tuple(Diagnosis("c", "Forced", "Long. " * 200, "", 0, None, (fix,)) for fix in fixes)
    panels.controller.show_trace(make_trace(make_steps("{}"), insight=RunAnalysis(diagnoses=found)))
    page = panels.result.result
    page.pager.next_button.click()
    with qtbot.waitSignal(panels.controller.fix_requested) as asked:
        page.pager.banner.buttons[0].click()
    assert asked.args == [fixes[1], '{"type": "object"}']
    message = page.pager.banner.label
    until(lambda: message.height() >= message.heightForWidth(message.width()), 10)
    assert page.output.height() >= 2 * page.output.fontMetrics().lineSpacing()


def test_copying_a_cut_off_output_takes_an_explicit_choice(panels, dialog):
    QGuiApplication.clipboard().setText("before")
    panels.controller.show_trace(make_trace(make_steps('{"a'), finish=Finish.STOPPED))
    panels.result.copy_button.click()
    question = dialog(QMessageBox)
    assert QGuiApplication.clipboard().text() == "before"
    question.defaultButton().click()
    assert QGuiApplication.clipboard().text() == '{"a'


def test_the_output_the_trace_and_its_page_are_saved(panels, save_to, tmp_path):
    trace = make_trace(make_steps("{ ", "}"))
    panels.controller.show_trace(trace)
    panels.result.exporter.export_output(OutputFormat.JSONL)
    assert save_to(tmp_path / "out.jsonl") == "{}\n"
    panels.result.exporter.save_trace()
    path = tmp_path / "run.trace.json"
    assert TRACES.parse(save_to(path), path) == trace
    panels.result.exporter.export_page()
    assert "Token 2" in save_to(tmp_path / "run.html")


def test_a_field_selects_its_most_masked_token(panels):
    steps = [make_step("a", pointer="/x"), make_step("b", "c", pointer="/x")]
    panels.controller.show_trace(make_trace(steps))
    panels.result.show_tab(panels.result.fields)
    item = panels.result.fields.topLevelItem(0)
    assert [item.text(at) for at in range(4)] == ["/x", "ab", "0.90", "1 of 2"]
    item.setSelected(True)
    assert panels.view.selection == 1


def test_a_run_is_reopened_restored_and_removed(panels, history, qtbot, until):
    select(history, "[2]")
    history.open_button.click()
    until(lambda: panels.result.result.output.text() == "[2]", 10)
    with qtbot.waitSignal(panels.controller.restore_requested) as asked:
        history.restore_button.click()
    assert asked.args == [panels.controller.trace.request.task, "Example"]
    history.remove_button.click()
    until(lambda: history.table.topLevelItemCount() == 2, 10)


def test_any_two_runs_are_compared(panels, history, until):
    select(history, "[1]", "[3")
    history.compare_button.click()
    page = panels.result.comparison
    until(page.isVisible, 10)
    assert [heading.verdict.text() for heading in page.headings] == ["✓ Valid", "! Cut off"]


def test_exporting_runs_leaves_out_invalid_and_closed_ones(history, dialog, save_to, tmp_path):
    history.table.selectAll()
    history.export_button.click()
    dialog(QMessageBox).defaultButton().click()
    assert save_to(tmp_path / "runs.jsonl") == "[1]\n"
