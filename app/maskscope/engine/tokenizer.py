"""From text to tokens: prompts, and text in the middle of an output."""

from dataclasses import dataclass
from pathlib import Path

import openvino_genai as genai

from maskscope.domain.errors import InputError, ModelError
from maskscope.engine.faults import cause_of, reading
from maskscope.engine.folder import ModelFolder
from maskscope.engine.vocabulary import Vocabulary, read_vocabulary


@dataclass(frozen=True)
class Prompt:
    text: str
    tokens: list[int]


class Tokenizer:
    def __init__(self, folder: ModelFolder, width: int) -> None:
        self._path: Path = folder.path
        with reading(f"the tokenizer in {folder.path}"):
            self._tokenizer = genai.Tokenizer(folder.path)
            self.vocabulary: Vocabulary = read_vocabulary(
                self._tokenizer, width, folder.stop_tokens
            )

    def prompt(self, system: str, user: str) -> Prompt:
        """The messages in the model's chat template, or as plain text if it has none."""
        system, user = (text.encode(errors="replace").decode() for text in (system, user))
        joined = "\n\n".join(filter(None, (system, user)))
        if self._tokenizer.chat_template:
            text = self._chat(system, user, joined)
            return Prompt(text, self._encode(text))
        tokens = self._encode(joined, add_special_tokens=True) if joined else []
        if not tokens:
            raise InputError("The prompt is empty, and this model has no chat template.")
        return Prompt(joined, tokens)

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

    def _chat(self, system: str, user: str, joined: str) -> str:
        try:
            if system:
                try:
                    return self._template(("system", system), ("user", user))
                except RuntimeError:
                    pass  # some templates refuse the system role
            return self._template(("user", joined))
        except RuntimeError as error:
            message = f"The chat template in {self._path} failed: {cause_of(error)}"
            raise ModelError(message) from error

    def _template(self, *messages: tuple[str, str]) -> str:
        history = [{"role": role, "content": content} for role, content in messages]
        # The mask starts at the first token, which leaves a thinking model no room to think.
        context = {"enable_thinking": False}
        return str(self._tokenizer.apply_chat_template(history, True, extra_context=context))
