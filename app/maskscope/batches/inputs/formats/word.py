"""Extracts the text of a DOCX file in reading order, with a line for each row of a table.

It walks the XML, because python-docx's own `text` leaves out content controls, text boxes and
tracked insertions, which is where forms and invoices keep their values.
"""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from maskscope.batches.inputs.formats.checks import CELL_SEPARATOR, encrypted
from maskscope.documents.text import DecodedText

_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
_BEFORE = (RELATIONSHIP_TYPE.HEADER,)
_AFTER = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES, RELATIONSHIP_TYPE.FOOTER)
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Formatting, deleted text, pronunciation guides, and the second copy of each text box.
_SKIPPED = ("pPr", "del", "moveFrom", "rt", "Fallback")
_HIDDEN = f"{qn('w:rPr')}/{qn('w:vanish')}"


def extract(data: bytes, path: Path, encoding: str) -> DecodedText:
    if _ENCRYPTED_STREAM in data:
        raise encrypted(path)
    document = docx.Document(io.BytesIO(data))

    def parts(kinds: tuple[str, ...]) -> Iterator[str]:
        links = [
            each for kind in kinds for each in document.part.rels.values() if each.reltype == kind
        ]
        yield from dict.fromkeys(_text(parse_xml(each.target_part.blob)).strip() for each in links)

    texts = (*parts(_BEFORE), _text(document.element).strip(), *parts(_AFTER))
    return DecodedText("\n\n".join(filter(None, texts)))


def _text(element: Any) -> str:
    name = str(element.tag).rpartition("}")[2]
    if name in _SKIPPED or (name == "r" and _is_hidden(element)):
        return ""
    if name == "t":
        return element.text or ""
    inner = "".join(map(_text, element))
    match name:
        case "p":
            return f"{inner}\n"
        case "txbxContent":
            return f"\n{inner}"
        case "tc" if element.find(qn("w:tbl")) is None:
            return " ".join(inner.split()) + CELL_SEPARATOR
        case "tr":
            return inner.removesuffix(CELL_SEPARATOR).strip() + "\n"
    return _CHARACTERS.get(name, inner)


def _is_hidden(run: Any) -> bool:
    mark = run.find(_HIDDEN)
    return mark is not None and mark.get(qn("w:val")) not in ("0", "false", "off")
