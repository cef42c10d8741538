"""Runs an export. Each target has an entry in `domain.exports` and a module with a `TARGET`."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib import import_module

from maskscope.constraints.registry import list_installed
from maskscope.domain.errors import ConstraintError, InputError
from maskscope.domain.exports import (
    TARGETS,
    Caveat,
    CaveatSeverity,
    Export,
    ExportedCode,
    ExportTarget,
    ServerRequest,
    WriteRequest,
)
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import ConstraintSpec, ModelChoice
from maskscope.domain.servers import server_address
from maskscope.targets import openai, unsupported_features
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.code.commands import PostRequest, as_curl, as_python
from maskscope.targets.code.literals import json_text
from maskscope.targets.conversion import convert, convert_rewritten
from maskscope.targets.examples import caveats_of_choosing, caveats_of_examples
from maskscope.targets.export_context import ExportContext, ScriptTarget, ServerTarget
from maskscope.targets.export_source import ExportSource

_SHELL = msg(
    "The command is for a POSIX shell, such as bash, zsh or Git Bash. In PowerShell "
    "or cmd, save the JSON and send it with `curl.exe --json @request.json URL`."
)
_AS_FOR_VLLM = msg(
    "OpenAI's API constrains only JSON, so this constraint is sent in vLLM's "
    "`structured_outputs` field, which the server may not support."
)
_ONLY_THE_PLAN = msg(
    "Only the first stage of this two-stage preset is exported, without its items."
)
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_VERSION = re.compile(r"/(v1|v3|api)$")


def write_request(call: WriteRequest) -> ServerRequest:
    if not call.generic_api:
        return _request(call)
    if call.constrained and not convert(
        call.task.constraint, openai.TARGET.capabilities, as_text=True
    ):
        written = _request(replace(call, server="vllm"))
        return replace(
            written, caveats=(Caveat(CaveatSeverity.REFUSED, "", _AS_FOR_VLLM), *written.caveats)
        )
    written = _request(call)
    kept = (each for each in written.caveats if each.severity is not CaveatSeverity.REFUSED)
    return replace(written, caveats=tuple(kept))


def export(call: Export) -> ExportedCode:
    target, task = _target(call.target), call.task
    writer = _writer(target)
    if isinstance(writer, ScriptTarget):
        task = writer.adapt_task(task, call.folder)
        if task.constraint.kind == writer.own_kind:
            return _file(target, task.constraint.source)
    original, better = (
        _convert_or_raise(task.constraint, target),
        convert_rewritten(task.constraint, writer.capabilities),
    )
    converted = better if call.rewritten and better else original
    context = ExportContext(
        task, call.model, converted, converted.description, call.folder, call.server_context
    )
    if isinstance(writer, ServerTarget):
        written = _server_code(call, writer, context)
    else:
        written = _file(target, writer.write(context))
    stages = [Caveat(CaveatSeverity.DROPPED, "items", _ONLY_THE_PLAN)] if call.is_plan else []
    caveats = _ordered([*_caveats(context, writer), *written.caveats, *stages])
    return replace(written, caveats=caveats, offer=better.language if better else None)


def _request(call: WriteRequest) -> ServerRequest:
    target, spec = _target(call.server), call.task.constraint.for_other_engines()
    server = _writer(target)
    assert isinstance(server, ServerTarget)
    converted = _convert_or_raise(spec, target, as_text=True) if call.constrained else None
    better = convert_rewritten(spec, server.capabilities, as_text=True) if converted else None
    if better and call.rewritten:
        converted = better
    description = converted.description if converted else ExportSource(spec).description()
    context = ExportContext(
        call.task,
        ModelChoice(name=call.model),
        converted,
        description,
        server_context=call.server_context,
    )
    body, caveats = json.dumps(server.body(context)), _ordered(_caveats(context, server))
    has_calls = converted is not None and converted.language == "tools"
    return ServerRequest(server.path, body, caveats, has_calls, better not in (None, converted))


def _target(name: str) -> ExportTarget:
    target = next((each for each in TARGETS if each.name == name), None)
    if target is None:
        hint = msg("The targets are {names}.", names=_listed(TARGETS))
        raise InputError(msg("There is no target called `{name}`.", name=name), hint)
    return target


def _writer(target: ExportTarget) -> ServerTarget | ScriptTarget:
    module = import_module(f"{__package__}.{target.name.replace('-', '_')}")
    writer: ServerTarget | ScriptTarget = module.TARGET
    return writer


def _convert_or_raise(
    spec: ConstraintSpec, target: ExportTarget, *, as_text: bool = False
) -> ConvertedConstraint:
    if converted := convert(spec, _writer(target).capabilities, as_text=as_text):
        return converted
    alike = (each for each in TARGETS if each.is_server or not target.is_server)
    able = [each for each in alike if _writer(each).capabilities.print_grammar]
    kind = list_installed().kind(spec.kind).title
    message = msg(
        "{target} supports only JSON, so it cannot carry this constraint ({kind}).",
        target=target.title,
        kind=kind,
    )
    raise ConstraintError(message, msg("Choose one of {names}.", names=_listed(able)))


def _listed(targets: Iterable[ExportTarget]) -> list[str]:
    return [f"`{each.name}`" for each in targets]


def _caveats(context: ExportContext, writer: ServerTarget | ScriptTarget) -> Iterator[Caveat]:
    for caveat in context.converted.caveats if context.converted else ():
        yield _with_consequence(caveat, writer.capabilities)
    yield from unsupported_features.of_constraint(context.task.constraint)
    generates = isinstance(writer, ServerTarget) or writer.generates
    if context.converted:
        yield from unsupported_features.of_key_order(
            context.task.constraint, context.converted, writer.capabilities, generates
        )
    yield from caveats_of_examples(context.task, generates)
    if generates:
        yield from unsupported_features.of_run(context.task, context.converted)
        yield from caveats_of_choosing(context.task) if context.converted else ()
    if context.server_context and not (isinstance(writer, ServerTarget) and writer.sets_context):
        message = msg("The context length is not sent, because only Ollama takes it in a request.")
        yield Caveat(CaveatSeverity.CHANGED, "server_context", message)
    yield from writer.caveats(context)


def _with_consequence(caveat: Caveat, capabilities: TargetCapabilities) -> Caveat:
    outcome = capabilities.after_refusal if caveat.severity is CaveatSeverity.REFUSED else ""
    return replace(caveat, message=sentences(caveat.message, outcome))


def _ordered(caveats: Iterable[Caveat]) -> tuple[Caveat, ...]:
    def rank(caveat: Caveat) -> tuple[int, int]:
        return list(CaveatSeverity).index(caveat.severity), caveat.span.start if caveat.span else -1

    return tuple(sorted(dict.fromkeys(caveats), key=rank))


def _server_code(call: Export, server: ServerTarget, context: ExportContext) -> ExportedCode:
    if call.key_variable and not _is_variable(call.key_variable):
        message = msg("The key's variable name may contain only capitals, digits and `_`.")
        raise InputError(message, msg("Give the variable's name, not the key."))
    address = _VERSION.sub("", server_address(call.url or server.address))
    key_variable = call.key_variable or ("" if call.url else server.key_variable)
    post = PostRequest(address + server.path, server.body(context), key_variable)
    match call.form:
        case "curl":
            shell = Caveat(CaveatSeverity.NOTE, "curl", _SHELL)
            # Python highlighting is the best fit for quoted shell words mixed with JSON.
            return ExportedCode(as_curl(post), "python", "request.sh", (shell,))
        case "python":
            return ExportedCode(as_python(post), "python", "request.py")
    return ExportedCode(f"{json_text(post.body)}\n", "json", "request.json")


def _is_variable(name: str) -> bool:
    """Whether this names a variable. A key such as `hf_aBc1` is a valid name too, so check more."""
    return bool(_VARIABLE.fullmatch(name)) and (name.isupper() or name in os.environ)


def _file(target: ExportTarget, code: str) -> ExportedCode:
    assert target.syntax
    return ExportedCode(code, target.syntax, target.file_name)
