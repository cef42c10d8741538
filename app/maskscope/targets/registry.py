"""Answers for any target: a line in `domain.exports`, and a module here with a `TARGET`."""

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
from maskscope.domain.request import ConstraintSpec, ModelChoice
from maskscope.domain.servers import server_address
from maskscope.targets import openai, unsupported_features
from maskscope.targets.capabilities import ConvertedConstraint, TargetCapabilities
from maskscope.targets.code.commands import PostRequest, as_curl, as_python
from maskscope.targets.code.literals import json_text
from maskscope.targets.conversion import pack, repack
from maskscope.targets.export_context import ExportContext, ScriptTarget, ServerTarget
from maskscope.targets.export_source import ExportSource

_SHELL = (
    "The command is for a POSIX shell, such as bash, zsh or Git Bash. In PowerShell or cmd, save "
    "the JSON and send it with `curl.exe --json @request.json URL`."
)
_AS_FOR_VLLM = (
    "OpenAI's API constrains only JSON, so this constraint goes in vLLM's `structured_outputs`, "
    "which the server may not know."
)
_ONLY_THE_PLAN = "This is only the plan of a two-stage preset. Its items are left out."
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_VERSION = re.compile(r"/(v1|v3|api)$")


def write_request(call: WriteRequest) -> ServerRequest:
    if not call.lookalike:
        return _request(call)
    if call.constrained and not pack(call.task.constraint, openai.TARGET.intake, as_text=True):
        written = _request(replace(call, server="vllm"))
        return replace(
            written, caveats=(Caveat(CaveatSeverity.REFUSED, "", _AS_FOR_VLLM), *written.caveats)
        )
    written = _request(call)
    kept = (each for each in written.caveats if each.fate is not CaveatSeverity.REFUSED)
    return replace(written, caveats=tuple(kept))


def export(call: Export) -> ExportedCode:
    target, task = _target(call.target), call.task
    writer = _writer(target)
    if isinstance(writer, ScriptTarget):
        task = writer.settled(task, call.folder)
        if task.constraint.kind == writer.own_kind:
            return _file(target, task.constraint.source)
    packed, better = _packed(task.constraint, target), repack(task.constraint, writer.intake)
    parcel = better if call.rewritten and better else packed
    order = ExportContext(task, call.model, parcel, parcel.description, call.folder)
    if isinstance(writer, ServerTarget):
        written = _sent(call, writer, order)
    else:
        written = _file(target, writer.write(order))
    stages = [Caveat(CaveatSeverity.DROPPED, "items", _ONLY_THE_PLAN)] if call.is_plan else []
    caveats = _ordered([*_caveats(order, writer), *written.caveats, *stages])
    return replace(written, caveats=caveats, offer=better.language if better else None)


def _request(call: WriteRequest) -> ServerRequest:
    target, spec = _target(call.server), call.task.constraint
    server = _writer(target)
    assert isinstance(server, ServerTarget)
    parcel = _packed(spec, target, as_text=True) if call.constrained else None
    better = repack(spec, server.intake, as_text=True) if parcel else None
    if better and call.rewritten:
        parcel = better
    description = parcel.description if parcel else ExportSource(spec).description()
    order = ExportContext(call.task, ModelChoice(name=call.model), parcel, description)
    body, caveats = json.dumps(server.body(order)), _ordered(_caveats(order, server))
    has_calls = parcel is not None and parcel.language == "tools"
    return ServerRequest(server.path, body, caveats, has_calls, better not in (None, parcel))


def _target(name: str) -> ExportTarget:
    target = next((each for each in TARGETS if each.name == name), None)
    if target is None:
        hint = f"The targets are {_listed(TARGETS)}."
        raise InputError(f"There is no target called `{name}`.", hint)
    return target


def _writer(target: ExportTarget) -> ServerTarget | ScriptTarget:
    module = import_module(f"{__package__}.{target.name.replace('-', '_')}")
    writer: ServerTarget | ScriptTarget = module.TARGET
    return writer


def _packed(
    spec: ConstraintSpec, target: ExportTarget, *, as_text: bool = False
) -> ConvertedConstraint:
    if parcel := pack(spec, _writer(target).intake, as_text=as_text):
        return parcel
    alike = (each for each in TARGETS if each.is_server or not target.is_server)
    able = [each for each in alike if _writer(each).intake.print_grammar]
    kind = list_installed().kind(spec.kind).title
    message = f"{target.title} cannot carry this constraint ({kind}): it constrains only JSON."
    raise ConstraintError(message, f"These can: {_listed(able)}.")


def _listed(targets: Iterable[ExportTarget]) -> str:
    return ", ".join(f"`{each.name}`" for each in targets)


def _caveats(order: ExportContext, writer: ServerTarget | ScriptTarget) -> Iterator[Caveat]:
    for caveat in order.parcel.caveats if order.parcel else ():
        yield _with_outcome(caveat, writer.intake)
    yield from unsupported_features.of_constraint(order.task.constraint)
    if isinstance(writer, ServerTarget) or writer.generates:
        yield from unsupported_features.of_run(order.task, order.parcel)
    yield from writer.caveats(order)


def _with_outcome(caveat: Caveat, intake: TargetCapabilities) -> Caveat:
    outcome = intake.after_refusal if caveat.fate is CaveatSeverity.REFUSED else ""
    return replace(caveat, message=f"{caveat.message} {outcome}".rstrip())


def _ordered(caveats: Iterable[Caveat]) -> tuple[Caveat, ...]:
    def rank(caveat: Caveat) -> tuple[int, int]:
        return list(CaveatSeverity).index(caveat.fate), caveat.span.start if caveat.span else -1

    return tuple(sorted(dict.fromkeys(caveats), key=rank))


def _sent(call: Export, server: ServerTarget, order: ExportContext) -> ExportedCode:
    if call.key_variable and not _is_variable(call.key_variable):
        raise InputError(
            "The name of the key's variable may hold only capitals, digits and `_`.",
            "Give the variable's name, not the key.",
        )
    address = _VERSION.sub("", server_address(call.url or server.address))
    key_variable = call.key_variable or ("" if call.url else server.key_variable)
    post = PostRequest(address + server.path, server.body(order), key_variable)
    match call.form:
        case "curl":
            shell = Caveat(CaveatSeverity.NOTE, "curl", _SHELL)
            # Of the window's lexers, Python's is the one that suits both quoted words and JSON.
            return ExportedCode(as_curl(post), "python", "request.sh", (shell,))
        case "python":
            return ExportedCode(as_python(post), "python", "request.py")
    return ExportedCode(f"{json_text(post.body)}\n", "json", "request.json")


def _is_variable(name: str) -> bool:
    """A key such as `hf_aBc1`, given in its variable's place, would make a valid name too."""
    return bool(_VARIABLE.fullmatch(name)) and (name.isupper() or name in os.environ)


def _file(target: ExportTarget, code: str) -> ExportedCode:
    assert target.syntax
    return ExportedCode(code, target.syntax, target.file_name)
