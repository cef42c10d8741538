"""Extracts the text of a document. The parsers run only in the file reader's process."""

from importlib import import_module
from pathlib import Path

from maskscope.batches.inputs.calls import ReadLimits
from maskscope.batches.inputs.formats.checks import check_unpacked_size, damaged
from maskscope.batches.inputs.table import checked_text, tidy
from maskscope.documents.text import DecodedText, decode, read_bytes
from maskscope.domain.errors import DocumentError, MaskscopeError
from maskscope.domain.messages import msg

# Each module has `extract(data, path, encoding)`, and is imported when a file first needs it.
_MODULES = {".pdf": "pdf", ".docx": "word", ".eml": "mail", ".html": "web", ".htm": "web"}
PARSED_SUFFIXES = tuple(_MODULES)
# Some of these would pass for text, but their markup would fill the prompt.
UNSUPPORTED_SUFFIXES = (".doc", ".rtf", ".odt", ".msg", ".mht", ".mhtml", ".pptx", ".ps", ".eps")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".heic")


def read_document(path: Path, encoding: str, limits: ReadLimits) -> DecodedText:
    _check_supported(path)
    data = read_bytes(path, limits.document_bytes)
    module = "pdf" if data.startswith(b"%PDF-") else _MODULES.get(path.suffix.lower())
    read = _parse(module, data, path, encoding, limits) if module else decode(data, path, encoding)
    if len(read.text) > limits.document_characters:
        message = msg(
            "{path} has {count:,} characters of text. The limit is {limit:,}.",
            path=path,
            count=len(read.text),
            limit=limits.document_characters,
        )
        raise DocumentError(message, msg("Split it into smaller files."))
    text = tidy(checked_text(read.text, path))
    if module and not text:
        raise DocumentError(msg("{path} contains no text.", path=path))
    return DecodedText(text, read.notes)


def _check_supported(path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix in _PICTURES:
        message = msg("{path} is a picture.", path=path)
        raise DocumentError(message, msg("Convert it to text with an OCR program."))
    if suffix in UNSUPPORTED_SUFFIXES:
        message = msg("{path} is in a format that Maskscope does not read.", path=path)
        raise DocumentError(message, msg("Save it as PDF, DOCX, EML, HTML or text."))


def _parse(module: str, data: bytes, path: Path, encoding: str, limits: ReadLimits) -> DecodedText:
    extract = import_module(f"{__name__}.{module}").extract
    try:
        check_unpacked_size(data, path, limits.unpacked_bytes)
        read: DecodedText = extract(data, path, encoding)
    except MaskscopeError:
        raise
    except Exception as error:  # parsers pass on whatever their zip and XML readers raise
        raise damaged(path) from error
    return read
