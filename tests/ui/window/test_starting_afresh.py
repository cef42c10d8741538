"""What a new task keeps of the one before, and labels that must be whole and translated."""

from maskscope.batches.experiments import variants
from maskscope.batches.spec import BatchSpec
from maskscope.batches.summary import BatchSummary
from maskscope.documents.presets import bundled_presets
from maskscope.domain.steps import Candidate
from maskscope_ui.language.translation import localised
from maskscope_ui.runs.inspector.candidates import CandidateList
from tests.support.chinese import in_chinese
from tests.support.traces import make_step, make_trace


def test_another_task_keeps_neither_the_run_nor_the_variants(window, tmp_path, until):
    setup = window.batch.setup
    (tmp_path / "rows.csv").write_text("text\nhello\n", encoding="utf-8")
    setup.picker.open(tmp_path / "rows.csv")
    until(lambda: setup.picker.inputs)
    for replace in (lambda: window.files.open(bundled_presets()["person"]), window.files.new):
        window.controller.show_trace(make_trace([make_step("1")]))
        setup.variants.chosen["unconstrained"] = "Unconstrained"
        assert window.result.verdict.text() and setup.picker.inputs
        replace()
        assert window.controller.view.steps == [] and window.result.verdict.text() == ""
        assert setup.variants.chosen == {}
    assert setup.picker.inputs is None and window.batches.results is None


def test_the_baseline_is_called_constrained_only_beside_unconstrained(window):
    def headings(*changes):
        spec = BatchSpec(variants=variants(window.run_actions.request(), changes))
        assert spec.variants[0].name == "constrained"
        return BatchSummary(spec).comparison()[0][1:]

    assert headings("unconstrained") == ["constrained", "unconstrained"]
    assert headings("preset=person") == ["current task", "preset=person"]


def test_short_labels_are_translated(qapp, launch):
    with in_chinese(qapp):
        window = launch()
        spec = BatchSpec(variants=variants(window.run_actions.request(), ()))
        (_, result), (valid, _), *_ = BatchSummary(spec).comparison()
        labels = localised(result), localised(valid), window.toolbar.device_button.text()
    assert labels == ("结果", "有效", "自动")


def test_a_long_enum_option_is_shown_whole(qtbot):
    options = CandidateList("Options", wraps=True)
    qtbot.addWidget(options)
    options.setFixedWidth(260)
    options.show()
    long = Candidate(0, b"card_payment_wrong_exchange_rate_for_cash_withdrawal", 0.6, True)
    options.show_rows([long, Candidate(1, b"other", 0.4, True)])
    lines = options.delegate.name_lines(long, 260)
    assert len(lines) > 1 and "".join(lines) == long.data.decode()
    assert options.rowHeight(0) > options.rowHeight(1)
    assert options.height() == options.rowHeight(0) + options.rowHeight(1)


def test_a_failing_test_string_is_explained_in_view_on_a_small_screen(window, until):
    window.resize(1280, 720)
    wrong = '{"name": "Marta", "surname": "Keller", "age": 41, "city": "Berlin, in the spring"}'
    window.workspace.load(window.workspace.preset.replace(test_strings=(wrong,)))
    window.audit.show_tab(window.audit.strings)
    detail = window.audit.strings.rows[0].detail
    until(lambda: detail.message)
    until(lambda: detail.visibleRegion().boundingRect() == detail.rect(), 10)
