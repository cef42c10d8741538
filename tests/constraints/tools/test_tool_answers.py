"""Tool calls combined with an answer schema, and splitting an output into its calls."""

import json
from itertools import groupby

import pytest

from maskscope.constraints.mask import TextMask
from maskscope.constraints.tools.call_layout import CallLayout
from maskscope.constraints.tools.formats import CALL_FORMATS, call_format
from maskscope.constraints.tools.splitting import (
    ArgumentsDelta,
    CallOpened,
    CallSplitter,
    PlainText,
)
from maskscope.domain.conversation import ToolCall
from maskscope.domain.request import ConstraintSpec
from tests.support.schemas import first_breach
from tests.support.tools import FUNCTIONS, pointer_at, read_tools

NAMES = [function["name"] for function in FUNCTIONS]
OSLO = ToolCall(name="get_weather", arguments='{"city": "Oslø \\"}] </tool_call>"}')
TIME = ToolCall(name="get_time", arguments="{}")
BOTH = [
    CallOpened(OSLO.name),
    ArgumentsDelta(OSLO.arguments),
    CallOpened(TIME.name),
    ArgumentsDelta("{}"),
]
PERSON = {
    "type": "object",
    "properties": {"name": {"type": "string"}, "ids": {"type": "array", "uniqueItems": True}},
    "required": ["name"],
}
ANSWERED = {"tools": FUNCTIONS, "response_format": {"json_schema": {"schema": PERSON}}}


def split(text, name, calls, has_answer=False):
    """The parts, which must be the same whether the text comes at once or a character at a time."""
    arrangement = CallLayout.of(ConstraintSpec(call_format=name, calls=calls), True, has_answer)

    def parts(pieces):
        splitter = CallSplitter(arrangement, NAMES)
        found = [*(part for piece in pieces for part in splitter.feed(piece)), *splitter.finish()]
        return [
            next(run) if kind is CallOpened else kind("".join(part.text for part in run))
            for kind, run in groupby(found, type)
        ]

    assert parts([text]) == parts(text)
    return parts(text)


def several(name):
    text = call_format(name).write([OSLO, TIME])
    return text if call_format(name).markers else f"[{', '.join(text.splitlines())}]"


@pytest.mark.parametrize("name", CALL_FORMATS)
def test_calls_are_split_from_their_markers_and_from_words(name):
    written = call_format(name)
    assert split(written.write([OSLO]), name, "one") == BOTH[:2]
    assert split(several(name), name, "several") == BOTH
    among_words = f"Wait. \n{written.write([OSLO, TIME])}\n Done <. "
    assert not read_tools(call_format=name, calls="optional").validate(among_words)
    assert split(among_words, name, "optional") == [
        PlainText("Wait."),
        *BOTH,
        PlainText("Done <. "),
    ]
    assert split(f"{written.write([OSLO, TIME])}\n", name, "optional") == BOTH


@pytest.mark.parametrize("name", CALL_FORMATS)
@pytest.mark.parametrize("text", [" A {brace} <tool [TOOL ", 'So {"na', "<tool_", "[TOOL_C"])
def test_what_only_begins_like_a_call_stays_words(name, text):
    assert split(text, name, "optional") == [PlainText(text)]


def test_a_call_that_is_cut_off_keeps_what_it_has():
    cut = '{"name": "tag", "arguments": {"ids": [1'
    assert split(cut, "json", "one") == [CallOpened("tag"), ArgumentsDelta('{"ids": [1')]


@pytest.mark.parametrize("name", CALL_FORMATS)
def test_with_an_answers_schema_the_output_is_calls_or_that_answer(name):
    tools = read_tools(ANSWERED, call_format=name, calls="optional", layout="free")
    mask, answer = TextMask(tools.grammar), json.dumps({"name": "get_time"})
    for text in (several(name), answer):
        assert mask.accepts(text) and not tools.validate(text)
    for text in ("Words.", "{}"):
        assert not mask.accepts(text) and tools.validate(text)
    assert split(several(name), name, "optional", has_answer=True) == BOTH
    assert split(answer, name, "optional", has_answer=True) == [PlainText(answer)]


def test_an_answer_has_its_own_pointers_guards_and_description():
    tools = read_tools(ANSWERED, calls="optional")
    assert pointer_at(tools, '{"name": "Ann', "Ann") == "/name"
    assert first_breach(tools, '{"name": "Ann", "ids": [1, 1]}')
    assert '"uniqueItems"' in tools.describe_answer() in tools.describe()
    assert read_tools(ANSWERED).validate('{"name": "Ann"}')


@pytest.mark.parametrize("name", CALL_FORMATS)
def test_without_parallel_calls_an_optional_call_ends_the_output(name):
    request = {"tools": FUNCTIONS, "parallel_tool_calls": False}
    tools = read_tools(request, call_format=name, calls="optional")
    mask, write = TextMask(tools.grammar), call_format(name).write
    assert mask.accepts("Words.") and mask.accepts(f"So: {write([TIME])}")
    assert not mask.accepts(write([TIME, TIME])) and tools.validate(write([TIME, TIME]))
