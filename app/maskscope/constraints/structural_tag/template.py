"""Renders a structural tag as a template for the prompt, which models follow better than JSON."""

from maskscope.constraints.structural_tag.parts import (
    ChoicePart,
    FreeTextPart,
    GrammarPart,
    JsonPart,
    LiteralPart,
    Part,
    RepeatPart,
    SequencePart,
)

# A shared part is rendered at each use, so the text grows quickly with nesting.
_DEEPEST = 12


def render(part: Part, depth: int = 0) -> str:
    """Renders literal text unchanged, and describes other parts in double parentheses."""

    def inner(each: Part) -> str:
        return render(each, depth + 1) if depth < _DEEPEST else "((…))"

    match part:
        case LiteralPart():
            return part.text
        case JsonPart():
            return f"((JSON that matches {part.schema.native}))"
        case GrammarPart():
            return f"((text that follows the {part.keyword} {part.constraint.native.strip()}))"
        case SequencePart():
            return "".join(map(inner, part.parts))
        case ChoicePart(parts=(only,)):
            return render(only, depth)
        case ChoicePart():
            return f"((either {' or '.join(map(inner, part.parts))}))"
        case RepeatPart():
            return f"(({_times(part.least, part.most)}: {inner(part.part)}))"
        case FreeTextPart():
            tags = [
                trigger + inner(each)
                for trigger, after in part.triggers
                for each in _alternatives(after)
            ]
            holding = f", which may {'hold' if part.loops else 'end with'} {' or '.join(tags)}"
            length = "" if part.longest is None else f" of at most {part.longest} characters"
            return f"((any text{length}{holding if tags else ''}))"


def _alternatives(part: Part) -> tuple[Part, ...]:
    return part.parts if isinstance(part, ChoicePart) else (part,)


def _times(least: int, most: int | None) -> str:
    if most is None:
        return f"{least} or more times"
    if (least, most) == (0, 1):
        return "optional"
    return f"{least} times" if least == most else f"{least} to {most} times"
