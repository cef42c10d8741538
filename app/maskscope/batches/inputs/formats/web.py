"""Extracts the text that a browser would show for HTML. It follows no link and loads no file."""

import re
from pathlib import Path

from inscriptis.html_engine import Inscriptis
from inscriptis.model.config import ParserConfig
from lxml import html

from maskscope.batches.inputs.formats.checks import CELL_SEPARATOR, damaged
from maskscope.batches.inputs.table import checked_text
from maskscope.documents.text import DecodedText, decode

_ENDINGS = re.compile(r"</(?:html|body)\s*>", re.IGNORECASE)
_PADDING = re.compile(r"[^\S\n]+")
_ONLY_SEPARATORS = re.compile(r"^[ |]*$", re.MULTILINE)
_BLANK_LINES = re.compile(r"\n{3,}")


def extract(data: bytes, path: Path, encoding: str) -> DecodedText:
    decoded = decode(data, path, encoding)
    return DecodedText(visible_text(checked_text(decoded.text, path), path), decoded.notes)


def visible_text(markup: str, path: Path) -> str:
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, no_network=True)
    # Browsers show what follows the end tags, such as a mail server's footer, and lxml may not.
    parser.feed(_ENDINGS.sub("", markup).encode(errors="replace") + b"<p>")
    root = parser.close()
    if parser.feed_error_log.filter_from_fatals():  # the rest of the file was not parsed
        raise damaged(path)
    text = Inscriptis(root, ParserConfig(table_cell_separator=CELL_SEPARATOR)).get_text()
    lines = (_PADDING.sub(" ", line).strip() for line in text.split("\n"))
    return _BLANK_LINES.sub("\n\n", _ONLY_SEPARATORS.sub("", "\n".join(lines))).strip()
