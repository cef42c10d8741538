"""A pattern, a length or a range cut a value short, or turned it into another."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from maskscope.constraints.names import letters_of
from maskscope.diagnoses.evidence import Evidence, ReplacedValue, UnconstrainedContinuation
from maskscope.diagnoses.interventions import OutputPart
from maskscope.diagnoses.subschema import Subschema
from maskscope.diagnoses.wording import clipped, model_wanted, odds, on_line, subject
from maskscope.domain.outcome import Diagnosis
from maskscope.domain.report import Fix

# Whether a wanted value breaks the keyword's limit. The mask has already said that it breaks
# something, so a pattern or format is to blame when no length is.
_Breaks = Callable[[Any, Any], bool]
_STRING_LIMITS: dict[str, _Breaks] = {
    "maxLength": lambda text, most: len(text) > most,
    "pattern": lambda *_: True,
    "format": lambda *_: True,
    "minLength": lambda text, least: len(text) < least,
}
_NUMBER_LIMITS: dict[str, _Breaks] = {
    "maximum": lambda number, most: number > most,
    "minimum": lambda number, least: number < least,
    "exclusiveMaximum": lambda number, bound: not isinstance(bound, bool) and number >= bound,
    "exclusiveMinimum": lambda number, bound: not isinstance(bound, bool) and number <= bound,
    "type": lambda number, types: number % 1 != 0 and "number" not in types,
}
_MORE_WORDS = re.compile(r" ?[^\W_]")


def find(evidence: Evidence) -> Iterator[Diagnosis]:
    if evidence.output.is_json:
        found = [_of_scalar(evidence, swap) for swap in evidence.refusals]
        found += [_of_array(evidence, wish) for wish in evidence.wishes]
    else:
        found = [_of_text(evidence, wish) for wish in evidence.wishes]
    return filter(None, found)


def _of_scalar(evidence: Evidence, swap: ReplacedValue) -> Diagnosis | None:
    wish = swap.wish
    if not (broken := _broken_limit(evidence, swap)):
        return None
    schema, keyword = broken
    span = schema.span(keyword)
    was_cut = str(swap.wanted).startswith(str(swap.written))
    return Diagnosis(
        "limit",
        f"{subject(wish.pointer)} was {'cut short' if was_cut else 'forced'}",
        f"{model_wanted(swap)}, because of `{keyword}`{on_line(span)}.",
        wish.pointer,
        wish.bend.index,
        span,
        _loosen(evidence, swap, schema, keyword),
    )


def _broken_limit(evidence: Evidence, swap: ReplacedValue) -> tuple[Subschema, str] | None:
    if isinstance(swap.wanted, str) and isinstance(swap.written, str):
        limits = _STRING_LIMITS
    elif {type(swap.wanted), type(swap.written)} <= {int, float} and swap.wish.probe:
        limits = _NUMBER_LIMITS
    else:
        return None
    schemas = evidence.schemas_at(swap.wish.pointer)
    for keyword, breaks in limits.items():
        for schema in schemas:
            if keyword in schema and breaks(swap.wanted, schema[keyword]):
                return schema, keyword
    return None


def _loosen(
    evidence: Evidence, swap: ReplacedValue, schema: Subschema, keyword: str
) -> tuple[Fix, ...]:
    opening = evidence.output_with(swap.wish, swap.spelt)
    if keyword == "type":
        types = ["number" if name == "integer" else name for name in schema.listed("type")]
        edits = schema.set(keyword, types if len(types) > 1 else types[0])
        return evidence.fix("Allow fractions", edits, opening)
    if swap.whole and keyword in ("maxLength", "minLength", "maximum", "minimum"):
        limit = len(swap.wanted) if isinstance(swap.wanted, str) else swap.wanted
        label = f"{'Raise' if keyword.startswith('max') else 'Lower'} {keyword} to {limit}"
        return evidence.fix(label, schema.set(keyword, limit), opening)
    return evidence.fix(f"Remove {keyword}", schema.remove(keyword), opening)


def _of_array(evidence: Evidence, wish: UnconstrainedContinuation) -> Diagnosis | None:
    array = wish.bend.piece
    if array is None or array.kind != "array" or wish.fork.at != array.end - 1:
        return None
    count = len(evidence.value_of(array))
    full = (each for each in evidence.schemas_at(wish.pointer) if each["maxItems"] == count)
    if (schema := next(full, None)) is None:
        return None
    span = schema.span("maxItems")
    return Diagnosis(
        "limit",
        f"{subject(wish.pointer)} was cut short",
        f"The model wanted to add an item ({odds(wish)}), and `maxItems`{on_line(span)} ended the "
        f"list at {count}.",
        wish.pointer,
        wish.bend.index,
        span,
        evidence.fix(f"Raise maxItems to {2 * count}", schema.set("maxItems", 2 * count)),
    )


def _of_text(evidence: Evidence, wish: UnconstrainedContinuation) -> Diagnosis | None:
    """Only words count: a regex or grammar is there to settle punctuation, and when to stop."""
    output = evidence.output
    at = output.starts[wish.bend.index]
    wanted, written = (data[at:].decode(errors="replace") for data in (wish.text, output.data))
    if wish.bend.place is OutputPart.OPENING or not _MORE_WORDS.match(wanted):
        return None
    is_afterword = not written.strip() and wanted.startswith(" ") and len(wanted.split()) > 3
    if is_afterword or letters_of(written).startswith(letters_of(wish.bend.step.wanted.text)):
        return None
    why = evidence.why_masked(wish)
    rule = f"`{why.keyword}`" if why.keyword else "the constraint"
    before = clipped(output.data[:at].decode(errors="replace")[-24:])
    return Diagnosis(
        "limit",
        f"{subject(wish.pointer)} was {'forced' if _MORE_WORDS.match(written) else 'cut short'}",
        f"After `{before}` the model wanted `{clipped(wanted)}` ({odds(wish)}), which "
        f"{rule}{on_line(why.span)} does not allow.",
        wish.pointer,
        wish.bend.index,
        why.span,
    )
