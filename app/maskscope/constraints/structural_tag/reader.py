"""Parses XGrammar's formats into parts. Rejects what XGrammar rejects or we cannot mask."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import permutations, product

from maskscope.constraints.grammar.wording import quoted
from maskscope.constraints.pasted.document import Document, Path
from maskscope.constraints.structural_tag import leaves
from maskscope.constraints.structural_tag.fields import TOKEN_HINT, FormatFields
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
from maskscope.domain.errors import ConstraintError
from maskscope.domain.messages import msg
from maskscope.domain.report import Finding, FindingStatus
from maskscope.domain.request import ConstraintSpec

# Limits triggers and excluded strings. Each character adds a state that is slow to compile.
MAX_WATCHED_CHARACTERS = 400

_COUNTS = {"optional": (0, 1), "plus": (1, None), "star": (0, None)}
_TYPES = (
    *("any_text", "const_string", "dispatch", "grammar", "json_schema", "or", "regex", "repeat"),
    *("sequence", "tag", "tags_with_separator", "triggered_tags", *_COUNTS),
)
_TOKEN_TYPES = ("token", "exclude_token", "any_tokens", "token_triggered_tags", "token_dispatch")

Ends = tuple[str, ...]  # end strings of the enclosing tag, at which free text inside it stops


@dataclass(frozen=True, slots=True)
class _Tag:
    begin: LiteralPart
    content: Part
    end: Part

    def after(self, written: str = "") -> Part:
        """The tag without the prefix that is already `written`."""
        begin = replace(self.begin, text=self.begin.text.removeprefix(written))
        return SequencePart("tag", begin.span, (begin, self.content, self.end))


class TagReader:
    """Parses a structural tag, and collects its schemas, regexes, grammars and findings."""

    def __init__(self, document: Document, spec: ConstraintSpec) -> None:
        self.leaves: list[JsonPart | GrammarPart] = []
        self.findings: list[Finding] = []
        self._document = document
        self._spec = spec
        self._opened: list[FormatFields] = []

    def read(self) -> Part:
        fields = self._open(())
        part: Part
        if "structures" in fields:
            tags = [self._structure(self._open(path)) for path in fields.items("structures")]
            part = self._triggered(fields, tags, ())
        elif "format" in fields or fields.get("type", "") == "structural_tag":
            part = self._inner(fields, "format", ())
        else:
            part = self._format(fields, ())
        for each in self._opened:
            for key in each.unread:
                message = msg("`{key}` is not a field of this format.", key=key)
                self.findings.append(
                    Finding(FindingStatus.IGNORED, key, message, each.key_span(key))
                )
        return part

    def _open(self, path: Path) -> FormatFields:
        self._opened.append(FormatFields(self._document, path))
        return self._opened[-1]

    def _inner(self, fields: FormatFields, key: str, ends: Ends) -> Part:
        fields.get(key)
        return self._format(self._open((*fields.path, key)), ends)

    def _format(self, fields: FormatFields, ends: Ends) -> Part:
        kind = fields.text("type", "tag" if "begin" in fields else None)
        span = fields.span("type")
        match kind:
            case "const_string":
                return LiteralPart(kind, fields.span("value"), fields.text("value"))
            case "json_schema":
                self.findings += leaves.json_findings(fields, self._spec)
                return self._leaf(leaves.read_json(fields, "json_schema", self._spec))
            case "regex":
                return self._leaf(leaves.read_regex(fields))
            case "grammar":
                return self._leaf(leaves.read_grammar(fields, self._spec))
            case "any_text":
                return self._any_text(fields, ends)
            case "sequence" | "or":
                parts = (self._format(self._open(path), ends) for path in fields.items("elements"))
                return (ChoicePart if kind == "or" else SequencePart)(kind, span, tuple(parts))
            case "optional" | "plus" | "star" | "repeat":
                least, most = _COUNTS.get(kind) or _bounds(fields)
                return RepeatPart(kind, span, self._inner(fields, "content", ends), least, most)
            case "tag":
                return self._tag(fields).after()
            case "triggered_tags":
                return self._triggered(fields, self._tags(fields), ends)
            case "tags_with_separator":
                return self._separated(fields)
            case "dispatch":
                return self._dispatch(fields, ends)
        raise _unknown_type(kind, fields)

    def _leaf(self, part: JsonPart | GrammarPart) -> Part:
        self.leaves.append(part)
        return part

    def _any_text(self, fields: FormatFields, ends: Ends) -> Part:
        if "max_tokens" in fields:
            message = msg("`max_tokens` is not supported, since it counts tokens and not text.")
            raise ConstraintError(message, msg("Use `max_chars`."), fields.key_span("max_tokens"))
        longest = fields.count("max_chars") if "max_chars" in fields else None
        text = self._checked_text(
            FreeTextPart("any_text", fields.span("type"), _excludes(fields, ends))
        )
        long = [word for word in text.excludes if len(word) > 1]
        if longest is not None and long:
            message = msg(
                "The mask cannot both limit the length and exclude whole strings. It blocks the "
                "first character of each excluded string instead, such as {char}.",
                char=quoted(long[0][0]),
            )
            span = fields.key_span("max_chars")
            self.findings.append(Finding(FindingStatus.NARROWED, "max_chars", message, span))
        return replace(text, longest=longest)

    def _tag(self, fields: FormatFields) -> _Tag:
        begin = LiteralPart("begin", fields.span("begin"), fields.text("begin"))
        is_list = isinstance(fields.get("end"), list) and fields.items("end")
        ends = fields.texts("end") if is_list else (fields.text("end"),)
        span = fields.span("end")
        end = ChoicePart("end", span, tuple(LiteralPart("end", span, text) for text in ends))
        return _Tag(begin, self._inner(fields, "content", ends), end)

    def _structure(self, fields: FormatFields) -> _Tag:
        """Reads a tag in XGrammar's legacy `structures` syntax."""
        begin, end = (
            LiteralPart(key, fields.span(key), fields.text(key)) for key in ("begin", "end")
        )
        return _Tag(begin, self._leaf(leaves.read_json(fields, "schema", self._spec)), end)

    def _tags(self, fields: FormatFields) -> list[_Tag]:
        tags = [self._open(path) for path in fields.items("tags")]
        for tag in tags:
            if tag.text("type", "tag") != "tag":
                raise ConstraintError(msg("Each of `tags` must be a `tag`."), span=tag.span("type"))
        return [self._tag(tag) for tag in tags]

    def _triggered(self, fields: FormatFields, tags: list[_Tag], ends: Ends) -> Part:
        places, triggers = fields.items("triggers"), fields.texts("triggers")
        self._check_triggers(triggers, places)
        for tag in tags:
            if not tag.begin.text.startswith(triggers):
                message = msg(
                    "This `begin` does not start with a trigger, so the tag can never open."
                )
                raise ConstraintError(message, span=tag.begin.span)
        exits = []
        for trigger, path in zip(triggers, places, strict=True):
            span = self._document.span(path)
            rests = tuple(tag.after(trigger) for tag in tags if tag.begin.text.startswith(trigger))
            if not rests:
                hint = msg("To keep it out of the text, move it to `excludes`.")
                raise ConstraintError(msg("No tag begins with this trigger."), hint, span)
            exits.append((trigger, ChoicePart("triggers", span, rests)))
        span, once = fields.key_span("triggers"), fields.flag("stop_after_first")
        excludes = _excludes(fields, ends)
        text = self._checked_text(
            FreeTextPart("triggers", span, excludes, tuple(exits), loops=not once)
        )
        if not fields.flag("at_least_one"):
            return text
        span = fields.key_span("at_least_one")
        first = ChoicePart("at_least_one", span, tuple(tag.after() for tag in tags))
        return first if once else SequencePart("triggered_tags", span, (first, text))

    def _separated(self, fields: FormatFields) -> Part:
        span = fields.key_span("tags")
        tag = ChoicePart("tags", span, tuple(tag.after() for tag in self._tags(fields)))
        separator = LiteralPart("separator", fields.span("separator"), fields.text("separator"))
        more = RepeatPart("tags", span, SequencePart("tags", span, (separator, tag)), 0, None)
        tags = tag if fields.flag("stop_after_first") else SequencePart("tags", span, (tag, more))
        return tags if fields.flag("at_least_one") else RepeatPart("tags", span, tags, 0, 1)

    def _dispatch(self, fields: FormatFields, ends: Ends) -> Part:
        places, exits = fields.items("rules"), []
        for path in places:
            match self._document.node(path).value:
                case [str(trigger), _]:
                    exits.append((trigger, self._format(self._open((*path, 1)), ends)))
                case _:
                    message = msg("A rule must be a list of a trigger and a format.")
                    raise ConstraintError(message, span=self._document.span(path))
        self._check_triggers(tuple(text for text, _ in exits), [(*path, 0) for path in places])
        span, loops = fields.key_span("rules"), fields.flag("loop", default=True)
        return self._checked_text(
            FreeTextPart("rules", span, _excludes(fields, ()), tuple(exits), loops)
        )

    def _checked_text(self, text: FreeTextPart) -> FreeTextPart:
        triggers = [trigger for trigger, _ in text.triggers]
        if sum(map(len, (*text.excludes, *triggers))) > MAX_WATCHED_CHARACTERS:
            message = msg(
                "The triggers, excluded strings and end tags of this text exceed the limit of "
                "{limit} characters in total. Use one short trigger for several tags.",
                limit=MAX_WATCHED_CHARACTERS,
            )
            raise ConstraintError(message, span=text.span)
        for trigger, word in product(triggers, text.excludes):
            if word in trigger:
                message = msg(
                    "The trigger {trigger} can never fire, because {word} is excluded.",
                    trigger=quoted(trigger),
                    word=quoted(word),
                )
                self.findings.append(
                    Finding(FindingStatus.ADVICE, text.keyword, message, text.span)
                )
        return text

    def _check_triggers(self, triggers: tuple[str, ...], places: list[Path]) -> None:
        if "" in triggers:
            span = self._document.span(places[triggers.index("")])
            raise ConstraintError(msg("A trigger cannot be empty."), span=span)
        for (inner, _), (outer, path) in permutations(zip(triggers, places, strict=True), 2):
            if inner in outer:
                message = msg(
                    "This trigger contains the trigger {other}, so it is ambiguous.",
                    other=quoted(inner),
                )
                raise ConstraintError(message, span=self._document.span(path))


def _bounds(fields: FormatFields) -> tuple[int, int | None]:
    least, most = fields.count("min"), fields.count("max", least=-1)
    if 0 <= most < least:
        hint = msg("For no upper bound, write `-1`.")
        raise ConstraintError(msg("`max` is less than `min`."), hint, fields.span("max"))
    return least, None if most < 0 else most


def _excludes(fields: FormatFields, ends: Ends) -> tuple[str, ...]:
    own = fields.texts("excludes")
    if "" in own:
        span = fields.span("excludes", own.index(""))
        raise ConstraintError(msg("The empty string cannot be excluded."), span=span)
    return tuple(dict.fromkeys(filter(None, (*own, *ends))))


def _unknown_type(kind: str, fields: FormatFields) -> ConstraintError:
    span = fields.span("type")
    if kind in _TOKEN_TYPES:
        message = msg("`{kind}` is not supported, since it works on tokens.", kind=kind)
        return ConstraintError(message, TOKEN_HINT, span)
    if kind == "qwen_xml_parameter":
        message = msg("`{kind}` is not supported. Use `json_schema`.", kind=kind)
        return ConstraintError(message, span=span)
    hint = msg("The types are {names}.", names=[f"`{each}`" for each in sorted(_TYPES)])
    if near := get_close_matches(kind, _TYPES, n=1):
        hint = msg("Did you mean {name}?", name=f"`{near[0]}`")
    return ConstraintError(msg("`{kind}` is not a type of format.", kind=kind), hint, span)
