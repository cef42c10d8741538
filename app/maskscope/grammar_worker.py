"""The grammar worker, which handles every call about a constraint that needs no model."""

import time
from contextlib import AbstractContextManager
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from maskscope.answers.chat import without_descriptions
from maskscope.answers.example_rows import read_examples
from maskscope.answers.example_set import examples_of
from maskscope.answers.outline import for_any_input
from maskscope.answers.output_values import output_values
from maskscope.constraints.base import Constraint
from maskscope.constraints.explain import explain, explain_text
from maskscope.constraints.grammar.binding import quote_citations
from maskscope.constraints.grammar.ebnf_text import to_ebnf
from maskscope.constraints.grammar.nodes import Grammar
from maskscope.constraints.pasted.embedded import EmbeddedConstraint
from maskscope.constraints.plugins import missing_plugins, plugin_violations, token_filters
from maskscope.constraints.pydantic_classes.running import derive
from maskscope.constraints.quotes import find_quotes
from maskscope.constraints.regex.drawing import draw_automaton
from maskscope.constraints.registry import detect_kind, list_installed, read_constraint, reformat
from maskscope.domain.calls import (
    Check,
    CheckedValues,
    CheckValues,
    Derive,
    Detect,
    Explain,
    FindQuotes,
    ListInstalled,
    Read,
    ReadExamples,
    Reformat,
    TryStrings,
    Validate,
    WriteClasses,
)
from maskscope.domain.diagram import DrawAutomaton
from maskscope.domain.errors import ConstraintError
from maskscope.domain.exports import Export, ExportedCode, ServerRequest, WriteRequest
from maskscope.domain.limits import COMPILE_SECONDS, VALIDATE_SECONDS
from maskscope.domain.messages import msg, sentences
from maskscope.domain.report import (
    NO_INPUT_NOTE,
    Explanation,
    Finding,
    FindingStatus,
    Report,
    StringVerdict,
    Violation,
)
from maskscope.domain.request import ConstraintSpec
from maskscope.workers.host import CallContext, Handler

if TYPE_CHECKING:
    from maskscope.constraints.mask import TextMask

_MOST_NOTES = 3
_COMPILING = msg("Compiling the constraint")


def create_handler() -> Handler:
    # Most kinds need this module. Import it now, so that its load time counts against no deadline.
    import_module("maskscope.constraints.json_schema")
    return _handle


def _handle(call: object, context: CallContext) -> object:
    match call:
        case ListInstalled():
            with _within(context, COMPILE_SECONDS, msg("Loading the plug-ins")):
                return list_installed()
        case Detect(source, file_name):
            with _within(context, COMPILE_SECONDS, msg("Reading the constraint")):
                return detect_kind(source, file_name)
        case Reformat(spec):
            with _within(context, COMPILE_SECONDS, msg("Formatting the constraint")):
                return reformat(spec)
        case Read(spec, seconds):
            with _within(context, seconds, _COMPILING):
                read_constraint(spec)
            return None
        case Check():
            return _check(call, context)
        case TryStrings():
            return _try_strings(call, context)
        case Validate(spec, text):
            return _validate(_read(spec, context), spec, text, context)
        case FindQuotes(spec, text):
            with _within(context, COMPILE_SECONDS, msg("Locating the quoted values")):
                return find_quotes(read_constraint(spec), text, spec.quotable or ())
        case CheckValues(task, text):
            with _within(context, COMPILE_SECONDS, msg("Checking the values")):
                values = output_values(task, read_constraint(task.constraint), text)
                unused = examples_of(task).problems[:_MOST_NOTES] if task.examples else ()
                return CheckedValues(values, tuple(unused))
        case ReadExamples(task, rows, place):
            _, mask = _compile(for_any_input(task.constraint), None, COMPILE_SECONDS, context)
            with _within(context, COMPILE_SECONDS + len(rows) / 20, msg("Reading the examples")):
                return read_examples(task, rows, place, mask.accepts)
        case DrawAutomaton(spec):
            with _within(context, COMPILE_SECONDS, msg("Drawing the state machine")):
                return draw_automaton(spec)
        case Explain():
            return _explain(call, context)
        case Derive(spec, seconds):
            with _within(context, seconds + COMPILE_SECONDS, msg("Running the classes")):
                return derive(spec, seconds)
        case WriteClasses(spec):
            with _within(context, COMPILE_SECONDS, msg("Writing the classes")):
                return _write_classes(spec)
        case WriteRequest() | Export():
            return _deploy(call, context)
    raise TypeError(f"the grammar worker cannot answer {type(call).__name__}")


def _check(call: Check, context: CallContext) -> Report:
    constraint, _ = _compile(call.spec, call.folder, call.seconds, context)
    kind = constraint.kind if type(constraint) is EmbeddedConstraint else call.spec.kind
    with _within(context, call.seconds, msg("Auditing the constraint")):
        absent = (
            Finding(FindingStatus.IGNORED, name, why)
            for name, why in missing_plugins(call.spec).items()
        )
        return Report(
            kind,
            to_ebnf(constraint.grammar),
            constraint.describe(),
            (*absent, *constraint.findings()),
            (*constraint.notes, *_assumptions(call.spec, constraint)),
            constraint.files,
            without_descriptions(constraint.imported, constraint.describe()),
        )


def _assumptions(spec: ConstraintSpec, constraint: Constraint) -> list[str]:
    may_quote = spec.may_quote or bool(constraint.files)
    is_assumed = not spec.quotable and may_quote and quote_citations(constraint.grammar)
    return [NO_INPUT_NOTE] if is_assumed else []


def _try_strings(call: TryStrings, context: CallContext) -> tuple[StringVerdict, ...]:
    spec = call.spec.replace(layout="free")
    constraint, mask = _compile(spec, None, call.seconds, context)
    verdicts = []
    for text in call.texts:
        if context.stopped:
            break
        with _within(context, call.seconds, msg("Matching a text against the grammar")):
            passes = mask.accepts(text)
            blocked = explain_text(constraint, text) if call.explained and not passes else None
        verdicts.append(StringVerdict(passes, _validate(constraint, spec, text, context), blocked))
    return tuple(verdicts)


def _validate(
    constraint: Constraint, spec: ConstraintSpec, text: str, context: CallContext
) -> tuple[Violation, ...]:
    """Validates `text`. The user's own validators run only if the constraint accepts it."""
    unknown = msg("The text is not known to be valid.")
    hint = sentences(unknown, msg("The usual cause is a nested repeat, such as `(a+)+`."))
    with _within(context, VALIDATE_SECONDS, msg("Validating the text"), hint):
        if violations := constraint.validate(text):
            return violations
    with _within(context, COMPILE_SECONDS, msg("Running the validators"), unknown):
        return (*constraint.confirm(text), *plugin_violations(spec, text))


def _explain(call: Explain, context: CallContext) -> Explanation:
    constraint = _read(call.spec, context)
    with _within(context, COMPILE_SECONDS, msg("Explaining the token")):
        return explain(constraint, call.prefix, call.token, token_filters(call.spec))


def _write_classes(spec: ConstraintSpec) -> str:
    # Imported late, because the code generator is slow to load and seldom needed.
    from maskscope.constraints.pydantic_classes.writing import write_classes

    return write_classes(spec)


def _deploy(call: WriteRequest | Export, context: CallContext) -> ServerRequest | ExportedCode:
    # Imported late, because it loads every kind of constraint and most calls need only one.
    from maskscope.targets.registry import export, write_request

    seconds = call.seconds if isinstance(call, Export) else COMPILE_SECONDS
    with _within(context, seconds, msg("Writing the constraint for its target")):
        return export(call) if isinstance(call, Export) else write_request(call)


def _read(spec: ConstraintSpec, context: CallContext) -> Constraint:
    with _within(context, COMPILE_SECONDS, _COMPILING):
        return read_constraint(spec)


def _compile(
    spec: ConstraintSpec, folder: Path | None, seconds: float, context: CallContext
) -> tuple[Constraint, "TextMask"]:
    began = time.monotonic()
    with _within(context, seconds, _COMPILING):
        constraint = read_constraint(spec, folder)
    left = seconds - (time.monotonic() - began)
    # XGrammar takes seconds to load. Import it outside the deadline, and only if parsing worked.
    import_module("maskscope.constraints.mask")
    with context.deadline(left, _timeout_error(seconds, _COMPILING)):
        return constraint, _text_mask(constraint.grammar)


@lru_cache(maxsize=4)
def _text_mask(grammar: Grammar) -> "TextMask":
    from maskscope.constraints.mask import TextMask

    return TextMask(grammar)


def _within(
    context: CallContext, seconds: float, work: str, hint: str = ""
) -> AbstractContextManager[None]:
    return context.deadline(seconds, _timeout_error(seconds, work, hint))


def _timeout_error(seconds: float, work: str, hint: str = "") -> ConstraintError:
    message = msg("{work} took longer than the limit of {n:g} s.", work=work, n=seconds)
    return ConstraintError(message, hint)
