"""Encodes prompts, and text in the middle of an output."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import openvino_genai as genai

from maskscope.constraints.tools.formats import PLAIN as PLAIN_CALLS
from maskscope.constraints.tools.formats import CallFormat, call_format, format_of_template
from maskscope.domain.conversation import Turn, paragraphs, with_instruction
from maskscope.domain.errors import InputError, ModelError
from maskscope.domain.messages import msg
from maskscope.engine.loading.errors import cause_of, reading
from maskscope.engine.loading.folder import ModelFolder
from maskscope.engine.tokenization.chat import (
    PROBE,
    PROBE_TEXTS,
    alternating,
    as_messages,
    with_texts,
    without_tools,
)
from maskscope.engine.tokenization.reasoning_style import (
    PLAIN,
    TAGGED,
    ReasoningStyle,
    style_of_template,
)
from maskscope.engine.tokenization.vocabulary import Vocabulary, read_vocabulary

# Definitions in the shape of OpenAI's `tools`, as chat templates take them.
Tools = Sequence[Mapping[str, object]]
_CAPITALIZE = re.compile(r"(?<=[\w\])])\s*\|\s*capitalize(?=\s*-?}})")


@dataclass(frozen=True)
class Prompt:
    text: str
    tokens: list[int]
    reasoning_style: ReasoningStyle | None = None


class Tokenizer:
    def __init__(self, folder: ModelFolder, width: int) -> None:
        self._path: Path = folder.path
        # Even a short text takes a millisecond, and the rows of a batch repeat their keys.
        self._continuations = lru_cache(maxsize=4096)(self._encode_continuation)
        with reading(msg("the tokenizer in {path}", path=folder.path)):
            self._tokenizer = genai.Tokenizer(folder.path)
            template: str = self._tokenizer.get_original_chat_template()
            # GenAI's template engine lacks this filter, but has the method.
            usable, replaced = _CAPITALIZE.subn(".capitalize()", self._tokenizer.chat_template)
            if replaced:
                self._tokenizer.set_chat_template(usable)
            self.call_format = format_of_template(template)
            self._reasoning_style = style_of_template(template)
            markers = [text.encode() for text in call_format(self.call_format).markers]
            if self._reasoning_style is TAGGED:
                markers.append(TAGGED.marker)
            self.vocabulary: Vocabulary = read_vocabulary(self._tokenizer, folder, width, markers)

    def prompt(
        self, turns: Sequence[Turn], think: bool = False, tools: Tools = (), calls_as: str = ""
    ) -> Prompt:
        """The turns in the model's chat template, or as plain text if it has none.

        Earlier tool calls are shown in the format `calls_as`, or else in the model's own.
        """
        style = self._reasoning_style if think else None
        turns = with_instruction(turns, style.instruction if style else "")
        turns = [with_texts(turn, lambda t: t.encode(errors="replace").decode()) for turn in turns]
        written = call_format(calls_as or self.call_format)
        if self._tokenizer.chat_template:
            text = self._chat(turns, style not in (None, PLAIN), tools, written)
            if style:
                text = style.before_reasoning(text)
            elif self._reasoning_style is not PLAIN:
                text = self._reasoning_style.before_answer(text)
            return Prompt(text, self._encode(text), style)
        texts = (turn.content for turn in without_tools(turns, written))
        text = paragraphs(*texts, style.opening if style else "")
        tokens = self.encode_start(text) if text else []
        if not tokens:
            raise InputError(msg("The prompt is empty, and this model has no chat template."))
        return Prompt(text, tokens, style)

    def escape_special_tokens(self, text: str) -> str:
        """Inserts a zero-width space into each control token's name, so that it stays text.

        Otherwise a web page in a tool's result could end its turn and pose as a system message.
        """
        return self._control_names.sub(lambda name: f"{name[0][0]}\u200b{name[0][1:]}", text)

    def takes(self, tools: Tools) -> bool:
        """Whether the chat template shows these to the model."""
        try:
            return self.prompt(PROBE[:1], tools=tools) != self.prompt(PROBE[:1])
        except ModelError:
            return False

    def encode_continuation(self, data: bytes) -> list[int] | None:
        """Tokens that decode to exactly `data`, the usual ones if possible. None if none do."""
        tokens = self._continuations(data)
        return None if tokens is None else list(tokens)

    def clear(self) -> None:
        self._continuations.cache_clear()

    def _encode_continuation(self, data: bytes) -> list[int] | None:
        text = data.decode(errors="ignore")
        if not text:
            return self.vocabulary.longest_first(data)
        # Some tokenizers add a space before a text. A leading line break absorbs that space.
        for lead in ("", "\n"):
            tokens = self._encode(lead + text)
            for start in range(3 if lead else 1):
                if self.vocabulary.text_of(tokens[start:]) == data:
                    return tokens[start:]
        return self.vocabulary.longest_first(data)

    def encode_start(self, text: str) -> list[int]:
        """The tokens of a text that starts the context, with the start token if there is one."""
        return self._tokenize(text, add_special_tokens=True)

    def _encode(self, text: str) -> list[int]:
        return self._tokenize(text, add_special_tokens=False)[self._always_added :]

    def _tokenize(self, text: str, add_special_tokens: bool) -> list[int]:
        encoded = self._tokenizer.encode(text, add_special_tokens=add_special_tokens)
        tokens: list[int] = encoded.input_ids.data[0].tolist()
        return tokens

    @cached_property
    def _always_added(self) -> int:
        """How many start tokens come unasked. Exports from before 2024.5 cannot leave them out."""
        pieces = (self.vocabulary.pieces[token] for token in self._tokenize("a", False))
        return next((index for index, piece in enumerate(pieces) if piece), 0)

    @cached_property
    def _control_names(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, self.vocabulary.control_names)) or "(?!)")

    @cached_property
    def _shows_calls(self) -> bool:
        try:
            text = self._render(PROBE, False, ())
        except RuntimeError:
            return False
        return all(each in text for each in PROBE_TEXTS)

    def _chat(
        self, turns: Sequence[Turn], thinking: bool, tools: Tools, written: CallFormat
    ) -> str:
        """Renders the chat. Tries simpler forms if the template rejects, say, the system role."""
        turns = [with_texts(turn, self.escape_special_tokens) for turn in turns]
        plain = without_tools(turns, written)
        has_tools = any(turn.calls or turn.role == "tool" for turn in turns)
        as_it_is = not has_tools or (
            written.name == self.call_format != PLAIN_CALLS and self._shows_calls
        )
        for form in (turns, plain) if as_it_is else (plain,):
            with suppress(RuntimeError):
                return self._render(form, thinking, tools)
        try:
            return self._render(alternating(plain), thinking, tools)
        except RuntimeError as error:
            message = msg(
                "The chat template in {path} failed: {cause}",
                path=self._path,
                cause=cause_of(error),
            )
            raise ModelError(message) from error

    def _render(self, turns: Sequence[Turn], thinking: bool, tools: Tools) -> str:
        apply, context = self._tokenizer.apply_chat_template, {"enable_thinking": thinking}
        return str(
            apply(as_messages(turns), True, tools=list(tools) or None, extra_context=context)
        )
