"""Splits an output into fields, and measures how much the mask affected each."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from maskscope.domain.steps import Mark, Role, Step, answer_start, output_text

# Prose may contain brackets that are not JSON, and each attempt may scan the rest of the text.
_OPENINGS_TRIED = 20


@dataclass(frozen=True, slots=True)
class FieldSummary:
    """The mask's effect on one value, on all the keys, or on all the punctuation.

    `pressure` is the total probability removed at its tokens, `masked` counts the tokens that
    replaced a masked top choice, and `step` is the index of the token with the highest pressure.
    """

    role: Role
    pointer: str
    text: str
    tokens: int
    masked: int
    pressure: float
    step: int


def fields(steps: Sequence[Step]) -> list[FieldSummary]:
    """The answer's values in the order written, then the keys, then the punctuation."""
    groups: dict[tuple[Role, str], list[int]] = defaultdict(list)
    for index in range(answer_start(steps), len(steps)):
        step = steps[index]
        owner = steps[index - 1] if index and _cuts_short(steps[index - 1], step) else step
        groups[owner.role, owner.pointer if owner.role is Role.VALUE else ""].append(index)
    values = json_values(output_text(steps)) or {}
    found = []
    for (role, pointer), indices in groups.items():
        own = [steps[index] for index in indices]
        # A token can carry a value's end with the comma after it, so the parsed value reads better.
        text = (pointer and values.get(pointer)) or output_text(own).strip()
        found.append(
            FieldSummary(
                role=role,
                pointer=pointer,
                text=text if role is Role.VALUE else "",
                tokens=len(own),
                masked=sum(step.mark is Mark.SUBSTITUTED for step in own),
                pressure=sum(step.pressure for step in own),
                step=max(indices, key=lambda index: steps[index].pressure),
            )
        )
    return sorted(found, key=lambda field: list(Role).index(field.role))


def _cuts_short(value: Step, step: Step) -> bool:
    """Whether punctuation was forced where the model wanted more of the string or number."""
    if (value.role, step.role, step.mark) != (Role.VALUE, Role.SYNTAX, Mark.SUBSTITUTED):
        return False
    if step.output.startswith(b'"'):
        return not step.wanted.data.startswith(b'"')
    return value.output[-1:].isdigit() and step.wanted.data[:1] in b".0123456789"


def json_values(text: str) -> dict[str, str] | None:
    """Maps pointers to the JSON of each leaf in a text's first object or array, if it has one.

    Surrounding prose and code fences are skipped, as an unconstrained model often writes them.
    """
    decoder, position = json.JSONDecoder(), 0
    for _ in range(_OPENINGS_TRIED):
        opening = re.compile(r"[{\[]").search(text, position)
        if opening is None:
            break
        try:
            return dict(_leaves(decoder.raw_decode(text, opening.start())[0], ""))
        except json.JSONDecodeError as error:
            # Resume at the error, so that a fragment of broken JSON is not taken for the whole.
            position = max(error.pos, opening.end())
        except (RecursionError, ValueError):
            break
    return None


def _leaves(value: object, pointer: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and value:
        for key, member in value.items():
            yield from _leaves(member, f"{pointer}/{key.replace('~', '~0').replace('/', '~1')}")
    elif isinstance(value, list) and value:
        for index, item in enumerate(value):
            yield from _leaves(item, f"{pointer}/{index}")
    else:
        yield pointer, json.dumps(value, ensure_ascii=False)
