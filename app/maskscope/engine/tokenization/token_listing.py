"""Lists a tokenizer's tokens, also if it was exported before OpenVINO 2025.1."""

import json
from pathlib import Path
from typing import Any

import openvino_genai as genai

from maskscope.domain.errors import ModelError
from maskscope.domain.messages import msg

# A byte-level vocabulary writes a printable byte as its Latin-1 character, and each of the others
# as the next character from U+0100 on.
_UNPRINTABLE = [*range(0x21), *range(0x7F, 0xA1), 0xAD]
_TO_LATIN_1 = {0x100 + index: byte for index, byte in enumerate(_UNPRINTABLE)}


def list_tokens(tokenizer: genai.Tokenizer, folder: Path) -> dict[bytes, int]:
    """Each token's name and id. A byte-level vocabulary's names are the bytes themselves."""
    try:
        listed: dict[bytes, int] = tokenizer.get_vocab()
    except RuntimeError:
        # Older detokenizers pack their vocabulary, or keep it inside a SentencePiece model.
        return _from_tokenizer_json(folder)
    return listed


def _from_tokenizer_json(folder: Path) -> dict[bytes, int]:
    file = folder / "tokenizer.json"
    if not file.exists():
        raise ModelError(
            msg("OpenVINO cannot list the tokens of the tokenizer in {path}.", path=folder),
            msg(
                "A tokenizer exported before OpenVINO 2025.1 needs the model's `tokenizer.json`. "
                "Add that file to the folder."
            ),
        )
    document = json.loads(file.read_bytes())
    names = document["model"]["vocab"]
    if isinstance(names, list):  # a Unigram model lists each name with its score
        names = {name: token for token, (name, _) in enumerate(names)}
    added = {each["id"]: each["content"] for each in document.get("added_tokens", ())}
    encode = _byte_level if _is_byte_level(document["decoder"] or {}) else str.encode
    listed = {encode(name): token for name, token in names.items() if token not in added}
    return listed | {name.encode(): token for token, name in added.items()}


def _is_byte_level(decoder: dict[str, Any]) -> bool:
    steps = decoder.get("decoders", [decoder])
    return any(step.get("type") == "ByteLevel" for step in steps)


def _byte_level(name: str) -> bytes:
    try:
        return name.translate(_TO_LATIN_1).encode("latin-1")
    except UnicodeEncodeError:  # a few tokens are stored as plain text
        return name.encode()
