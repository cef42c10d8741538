"""From text to tokens: prompts, and text in the middle of an output."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import openvino_genai as genai

from maskscope.constraints.tools.formats import call_format, format_of_template
from maskscope.domain.errors import InputError, ModelError
from maskscope.engine.faults import cause_of, reading
from maskscope.engine.folder import ModelFolder
from maskscope.engine.thought import PLAIN, TAGGED, ThoughtStyle
from maskscope.engine.vocabulary import Vocabulary, read_vocabulary

# Definitions in the shape of OpenAI's `tools`, as chat templates take them.
Tools = Sequence[Mapping[str, object]]


@dataclass(frozen=True)
class Prompt:
    text: str
    tokens: list[int]
    thought_style: ThoughtStyle | None = None


class Tokenizer:
    def __init__(self, folder: ModelFolder, width: int) -> None:
        self._path: Path = folder.path
        with reading(f"the tokenizer in {folder.path}"):
            self._tokenizer = genai.Tokenizer(folder.path)
            template: str = self._tokenizer.get_original_chat_template()
            self.call_format = format_of_template(template)
            self._thought_style = TAGGED if TAGGED.marker.decode() in template else PLAIN
            markers = [text.encode() for text in call_format(self.call_format).markers]
            self.vocabulary: Vocabulary = read_vocabulary(
                self._tokenizer, width, folder.stop_tokens, [*markers, self._thought_style.marker]
            )

    def prompt(self, system: str, user: str, think: bool = False, tools: Tools = ()) -> Prompt:
        """The messages in the model's chat template, or as plain text if it has none."""
        style = self._thought_style if think else None
        user = paragraphs(user, style.instruction if style else "")
        system, user = (text.encode(errors="replace").decode() for text in (system, user))
        if self._tokenizer.chat_template:
            text = self._chat(system, user, style is TAGGED, tools)
            if style and not text.rstrip().endswith(style.opening.rstrip()):
                text += style.opening
            return Prompt(text, self._encode(text), style)
        text = paragraphs(system, user, style.opening if style else "")
        tokens = self._encode(text, add_special_tokens=True) if text else []
        if not tokens:
            raise InputError("The prompt is empty, and this model has no chat template.")
        return Prompt(text, tokens, style)

    def takes(self, tools: Tools) -> bool:
        """Whether the chat template shows these to the model."""
        try:
            return self.prompt("", "Go.", tools=tools) != self.prompt("", "Go.")
        except ModelError:
            return False

    def spell(self, data: bytes) -> list[int] | None:
        """Tokens that write exactly `data`: the usual ones if there are, or None if none do."""
        text = data.decode(errors="ignore")
        if not text:
            return self.vocabulary.longest_first(data)
        # Some tokenizers put a space before a text. A line break takes it in our text's place.
        for lead in ("", "\n"):
            tokens = self._encode(lead + text)
            for start in range(3 if lead else 1):
                if self.vocabulary.text_of(tokens[start:]) == data:
                    return tokens[start:]
        return self.vocabulary.longest_first(data)

    def _encode(self, text: str, add_special_tokens: bool = False) -> list[int]:
        encoded = self._tokenizer.encode(text, add_special_tokens=add_special_tokens)
        tokens: list[int] = encoded.input_ids.data[0].tolist()
        return tokens

    def _chat(self, system: str, user: str, thinking: bool, tools: Tools) -> str:
        def render(*messages: tuple[str, str]) -> str:
            history = [{"role": role, "content": content} for role, content in messages]
            context = {"enable_thinking": thinking}
            apply = self._tokenizer.apply_chat_template
            return str(apply(history, True, tools=list(tools) or None, extra_context=context))

        try:
            if system:
                with suppress(RuntimeError):  # some templates refuse the system role
                    return render(("system", system), ("user", user))
            return render(("user", paragraphs(system, user)))
        except RuntimeError as error:
            message = f"The chat template in {self._path} failed: {cause_of(error)}"
            raise ModelError(message) from error


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
