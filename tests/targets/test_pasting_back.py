"""Pasting an export back restores the original constraint and prompt."""

import pytest

from maskscope.constraints.pasted.exported import without_description
from maskscope.constraints.registry import detect_kind, read_constraint
from maskscope.documents.presets import bundled_presets
from maskscope.domain.report import ImportedPrompt
from maskscope.domain.request import ConstraintSpec
from maskscope.targets.export_source import ExportSource
from tests.support.exports import SERVERS, exported, preset_task, task_of

WAYS = [(server, form) for server in SERVERS for form in ("json", "curl", "python")]
WAYS += [("genai", "json"), ("vllm-offline", "json")]
JSON_KINDS = ("json_schema", "tools")


def pasted(code):
    return ExportSource(ConstraintSpec(kind=detect_kind(code), source=code))


@pytest.mark.parametrize("name", bundled_presets())
def test_every_preset_comes_back_from_every_target(name):
    task = preset_task(name)
    before = ExportSource(task.constraint)
    for target, form in WAYS:
        if target in ("openai", "ollama") and before.kind not in JSON_KINDS:
            continue
        after = pasted(exported(task, target, form=form).code)
        assert (after.kind, after.bare_text()) == (before.kind, before.bare_text()), (target, form)
        prompt = without_description(after.whole.imported, after.whole.describe())
        assert prompt == ImportedPrompt(task.prompt, task.system), (target, form)


@pytest.mark.parametrize("form", ["json", "curl", "python"])
def test_an_export_saved_by_a_windows_editor_comes_back(form):
    task = task_of("a\\d", "regex", prompt="It's {\n}\nJSON\nroot ::= x")
    after = pasted("\ufeff" + exported(task, "llamacpp", form=form).code.replace("\n", "\r\n"))
    assert (after.kind, after.bare_text()) == ("regex", "a\\d")
    assert without_description(after.whole.imported, after.whole.describe()).prompt == task.prompt


def test_a_schema_that_went_as_a_grammar_comes_back_as_the_schema():
    task = task_of({"type": "number", "minimum": 1})
    after = pasted(exported(task, "llamacpp", rewritten=True).code)
    assert (after.kind, after.bare_text()) == ("json_schema", '{"type": "number", "minimum": 1}')


def test_a_grammar_that_was_edited_is_taken_as_it_stands():
    code = exported(task_of("yes|no", "regex", describe=False), "llamacpp").code
    head, rules = code.split("root ::=")
    source = f"{head}root ::={rules.replace('yes', 'ja')}"
    constraint = read_constraint(ConstraintSpec(kind=detect_kind(source), source=source))
    assert (detect_kind(source), constraint.validate("ja")) == ("ebnf", ())


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("Go.\n\nMatch:\na\n\nb", "Go."),
        ("Go.\n\nMatch:\nolder", "Go."),
        ("Match:\na\n\nb", ""),
        ("Match:\nthis\n\nThen stop.", "Match:\nthis\n\nThen stop."),
    ],
)
def test_only_a_description_at_the_end_is_taken_off(prompt, expected):
    assert without_description(ImportedPrompt(prompt), "Match:\na\n\nb").prompt == expected
