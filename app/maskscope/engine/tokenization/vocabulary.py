"""The vocabulary: the bytes that each token adds to the output."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import takewhile

import numpy as np
import openvino_genai as genai
from numpy.typing import NDArray

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg
from maskscope.domain.steps import Candidate
from maskscope.engine.loading.folder import ModelFolder
from maskscope.engine.tokenization.token_listing import list_tokens

Flags = NDArray[np.bool_]

_BYTE_TOKEN = re.compile(rb"<0x([0-9A-F]{2})>")
_SPACE_MARK = "▁".encode()
# Some detokenizers tidy the space before punctuation, so a few tokens may differ.
_MOST_DISAGREEMENT = 0.02


class Vocabulary:
    """`pieces` holds each token's output bytes, which are empty for a control or unused token."""

    def __init__(
        self, names: Sequence[bytes], control: Iterable[int], stops: Iterable[int]
    ) -> None:
        self.names = list(names)
        self.stops = frozenset(stops)
        self.pieces = list(names)
        for token in {*control, *self.stops}:
            self.pieces[token] = b""
        self.first_bytes = np.array([piece[0] if piece else -1 for piece in self.pieces], np.int16)
        self.used: Flags = np.array([bool(name) for name in self.names])

    def __len__(self) -> int:
        return len(self.pieces)

    @cached_property
    def _by_piece(self) -> dict[bytes, int]:
        # Of two tokens for one byte, the ordinary one comes later and wins over the fall-back.
        return {piece: token for token, piece in enumerate(self.pieces) if piece}

    @cached_property
    def _longest(self) -> int:
        return max(map(len, self.pieces))

    @cached_property
    def controls(self) -> dict[bytes, int]:
        """The control tokens, by name."""
        pairs = enumerate(zip(self.names, self.pieces, strict=True))
        return {name: token for token, (name, piece) in pairs if name and not piece}

    @property
    def control_names(self) -> list[str]:
        return [name.decode(errors="replace") for name in self.controls]

    def candidate(self, token: int, probability: float, allowed: bool) -> Candidate:
        return Candidate(token, self.name(token), probability, allowed, not self.pieces[token])

    def name(self, token: int) -> bytes:
        return self.names[token] or b"<unused %d>" % token

    def text_of(self, tokens: Iterable[int]) -> bytes:
        return b"".join(self.pieces[token] for token in tokens)

    def starting_with(self, data: bytes) -> list[int]:
        alike = np.flatnonzero(self.first_bytes == data[0]).tolist()
        return [token for token in alike if self.pieces[token].startswith(data)]

    def longest_first(self, data: bytes, longest: int = 0) -> list[int] | None:
        """Encodes `data` by greedy longest match. None if a byte has no token."""
        tokens, at = [], 0
        while at < len(data):
            for end in range(min(len(data), at + (longest or self._longest)), at, -1):
                if data[at:end] in self._by_piece:
                    break
            else:
                return None
            tokens.append(self._by_piece[data[at:end]])
            at = end
        return tokens


def shared_length(*texts: bytes) -> int:
    """The length of the common prefix."""
    columns = zip(*texts, strict=False)
    return sum(1 for _ in takewhile(lambda column: len(set(column)) == 1, columns))


def read_vocabulary(
    tokenizer: genai.Tokenizer, folder: ModelFolder, width: int, markers: Collection[bytes]
) -> Vocabulary:
    """The vocabulary, padded to the `width` of the logits and checked against the detokenizer.

    A control token that is one of the `markers` writes its name, as an ordinary token does.
    """
    listed = list_tokens(tokenizer, folder.path)
    falls_back = b"<0x0A>" in listed
    names = [b""] * width
    for name, token in listed.items():
        if token < width:
            names[token] = _unmarked(name) if falls_back else name
    known = min(width, max(listed.values()) + 1)
    decoded = _decode_each(tokenizer, known, listed[b"a"] if b"a" in listed else known - 1)
    for token, text in enumerate(decoded):
        if not names[token] and "\ufffd" not in text:
            names[token] = text.encode()  # the listing holds only one of two equal tokens
    _check_agreement(names, decoded)
    silent = (token for token, text in enumerate(decoded) if not text and len(names[token]) > 1)
    control = [token for token in silent if names[token] not in markers]
    stops = (*folder.stop_tokens, tokenizer.get_eos_token_id())
    ends = {token for token in stops if 0 <= token < width}
    if not ends:
        raise ModelError(msg("The model defines no stop token, so no output could end."))
    return Vocabulary(names, control, ends)


def _unmarked(name: bytes) -> bytes:
    byte = _BYTE_TOKEN.fullmatch(name)
    return bytes([int(byte[1], 16)]) if byte else name.replace(_SPACE_MARK, b" ")


def _decode_each(tokenizer: genai.Tokenizer, count: int, lead: int) -> list[str]:
    """Each token's text after the token `lead`, as a text's first space may be dropped."""
    skip = len(tokenizer.decode([lead]))
    return [text[skip:] for text in tokenizer.decode([[lead, token] for token in range(count)])]


def _check_agreement(names: Sequence[bytes], decoded: Sequence[str]) -> None:
    whole = [(name, text) for name, text in zip(names, decoded, strict=False) if text]
    wrong = [(name, text) for name, text in whole if "\ufffd" not in text and name != text.encode()]
    if len(wrong) > _MOST_DISAGREEMENT * len(whole):
        name, text = wrong[0]
        raise ModelError(
            msg(
                "The tokenizer's vocabulary does not match its own decoding, so masks would be "
                "wrong: {name} is decoded as {text}, and {count} more differ.",
                name=repr(name),
                text=repr(text),
                count=len(wrong) - 1,
            ),
            msg("Use a model with a byte-level or byte-fallback vocabulary."),
        )
