"""Export target: an OpenVINO GenAI script that uses the same prompt as the native engine."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from maskscope.constraints.grammar.ebnf_text import to_portable_ebnf
from maskscope.constraints.registry import read_constraint
from maskscope.constraints.tools.constraint import ToolsConstraint
from maskscope.constraints.tools.formats import AUTO, PLAIN, format_of_template
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.domain.request import Task
from maskscope.targets import chat
from maskscope.targets.capabilities import TargetCapabilities
from maskscope.targets.code.literals import python_text
from maskscope.targets.export_context import ExportContext, ScriptTarget
from maskscope.targets.schemas import xgrammar
from maskscope.targets.schemas.rewrites import merge_parts, name_types
from maskscope.targets.schemas.walk import Json

_TEMPLATE_FILES = ("chat_template.jinja", "tokenizer_config.json")
_SCRIPT = '''\
"""Generates under a constraint with OpenVINO GenAI."""

import json
import os
import sys

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # before OpenVINO loads, or it reports its use

import openvino_genai as genai

request = {request}

pipeline = genai.LLMPipeline({pipeline_arguments})
tokenizer = pipeline.get_tokenizer()
if tokenizer.chat_template:
    prompt = tokenizer.apply_chat_template(
        request["messages"], True, {tools}extra_context={{"enable_thinking": False}}
    )
else:
    prompt = "\\n\\n".join(message["content"] for message in request["messages"])
inputs = tokenizer.encode(prompt, add_special_tokens=not tokenizer.chat_template)

config = genai.GenerationConfig()
{settings}
config.structured_output_config = genai.StructuredOutputConfig(
    {constraint}
)

tokens = pipeline.generate(inputs, config).tokens[0]
sys.stdout.reconfigure(encoding="utf-8")
print(tokenizer.decode(tokens))
'''
# For each format: its key in the request, and the argument that passes it to GenAI.
_FIELDS = (
    ("schema", "json", "json_schema=json.dumps({}, ensure_ascii=False)"),
    ("regex", "regex", "regex={}"),
    ("grammar", "grammar", "grammar={}"),
    ("tag", "structural_tag", "structural_tags_config=json.dumps({}, ensure_ascii=False)"),
)


def _write(context: ExportContext) -> str:
    converted = context.converted
    assert converted
    key, argument = next(rest for name, *rest in _FIELDS if name == converted.language)
    tools: list[Json] = []
    if constraint := _described_by_template(context):
        tools = json.loads(constraint.definitions)
        context = replace(context, description=constraint.describe_answer())
    request = {
        "model": context.folder or context.model.name,
        "messages": chat.messages(context.turns, parsed=True),
        **({"tools": tools} if tools else {}),
        "structured_outputs": {key: converted.content},
    }
    script = _SCRIPT.format(
        request=python_text(request),
        pipeline_arguments=_pipeline_arguments(context),
        tools='tools=request["tools"], ' if tools else "",
        settings="\n".join(f"config.{k} = {v!r}" for k, v in _settings(context.task).items()),
        constraint=argument.format(f'request["structured_outputs"]["{key}"]'),
    )
    return script if "json.dumps" in argument else script.replace("import json\n", "", 1)


def _caveats(context: ExportContext) -> Iterator[Caveat]:
    if not context.folder:
        message = msg(
            "`{name}` is not installed here. Replace it in the script with a model's folder.",
            name=context.model.name,
        )
        yield Caveat(CaveatSeverity.NOTE, "model", message)


def _pipeline_arguments(context: ExportContext) -> str:
    device = "CPU" if context.model.device.lower() == "auto" else context.model.device.upper()
    properties = (
        [f"**{python_text(dict(context.model.properties))}"] if context.model.properties else []
    )
    return ", ".join(['request["model"]', python_text(device), *properties])


def _settings(task: Task) -> Json:
    chosen = task.sampling
    settings: Json = {"max_new_tokens": task.max_tokens}
    if chosen.repetition_penalty != 1:
        settings["repetition_penalty"] = chosen.repetition_penalty
    settings |= {name: value for name, value in chat.penalties(chosen).items() if value}
    if chosen.temperature:
        settings |= {"do_sample": True, "temperature": chosen.temperature, "top_p": chosen.top_p}
        settings |= {"top_k": chosen.top_k} if chosen.top_k else {}
        settings |= {"min_p": chosen.min_p} if chosen.min_p else {}
        settings |= {} if chosen.seed is None else {"rng_seed": chosen.seed % (1 << 64)}
    return settings


def _described_by_template(context: ExportContext) -> ToolsConstraint | None:
    """The tools, if the chat template describes them. It does so only for its own call format."""
    spec = context.task.constraint
    tools = read_constraint(spec)
    is_own = context.task.describe and spec.call_format == _own_format(context.folder) != PLAIN
    return tools if is_own and isinstance(tools, ToolsConstraint) else None


def _adapt_task(task: Task, folder: str) -> Task:
    if task.constraint.kind != "tools" or task.constraint.call_format != AUTO:
        return task
    return task.with_constraint(call_format=_own_format(folder))


def _own_format(folder: str) -> str:
    """The tool call format of the model's chat template, which may be inside a JSON file."""
    for path in (Path(folder, name) for name in _TEMPLATE_FILES if folder):
        try:
            text = path.read_text(encoding="utf-8")
            is_json = path.suffix == ".json"
            return format_of_template(str(json.loads(text)["chat_template"]) if is_json else text)
        except (OSError, ValueError, LookupError, TypeError):
            continue
    return PLAIN


CAPABILITIES = TargetCapabilities(
    "OpenVINO GenAI",
    ("schema", "regex", "tag"),
    xgrammar.audit_in_genai,
    (merge_parts, name_types),
    to_portable_ebnf,
    typed_grammars=True,
    lacks_formats=("optional", "plus", "star", "repeat", "dispatch"),
)
TARGET = ScriptTarget(CAPABILITIES, _write, adapt_task=_adapt_task, caveats=_caveats)
