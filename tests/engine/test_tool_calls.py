import asyncio
import shutil
from contextlib import closing
from xml.etree import ElementTree

import openvino_genai as genai
import pytest

from maskscope.constraints.registry import read_constraint
from maskscope.constraints.tools.formats import AUTO, CALL_FORMATS
from maskscope.domain.events import Failed
from maskscope.domain.model_calls import RenderPrompt
from maskscope.domain.request import CALL_FORMAT_CHOICES, ConstraintSpec, ModelChoice, Request
from maskscope.engine.loading.folder import read_folder
from maskscope.engine.sampling.masks import MaskCompiler
from maskscope.engine.tokenization.vocabulary import read_vocabulary
from maskscope.runs.recording import Recording
from maskscope.runs.runner import Runner
from tests.support.engine import EngineHarness, strict_object, task

TEMPLATE = (
    "{% if tools %}Call in <tool_call> tags:"
    "{% for tool in tools %} {{ tool['function']['name'] }}{% endfor %}.{% endif %}"
    "{% for message in messages %}[{{ message['content'] }}]{% endfor %}"
)
SWITCH = [{"name": "switch", "parameters": strict_object(on={"type": "boolean"})}]


def calling(call_format=AUTO, **settings):
    made = task(SWITCH, kind="tools", **settings)
    spec = made.constraint.model_copy(update={"call_format": call_format})
    return made.model_copy(update={"constraint": spec})


@pytest.fixture(scope="module")
def hermes_model(tiny_qwen, tmp_path_factory):
    folder = shutil.copytree(tiny_qwen, tmp_path_factory.mktemp("hermes") / "model")
    file = folder / "openvino_tokenizer.xml"
    graph = ElementTree.parse(file)
    for setting in graph.iterfind("rt_info/*"):
        if "chat_template" in setting.tag:
            setting.set("value", TEMPLATE)
    graph.write(file, encoding="utf-8")
    return folder


def prompt_of(rig, task):
    return rig.ask(RenderPrompt(rig.config, rig.request(task)))


def test_the_menus_offer_every_call_format():
    assert list(CALL_FORMAT_CHOICES) == [AUTO, *CALL_FORMATS]


def test_a_template_describes_the_tools_only_in_its_own_format(hermes_model, qwen, compiled):
    hermes = EngineHarness(hermes_model, compiled)
    assert prompt_of(hermes, calling(describe=True)) == "Call in <tool_call> tags: switch.[Go.]"
    assert prompt_of(hermes, calling()) == "[Go.]"
    for rig, call_format in ((hermes, "json"), (qwen, AUTO)):
        prompt = prompt_of(rig, calling(call_format, describe=True))
        assert "switch" in prompt and "<tool_call>" not in prompt


def test_a_run_records_the_format_for_its_trace_and_its_validator(hermes_model, tmp_path):
    async def scenario():
        with closing(Runner(tmp_path)) as runner:
            model = ModelChoice(name=str(hermes_model))
            run = runner.start(Recording(Request(task=calling(), model=model), "Test"))
            assert not [event async for event in run if isinstance(event, Failed)]
            return run.recording.trace()

    trace = asyncio.run(scenario())
    outcome = trace.branches[0].outcome
    assert trace.request.task.constraint.call_format == "hermes"
    assert outcome.valid and outcome.text.startswith("<tool_call>")


def test_a_control_token_is_writable_only_as_a_marker(tiny_qwen):
    grammar = read_constraint(ConstraintSpec(kind="regex", source=r"<\|im_start\|>")).grammar
    for markers in ([], [b"<|im_start|>"]):
        vocabulary = read_vocabulary(
            genai.Tokenizer(tiny_qwen), read_folder(tiny_qwen), 512, markers
        )
        allowed = MaskCompiler(vocabulary).compile(grammar).allowed()
        assert allowed[vocabulary.names.index(b"<|im_start|>")] == bool(markers)
