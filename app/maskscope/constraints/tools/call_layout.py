"""The arrangement of calls in an output: their format, and how many there may be."""

from collections.abc import Iterable
from dataclasses import dataclass

import regex

from maskscope.constraints.grammar.nodes import EMPTY, ROOT_RULE, Cited, Grammar, Node, Text
from maskscope.constraints.grammar.rules import RuleBuilder
from maskscope.constraints.grammar.trees import repeat, seq
from maskscope.constraints.json_schema.loading.values import to_json
from maskscope.constraints.json_schema.lowering.layouts import spacing
from maskscope.constraints.patterns import parse_pattern
from maskscope.constraints.tools.formats import CallFormat, call_format
from maskscope.domain.request import Calls, ConstraintSpec, Layout

_INSTRUCTIONS: dict[Calls, str] = {
    "one": "Answer only with one call, written like this:",
    "several": "Answer only with one or more calls, written like this:",
    "optional": "Answer in words, or call a tool if one helps. A call is written like this:",
}
_IF_IT_HELPS = "Call a tool if one helps. A call is written like this:"


@dataclass(frozen=True, slots=True)
class CallLayout:
    """A call format and a number of calls. A group is the call or list that the markers enclose.

    Without `parallel`, there is at most one optional call. If `answered`, the output may instead be
    a JSON answer that has its own schema.
    """

    format: CallFormat
    calls: Calls
    parallel: bool = True
    answered: bool = False

    @classmethod
    def of(cls, spec: ConstraintSpec, parallel: bool, has_answer: bool) -> "CallLayout":
        """Builds the layout. `parallel` and `has_answer` apply only when calls are optional."""
        written = call_format(spec.call_format)
        if spec.calls != "optional":
            return cls(written, spec.calls)
        if has_answer:
            return cls(written, "several" if parallel else "one", answered=True)
        return cls(written, "optional", parallel)

    @property
    def single(self) -> bool:
        return self.calls == "one" or not self.parallel

    @property
    def in_list(self) -> bool:
        """Whether calls form a JSON list. Several calls with no markers do, to stay valid JSON."""
        return self.format.is_list or (self.calls == "several" and not self.format.markers)

    @property
    def has_text(self) -> bool:
        return self.calls == "optional"

    def layout(self, chosen: Layout) -> Layout:
        """The spacing to use. It is free if a call is recognised only once its first key is out."""
        return "free" if self.has_text and not self.format.markers else chosen

    def enclose(self, call: str) -> str:
        """A complete output that consists of this one call."""
        return self.format.before + (f"[{call}]" if self.in_list else call) + self.format.after

    def instruction(self) -> str:
        call = f'{{"name": "<tool name>", "{self.format.arguments_key}": {{<its arguments>}}}}'
        lead = _IF_IT_HELPS if self.answered else _INSTRUCTIONS[self.calls]
        return f"{lead}\n{self.enclose(call)}"

    def opens_call(self, text: str, names: Iterable[str]) -> bool | None:
        """Whether an `answered` output starts with a call, or None if it is too short to tell."""
        if self.format.markers:
            opening = self.format.trigger
        else:
            name = "|".join(regex.escape(to_json(each)) for each in names)
            parts = (r"\{", '"name"', ":", f"(?:{name})", ",", f'"{self.format.arguments_key}"')
            opening = r"\s*".join((r"\[" if self.in_list else "", *parts))
        found = regex.match(rf"\s*+{opening}", text, partial=True)
        return None if found and found.partial else bool(found)

    def lower(self, call: Node, layout: Layout, rules: RuleBuilder) -> Node:
        spaces = spacing(layout, None, rules)
        gap = spaces.empty

        def fixed(text: str) -> Node:
            return _syntax(text.strip() if layout == "free" else text)

        if self.in_list:
            more = repeat(seq(gap, _syntax(","), spaces.after_comma, call))
            calls = call if self.single else seq(call, more)
            call = seq(_syntax("["), gap, calls, gap, _syntax("]"))
        if before := self.format.before:
            # Tokenizers differ on whether a space comes between the marker and a list.
            space = repeat(Text(" "), 0, 1) if self.in_list and layout != "free" else gap
            call = seq(fixed(before), space, call)
        body = seq(call, gap, fixed(self.format.after)) if self.format.after else call
        group = rules.shared("calls", lambda: body)
        if self.has_text:
            text = Cited(rules.include(self._free_text(), "text"), "calls", None)
            return seq(text, repeat(group, 0, 1) if self.single else repeat(seq(group, text)))
        repeats = self.calls == "several" and not self.in_list
        return seq(gap, group, repeat(seq(fixed("\n"), gap, group)) if repeats else EMPTY, gap)

    def _free_text(self) -> Grammar:
        """A grammar for any text that does not contain the trigger."""
        trigger = parse_pattern(self.format.trigger, lambda start, end: None)
        rules = trigger.automaton(search=True).complement().to_rules("text")
        return Grammar({ROOT_RULE: rules["text"], **rules})


def _syntax(text: str) -> Node:
    return Cited(Text(text), "call_format", None) if text else EMPTY
