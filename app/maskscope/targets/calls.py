"""Converts tool definitions to a request's `tools` field, or to a JSON Schema for their calls."""

from typing import Any

from maskscope.constraints.json_schema.loading.bundle import bundle
from maskscope.constraints.json_schema.loading.loader import load
from maskscope.constraints.json_schema.loading.schema import KeywordCitation, Schema
from maskscope.constraints.pasted.document import Document
from maskscope.constraints.pasted.parse import read_data
from maskscope.constraints.tools.formats import call_format
from maskscope.constraints.tools.listing import ToolDefinition, read_listing
from maskscope.domain.exports import Caveat
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.export_source import ExportSource
from maskscope.targets.schemas.common import audited, rewritten
from maskscope.targets.schemas.rewrites import inline_references
from maskscope.targets.schemas.walk import Json, located, objects_in

_NO_PARAMETERS = '{"type": "object", "properties": {}, "additionalProperties": false}'


def as_tools(
    source: ExportSource, target: TargetCapabilities, *, rewrite: bool
) -> ConvertedConstraint:
    """Converts to the tool fields of a request. The server describes the tools to the model."""
    listing, calls = read_listing(source.spec.source), source.spec.calls
    fields = source.tools_request()
    caveats: list[Caveat] = []
    for tool, definition in zip(fields["tools"], listing.definitions, strict=True):
        document = _parameters(definition)
        schema = bundle(load(document).root) if rewrite else located(document)
        if target.inlines_tool_refs and any("$ref" in each for each in objects_in(schema)):
            schema = bundle(load(document).root)
            inline_references(schema)
        tool["function"]["parameters"] = schema
        caveats += rewritten(schema, target.rewrites) if rewrite else []
        caveats += audited(schema, target.tool_audit or target.audit, target.title)
    fields["tool_choice"] = "auto" if calls == "optional" else "required"
    if calls != "optional":
        fields["parallel_tool_calls"] = calls == "several"
    whole = [target.tool_caveat] if target.tool_caveat else []
    return ConvertedConstraint("tools", fields, "", (*whole, *source.relocated(caveats)))


def as_schema(source: ExportSource) -> Json | None:
    """The schema of the calls, or None if markers or free text may surround them."""
    written, calls = call_format(source.spec.call_format), source.spec.calls
    if written.markers or calls == "optional":
        return None
    definitions = read_listing(source.spec.source).definitions
    options = [_call(each, written.arguments_key) for each in definitions]
    cite = options[0].cite("tools")
    call = Schema.synthetic(cite, {"anyOf": options}) if options[1:] else options[0]
    several = {"type": ["array"], "items": call, "minItems": 1}
    return bundle(Schema.synthetic(cite, several) if calls == "several" else call)


def _parameters(definition: ToolDefinition) -> Document:
    return definition.parameters or read_data(_NO_PARAMETERS)


def _call(definition: ToolDefinition, arguments_key: str) -> Schema:
    arguments = load(_parameters(definition)).root
    cite = KeywordCitation("tools", definition.span, arguments)
    name = Schema.synthetic(cite, {"const": definition.name})
    members = {"name": name, arguments_key: arguments}
    keywords: dict[str, Any] = {"type": ["object"], "properties": members, "required": [*members]}
    return Schema.synthetic(cite, keywords | {"additionalProperties": False})
