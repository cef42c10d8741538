"""Export target: the vLLM server, version 0.12 or later."""

import json
from collections.abc import Iterator
from functools import partial

from maskscope.constraints.grammar.ebnf_text import to_portable_ebnf
from maskscope.domain.exports import Caveat, CaveatSeverity
from maskscope.domain.messages import msg
from maskscope.targets import chat
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.export_context import ExportContext, ServerTarget
from maskscope.targets.schemas import xgrammar
from maskscope.targets.schemas.common import LENGTHS
from maskscope.targets.schemas.rewrites import merge_parts, name_types
from maskscope.targets.schemas.walk import (
    Json,
    UnsupportedKeyword,
    among,
    refuse,
    subschemas,
    types_of,
)

_REFUSED = ("multipleOf", "uniqueItems", "contains", "minContains", "maxContains")
_REFUSAL = partial(
    msg,
    "{target} refuses `{keyword}` here on its XGrammar back end. "
    "It then tries another back end, unless the server is set to use only XGrammar.",
)
_TOOLS = msg(
    "For `tools`, start vLLM with `--enable-auto-tool-choice` and the model's `--tool-call-parser`."
)


def structured_outputs(converted: ConvertedConstraint) -> Json:
    match converted.language:
        case "schema":
            return {"json": converted.content}
        case "tag":
            return {"structural_tag": json.dumps(converted.content, ensure_ascii=False)}
    return {converted.language: converted.content}


def settings(context: ExportContext) -> Json:
    return {
        "max_tokens": context.task.max_tokens,
        **chat.sampling(context.task.sampling, top_k_off=0),
    }


def _audit(root: Json) -> Iterator[UnsupportedKeyword]:
    for schema in subschemas(root):
        keywords = among(schema, *_REFUSED)
        if "string" in types_of(schema) and among(schema, "pattern", "format"):
            keywords += among(schema, *LENGTHS)
        if "string" in types_of(schema) and schema.get("format") not in xgrammar.FORMATS:
            keywords += among(schema, "format")
        if "properties" in schema:
            keywords += among(schema, "patternProperties", "propertyNames")
        for keyword in keywords if types_of(schema) else ():
            yield refuse(schema, keyword, _REFUSAL)
    yield from xgrammar.audit(root)


def _body(context: ExportContext) -> Json:
    constraint: Json = {}
    if (converted := context.converted) and converted.language == "tools":
        constraint = chat.strict_tools(converted.content)
    elif converted:
        constraint = {"structured_outputs": structured_outputs(converted)}
    return chat.request(context, constraint, settings(context) | chat.without_thinking())


CAPABILITIES = TargetCapabilities(
    "vLLM",
    ("schema", "regex", "choice", "tag", "tools"),
    _audit,
    (merge_parts, name_types),
    to_portable_ebnf,
    typed_grammars=True,
    tool_caveat=Caveat(CaveatSeverity.NOTE, "tools", _TOOLS),
)
TARGET = ServerTarget(CAPABILITIES, "http://localhost:8000", chat.PATH, _body)
